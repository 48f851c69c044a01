"""Every command in every mode: which apply, which have a button, and where each leads."""

import pytest
from helpers import MISTAKES, board_of, exercise_at, mistake_of
from seat import keys

from pysol_spaces_aces.coach.modes import commands
from pysol_spaces_aces.coach.modes.commands import COMMANDS
from pysol_spaces_aces.coach.record import Record
from pysol_spaces_aces.coach.words import narrator

KEYS = sorted({key for command in COMMANDS for key in command.keys})
# The keys that lead to each state from a game that has just been lost, or else from a new one.
FROM_A_LOSS = {
    "lost": "",
    "retry": "b",
    "review": "e",
    "answer": "e w",
    "choosing in the answer": "e w Right 1",
    "going wrong": "w",
}
FROM_THE_START = {"playing": "", "choosing": "1", "progress": "g", "lesson": "x"}

# The reply to which each key leads. Where a state does not say otherwise, the mode stays.
REPLIES = {
    "1": "GapChoice",
    **dict.fromkeys("567890jk", "Said"),
    "a": "Said",
    "g": "ProgressView",
    "h": "Hint",
    "m": "Marks",
    "t": "VerdictAsked",
    "u": "PlanView",
}


def staying(mode, only=REPLIES, **other_replies):
    replies = {**REPLIES, **other_replies}
    return {key: f"{mode} {replies[key]}" for key in only}


def leading_to(mode, pressed):
    return dict.fromkeys(pressed.split(), mode)


CHOICE_ENDS = "BackSpace Escape Return space"
FROM_A_GAME = {"w": "Reviewing", "x": "Learning"}
FROM_A_MISTAKE = {**leading_to("Reviewing+", "e w y"), "x": "Learning"}
FROM_A_REVIEW = {"Escape": "Playing", "e": "Playing Said", "o": "Playing+", "x": "Learning"}
AFTER_WHY = {"o": "Playing", "b": "Playing+"}
# For each state: its buttons' keys, and the mode and reply after each key that changes either.
EXPECTED = {
    "playing": ("h u m x", {**staying("Playing"), **FROM_A_GAME}),
    "choosing": (
        "Right Return Escape",
        {**staying("Playing", "agu"), **leading_to("Playing", CHOICE_ENDS)},
    ),
    "progress": (
        "Escape x",
        {**staying("Playing"), **leading_to("Playing", "Escape g"), **FROM_A_GAME},
    ),
    "lost": (
        "b e x",
        {**staying("Playing", h="Said", m="Said"), "b": "Playing+", **FROM_A_MISTAKE},
    ),
    "retry": ("h u w", {**staying("Playing+", h="Idea"), **FROM_A_MISTAKE}),
    "review": ("h u w o Escape", {**staying("Reviewing+", h="Idea"), **FROM_A_REVIEW}),
    "answer": ("Right o Escape", {**staying("Reviewing+", h="Idea"), **FROM_A_REVIEW}),
    "going wrong": (
        "b Escape",
        {**staying("Reviewing+", h="Said", m="Said"), **FROM_A_REVIEW, **AFTER_WHY},
    ),
    "choosing in the answer": (
        "Right Return Escape",
        {
            **staying("Reviewing+", "agu"),
            "e": "Playing Said",
            **leading_to("Reviewing+", CHOICE_ENDS),
        },
    ),
    "won": ("x", {**staying("Playing", "gt"), "e": "Playing NothingToReview", "x": "Learning"}),
    "lesson": ("x", {**staying("Learning"), "x": "Exercising"}),
    "exercise": ("h u x g", {**staying("Exercising", h="Idea"), "w": "Reviewing"}),
    "won exercise": ("e x g", {**staying("Exercising", "gt"), "e": "Reviewing+"}),
}


def reach(sit, state):
    if state.endswith("exercise"):
        exercise = exercise_at(2)
        seat = sit(exercise.board, Record(exercise=exercise))
        seat.see_lessons()
    else:
        seat = sit(board_of(MISTAKES[1]))
    if state.startswith("won"):
        seat.win()
    if state in FROM_A_LOSS:
        seat.scene()
        seat.play(mistake_of(MISTAKES[1]))
    seat.scene()
    for key in {**FROM_A_LOSS, **FROM_THE_START}.get(state, "").split():
        seat.press(key)
    return seat


def state_of(seat):
    """Name the mode, with a `+` if it has a retry, and then the reply."""
    coach = seat.coach
    mode = type(coach.mode).__name__ + ("+" if coach.mode.retry else "")
    return f"{mode} {type(coach.reply).__name__}" if coach.reply else mode


@pytest.mark.parametrize("state", EXPECTED)
def test_every_key_in_every_state(sit, state):
    buttons, outcomes = EXPECTED[state]
    seat = reach(sit, state)
    assert " ".join(keys(seat.scene())) == buttons
    at_first = state_of(seat)
    found = {}
    for key in KEYS:
        seat.trainer.store.change(dict.clear)
        seat = reach(sit, state)
        seat.press(key)
        if state_of(seat) != at_first and key not in "234":
            found[key] = state_of(seat)
    assert found == outcomes


@pytest.mark.parametrize("state", EXPECTED)
@pytest.mark.parametrize("option, its_keys", [("undo", "bewy"), ("hint", "hmw")])
def test_what_the_host_has_switched_off_is_neither_offered_nor_named(sit, state, option, its_keys):
    seat = reach(sit, state)
    seat.switched_off.add(option)
    scene = seat.scene()
    harmless = ["slip", "why lost"] if option == "hint" else ["slip"]
    for key in its_keys:
        assert commands.command_for(seat.coach, key) in (None, *map(commands.BY_NAME.get, harmless))
        assert key not in keys(scene) and f" {key.upper()}." not in narrator.summary(scene)


def test_a_chosen_gap_shows_only_the_buttons_of_its_own_keys(sit):
    offers = reach(sit, "choosing in the answer").scene().offers
    assert [offer.command for offer in offers] == ["higher card", "play", "cancel"]


def test_a_menu_entry_that_does_not_apply_does_nothing(sit):
    seat = reach(sit, "playing")
    commands.run(seat.coach, "play on")
    assert state_of(seat) == "Playing"
