"""Where our game's openings come from: chance, a chosen deal, a pasted text or an exercise.

The last two have the host's "Custom" for a number. Their opening is found by undoing the
history, so a save needs nothing of ours to restart one.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from pysollib.pysolrandom import CustomRandom, PysolRandom, construct_random

from ...board import Line, Position
from ..identity import START_VARIABLE
from ..protocols import Base, Shuffler
from ..table.stacks import lay_out, read_history, show_moves, write_history

if TYPE_CHECKING:
    from ..bridge import Bridge
    from ..input.exchange import Exchange


class _Unnumbered(CustomRandom):
    """The shuffler of a game with no number. For "Next number", it offers any deal."""

    def increaseSeed(self, seed: object) -> int:
        return int(PysolRandom().initial_seed)

    def str(self, seed: int) -> Any:
        return f"{seed}"


class Openings(Base):
    """A mixin. Without a coach, every deal is the host's own."""

    bridge: Bridge | None
    exchange: Exchange | None = None
    # The host's:
    finished: bool
    random: Shuffler

    def createGame(self, **options: bool) -> None:
        super().createGame(**options)
        if self.bridge:
            from ..input.exchange import Exchange  # which needs Tk

            self.exchange = Exchange(self, self.bridge.tell)

    def destruct(self) -> None:
        if self.exchange:
            self.exchange.close()
        super().destruct()

    @property
    def deal_number(self) -> str | None:
        return None if isinstance(self.random, CustomRandom) else str(self.getGameNumber(format=0))

    def _restoreGameHook(self, game: object) -> None:
        super()._restoreGameHook(game)
        if self.deal_number is None:
            self.random = _Unnumbered()

    def newGame(self, random: Shuffler | None = None, restart: int = 0, **options: object) -> None:
        # The preview dialog picks a deal by chance too, and hands it over.
        is_by_chance = not restart and (not random or random.origin == random.ORIGIN_PREVIEW)
        if self.exchange and (text := os.environ.pop(START_VARIABLE, "")):
            self.start_from(*self.exchange.read(text))
        elif restart and self.deal_number is None:
            opening, _ = read_history(self)
            super().newGame(_Unnumbered(), restart, dealer=lambda: self._lay_out(opening))
        elif self.bridge and is_by_chance:
            ready = self.bridge.ready_deal()
            super().newGame(_by_chance(ready) if ready else random, **options)
            if not ready:
                self.bridge.check_deal()
        else:
            super().newGame(random, restart, **options)

    def deal_by_chance(self, number: str) -> None:
        super().newGame(_by_chance(number))

    def start_from(self, opening: Position, moves: Line = (), record: object = None) -> None:
        """Start a new game with no number. The `record` is an exercise's, as plain data."""
        super().newGame(_Unnumbered(), dealer=lambda: self._lay_out(opening, record))
        if moves:
            write_history(self, opening, moves, len(moves))
            self.stats.total_moves = self.stats.player_moves = len(moves)
            show_moves(self)

    def _lay_out(self, opening: Position, record: object = None) -> None:
        self.resizeGame()  # which the host leaves out when it is given a dealer
        if record:
            self.gsaveinfo.coach_record = record
        lay_out(self, opening)

    def checkForWin(self) -> object:
        """End a won exercise with no dialog, since the bar answers it."""
        is_practice = self.bridge and self.bridge.is_practice and not self.bridge.is_reviewing
        if not (is_practice and self.isGameWon()):
            return super().checkForWin()
        self.finishMove()
        if not self.finished:
            self.updateTime()
            self.updateStats()
            self.finished = True
            self.playSample("gamewon")
        return True

    def changed(self, restart: bool = False) -> int:
        """Say whether the host should ask before the game is discarded."""
        if self.bridge and self.bridge.has_nothing_to_lose:
            return 0
        return int(super().changed(restart))

    def updateStuck(self) -> None:
        if not (self.bridge and self.bridge.is_practice):
            super().updateStuck()

    def updateStats(self, demo: int = 0) -> str:
        """Count neither a game with no number, nor a deal that could never be won."""
        is_hopeless = self.bridge and self.bridge.is_hopeless
        if self.preview or not (self.deal_number is None or is_hopeless):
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
