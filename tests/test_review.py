"""Mistakes, take-back and the review, and the thinking behind them, with no window."""

import re
from random import Random

import pytest
from helpers import (
    FOUR_OF_SPADES,
    MISTAKES,
    TOO_EARLY,
    board_of,
    first_losing_move,
    labelled,
    line_of,
)
from pysol_spaces_aces.coach.tutor import Tutor
from seat import Seat

from pysol_spaces_aces import Move, Verdict, deal, solve
from pysol_spaces_aces.coach import narrator, view
from pysol_spaces_aces.coach.jobs import Kind
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.notation.transcript import moves_from_json
from pysol_spaces_aces.solver.proofs import plain_loss

pytestmark = pytest.mark.usefixtures("clock")


def keys(scene):
    return [offer.key for offer in scene.offers]


def drawn(scene, role=Role.MOVE):
    arrows = (arrow for arrow in scene.note.arrows if arrow.role is role)
    return [Move.to_cell(scene.position.cells[arrow.source], arrow.target) for arrow in arrows]


@pytest.fixture
def lost():
    """An endgame that has just been lost by 7♣, which went home too early."""
    seat = Seat(board_of(MISTAKES[1]))
    seat.play(*moves_from_json([MISTAKES[1]["move"]]))
    assert "7♣ went home too early" in seat.scene(idle=True).note.text
    return seat


@pytest.mark.slow
def test_the_table_take_back_and_the_review_give_one_reason():
    seat = Seat(TOO_EARLY.opening)
    seat.play(*TOO_EARLY.moves, FOUR_OF_SPADES)
    reason = seat.scene(idle=True).note.text
    assert re.fullmatch(
        r"Move 37, 4♠ after 3♠, lost the game. 4♠ went home too early. Lend that gap to \S+ first.",
        reason,
    )
    assert reason in seat.ask(Tutor.take_back).note.text
    assert reason in seat.ask(Tutor.review).note.text


def test_after_take_back_the_arrows_lead_through_the_detour(lost):
    scene, move, labels = lost.ask(Tutor.take_back), lost.coach.moves[0], []
    assert drawn(scene, Role.MISTAKE) == [move] and "h" not in keys(scene)
    while line := drawn(scene):
        assert len(line) <= 3 and scene.position.replay(line)
        labels.append(next(a.label for a in scene.note.arrows if a.role is Role.MOVE))
        lost.play(line[0])
        scene = lost.scene()
    assert labels == [str(n + 1) for n in range(len(labels))] and len(labels) > 1
    assert (lost.coach.moves[-1], scene.verdict, lost.hints) == (move, Verdict.WINNABLE, 0)


def test_the_better_line_is_stepped_through_both_ways_and_costs_nothing(lost):
    played = lost.coach.moves
    start = lost.ask(Tutor.take_back)
    scenes = [lost.ask(Tutor.walk)]
    while "Right" in keys(scenes[-1]):
        assert "Gap " in scenes[-1].note.text
        scenes.append(lost.ask(Tutor.walk))
    assert scenes[-1].position.is_won() and lost.ask(Tutor.walk) == scenes[-1]
    for scene in scenes[-2::-1]:
        assert lost.ask(Tutor.walk, -1) == scene
    for _ in range(2):
        assert lost.ask(Tutor.walk, -1).position == start.position
    assert lost.ask(Tutor.leave_review).note.arrows == start.note.arrows
    assert (lost.coach.moves, lost.coach.branches, lost.hints) == (played, [], 0)


@pytest.mark.parametrize("play_on", [False, True])
def test_an_answer_counts_only_if_the_player_plays_on(lost, play_on):
    played, scene = lost.coach.moves, lost.ask(Tutor.review)
    assert scene.note.text.startswith("Mistake 1 of 1.") and drawn(scene) == []
    assert scene.headline == "Review. This position can be won."
    lost.play(better := drawn(lost.ask(Tutor.hint))[0])
    lost.ask(Tutor.leave_review, play_on)
    assert (lost.coach.moves, lost.hints) == (((better,), 1) if play_on else (played, 0))
    assert lost.coach.branches == [played] * play_on


def test_the_review_has_the_mistakes_that_were_taken_back_judges_tries_and_returns():
    safe, losing = first_losing_move(1)
    seat = Seat(deal(1))
    seat.play(*safe, losing)
    seat.go_to(seat.coach.moves, 0)
    aside = next(move for move in deal(1).legal_moves() if move != safe[0])
    seat.play(aside, *solve(deal(1).play(aside)).line)
    won, scene = seat.coach.moves, seat.ask(Tutor.review)
    assert scene.position == deal(1).replay(safe) and f"Move {len(safe) + 1}, " in scene.note.text
    assert scene.strip.verdicts[-2:] == (Verdict.WINNABLE, Verdict.LOST)
    seat.play(losing)
    assert seat.scene().headline == "Review. This position cannot be won."
    assert drawn(seat.ask(Tutor.take_back)) == []  # the player tries first
    seat.play(seat.coach.line[0])
    assert seat.scene().note.text.startswith("Yes: that keeps the win.")
    assert seat.ask(Tutor.review).position.is_won() and seat.coach.moves == won


