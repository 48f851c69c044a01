"""How hard a deal is: the simplest kind of player that wins it."""

from __future__ import annotations

from enum import Enum
from random import Random

from ...board import Board
from ...solver.effort import Work
from ...solver.players import count_wins, rule_of_thumb
from ...solver.seeker import Seeker
from ...solver.steps import GREEDY_WIDTH, WIDTHS, find
from ...verdict import Loss

_TRIES = 3


class Grade(Enum):
    GENTLE = "gentle"  # the best rule of thumb wins it
    ORDINARY = "ordinary"  # the solver's score does, with no search
    HARD = "hard"  # a narrow beam does
    VERY_HARD = "very hard"


def is_gentle(board: Board) -> Work[bool]:
    dice = Random(0)
    for _ in range(_TRIES):
        if (yield from count_wins(rule_of_thumb, board, dice, tries=1)):
            return True
    return False


def is_won_by_beams(board: Board, width: int) -> Work[bool]:
    found = yield from find(board, Seeker({}), width)
    return found is not None and not isinstance(found, Loss)


def grade(board: Board) -> Work[Grade]:
    """Grade a deal, the same on every machine. It says nothing of whether the deal can be won."""
    if (yield from is_gentle(board)):
        return Grade.GENTLE
    if (yield from is_won_by_beams(board, GREEDY_WIDTH)):
        return Grade.ORDINARY
    if (yield from is_won_by_beams(board, WIDTHS[-1])):
        return Grade.HARD
    return Grade.VERY_HARD
