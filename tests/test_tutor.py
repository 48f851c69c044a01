"""The player's requests and the scenes that they make, with no window."""

from collections import Counter
from itertools import cycle
from random import Random

import checker
import pytest
from helpers import GAMES, board_of, first_losing_move, labelled, line_of, moves_of
from seat import Seat

from pysol_spaces_aces import Verdict, deal, solve
from pysol_spaces_aces.coach import explain, view
from pysol_spaces_aces.coach.dealer import Dealer
from pysol_spaces_aces.coach.grades import Grade, grade
from pysol_spaces_aces.coach.jobs import Jobs, Kind
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.tutor import Tutor
from pysol_spaces_aces.knots import moves_left
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.lab.thumb.strategies import keeping_runs_open, play_out
from pysol_spaces_aces.solver import effort
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.proofs import plain_loss

GENTLE, HARD = 6, 1
pytestmark = pytest.mark.usefixtures("clock")


def test_jobs_take_turns_and_the_background_waits():
    jobs, log = Jobs(), []

    def work(name, slices):
        return lambda: log.append(name) or log.count(name) < slices

    jobs.post(Kind.POLISH, work("p", 1))
    jobs.post(Kind.HINT, work("h", 3), done=lambda: log.append("!"))
    jobs.post(Kind.MARKS, work("m", 2))
    jobs.post(Kind.DEAL, work("d", 9), done=lambda: log.append("?"))
    jobs.cancel(Kind.DEAL)
    while jobs:
        jobs.serve()
    assert "".join(log) == "hmhmh!p"


def test_a_job_ends_by_the_wall_clock_which_a_pause_stops(monkeypatch):
    now, jobs, ended = [0.0], Jobs(), []
    monkeypatch.setattr(effort, "clock", lambda: now[0])
    jobs.post(Kind.VERDICT, lambda: True, 10, lambda: ended.append(now[0]))
    jobs.serve()
    jobs.pause(True)
    now[0] += 100
    assert not jobs
    jobs.pause(False)
    while jobs:
        now[0] += 5  # a busy machine
        jobs.serve()
    assert ended == [110]


def test_hints_keep_to_their_plan_when_a_shorter_line_turns_up():
    seat = Seat(next(board for board in map(deal, range(1, 20)) if len(solve(board).line) > 100))
    seat.scene()
    plan = seat.coach.line
    seat.tutor.hint()
    shorter = solve(seat.coach.board, positions=40_000, shorten=True).line
    seat.coach.knowledge.add_line(seat.coach.board, shorter)
    assert len(seat.coach.line) < len(plan) and shorter[:30] != plan[:30]
    for move in plan[:30]:
        seat.tutor.hint()
        assert seat.scene().note.arrows == (explain.arrow(seat.coach.board, move),)
        seat.play(move)


def test_dying_gaps_are_the_reason_where_they_die_soon():
    assert [moves_left(deal(number)) for number in (12055, 7661, 1)] == [0, 1, None]
    note = Seat(deal(7661)).scene().note
    assert note == ("Whatever is played, every gap is dead within 1 move.", (), ())


def test_the_other_proofs_mark_the_cards_that_they_name():
    seats = (Seat(board_of(entry)) for entry in labelled("lost"))
    seat = next(s for s in seats if "both reach" in s.scene().note.text)
    board, cards = seat.coach.board, seat.coach.knowledge.losses[seat.coach.board].cards
    frames = seat.scene().note.frames
    assert {board.cells[f.cell] for f in frames if f.role is Role.KEPT_OUT} == set(cards)
    places = {f.cell for f in frames if f.role is Role.PLACE}
    assert places == {board.cells.index((1, card.suit)) + card.rank - 1 for card in cards}


@pytest.mark.parametrize("number, wanted", [(GENTLE, Grade.GENTLE), (HARD, Grade.HARD)])
def test_a_gentle_deal_falls_to_the_best_rule_of_thumb_and_a_hard_one_does_not(number, wanted):
    board = deal(number)
    assert finish(grade(board)) is wanted
    lines = (play_out(board, keeping_runs_open, Random(seed)) for seed in range(20))
    assert any(board.replay(line).is_won() for line in lines) == (wanted is Grade.GENTLE)


@pytest.mark.parametrize("choice, wanted", [("winnable", HARD), ("gentle", GENTLE)])
def test_new_deals_are_of_the_kind_asked_for(choice, wanted):
    jobs, numbers, replaced = Jobs(), cycle(map(str, (21, HARD, GENTLE))), []
    dealer = Dealer(jobs, {"new_deals": choice}, numbers.__next__)
    dealer.prepare()
    while jobs:
        jobs.serve()
    assert (dealer.take(), dealer.take()) == (str(wanted), None)
    for number in (wanted, 21):
        dealer.check(str(number), replaced.append)
        while jobs:
            jobs.serve()
    assert replaced in ([str(wanted)], [str(GENTLE)])


