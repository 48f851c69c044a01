"""A newcomer, a new name and a reset all start from nothing, whatever lies on the table."""

import pytest
from helpers import METHOD_LOSSES
from seat import lose_by_the_method

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.modes import commands, practising
from pysol_spaces_aces.coach.practice.progress import Progress


def entries_of(seat, name):
    prefix = f"%{ord(name[0]):x}%{name[1:]}."
    found = seat.trainer.store.entries
    return {entry.removeprefix(prefix) for entry in found if entry.startswith(prefix)}


def start_again(seat):
    commands.run(seat.coach, "start again")
    seat.press("Escape")


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("then", ["nothing", "move", "hint", "win", "load"])
def test_a_game_from_before_a_reset_counts_for_nothing(sit, moves, then):
    seat = sit(deal(325))
    practising.practise_at(seat.coach, 5)
    seat.scene()
    seat.play(*seat.kept.exercise.line[:moves])
    save = seat.save() if then == "load" else None
    start_again(seat)
    if then == "load":
        seat.open(save)
    if then in ("move", "load"):
        seat.play(seat.kept.exercise.line[moves])
    elif then == "hint":
        seat.press("h")
    elif then == "win":
        seat.play(*seat.kept.exercise.line[moves:])
    assert seat.press("x").headline.text.startswith("First lesson")
    assert entries_of(seat, "Ann") == {"fresh_starts"}


def test_so_does_one_in_a_second_window(sit):
    seat, other = sit(deal(325)), sit(deal(325))
    other.press("x", "x")
    start_again(seat)
    other.press("h")
    assert entries_of(other, "Ann") == {"fresh_starts"}


def test_a_deal_that_is_first_played_after_a_reset_counts(sit):
    seat = sit(deal(1))
    start_again(seat)
    seat.win()
    assert entries_of(seat, "Ann") == {"fresh_starts", "level_6"}


@pytest.mark.parametrize("change", ["reset", "name"])
def test_a_won_lesson_on_the_table_is_not_seen_again(sit, change):
    seat = sit(deal(325))
    seat.press("x")
    seat.win()
    if change == "reset":
        start_again(seat)
    else:
        seat.name = "Bob"
    seat.scene()
    assert seat.press("x").headline.text == "First lesson, step 1 of 5."


def test_a_newcomer_who_lost_a_deal_meets_its_trap_only_after_both_lessons(sit):
    lose_by_the_method(sit(deal(METHOD_LOSSES[1]["deal"])), METHOD_LOSSES[1])
    seat = sit(deal(325))
    assert seat.trainer.progress.misses()
    assert seat.press("x").headline.text.startswith("First lesson")
    for _ in range(3):
        assert seat.press("x").headline.text.startswith("Level 1.")
        seat.win()
    assert seat.press("x").headline.text.startswith("Second lesson")
    seat.press("x", "x")
    assert seat.kept.exercise.miss


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("key", "hmw")
def test_help_after_a_change_of_name_is_the_miss_of_the_one_who_played(sit, moves, key):
    seat = sit(deal(325))
    seat.press("x", "x")
    seat.play(*seat.kept.exercise.line[:moves])
    seat.name = "Bob"
    seat.press(key)
    assert Progress(seat.trainer.store.entries, "Ann").misses() and not entries_of(seat, "Bob")
