"""Find the cards in a text, however they are spelt."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..board import DECK, RANKS, SUITS, Card
from ..errors import NotationError, quoted

_JACK = 11
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANK_BY_SPELLING = {
    **{str(rank): rank for rank in range(1, len(RANKS) + 1)},
    **{mark: rank for rank, mark in enumerate(RANKS.lower(), 1)},
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)},
    **{f"0{rank}": rank for rank in range(1, 10)},
    **dict.fromkeys("x0", 10),
}


def _ways_to_spell(suit: str) -> list[str]:
    symbols = {"C": "♣♧", "S": "♠♤", "H": "♥♡❤", "D": "♦♢◆"}[suit]
    name = Card(1, suit).suit_name
    return [suit.lower(), *symbols, name, name.removesuffix("s")]


def _picture(card: Card) -> str:
    """Return the card's own character. Unicode has a Knight between the Jack and the Queen."""
    place_in_suit = card.rank + 1 if card.rank > _JACK else card.rank
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + place_in_suit)


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_SUIT_BY_SPELLING = {spelling: suit for suit in SUITS for spelling in _ways_to_spell(suit)}
_CARD_BY_PICTURE = {_picture(card): card for card in DECK}
_RANK = f"(?P<rank>{_any_of(_RANK_BY_SPELLING)})"
_SUIT = f"(?P<suit>{_any_of(_SUIT_BY_SPELLING)})"
_JOINT = r"(?:[ _-]of[ _-]|[ _-])?"

# A text is read with the rank first throughout, or with the suit first.
USUAL_SPELLING = f"{_RANK}{_SUIT}|(?P<picture>[{''.join(_CARD_BY_PICTURE)}])"
WORDY_SPELLINGS = (_RANK + _JOINT + _SUIT, _SUIT + _JOINT + _RANK)
SPELLINGS = (USUAL_SPELLING, _SUIT + _RANK, *WORDY_SPELLINGS)


class Found(NamedTuple):
    """A card, and where it stands in a text."""

    card: Card
    start: int
    end: int


def parse_card(token: str) -> Card:
    """Read `TS`, `10s` or `10♠`."""
    token = token.strip()
    found = find_cards(token)
    if len(found) != 1 or found[0].start != 0 or found[0].end != len(token):
        raise NotationError(not_a_card(token))
    return found[0].card


def not_a_card(token: str) -> str:
    return f"{quoted(token)} is not a card, such as 7H, TS or 10♠"


def find_cards(text: str, spelling: str = USUAL_SPELLING) -> list[Found]:
    """Find the cards that stand alone, or that make up a whole word between them."""
    found: list[Found] = []
    word: list[Found] = []
    for match in re.finditer(spelling, text, re.IGNORECASE | re.ASCII):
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
        return _CARD_BY_PICTURE[match["picture"]]
    return Card(_RANK_BY_SPELLING[match["rank"].lower()], _SUIT_BY_SPELLING[match["suit"].lower()])