def test_the_headline_and_its_sign_are_the_verdict():
    def shown(number, *moves):
        seat = Seat(deal(number))
        seat.play(*moves)
        scene = seat.scene()
        return scene.headline.partition(".")[0], scene.verdict

    safe, losing = first_losing_move(1)
    assert shown(1, *safe) == ("This game can be won", Verdict.WINNABLE)
    assert shown(1, *safe, losing) == ("This game cannot be won", Verdict.LOST)
    assert shown(325) == ("This deal could never be won", Verdict.LOST)
    assert shown(12055) == ("No moves left", Verdict.LOST)
    assert shown(1, *solve(deal(1)).line) == ("Won: every row is in order", Verdict.WINNABLE)


def test_with_no_verdict_it_warns_gives_up_guesses_and_thinks_again_if_asked(stalled):
    seat = Seat(deal(1))
    assert view.scene(seat.tutor)[2:4] == ("Thinking...", None)
    given_up = "No win found yet, and no proof of a loss. T thinks longer."
    assert seat.scene()[2:4] == (given_up, Verdict.UNKNOWN)
    seat.tutor.hint()
    assert seat.scene().note.text.endswith("is only a guess: no winning line is known.")
    seat.tutor.think()
    assert view.scene(seat.tutor).headline == "No win found yet; still thinking."


def test_each_marked_move_has_the_verdict_after_it():
    entry = labelled("winnable")[0]
    board = board_of(entry).replay(line_of(entry)[:-14])
    seat = Seat(board)
    seat.tutor.mark_moves()
    scene = seat.scene()
    marks = {(board.cells[b.cell], board.gaps()[b.gap_number - 1]): b.verdict for b in scene.badges}
    assert marks == {(m.card, m.cell): solve(board.play(m)).verdict for m in board.legal_moves()}
    wins, losses = (list(marks.values()).count(each) for each in ("winnable", "lost"))
    assert f"(tick): {wins}. That lose (cross): {losses}." in scene.note.text
    assert wins and losses and seat.hints == 1


@pytest.mark.parametrize("request_", [Tutor.hint, Tutor.mark_moves])
def test_help_is_refused_in_a_lost_position_and_costs_nothing(request_):
    safe, losing = first_losing_move(1)
    seat = Seat(deal(1))
    seat.play(*safe, losing)
    seat.scene()
    request_(seat.tutor)
    scene = seat.scene()
    assert scene.note.text.startswith("No move wins from here.")
    assert (scene.note.arrows, scene.badges, seat.hints) == ((), (), 0)


def test_take_back_finds_the_move_even_if_no_verdict_was_ever_shown():
    safe, losing = first_losing_move(1)
    seat = Seat(deal(1))
    seat.tutor.settings = {"verdict_line": "off", "gap_labels": "on"}
    seat.play(*safe, losing)
    seat.play(seat.coach.board.legal_moves()[0])
    assert seat.scene()[2:5] == ("", None, ("", (), ()))
    seat.tutor.take_back()
    assert seat.scene().note.text.startswith(f"Took back 2 moves. Move {len(safe) + 1}, ")
    assert seat.coach.played == len(safe)


def test_take_back_on_a_lost_deal_says_so():
    seat = Seat(deal(325))
    seat.play(seat.coach.board.legal_moves()[0])
    seat.scene()
    seat.tutor.take_back()
    assert seat.scene().note.text == "Nothing to go back to: this deal could never be won."
    assert seat.coach.played == 1


def test_a_player_who_never_waits_is_warned_too(stalled):
    seat, line = Seat(deal(1)), deal(1).legal_moves()[:1]
    for turn in range(100):
        seat.go_to(line, turn % 2)
        seat.tutor.update()
        for _ in range(4):
            seat.jobs.serve()
    assert view.scene(seat.tutor).headline.startswith("No win found yet")


def test_a_checker_confirms_every_knot_and_chain_shown():
    def framed(note, role):
        return {cells[frame.cell] for frame in note.frames if frame.role is role}

    seen = Counter()
    for entry in GAMES[:28]:
        for _, _, board in steps_of(board_of(entry), moves_of(entry)):
            cells = board.cells
            for blocker in checker.blockers(cells):
                if note := explain.way_to_free(board, cells.index(blocker)):
                    line = [(cells[arrow.source], arrow.target) for arrow in note.arrows]
                    checker.check_chain(cells, blocker, line)
                    seen["chains"] += 1
            if (loss := plain_loss(board)) and (why := explain.why_lost(board, loss)).knot:
                note = explain.on_the_cards(board, why)
                checker.check_knot(cells, framed(note, Role.KNOT), *framed(note, Role.KEPT_OUT))
                arrows = explain.what_holds(board, why, min(why.knot)).arrows
                assert {cells[arrow.target] for arrow in arrows} <= set(why.knot)
                seen["knots"] += 1
    assert min(seen["knots"], seen["chains"]) > 100
