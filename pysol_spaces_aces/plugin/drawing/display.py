"""Draws one scene on the host's canvas, and says where the mouse is."""

from __future__ import annotations

import tkinter
from collections.abc import Callable

from ...board import CELLS
from ...coach.scene import Scene
from ..protocols import Game
from . import bar, marks, panel
from .pen import TAG, Box, Pen


class Display:
    """The host scales neither fonts nor lines, so after a resize a scene must be drawn anew."""

    def __init__(
        self,
        game: Game,
        point: Callable[[int | None], None],
        click: Callable[[int | str], None],
        shown: Callable[[], None],
    ) -> None:
        self.scene: Scene | None = None
        self._game = game
        self._canvas = game.canvas
        self._pen = Pen(game)
        self._point = point
        self._click = click
        self._pointed: int | None = None
        self._buttons: list[tuple[str, Box]] = []  # each with its key
        handlers: dict[str, Callable[[tkinter.Event[tkinter.Misc]], object]] = {
            "<Motion>": self._on_motion,
            "<Leave>": lambda event: self._enter(None),
            "<ButtonPress>": self._on_click,
            "<Expose>": lambda event: shown(),
        }
        # A tag of our own, so that the host's bindings stay as they are.
        # Bound through the window: the host's canvas may strip an event of its button.
        self._bindings = {
            sequence: game.top.bind_class(TAG, sequence, handler)
            for sequence, handler in handlers.items()
        }
        self._canvas.bindtags((TAG, *self._canvas.bindtags()))

    def close(self) -> None:
        self._canvas.bindtags([tag for tag in self._canvas.bindtags() if tag != TAG])
        for sequence, command in self._bindings.items():
            self._game.top.unbind_class(TAG, sequence)
            self._game.top.deletecommand(command)
        self.draw(None)

    def draw(self, scene: Scene | None) -> None:
        if scene == self.scene:
            return
        self.scene = scene
        self._canvas.delete(TAG)
        if scene is None:
            return
        pen = self._pen
        pen.layer = "under"
        marks.draw_gaps(pen, scene.position, scene.label_gaps)
        bar.draw_bar(pen, scene)
        self._buttons = bar.draw_offers(pen, scene.offers)
        pen.put_under_cards(TAG)
        pen.layer = "over"
        for frame in scene.note.frames:
            marks.draw_frame(pen, frame)
        marks.draw_arrows(pen, scene.note.arrows)
        for frame in scene.note.frames:
            marks.draw_frame_label(pen, frame)
        marks.draw_badges(pen, scene.badges)
        if scene.panel:  # a click closes it
            self._buttons.append(("Escape", panel.draw_panel(pen, scene.panel)))

    def _where(self, event: tkinter.Event[tkinter.Misc]) -> tuple[float, float]:
        return self._canvas.canvasx(event.x), self._canvas.canvasy(event.y)

    def _on_motion(self, event: tkinter.Event[tkinter.Misc]) -> None:
        point = self._where(event)
        cells = (cell for cell in range(CELLS) if _holds(self._pen.box(cell), *point))
        self._enter(None if self._game.drag.stack else next(cells, None))

    def _enter(self, cell: int | None) -> None:
        """Report a change of cell, and nothing less, so that a resting hand hides no hint."""
        if cell != self._pointed:
            self._pointed = cell
            self._point(cell)

    def _on_click(self, event: tkinter.Event[tkinter.Misc]) -> str | None:
        target = self._target_at(*self._where(event))
        if target is None:
            return None
        if event.num == getattr(self._game.app.opt, "mouse_button1", 1):
            self._click(target)
        return "break"  # the host may take a click on the felt for an undo

    def _target_at(self, x: float, y: float) -> int | str | None:
        """Return the key of the button at a point, or else the moves played there on the strip."""
        if self.scene is None:
            return None
        for key, box in self._buttons:
            if _holds(box, x, y):
                return key
        return bar.strip_position(self._pen, self.scene.strip, x, y) if self.scene.strip else None


def _holds(box: Box, x: float, y: float) -> bool:
    left, top, right, bottom = box
    return left <= x < right and top <= y < bottom
