"""Why a position is lost, as data, and the one place where that is put into words."""

from __future__ import annotations

from collections.abc import Sequence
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


# What a move did, if the position after it is lost for this cause and the one before is not.
_EFFECTS = {
    Cause.NO_MOVE: "left every gap dead",
    Cause.GAPS_DIE: "doomed the gaps to die within {moves}",
    Cause.KEPT_OUT: "shut {cards} out of its place",
    Cause.RIVALS: "left no way for both {cards} to reach their places",
}


class Why(NamedTuple):
    """`cards` are kept from their places, by the `knot` if there is one."""

    cause: Cause
    cards: tuple[Card, ...] = ()
    knot: tuple[Card, ...] = ()
    moves: int = 0

    def brief(self) -> str:
        """A clause, with the cards' names."""
        return self._fill(self.cause.value, " and ".join(f"the {c.name}" for c in self.cards))

    def text(self, most_named: int) -> str:
        """Whole sentences, with the cards' symbols. A longer knot is left to the marks."""
        if self.cause is Cause.NO_MOVE:
            return "Every gap is dead: each follows a King or another gap."
        claim = self._fill(self.cause.value, symbols(self.cards))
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

    def effect(self, most_named: int) -> str:
        """What the move that led here did, or nothing if the proof points at no card or gap."""
        effect = self._fill(_EFFECTS.get(self.cause, ""), symbols(self.cards))
        if len(self.knot) == 1:
            return f"locked {self.knot[0].symbol} in and {effect}"
        names = symbols(self.knot) if len(self.knot) <= most_named else f"{len(self.knot)} cards"
        return f"tied {names} in a knot and {effect}" if self.knot else effect

    def _fill(self, words: str, cards: str) -> str:
        return words.format(cards=cards, moves=counted(self.moves, "move"))


def needs_a_gap(card: Card) -> str:
    return f"needs a gap after a lower {card.suit_name[:-1]}"


def symbols(cards: Sequence[Card], last: str = "and") -> str:
    """For example `5♦, 9♦ and K♠`."""
    names = [card.symbol for card in cards]
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
