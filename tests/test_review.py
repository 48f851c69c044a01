"""Take-back, the review and the answer on a side line, with no window."""

import re
from random import Random

import pytest
from helpers import (
    FOUR_OF_SPADES,
    MISTAKES,
    TOO_EARLY,
    board_of,
    exercise_at,
    first_losing_move,
    labelled,
    line_of,
    mistake_of,
)
from seat import buttons, drawn, keys

from pysol_spaces_aces import Verdict, deal, solve
from pysol_spaces_aces.coach.modes import commands, reviewing
from pysol_spaces_aces.coach.record import MOST_LINES, Fact, Record
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.words import narrator
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.solver.proofs import plain_loss


@pytest.fixture
def lost(sit):
    """An endgame that has just been lost by 7♣, which was placed too early."""
    seat = sit(board_of(MISTAKES[1]))
    seat.play(mistake_of(MISTAKES[1]))
    assert "Placing 7♣ so early" in seat.scene(idle=True).note.text
    return seat


def plain_mistakes(board):
    return [move for move in board.legal_moves() if plain_loss(board.play(move))]


def unclear_move(board):
    """Return a move that neither the rules can take back nor a glance can refute."""
    steps = (steps_of(board, [move])[0] for move in board.legal_moves()[::-1])
    return next(step.move for step in steps if not (step.reverse() or plain_loss(step.after)))


@pytest.mark.slow
def test_the_table_take_back_and_the_review_give_one_reason(sit):
    seat = sit(TOO_EARLY.opening)
    seat.play(*TOO_EARLY.moves, FOUR_OF_SPADES)
    reason = seat.scene(idle=True).note.text
    assert reason.startswith("Move 37 lost the game. With 4♠ placed so early")
    assert seat.press("b").note.text == seat.press("e").note.text == reason


def test_take_back_undoes_the_game_and_a_review_does_not(lost):
    played = lost.coach.game
    assert lost.press("e").position == played.opening
    assert lost.coach.game == played and lost.kept.facts == set()
    assert lost.press("Escape").position == played.board
    assert lost.press("b").position == played.opening
    assert lost.coach.game == played.at(0) and lost.kept.facts == {Fact.BACK}


def test_the_answer_is_stepped_through_both_ways_and_counts_as_a_hint(lost):
    played = lost.coach.game
    scenes = [lost.press("e", "w")]
    while "Right" in keys(scenes[-1]):
        assert drawn(scenes[-1])
        scenes.append(lost.press("Right"))
    assert scenes[-1].position.is_won() and lost.press("Right") == scenes[-1]
    for scene in scenes[-2::-1]:
        assert lost.press("Left") == scene
    assert lost.press("Left") == scenes[0]
    lost.press("Escape")
    assert (lost.coach.game, lost.hints, lost.kept.facts) == (played, 1, {Fact.HINT})


def test_the_answer_is_not_stepped_back_past_its_start(sit):
    seat = sit(board_of(MISTAKES[1]))
    seat.play(seat.line()[0])
    start = seat.press("w")
    assert "Left" not in keys(start) and seat.press("Left") == start


def test_a_change_in_the_game_ends_the_review(lost):
    lost.press("e", "w", "Right")
    lost.undo()
    assert not lost.coach.is_reviewing and lost.coach.game.played == 0


def test_a_try_of_ones_own_ends_the_answer(lost):
    lost.press("e", "w")
    lost.play(mistake_of(MISTAKES[1]))
    assert "Right" not in keys(lost.scene())


def test_playing_on_from_the_answer_keeps_none_of_its_rest(lost):
    first = drawn(lost.press("e", "w"))[0]
    lost.press("Right", "o")
    assert lost.coach.game.moves == (first,) and Fact.BACK in lost.kept.facts
    assert lost.kept.taken_back == ((mistake_of(MISTAKES[1]),),)


def test_help_and_tries_on_a_side_line_count_for_the_game(lost):
    played = lost.coach.game
    better = drawn(lost.press("e", "h", "h"))[0]
    assert lost.kept.facts == {Fact.HINT} and lost.hints == 1
    lost.play(better)
    lost.press("Escape")
    assert lost.coach.game == played and lost.kept.facts == {Fact.HINT, Fact.BACK}


