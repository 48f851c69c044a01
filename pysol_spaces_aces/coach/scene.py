"""Everything that the plugin draws and speaks, as one immutable value."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from ..board import Position
from ..verdict import Verdict


class Role(Enum):
    """Why a cell is framed, or an arrow drawn."""

    FITS = auto()  # a card that fits the gap in question
    CHOSEN = auto()  # by the keys
    LOOK = auto()  # where to look for an idea
    MOVE = auto()  # advice
    PLAN = auto()  # a plan on which the bar gives no verdict
    WINS = auto()  # one that is judged to win
    UNCLEAR = auto()  # one that is judged, and known neither to win nor to lose
    IN_THE_WAY = auto()  # the card that must still be able to leave after that plan
    MISTAKE = auto()  # a move or a plan that is proved to lose
    PLAYED = auto()  # a move that was made, and gets no blame
    KNOT = auto()
    KEPT_OUT = auto()  # a card that cannot reach its place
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
    """The words under the headline, and the marks on the cards that go with them.

    `aloud` says what only the marks show, for speech and the terminal. A note that is not finished
    has some `pending` words: those of its text that speech can give in the meantime.
    """

    text: str = ""
    frames: tuple[Frame, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    aloud: str = ""
    pending: str = ""


class Headline(NamedTuple):
    """The bar's first words. `verdict` is their sign, or None while there is nothing to claim.

    A `remark` follows them. It is news when it comes, but not when it goes.
    """

    text: str = ""
    verdict: Verdict | None = None
    remark: str = ""

    @property
    def words(self) -> str:
        return f"{self.text} {self.remark}".rstrip()


class Strip(NamedTuple):
    """A verdict for each position of the game, and the one on the table.

    At the `decisions`, the coach's line passes over a plan that is proved to lose.
    """

    verdicts: tuple[Verdict, ...]
    played: int
    decisions: tuple[int, ...] = ()


class Offer(NamedTuple):
    """A button: its command's name, the key that does the same, and its words."""

    command: str
    key: str
    words: str
    is_enabled: bool = True


class PanelRow(NamedTuple):
    """A level, or the whole deals, in the view of progress. `latest` is True for a clean win."""

    name: str
    tried: int
    clean: int
    latest: tuple[bool, ...]
    is_current: bool


class Scene(NamedTuple):
    position: Position
    label_gaps: bool = True
    headline: Headline = Headline()
    note: Note = Note()
    badges: tuple[Badge, ...] = ()
    strip: Strip | None = None
    offers: tuple[Offer, ...] = ()
    panel: tuple[PanelRow, ...] = ()
