"""What holds a card in place, in terms that a player can check on the table.

A card moves only into a gap after a lower card of its suit. So it waits for any one of the
cards that stand right behind those lower cards: its *holders*.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .board import COLUMNS, KING, Board, Card, Line, Move, Position

FEW_MOVES = 4
_MOST_POSITIONS = 80


class Knot(NamedTuple):
    """Cards that hold each other in place for good. The first stands where `kept_out` belongs."""

    cards: tuple[Card, ...]
    kept_out: Card


def spots(board: Board, card: Card) -> list[int]:
    """The cells that the card could go to if they were empty, and that are not part of a run."""
    lower = (board.cells.index(Card(rank, card.suit)) for rank in range(card.rank - 1, 0, -1))
    cells = (cell + 1 for cell in lower if (cell + 1) % COLUMNS)
    return [cell for cell in cells if cell % COLUMNS >= board.run_length(cell // COLUMNS + 1)]


def run_ends(board: Board) -> dict[int, Card]:
    """The cell behind each unfinished run, and the card that belongs there."""
    ends = {}
    for row, cards in enumerate(board.rows):
        length = board.run_length(row + 1)
        assert cards[0] is not None
        if length < KING:
            ends[row * COLUMNS + length] = Card(length + 1, cards[0].suit)
    return ends


@lru_cache(maxsize=8)
def sending_home(position: Position) -> Line | None:
    """Return the moves that win by only sending cards home, if that is enough.

    Such moves never spoil each other, so any order will do.
    """
    if not isinstance(position, Board):
        return None
    board = position
    moves = []
    while open_ends := [end for end in run_ends(board).items() if board.cells[end[0]] is None]:
        cell, card = open_ends[0]
        moves.append(Move.to_cell(card, cell))
        board = board.play(moves[-1])
    return tuple(moves) if board.is_won() else None


def _stuck_with(board: Board, card: Card) -> tuple[Card, ...]:
    """List the card, its holders, theirs and so on; or none, if that leads to a gap."""
    cards = [card]
    for mover in cards:
        for cell in spots(board, mover):
            holder = board.cells[cell]
            if holder is None:
                return ()
            if holder not in cards:
                cards.append(holder)
    return tuple(cards)


def knots_of(board: Board) -> list[Knot]:
    """List each knot that keeps a run from growing, the smallest first."""
    knots = []
    for cell, wanted in run_ends(board).items():
        blocker = board.cells[cell]
        if blocker and (cards := _stuck_with(board, blocker)):
            knots.append(Knot(cards, wanted))
    return sorted(knots, key=lambda knot: len(knot.cards))


def smallest_knot(board: Board) -> Knot | None:
    return next(iter(knots_of(board)), None)


def last_moves(board: Board) -> Line | None:
    """Return a longest line that can be played, if the gaps all die within a few and none wins."""
    lines: dict[Board, Line] = {board: ()}
    for _ in range(FEW_MOVES + 1):
        if len(lines) > _MOST_POSITIONS or any(end.is_won() for end in lines):
            return None
        longer = {
            end.play(move): (*lines[end], move) for end in lines for move in end.legal_moves()
        }
        if not longer:
            return next(iter(lines.values()))
        lines = longer
    return None
