"""What the plugin relies on in PySolFC, as types."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol

from ..board import Line, Position

if TYPE_CHECKING:
    import tkinter

    from pysollib.games.montana import BlueMoon

    Base = BlueMoon  # of a mixin, so that `super()` has the host's methods
else:
    Base = object


class HostCard(Protocol):
    rank: int  # from 0
    suit: int

    def showFace(self) -> None: ...


class Stack(Protocol):
    id: int
    x: int
    y: int
    cards: list[HostCard]

    def getCard(self) -> HostCard | None: ...

    def addCard(self, card: HostCard) -> object: ...

    def removeCard(self, card: HostCard | None = None) -> HostCard: ...

    def acceptsCards(self, from_stack: Stack, cards: list[HostCard]) -> object: ...

    def moveMove(self, ncards: int, to_stack: Stack, frames: int) -> None: ...

    def playMoveMove(self, ncards: int, to_stack: Stack) -> None: ...


class Stacks(Protocol):
    rows: Sequence[Stack]
    talon: Stack


class CardMove(Protocol):
    from_stack_id: int
    to_stack_id: int


class HostMoves(Protocol):
    history: list[list[CardMove]]
    index: int


class Shuffler(Protocol):
    ORIGIN_RANDOM: int
    ORIGIN_PREVIEW: int
    origin: int


class Menubar(Protocol):
    menupath: dict[str, tuple[tkinter.Menu, int, tkinter.Menu]]  # its parent, index and itself
    menustate: Any

    def _cancelDrag(self) -> object:
        """End a demo, a drag and a pause. True if the host is too busy to take a command."""

    def _updateMenus(self) -> None:
        """Enable the entries and the toolbar's buttons as `menustate` says."""


class Images(Protocol):
    def getSize(self) -> tuple[int, int]: ...


class App(Protocol):
    menubar: Menubar
    images: Images
    # Bags of attributes, which differ between versions:
    opt: Any
    dn: Any

    def getFont(self, name: str) -> tuple[str, int]: ...


class HostGame(Protocol):
    """A game with the `Coached` mixin."""

    U_WON: int
    U_PERFECT: int
    id: int
    app: App
    top: tkinter.Tk
    canvas: tkinter.Canvas
    s: Stacks
    moves: HostMoves
    busy: int
    pause: bool
    # Bags of attributes:
    stats: Any
    gstats: Any
    gsaveinfo: Any
    hints: Any
    texts: Any
    drag: Any
    demo: Any

    def changed(self) -> int: ...

    def areYouSure(self, title: str) -> bool: ...

    def endGame(self) -> None: ...

    def checkForWin(self) -> object: ...

    def stopDemo(self) -> None: ...

    def playSample(self, name: str) -> object: ...

    def updateText(self) -> None: ...

    def updateStatus(self, **fields: object) -> None: ...

    def updateMenus(self) -> None: ...

    # Ours

    dealing: bool

    @property
    def is_aside(self) -> bool: ...

    def step_aside(self, position: Position) -> None: ...

    def come_back(self) -> None: ...

    def forget_side_line(self) -> None: ...

    def get_ready(self) -> bool: ...


class OurGame(HostGame, Protocol):
    """Game 738101, which can start from any position."""

    @property
    def deal_number(self) -> str | None: ...

    def start_from(
        self, opening: Position, moves: Line = (), record: object = None, number: str | None = None
    ) -> None: ...
