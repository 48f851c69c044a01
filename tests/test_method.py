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


def test_each_turn_is_the_shortest_plan_that_ties_no_knot_with_parked_kings_last():
    seen = set()
    for board, moves in (turn for number in (1, 2, 3) for turn in turns(Method(), number)):
        cells = board.cells
        seen.add(cells)
        safe = [
            plan for plan in checker.safe_plans(cells) if claims.replay(cells, plan) not in seen
        ]
        if safe:
            assert checker.cost(cells, claims.pairs(moves)) == checker.cost(cells, safe[0])


def test_the_one_question_looks_only_at_the_row_in_which_the_plan_ends():
    knots_elsewhere = 0
    for board, moves in (turn for n in range(1, 30) for turn in turns(Method(Check.ONE_ROW), n)):
        after = board.replay(moves).cells
        card = checker.in_the_way(board.cells, claims.pairs(moves))
        assert card is None or None in checker.holding(after, card)
        knots_elsewhere += checker.has_knot(after)
    assert knots_elsewhere


def test_each_step_of_the_method_wins_more_deals():
    steps = (Method(Check.NOWHERE, parks=False), Method(parks=False), Method())
    wins = [sum(finish(step.wins(deal(n), Random(n))) for n in range(1, 301)) for step in steps]
    assert wins[0] < wins[1] < wins[2] and wins[2] >= 30
