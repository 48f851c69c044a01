"""Practice as a player meets it: the lesson, the levels, misses that return, and their store."""

from random import Random

import pytest
from helpers import exercise_at
from seat import buttons, drawn

from pysol_spaces_aces import Verdict, deal
from pysol_spaces_aces.coach.analysis.grades import is_gentle
from pysol_spaces_aces.coach.modes import practising
from pysol_spaces_aces.coach.modes.state import Waiting
from pysol_spaces_aces.coach.practice import trainer
from pysol_spaces_aces.coach.practice.exercises import Exercise, Theme
from pysol_spaces_aces.coach.practice.lessons import FIRST
from pysol_spaces_aces.coach.practice.progress import MOST_MISSES, Miss, Progress, Tally
from pysol_spaces_aces.coach.practice.results import count_exercise
from pysol_spaces_aces.coach.record import Fact, Record
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.words import narrator
from pysol_spaces_aces.solver.effort import finish


@pytest.fixture
def pupil(sit):
    """A player at their first exercise, who has seen the lessons."""
    seat = sit(deal(325))
    seat.see_lessons()
    seat.press("x")
    return seat


def start(seat, level):
    practising.practise_at(seat.coach, level)
    return seat.scene()


def exercise_of(seat):
    return seat.kept.exercise


def test_three_clean_wins_go_up_and_the_next_exercise_is_ready(pupil, sit):
    assert "A clean win needs no hint" in pupil.scene().note.text
    notes = []
    for _ in range(3):
        scene = pupil.win()
        assert scene.headline.text == "Level 1. A clean win!"
        notes.append(scene.note.text)
        pupil.scene(idle=True)
        pupil.strike("x")
        assert not isinstance(pupil.coach.reply, Waiting)
    assert notes[1].endswith("level 2: 2 of 3.") and notes[2].endswith("On to level 2.")
    assert exercise_of(pupil).level == 2 and pupil.questions == 1
    assert sit(deal(1)).press("x").headline.text.startswith("Level 2.")


def test_a_won_exercise_names_its_theme_and_shows_its_trap(pupil):
    start(pupil, 2)
    trap = exercise_of(pupil).trap
    scene = pupil.win()
    assert "The theme: " in scene.note.text and "Show the trap" in buttons(scene)
    assert drawn(pupil.press("e"), Role.MISTAKE) == [trap[-1]]
    assert pupil.trainer.progress.tally(2) == Tally(1, 1, (True,))


@pytest.mark.parametrize("slip", ["hint", "marks", "answer", "undo", "loss", "restart"])
def test_any_help_or_loss_is_one_miss(pupil, slip):
    start(pupil, 2)
    exercise = exercise_of(pupil)
    if slip in ("hint", "marks", "answer"):
        pupil.press({"hint": "h", "marks": "m", "answer": "w"}[slip], "Escape")
    elif slip == "loss":
        pupil.play(*exercise.trap)
        assert pupil.trainer.progress.tally(2).tried == 1
        pupil.press("b")
    else:
        pupil.play(exercise.line[0])
        pupil.coach.follow((), 0, frozenset({Fact.BACK if slip == "undo" else Fact.RESTART}))
    scene = pupil.win()
    assert "clean" not in scene.headline.text and "come back" in scene.note.text
    assert pupil.trainer.progress.tally(2) == Tally(1, 0, (False,))


def test_a_win_counts_once_even_if_it_is_undone_and_made_again(pupil):
    pupil.win()
    pupil.undo()
    assert "clean" not in pupil.win().headline.text
    assert pupil.trainer.progress.tally(1) == Tally(1, 1, (True,))


@pytest.mark.parametrize("seed", range(3))
def test_a_miss_returns_in_disguise_ever_later_until_it_is_won_cleanly(sit, seed):
    seat = sit(deal(325), seed=seed)
    seat.press("x", "x", "h")
    missed = exercise_of(seat)
    waits = []
    for is_helped in (True, False):
        others = 0
        while seat.press("x") and not exercise_of(seat).miss:
            others += 1
        assert "missed" not in seat.scene().note.text
        waits.append(others)
        again = exercise_of(seat)
        assert again.board != missed.board and len(again.line) == len(missed.line)
        if is_helped:
            seat.press("h")
        assert seat.win().note.text.startswith("You had missed this one")
    assert 2 <= waits[0] <= 5 and waits[1] == max(2 * waits[0], 6)
    assert seat.trainer.progress.misses() == {}
    assert seat.trainer.progress.tally(1) == Tally(1, 0, (False,))


def come_to_the_miss(seat):
    """Skip exercises until a miss returns, and count them."""
    return next(others for others in range(50) if seat.press("x") and exercise_of(seat).miss)


def test_each_time_a_miss_is_missed_its_wait_doubles_but_skipping_keeps_it(pupil):
    pupil.press("h")
    first = come_to_the_miss(pupil)
    assert come_to_the_miss(pupil) == first
    for wait in (max(2 * first, 6), 2 * max(2 * first, 6)):
        pupil.press("h")
        assert [miss.wait for miss in pupil.trainer.progress.misses().values()] == [wait]
        assert come_to_the_miss(pupil) == wait


