"""Hints, marks, finishing, and moves by the keys."""

import checker
import claims
import pytest
from helpers import board_of, first_losing_move, labelled, line_of, move_of, size
from seat import buttons, drawn, keys

from pysol_spaces_aces import Verdict, deal, solve
from pysol_spaces_aces.coach.modes import choosing, helping
from pysol_spaces_aces.coach.modes.state import Waiting
from pysol_spaces_aces.coach.record import HELP, Fact
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.knowledge import steps_of


@pytest.fixture
def ending(sit):
    """A position 14 moves from its end, in which some moves win and some lose."""
    entry = labelled("winnable")[0]
    return sit(board_of(entry).replay(line_of(entry)[:-14]))


def test_in_ordinary_play_a_hint_is_the_move_at_once(sit):
    seat = sit(deal(28))
    assert drawn(seat.press("h")) == [seat.line()[0]]
    assert seat.hints == 1 and seat.kept.facts & HELP == {Fact.HINT}


def test_hints_keep_to_their_line_when_a_shorter_line_turns_up(sit):
    seat = sit(deal(1))
    line = seat.line()
    shorter = solve(seat.board, positions=40_000, shorten=True).line
    seat.coach.analyst.knowledge.add_line(seat.board, shorter)
    assert len(shorter) < len(line) and shorter[:30] != line[:30]
    for move in line[:30]:
        assert drawn(seat.press("h")) == [move]
        seat.play(move)


def test_a_guess_says_so_and_counts_as_a_hint(sit, stalled):
    seat = sit(deal(1))
    assert seat.press("h").note.text.endswith("is only a guess: no winning line is known.")
    assert seat.hints == 1 and Fact.HINT in seat.kept.facts


def test_a_guess_gives_way_to_a_win_that_is_found_later(sit, stalled):
    entry = labelled("winnable")[0]
    seat = sit(board_of(entry))
    assert "guess" in seat.press("h").note.text
    seat.coach.analyst.knowledge.add_line(board_of(entry), line_of(entry))
    scene = seat.scene()
    assert "guess" not in scene.note.text and drawn(scene) == [seat.line()[0]] and seat.hints == 1


def test_each_marked_move_has_the_verdict_after_it(ending):
    board = ending.board
    scene = ending.press("m")
    marks = {(board.cells[b.cell], board.gaps()[b.gap_number - 1]): b.verdict for b in scene.badges}
    assert marks == {(m.card, m.cell): solve(board.play(m)).verdict for m in board.legal_moves()}
    wins = list(marks.values()).count(Verdict.WINNABLE)
    assert 0 < wins < len(marks)
    assert scene.note.text == f"Keep the win: {wins}. Lose: {len(marks) - wins}. Unclear: 0."
    assert ending.hints == 1
    assert ending.press("m").badges == () and ending.hints == 1


@pytest.mark.parametrize("key", ["m", "h", "u", "1", "g"])
def test_no_reply_outlives_a_move_or_an_undo(ending, key):
    first = ending.line()[0]
    ending.press(key)
    assert ending.coach.reply is not None
    ending.play(first)
    assert ending.coach.reply is None and ending.scene().badges == ()
    ending.press(key)
    ending.undo()
    assert ending.coach.reply is None


@pytest.mark.parametrize("key", ["m", "h", "u", "1", "g"])
def test_no_reply_outlives_a_restart(ending, key):
    ending.press(key)
    ending.coach.gather_cards()
    assert ending.coach.reply is None


def test_marks_do_not_hide_the_mistake_in_a_review(sit):
    seat = sit(deal(28))
    seat.play(move_of(deal(28), "3S AS"))
    seat.scene(idle=True)
    seat.undo()
    seat.strike("m")
    scene = seat.press("e")
    assert scene.badges == () and scene.note.text.startswith("Move 1 lost the game.")


@pytest.mark.parametrize("key", ["h", "m"])
def test_help_is_refused_in_a_lost_position_and_costs_nothing(sit, key):
    safe, losing = first_losing_move(1)
    seat = sit(deal(1))
    seat.play(*safe, losing)
    scene = seat.press(key)
    assert scene.note.text == "No move wins from here."
    assert (scene.note.arrows, scene.badges, seat.hints) == ((), (), 0)


