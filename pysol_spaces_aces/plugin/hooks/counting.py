"""How a win counts in the host's statistics: by the game's record, which forgets nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..protocols import Base

if TYPE_CHECKING:
    from ..bridge import Bridge

_HELPED, _WON, _PERFECT = 0, 1, 2  # the host's status of a win


class CountsHelp(Base):
    """A mixin. The host's own counts start afresh at a restart, and go back with a save."""

    bridge: Bridge | None

    def getWinStatus(self) -> tuple[bool, int, int]:
        is_won, status, outcome = super().getWinStatus()
        if is_won and self.bridge:
            if self.bridge.was_given_away:
                return is_won, _HELPED, self.U_LOST
            if status == _PERFECT and not self.bridge.is_flawless:
                return is_won, _WON, self.U_WON
        return is_won, status, outcome

    def updateStats(self, demo: int = 0) -> str:
        message = str(super().updateStats(demo))
        if self.bridge and not demo and self.isGameWon():
            self.bridge.note_win()
        return message
