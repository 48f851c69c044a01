"""Draws one scene on the host's canvas, and says what is where."""

from __future__ import annotations

from ...board import CELLS
from ...coach.scene import Scene
from ..protocols import HostGame
from . import bar, marks, panel
from .pen import TAG, Box, Pen


class Display:
    """The host scales neither fonts nor lines, so after a resize a scene must be drawn anew."""

    def __init__(self, game: HostGame) -> None:
        self.scene: Scene | None = None
        self._canvas = game.canvas
        self._pen = Pen(game)
        self._buttons: list[tuple[str, Box]] = []  # each with the name of its command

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
            self._buttons.append(("close", panel.draw_panel(pen, scene.panel)))

    def cell_at(self, x: float, y: float) -> int | None:
        return next((cell for cell in range(CELLS) if _holds(self._pen.box(cell), x, y)), None)

    def target_at(self, x: float, y: float) -> int | str | None:
        """Name the command of the button at a point, or count the moves played on the strip."""
        if self.scene is None:
            return None
        for command, box in self._buttons:
            if _holds(box, x, y):
                return command
        return bar.strip_position(self._pen, self.scene.strip, x, y) if self.scene.strip else None


def _holds(box: Box, x: float, y: float) -> bool:
    left, top, right, bottom = box
    return left <= x < right and top <= y < bottom
