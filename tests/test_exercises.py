"""Each exercise has a point, and reaches it soon."""

import json
from functools import cache
from random import Random

import checker
import claims
import pytest
from helpers import board_of, moves_of, refusal, size, spaces_aces

from pysol_spaces_aces import parse_board
from pysol_spaces_aces.coach.practice.exercises import (
    LEVELS,
    Theme,
    disguised,
    exercise_from_text,
    exercise_to_text,
    make_exercise,
)
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.players import newcomer_wins

WITH_A_TRAP = [level for level in LEVELS if level > 1]


@cache
def exercises(level):
    return [finish(make_exercise(level, seed)) for seed in range(size(6, 200))]


def trap_of(exercise):
    *way_in, move = exercise.trap
    cells = exercise.board.replay(way_in).cells
    return claims.Turn(len(exercise.trap), cells, move, exercise.line[len(way_in) :])


def check_theme(exercise):
    turn = trap_of(exercise)
    claims.check_lost(turn.after)
    goes_home = claims.is_placed(turn.after, turn.card)
    assert goes_home == (exercise.theme in (Theme.LEND, Theme.USE_FIRST))
    if exercise.theme is Theme.LEND:
        assert turn.first_use()[1] == turn.gap and turn.first_use()[0] != turn.card
    elif exercise.theme is Theme.USE_FIRST:
        assert turn.first_use()[1] == turn.cells.index(turn.card) + 1
    elif exercise.theme is Theme.NO_KNOT:
        assert checker.has_knot(turn.after)
    else:
        positions = {turn.after}
        for _ in range(8):
            positions = {tuple(after) for each in positions for after in checker.moves(each)}
        assert exercise.theme is Theme.LIVE_GAP and not positions


@pytest.mark.parametrize("level", size(LEVELS, LEVELS, quick=[1, 3]))
def test_exercises_are_distinct_and_winnable_but_not_by_sending_home(level):
    assert len({exercise.board for exercise in exercises(level)}) == len(exercises(level))
    for exercise in exercises(level):
        claims.check_win(exercise.board.cells, claims.pairs(exercise.line))
        assert 52 - exercise.board.in_place() in LEVELS[level]
        assert not checker.wins_by_sending_home(exercise.board.cells)
        assert exercise_from_text(exercise_to_text(exercise)) == exercise


@pytest.mark.parametrize("level", size(WITH_A_TRAP, WITH_A_TRAP, quick=[3]))
def test_a_trap_comes_within_five_moves_and_its_theme_is_true(level):
    for exercise in exercises(level):
        assert 1 <= len(exercise.trap) <= 5
        check_theme(exercise)
    assert len({exercise.theme for exercise in exercises(level)}) >= 2
    assert any(len(exercise.trap) > 1 for exercise in exercises(level))


def test_a_disguise_moves_every_suit_and_row_and_keeps_the_problem():
    for seed, exercise in enumerate(exercises(3)):
        again = disguised(exercise, Random(seed))
        check_theme(again)
        assert again.board.in_place() == exercise.board.in_place()
        for old, new in zip(exercise.line, again.line):
            assert (old.card.rank, old.column) == (new.card.rank, new.column)
            assert old.card.suit != new.card.suit and old.row != new.row


@pytest.mark.slow
def test_the_newcomer_often_wins_at_the_second_level():
    tries = [finish(newcomer_wins(e.board, Random(-n))) for e in exercises(2) for n in range(20)]
    assert tries.count(True) > len(tries) / 4


@pytest.mark.slow
def test_another_simulated_player_finds_the_first_level_far_easier_than_the_last():
    def wins(board, dice):
        seen = {board}
        for _ in range(60):
            options = [after for after in map(board.play, board.legal_moves()) if after not in seen]
            if not options:
                break
            board = max(options, key=lambda each: each.in_place() + 2 * dice.random())
            seen.add(board)
        return board.is_won()

    def count_wins(level):
        return [wins(e.board, Random(n)) for e in exercises(level) for n in range(4)].count(True)

    assert count_wins(1) > 3 * count_wins(5) + 3


@pytest.mark.slow
def test_the_command_prints_the_same_exercise_in_any_process():
    exercise = exercises(2)[3]
    text = spaces_aces("practice", 2, "--seed", 3, env={"PYTHONHASHSEED": "1"}).stdout
    assert parse_board(text) == exercise.board
    found = json.loads(spaces_aces("practice", 2, "--seed", 3, "--json").stdout)
    assert (board_of(found), moves_of(found)) == (exercise.board, exercise.line)
    assert found["theme"] == exercise.theme.value
    assert "seed " in spaces_aces("practice", 1).stdout


@pytest.mark.parametrize(
    "words, cause", [([0], "LEVEL"), (["six"], "LEVEL"), ([1, "--seed", "x"], "not a whole number")]
)
def test_a_bad_level_or_seed_is_refused(words, cause):
    assert cause in refusal("practice", *words)
