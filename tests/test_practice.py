"""The exercises, and the ladder that they make."""

import json
import subprocess
from functools import cache
from itertools import count
from random import Random

import pytest
from helpers import COMMAND, board_of, moves_of, refusal, size, spaces_aces

from pysol_spaces_aces import deal, parse_board
from pysol_spaces_aces.coach.exercises import LEVELS, exercise
from pysol_spaces_aces.coach.grades import is_gentle
from pysol_spaces_aces.coach.jobs import Jobs, Kind
from pysol_spaces_aces.coach.practice import Practice
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.settings import Settings
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.proofs import plain_loss


@cache
def exercises(level):
    return [finish(exercise(level, seed)) for seed in range(size(5, 200))]


@pytest.mark.parametrize("level", LEVELS)
def test_exercises_are_distinct_winnable_and_from_level_2_on_have_a_trap(level):
    assert len({board for board, _ in exercises(level)}) == len(exercises(level))
    for board, line in exercises(level):
        assert board.replay(line).is_won() and abs(52 - board.in_place() - 6 * (level + 1)) <= 2
        tries = (s.before.play(m) for s in steps_of(board, line) for m in s.before.legal_moves())
        assert level == 1 or any(map(plain_loss, tries))


def test_another_simulated_player_finds_the_first_level_far_easier_than_the_last():
    def wins(board, dice):
        seen = {board}
        while options := [
            after for m in board.legal_moves() if (after := board.play(m)) not in seen
        ]:
            seen.add(board := max(options, key=lambda each: each.in_place() + 2 * dice.random()))
            if len(seen) > 60:
                break
        return board.is_won()

    first, last = (
        sum(wins(board, Random(n)) for board, _ in exercises(level) for n in range(4))
        for level in (1, 5)
    )
    assert first > 3 * last + 3


def test_the_command_prints_the_same_exercise_in_any_process():
    board, line = exercises(2)[3]
    text = spaces_aces("practice", 2, "--seed", 3, env={"PYTHONHASHSEED": "1"}).stdout
    assert parse_board(text) == board and spaces_aces("solve", "-", stdin=text).returncode == 0
    found = json.loads(spaces_aces("practice", 2, "--seed", 3, "--json").stdout)
    assert (board_of(found), moves_of(found)) == (board, line)
    assert b"seed " in subprocess.check_output([*COMMAND, "practice", "1"])


@pytest.mark.parametrize(
    "words, cause", [([0], "LEVEL"), (["six"], "LEVEL"), ([1, "--seed", "x"], "not a whole number")]
)
def test_a_bad_level_or_seed_is_refused(words, cause):
    assert cause in refusal("practice", *words)


class Pupil:
    def __init__(self, path):
        self.jobs, self.begun = Jobs(), []
        self.practice = Practice(self.jobs, Settings(str(path)), map(str, count(1)).__next__)

    def next(self):
        self.practice.start(lambda *exercise: self.begun.append(exercise))
        waited = Kind.EXERCISE in self.jobs
        while self.jobs:
            self.jobs.serve()
        return waited


def test_three_clean_wins_go_up_and_the_level_is_kept(tmp_path):
    pupil = Pupil(tmp_path / "settings")
    assert [pupil.next(), pupil.next()] == [True, False]  # the second was made in advance
    words = [pupil.practice.count_win(1, clean) for clean in (True, False, True, True, True)]
    assert words[1].endswith("level 2: 1 of 3.") and words[3] == "On to level 2."
    again = Pupil(tmp_path / "settings").practice
    assert (again.level, again.wins) == (2, 0)


def test_the_last_level_leads_to_a_gentle_deal_even_if_nothing_can_be_saved(tmp_path):
    pupil = Pupil(tmp_path)
    pupil.practice.move_to(5, 2)
    assert "completes the ladder" in pupil.practice.count_win(5, True)
    pupil.next()
    assert finish(is_gentle(deal(pupil.begun[0][1])))
    assert (pupil.practice.level, pupil.practice.wins) == (5, 0)