def test_finishing_on_a_side_line_leaves_the_game_alone(lost):
    played = lost.coach.game
    lost.press("e", "w")
    while "Finish" not in buttons(lost.press("Right")):
        pass
    assert lost.press("a").position.is_won() and lost.coach.game == played


def test_the_review_visits_the_mistakes_in_order_of_play_and_then_ends(sit):
    seat = sit(deal(1))
    numbers = []
    for number, move in enumerate(seat.line(), 1):
        if len(numbers) < 3 and (mistakes := plain_mistakes(seat.board)):
            seat.play(mistakes[0])
            seat.undo()
            numbers.append(number)
        seat.play(move)
    for visit, number in enumerate(numbers, 1):
        scene = seat.press("e")
        assert scene.headline.text == f"Review {visit} of 3. Try another move."
        assert scene.note.text.startswith(f"Move {number} lost the game.")
        assert scene.strip.verdicts[-2:] == (Verdict.WINNABLE, Verdict.LOST)
    assert seat.press("e").note.text.startswith("That ends the review.") and seat.board.is_won()


def test_mistakes_that_were_taken_back_stay_in_the_record(sit, lost):
    lost.press("b")
    lost.play(lost.line()[0])
    opening = lost.coach.game.opening
    again = sit(opening, Record.from_data(lost.kept.to_data(), opening))
    again.rewrite(lost.coach.game)
    assert again.press("e").note.text.startswith("Move 1 lost the game.")


@pytest.mark.parametrize(
    "is_complete, words",
    [(True, "No mistakes: every move kept the win."), (False, "These moves kept the win. Some")],
)
def test_no_mistakes_is_said_only_of_a_whole_record(sit, is_complete, words):
    seat = sit(deal(1), Record(is_complete=is_complete))
    seat.play(*solve(deal(1)).line[:5])
    assert seat.press("e").note.text.startswith(words) and not seat.coach.is_reviewing


def test_a_full_record_drops_its_oldest_line_and_admits_it(sit, stalled):
    seat = sit(deal(1))
    for first in deal(1).legal_moves():
        for second in deal(1).play(first).legal_moves()[:5]:
            assert seat.kept.is_complete or len(seat.kept.taken_back) == MOST_LINES
            seat.play(first, second)
            seat.undo(2)
    assert len(seat.kept.taken_back) == MOST_LINES and not seat.kept.is_complete


def test_take_back_finds_the_move_even_if_no_verdict_was_ever_shown(sit):
    safe, losing = first_losing_move(1)
    seat = sit(deal(1))
    seat.settings.change("verdict_line", "off")
    hidden = buttons(seat.scene())
    seat.play(*safe, losing)
    seat.play(seat.board.legal_moves()[0])
    scene = seat.scene()
    assert (scene.headline.text, scene.note.text, scene.strip) == ("", "", None)
    assert set(buttons(scene)) - set(hidden) == {"Review"}
    assert seat.press("b").note.text.startswith(f"Move {len(safe) + 1} lost the game.")
    assert seat.coach.game.played == len(safe)


@pytest.mark.parametrize("key", ["b", "e"])
def test_a_deal_that_could_never_be_won_has_nothing_to_go_back_to(sit, key):
    seat = sit(deal(325))
    seat.play(seat.board.legal_moves()[0])
    assert seat.press(key).note.text == "No move was a mistake: there never was a win."
    assert seat.coach.history.played == 1


def test_a_click_on_the_strip_opens_a_side_line(lost):
    reviewing.go_to(lost.coach, 0)
    assert lost.scene().position == lost.coach.game.opening and lost.coach.game.played == 1


def test_cards_move_only_on_a_free_table(lost):
    lost.is_free = lambda: False  # as when a card is in the air
    lost.strike("b")
    lost.coach.serve()
    assert lost.coach.game.played == 1
    del lost.is_free
    assert lost.scene().position == lost.coach.game.opening


# A game in which no move is proved to lose


@pytest.fixture
def undecided(sit, stalled):
    """Two winnable moves, and then moves that no search decides."""
    entry = labelled("winnable")[0]
    seat = sit(board_of(entry))
    seat.coach.analyst.knowledge.add_line(board_of(entry), line_of(entry))
    seat.play(*line_of(entry)[:2])
    for _ in range(3):
        seat.play(unclear_move(seat.board))
    return seat


