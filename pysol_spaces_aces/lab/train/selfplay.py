"""The games that training learns from, played by a beam search like the solver's.

These are tuned inner loops for Numba: they allocate once, and are written flat.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numba import int16

from ...board import CELLS, DECK, ROWS
from ...solver.features import FEATURES, UNITS
from ...solver.packed import CODES, SIZE
from .kernels import (
    LANES,
    MAX_MOVES,
    Array,
    add_slots,
    board_slots,
    copy,
    holds,
    kernel,
    leaf,
    list_moves,
    output,
    play,
    reach,
    rehash,
    score_move,
    settle,
)
from .learning import learn
from .starts import newcomers_game, shuffled

MAX_DEPTH = 200
PATIENCE = 25
NEWCOMERS_MOVES = 80
ALL = len(DECK)
_TAKEN = 2**31 - 1


@leaf
def is_new(hashes: Array, wanted: int) -> bool:
    """Add a hash to an open-addressed set, whose size is a power of two."""
    index = wanted & (len(hashes) - 1)
    while hashes[index]:
        if hashes[index] == wanted:
            return False
        index = (index + 1) & (len(hashes) - 1)
    hashes[index] = wanted
    return True


@leaf
def take_least(costs: Array, count: int) -> int:
    """Each cost holds its own index in its low bits."""
    least = np.int32(_TAKEN)
    for i in range(count):
        least = min(least, costs[i])
    index = least & 0xFFFF
    costs[index] = _TAKEN
    return int(index)


@kernel
def best_path(start: Array, table: Array, width: int) -> Array:
    """The positions on the winning line of a beam search, or else on its longest line."""
    boards = np.empty((MAX_DEPTH + 1, width, SIZE), np.uint8)
    parents = np.zeros((MAX_DEPTH + 1, width), np.int32)
    # For this depth and the next: the sums, and hashes of the position and of its gaps.
    sums = np.zeros((2, width, 2, LANES), np.int16)
    hashes = np.ones((2, width, 2), np.int64)
    anchors = np.empty((width, MAX_MOVES), np.int32)
    anchor_counts = np.empty(width, np.int32)
    costs = np.empty(width * MAX_MOVES, np.int32)
    links = np.empty((width * MAX_MOVES, 3), np.int64)
    seen = np.zeros(1 << int(np.log2(8 * width * MAX_DEPTH)), np.int64)
    scratch = np.zeros(CODES + 3 * ROWS, np.int32)
    moves = np.empty((MAX_MOVES, 2), np.int64)
    slots = np.empty(2 * CELLS, np.int32)
    base = np.empty(LANES, np.int16)
    child = np.empty(SIZE, np.uint8)
    child_sums = np.empty((2, LANES), np.int16)

    boards[0, 0] = start
    seen[1] = 1
    board_slots(start, slots)
    add_slots(sums[0, 0, 0], table, slots)
    anchor_counts[0] = reach(start, anchors[0], scratch)
    size = 1 if anchor_counts[0] >= 0 else 0
    depth = 0
    record = 0
    record_depth = 0
    while size and depth < MAX_DEPTH and record < ALL and depth - record_depth <= PATIENCE:
        now, then = depth % 2, 1 - depth % 2
        count = 0
        baseline = output(sums[now, 0, 0])
        for parent in range(size):
            cells = boards[depth, parent]
            copy(base, sums[now, parent, 0])
            add_slots(base, table, anchors[parent, : anchor_counts[parent]])
            for move in range(list_moves(cells, moves, scratch)):
                source, gap = moves[move, 0], moves[move, 1]
                if source == gap + 1 or cells[source] == cells[gap - 1] + 1:
                    play(child, child_sums, cells, base, table, (source, gap))
                    score = output(child_sums[0])
                else:
                    score = score_move(cells, base, table, source, gap)
                costs[count] = int16(baseline - score) << 16 | count
                links[count, 0], links[count, 1], links[count, 2] = parent, source, gap
                count += 1
        size = 0
        for _ in range(count):
            best = take_least(costs, count)
            parent, source, gap = links[best, 0], links[best, 1], links[best, 2]
            cells = boards[depth, parent]
            after = boards[depth + 1, size]
            key = rehash(hashes[now, parent, 0], cells, source, gap)
            gaps = hashes[now, parent, 1] ^ 1 << source ^ 1 << gap
            if holds(hashes[then, :size, 1], gaps) or not is_new(seen, key):
                continue
            play(after, sums[then, size], cells, sums[now, parent, 0], table, (source, gap))
            anchor_counts[size] = reach(after, anchors[size], scratch)
            if anchor_counts[size] < 0:
                continue
            settled = settle(after)
            if settled > record:
                record, record_depth = settled, depth
            if settled == ALL:
                size = 0
                copy(boards[depth + 1, 0], after)
            parents[depth + 1, size] = parent
            hashes[then, size, 0], hashes[then, size, 1] = key, gaps
            size += 1
            if size == width or settled == ALL:
                break
        if size:
            depth += 1

    path = np.empty((depth + 1, SIZE), np.uint8)
    index = 0
    for step in range(depth, -1, -1):
        copy(path[step], boards[step, index])
        index = parents[step, index]
    return path


@kernel
def play_batch(seed: int, widths: Array, late: float, table: Array) -> Any:
    """Bisect one newcomer's game for each width, for the place where that beam stops winning.

    So most games start at the frontier of what the score can do. A share `late` of the
    newcomers start with rows partly in order. Returns the gradient, and the moves survived.
    """
    np.random.seed(seed)
    gradient = np.zeros((FEATURES, UNITS), np.float32)
    survived = 0
    for width in widths:
        start = shuffled(np.random.randint(2, 10) if np.random.random() < late else 1)
        game = newcomers_game(start, NEWCOMERS_MOVES)
        learn(best_path(start, table, min(width, 2)), table, gradient)  # keeps lines direct
        won, failed = -1, len(game)
        while failed - won > 2:
            played = np.random.randint(won + 1, failed)
            path = best_path(game[played], table, width)
            learn(path, table, gradient)
            won, failed = (played, failed) if settle(path[-1]) == ALL else (won, played)
        survived += won + 1
    gradient[0] = 0
    return gradient, survived
