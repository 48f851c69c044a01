"""Where our game's openings come from: chance, a chosen deal, a pasted text or an exercise.

The last two have the host's "Custom" for a number. Their opening is found by undoing the
history, so a save needs nothing of ours to restart one.
"""

from __future__ import annotations

import os
from collections.abc import Callable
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
    _is_asking = False
    # The host's:
    finished: bool
    random: Shuffler

    def createGame(self, **options: bool) -> None:
        super().createGame(**options)
        if self.bridge:
            from ..input.exchange import Exchange  # which needs Tk

            self.exchange = Exchange(self, self.bridge)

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
        elif self.bridge and is_by_chance and self._is_asking and self.bridge.record.is_practice:
            self.bridge.run("practise")
        elif self.bridge and is_by_chance and (number := self.bridge.chosen_deal()):
            super().newGame(_by_chance(number), **options)
        else:
            super().newGame(random, restart, **options)

    def start_from(
        self, opening: Position, moves: Line = (), record: object = None, number: str | None = None
    ) -> None:
        """Start a new game. The `record` is that of practice, as plain data."""
        random = _by_chance(number) if number else _Unnumbered()
        super().newGame(random, dealer=lambda: self._lay_out(opening, record))
        if moves:
            write_history(self, opening, moves, len(moves))
            self.stats.total_moves = self.stats.player_moves = len(moves)
            show_moves(self)

    def _lay_out(self, opening: Position, record: object = None) -> None:
        self.resizeGame()  # which the host leaves out when it is given a dealer
        if record:
            self.gsaveinfo.coach_record = record
        lay_out(self, opening)

    def updateStats(self, demo: int = 0) -> str:
        """Keep a game with no number out of the statistics, even with no coach to say so."""
        is_counted = self.bridge or self.preview or self.deal_number
        return str(super().updateStats(demo)) if is_counted else ""

    # The dialogs at the end of a game. An exercise or a lesson has none, since the bar answers it.

    @property
    def _is_an_exercise(self) -> bool:
        return bool(self.bridge and self.bridge.record.is_practice and self.deal_number is None)

    def _ask(self, dialog: Callable[[], object]) -> object:
        """Run a check of the host's, whose dialog's "New game" goes on with any practice."""
        was_asking, self._is_asking = self._is_asking, True
        try:
            return dialog()
        finally:
            self._is_asking = was_asking

    def checkForWin(self) -> object:
        is_reviewing = self.bridge and self.bridge.is_reviewing
        if is_reviewing or not (self._is_an_exercise and self.isGameWon()):
            return self._ask(super().checkForWin)
        self.finishMove()
        if not self.finished:
            self.updateTime()
            self.updateStats()
            self.finished = True
            self.playSample("gamewon")
        return True

    def updateStuck(self) -> None:
        if not self._is_an_exercise:
            self._ask(super().updateStuck)


def _by_chance(number: str) -> Shuffler:
    random: Shuffler = construct_random(number)
    random.origin = random.ORIGIN_RANDOM
    return random
