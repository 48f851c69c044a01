"""A second try at the point where a game turned, and how that try is going."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from ...board import COLUMNS, Card, Move, Position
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
    if _is_passed(retry, table, analyst):
        return Phase.SOLVED
    repeated = after_repeating(retry, table, analyst)
    if repeated and watch.probe(repeated):
        return Phase.CHECKING
    return Phase.STILL_ON if repeated and analyst.knowledge.loss(repeated) else Phase.ON_THE_WAY


def after_repeating(retry: Retry, table: History, analyst: Analyst) -> Position | None:
    """Return where a retry's mistake would lead from the table, if it can still be made."""
    can_be_made = retry.move.card in table.board.fits(retry.move.cell)
    if can_be_made and analyst.mistake_at(retry.start):
        return table.board.play(retry.move)
    return None


def _is_passed(retry: Retry, table: History, analyst: Analyst) -> bool:
    """Whether the trap is behind a player who still has a win, and cannot come back."""
    tries = table.steps[retry.start.played : table.played]
    mistake = analyst.mistake_at(retry.start)
    if mistake is None:
        return not all(step.reverse() for step in tries)
    board, move = table.board, mistake.move
    has_a_run_over_it = board.run_length(move.row) >= move.column
    return has_a_run_over_it or _is_in_place(board, move.card)


def _is_in_place(board: Position, card: Card) -> bool:
    row, column = divmod(board.cells.index(card), COLUMNS)
    return column < board.run_length(row + 1)
