"""The positions that a search has entered, and the scored moves out of each.

This is the hot path, so it is written flat. It keeps nothing but integers and bytes,
which are small and form no cycles.

A *candidate* is a move not yet made, as one integer, so that the least is the best.
From the top: its cost (the learned score, negated), a spare field, the number of cards
settled after it, the node that it starts from, the card's cell, and the gap.
"""

from __future__ import annotations

from collections.abc import Container, Generator, Iterator, Sequence
from functools import lru_cache
from itertools import repeat
from operator import add
from typing import NamedTuple

from ..board import CELLS, DECK, ROWS
from .network import ANCHORS, MIDDLE, MODULUS, TOP_BITS, placing, settling, sums_of
from .packed import GAP, GAP_BYTE, HIGHER, KINGS, SETTLED, SIZE, SUIT_STRIDE, Hop, settle
from .reach import blocked_suit, reach

CELL_MASK, NODE_MASK, SPARE_MASK = (1 << 6) - 1, (1 << 28) - 1, (1 << 16) - 1
SOURCE_SHIFT, NODE_SHIFT, SETTLED_SHIFT, SPARE_SHIFT, COST_SHIFT = 6, 12, 40, 46, 62
_CELL_NUMBERS = bytes(range(SIZE))
_SOURCES = [cell << SOURCE_SHIFT for cell in range(CELLS)]


class Outcome(NamedTuple):
    """`hops` lead to the known `win`, if one was reached.

    `exhausted` means that the search left out no position but those proved lost.
    """

    win: bytes | None = None
    hops: tuple[Hop, ...] = ()
    exhausted: bool = False


class Guide(NamedTuple):
    """The moves of a line that wins a similar position. Each earns a bonus, once along a path.

    So much of the bonus is `kept`, and counts for all the moves that follow too.
    """

    hops: Sequence[Hop] = ()
    bonus: int = 0
    kept: int = 0


class Whim(NamedTuple):
    """What makes one attempt differ from the next. Amounts are shifted to a candidate's cost.

    `noise` is added to each move. `favours` are earned for each card settled, by suit. At each
    gap, `jumps` says how far to look, in codes: past that, only Kings and guided moves count.
    """

    noise: Iterator[int] = repeat(0)
    favours: Sequence[int] = (0,) * ROWS
    jumps: Iterator[int] = repeat(SUIT_STRIDE)


UNGUIDED = Guide()
NO_WHIM = Whim()
Walk = Generator[int, None, Outcome]  # yields counts of positions scored


class _Liftings(dict[bytes, int]):
    """What the sums lose when a card leaves one cell, by the card and its two neighbours."""

    def __init__(self, cell: int) -> None:
        self._cell = cell

    def __missing__(self, around: bytes) -> int:
        if len(self) > 700:  # for all the cells, about 12 MB
            self.clear()
        loss = self[around] = placing(self._cell, *around)
        return loss


_LIFTINGS = [_Liftings(cell) for cell in range(CELLS)]


@lru_cache(maxsize=4_000)
def _drops(gap: int, left: int, right: int) -> tuple[tuple[int, int, bool], ...]:
    """Each card that fits a gap, what the sums gain when it lands, and whether it is a King."""
    return tuple(
        (card, placing(gap, left, card, GAP if card == right else right), card in KINGS)
        for card in HIGHER[left]
    )


