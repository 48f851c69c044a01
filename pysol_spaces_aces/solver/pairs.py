"""The Pairs proof: which two facts could ever hold at once.

A *fact* is "this card is in this cell" or "this cell is a gap". Start with the
pairs of facts that hold now. A move may happen if the facts it needs go together
two by two; whatever goes with all of them, its *context*, then goes with the two
facts that the move makes. Repeat until nothing is added. Every position that
can really be reached has all its pairs in the table, so if a pair of the won
position is missing, the game is lost. (Planning research calls this h2.)

Two things make it stronger:

- Each context is narrowed by counting cards, cells and gaps: see `facts`.
- The same is done backwards from the won position, within the forward table.
  If that misses a pair of the present position, the game is lost too. If not, the
  two directions take turns, each within the other's table, while the tables shrink.

A table has one integer per fact, with the bits of each fact that goes with it.
"""

from __future__ import annotations

from collections.abc import Generator

from .facts import Facts, Matrix
from .packed import GAP, GOAL, HIGHER, SETTLED, home

_Rows = dict[int, tuple[int, int]]  # by fact: its row of the table, narrowed
_STEPS_PER_POSITION = 13  # about as many tests of a move take as long as scoring a position
_WORTH_ANOTHER_TURN = 0.985  # of the table before it


class Pairs:
    """The generators yield their effort, in positions. Call them in the order they stand in.

    `earlier` is a failed proof about a position from which this one was reached. It is
    a head start, since every win from here is the end of a win from there.
    """

    def __init__(self, cells: bytes, earlier: Pairs | None = None) -> None:
        self._cells = cells
        self._facts: Facts = earlier._facts if earlier else Facts(cells)
        self._table: Matrix | None = earlier._table if earlier else None
        self._shrinking = True

    def forward(self) -> Generator[int, None, list[int] | None]:
        """If the game is lost: a card that cannot come home, or two that cannot both."""
        table = yield from self._close(backwards=False)
        numbers = self._facts.numbers
        homes = {code: numbers[code].get(home(code)) for code in self._facts.cards}
        facts = {}
        for code, fact in homes.items():
            if fact is None or not table[fact]:
                return [code]
            facts[code] = fact
        for code, fact in facts.items():
            for other, partner in facts.items():
                if not table[fact] & self._facts.bits[partner]:
                    return [code, other]
        return None if self._facts.holds(table, GOAL) else []

    def backward(self) -> Generator[int, None, bool]:
        """Go back from the won position, and say whether the game is lost."""
        return not self._facts.holds((yield from self._close(backwards=True)), self._cells)

    def by_turns(self) -> Generator[int, None, bool]:
        """Go both ways while the tables shrink, and say whether the game is lost."""
        while self._shrinking:
            if (yield from self.forward()) is not None or (yield from self.backward()):
                return True
        return False

    def _close(self, backwards: bool) -> Generator[int, None, Matrix]:
        """Grow a new table within the last one, from this position or from the won one."""
        facts = self._facts
        limit = self._table
        table = facts.table_of(GOAL if backwards else self._cells)
        while True:
            before = table[:]
            rows: _Rows = {}  # stale within a round, but exact in the last one
            for gap in reversed(facts.numbers[GAP]) if backwards else facts.numbers[GAP]:
                yield self._try_moves(gap, table, backwards, rows) // _STEPS_PER_POSITION
            if table == before:
                break
            yield from facts.mirror(table)
        self._table = table
        self._shrinking = not limit or _pairs_in(table) < _WORTH_ANOTHER_TURN * _pairs_in(limit)
        return table

    def _try_moves(self, gap: int, table: Matrix, backwards: bool, rows: _Rows) -> int:
        """Add the effects of every move into this cell, or of taking one back.

        This is the proof's inner loop, so it is written flat. It returns its effort.
        """
        facts, limit = self._facts, self._table
        bits, narrow, gap_facts = facts.bits, facts.narrow, facts.numbers[GAP]
        left, empty = facts.origin[gap - 1], gap_facts[gap]
        anchored = suit_ends = steps = 0
        for card in facts.cards:
            if card > suit_ends:  # a new suit
                suit_ends = HIGHER[card - 2][-1]
                anchored = -1 if left & SETTLED and card in HIGHER[left] else 0
            places = facts.numbers[card]
            if anchored and gap in places:
                # The facts about this cell, before and after.
                old, new = (places[gap], empty) if backwards else (empty, places[gap])
                base, old_bits = table[old] & anchored, bits[old]
                within = limit[new] if limit else -1
                base, done = narrow(base, table) if base & old_bits and within else (0, 0)
                for source, fact in places.items() if base else ():
                    # The facts about the card's other cell, before and after.
                    left_empty = gap_facts[source]
                    needed, made = (left_empty, fact) if backwards else (fact, left_empty)
                    if not base & bits[needed] or not within & bits[made]:
                        continue
                    steps += 2
                    if needed not in rows:
                        rows[needed] = narrow(table[needed], table)
                    row, row_done = rows[needed]
                    context, used = base & row, old_bits | bits[needed]
                    if limit:
                        context &= within & limit[made] | used
                    if context & used != used:
                        continue
                    effects, known = bits[new] | bits[made], table[new] & table[made]
                    if context ^ used | effects | known == known:
                        continue
                    steps += 10
                    context = narrow(context, table, done | row_done)[0]
                    if context & used == used:
                        context = context ^ used | effects
                        table[new] |= context
                        table[made] |= context
            anchor = places.get(gap - 1)
            if anchor is not None and (backwards or table[anchor] & bits[empty]):
                anchored |= table[anchor]
        return steps + 4 * len(facts.cards)


def _pairs_in(table: Matrix) -> int:
    return sum(bin(row).count("1") for row in table[::4])  # a sample is enough
