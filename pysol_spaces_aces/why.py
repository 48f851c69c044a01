"""Why a position is lost, as data."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from .board import Card, counted


class Cause(Enum):
    """What is claimed. Each value is the claim in brief."""

    NO_MOVE = "there is no legal move"
    GAPS_DIE = "whatever is played, every gap is dead within {moves}"
    KEPT_OUT = "{cards} can never reach its place"
    RIVALS = "{cards} can never both reach their places"
    BLOCKED = "the cards block each other in whatever order they move"
    STUCK = "every way to play on gets stuck"
    ACES = "wherever and whenever the Aces are placed, the game gets stuck"


class Why(NamedTuple):
    """`cards` are kept from their places, by the `knot` if there is one."""

    cause: Cause
    cards: tuple[Card, ...] = ()
    knot: tuple[Card, ...] = ()
    moves: int = 0

    def brief(self) -> str:
        """Return the claim as a clause, with the cards' names."""
        cards = " and ".join(f"the {card.name}" for card in self.cards)
        return self.cause.value.format(cards=cards, moves=counted(self.moves, "move"))