class Tree:
    """Nodes are indices into parallel lists. The start is node 0."""

    def __init__(
        self, start: bytes, wins: Container[bytes], guide: Guide = UNGUIDED, whim: Whim = NO_WHIM
    ) -> None:
        self.cells = [start]
        self._noise, self._favours, self._jumps = whim
        self._bonus = guide.bonus << COST_SHIFT
        self._kept = guide.kept << COST_SHIFT
        self._guided: list[dict[int, int]] = [{} for _ in range(CELLS)]  # by gap, then card: a bit
        for number, (card, gap) in enumerate(guide.hops):
            self._guided[gap][card] = 1 << number
        self._used = [0]  # by node: the guide's moves made
        self._earned = [0]  # by node: all bonuses
        self.outcome: Outcome | None = None  # set on reaching one of the wins
        self._wins = wins
        self._seen = {start}
        self._sums = [sums_of(start)]
        self._links = [0]
        settled = sum(code & SETTLED for code in start[:CELLS])
        self.first_candidates = self._score(0, settled, reach(start)[1])

    @property
    def newest(self) -> int:
        return len(self.cells) - 1

    def hop(self, candidate: int) -> Hop:
        cells = self.cells[candidate >> NODE_SHIFT & NODE_MASK]
        return cells[candidate >> SOURCE_SHIFT & CELL_MASK], candidate & CELL_MASK

    def enter(self, candidate: int) -> list[int] | None:
        """Make a move and score the next ones. None if it leads nowhere new, or to a loss."""
        parent, gap = candidate >> NODE_SHIFT & NODE_MASK, candidate & CELL_MASK
        source, before = candidate >> SOURCE_SHIFT & CELL_MASK, self.cells[parent]
        card, left, changed = before[source], before[gap - 1], bytearray(before)
        changed[source], changed[gap] = GAP, card
        extends = left & SETTLED and settle(changed, gap)
        cells = bytes(changed)
        if cells in self._seen:
            return None
        self._seen.add(cells)
        if cells in self._wins:
            self.outcome = Outcome(cells, self._path(candidate))
            return []
        lowest, anchors = reach(cells)
        if blocked_suit(cells, lowest) is not None:
            return None
        sums = self._sums[parent] - _LIFTINGS[source][before[source - 1 : source + 2]]
        sums += _drops(gap, left, before[gap + 1])[(card - left - 1) // 2][1]
        self._sums.append(sums + _settling(before, card, gap)[0] if extends else sums)
        self._links.append(candidate)
        self.cells.append(cells)
        used = self._used[parent]
        fresh = self._guided[gap].get(card, 0) & ~used
        self._used.append(used | fresh)
        earned = self._earned[parent] + extends * self._favours[card // SUIT_STRIDE]
        self._earned.append(earned + self._kept if fresh else earned)
        children = self._score(len(self.cells) - 1, candidate >> SETTLED_SHIFT & CELL_MASK, anchors)
        return list(map(add, children, self._noise))

    def _score(self, node: int, settled: int, anchors: list[int]) -> list[int]:
        """Make a candidate of each move from a node, by updating the network's sums for it."""
        cells, used = self.cells[node], self._used[node]
        base = sum(map(ANCHORS.__getitem__, anchors), self._sums[node])
        cell_of = bytes.maketrans(cells, _CELL_NUMBERS)
        gap, candidates = -1, []
        stem = (settled << SETTLED_SHIFT | node << NODE_SHIFT) - self._earned[node]
        for stretch in cells.split(GAP_BYTE)[:ROWS]:
            gap += len(stretch) + 1
            left, guided, link = cells[gap - 1], self._guided[gap], stem + gap
            far = left + next(self._jumps)
            for card, gain, is_king in _drops(gap, left, cells[gap + 1]):
                if card in guided:
                    tail = link if guided[card] & used else link - self._bonus
                elif card <= far or is_king:
                    tail = link
                else:
                    continue
                source = cell_of[card]
                sums = base + gain - _LIFTINGS[source][cells[source - 1 : source + 2]]
                if card == left + SETTLED:  # it lengthens a run
                    gain, count = _settling(cells, card, gap)
                    sums, tail = sums + gain, tail + (count << SETTLED_SHIFT)
                    tail -= count * self._favours[card // SUIT_STRIDE]
                    if settled + count == len(DECK):
                        candidates.append(tail + _SOURCES[source])  # a win costs nothing
                        continue
                positive = sums & TOP_BITS  # see `network`
                cost = (MIDDLE - (sums & (positive - (positive >> 15))) % MODULUS) % MODULUS
                candidates.append((cost << COST_SHIFT) + tail + _SOURCES[source])
        return candidates

    def _path(self, candidate: int) -> tuple[Hop, ...]:
        hops = [self.hop(candidate)]
        while node := candidate >> NODE_SHIFT & NODE_MASK:
            candidate = self._links[node]
            hops.append(self.hop(candidate))
        return tuple(reversed(hops))


def _settling(cells: bytes, card: int, cell: int) -> tuple[int, int]:
    """A card comes home to this gap: what the sums gain by settling, and how many cards do."""
    gain, count, left, code = 0, 0, cells[cell - 1], card
    while code == 2 * (cell + 1):
        right = GAP if cells[cell + 1] == card else cells[cell + 1]
        gain += settling(cell, left, code, right)
        count, cell, left, code = count + 1, cell + 1, code | SETTLED, right
    return gain, count
