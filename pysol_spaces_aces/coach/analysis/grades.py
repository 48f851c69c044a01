"""How hard a deal is: the simplest kind of player that wins it."""

from __future__ import annotations

from enum import Enum
from random import Random

from ...board import Board
from ...solver.effort import Work
from ...solver.method import Method
from ...solver.seeker import Seeker
from ...solver.steps import GREEDY_WIDTH, WIDTHS, find
from ...verdict import Loss

_GENTLE_WINS = 6
_GENTLE_LOSSES = 2  # that may come between those


class Grade(Enum):
    GENTLE = "gentle"  # the method tends to win it
    ORDINARY = "ordinary"  # the solver's score does, with no search
    HARD = "hard"  # a narrow beam does
    VERY_HARD = "very hard"


def is_gentle(board: Board) -> Work[bool]:
    """Whether the method wins a deal time and again. Most deals are given up after one loss."""
    dice = Random(0)
    wins = losses = 0
    while wins < _GENTLE_WINS:
        if (yield from Method(wobbles=True, only_plans=True).wins(board, dice)):
            wins += 1
        elif (losses := losses + 1) > _GENTLE_LOSSES or not wins:
            return False
    return True


def _is_won_by_beams(board: Board, width: int) -> Work[bool]:
    found = yield from find(board, Seeker({}), width)
    return found is not None and not isinstance(found, Loss)


def grade(board: Board) -> Work[Grade]:
    """Grade a deal, the same on every machine. It says nothing of whether the deal can be won."""
    if (yield from is_gentle(board)):
        return Grade.GENTLE
    if (yield from _is_won_by_beams(board, GREEDY_WIDTH)):
        return Grade.ORDINARY
    if (yield from _is_won_by_beams(board, WIDTHS[-1])):
        return Grade.HARD
    return Grade.VERY_HARD
