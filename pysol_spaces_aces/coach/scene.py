"""Everything that the plugin draws, as one immutable value."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from ..board import Position
from ..verdict import Verdict


class Role(Enum):
    """Why a cell is framed, or an arrow drawn."""

    FITS = auto()  # a card that fits the gap in question
    CHOSEN = auto()  # by the keys
    MOVE = auto()  # a hint, a better move or a link of a chain
    MISTAKE = auto()  # a move that is proved to lose
    KNOT = auto()
    KEPT_OUT = auto()  # a card that cannot reach its place
    PLACE = auto()  # where it belongs
    HOLDS = auto()


class Frame(NamedTuple):
    cell: int
    role: Role
    label: str = ""


class Arrow(NamedTuple):
    source: int
    target: int
    role: Role
    label: str = ""


class Badge(NamedTuple):
    """The verdict after moving the card in a cell to the gap of this number."""

    cell: int
    gap_number: int
    verdict: Verdict


class Note(NamedTuple):
    """A sentence under the verdict, and the marks on the cards that go with it."""

    text: str = ""
    frames: tuple[Frame, ...] = ()
    arrows: tuple[Arrow, ...] = ()


class Strip(NamedTuple):
    """A verdict for each position of the game, and the one on the table."""

    verdicts: tuple[Verdict, ...]
    played: int


class Offer(NamedTuple):
    """Words that can be clicked, and the name of the key that does the same."""

    key: str
    words: str


class Scene(NamedTuple):
    """`verdict` is the sign before the headline. It is None while there is nothing to claim."""

    position: Position
    label_gaps: bool = True
    headline: str = ""
    verdict: Verdict | None = None
    note: Note = Note()
    badges: tuple[Badge, ...] = ()
    strip: Strip | None = None
    offers: tuple[Offer, ...] = ()
