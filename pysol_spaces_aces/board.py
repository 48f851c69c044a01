"""The rules: cards, moves and positions.

Rows and columns count from 1, as a player counts them. A *cell* is an index
into `Board.cells`, from 0, in reading order.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from .errors import BoardError, IllegalMoveError

ROWS, COLUMNS = 4, 14
CELLS = ROWS * COLUMNS
ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUITS = "CSHD"  # in PySolFC's order
SUIT_SYMBOLS = dict(zip(SUITS, "♣♠♥♦"))
_SUIT_NAMES = dict(zip(SUITS, ("clubs", "spades", "hearts", "diamonds")))
_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King), and a suit letter from `SUITS`."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def index_mark(self) -> str:
        """The rank as printed in a card's corner: `10`, not `T`."""
        return RANKS[self.rank - 1].replace("T", "10")

    @property
    def symbol(self) -> str:
        """For example `10♠`."""
        return self.index_mark + SUIT_SYMBOLS[self.suit]

    @property
    def suit_name(self) -> str:
        """For example `hearts`."""
        return _SUIT_NAMES[self.suit]

    @property
    def name(self) -> str:
        """For example `Queen of hearts`."""
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {self.suit_name}"


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
ACES = DECK[::KING]
_HIGHER: dict[Card | None, tuple[Card, ...]] = {
    None: (),
    **{card: DECK[i + 1 : i + 1 + KING - card.rank] for i, card in enumerate(DECK)},
}
_CONTENTS = frozenset(_HIGHER)


class Move(NamedTuple):
    """A card and the gap it goes to."""

    card: Card
    row: int
    column: int

    @classmethod
    def to_cell(cls, card: Card, cell: int) -> Move:
        return cls(card, cell // COLUMNS + 1, cell % COLUMNS + 1)

    @property
    def cell(self) -> int:
        return (self.row - 1) * COLUMNS + self.column - 1

    def __str__(self) -> str:
        return f"{self.card} to row {self.row}, column {self.column}"


Line = tuple[Move, ...]


def place(cell: int) -> str:
    """Name a cell as a player would."""
    return f"row {cell // COLUMNS + 1}, column {cell % COLUMNS + 1}"


def counted(count: int, noun: str) -> str:
    """Count moves or cards in words: `1 move`, `2 moves`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


class Position:
    """52 cards and four gaps, immutable. In PySolFC's game 381 the Aces may still be loose."""

    __slots__ = ("_cells", "_hash")
    _hash: int

    def __init__(self, cells: Iterable[Card | None]) -> None:
        self._cells = tuple(cells)
        _validate(self._cells)

    @property
    def cells(self) -> tuple[Card | None, ...]:
        """The 56 cells in reading order; `None` is a gap."""
        return self._cells

    @property
    def rows(self) -> tuple[tuple[Card | None, ...], ...]:
        return tuple(self._cells[i : i + COLUMNS] for i in range(0, CELLS, COLUMNS))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._cells == other._cells

    def __hash__(self) -> int:
        if not hasattr(self, "_hash"):  # a long game is looked up again at every verdict
            self._hash = hash(self._cells)
        return self._hash

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        return None, {"_cells": self._cells}  # another process hashes differently

    def __str__(self) -> str:
        return "\n".join(" ".join(str(card or "--") for card in row) for row in self.rows)

    def __repr__(self) -> str:
        return f"Position({self._cells!r})"

    def gaps(self) -> list[int]:
        """The four empty cells."""
        return [cell for cell, card in enumerate(self._cells) if card is None]

    def fits(self, cell: int) -> list[Card]:
        """The cards that may move to this cell now, smallest jump first."""
        if self._cells[cell] is not None:
            return []
        if cell % COLUMNS == 0:
            return list(ACES)
        return list(_HIGHER[self._cells[cell - 1]])

    def dead_gaps(self) -> list[int]:
        """The empty cells that follow a King or another gap."""
        return [gap for gap in self.gaps() if not self.fits(gap)]

    def legal_moves(self) -> list[Move]:
        return [Move.to_cell(card, gap) for gap in self.gaps() for card in self.fits(gap)]

    def jump(self, move: Move) -> int:
        """How many ranks a legal move skips."""
        return self.fits(move.cell).index(move.card) if move.column > 1 else 0

    def run_length(self, row: int) -> int:
        """How many cards stand in order from an Ace, in a row counted from 1."""
        cards = self._cells[(row - 1) * COLUMNS : row * COLUMNS]
        suit = cards[0] and cards[0].suit
        return next(i for i, card in enumerate(cards) if card != (i + 1, suit))

    def in_place(self) -> int:
        """How many of the 52 cards stand in runs."""
        return sum(map(self.run_length, range(1, ROWS + 1)))

    def is_won(self) -> bool:
        return self.in_place() == len(DECK)

    def sends_home(self, move: Move) -> bool:
        """Whether a legal move puts its card in its place, at the end of a run."""
        return move.card.rank == move.column == self.run_length(move.row) + 1

    def play(self, move: Move) -> Position:
        """The position after the move. Raises `IllegalMoveError` with the cause."""
        objection = self._objection(move)
        if objection:
            raise IllegalMoveError(objection)
        cells = list(self._cells)
        cells[cells.index(move.card)] = None
        cells[move.cell] = move.card
        # A legal move keeps a position valid, and only an Ace can fill column 1.
        after: Position = object.__new__(Board if all(cells[::COLUMNS]) else Position)
        after._cells = tuple(cells)
        return after

    def replay(self, line: Iterable[Move]) -> Position:
        """The position after a line. The error names the first illegal move."""
        board = self
        for number, move in enumerate(line, 1):
            try:
                board = board.play(move)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"move {number} ({move}) is illegal: {error}") from None
        return board

    def _objection(self, move: Move) -> str | None:
        if move.card not in _CONTENTS:
            return f"{move.card!r} is not a card"
        if not (1 <= move.row <= ROWS and 1 <= move.column <= COLUMNS):
            return f"the grid has rows 1-{ROWS} and columns 1-{COLUMNS}"
        left = self._cells[move.cell - 1]
        occupant = self._cells[move.cell]
        if occupant is not None:
            return f"{place(move.cell)} is not a gap: it holds {occupant}"
        if move.column == 1:
            return None if move.card.rank == ACE else "column 1 takes only an Ace"
        if left is None or left.rank == KING:
            return f"the gap is dead, as it follows {left or 'another gap'}"
        if move.card.suit != left.suit or move.card.rank <= left.rank:
            return f"the gap after {left} takes only higher {left.suit_name}"
        return None


