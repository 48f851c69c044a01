"""A second try at the point where a game turned, and how that try is going."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from ...board import Move, Position
from ...verdict import Verdict
from .analyst import Analyst
from .history import History
from .watch import PositionWatch, Status

_CHECKING_SECONDS = 3.0  # after which a try is called unclear, while the thinking goes on


class Retry(NamedTuple):
    """A history that stands before the move in question, which may or may not be proved to lose.

    A *trap* is an exercise's own, which the player need not have fallen into.
    """

    start: History
    is_trap: bool = False

    @property
    def position(self) -> Position:
        return self.start.board

    @property
    def move(self) -> Move:
        return self.start.moves[self.start.played]

    def is_same(self, other: Retry) -> bool:
        return (self.position, self.move) == (other.position, other.move)


class Phase(Enum):
    TRY = auto()  # no move has been made yet
    CHECKING = auto()
    WRONG = auto()  # the try is proved to lose
    UNCLEAR = auto()
    STILL_ON = auto()  # the win is kept, but the same mistake is waiting
    ON_THE_WAY = auto()  # the win is kept, and the trap is not passed yet
    SOLVED = auto()


def phase_of(retry: Retry, table: History, analyst: Analyst, watch: PositionWatch) -> Phase:
    """Judge the moves that lead from a retry's position to the one on the table."""
    if table.played == retry.start.played:
        return Phase.TRY
    if watch.status is Status.LOST:
        return Phase.WRONG
    if watch.status is Status.THINKING and watch.search.seconds < _CHECKING_SECONDS:
        return Phase.CHECKING
    if watch.status in (Status.THINKING, Status.UNDECIDED):
        return Phase.UNCLEAR
    repeated = after_repeating(retry, table, analyst)
    if repeated is None:
        return Phase.SOLVED if _is_passed(retry, table, analyst) else Phase.ON_THE_WAY
    if watch.probe(repeated):
        return Phase.CHECKING
    return _PHASE_BY_REPEAT[analyst.knowledge.verdict(repeated)]


_PHASE_BY_REPEAT = {
    Verdict.LOST: Phase.STILL_ON,
    Verdict.UNKNOWN: Phase.ON_THE_WAY,
    Verdict.WINNABLE: Phase.SOLVED,
}


def after_repeating(retry: Retry, table: History, analyst: Analyst) -> Position | None:
    """Return where a retry's mistake would lead from the table, if it can still be made."""
    can_be_made = retry.move.card in table.board.fits(retry.move.cell)
    if can_be_made and analyst.mistake_at(retry.start):
        return table.board.play(retry.move)
    return None


def _is_passed(retry: Retry, table: History, analyst: Analyst) -> bool:
    """Whether a trap is behind the player, once its move can no longer be made."""
    mistake = analyst.mistake_at(retry.start)
    if mistake and mistake.is_too_early:  # the trap is there until that card is home
        return table.board.run_length(mistake.move.row) >= mistake.move.column
    tries = table.steps[retry.start.played : table.played]
    return not all(step.reverse() for step in tries)
