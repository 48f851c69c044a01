"""The demo, which follows the coach's line, and the cards that are in the air."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pysollib.mygettext import _

from ..protocols import Base
from .hint import DEMO_LEVEL, HostHint, as_hints

if TYPE_CHECKING:
    from ..bridge import Bridge

_POLL_MS = 30


class PlaysDemo(Base):
    """A mixin. The demo's arrow and a card's flight both run the event loop."""

    bridge: Bridge | None
    busy: int  # the host's
    _is_flying = False
    _is_in_demo_step = False
    _opens_with_demo = False
    _demo_timer: str | None = None
    _pause_timer: str | None = None

    def createGame(self, **options: bool) -> None:
        self._opens_with_demo = not self.preview and bool(self.app.nextgame.startdemo)
        super().createGame(**options)

    def destruct(self) -> None:
        self._stop_polling()
        if self._pause_timer:
            self.top.after_cancel(self._pause_timer)
        super().destruct()

    def animatedMoveTo(self, *args: object, **kwargs: object) -> None:
        """Keep the host busy until the card has landed, so that no command moves another."""
        was_busy = self.busy
        self.busy = 1
        self._is_flying = True
        try:
            super().animatedMoveTo(*args, **kwargs)
        finally:
            self._is_flying = False
            self.busy = was_busy

    def quitGame(self, *args: object, **kwargs: object) -> None:
        """Refuse while a card flies. The host's Refresh would store half of its move."""
        if not self._is_flying:
            super().quitGame(*args, **kwargs)

    def _unmapHandler(self, event: object) -> None:
        """Pause a minimised window only once the card has landed, or its win would be lost."""
        if not self._is_flying:
            super()._unmapHandler(event)
        elif self._pause_timer is None:
            self._pause_timer = self.top.after(_POLL_MS, self._pause_if_minimised, event)

    def _pause_if_minimised(self, event: object) -> None:
        self._pause_timer = None
        if not self.canvas.winfo_viewable():
            self._unmapHandler(event)

    def startReplay(self) -> None:
        """Tell the coach of the moves to redo, which the host sets without a word."""
        super().startReplay()
        self.updateText()

    def startDemo(self, *args: object, **kwargs: object) -> None:
        """Start a demo, but only one that the player wants."""
        # While it opens a game the host is busy, and starts a demo if its About box times out.
        if self.busy and not self._opens_with_demo:
            return
        # The host asks no question after a hint.
        is_unasked = self.changed() and self.stats.hints and not self.stats.demo_moves
        if is_unasked and not self.areYouSure(_("Play demo")):
            return
        self.end_review()
        super().startDemo(*args, **kwargs)

    def stopDemo(self, *args: object) -> None:
        self._stop_polling()
        super().stopDemo(*args)
        if self._is_flying:  # the host has just cleared it
            self.busy = 1
        if self.bridge:
            self.bridge.refresh()

    def _stop_polling(self) -> None:
        if self._demo_timer:
            self.top.after_cancel(self._demo_timer)
            self._demo_timer = None

    def getHints(self, level: int, taken_hint: HostHint | None = None) -> list[HostHint]:
        if level < DEMO_LEVEL:
            return list(super().getHints(level, taken_hint))
        move = self.bridge.demo_move() if self.bridge else None
        return as_hints(self, [move] if move else [])

    def demoEvent(self) -> None:
        """Wait for the verdict, then play a move or stop.

        With no win known, a demo of all games moves on, and ours just stops. The host's own
        ending would say "This won't come out", proved or not.
        """
        self._stop_polling()
        if self._is_in_demo_step:  # of a demo that was stopped; it will carry this one on
            return
        is_running = self.demo and not self.demo.keypress
        if is_running and self.bridge and self.bridge.demo_must_wait():
            self._demo_timer = self.top.after(_POLL_MS, self.demoEvent)
        elif not is_running or self.demo.mixed or self.isGameWon() or self.getHints(DEMO_LEVEL):
            super().demoEvent()
        else:
            self._give_up_demo()

    def _give_up_demo(self) -> None:
        if self.getPlayerMoves() == 0:
            self.updateStats(demo=1)
        self.stopDemo()
        if self.bridge:
            self.bridge.explain_demo_stop()

    def playOneDemoMove(self, demo: Any) -> bool:
        """Show a move and make it, unless the demo is stopped meanwhile. True if there is none."""
        self._is_in_demo_step = True
        try:
            hint = self.showHint(demo.level, demo.sleep)
            if hint and self.demo is demo:
                source, target = hint[3:5]
                source.moveMove(1, target, frames=-1)
            return hint is None
        finally:
            self._is_in_demo_step = False
