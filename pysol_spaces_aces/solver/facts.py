"""Sets of facts as integers, for the Pairs proof, and what counting tells about such a set.

Each fact has two bits: one in its content's *field* and one in its cell's. A field has a
guard bit above it, so that one subtraction looks at all the fields at once.
"""

from __future__ import annotations

from collections.abc import Generator

from ..board import CELLS, ROWS
from .packed import GAP, HIGHER, SETTLED

Matrix = list[int]  # by a fact's number, which is the place of its first bit
_BIT_AS_DIGIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class Facts:
    """All that might come to hold from the `origin` on, but for its settled cards."""

    def __init__(self, origin: bytes) -> None:
        self.origin = origin
        places = _possible_places(origin)
        self.cards = sorted(places)[1:]
        self.numbers: dict[int, dict[int, int]] = {}  # by content, then by cell
        self._owners: list[int] = []  # by bit: the number of its fact, or -1 for a guard
        self._ones = self._guards = 0
        for code in sorted(places):  # the gaps come first, and are no field: there are four
            first = len(self._owners)
            self.numbers[code] = {cell: first + i for i, cell in enumerate(sorted(places[code]))}
            self._add_bits(list(self.numbers[code].values()), is_field=code != GAP)
        self._size = len(self._owners)
        for cell in self.numbers[GAP]:  # here the gap comes last, right under the guard
            facts = [each[cell] for each in self.numbers.values() if cell in each]
            self._add_bits(facts[::-1], is_field=True)
        self.bits = [0] * self._size
        for bit, fact in enumerate(self._owners):
            if fact >= 0:
                self.bits[fact] |= 1 << bit
        self._gaps = sum(self.bits[: len(places[GAP])])

    def _add_bits(self, facts: list[int], is_field: bool) -> None:
        first = len(self._owners)
        self._owners += facts
        if is_field:
            self._ones |= 1 << first
            self._guards |= 1 << len(self._owners)
            self._owners.append(-1)

    def _of(self, cells: bytes) -> list[int | None]:
        return [self.numbers[cells[cell] & ~SETTLED].get(cell) for cell in self.numbers[GAP]]

    def table_of(self, cells: bytes) -> Matrix:
        """The pairs of one position."""
        table = [0] * self._size
        facts = [fact for fact in self._of(cells) if fact is not None]
        together = sum(self.bits[fact] for fact in facts)
        for fact in facts:
            table[fact] = together
        return table

    def holds(self, table: Matrix, cells: bytes) -> bool:
        """Whether the table has every pair of a position."""
        pairs = zip(table, self.table_of(cells))
        return None not in self._of(cells) and all(row & own == own for row, own in pairs)

    def narrow(self, context: int, table: Matrix, done: int = 0) -> tuple[int, int]:
        """What is left of some facts by counting, or 0 if no position is made of them.

        Every card is somewhere and every cell holds something. Where that leaves no choice
        a fact is certain, and rules out all that does not go with it. Four certain gaps
        rule out a fifth.

        `done` has the guards of the fields where that was applied; it is also returned.
        """
        guards, ones, owners = self._guards, self._ones, self._owners
        while True:
            lowered = (context | guards) - ones  # borrows a guard only from an empty field
            if lowered & guards != guards:
                return 0, 0
            single = guards & ~((context & lowered | guards) - ones)
            fresh, done, before = single & ~done, single, context
            while fresh:
                guard = 1 << fresh.bit_length() - 1
                context &= table[owners[(before & guard - 1).bit_length() - 1]]
                fresh ^= guard
            gaps = rest = single >> 1 & before & self._gaps  # the certain ones
            # Whether there are four: each step clears the lowest bit.
            if rest and (rest := rest & rest - 1) and (rest := rest & rest - 1) and rest & rest - 1:
                context &= self._no_gaps_but(gaps)
            if context == before:
                return context, done

    def _no_gaps_but(self, gaps: int) -> int:
        allowed = ~self._gaps
        for _ in range(ROWS):
            bit = gaps.bit_length() - 1
            allowed |= self.bits[self._owners[bit]]
            gaps ^= 1 << bit
        return allowed

    def mirror(self, table: Matrix) -> Generator[int, None, None]:
        """Make the table symmetric: its transpose is read off as strings of binary digits."""
        stride = (self._size + 7) // 8
        first_bits = (1 << self._size) - 1
        packed = [(row & first_bits).to_bytes(stride, "little") for row in table]
        packed.append(bytes(stride))  # for the guards
        rows = b"".join([packed[fact] for fact in reversed(self._owners)])
        for fact in range(self._size):
            if fact % 8 == 0:
                column = rows[fact // 8 :: stride]
            if table[fact]:
                table[fact] |= int(column.translate(_BIT_AS_DIGIT[fact % 8]), 2)
            if fact % 128 == 0:
                yield 128


def _possible_places(cells: bytes) -> dict[int, set[int]]:
    """For each unsettled card, and for a gap, a superset of the cells it can ever be in."""
    loose = [cell for cell in range(CELLS) if not cells[cell] & SETTLED]
    places = {cells[cell]: {cell} for cell in loose}
    gaps = places[GAP] = set(loose)
    for cell in loose:
        if cells[cell - 1] & SETTLED:  # the end of a run
            behind = {cell}
            for card in HIGHER[cells[cell - 1]]:
                places[card] |= behind
                behind |= {place + 1 for place in places[card]} & gaps
    return places
