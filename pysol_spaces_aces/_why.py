"""Why a position is lost, as data, and the one place where that is put into words."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from .board import Card
from .text import counted


class Cause(Enum):
    """What is claimed. Each value is the claim in brief."""

    NO_MOVE = "there is no legal move"
    GAPS_DIE = "whatever is played, every gap is dead within {moves}"
    KEPT_OUT = "{cards} can never reach its place"
    RIVALS = "{cards} can never both reach their places"
    GAPS_STRANDED = "the gaps can never all reach the last column"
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
        """A clause, with the cards' names."""
        return self._clause(" and ".join(f"the {card.name}" for card in self.cards))

    def text(self, most_named: int) -> str:
        """Whole sentences, with the cards' symbols. A longer knot is left to the marks."""
        if self.cause is Cause.NO_MOVE:
            return "Every gap is dead: each follows a King or another gap."
        claim = self._clause(symbols(self.cards))
        if not self.knot:
            return f"{claim[0].upper()}{claim[1:]}."
        blocker, *others = self.knot
        start = f"{claim}: {blocker.symbol} is in the way, and {needs_a_gap(blocker)}."
        if not others:
            return f"{start} No such gap can ever open."
        names = symbols(others) if len(others) <= most_named else "the other marked cards"
        if len(others) == 1:
            return f"{start} It waits for {names}, which can never move either."
        return f"{start} It waits for {names}, and none of them can be the first to move."

    def _clause(self, cards: str) -> str:
        return self.cause.value.format(cards=cards, moves=counted(self.moves, "move"))


def needs_a_gap(card: Card) -> str:
    return f"needs a gap after a lower {card.suit_name[:-1]}"


def symbols(cards: Sequence[Card], last: str = "and") -> str:
    """For example `5♦, 9♦ and K♠`."""
    names = [card.symbol for card in cards]
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
