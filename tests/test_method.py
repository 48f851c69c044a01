"""The method plays plans, by a checker that shares no code with it, and each step helps."""

from random import Random

import checker
import claims
import pytest

from pysol_spaces_aces import deal
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.method import Check, Method
from pysol_spaces_aces.solver.packed import Packing


def turns(method, number):
    """Give each position of a game, with the moves played from it."""
    board = deal(number)
    packing = Packing(board)
    for turn in method.walk(packing.pack(board), Random(number)):
        moves = packing.line(turn.hops)
        yield board, moves
        board = board.replay(moves)


@pytest.mark.parametrize("wobbles", [False, True])
def test_every_turn_is_a_plan_or_one_move_and_ties_no_knot(wobbles):
    aims = set()
    for number in range(1, 9):
        for board, moves in turns(Method(wobbles=wobbles), number):
            aims.add(aim := checker.aim_of(board.cells, claims.pairs(moves)))
            assert (aim or len(moves) == 1) and not checker.has_knot(board.replay(moves).cells)
    assert aims == {"place", "park", None}


def test_no_shorter_plan_is_passed_over_unless_it_ties_a_knot_or_moves_a_parked_king():
    passed_over = 0
    for board, moves in (turn for number in (1, 2, 3) for turn in turns(Method(), number)):
        cells = board.cells
        kings = [cell for cell in range(13, 56, 14) if cells[cell] and cells[cell].rank == 13]
        for card in checker.blockers(cells).values():
            for length in range(1, len(moves)):
                for aim, after in checker.plans(cells, card, length):
                    unparks = any(after[cell] != cells[cell] for cell in kings)
                    assert aim == "park" or unparks or checker.has_knot(after)
                    passed_over += 1
    assert passed_over


def test_each_step_of_the_method_wins_more_deals():
    steps = (Method(Check.NOWHERE, parks=False), Method(parks=False), Method())
    wins = [sum(finish(step.wins(deal(n), Random(n))) for n in range(1, 301)) for step in steps]
    assert wins[0] < wins[1] < wins[2] and wins[2] >= 30
