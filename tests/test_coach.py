import pytest
from helpers import first_losing_move

from pysol_spaces_aces import Loss, Proof, Verdict, deal, solve
from pysol_spaces_aces.coach.history import Coach, State, TakeBack
from pysol_spaces_aces.knowledge import Knowledge, Step

pytestmark = pytest.mark.usefixtures("clock")


def coach_after(number, moves=()):
    coach = Coach(deal(number))
    coach.follow(moves, len(moves))
    while coach.think():
        pass
    return coach


def reversible_step(number):
    """The start of a winning line, and a move off it that can be taken back by the rules."""
    line = coach_after(number).line
    for played in range(len(line)):
        board = deal(number).replay(line[:played])
        for move in board.legal_moves():
            if move != line[played] and Step(board, move, board.play(move)).reverse():
                return line[:played], move
    raise AssertionError("no reversible move")


def test_the_states_of_an_opening():
    assert Coach(deal(1)).state is State.THINKING
    assert coach_after(1).state is State.WINNABLE
    assert coach_after(21).state is State.NEVER_WINNABLE
    assert coach_after(12055).state is State.STUCK
    assert coach_after(1, solve(deal(1)).line).state is State.WON


def test_it_gives_up_once_and_for_all(stalled):
    coach = Coach(deal(1))
    while coach.think():
        pass
    assert coach.state is State.UNDECIDED
    assert not coach.is_open(coach.board)
    assert coach.guess() in coach.board.legal_moves()


def test_what_came_before_a_win_is_winnable():
    moves = solve(deal(1)).line[:30]
    coach = coach_after(1, moves)
    for played in range(30):
        coach.follow(moves, played)
        assert coach.board.replay(coach.line).is_won()


def test_what_comes_after_a_loss_is_lost():
    safe, losing = first_losing_move(1)
    coach = coach_after(1, [*safe, losing])
    reason = coach.reason
    coach.follow([*safe, losing, coach.board.legal_moves()[0]], len(safe) + 2)
    assert (coach.state, coach.reason) == (State.LOST, reason)


def test_a_reversible_move_keeps_the_verdict():
    start, aside = reversible_step(1)
    coach = coach_after(1)
    coach.follow([*start, aside], len(start) + 1)
    assert coach.board.replay(coach.line).is_won()


def test_take_back_blames_a_move_only_with_a_proof():
    safe, losing = first_losing_move(1)
    coach = coach_after(1, safe)
    coach.follow([*safe, losing], len(safe) + 1)
    assert coach.take_back() == TakeBack(len(safe), None)
    while coach.think():
        pass
    assert coach.take_back() == TakeBack(len(safe), losing)


def test_a_search_left_behind_never_answers_for_another_position():
    safe, losing = first_losing_move(1)
    coach = Coach(deal(1))
    coach.follow([*safe, losing], len(safe))
    coach.think()
    coach.follow([*safe, losing], len(safe) + 1)
    while coach.think():
        pass
    assert coach.knowledge.verdict(coach.board) is Verdict.LOST


def test_a_line_is_replaced_only_by_a_shorter_one():
    start, aside = reversible_step(1)
    board, knowledge = deal(1).replay(start), Knowledge()
    line, back = solve(board).line, Step(board, aside, board.play(aside)).reverse().move
    knowledge.add_line(board, line)
    revision = knowledge.revision
    knowledge.add_line(board, line)
    assert knowledge.revision == revision
    knowledge.look_ahead(board.play(aside))
    knowledge.add_line(board.play(aside), (back, aside, back, *line))
    assert len(knowledge.line(board.play(aside))) <= len(line) + 1


def test_a_guess_avoids_a_move_that_is_known_to_lose():
    coach = Coach(deal(1))
    favourite = coach.guess()
    coach.knowledge.learn(deal(1).play(favourite), Loss(Proof.EXHAUSTION, (), deal(1)))
    assert coach.guess() not in (None, favourite)
