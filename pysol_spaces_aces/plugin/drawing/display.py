"""Draws one scene on the host's canvas, and says what is where."""

from __future__ import annotations

from ...board import CELLS
from ...coach.scene import Scene
from ..protocols import HostGame
from . import arrows, bar, marks, panel
from .buttons import Buttons
from .pen import TAG, Box, Pen, holds


class Display:
    """The host scales neither fonts nor lines, so after a resize a scene must be drawn anew."""

    def __init__(self, game: HostGame) -> None:
        self.scene: Scene | None = None
        self._canvas = game.canvas
        self._pen = Pen(game)
        self._buttons = Buttons(self._pen)
        self._panel: Box | None = None

    def clear(self) -> None:
        self.scene = None
        self._canvas.delete(TAG)

    def draw(self, scene: Scene, pointer: tuple[float, float]) -> None:
        if scene == self.scene:
            return
        self.clear()
        self.scene = scene
        pen = self._pen
        pen.labels = []
        pen.layer = "under"
        marks.draw_gaps(pen, scene.position, scene.label_gaps)
        gap_labels, pen.labels = pen.labels, []
        bar.draw_bar(pen, scene)
        self._buttons.draw(scene.offers, pointer)
        pen.put_under_cards(TAG)
        pen.layer = "over"
        for frame in scene.note.frames:
            marks.draw_frame(pen, frame)
        for frame in scene.note.frames:
            marks.draw_frame_label(pen, frame)
        arrows.draw_arrows(pen, scene.note.arrows, gap_labels)
        marks.draw_badges(pen, scene.badges)
        self._panel = panel.draw_panel(pen, scene.panel) if scene.panel else None

    def cell_at(self, x: float, y: float) -> int | None:
        return next((cell for cell in range(CELLS) if holds(self._pen.box(cell), x, y)), None)

    def target_at(self, x: float, y: float) -> int | str | None:
        """Name the command of the button at a point, or count the moves played on the strip.

        A near miss of the strip has no name, like a dead button.
        """
        if self.scene is None:
            return None
        if self._panel and holds(self._panel, x, y):
            return "close"
        if (command := self._buttons.command_at(x, y)) is not None:
            return command
        if self.scene.strip and holds(bar.rows_of(self._pen).strip, x, y):
            played = bar.strip_position(self._pen, self.scene.strip, x, y)
            return "" if played is None else played
        return None
