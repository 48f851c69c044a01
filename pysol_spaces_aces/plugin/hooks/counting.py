"""Lets the host's statistics count a game as its score says."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from ..protocols import Base

if TYPE_CHECKING:
    from ..bridge import Bridge

_HELPED, _WON, _PERFECT = 0, 1, 2  # the host's status of a win


class CountsResults(Base):
    """A mixin. The host's own counts start afresh at a restart, and go back with a save."""

    bridge: Bridge | None

    def getWinStatus(self) -> tuple[bool, int, int]:
        is_won, status, outcome = super().getWinStatus()
        score = self.bridge.score if self.bridge else None
        if not (is_won and score):
            return is_won, status, outcome
        score.catch_up()
        if score.had_a_hint:  # or the host's dialog would blame the demo
            self.stats.hints = max(self.stats.hints, 1)
        if score.is_given_away(self.app.opt.free_hint):
            return is_won, _HELPED, self.U_LOST
        if status == _PERFECT and not score.is_flawless:
            return is_won, _WON, self.U_WON
        return is_won, status, outcome

    def updateStats(self, demo: int = 0) -> str:
        score = self.bridge.score if self.bridge else None
        if score is None or (demo and self.getPlayerMoves() == 0):
            return str(super().updateStats(demo))
        is_won, status, outcome = self.getWinStatus()
        is_a_win = status != _HELPED
        if score.is_in_statistics(is_a_win) and not self.gstats.updated:
            self.gstats.updated = outcome  # which stops the host from counting it again
        is_counted = self.changed()
        with self._playing_as(score.player):
            message = str(super().updateStats(demo))
        if is_counted:
            with suppress(OSError):  # the host would wait until it quits, and may crash first
                self.app.saveStatistics()
            score.note_in_statistics(is_won)
        return message

    @contextmanager
    def _playing_as(self, player: str) -> Iterator[None]:
        options = self.app.opt
        present, options.player = options.player, player
        try:
            yield
        finally:
            options.player = present
            self.updateStatus(stats=self.app.stats.getStats(present, self.id))

    def endGame(self, restart: int = 0, bookmark: int = 0, holdgame: int = 0) -> None:
        if self.bridge and not (restart or bookmark or holdgame):
            self.bridge.leave_game()
        super().endGame(restart, bookmark, holdgame)

    def updateStatus(self, **fields: object) -> None:
        super().updateStatus(**fields)
        if self.bridge and "player" in fields:  # whose progress may be on show
            self.bridge.refresh()
