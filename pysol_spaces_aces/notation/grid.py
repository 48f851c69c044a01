"""Read a board as people type or save it. `str(board)` writes one.

A board is 52 different cards and four gaps in four rows that start with Aces. So the
reader finds the cards, infers the rest, and accepts only the single valid reading.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..board import ACE, COLUMNS, DECK, ROWS, Board, Card, place
from ..errors import BoardError, NotationError, SpacesAcesError
from .gap_marks import Row, is_word, ways_to_read
from .spelling import SPELLINGS, Found, find_cards, not_a_card
from .text import clean_text, numbered_lines

_LEAST_IN_ROW = COLUMNS // 2  # a line with fewer cards is a title or a note
_MOST_CARDS = 2000
_NO_ROW = f"no row of cards found: a board is {ROWS} lines like 'AD JD -- 9H ...'"
_NO_ACES = "there are no Aces: this is a layout of another game, such as Montana, not of this one"
_JSON_ROWS = (r"\[[^\[\]]*\]", r'"[^"\n]*"')  # lists of cards, or strings of them


def parse_board(data: str | bytes) -> Board:
    """Read four rows of fourteen cells; docs/command-line.md has examples.

    Raises `NotationError` for unreadable text and `BoardError` for cards that
    form no position.
    """
    text = "\n".join(line for _, line in numbered_lines(clean_text(data)))
    boards: set[Board] = set()
    troubles: dict[SpacesAcesError, int] = {}  # with how many cards that spelling found
    for spelling in SPELLINGS:
        cards = find_cards(text, spelling)
        if len(cards) > _MOST_CARDS:
            raise NotationError(f"over {_MOST_CARDS:,} cards are far too many for a board")
        try:
            boards |= {_read(_find_rows(copy, spelling)) for copy in _copies(text, cards)}
        except SpacesAcesError as error:
            troubles[error] = len({found.card for found in cards})
    if len(boards) > 1:
        raise NotationError("the text can be read as more than one board")
    if not boards:
        raise max(troubles, key=troubles.__getitem__)
    return boards.pop()


def _deck_starts(cards: list[Found]) -> list[int]:
    """Return the index of each Ace from which on every card comes once."""
    deck = [found.card for found in cards]
    return [i for i in _aces_in(cards) if len(set(deck[i : i + len(DECK)])) == len(DECK)]


def _aces_in(cards: Iterable[Found]) -> list[int]:
    return [index for index, found in enumerate(cards) if found.card.rank == ACE]


def _copies(text: str, cards: list[Found]) -> list[str]:
    """Return the text, cut in two if it has the same cards in the same order twice."""
    if len(cards) < _LEAST_IN_ROW:
        raise NotationError(_NO_ROW)
    if len(cards) >= len(DECK) - ROWS and not _aces_in(cards):
        raise BoardError(_NO_ACES)
    starts = _deck_starts(cards)
    if len(starts) < 2:
        return [text]
    first, last = starts[0], starts[-1]
    deck = [found.card for found in cards]
    if deck[first : first + len(DECK)] != deck[last : last + len(DECK)]:
        return [text]
    line_break = text.rfind("\n", cards[last - 1].end, cards[last].start)
    cut = cards[last].start if line_break < 0 else line_break + 1
    lines_before = "\n" * text.count("\n", 0, cut)  # so that errors name the right line
    return [text[:cut], lines_before + text[cut:]]


def _find_rows(text: str, spelling: str) -> list[Row]:
    """Find the four rows: as lines, as JSON, or else as cards that run on across lines."""
    lines = _rows_among(enumerate(text.split("\n"), 1), spelling)
    candidates = [lines, [row for row in lines if _is_no_note(row)]]
    if len(lines) != ROWS:
        candidates += [_rows_among(_parts(text, pattern), spelling) for pattern in _JSON_ROWS]
    for rows in candidates:
        if len(rows) == ROWS:
            return rows
    if rows := _rows_across_lines(text, find_cards(text, spelling)):
        return rows
    if not lines:
        raise NotationError(_NO_ROW)
    span = f"lines {lines[0].line}-{lines[-1].line}" if len(lines) > 1 else f"line {lines[0].line}"
    raise NotationError(f"{span}: a board has {ROWS} rows of cards, not {len(lines)}")


def _parts(text: str, pattern: str) -> Iterable[tuple[int, str]]:
    """Yield each match that is long enough for a row, as one line, after its line's number."""
    for match in re.finditer(pattern, text):
        if len(match[0]) > 2 * COLUMNS:
            yield text.count("\n", 0, match.start()) + 1, " ".join(match[0].split())


