"""Why a position is lost, as data, and the one wording of each cause."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from .board import Card, counted


class Cause(Enum):
    """What is claimed. Each value is the claim as a clause."""

    NO_MOVE = "every gap is dead, as each follows a King or another gap"
    GAPS_DIE = "whatever is played, every gap is dead after at most {moves}"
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

    def clause(self, name: Callable[[Card], str] = lambda card: f"the {card.name}") -> str:
        """Put the claim into words, with the cards named in the given way."""
        cards = " and ".join(map(name, self.cards))
        return self.cause.value.format(cards=cards, moves=counted(self.moves, "move"))
