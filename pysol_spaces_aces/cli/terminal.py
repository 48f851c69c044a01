"""Output that is richer on a terminal than in a pipe."""

from __future__ import annotations

import os
import sys
from typing import NoReturn, TextIO

from tqdm import tqdm

from ..board import DECK, Card, Position

_RED, _DIM, _PLAIN = "\x1b[31m", "\x1b[2m", "\x1b[0m"


def complain(message: str) -> None:
    try:
        print(f"spaces-aces: {message}", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Give up on a stream, or Python would fail on it again at exit and change the status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def show_card(card: Card) -> str:
    """`TH` in a pipe; a red `10♥` on a terminal that can show it."""
    if not sys.stdout.isatty():
        return str(card)
    text = card.symbol if _has_symbols() else card.index_mark + card.suit
    return _paint(f"{text:>3}", _RED if card.suit in "HD" else "")


def show_words(text: str) -> str:
    """A sentence of the coach's, with `TH` for `10♥` where cards are written so."""
    if sys.stdout.isatty() and _has_symbols():
        return text
    for card in DECK:
        text = text.replace(card.symbol, str(card))
    return text


def show_board(board: Position) -> str:
    if not sys.stdout.isatty():
        return str(board)
    gap = _paint(" --", _DIM)
    return "\n".join(" ".join(show_card(c) if c else gap for c in row) for row in board.rows)


def progress(doing: str) -> tqdm[NoReturn]:
    """Count the positions of a long search, on a terminal only."""
    return tqdm(desc=doing, unit=" positions", disable=None, leave=False, delay=0.2)


def _has_symbols() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")


def _paint(text: str, colour: str) -> str:
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return f"{colour}{text}{_PLAIN}" if colour and wanted else text
