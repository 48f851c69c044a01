"""The mouse on the canvas: what it points at, and its clicks on our buttons."""

from __future__ import annotations

import math
import tkinter
from collections.abc import Callable
from time import monotonic
from typing import Protocol

from ...coach.modes.commands import BY_NAME
from ..protocols import HostGame
from .bindings import Bindings

_TAG = "spaces_aces_mouse"
DEAF_SECONDS = 0.5
_NOWHERE = (-math.inf, -math.inf)
_DRIFT = 30  # pixels that a hand may move between the two clicks of a double click


class Layout(Protocol):
    def cell_at(self, x: float, y: float) -> int | None: ...

    def target_at(self, x: float, y: float) -> int | str | None:
        """Name a button's command, or give moves played on the strip. A dead button has no name."""


class Mouse:
    """A click counts only for what the player saw when they meant it.

    So after a click on a button, and after a button has changed under the pointer, clicks are
    ignored for a moment, unless the hand moves away.
    """

    def __init__(
        self,
        game: HostGame,
        layout: Layout,
        point: Callable[[int | None], None],
        click: Callable[[int | str], None],
        shown: Callable[[], None],
    ) -> None:
        self._game = game
        self._layout = layout
        self._point = point
        self._click = click
        self.at = _NOWHERE  # on the canvas
        self._cell: int | None = None
        self._target: int | str | None = None
        self._deaf_at = self.at
        self._deaf_until = 0.0
        handlers: dict[str, Callable[[tkinter.Event[tkinter.Misc]], object]] = {
            "<Motion>": self._on_motion,
            "<Enter>": self._follow,
            "<Leave>": self._on_leave,
            "<ButtonPress>": self._on_click,
            "<Expose>": lambda event: shown(),
        }
        self._bindings = Bindings(game.top, [game.canvas], _TAG, handlers)

    def close(self) -> None:
        self._bindings.close()

    def notice_scene(self) -> None:
        """Hear that a scene has been drawn, which may have changed what is under the pointer."""
        target = self._layout.target_at(*self.at)
        if target != self._target:
            self._target = target
            self._go_deaf()

    def _go_deaf(self) -> None:
        self._deaf_at = self.at
        self._deaf_until = monotonic() + DEAF_SECONDS

    def _follow(self, event: tkinter.Event[tkinter.Misc]) -> None:
        canvas = self._game.canvas
        self.at = canvas.canvasx(event.x), canvas.canvasy(event.y)
        self._target = self._layout.target_at(*self.at)
        if math.dist(self.at, self._deaf_at) > _DRIFT:
            self._deaf_until = 0.0

    def _on_motion(self, event: tkinter.Event[tkinter.Misc]) -> None:
        self._follow(event)
        self._enter(None if self._game.drag.stack else self._layout.cell_at(*self.at))

    def _on_leave(self, event: tkinter.Event[tkinter.Misc]) -> None:
        self.at, self._target = _NOWHERE, None
        self._enter(None)

    def _enter(self, cell: int | None) -> None:
        """Report a change of cell, and nothing less, so that a resting hand hides no hint."""
        if cell != self._cell:
            self._cell = cell
            self._point(cell)

    def _on_click(self, event: tkinter.Event[tkinter.Misc]) -> str | None:
        """Keep a click from the host, which may take one on the felt for an undo."""
        self._follow(event)
        target = self._target
        if monotonic() < self._deaf_until:
            return "break"
        if target is None:
            return None
        if target != "" and event.num == getattr(self._game.app.opt, "mouse_button1", 1):
            self._click(target)
            if isinstance(target, str) and not BY_NAME[target].repeats:
                self._go_deaf()
        return "break"
