"""Why a position is lost. None of it gives a better move away."""

from __future__ import annotations

from ...board import Board, Card, Position
from ...knots import spots
from ...solver.turning import Review
from ...why import Why
from ..scene import Arrow, Frame, Note, Role
from . import messages
from .phrases import sentences, symbols

_MOST_NAMED = 4  # cards in one sentence


def why_note(position: Position, why: Why) -> Note:
    """Say why a position is lost, and mark the cards in question."""
    if not why.knot:
        clause = why.clause(lambda card: card.symbol)
        return Note(f"{clause[0].upper()}{clause[1:]}.", frames_of(position, why))
    text = messages.KNOT.format(blocker=why.knot[0].symbol, cards=symbols(why.cards))
    return Note(text, frames_of(position, why), aloud=_knot_aloud(why))


def _knot_aloud(why: Why) -> str:
    return messages.THE_KNOT.format(cards=symbols(why.knot)) if why.knot else ""


def frames_of(position: Position, why: Why) -> tuple[Frame, ...]:
    """Mark a knot, and each card that is kept out."""
    knot = (Frame(position.cells.index(card), Role.KNOT) for card in why.knot)
    return (*knot, *(Frame(position.cells.index(card), Role.KEPT_OUT) for card in why.cards))


def what_holds(board: Board, why: Why, card: Card) -> Note:
    """For a card of the knot, show the only cells that it could go to, and what stands there."""
    cell = board.cells.index(card)
    taken = spots(board, card)
    holders = [holder for spot in taken if (holder := board.cells[spot]) and holder != card]
    if len(holders) > _MOST_NAMED:
        message = messages.HELD_BY_MANY
    elif holders:
        message = messages.HELD_BY_OTHERS
    elif taken:
        message = messages.HELD_BY_ITSELF
    else:
        message = messages.HELD_BY_NOTHING
    suit = card.suit_name.removesuffix("s")
    text = message.format(card=card.symbol, suit=suit, holders=symbols(holders, "or"))
    arrows = tuple(Arrow(cell, spot, Role.HOLDS) for spot in taken if spot != cell)
    return Note(text, frames_of(board, why), arrows)


def stretch(review: Review) -> str:
    """Say what is known of a game whose turning point is not. It singles out no move."""
    won = ""
    if review.last_winnable == 0:
        won = messages.WINNABLE_AT_THE_START
    elif review.last_winnable:
        won = messages.STILL_WINNABLE.format(number=review.last_winnable)
    lost = messages.LOST_BY.format(number=review.first_lost) if review.first_lost else ""
    between = messages.UNDECIDED_BETWEEN if won and lost else ""
    return sentences(won, lost, between) or messages.NOTHING_DECIDED
