"""How hard a deal is: the simplest kind of player that wins it."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from random import Random

from ..board import Board, Line
from ..deals import deal
from ..solver.effort import Work
from ..solver.packed import Packing
from ..solver.plan import GREEDY_WIDTH, WIDTHS, find
from ..solver.players import rule_of_thumb, wins
from ..solver.seeker import Seeker
from ..verdict import Loss

_TRIES = 3


class Grade(Enum):
    GENTLE = "gentle"  # the best rule of thumb wins it
    ORDINARY = "ordinary"  # the solver's score does, with no search
    HARD = "hard"  # a narrow beam does
    VERY_HARD = "very hard"


def is_gentle(board: Board) -> Work[bool]:
    dice = Random(0)
    for _ in range(_TRIES):
        if (yield from wins(rule_of_thumb, Packing(board).pack(board), dice)):
            return True
    return False


def _narrow_win(board: Board, width: int) -> Work[Line | None]:
    found = yield from find(board, Seeker({}), width)
    return None if isinstance(found, Loss) else found


def grade(board: Board) -> Work[Grade]:
    """The same on every machine. It says nothing of whether the deal can be won."""
    if (yield from is_gentle(board)):
        return Grade.GENTLE
    if (yield from _narrow_win(board, GREEDY_WIDTH)):
        return Grade.ORDINARY
    return Grade.HARD if (yield from _narrow_win(board, WIDTHS[-1])) else Grade.VERY_HARD


def choose_deal(numbers: Iterable[str], gentle: bool, chosen: list[str]) -> Work[None]:
    """Append the first of the deals that is winnable, or gentle."""
    for number in numbers:
        board = deal(number)
        if (yield from is_gentle(board) if gentle else _narrow_win(board, 32)):
            chosen.append(number)
            return
        yield 10
