"""Measure the exercises: how quickly they are made, and how a simulated newcomer fares."""

from __future__ import annotations

import time
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean, median

from ...board import DECK
from ...coach.exercises import LEVELS, exercise
from ...solver.detour import mend
from ...solver.effort import finish
from ...solver.players import newcomer
from ...solver.turning import review
from ..thumb.strategies import moves_of, play_out

_MOST_MOVES = 100


def benchmark_practice(count: int) -> Iterator[str]:
    yield "| Level | Distinct | Cards out | Made in | Newcomer wins | Losses explained in 1 s |"
    yield "|---" * 6 + "|"
    for level in LEVELS:
        boards, times, explained, won = [], [], [], 0
        for seed in range(count):
            started = time.perf_counter()
            board, line = finish(exercise(level, seed))
            times.append(time.perf_counter() - started)
            assert board.replay(line).is_won()
            boards.append(board)
            moves = play_out(board, partial(moves_of, newcomer), Random(-1 - seed), _MOST_MOVES)
            won += board.replay(moves).is_won()
            started = time.perf_counter()
            found = review(board, moves, seconds=1)
            if played := found.losing_move:
                finish(mend(board.replay(moves[: played - 1]), moves[played - 1], found.line))
            if found.last_winnable != len(moves):  # it may also stop where it could still win
                explained.append(bool(played) and time.perf_counter() - started <= 1)
        out = len(DECK) - mean(board.in_place() for board in boards)
        yield (
            f"| {level} | {len(set(boards))} of {count} | {out:.0f} | {median(times):.2f} s "
            f"| {won / count:.0%} | {sum(explained)} of {len(explained)} |"
        )
