"""Infer where a row's gaps are from what stands between its cards.

A gap shows as a mark, as one more delimiter, or as a blank column. Each way of counting
must account for exactly fourteen cells, or it is no reading of the row.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from .board import COLUMNS
from .spelling import Found
from .text import UNREADABLE

Gaps = tuple[int, ...]  # how many follow each card of a row
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"
_DELIMITERS = ",;|\t"


class Row(NamedTuple):
    """Some text, whose cards start with an Ace and all belong to one row."""

    line: int
    text: str
    cards: Sequence[Found]

    def spaces(self) -> list[str]:
        """What follows each card."""
        ends = [*(found.start for found in self.cards[1:]), len(self.text)]
        return [self.text[found.end : end] for found, end in zip(self.cards, ends)]

    def separators(self) -> set[str]:
        """The characters that stand between most cards, unless they are letters or digits."""
        inner = self.spaces()[:-1]
        counts = Counter(char for space in inner for char in set(space) if not char.isalnum())
        return {char for char, count in counts.items() if 2 * count > len(inner)}

    def marks(self, unreadable_gaps: bool = False) -> list[list[str]]:
        """The words after each card."""
        separators, spaces = self.separators(), self.spaces()
        spaces[-1] = _row_end(spaces[-1], separators) + " "
        if unreadable_gaps:  # such a byte may be a space or a dash; beside a card it is a space
            dash = f"{UNREADABLE}(?:{UNREADABLE}|(?=.))"
            spaces = [re.sub(dash, "- ", space.removeprefix(UNREADABLE)) for space in spaces]
        between = re.escape("".join(separators) + _QUOTES + _DELIMITERS + UNREADABLE)
        return [re.findall(rf"\[ *\]|\( *\)|[^\s{between}]+", space) for space in spaces]


def _row_end(tail: str, separators: set[str]) -> str:
    """Up to the end of the line, or to a bracket that closes the row."""
    ends = re.escape("".join(set("\n])}/") - separators) or "\0")
    match = re.match(rf"(?:[\[(][^\])\n]{{0,4}}[\])]|[^{ends}])*", tail)
    return match[0] if match else ""


def readings(rows: Sequence[Row]) -> list[set[Gaps]]:
    """For each row, every way to read it."""
    return [
        {
            gaps
            for gaps in (*_by_marks(row, rows), *_by_delimiter(row, rows), *_by_columns(row, rows))
            if len(gaps) + sum(gaps) == COLUMNS
        }
        for row in rows
    ]


def is_word(mark: str) -> bool:
    return any(map(str.isalnum, mark))


def _by_marks(row: Row, rows: Sequence[Row]) -> Iterator[Gaps]:
    """A word is a gap only if all four gaps are that word. Other words end the row, as notes."""
    found = [mark.lower() for each in rows for marks in each.marks() for mark in marks]
    inside = {mark.lower() for marks in row.marks()[:-1] for mark in marks}
    signs = any(not is_word(marks[0]) for each in rows for marks in each.marks() if marks)
    word = {mark for mark, n in Counter(found).items() if n == len(rows) and not signs}
    if any(map(is_word, inside)) and inside != word:
        return
    for unreadable_gaps in (False, True):
        *inner, tail = row.marks(unreadable_gaps)
        is_gap = [mark.lower() in word or not is_word(mark) for mark in tail]
        yield (*map(len, inner), [*is_gap, False].index(False))


def _by_delimiter(row: Row, rows: Sequence[Row]) -> Iterator[Gaps]:
    """Delimiters to spare at the end are a margin, which the other rows have too."""
    if any(is_word(mark) for marks in row.marks()[:-1] for mark in marks if len(mark) < 3):
        return
    for delimiter in row.separators() - {" ", UNREADABLE, *_QUOTES}:
        inner, margin = _delimited(row, delimiter)
        last = COLUMNS - len(row.cards) - sum(inner)
        others = [_delimited(each, delimiter)[1] for each in rows if each is not row]
        if min(*inner, last, margin) >= 0 and (last == 0 or margin >= min(others)):
            yield (*inner, last)


def _delimited(row: Row, delimiter: str) -> tuple[list[int], int]:
    """The empty cells after each card but the last, and the delimiters beyond the 14th cell."""
    *inner, tail = row.spaces()
    counts = [space.count(delimiter) for space in inner]
    usual = max(1, min(counts, default=1))
    cells = sum(counts) // usual + 1 + _row_end(tail, row.separators()).count(delimiter) // usual
    return [count // usual - 1 for count in counts], cells - COLUMNS


def _by_columns(row: Row, rows: Sequence[Row]) -> Iterator[Gaps]:
    """Where no gap has a mark, the cards of all rows must line up, on their left or their right."""
    if any(marks for each in rows for marks in each.marks()[:-1]) or any(
        not is_word(mark) for each in rows for mark in each.marks()[-1][:1]
    ):
        return
    for side in map(attrgetter, ("start", "end")):
        edges = [list(map(side, each.cards)) for each in rows]
        columns = sorted({edge for own in edges for edge in own})
        even = len({after - before for before, after in zip(columns, columns[1:])}) == 1
        # With fewer columns, no gap shows at all: the blanks may have been squeezed out.
        blanks = any(own != columns[: len(own)] for own in edges)
        if blanks and (len(columns) == COLUMNS or even) and all(o[0] == columns[0] for o in edges):
            own = [*(columns.index(side(found)) for found in row.cards), COLUMNS]
            gaps = tuple(after - before - 1 for before, after in zip(own, own[1:]))
            if gaps[-1] >= 0 and not row.separators() - {" ", UNREADABLE}:
                yield gaps