@pytest.mark.parametrize("key", ["b", pytest.param("e", marks=pytest.mark.slow)])
@pytest.mark.parametrize("ends_lost", [False, True])
def test_with_no_proved_mistake_the_last_winnable_position_is_tried(undecided, ends_lost, key):
    seat = undecided
    dice = Random(0)
    while ends_lost and not plain_loss(seat.board):
        seat.play(dice.choice(seat.board.legal_moves()))
    game = seat.coach.game
    assert key in keys(seat.scene())
    scene = seat.press(key)
    assert scene.position == game.position(2)
    assert scene.headline.text.endswith("Find a win.")
    assert drawn(scene, Role.PLAYED) == [game.moves[2]] and len(scene.note.arrows) == 1
    assert not re.search("lost the game|mistake|lose", narrator.summary(scene))
    assert bool(commands.command_for(seat.coach, "y")) == ends_lost
    seat.play(game.moves[2])
    assert seat.scene().note.text.startswith("That move is unclear")
    seat.press("b")
    while "Solved" not in seat.scene().note.text:
        seat.play(seat.line()[0])
    assert seat.scene().note.text == "Solved: that is known to win."


@pytest.mark.parametrize("key", ["b", "e"])
def test_asking_again_cuts_the_thinking_short(undecided, key):
    undecided.strike(key)
    assert undecided.coach.history.played == 5
    undecided.strike(key)
    assert undecided.coach.history.played == 2


@pytest.mark.parametrize("key, is_told", [("e", False), ("b", True)])
def test_a_retry_speaks_of_its_plans_only_once_no_clean_win_is_left(undecided, key, is_told):
    undecided.coach.analyst.judge.verdict_on = lambda plan: Verdict.LOST
    undecided.strike(key)
    scene = undecided.press(key)
    assert scene.headline.text.endswith("Find a win.")
    assert ("Every plan loses" in scene.note.text) == is_told != undecided.coach.score.is_clean
    assert ("Others: " in undecided.press("u").note.text) != is_told


@pytest.mark.parametrize("key, is_clean", [("e", True), ("b", False)])
def test_a_retry_that_asks_for_a_move_says_if_that_costs_the_clean_win(undecided, key, is_clean):
    undecided.strike(key)
    assert undecided.press(key).note.text.endswith("costs your clean win.") == is_clean


def test_a_try_costs_nothing_in_an_exercise_that_has_been_counted(sit):
    exercise = exercise_at(2)
    seat = sit(exercise.board, Record(frozenset({Fact.COUNTED}), exercise=exercise))
    reviewing.go_to(seat.coach, 0)
    assert seat.scene().note.text.startswith("Try what you like")


def test_the_words_improve_and_the_cards_stay(undecided):
    before = undecided.press("b")
    coach = undecided.coach
    coach.analyst.knowledge.learn(coach.game.position(3), plain_loss(deal(325)))  # as if proved
    after = undecided.scene()
    assert after.position == before.position and after.note.text.startswith("Move 3 lost")
    assert Verdict.UNKNOWN in before.strip.verdicts and Verdict.UNKNOWN not in after.strip.verdicts


def test_a_retry_says_so_when_the_move_played_turns_out_to_win(undecided, monkeypatch):
    assert "No win is known" in undecided.press("b").note.text
    after = undecided.coach.game.position(3)
    monkeypatch.undo()  # which lets the solver run
    undecided.coach.analyst.knowledge.add_line(after, solve(after, positions=500_000).line)
    assert undecided.glance().note.text.endswith("here. That has turned out to keep the win.")


@pytest.mark.parametrize("key", ["b", "e", "w"])
def test_that_no_win_is_known_is_said_only_until_one_is(sit, stalled, key):
    entry = labelled("winnable")[0]
    seat = sit(board_of(entry))
    seat.play(unclear_move(seat.board))
    assert seat.press(key).note.text.startswith("No position of this game is known")
    seat.coach.analyst.knowledge.add_line(board_of(entry), line_of(entry))
    assert "No position" not in seat.scene().note.text
