"""What the coach knows of a game, and the jobs that find it out."""

from random import Random

import pytest
from helpers import first_losing_move, never_ending

from pysol_spaces_aces import Loss, Proof, Verdict, deal, solve
from pysol_spaces_aces.coach.analysis.grades import Grade, grade
from pysol_spaces_aces.coach.analysis.watch import IDLE_SECONDS, Status
from pysol_spaces_aces.coach.jobs import Job, next_job
from pysol_spaces_aces.knowledge import Knowledge, Step
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.method import Method


def reversible_step(number):
    """Return the start of a winning line, and a move off it that the rules can take back."""
    line = solve(deal(number)).line
    for played in range(len(line)):
        board = deal(number).replay(line[:played])
        for move in board.legal_moves():
            if move != line[played] and Step(board, move, board.play(move)).reverse():
                return line[:played], move
    raise AssertionError("no reversible move")


def test_jobs_of_a_tier_take_turns_each_on_its_own_budget(clock):
    jobs = {"long": Job(never_ending(), 0.06), "short": Job(never_ending(), 0.02)}
    jobs["idle"] = Job(never_ending(), 0.001)
    names = {job: name for name, job in jobs.items()}
    turns = []
    while job := next_job([[jobs["long"], None, jobs["short"]], [jobs["idle"]]]):
        job.serve()
        turns.append(names[job])
    assert turns[:3] == ["long", "short", "long"] and turns[-2:] == ["long", "idle"]
    assert all(job.is_over and not job.is_finished for job in jobs.values())


@pytest.mark.parametrize(
    "number, headline, verdict",
    [
        (1, "This game can be won.", Verdict.WINNABLE),
        (21, "This deal could never be won.", Verdict.LOST),
        (12055, "This deal could never be won.", Verdict.LOST),
    ],
)
def test_the_headline_and_its_sign_are_the_verdict(sit, number, headline, verdict):
    shown = sit(deal(number)).scene().headline
    assert shown.text.startswith(headline) and shown.verdict is verdict


def test_a_lost_position_that_is_no_deal_is_not_called_one(sit):
    board = deal(1).replay(solve(deal(1)).line[:-25])
    boards = [board.play(move) for move in board.legal_moves()]
    lost = next(each for each in boards if solve(each).verdict is Verdict.LOST)
    assert sit(lost).scene().headline.text == "This game was lost from the start."


def test_with_no_verdict_it_warns_gives_up_and_thinks_again_if_asked(sit, stalled):
    seat = sit(deal(1))
    assert seat.glance().headline[:2] == ("Thinking...", None)
    assert seat.scene().headline[:2] == ("No win found, and no proof of a loss.", Verdict.UNKNOWN)
    spent = seat.coach.watch.search.seconds
    assert seat.press("t").headline.verdict is Verdict.UNKNOWN
    assert seat.coach.watch.search.seconds == pytest.approx(2 * spent, rel=0.05)


def test_a_player_who_never_waits_is_warned_too(sit, stalled):
    seat = sit(deal(1))
    line = tuple(deal(1).legal_moves()[:1])
    for turn in range(100):
        seat.coach.follow(line, turn % 2)
        for _ in range(4):
            seat.coach.serve()
    assert seat.glance().headline.text == "No win found yet; still thinking."


def test_idle_thinking_is_capped_for_the_whole_game(sit, stalled):
    seat = sit(deal(1))
    seat.play(*deal(1).legal_moves()[:1])
    seat.scene(idle=True)
    assert seat.coach.game_watch.trace(seat.coach.lines).seconds == pytest.approx(
        IDLE_SECONDS, 0.01
    )
    seat.play(seat.board.legal_moves()[0])
    assert seat.coach.game_watch.trace(seat.coach.lines).is_over
    seat.press("t")
    assert not seat.coach.game_watch.trace(seat.coach.lines).is_finished
    assert seat.coach.game_watch.trace(seat.coach.lines).budget > 9


def test_what_came_before_a_win_is_winnable(sit):
    seat = sit(deal(1))
    seat.play(*solve(deal(1)).line[:30])
    seat.scene()
    for _ in range(30):
        seat.undo()
        assert seat.coach.status is Status.WINNABLE


def test_what_comes_after_a_loss_is_lost(sit):
    safe, losing = first_losing_move(1)
    seat = sit(deal(1))
    seat.play(*safe, losing)
    seat.play(seat.board.legal_moves()[0])
    assert seat.coach.status is Status.LOST


def test_a_reversible_move_keeps_the_verdict(sit):
    start, aside = reversible_step(1)
    seat = sit(deal(1))
    seat.play(*start)
    seat.scene()
    seat.play(aside)
    assert seat.board.replay(seat.coach.analyst.knowledge.line(seat.board)).is_won()


def test_a_search_left_behind_never_answers_for_another_position(sit):
    safe, losing = first_losing_move(1)
    seat = sit(deal(1))
    seat.play(*safe)
    seat.coach.serve()
    seat.play(losing)
    assert seat.scene().headline.verdict is Verdict.LOST


def test_a_line_is_replaced_only_by_a_shorter_one():
    start, aside = reversible_step(1)
    board = deal(1).replay(start)
    line = solve(board).line
    back = Step(board, aside, board.play(aside)).reverse().move
    knowledge = Knowledge()
    knowledge.add_line(board, line)
    revision = knowledge.revision
    knowledge.add_line(board, line)
    assert knowledge.revision == revision
    knowledge.look_ahead(board.play(aside))
    knowledge.add_line(board.play(aside), (back, aside, back, *line))
    assert len(knowledge.line(board.play(aside))) <= len(line) + 1


def test_a_guess_avoids_a_move_that_is_known_to_lose(sit):
    coach = sit(deal(1)).coach
    favourite = coach.analyst.guess(coach.history)
    coach.analyst.knowledge.learn(deal(1).play(favourite), Loss(Proof.EXHAUSTION, (), deal(1)))
    assert coach.analyst.guess(coach.history) not in (None, favourite)


@pytest.mark.parametrize("number, wanted", [(52911553073959442584, Grade.GENTLE), (1, Grade.HARD)])
def test_the_method_tends_to_win_a_gentle_deal_and_not_a_hard_one(number, wanted):
    board = deal(number)
    assert finish(grade(board)) is wanted
    wins = [finish(Method().wins(board, Random(seed))) for seed in range(1, 31)]
    assert (wins.count(True) >= 10) == (wanted is Grade.GENTLE)