def _rows_among(parts: Iterable[tuple[int, str]], spelling: str) -> list[Row]:
    long_parts = ((number, part) for number, part in parts if len(part) >= _LEAST_IN_ROW)
    rows = (Row(number, part, find_cards(part, spelling)) for number, part in long_parts)
    return [row for row in rows if len(row.cards) >= _LEAST_IN_ROW]


def _is_no_note(row: Row) -> bool:
    """Whether a line with many cards starts with an Ace, and has more cards than words."""
    return row.cards[0].card.rank == ACE and len(row.cards) > sum(map(len, row.marks()))


def _rows_across_lines(text: str, cards: list[Found]) -> list[Row]:
    """Find the one stretch of the text that holds each card once, and cut it before each Ace."""
    starts = _deck_starts(cards)
    if len(starts) != 1:
        return []
    deck = cards[starts[0] : starts[0] + len(DECK)]
    aces = _aces_in(deck)
    ends = [*(deck[i].start for i in aces[1:]), len(text)]
    return [
        Row(text.count("\n", 0, deck[first].start) + 1, text[:end], deck[first:last])
        for first, last, end in zip(aces, [*aces[1:], len(DECK)], ends)
    ]


def _read(rows: list[Row]) -> Board:
    if not any(_aces_in(row.cards) for row in rows):
        raise BoardError(_NO_ACES)
    rows = [_without_label(row) for row in rows]
    cells: list[Card | None] = []
    for index, row in enumerate(rows):
        readings = ways_to_read(row, rows)
        if not readings:
            raise _trouble(index, row)
        if len(readings) > 1:
            raise NotationError(f"line {row.line}: its gaps could be in more than one place")
        for found, gaps in zip(row.cards, readings.pop()):
            cells += [found.card] + [None] * gaps
    return Board(cells)


def _without_label(row: Row) -> Row:
    """Drop what only looks like a card in a label before the row: it cannot be a second Ace."""
    aces = _aces_in(row.cards)
    if len(aces) > 1 and ":" in row.text[row.cards[aces[0]].end : row.cards[aces[1]].start]:
        return row._replace(cards=row.cards[aces[1] :])
    return row


def _trouble(index: int, row: Row) -> SpacesAcesError:
    """Name the place and the cause, for a row that has no reading."""
    if row.cards[0].card.rank != ACE:
        where = f"line {row.line} ({place(index * COLUMNS)})"
        return BoardError(f"{where} has no Ace: the four Aces must be in column 1")
    column = 0
    for marks in row.marks():
        column += 1
        for mark in marks:
            column += 1
            if column <= COLUMNS and is_word(mark):
                return NotationError(f"line {row.line}, column {column}: {not_a_card(mark)}")
    for delimiter in row.separators() & set(",;\t"):
        column = max(column, row.text.count(delimiter, row.cards[0].start) + 1)
    if "\ufffd" in row.text:
        cause = "some of its characters cannot be read; save the file as UTF-8"
    elif column == COLUMNS:
        cause = "the row is shorter than the others, so lacks a cell"
    elif column < COLUMNS:
        cause = f"{column} cells, not {COLUMNS}: the row is too short; write a gap as --"
    else:
        cause = f"{column} cells, not {COLUMNS}: the row is too long"
    return NotationError(f"line {row.line}: {cause}")