def test_a_miss_that_is_due_comes_first_after_a_restart(pupil, sit):
    pupil.press("h", "x", "h")
    come_to_the_miss(pupil)
    pupil.press("h")
    pupil.trainer.store.change(lambda entries: entries.update({"%41%nn.served": "99"}))
    seat = sit(deal(325))
    seat.press("x")
    assert exercise_of(seat).miss


def test_leaving_after_a_move_is_a_try_unless_the_exercise_is_saved(pupil):
    pupil.press("x")
    pupil.play(exercise_of(pupil).line[0])
    pupil.save()
    pupil.press("x")
    assert pupil.trainer.progress.tally(1).tried == 0
    pupil.play(exercise_of(pupil).line[0])
    pupil.press("x")
    assert pupil.trainer.progress.tally(1) == Tally(1, 0, (False,))


def test_only_an_exercise_that_is_not_counted_yet_asks_before_it_is_left(pupil):
    pupil.questions = 0
    pupil.press("h", "x")
    assert pupil.questions == 0
    pupil.press("x")
    assert pupil.questions == 1


def test_a_lesson_that_is_left_half_way_is_still_to_come(sit):
    seat = sit(deal(325))
    assert "First lesson" in buttons(seat.scene())
    seat.press("x")
    seat.play(FIRST.line[0])
    assert sit(deal(325)).press("x").headline.text.startswith("First lesson")


def test_the_latest_five_results_are_kept():
    progress = Progress({}, "Ann")
    for is_clean in (True, True, False, True, False, False):
        progress.count_try(2, is_clean)
    assert progress.tally(2) == Tally(6, 3, (True, False, True, False, False))


@pytest.mark.parametrize("level, field", [(1, "line"), (2, "line"), (2, "trap")])
def test_a_stored_miss_is_served_only_if_its_lines_hold(level, field):
    exercise = exercise_at(level)
    progress = Progress({}, "Ann")
    progress.keep_miss("whole", Miss(0, 2), exercise)
    progress.keep_miss("cut", Miss(0, 2), exercise._replace(**{field: exercise.line[:1]}))
    assert progress.missed_exercise("whole") == exercise and not progress.missed_exercise("cut")


def test_new_exercises_lean_toward_the_theme_missed_most(pupil, monkeypatch):
    def make_at_once(level, seed):
        yield 0
        return Exercise(deal(1), level, theme=list(Theme)[seed % len(Theme)])

    def count_knots():
        tasks = []
        for _ in range(100):
            pupil.trainer.job_for(2).serve()
            tasks.append(pupil.trainer.begin(2, is_chosen=True))
        return [task.theme for task in tasks].count(Theme.NO_KNOT)

    monkeypatch.setattr(trainer, "make_exercise", make_at_once)
    before = count_knots()
    pupil.coach.score.count_mistake(Theme.NO_KNOT)
    assert count_knots() > 1.4 * before


def test_the_theme_missed_is_that_of_the_mistake_made(sit):
    exercise = Exercise(FIRST.board, 2, FIRST.line, Theme.NO_KNOT)
    seat = sit(exercise.board, Record(exercise=exercise))
    seat.play(*FIRST.line[:3], FIRST.line[-1])
    seat.press("b")
    assert seat.trainer.progress.weakest_theme is Theme.LEND


def test_help_with_no_mistake_misses_no_theme(pupil):
    start(pupil, 2)
    pupil.press("h")
    assert pupil.trainer.progress.weakest_theme is None


def test_a_player_who_misses_everything_still_gets_new_exercises(pupil):
    returns = []
    for _ in range(16):
        pupil.press("h", "x")
        returns.append(exercise_of(pupil).miss)
    assert any(returns) and not any(one and other for one, other in zip(returns, returns[1:]))


def test_only_so_many_misses_are_kept():
    progress = Progress({}, "Ann")
    exercise = exercise_at(1)
    for number in range(MOST_MISSES + 3):
        count_exercise(progress, exercise._replace(miss=f"m{number}"), is_clean_win=False)
    assert list(progress.misses()) == [f"m{n + 3}" for n in range(MOST_MISSES)]


def test_each_level_keeps_its_count_and_a_declined_question_changes_none(pupil):
    pupil.win()
    start(pupil, 3)
    pupil.agrees = False
    start(pupil, 4)
    assert pupil.trainer.progress.level == exercise_of(pupil).level == 3
    pupil.agrees = True
    start(pupil, 1)
    assert pupil.win().note.text.endswith("level 2: 2 of 3.")


def test_a_win_at_another_level_says_nothing_of_going_up(pupil, sit):
    start(pupil, 4)
    exercise = exercise_at(1)
    assert "level" not in sit(exercise.board, Record(exercise=exercise)).win().note.text
    assert sit(deal(1)).trainer.progress.level == 4


@pytest.mark.parametrize("level_meanwhile, level_after", [(1, 3), (2, 3), (4, 4)])
def test_a_third_clean_win_goes_up_from_any_level_and_never_down(level_meanwhile, level_after):
    progress = Progress({}, "Ann")
    progress.level = level_meanwhile
    for _ in range(3):
        count_exercise(progress, Exercise(deal(1), 2), is_clean_win=True)
    assert progress.level == level_after


