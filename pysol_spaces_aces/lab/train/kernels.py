"""The rules and the score on NumPy arrays, compiled by Numba for training.

Positions use the codes of `solver.packed`. A *slot* names a feature without a
view; `VIEWS[slot]` gives its four rows of weights.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numba import int16, njit
from numpy.typing import NDArray

from ...board import CELLS, COLUMNS, KING, ROWS
from ...solver.features import UNITS, anchor_feature, cell_feature, pair_feature
from ...solver.packed import CODES, SIZE, SUIT_STRIDE
from ...solver.reach import WAVES

Array = NDArray[Any]

CELL_SLOTS = CODES * CODES
ANCHOR_SLOTS = CELL_SLOTS + CELLS * CODES
VIEWS = np.array(
    [
        [feature(first, code, view) for view in range(ROWS)]
        for feature, count in (
            (pair_feature, CODES),
            (cell_feature, CELLS),
            (anchor_feature, WAVES),
        )
        for first in range(count)
        for code in range(CODES)
    ],
    np.int32,
)
NO_SLOT = 1  # a settled card after a gap: it has no weights
LANES = ROWS * UNITS
SIGNS = np.array([1, -1] * (LANES // 2), np.int16)
MAX_MOVES = 48
HASHES = np.random.default_rng(0).integers(1, 2**62, (SIZE, CODES))

leaf = njit(nogil=True, fastmath=True, _nrt=False)  # allocates nothing, so counts no references
kernel = njit(nogil=True, fastmath=True)


@leaf
def copy(target: Array, source: Array) -> None:
    for i in range(len(target)):
        target[i] = source[i]


@leaf
def settle(cells: Array) -> int:
    """Mark the cards in runs; count them."""
    count = 0
    for start in range(0, CELLS, COLUMNS):
        cell = start
        while cells[cell] >> 1 == cell + 1:
            cells[cell] |= 1
            cell += 1
        count += cell - start
    return count


@leaf
def reach(cells: Array, anchors: Array, scratch: Array) -> int:
    """`solver.reach`: fill in the anchors' slots and count them, or give -1 if lost."""
    left_of, lowest = scratch[:CODES], scratch[CODES : CODES + ROWS]
    coming, wave = scratch[CODES + ROWS : CODES + 2 * ROWS], scratch[CODES + 2 * ROWS :]
    for suit in range(ROWS):
        king = suit * SUIT_STRIDE + 2 * KING
        lowest[suit], coming[suit] = king + (cells[suit * COLUMNS + KING - 1] & 1), king
    for cell in range(1, CELLS):
        left = left_of[cells[cell]] = cells[cell - 1]
        if left and not cells[cell]:
            coming[left // SUIT_STRIDE] = min(coming[left // SUIT_STRIDE], left)
    count = 0
    for number in range(CODES):
        before = count
        copy(wave, coming)
        for suit in range(ROWS):
            if wave[suit] < lowest[suit] & ~1:
                for card in range((wave[suit] | 1) + 1, lowest[suit] + 1, 2):
                    left = left_of[card]
                    if left:
                        coming[left // SUIT_STRIDE] = min(coming[left // SUIT_STRIDE], left)
                lowest[suit] = wave[suit]
                anchors[count] = ANCHOR_SLOTS + min(number, WAVES - 1) * CODES + wave[suit]
                count += 1
        if count == before:
            break
    return count if lowest[0] & lowest[1] & lowest[2] & lowest[3] & 1 else -1


@leaf
def board_slots(cells: Array, slots: Array) -> None:
    for cell in range(CELLS):
        slots[2 * cell] = cells[cell - 1] * CODES + cells[cell] if cell else NO_SLOT
        slots[2 * cell + 1] = CELL_SLOTS + cell * CODES + cells[cell]


@leaf
def add_slots(sums: Array, table: Array, slots: Array) -> None:
    for slot in slots:
        if VIEWS[slot, 0]:
            row = table[slot]
            for lane in range(LANES):
                sums[lane] += row[lane]


@leaf
def output(sums: Array) -> int:
    total = int16(0)
    for lane in range(LANES):
        total = int16(total + SIGNS[lane] * max(sums[lane], int16(0)))
    return int(total)


@leaf
def swap_content(target: Array, sums: Array, table: Array, cell: int, around: Any) -> None:
    """The sums after a cell between `left` and `right` changes from `old` to `new`."""
    left, old, new, right = around
    row = CELL_SLOTS + cell * CODES
    a, b, c = table[left * CODES + new], table[new * CODES + right], table[row + new]
    d, e, f = table[left * CODES + old], table[old * CODES + right], table[row + old]
    for i in range(LANES):
        target[i] = sums[i] + a[i] + b[i] + c[i] - d[i] - e[i] - f[i]


@leaf
def play(after: Array, sums: Array, cells: Array, before: Array, table: Array, hop: Any) -> None:
    """Make a move: fill in the new position and its sums. `sums[1]` is scratch."""
    source, gap = hop
    card, left = np.int64(cells[source]), np.int64(cells[gap - 1])
    copy(after, cells)
    after[source], after[gap] = 0, card
    around: Any = (np.int64(cells[source - 1]), card, 0, np.int64(cells[source + 1]))
    swap_content(sums[1], before, table, source, around)
    swap_content(sums[0], sums[1], table, gap, (left, 0, card, np.int64(after[gap + 1])))
    while after[gap - 1] & 1 and after[gap] == 2 * (gap + 1):
        card = np.int64(after[gap])
        around = (np.int64(after[gap - 1]), card, card + 1, np.int64(after[gap + 1]))
        copy(sums[1], sums[0])
        swap_content(sums[0], sums[1], table, gap, around)
        after[gap] += 1
        gap += 1


@leaf
def score_move(cells: Array, sums: Array, table: Array, source: int, gap: int) -> int:
    """The output after a move that settles nothing and whose two cells are apart.

    Most moves are such, and most are never made, so this stores nothing.
    """
    card, was_left, was_right = cells[source], cells[source - 1], cells[source + 1]
    left, right = cells[gap - 1], cells[gap + 1]
    here, there = CELL_SLOTS + source * CODES, CELL_SLOTS + gap * CODES
    a, b, c = table[left * CODES + card], table[card * CODES + right], table[there + card]
    d, e, f = table[left * CODES], table[right], table[there]
    g, h, i = table[was_left * CODES], table[was_right], table[here]
    j, k, m = table[was_left * CODES + card], table[card * CODES + was_right], table[here + card]
    total = int16(0)
    for n in range(LANES):
        gained = a[n] + b[n] + c[n] + g[n] + h[n] + i[n]
        lost = d[n] + e[n] + f[n] + j[n] + k[n] + m[n]
        total = int16(total + SIGNS[n] * max(int16(sums[n] + gained - lost), int16(0)))
    return int(total)


@leaf
def fill_table(table: Array, weights: Array) -> None:
    """Each slot's four views side by side, as the integers that the solver will use."""
    for slot in range(len(VIEWS)):
        if VIEWS[slot, 0]:
            for view in range(ROWS):
                row = weights[VIEWS[slot, view]]
                for unit in range(UNITS):
                    table[slot, view * UNITS + unit] = row[unit]


@leaf
def list_moves(cells: Array, moves: Array, where: Array) -> int:
    """Fill in (source, gap) for each legal move; count them."""
    for cell in range(CELLS):
        where[cells[cell]] = cell
    count = 0
    for gap in range(1, CELLS):
        left = cells[gap - 1]
        if left and not cells[gap]:
            for card in range((left | 1) + 1, (left // SUIT_STRIDE + 1) * SUIT_STRIDE, 2):
                moves[count, 0], moves[count, 1] = where[card], gap
                count += 1
    return count


@leaf
def rehash(old: int, cells: Array, source: int, gap: int) -> int:
    return int(old ^ HASHES[source, cells[source]] ^ HASHES[gap, cells[source]])


@leaf
def holds(values: Array, wanted: int) -> bool:
    """Whether a value is there. Counting has no branch, and is far faster than Numba's `in`."""
    count = 0
    for i in range(len(values)):
        count += values[i] == wanted
    return count > 0
