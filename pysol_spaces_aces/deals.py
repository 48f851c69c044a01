"""Deal numbers, read and shuffled as PySolFC does."""

from __future__ import annotations

import re

from pysol_cards.cards import ms_rearrange
from pysol_cards.random import LCRandom31, MTRandom

from .board import ACE, CELLS, COLUMNS, DECK, Board, Position
from .errors import NotationError, quoted

_FIRST_TWISTER_DEAL = 32000
_MAX_DIGITS = 300  # from 2**999 on, PySolFC's saves mistake a number for a flag
_NUMBER = re.compile(rf"(ms)?\+?(\d{{1,{_MAX_DIGITS}}})l?")


def looks_like_deal(text: str) -> bool:
    """Whether the text has the form of a deal number, even of one that does not exist."""
    return _match(text) is not None


def _match(text: str) -> re.Match[str] | None:
    return _NUMBER.fullmatch(re.sub(r"[\s#_.,-]", "", text.lower()))


def deal_name(number: int | str) -> str:
    """The shortest spelling of a deal number: `#00,012` gives `12`.

    Like PySolFC, this ignores spaces and any of `# - _ . ,`.
    """
    match = _match(str(number))
    if not match:
        raise NotationError(f"{quoted(str(number))} is not a deal number, such as 617 or ms100000")
    microsoft = match[1]
    seed = int(match[2])
    if seed == 0:
        raise NotationError("there is no deal 0: deal numbers start at 1")
    if microsoft and seed > LCRandom31.MAX_SEED:
        raise NotationError(f"ms deal numbers end at ms{LCRandom31.MAX_SEED}")
    return f"ms{seed}" if microsoft and seed >= _FIRST_TWISTER_DEAL else str(seed)


def loose_deal(number: int | str) -> Position:
    """The opening of game 381: the Aces are where they fell, and column 1 is empty."""
    name = deal_name(number)
    seed = int(name.removeprefix("ms"))
    deck = list(DECK)
    if name.startswith("ms") or seed < _FIRST_TWISTER_DEAL:
        deck = LCRandom31(seed).shuffle(ms_rearrange(deck))
    else:
        MTRandom(seed).shuffle(deck)
    return Position(deck.pop() if cell % COLUMNS else None for cell in range(CELLS))


def deal(number: int | str) -> Board:
    """The opening position of a deal number."""
    cells = list(loose_deal(number).cells)
    aces = [cell for cell, card in enumerate(cells) if card and card.rank == ACE]
    for row, cell in enumerate(aces):
        cells[row * COLUMNS], cells[cell] = cells[cell], None
    return Board(cells)