def test_the_last_level_leads_to_a_gentle_deal_even_if_a_miss_is_due(pupil):
    pupil.press("h")
    pupil.trainer.store.change(lambda entries: entries.update({"%41%nn.served": "99"}))
    for _ in range(3):
        start(pupil, 5)
        note = pupil.win().note.text
    assert note.endswith("On to whole deals.")
    assert finish(is_gentle(pupil.press("x").position))
    pupil.play(pupil.board.legal_moves()[0])
    assert pupil.trainer.progress.is_practising


def test_the_second_lesson_comes_once_after_level_1(sit):
    seat = sit(deal(325))
    seat.press("x")
    for _ in range(3):
        seat.press("x")
        scene = seat.win()
    assert scene.note.text.endswith("On to a short lesson, and then to level 2.")
    assert "Second lesson" in buttons(scene)
    assert seat.press("x").headline.text.startswith("Second lesson")
    assert seat.press("x").headline.text.startswith("Level 2.")
    assert sit(deal(1)).press("x").headline.text.startswith("Level 2.")


def test_a_move_in_a_deal_ends_practice(pupil, sit):
    seat = sit(deal(1))
    seat.play(deal(1).legal_moves()[0])
    assert "Progress" not in buttons(sit(deal(1)).glance())


def test_progress_can_be_seen_and_heard(pupil):
    pupil.win()
    pupil.press("x", "h")
    scene = pupil.press("g")
    assert scene.panel[0] == ("1", 2, 1, (True, False), True)
    assert "Misses waiting: 1." in scene.note.text
    assert "Level 1: 2 tried, 1 clean. You are here. Latest: clean, missed." in narrator.summary(
        scene
    )
    assert pupil.press("g").panel == ()


def test_two_windows_and_two_names_lose_nothing(pupil, sit):
    other = sit(deal(325), seed=1)
    other.press("x")
    pupil.win()
    assert other.win().note.text.endswith("2 of 3.")
    other.name = "ann"
    assert other.press("x").headline.text.startswith("First lesson")
    assert sit(deal(1)).trainer.progress.tally(1).clean == 2


@pytest.mark.parametrize("seed", range(20))
def test_a_damaged_byte_costs_at_most_its_own_entries(pupil, sit, tmp_path, seed):
    pupil.press("h", "x")
    pupil.win()
    whole = dict(pupil.trainer.store.entries)
    data = bytearray((tmp_path / "progress").read_bytes())
    dice = Random(seed)
    data[dice.randrange(len(data))] = dice.randrange(256)
    (tmp_path / "progress").write_bytes(data)
    seat = sit(deal(325))
    assert len(whole.items() - seat.trainer.store.entries.items()) <= 2  # if a line break is hit
    assert seat.press(*"xxxxxxx").headline.verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    "content, cause",
    [("a\0b\0", "not UTF-8"), ("format = 2", "later"), (" " * 4000, "a line of over 1,000")],
    ids=["UTF-16", "later", "long line"],
)
def test_a_file_that_cannot_be_read_is_kept_and_the_bar_says_so(sit, tmp_path, content, cause):
    (tmp_path / "progress").write_text(content)
    seat = sit(deal(325))
    seat.press("x", "x")
    note = seat.win().note.text
    assert note.startswith("Your progress is not being saved") and cause in note
    assert (tmp_path / "progress").read_text() == content
    assert seat.trainer.progress.tally(1).clean == 1


@pytest.mark.parametrize("file, what", [("settings", "choices are"), ("progress", "progress is")])
def test_a_new_game_names_a_file_that_cannot_be_read(sit, tmp_path, file, what):
    (tmp_path / file).write_text("format = 1\n", "utf-16")
    assert sit(deal(1)).scene().note.text.startswith(f"Your {what} not being saved: {file} is not")


def test_a_complaint_about_the_choices_goes_with_its_cause(sit, tmp_path):
    (tmp_path / "settings").write_text("format = 1\n", "utf-16")
    seat = sit(deal(1))
    seat.settings.change("gap_labels", "off")
    (tmp_path / "settings").unlink()
    seat.settings.store.catch_up()  # as at each new game
    assert seat.scene().note.text == "" and not sit(deal(1)).settings.is_on("gap_labels")


def test_mending_the_file_while_the_window_is_open_loses_nothing(sit, tmp_path):
    text = "format = 1\n%41%nn.level = 4\n%41%nn.level_1 = 7 3\n"
    (tmp_path / "progress").write_text(text, "utf-16")
    seat = sit(deal(325))
    seat.press("x", "x")
    seat.win()
    (tmp_path / "progress").write_text(text)
    assert seat.press("x", "x").headline.text.startswith("Level 4.")
    assert sit(deal(1)).trainer.progress.tally(1)[:2] == (8, 4)


@pytest.mark.parametrize("data", [None, {}, {"exercise": "x"}, "text"])
def test_a_damaged_record_vouches_for_nothing(data):
    record = Record.from_data(data, deal(1))
    assert Fact.HINT in record.facts and not record.is_complete
