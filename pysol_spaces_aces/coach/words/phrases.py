"""Cards, moves and gaps in words, and as arrows and frames: the parts of every note."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from ...board import DECK, Card, Line, Move, Position, place
from ...knowledge import steps_of
from ..scene import Arrow, Frame, Note, Role
from ..store import Store
from . import messages

_NAMES = {card.symbol: card.name for card in DECK}
_SYMBOL = re.compile("|".join(_NAMES))
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def sentences(*parts: str) -> str:
    """Join whole sentences, leaving out those that are empty."""
    return " ".join(part for part in parts if part)


def at_work(words: str) -> Note:
    """Say that the coach is still working something out."""
    return Note(words, pending=words)


def with_remark(note: Note, remark: Note) -> Note:
    """End a note with a remark, and add its frames. It is finished when the remark is."""
    text = sentences(note.text, remark.text)
    return note._replace(text=text, frames=(*note.frames, *remark.frames), pending=remark.pending)


def spoken(text: str) -> str:
    """Write `Queen of hearts` for `Q♥`."""
    return _SYMBOL.sub(lambda match: _NAMES[match[0]], text)


def key_name(key: str) -> str:
    return {"Escape": "Esc", "Return": "Enter"}.get(key, key.capitalize())


def symbols(cards: Sequence[Card], last: str = "and") -> str:
    """List cards, for example `5♦, 9♦ and K♠`."""
    names = [card.symbol for card in cards]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"


def move_words(position: Position, move: Move) -> str:
    """Name a move, for example `K♠ after 9♠`."""
    left = position.cells[move.cell - 1]
    if move.column == 1 or left is None:
        return messages.ACE_MOVE.format(card=move.card.symbol, row=move.row)
    return messages.MOVE.format(card=move.card.symbol, left=left.symbol)


def line_aloud(position: Position, line: Line) -> str:
    moves = (move_words(step.before, step.move) for step in steps_of(position, line))
    return messages.THE_MOVES.format(moves=", then ".join(moves))


def gap_number(position: Position, cell: int) -> int:
    """Count the gaps from 1, in reading order."""
    return position.gaps().index(cell) + 1


def gap_words(position: Position, cell: int) -> str:
    """Say where a gap is, and what fits it."""
    where = {"number": gap_number(position, cell), "place": place(cell)}
    fits = position.fits(cell)
    left = position.cells[cell - 1]
    if not fits and left:
        return messages.GAP_AFTER_KING.format(card=left.symbol, **where)
    if not fits:
        return messages.GAP_AFTER_GAP.format(**where)
    if len(fits) == 1:
        return messages.GAP_TAKES.format(card=fits[0].symbol, **where)
    if fits[0].suit != fits[-1].suit:
        return messages.GAP_TAKES_AN_ACE.format(**where)
    return messages.GAP_TAKES_RANGE.format(lowest=fits[0].symbol, highest=fits[-1].symbol, **where)


def trouble_words(message: str, store: Store) -> str:
    """Fill a message with why a store could not be written, or return nothing if it could."""
    if store.trouble is None:
        return ""
    cause = messages.TROUBLES[store.trouble].format(file=os.path.basename(store.path))
    return message.format(cause=cause)


def what_fits(position: Position, gap: int) -> tuple[Frame, ...]:
    return tuple(Frame(position.cells.index(card), Role.FITS) for card in position.fits(gap))


def arrow(position: Position, move: Move, role: Role = Role.MOVE, label: str = "") -> Arrow:
    return Arrow(position.cells.index(move.card), move.cell, role, label)


def numbered_arrows(
    position: Position, line: Line, role: Role, first: int = 1
) -> tuple[Arrow, ...]:
    """Draw some moves. A card that moves twice has both arrows from where it stands now."""
    if len(line) == first == 1:
        return (arrow(position, line[0], role),)
    numbered = enumerate(line, first)
    arrows = (arrow(position, move, role, _ordinal(number)) for number, move in numbered)
    return tuple(each for each in arrows if each.source != each.target)


def _ordinal(number: int) -> str:
    """Write `2nd`, which nobody takes for the number of a gap."""
    last = number if number < 20 else number % 10
    return f"{number}{_ENDINGS.get(last, 'th')}"
