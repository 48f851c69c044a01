"""Infer where a row's gaps are from what stands between its cards.

A gap shows as a mark, as one more delimiter, or as a blank column. Each way of counting
must account for exactly fourteen cells, or it is no reading of the row.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from ..board import COLUMNS
from .spelling import Found

Reading = tuple[int, ...]  # how many gaps follow each card of a row
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"
_DELIMITERS = ",;|\t"


class Row(NamedTuple):
    """Some text, whose cards start with an Ace and all belong to one row."""

    line: int
    text: str
    cards: Sequence[Found]

    def spaces(self) -> list[str]:
        """Return the text that follows each card."""
        ends = [*(found.start for found in self.cards[1:]), len(self.text)]
        return [self.text[found.end : end] for found, end in zip(self.cards, ends)]

    def separators(self) -> set[str]:
        """Return the characters that stand between most cards, but for letters and digits."""
        inner = self.spaces()[:-1]
        counts = Counter(char for space in inner for char in set(space) if not char.isalnum())
        return {char for char, count in counts.items() if 2 * count > len(inner)}

    def marks(self) -> list[list[str]]:
        """Return the words and signs after each card."""
        separators = self.separators()
        *inner, tail = self.spaces()
        between = re.escape("".join(separators) + _QUOTES + _DELIMITERS)
        mark = re.compile(rf"\[ *\]|\( *\)|[^\s{between}]+")
        return [mark.findall(space) for space in (*inner, _row_end(tail, separators))]

    def inner_marks(self) -> list[str]:
        """Return the marks between the first card and the last."""
        return [mark for marks in self.marks()[:-1] for mark in marks]


def _row_end(tail: str, separators: set[str]) -> str:
    """Cut the text after the last card at the end of the line, or at a bracket that closes it."""
    ends = re.escape("".join(set("\n])}/") - separators) or "\0")
    match = re.match(rf"(?:[\[(][^\])\n]{{0,4}}[\])]|[^{ends}])*", tail)
    return match[0] if match else ""


def ways_to_read(row: Row, rows: Sequence[Row]) -> set[Reading]:
    """Return every reading of one of a board's rows."""
    counted = (*_by_marks(row, rows), *_by_delimiter(row, rows), *_by_columns(row, rows))
    return {reading for reading in counted if len(reading) + sum(reading) == COLUMNS}


def is_word(mark: str) -> bool:
    return any(map(str.isalnum, mark))


def _by_marks(row: Row, rows: Sequence[Row]) -> Iterator[Reading]:
    """Count each sign as a gap.

    A word is a gap only if all four gaps are that word. Other words end the row, as notes.
    """
    gap_words = _gap_words(rows)
    inside = {mark.lower() for mark in row.inner_marks()}
    if any(map(is_word, inside)) and inside != gap_words:
        return
    *inner, tail = row.marks()
    last_gaps = takewhile(lambda mark: mark.lower() in gap_words or not is_word(mark), tail)
    yield (*map(len, inner), len(list(last_gaps)))


def _gap_words(rows: Sequence[Row]) -> set[str]:
    """Return the words that come four times, unless the gaps are written as signs."""
    groups = [marks for row in rows for marks in row.marks() if marks]
    if any(not is_word(marks[0]) for marks in groups):
        return set()
    counts = Counter(mark.lower() for marks in groups for mark in marks)
    return {mark for mark, count in counts.items() if count == len(rows)}


def _by_delimiter(row: Row, rows: Sequence[Row]) -> Iterator[Reading]:
    """Count empty cells, as in CSV. Delimiters to spare are a margin, if other rows have it too."""
    if any(is_word(mark) and len(mark) < 3 for mark in row.inner_marks()):
        return  # a mistyped card
    for delimiter in row.separators() - {" ", *_QUOTES}:
        inner, margin = _delimited(row, delimiter)
        last = COLUMNS - len(row.cards) - sum(inner)
        other_margins = [_delimited(each, delimiter)[1] for each in rows if each is not row]
        if min(*inner, last, margin) >= 0 and (last == 0 or margin >= min(other_margins)):
            yield (*inner, last)


def _delimited(row: Row, delimiter: str) -> tuple[list[int], int]:
    """Count the empty cells after each card but the last, and the cells beyond the 14th."""
    *inner, tail = row.spaces()
    counts = [space.count(delimiter) for space in inner]
    usual = max(1, min(counts, default=1))
    at_the_end = _row_end(tail, row.separators()).count(delimiter)
    cells = 1 + sum(counts) // usual + at_the_end // usual
    return [count // usual - 1 for count in counts], cells - COLUMNS


def _by_columns(row: Row, rows: Sequence[Row]) -> Iterator[Reading]:
    """Count blank columns. The cards of all rows must line up, on their left or their right."""
    if any(map(_marks_a_gap, rows)) or row.separators() - {" "}:
        return
    for side in attrgetter("start"), attrgetter("end"):
        edges = [list(map(side, each.cards)) for each in rows]
        columns = sorted({edge for own in edges for edge in own})
        if _line_up(edges, columns):
            own = [*(columns.index(side(found)) for found in row.cards), COLUMNS]
            reading = tuple(after - before - 1 for before, after in zip(own, own[1:]))
            if reading[-1] >= 0:
                yield reading


def _marks_a_gap(row: Row) -> bool:
    tail = row.marks()[-1]
    return bool(row.inner_marks()) or (bool(tail) and not is_word(tail[0]))


def _line_up(edges: list[list[int]], columns: list[int]) -> bool:
    """Whether the rows' cards stand in a table that shows a blank. It may have been squeezed."""
    is_even = len({after - before for before, after in zip(columns, columns[1:])}) == 1
    shows_a_blank = any(own != columns[: len(own)] for own in edges)
    start_together = all(own[0] == columns[0] for own in edges)
    return shows_a_blank and start_together and (len(columns) == COLUMNS or is_even)
