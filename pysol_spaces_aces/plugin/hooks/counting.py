"""Lets the host's statistics count a game as its score says."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from ..protocols import Base

if TYPE_CHECKING:
    from ..bridge import Bridge


class CountsResults(Base):
    """A mixin. The host's own counts start afresh at a restart, and go back with a save."""

    bridge: Bridge | None
    _is_counting = False

    def getWinStatus(self) -> tuple[bool, int, int]:
        is_won, status, outcome = super().getWinStatus()
        score = self.bridge.score if self.bridge else None
        if not (is_won and score):
            return is_won, status, outcome
        are_hints_free = getattr(self.app.opt, "free_hint", False)  # PySolFC has it from 2.18 on
        status = min(status, score.worth_of_a_win(are_hints_free).value)
        if score.had_a_hint:  # or the host's dialog would blame the demo
            self.stats.hints = max(self.stats.hints, 1)
        return is_won, status, (self.U_LOST, self.U_WON, self.U_PERFECT)[status]

    def changed(self, restart: bool = False) -> int:
        """Say whether to ask before the game is discarded. The host also counts a game by this."""
        if self.bridge and self.bridge.has_nothing_to_lose and not self._is_counting:
            return 0
        return int(super().changed(restart))

    def updateStats(self, demo: int = 0) -> str:
        score = self.bridge.score if self.bridge else None
        if self.bridge and score and not score.belongs_in_statistics(self.bridge.is_hopeless):
            if not demo:
                self.stopPlayTimer()
            return ""
        if score is None or (demo and self.getPlayerMoves() == 0):
            return str(super().updateStats(demo))
        is_won, status, outcome = self.getWinStatus()
        if score.is_in_statistics(is_a_win=status > 0) and not self.gstats.updated:
            self.gstats.updated = outcome  # which stops the host from counting it again
        with self._counting_for(score.player):
            is_counted = self.changed()
            message = str(super().updateStats(demo))
        if is_counted:
            with suppress(OSError):  # the host would wait until it quits, and may crash first
                self.app.saveStatistics()
            score.note_in_statistics(is_won)
        return message

    @contextmanager
    def _counting_for(self, player: str) -> Iterator[None]:
        options = self.app.opt
        present, options.player = options.player, player
        self._is_counting = True
        try:
            yield
        finally:
            self._is_counting = False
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
