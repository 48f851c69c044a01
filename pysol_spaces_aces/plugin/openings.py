"""Where our game's openings come from: chance, the player's choice of deals, or a pasted text.

A pasted game has the host's "Custom" for a number. Its opening is found by undoing its
history, so a save needs nothing of ours.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from pysollib.pysolrandom import CustomRandom, construct_random

from ..board import Line, Position
from ..identity import START_VARIABLE
from .host import Advisor, Base, Shuffler
from .stacks import lay_out, read_history, write_history

if TYPE_CHECKING:
    from .exchange import Exchange


class Openings(Base):
    """A mixin. Without an advisor, every deal is the host's own."""

    advisor: Advisor | None
    exchange: Exchange | None = None

    def createGame(self, **options: bool) -> None:
        super().createGame(**options)
        if self.advisor:
            from .exchange import Exchange  # which needs Tk

            self.exchange = Exchange(self, self.advisor.tell)

    def destruct(self) -> None:
        if self.exchange:
            self.exchange.close()
        super().destruct()

    @property
    def deal_number(self) -> str | None:
        return None if isinstance(self.random, CustomRandom) else str(self.getGameNumber(format=0))

    def newGame(self, random: Shuffler | None = None, restart: int = 0, **options: object) -> None:
        if self.exchange and (text := os.environ.pop(START_VARIABLE, "")):
            self.start_from(*self.exchange.read(text))
        elif restart and self.deal_number is None and "dealer" not in options:
            self.start_from(read_history(self)[0], restart=restart)
        # The preview dialog picks a deal at random too, and hands it over.
        elif (
            self.advisor and not restart and (not random or random.origin == random.ORIGIN_PREVIEW)
        ):
            ready = self.advisor.ready_deal()
            super().newGame(_by_chance(ready) if ready else random, **options)
            if not ready:
                self.advisor.check_deal(self.getGameNumber(format=0), self._deal_instead)
        else:
            super().newGame(random, restart, **options)

    def _deal_instead(self, number: str) -> None:
        super().newGame(_by_chance(number))

    def start_from(self, opening: Position, moves: Line = (), restart: int = 0) -> None:
        super().newGame(CustomRandom(), restart, dealer=lambda: self._lay_out(opening))
        if moves:
            write_history(self, opening, moves, len(moves))
            self.stats.total_moves = self.stats.player_moves = len(moves)
            self.updateText()
            self.updateStatus(moves=(len(moves), len(moves)))
            self.updateMenus()

    def _lay_out(self, opening: Position) -> None:
        self.resizeGame()  # which the host leaves out when it is given a dealer
        lay_out(self, opening)

    def updateStats(self, demo: int = 0) -> str:
        """Neither a pasted game counts, nor a deal that could never be won."""
        hopeless = self.advisor and self.advisor.never_winnable()
        if self.preview or not (self.deal_number is None or hopeless):
            return str(super().updateStats(demo))
        if not demo:
            self.stopPlayTimer()
        if self.isGameWon():
            self.gstats.updated = self.U_WON  # or the host would ask before leaving it
        return ""


def _by_chance(number: str) -> Shuffler:
    random: Shuffler = construct_random(number)
    random.origin = random.ORIGIN_RANDOM
    return random
