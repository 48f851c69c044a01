"""Positions and lines as single words, for saves and the file of progress."""

from __future__ import annotations

import string

from ..board import CELLS, DECK, Board, Line, Move, Position
from ..errors import NotationError

_LETTERS = (string.ascii_letters + string.digits)[:CELLS]
_GAP = "-"
_LETTER_BY_CARD = dict(zip(DECK, _LETTERS))
_CARD_BY_LETTER = dict(zip(_LETTERS, DECK))


def compact_position(position: Position) -> str:
    """Write one letter for each cell."""
    return "".join(_LETTER_BY_CARD[card] if card else _GAP for card in position.cells)


def expand_board(word: str) -> Board:
    return Board(_CARD_BY_LETTER.get(letter) for letter in word)


def compact_line(line: Line) -> str:
    """Write two letters for each move: its card and its cell."""
    return "".join(_LETTER_BY_CARD[move.card] + _LETTERS[move.cell] for move in line)


def expand_line(word: str, opening: Position) -> Line:
    """Read a line, and check that it can be played from the opening."""
    try:
        pairs = zip(word[::2], word[1::2])
        line = tuple(Move.to_cell(_CARD_BY_LETTER[card], _LETTERS.index(at)) for card, at in pairs)
    except (KeyError, ValueError):
        raise NotationError("the stored line is damaged") from None
    opening.replay(line)
    return line
