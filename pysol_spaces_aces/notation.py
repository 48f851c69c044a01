"""Read cards and boards as people type or save them. `str(board)` writes one.

A board is 52 different cards and four gaps in four rows that start with Aces. So the
reader finds the cards, infers the rest, and accepts only the single valid reading.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from .board import ACE, COLUMNS, DECK, ROWS, Board, Card, place
from .errors import BoardError, NotationError, SpacesAcesError
from .gaps import Gaps, Row, is_word, readings
from .spelling import SPELLINGS, Found, find_cards
from .text import decode, numbered_lines, quoted

_LEAST_IN_ROW = COLUMNS // 2  # a line with fewer cards is a title or a note
_MOST_CARDS = 2000
_NO_ROW = f"no row of cards found: a board is {ROWS} lines like 'AD JD -- 9H ...'"
_NO_ACES = "there are no Aces: this is a layout of another game, such as Montana, not of this one"
_JSON_ROWS = (r"\[[^\[\]]*\]", r'"[^"\n]*"')  # lists of cards, or strings of them


def parse_card(token: str) -> Card:
    """Read `TS`, `10s` or `10♠`."""
    token = token.strip()
    found = find_cards(token, SPELLINGS[0])
    if len(found) != 1 or found[0][1:] != (0, len(token)):
        raise NotationError(_no_card(token))
    return found[0].card


def _no_card(token: str) -> str:
    return f"{quoted(token)} is not a card, such as 7H, TS or 10♠"


def parse_board(data: str | bytes) -> Board:
    """Read four rows of fourteen cells; docs/command-line.md has examples.

    Raises `NotationError` for unreadable text and `BoardError` for cards that
    form no position.
    """
    text = "\n".join(line for _, line in numbered_lines(decode(data)))
    boards, troubles = set(), []
    for spelling in SPELLINGS:
        cards = find_cards(text, spelling)
        if len(cards) > _MOST_CARDS:
            raise NotationError(f"over {_MOST_CARDS:,} cards are far too many for a board")
        try:
            boards |= {_read(_rows(copy, spelling)) for copy in _copies(text, cards)}
        except SpacesAcesError as error:
            troubles.append((len({found.card for found in cards}), error))
    if len(boards) > 1:
        raise NotationError("the text can be read as more than one board")
    if not boards:
        raise max(troubles, key=lambda trouble: trouble[0])[1]
    return boards.pop()


def _deck_starts(cards: list[Found]) -> list[int]:
    """The Aces from which on each card comes once."""
    deck = [found.card for found in cards]
    aces = (i for i, card in enumerate(deck) if card.rank == ACE)
    return [i for i in aces if len(set(deck[i : i + len(DECK)])) == len(DECK)]


def _copies(text: str, cards: list[Found]) -> list[str]:
    """The text, cut in two if it has the same cards in the same order twice."""
    if len(cards) < _LEAST_IN_ROW:
        raise NotationError(_NO_ROW)
    if len(cards) >= len(DECK) - ROWS and all(found.card.rank != ACE for found in cards):
        raise BoardError(_NO_ACES)
    starts = _deck_starts(cards)
    decks = [[found.card for found in cards[i : i + len(DECK)]] for i in starts[:1] + starts[-1:]]
    if len(starts) < 2 or decks[0] != decks[1]:
        return [text]
    second = cards[starts[-1]].start
    cut = text.rfind("\n", cards[starts[-1] - 1].end, second) + 1 or second
    return [text[:cut], "\n" * text.count("\n", 0, cut) + text[cut:]]


def _rows(text: str, spelling: str) -> list[Row]:
    def among(parts: Iterable[tuple[int, str]]) -> list[Row]:
        long = ((number, part) for number, part in parts if len(part) >= _LEAST_IN_ROW)
        rows = (Row(number, part, find_cards(part, spelling)) for number, part in long)
        return [row for row in rows if len(row.cards) >= _LEAST_IN_ROW]

    rows = among(enumerate(text.split("\n"), 1))
    if len(rows) > ROWS:  # some may be notes about many cards
        led = [row for row in rows if row.cards[0].card.rank == ACE and _is_mostly_cards(row)]
        rows = led if len(led) == ROWS else rows
    for pattern in _JSON_ROWS if len(rows) != ROWS else ():
        parts = (match for match in re.finditer(pattern, text) if len(match[0]) > 2 * COLUMNS)
        found = among((text.count("\n", 0, m.start()) + 1, " ".join(m[0].split())) for m in parts)
        rows = found if len(found) == ROWS else rows
    if len(rows) != ROWS:
        rows = _rows_across_lines(text, find_cards(text, spelling)) or rows
    if not rows:
        raise NotationError(_NO_ROW)
    if len(rows) != ROWS:
        span = f"lines {rows[0].line}-{rows[-1].line}" if len(rows) > 1 else f"line {rows[0].line}"
        raise NotationError(f"{span}: a board has {ROWS} rows of cards, not {len(rows)}")
    return rows


def _is_mostly_cards(row: Row) -> bool:
    return len(row.cards) > sum(map(len, row.marks()))


def _rows_across_lines(text: str, cards: list[Found]) -> list[Row]:
    """The one stretch of the text that holds each card once, cut before each Ace."""
    starts = _deck_starts(cards)
    if len(starts) != 1:
        return []
    deck = cards[starts[0] : starts[0] + len(DECK)]
    aces = [i for i, found in enumerate(deck) if found.card.rank == ACE]
    ends = [*(deck[i].start for i in aces[1:]), len(text)]
    return [
        Row(text.count("\n", 0, deck[first].start) + 1, text[:end], deck[first:last])
        for first, last, end in zip(aces, [*aces[1:], len(DECK)], ends)
    ]


def _read(rows: list[Row]) -> Board:
    if not any(found.card.rank == ACE for row in rows for found in row.cards):
        raise BoardError(_NO_ACES)
    rows = [_without_asides(row) for row in rows]
    cells: list[Card | None] = []
    for number, (row, ways) in enumerate(zip(rows, readings(rows))):
        if not ways:
            raise _trouble(number, row)
        if len(ways) > 1:
            raise NotationError(f"line {row.line}: its gaps could be in more than one place")
        cells += _cells(row, ways.pop())
    return Board(cells)


def _without_asides(row: Row) -> Row:
    """Drop what only looks like a card in a label before the row: it cannot be a second Ace."""
    aces = [i for i, found in enumerate(row.cards) if found.card.rank == ACE]
    label = len(aces) > 1 and ":" in row.text[row.cards[aces[0]].end : row.cards[aces[1]].start]
    return row._replace(cards=row.cards[aces[1] :]) if label else row


def _cells(row: Row, gaps: Gaps) -> list[Card | None]:
    return [cell for found, count in zip(row.cards, gaps) for cell in [found.card] + [None] * count]


def _trouble(number: int, row: Row) -> SpacesAcesError:
    """The place and the cause, for a row that has no reading."""
    marks, column = row.marks(), 0
    if row.cards[0].card.rank != ACE:
        where = f"line {row.line} ({place(number * COLUMNS)})"
        return BoardError(f"{where} has no Ace: the four Aces must be in column 1")
    for after in marks:
        column += 1
        for mark in after:
            column += 1
            if column <= COLUMNS and is_word(mark):
                return NotationError(f"line {row.line}, column {column}: {_no_card(mark)}")
    for delimiter in row.separators() & set(",;\t"):
        column = max(column, row.text.count(delimiter, row.cards[0].start) + 1)
    if column == COLUMNS:
        return NotationError(
            f"line {row.line}: the row is shorter than the others, so lacks a cell"
        )
    cause = "short; write a gap as --" if column < COLUMNS else "long"
    return NotationError(f"line {row.line}: {column} cells, not {COLUMNS}: the row is too {cause}")
