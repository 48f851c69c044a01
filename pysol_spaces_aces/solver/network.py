"""The learned score, evaluated in pure Python.

The network is one hidden ReLU layer over the sparse features of `features`. Its
128 *sums* live in one Python integer, 16 bits to a lane, so that adding a feature
to all of them is one addition. Lanes carry `BIAS`, which makes a lane's top bit
say "not negative". A mask made from those bits is the ReLU. And as 2**16 leaves
-1 modulo 2**16 + 1, one remainder adds the lanes up with alternating signs, which
is the output layer; `tree` does those two steps in line.

A lane that overflowed would spoil a score, never a verdict.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from ..board import CELLS, ROWS
from . import weights
from .features import UNITS, anchor_feature, cell_feature, pair_feature
from .packed import CODES, GAP, SETTLED

MODULUS = (1 << 16) + 1
MIDDLE = MODULUS // 2
TOP_BITS = int.from_bytes(weights.BIAS.to_bytes(2, "little") * (ROWS * UNITS), "little")

_ROW_BYTES = 2 * UNITS
_WEIGHTS = weights.load()


class _Memo(dict[int, int]):
    """A function of two codes, by `first * CODES + code`. Filled on use: no start-up cost."""

    def __init__(self, function: Callable[[int, int], int]) -> None:
        self._function = function

    def __missing__(self, index: int) -> int:
        value = self[index] = self._function(*divmod(index, CODES))
        return value


def _weights_of(feature: Callable[[int, int, int], int]) -> _Memo:
    def lanes(first: int, code: int) -> int:
        starts = [feature(first, code, view) * _ROW_BYTES for view in range(ROWS)]
        views = b"".join([_WEIGHTS[start : start + _ROW_BYTES] for start in starts])
        return int.from_bytes(views, "little") - TOP_BITS

    return _Memo(lanes)


_PAIRS, _CELLS, ANCHORS = map(_weights_of, (pair_feature, cell_feature, anchor_feature))
# What a card adds, instead of a gap, beside each neighbour and in its cell.
_AFTER = _Memo(lambda left, card: _PAIRS[left * CODES + card] - _PAIRS[left * CODES + GAP])
_BEFORE = _Memo(lambda right, card: _PAIRS[card * CODES + right] - _PAIRS[GAP * CODES + right])
_AT = _Memo(lambda cell, card: _CELLS[cell * CODES + card] - _CELLS[cell * CODES + GAP])


def sums_of(cells: bytes) -> int:
    return TOP_BITS + sum(
        _PAIRS[cells[cell - 1] * CODES + cells[cell]] + _CELLS[cell * CODES + cells[cell]]
        for cell in range(CELLS)
    )


def cost_of(cells: bytes, anchors: list[int]) -> int:
    """Score a position afresh, given the anchors that Reach finds in it. Lower is better."""
    sums = sum(map(ANCHORS.__getitem__, anchors), sums_of(cells))
    positive = sums & TOP_BITS
    return (MIDDLE - (sums & (positive - (positive >> 15))) % MODULUS) % MODULUS


def _content(cell: int, left: int, code: int, right: int) -> int:
    return _PAIRS[left * CODES + code] + _PAIRS[code * CODES + right] + _CELLS[cell * CODES + code]


def placing(cell: int, left: int, card: int, right: int) -> int:
    """What the sums gain when a card fills this gap, and lose when it leaves."""
    return _AFTER[left * CODES + card] + _BEFORE[right * CODES + card] + _AT[cell * CODES + card]


@lru_cache(maxsize=4_000)
def settling(cell: int, left: int, card: int, right: int) -> int:
    """What the sums gain when a card that stands at home joins its run."""
    return _content(cell, left, card | SETTLED, right) - _content(cell, left, card, right)
