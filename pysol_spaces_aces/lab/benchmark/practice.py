"""Measure the exercises: how quickly they are made, and how a simulated newcomer fares."""

from __future__ import annotations

import time
from collections.abc import Iterator
from random import Random
from statistics import mean, median

from ...board import DECK, Board, Line
from ...coach.practice.exercises import LEVELS, make_exercise
from ...solver.detour import mend
from ...solver.effort import finish
from ...solver.method import Method
from ...solver.turning import Review, review
from ..thumb.strategies import as_a_newcomer, play_out

_MOST_MOVES = 100
_HEADS = (
    "Level",
    "Distinct",
    "Cards out",
    "Themes",
    "Made in",
    "Newcomer wins",
    "With one retry",
    "The method wins",
    "Losses explained in 1 s",
)


def benchmark_practice(count: int) -> Iterator[str]:
    yield _row(*_HEADS)
    yield "|---" * len(_HEADS) + "|"
    for level in LEVELS:
        yield _measure(level, count)


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _measure(level: int, count: int) -> str:
    exercises = []
    times = []
    explained = []
    won = won_on_retry = 0
    for seed in range(count):
        started = time.perf_counter()
        exercises.append(finish(make_exercise(level, seed)))
        times.append(time.perf_counter() - started)
        board = exercises[-1].board
        assert board.replay(exercises[-1].line).is_won()
        dice = Random(-1 - seed)
        moves = _newcomers_moves(board, dice)
        if board.replay(moves).is_won():
            won += 1
            continue
        started = time.perf_counter()
        found = _explain(board, moves)
        if found.last_winnable != len(moves):  # it may also stop where it could still win
            explained.append(found.losing_move is not None and time.perf_counter() - started <= 1)
        if found.losing_move and _wins_retry(board, moves[: found.losing_move], dice):
            won_on_retry += 1
    boards = [exercise.board for exercise in exercises]
    return _row(
        level,
        f"{len(set(boards))} of {count}",
        f"{len(DECK) - mean(board.in_place() for board in boards):.0f}",
        len({exercise.theme for exercise in exercises}),
        f"{median(times):.2f} s",
        f"{won / count:.0%}",
        f"{(won + won_on_retry) / count:.0%}",
        f"{mean(finish(Method().wins(board, Random(0))) for board in boards):.0%}",
        f"{explained.count(True)} of {len(explained)}",
    )


def _newcomers_moves(board: Board, dice: Random) -> Line:
    return play_out(board, as_a_newcomer, dice, _MOST_MOVES)


def _explain(board: Board, moves: Line) -> Review:
    """Do what the coach does after a loss: find the mistake, and a better line."""
    found = review(board, moves, seconds=1)
    if number := found.losing_move:
        finish(mend(board.replay(moves[: number - 1]), moves[number - 1], found.line))
    return found


def _wins_retry(board: Board, to_mistake: Line, dice: Random) -> bool:
    """Whether the newcomer wins from before its mistake, if it never makes that move there."""
    position = board.replay(to_mistake[:-1])
    others = [move for move in as_a_newcomer(position, dice) if move != to_mistake[-1]]
    if not others:
        return False
    position = position.play(others[0])
    return position.replay(_newcomers_moves(position, dice)).is_won()
