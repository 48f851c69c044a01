"""What the learned score looks at. Training and search share this numbering.

The network judges a position four times, once from the *view* of each suit,
with the same weights. A view sees a card or a row only as its own or another's.
Each function gives the row of weights for one feature in one view:

- pair: a cell's content and its left neighbour;
- cell: a content and where it stands;
- anchor: a step of the Reach proof, in the position *before* the move.

A settled card has no features of its own, but is seen as a left neighbour.
"""

from __future__ import annotations

from ..board import COLUMNS, KING
from .packed import GAP, SETTLED, SUIT_STRIDE
from .reach import WAVES

UNITS = 32  # in each view; they count for and against in turn
SCALE = 512  # a weight of 1.0, as an integer

_SUIT_PAIRS = 5  # own-own, own-other, other-own, other-same, other-different
_OWN_PAIRS = {(True, True): 0, (True, False): 1, (False, True): 2}
_RANKS = KING + 1  # a gap has rank 0
_PAIRS = 1  # row 0 is all zeros
_CELLS = _PAIRS + 2 * _SUIT_PAIRS * _RANKS * _RANKS
_ANCHORS = _CELLS + _SUIT_PAIRS * COLUMNS * _RANKS
FEATURES = _ANCHORS + WAVES * 2 * SUIT_STRIDE


def _suit_pair(first: int, second: int, view: int) -> int:
    if view in (first, second):
        return _OWN_PAIRS[first == view, second == view]
    return 3 if first == second else 4


def pair_feature(left: int, code: int, view: int) -> int:
    if code & SETTLED:
        return 0
    # A gap takes the suit of its partner; two gaps are the same in every view.
    first, second = (left or code) // SUIT_STRIDE, (code or left) // SUIT_STRIDE
    suits = 0 if left == code == GAP else _suit_pair(first, second, view)
    return _PAIRS + (suits * SUIT_STRIDE + left % SUIT_STRIDE) * _RANKS + code % SUIT_STRIDE // 2


def cell_feature(cell: int, code: int, view: int) -> int:
    if code & SETTLED:
        return 0
    row, column = divmod(cell, COLUMNS)
    suits = _suit_pair(row, code // SUIT_STRIDE if code else row, view)
    return _CELLS + (suits * COLUMNS + column) * _RANKS + code % SUIT_STRIDE // 2


def anchor_feature(wave: int, code: int, view: int) -> int:
    half = 1 if code // SUIT_STRIDE == view else 0
    return _ANCHORS + (wave * 2 + half) * SUIT_STRIDE + code % SUIT_STRIDE
