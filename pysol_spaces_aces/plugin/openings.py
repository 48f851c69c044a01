"""Where our game's openings come from: chance, a chosen deal, a pasted text or an exercise.

The last two have the host's "Custom" for a number. Their opening is found by undoing the
history, so a save needs nothing of ours but an exercise's level.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from pysollib.pysolrandom import CustomRandom, construct_random

from ..board import Line, Position
from .host import Advisor, Base, Shuffler
from .identity import START_VARIABLE
from .stacks import lay_out, read_history, write_history

if TYPE_CHECKING:
    from .exchange import Exchange


class Openings(Base):
    """A mixin. Without an advisor, every deal is the host's own."""

    advisor: Advisor | None
    exchange: Exchange | None = None
    finished: bool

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

    @property
    def level(self) -> int | None:
        """Of the exercise on the table. The host keeps `gsaveinfo` through a restart and a save."""
        return getattr(self.gsaveinfo, "practice_level", None)

    def newGame(self, random: Shuffler | None = None, restart: int = 0, **options: object) -> None:
        if self.exchange and (text := os.environ.pop(START_VARIABLE, "")):
            self.start_from(*self.exchange.read(text))
        elif restart and self.deal_number is None and "dealer" not in options:
            self.start_from(read_history(self)[0], (), self.level, restart)
        # The preview dialog picks a deal at random too, and hands it over.
        elif (
            self.advisor and not restart and (not random or random.origin == random.ORIGIN_PREVIEW)
        ):
            ready = self.advisor.ready_deal()
            super().newGame(_by_chance(ready) if ready else random, **options)
            if not ready:
                self.advisor.check_deal(self.getGameNumber(format=0), self.deal_by_chance)
        else:
            super().newGame(random, restart, **options)

    def deal_by_chance(self, number: str) -> None:
        super().newGame(_by_chance(number))

    def start_from(
        self, opening: Position, moves: Line = (), level: int | None = None, restart: int = 0
    ) -> None:
        super().newGame(CustomRandom(), restart, dealer=lambda: self._lay_out(opening, level))
        if moves:
            write_history(self, opening, moves, len(moves))
            self.stats.total_moves = self.stats.player_moves = len(moves)
            self.show_moves()

    def _lay_out(self, opening: Position, level: int | None) -> None:
        self.resizeGame()  # which the host leaves out when it is given a dealer
        if level:
            self.gsaveinfo.practice_level = level
        lay_out(self, opening)

    def checkForWin(self) -> object:
        """The bar answers an exercise, with no dialog."""
        if not self.level or self.held or not self.isGameWon():
            return super().checkForWin()
        self.finishMove()
        if self.advisor and not self.finished:
            stats, whole = self.stats, self.gstats
            helped = stats.hints + stats.demo_moves + stats.undo_moves
            self.updateStats()
            self.finished = True
            self.playSample("gamewon")
            self.advisor.count_win(not (helped or whole.restarted or whole.goto_bookmark_moves))
        return True

    def updateStuck(self) -> None:
        if not self.level:
            super().updateStuck()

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