def test_a_move_or_a_held_card_cancels_a_request_that_waits(sit, stalled):
    seat = sit(deal(1))
    seat.strike("h")
    assert isinstance(seat.coach.reply, Waiting)
    seat.holds_a_card = True
    assert seat.glance().note.text == ""
    seat.holds_a_card = False
    seat.strike("h")
    seat.play(seat.board.legal_moves()[0])
    assert seat.scene().note.arrows == () and seat.hints == 0


@pytest.mark.parametrize("opening", size([deal, loose_deal], [deal, loose_deal], quick=[deal]))
@pytest.mark.parametrize("request_", ["hints", "answer", "demo"])
def test_all_advice_is_one_line_of_plans(sit, opening, request_):
    opening = opening(617)
    seat = sit(opening)
    if request_ == "answer":
        seat.press("w")
        seat.press("o")
    advised = []
    while not seat.board.is_won():
        if request_ == "demo":
            while helping.demo_must_wait(seat.coach):
                seat.coach.serve()
            advised.append(helping.demo_move(seat.coach))
        else:
            advised += drawn(seat.press("h"))
        seat.play(advised[-1])
    assert tuple(advised) == sit(opening).line()
    while not all(opening.cells[::14]):
        opening = opening.play(advised.pop(0))
    while advised:
        starts = (advised[:count] for count in range(1, len(advised) + 1))
        plan = next(each for each in starts if checker.aim_of(opening.cells, claims.pairs(each)))
        opening, advised = opening.replay(plan), advised[len(plan) :]


def test_finishing_is_offered_exactly_when_sending_home_wins(sit):
    seat = sit(deal(1))
    for step in steps_of(deal(1), solve(deal(1)).line)[:-1]:
        seat.play(step.move)
        is_obvious = checker.wins_by_sending_home(step.after.cells)
        assert ("Finish" in buttons(seat.glance())) == is_obvious
        assert seat.press("a").position.is_won() == is_obvious
        if is_obvious:
            break
        assert seat.board == step.after
    assert seat.board.is_won() and seat.coach.score.is_clean


def test_the_demo_waits_for_the_verdict_and_is_noted_as_help(sit):
    seat = sit(deal(1))
    assert helping.demo_must_wait(seat.coach) and helping.demo_move(seat.coach) is None
    assert seat.kept.facts == set()
    first = seat.line()[0]
    assert not helping.demo_must_wait(seat.coach) and helping.demo_move(seat.coach) == first
    assert seat.kept.facts == {Fact.DEMO}


def test_a_move_is_put_together_by_gap_card_and_enter(sit):
    seat = sit(deal(1))
    assert drawn(seat.press("1"), Role.CHOSEN) == [move_of(deal(1), "6S 5S")]
    assert drawn(seat.press("Left"), Role.CHOSEN) == [move_of(deal(1), "KS 5S")]
    assert drawn(seat.press("Right", "Right"), Role.CHOSEN) == [move_of(deal(1), "7S 5S")]
    assert keys(seat.press("5")) == ["Right", "Escape"]
    assert seat.press("Return").position == deal(1)
    assert seat.press("q", "Return").position == deal(1).play(move_of(deal(1), "QS 5S"))


def test_enter_plays_nothing_after_a_stray_key(sit):
    seat = sit(deal(1))
    seat.press("1")
    choosing.let_card_go(seat.coach)
    assert seat.press("Return").position == deal(1)


def test_enter_plays_nothing_after_a_digit_that_could_be_a_rank_or_a_gap(sit):
    board = next(
        board
        for board in map(deal, range(1, 100))
        if 4 in [card.rank for card in board.fits(board.gaps()[0])] and board.fits(board.gaps()[3])
    )
    seat = sit(board)
    assert seat.press("1", "4", "Return").position == board
    assert seat.press("Right", "Return").position != board
