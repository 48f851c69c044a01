"""Train the solver's weights by temporal-difference learning on self-play.

Every position comes from the seeded shuffles in `selfplay`, never from a deal
number or the benchmark's files.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ...files import write_atomically
from ...solver.features import FEATURES, SCALE, UNITS
from ...solver.weights import BIAS, encode, load
from .kernels import LANES, VIEWS, Array, fill_table
from .selfplay import play_batch

BATCHES = 2  # per step, one to a thread; fixed, so that the cores do not change the result
LEARNING_RATE = 0.0005
TUNING_RATE = 0.0002
WEIGHT_DECAY = 0.01
# Greedy games are cheap; the wider ones teach what a search can still rescue.
EARLY_WIDTHS = np.array([1] * 8)
LATER_WIDTHS = np.array([1, 2, 2, 4, 4, 8])


def train(steps: int, seed: int, out: Path, start: Path | None = None) -> None:
    """Run Adam for so many steps, writing a running average of the weights as it goes."""
    random = np.random.default_rng(seed)
    weights = (_read(start) if start else random.normal(0, 0.01, (FEATURES, UNITS))).astype("f4")
    weights[0] = 0
    table = np.zeros((len(VIEWS), LANES), np.int16)
    rate = TUNING_RATE if start else LEARNING_RATE
    momentum = np.zeros_like(weights)
    variance = np.zeros_like(weights)
    average = weights.copy()
    frontier = 0.0
    with ThreadPoolExecutor(BATCHES) as pool, tqdm(range(steps), unit="step", disable=None) as bar:
        for step in bar:
            done = step / steps
            early = done < 0.1 and not start
            widths, late = (EARLY_WIDTHS, 0.3) if early else (LATER_WIDTHS, 0.05)
            fill_table(table, _quantised(weights))
            play = partial(play_batch, widths=widths, late=late, table=table)
            batches = list(pool.map(play, random.integers(2**31, size=BATCHES)))
            gradient = sum(batch[0] for batch in batches)

            momentum += 0.1 * (gradient - momentum)
            variance += 0.01 * (gradient * gradient - variance)
            direction = momentum / (np.sqrt(variance / (1 - 0.99 ** (step + 1))) + 0.01)
            weights -= rate * (1.02 - done) * (direction + WEIGHT_DECAY * weights)
            average += 0.01 * (weights - average)

            survived = sum(batch[1] for batch in batches)
            frontier += 0.01 * (survived / (BATCHES * len(widths)) - frontier)
            if step % 500 == 0 or step == steps - 1:
                bar.set_postfix(frontier=f"move {frontier:.1f}")
                write_atomically(out, encode(_quantised(average).ravel().tolist()))


def _read(path: Path) -> Array:
    rows = np.frombuffer(load(str(path)), "<u2").reshape(FEATURES, UNITS)
    return (rows.astype(np.int32) - BIAS) / SCALE


def _quantised(weights: Array) -> Array:
    return np.asarray(np.rint(weights * SCALE), np.int16)
