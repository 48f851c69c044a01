"""Where the games of training start: shuffles, and a simulated newcomer's play from them."""

from __future__ import annotations

import numpy as np

from ...board import CELLS, COLUMNS, KING, ROWS
from ...solver.packed import CODES, FENCE, SIZE, SUIT_STRIDE
from .kernels import MAX_MOVES, Array, copy, holds, kernel, list_moves, reach, rehash, settle


@kernel
def shuffled(run: int) -> Array:
    """A random position whose rows start with `run` cards in order."""
    cells = np.full(SIZE, FENCE, np.uint8)
    for cell in range(CELLS):
        cells[cell] = 2 * (cell + 1) if cell % COLUMNS < KING else 0
    loose = np.flatnonzero(np.arange(CELLS) % COLUMNS >= run)
    cells[loose] = cells[np.random.permutation(loose)]
    settle(cells)
    return cells


@kernel
def newcomers_game(start: Array, count: int) -> Array:
    """The positions of up to so many moves: small jumps, few dead gaps, no position twice.

    The game ends before a move that Reach proves to lose, since no search starts there.
    """
    moves = np.empty((MAX_MOVES, 2), np.int64)
    scratch = np.zeros(CODES + 3 * ROWS, np.int32)
    history = np.zeros(count + 1, np.int64)
    care = np.random.uniform(1.0, 4.0)
    game = np.empty((count + 1, SIZE), np.uint8)
    anchors = np.empty(MAX_MOVES, np.int32)
    game[0] = start
    for played in range(count):
        cells = game[played]
        after = game[played + 1]
        best = -1
        lowest = np.inf
        for move in range(list_moves(cells, moves, scratch)):
            source, gap = moves[move, 0], moves[move, 1]
            left = cells[source - 1]
            leaves_dead_gap = left % SUIT_STRIDE >= 2 * KING or (left == 0 and source != gap + 1)
            jump = cells[source] // 2 - cells[gap - 1] // 2
            cost = jump + (4 if leaves_dead_gap else 0) + care * np.random.random()
            if cost < lowest and not holds(history, rehash(history[played], cells, source, gap)):
                best, lowest = move, cost
        if best < 0:
            return game[: played + 1]
        source, gap = moves[best, 0], moves[best, 1]
        history[played + 1] = rehash(history[played], cells, source, gap)
        copy(after, cells)
        after[gap], after[source] = cells[source], 0
        settle(after)
        if reach(after, anchors, scratch) < 0:
            return game[: played + 1]
    return game
