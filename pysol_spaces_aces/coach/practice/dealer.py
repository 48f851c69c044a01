"""Chooses winnable or gentle deals, one ahead, so that a new game seldom has to wait."""

from __future__ import annotations

from random import Random

from ...deals import deal
from ...solver.effort import Work
from ..analysis.grades import is_gentle, is_won_by_beams
from ..jobs import Job
from ..settings import Settings

_LONG_DEALS = range(10**16, 10**20)  # those that the host picks from
_WIDEST_BEAM = 32


def choose_deal(kind: str, dice: Random, first: str | None = None) -> Work[str]:
    """Draw deal numbers until one is `winnable`, or `gentle`. The `first` may be given."""
    number = first or _draw(dice)
    while True:
        board = deal(number)
        test = is_gentle(board) if kind == "gentle" else is_won_by_beams(board, _WIDEST_BEAM)
        if (yield from test):
            return number
        yield 10
        number = _draw(dice)


def _draw(dice: Random) -> str:
    return str(dice.randrange(_LONG_DEALS.start, _LONG_DEALS.stop))


class Dealer:
    def __init__(self, settings: Settings, dice: Random) -> None:
        self._settings = settings
        self._dice = dice
        self._ahead: dict[str, Job[str]] = {}  # by kind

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

    def check(self, number: str) -> Job[str] | None:
        """Return the search that accepts a deal picked by chance, or else finds another."""
        return None if self.kind == "any" else Job(choose_deal(self.kind, self._dice, number))
