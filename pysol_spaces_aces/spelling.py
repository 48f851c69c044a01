"""Find the cards in a text, however they are spelt."""

from __future__ import annotations

import re
from typing import NamedTuple

from .board import DECK, RANKS, SUITS, Card

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {
    **{str(rank): rank for rank in range(1, len(RANKS) + 1)},
    **{mark: rank for rank, mark in enumerate(RANKS.lower(), 1)},
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)},
    **{f"0{rank}": rank for rank in range(1, 10)},
    **dict.fromkeys("x0", 10),
}
_SUITS = {
    spelling: suit
    for suit, symbols in zip(SUITS, ("♣♧", "♠♤", "♥♡❤", "♦♢◆"))
    for name in [Card(1, suit).suit_name]
    for spelling in (suit.lower(), *symbols, name, name[:-1])
}
# Unicode has a row of sixteen for each suit, with a Knight between the Jack and the Queen.
_PICTURES = {
    chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11)): card
    for card in DECK
}
_RANK, _SUIT = ("|".join(sorted(table, key=len, reverse=True)) for table in (_RANKS, _SUITS))
_JOINT = r"(?:[ _-]of[ _-]|[ _-])?"
_PICTURE = f"(?P<picture>[{''.join(_PICTURES)}])"
# A text is read with the rank first throughout, or with the suit first.
SPELLINGS = (
    f"(?P<rank>{_RANK})(?P<suit>{_SUIT})|{_PICTURE}",
    f"(?P<suit>{_SUIT})(?P<rank>{_RANK})",
    f"(?P<rank>{_RANK}){_JOINT}(?P<suit>{_SUIT})",
    f"(?P<suit>{_SUIT}){_JOINT}(?P<rank>{_RANK})",
)


class Found(NamedTuple):
    card: Card
    start: int
    end: int


def find_cards(text: str, spelling: str) -> list[Found]:
    """The cards that stand alone, or that make up a whole word between them."""
    one = re.compile(spelling, re.IGNORECASE | re.ASCII)
    found: list[Found] = []
    word: list[Found] = []
    for match in one.finditer(text):
        start, end = match.span()
        if word and word[-1].end != start:
            word = []
        if word or not text[start - 1 : start].isalnum():
            word.append(Found(_card(match), start, end))
            if not text[end : end + 1].isalnum():
                found += word
                word = []
    return found


def _card(match: re.Match[str]) -> Card:
    if match["rank"] is None:
        return _PICTURES[match["picture"]]
    return Card(_RANKS[match["rank"].lower()], _SUITS[match["suit"].lower()])
