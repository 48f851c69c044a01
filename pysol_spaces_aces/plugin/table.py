"""Draws one scene on the host's canvas, and says where the mouse is."""

from __future__ import annotations

import tkinter
from collections.abc import Callable

from ..board import CELLS
from ..coach.scene import Scene
from . import bar, marks
from .host import Game
from .pen import TAG, Box, Pen


class Table:
    """The host scales neither fonts nor lines, so after a resize a scene must be drawn anew."""

    def __init__(
        self,
        game: Game,
        point: Callable[[int | None], None],
        click: Callable[[int | str], None],
        shown: Callable[[], None],
    ) -> None:
        self.scene: Scene | None = None
        self._game, self._canvas, self._pen = game, game.canvas, Pen(game)
        self._point, self._click = point, click
        self._pointed: int | None = None
        self._buttons: dict[str, Box] = {}
        # A tag of our own, so that the host's bindings stay as they are.
        handlers = {"<Motion>": self._on_motion, "<Leave>": self._on_leave, "<1>": self._on_click}
        handlers["<Expose>"] = lambda event: shown()
        self._bindings = {key: self._canvas.bind_class(TAG, key, f) for key, f in handlers.items()}
        self._canvas.bindtags((TAG, *self._canvas.bindtags()))

    def close(self) -> None:
        self._canvas.bindtags([tag for tag in self._canvas.bindtags() if tag != TAG])
        for sequence, command in self._bindings.items():
            self._canvas.unbind_class(TAG, sequence)
            self._game.top.deletecommand(command)
        self.draw(None)

    def draw(self, scene: Scene | None) -> None:
        if scene == self.scene:
            return
        self.scene, pen = scene, self._pen
        self._canvas.delete(TAG)
        if scene is None:
            return
        pen.layer = "under"
        marks.draw_gaps(pen, scene.position, scene.label_gaps)
        bar.draw_bar(pen, scene)
        self._buttons = bar.draw_offers(pen, scene.offers)
        pen.put_under_cards(TAG)
        pen.layer = "over"
        for frame in scene.note.frames:
            marks.draw_frame(pen, frame)
        marks.draw_arrows(pen, scene.note.arrows)
        marks.draw_badges(pen, scene.badges)

    def _where(self, event: tkinter.Event[tkinter.Misc]) -> tuple[float, float]:
        return self._canvas.canvasx(event.x), self._canvas.canvasy(event.y)

    def _on_motion(self, event: tkinter.Event[tkinter.Misc]) -> None:
        x, y = self._where(event)
        boxes = enumerate(map(self._pen.box, () if self._game.drag.stack else range(CELLS)))
        self._enter(next((i for i, (w, n, e, s) in boxes if w <= x < e and n <= y < s), None))

    def _on_leave(self, event: tkinter.Event[tkinter.Misc]) -> None:
        self._enter(None)

    def _enter(self, cell: int | None) -> None:
        """Only a change of cell counts, so a resting hand does not hide a hint."""
        if cell != self._pointed:
            self._pointed = cell
            self._point(cell)

    def _on_click(self, event: tkinter.Event[tkinter.Misc]) -> str | None:
        if self.scene is None:
            return None
        (x, y), strip = self._where(event), self.scene.strip
        keys = (key for key, (w, n, e, s) in self._buttons.items() if w <= x < e and n <= y < s)
        target = next(keys, bar.strip_position(self._pen, strip, x, y) if strip else None)
        if target is None:
            return None
        self._click(target)
        return "break"  # the host may take a click on the felt for an undo
