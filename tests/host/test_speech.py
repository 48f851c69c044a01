"""Playing by ear."""

import re

import pytest
from helpers import EVERY_PLAN_LOSES, first_losing_move, stall_the_solver
from player import PLUGIN

from pysol_spaces_aces import Move, deal, parse_card
from pysol_spaces_aces.coach.words.phrases import move_words, spoken

pytestmark = pytest.mark.host_from(3, 4)


@pytest.fixture
def heard(host, monkeypatch):
    """What reaches the screen reader."""
    said = []

    class Reader:
        speak = staticmethod(said.append)

        def isSupported(self):
            return True

    monkeypatch.setattr(host.app.speech, "speechClass", Reader())
    return said


def test_the_hosts_arrows_light_the_same_cards_and_speak_the_gap(host, heard):
    host.open(1)
    host.type(*["Right"] * 14)
    assert heard[-1] == "Gap 1, row 1, column 14, takes 6 of spades to King of spades."
    assert host.framed("FITS") == set(deal(1).fits(13))
    host.type("Down", "Left", "Left", "Left")
    assert heard[-1] == "Gap 3, row 2, column 11, is dead: it follows another gap."
    host.type("Left", "Return")
    assert host.board == deal(1).play(Move(parse_card("QS"), 2, 10))


def test_verdicts_explanations_and_take_backs_are_spoken(host, heard):
    safe, losing = first_losing_move(1)
    host.open(1)
    host.rest()
    host.type("q")
    assert re.match(
        r"This game can be won\. The deal is \w+\. 4 of 52 in place\. Hint: H", heard[-1]
    )
    heard.clear()
    host.play(*safe)
    host.verdict()
    assert heard == []
    host.play(losing)
    host.verdict()
    assert re.match(r"This game cannot be won\. Move \d+ lost the game\. \w+ of \w+", heard[-1])
    host.type("b")
    host.note()
    assert "Try another move." in " ".join(heard) and losing.card.name in heard[-1]


def answer_to(host, heard, action):
    """Return the one utterance that an action brings, but for words that only ask for patience."""
    heard.clear()
    action()
    host.wait(lambda: not (host.text("note").endswith("...") or host.coach.watch.first_look()))
    host.wait(lambda: not host.coach.analyst.judge.job(host.coach.plans_spoken_of()))
    (answer,) = [text for text in heard if not re.fullmatch(r"[^.]+\.\.\.", text)]
    assert spoken(host.text("note")) in answer
    return answer


def test_each_answer_of_a_retry_is_heard_once_with_its_verdict_and_buttons(host, heard):
    host.start(EVERY_PLAN_LOSES.opening, EVERY_PLAN_LOSES.moves[:42])
    host.wait(lambda: host.line)
    lost = answer_to(host, heard, lambda: host.play(EVERY_PLAN_LOSES.moves[42]))
    assert "Move 43 lost the game." in lost and "Go back: B." in lost
    retry = answer_to(host, heard, lambda: host.press("b"))
    assert re.match(r"Try another move\. Move 43 .* Every plan loses: .* Show it all: W\.", retry)


def test_a_plan_and_a_hint_are_heard_once_with_their_late_verdicts(host, heard):
    host.open(2006)
    hints = []
    while not any("wins too" in hint for hint in hints):
        hints.append(answer_to(host, heard, lambda: host.press("h")))
        host.play(*host.arrows())
    host.go_to(0)
    host.press("u")
    assert heard[-1].startswith("Review.") and host.text("note").endswith("Judging the plans...")
    assert re.search("Winning: .* Next plan: U", answer_to(host, heard, lambda: None))


def test_the_verdict_on_a_new_position_cuts_no_note_off(host, heard):
    host.open(1)
    answer = answer_to(host, heard, lambda: host.paste(f"{deal(617)}"))
    assert answer.startswith("This game can be won. This game stays out of the statistics.")


@pytest.mark.parametrize(
    "key, words",
    [
        ("m", "Judging the moves..."),
        ("b", "Looking for the last position that could be won..."),
        ("e", "Looking for the mistakes..."),
        ("h", "Looking for a hint..."),
        ("w", "Looking for a winning line..."),
        ("t", "Thinking..."),
        ("u", "Plan "),
        ("a", "Finish only plays"),
        ("1", "Gap 1"),
    ],
)
def test_a_request_is_answered_before_the_verdict(host, heard, stalled, key, words):
    host.open(1)
    host.play(host.board.legal_moves()[0])
    heard.clear()
    host.press(key)
    assert host.coach.watch.first_look() and heard[0].startswith(words)


def test_an_answer_that_the_verdict_cuts_off_comes_again_with_it(host, heard, stalled):
    host.open(1)
    host.press("u")
    plan = spoken(host.text("note"))
    host.wait(lambda: not host.coach.watch.first_look())
    assert heard[-2].startswith(plan)
    assert heard[-1].startswith(f"No win found yet; still thinking. {plan}")


def test_a_request_that_waits_for_a_judgement_says_so(host, heard, monkeypatch):
    host.open(617)
    host.hint()
    host.go_to(0)
    stall_the_solver(monkeypatch.setattr, PLUGIN)
    host.press("u")
    heard.clear()
    host.wait(lambda: heard)
    assert heard == ["Judging the plans..."] and host.text("note").endswith(heard[0])


def test_each_step_of_a_review_is_heard_at_once_with_its_move(host, heard, stalled):
    host.open(1)
    moves = []
    for _ in range(3):
        move = host.board.legal_moves()[-1]
        moves.append(spoken(move_words(host.board, move)))
        host.play(move)
    host.go_to(3)
    for number in (3, 2, 1):
        host.press("z")
        assert f"Undid move {number}: {moves[number - 1]}." in heard[-1]
    for number in (1, 2, 3):
        host.press("r")
        assert f"Move {number}: {moves[number - 1]}." in heard[-1]


def test_the_game_info_reads_the_plan_that_the_hosts_arrows_point_at(host, heard):
    host.open(1)
    host.rest()
    while not host.text("note").startswith("Plan"):
        host.type("Right")
    plan = host.text("note")
    host.type("q")
    assert spoken(plan) in heard[-1] and "The moves are" in heard[-1] and host.text("note") == plan


@pytest.mark.slow
def test_a_game_is_won_from_the_spoken_text_alone(host, heard):
    def answer(pattern, *keys):
        heard.clear()
        host.type(*keys)
        host.wait(lambda: re.search(pattern, " ".join(heard)))
        return re.search(pattern, " ".join(heard))

    host.open(3)
    while answer(r"(\d+) of 52", "q")[1] != "52":
        card, key = answer(r"(\w+ of \w+) (?:after|steps).* That is gap (\d)", "h").groups()
        while answer(r"(\w+ of \w+) after \w+ of \w+ is chosen", key)[1] != card:
            key = "Right"
        host.type("Return")
    assert host.game.finished