class Board(Position):
    """An immutable position: 52 cards and four gaps, with the Aces in column 1."""

    __slots__ = ()

    def __init__(self, cells: Iterable[Card | None]) -> None:
        super().__init__(cells)
        if not all(self._cells[::COLUMNS]):
            raise _ace_missing(self._cells[::COLUMNS].index(None) * COLUMNS, None)

    def __repr__(self) -> str:
        return f"parse_board({str(self)!r})"

    if TYPE_CHECKING:  # Aces that have all been placed stay

        def play(self, move: Move) -> Board: ...

        def replay(self, line: Iterable[Move]) -> Board: ...


def position_of(cells: Iterable[Card | None]) -> Position:
    """A `Board` if the Aces are all in column 1."""
    cells = tuple(cells)
    return Board(cells) if all(cells[::COLUMNS]) else Position(cells)


def _ace_missing(cell: int, card: Card | None) -> BoardError:
    return BoardError(f"{place(cell)} holds {card or 'a gap'}: the four Aces must be in column 1")


def _validate(cells: tuple[Card | None, ...]) -> None:
    if len(cells) != CELLS:
        raise BoardError(f"a board has {CELLS} cells, not {len(cells)}")
    missing = [str(card) for card in DECK if card not in cells]
    absent = f"{', '.join(missing)} {'is' if len(missing) == 1 else 'are'} missing"
    for cell, card in enumerate(cells):
        if card is None:
            continue
        if not isinstance(card, Card) or card not in _CONTENTS:
            raise BoardError(f"{place(cell)}: {card!r} is not a card")
        if cells.index(card) != cell:
            duplicate = f"{place(cell)}: duplicate {card}, already at {place(cells.index(card))}"
            raise BoardError(f"{duplicate}; {absent}" if missing else duplicate)
    if missing:
        gaps = [place(cell) for cell, card in enumerate(cells) if card is None]
        where = f" ({'; '.join(gaps)})" if len(gaps) <= 2 * ROWS else ""
        raise BoardError(f"{absent}: there are {len(gaps)} gaps, not {ROWS}{where}")
    for cell in range(0, CELLS, COLUMNS):
        card = cells[cell]
        if card and card.rank != ACE:
            raise _ace_missing(cell, card)
