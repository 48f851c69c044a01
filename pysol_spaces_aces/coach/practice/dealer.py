"""Chooses winnable or gentle deals, one ahead, so that a new game seldom has to wait."""

from __future__ import annotations

from random import Random

from ...board import Board
from ...deals import deal
from ...solver.effort import Work
from ..analysis.grades import is_gentle, is_won_by_beams
from ..jobs import Job
from ..settings import Settings

_LONG_DEALS = range(10**16, 10**20)  # those that the host picks from
_WIDEST_BEAM = 32


def is_of_kind(kind: str, board: Board) -> Work[bool]:
    """Whether a deal is `winnable`, or `gentle`."""
    return is_gentle(board) if kind == "gentle" else is_won_by_beams(board, _WIDEST_BEAM)


def choose_deal(kind: str, dice: Random) -> Work[str]:
    """Draw deal numbers until one is of a kind."""
    while True:
        number = str(dice.randrange(_LONG_DEALS.start, _LONG_DEALS.stop))
        if (yield from is_of_kind(kind, deal(number))):
            return number
        yield 10


def _replacement(kind: str, board: Board, dice: Random) -> Work[str | None]:
    if (yield from is_of_kind(kind, board)):
        return None
    return (yield from choose_deal(kind, dice))


class Dealer:
    def __init__(self, settings: Settings, dice: Random) -> None:
        self._settings = settings
        self._dice = dice
        self._ahead: dict[str, Job[str]] = {}  # by kind
        self._trials: dict[tuple[str, Board], Job[str | None]] = {}  # only the latest

    @property
    def kind(self) -> str:
        return self._settings["new_deals"]

    def job(self) -> Job[str] | None:
        """Return the search for the next deal, unless any deal will do."""
        if self.kind == "any":
            return None
        if self.kind not in self._ahead:
            self._ahead[self.kind] = Job(choose_deal(self.kind, self._dice))
        return self._ahead[self.kind]

    def take(self) -> str | None:
        """Hand over a deal of the kind that the player asked for, if one is ready."""
        job = self.job()
        if job is None or not job.is_finished:
            return None
        return self._ahead.pop(self.kind).answer

    def trial(self, board: Board) -> Job[str | None] | None:
        """Return the search for a number to replace a deal by. It finds none if that will do."""
        if self.kind == "any":
            return None
        if (self.kind, board) not in self._trials:
            self._trials = {(self.kind, board): Job(_replacement(self.kind, board, self._dice))}
        return self._trials[self.kind, board]