def test_a_game_without_a_mistake_is_not_left():
    seat = Seat(deal(1))
    seat.play(*solve(deal(1)).line[:5])
    assert seat.ask(Tutor.review).note.text == "No mistakes: every move kept the win."
    assert seat.tutor.lesson is None


def test_only_what_applies_is_offered(lost):
    assert keys(lost.scene())[:2] == ["b", "e"]
    assert keys(Seat(deal(1)).scene())[:2] == ["h", "m"]
    lost.tutor.settings = {"verdict_line": "off", "gap_labels": "on"}
    assert keys(lost.scene())[:4] == ["h", "m", "t", "e"]


@pytest.fixture
def undecided(stalled):
    """Two winnable moves, and then moves that no search decides."""
    entry = labelled("winnable")[0]
    seat = Seat(board_of(entry))
    seat.coach.thinking_seconds = 1
    seat.coach.knowledge.add_line(board_of(entry), line_of(entry))
    seat.play(*line_of(entry)[:2])
    for _ in range(3):
        board = seat.coach.board
        steps = (steps_of(board, [move])[0] for move in board.legal_moves()[::-1])
        seat.play(next(s.move for s in steps if not (s.reverse() or plain_loss(s.after))))
    return seat


@pytest.mark.parametrize("ends_lost", [False, True])
def test_no_arrow_sentence_or_spoken_word_singles_out_an_unproved_move(undecided, ends_lost):
    seat = undecided
    dice = Random(0)
    while ends_lost and not plain_loss(seat.coach.board):
        seat.play(dice.choice(seat.coach.board.legal_moves()))
    known = f"up to move 2 and lost by move {seat.coach.played}" if ends_lost else "up to move 2,"
    scenes = [seat.scene(), seat.ask(Tutor.review), seat.ask(Tutor.take_back)]
    scenes += [seat.ask(Tutor.review), seat.ask(Tutor.walk), seat.ask(Tutor.go_to, 3)]
    for scene in scenes:
        words = f"{narrator.summary(scene)} {narrator.Narrator().news(scene)}"
        assert scene.note.arrows == ()
        assert not re.search(r"[Mm]ove 3\b|of \w+ after|lost the game|keeps the win", words)
    assert all(known in scene.note.text for scene in scenes[1:4])
    assert scenes[2].position == seat.coach.position(2)
    assert ends_lost or scenes[0].headline.startswith("No win found beyond move 2")


def test_an_undecided_try_is_not_said_to_lose(undecided):
    seat = undecided
    seat.go_to(seat.coach.moves, 2)
    while not (bad := [m for m in seat.coach.board.legal_moves() if is_bad(seat.coach.board, m)]):
        seat.play(seat.coach.line[0])
    seat.play(bad[0])
    seat.ask(Tutor.review)
    board = seat.coach.board
    steps = (steps_of(board, [move])[0] for move in board.legal_moves()[::-1])
    unclear = next(s.move for s in steps if not (s.reverse() or plain_loss(s.after)))
    seat.play(unclear)
    assert seat.scene().note.text.startswith("No win was found, and no proof of a loss.")


def is_bad(board, move):
    return plain_loss(board.play(move))


def test_idle_thinking_is_capped_for_the_whole_game(undecided):
    seat = undecided
    seat.scene(idle=True)
    spent = seat.tutor.past.seconds
    assert spent == pytest.approx(6 * seat.coach.thinking_seconds, abs=0.05)
    seat.go_to(seat.coach.moves, 2)
    seat.scene(idle=True)
    assert seat.tutor.past.seconds == spent and not seat.jobs
    seat.tutor.think()
    seat.tutor.update()
    assert Kind.TRACE in seat.jobs


def test_the_words_improve_and_the_cards_stay(undecided):
    seat = undecided
    before, coach = seat.ask(Tutor.take_back), seat.coach
    coach.knowledge.learn(coach.position(3), plain_loss(deal(325)))  # as if it had been proved
    seat.tutor.update()
    after = view.scene(seat.tutor)
    assert after.position == before.position and "Move 3, " in after.note.text
    assert Verdict.UNKNOWN in before.strip.verdicts and Verdict.UNKNOWN not in after.strip.verdicts
