"""What the network learns from one game: the gradient of its TD(lambda) error."""

from __future__ import annotations

import numpy as np

from ...board import CELLS, ROWS
from ...solver.features import SCALE, UNITS
from ...solver.packed import CODES
from .kernels import (
    LANES,
    NO_SLOT,
    SIGNS,
    VIEWS,
    Array,
    board_slots,
    copy,
    kernel,
    leaf,
    output,
    reach,
    settle,
)

MAX_SLOTS = 2 * CELLS + 48  # each wave of Reach lowers an anchor by a rank at least

# The value that the network learns: PER_CARD for each card settled and WIN for
# a win, both discounted by the moves that it takes to get them.
PER_CARD = 0.1
WIN = 4.5
DISCOUNT = 0.98
TRACE = 0.6  # the lambda of TD(lambda)


@leaf
def blame(gradient: Array, errors: Array, slot: int, sign: float) -> None:
    for view in range(ROWS if VIEWS[slot, 0] else 0):
        row = gradient[VIEWS[slot, view]]
        for unit in range(len(row)):
            row[unit] += np.float32(sign) * errors[view, unit]


@kernel
def learn(path: Array, table: Array, gradient: Array) -> None:
    """Add the gradient of the squared TD(lambda) error along a line.

    Neighbouring positions share most features, so both passes handle only the
    slots that change from one to the next.
    """
    steps = len(path)
    slots = np.full((steps + 1, MAX_SLOTS), NO_SLOT, np.int32)
    sums = np.zeros((steps + 1, LANES), np.int16)
    scratch = np.zeros(CODES + 3 * ROWS, np.int32)
    for step in range(1, steps + 1):
        now = slots[step]
        then = slots[step - 1]
        total = sums[step]
        board_slots(path[step - 1], now)
        reach(path[max(step - 2, 0)], now[2 * CELLS :], scratch)
        copy(total, sums[step - 1])
        for i in range(MAX_SLOTS):
            if now[i] != then[i]:
                new, old = table[now[i]], table[then[i]]
                for lane in range(LANES):
                    total[lane] += new[lane] - old[lane]

    errors = np.zeros((ROWS, UNITS), np.float32)
    lanes = errors.reshape(LANES)
    settled = settle(path[-1])
    target = banked(settled) + (WIN if settled == 52 else 0.0)
    for step in range(steps, 0, -1):
        now = slots[step]
        then = slots[step - 1]
        total = sums[step]
        value = output(total) / SCALE
        for lane in range(LANES):
            slope = SIGNS[lane] if total[lane] > 0 else 0
            lanes[lane] += np.float32(value - target) * np.float32(slope)
        for i in range(MAX_SLOTS):
            if now[i] != then[i]:
                blame(gradient, errors, now[i], 1)
                blame(gradient, errors, then[i], -1)
        floor = banked(settle(path[max(step - 2, 0)]))
        target = floor + DISCOUNT * max(0.0, TRACE * target + (1 - TRACE) * value - floor)


@leaf
def banked(settled: int) -> float:
    """The value of the cards settled so far, centred to keep the sums small."""
    return PER_CARD * (settled - 42)
