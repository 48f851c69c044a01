"""The parts of PySolFC that the plugin relies on, as types."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    import tkinter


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

    def playMoveMove(self, ncards: int, to_stack: Stack) -> None: ...


class Stacks(Protocol):
    rows: Sequence[Stack]
    talon: Stack


class CardMove(Protocol):
    from_stack_id: int
    to_stack_id: int


class History(Protocol):
    history: list[list[CardMove]]
    index: int


class Counters(Protocol):
    hints: int
    undo_moves: int
    total_moves: int


class Shuffler(Protocol):
    ORIGIN_RANDOM: int
    ORIGIN_PREVIEW: int
    origin: int


class Menubar(Protocol):
    menupath: dict[str, tuple[tkinter.Menu, int, tkinter.Menu]]  # its parent, index and itself

    def _cancelDrag(self, break_pause: bool = True) -> object:
        """End a demo, a drag and a pause. True if the host is too busy to take a command."""


class Images(Protocol):
    def getSize(self) -> tuple[int, int]: ...


class App(Protocol):
    menubar: Menubar
    images: Images
    # Bags of attributes, which differ between versions:
    opt: Any
    dn: Any

    def getFont(self, name: str) -> tuple[str, int]: ...


class Game(Protocol):
    id: int
    app: App
    top: tkinter.Tk
    canvas: tkinter.Canvas
    s: Stacks
    moves: History
    stats: Counters
    dealing: bool  # ours
    busy: int
    pause: bool
    texts: Any
    drag: Any
    demo: Any

    def updateText(self) -> None: ...

    def updateMenus(self) -> None: ...

    def updateStatus(self, **fields: object) -> None: ...

    def updateStats(self, demo: int = 0) -> str: ...

    def getPlayerMoves(self) -> int: ...

    def playSample(self, name: str) -> object: ...

    def demoEvent(self) -> None: ...

    def stopDemo(self) -> None: ...
