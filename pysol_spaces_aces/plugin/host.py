"""Where PySolFC and the plugin meet, as types: what each relies on in the other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Protocol

from ..board import Line, Move, Position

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

    def mHint(self) -> None: ...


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
    held: Any  # ours
    busy: int
    pause: bool
    texts: Any
    drag: Any
    demo: Any

    def step_aside(self) -> None: ...

    def come_back(self, play_on: bool) -> None: ...

    def show_moves(self) -> None: ...

    def playSample(self, name: str) -> object: ...

    def demoEvent(self) -> None: ...


class OurGame(Game, Protocol):
    """Game 738101, which can start from any position."""

    @property
    def deal_number(self) -> str | None: ...

    def start_from(self, opening: Position, moves: Line = (), level: int | None = None) -> None: ...

    def deal_by_chance(self, number: str) -> None: ...

    def as_played(self) -> AbstractContextManager[None]: ...

    def changed(self) -> int: ...

    def areYouSure(self, title: str) -> bool: ...

    def endGame(self) -> None: ...


class Advisor(Protocol):
    """What a game asks of its advice. A preview has none, nor has a game with no solver."""

    def follow_game(self) -> None: ...

    def redraw(self) -> None: ...

    def update_menu(self) -> None: ...

    def close(self) -> None: ...

    def tell(self, text: str) -> None: ...

    def point_at(self, cell: int | None) -> None: ...

    def hint(self) -> None: ...

    def leave_review(self) -> None: ...

    def count_win(self, clean: bool) -> None: ...

    def hold_demo(self) -> bool: ...

    def demo_moves(self) -> list[Move]: ...

    def explain_demo_stop(self) -> None: ...

    def describe_game(self) -> str: ...

    def describe_gap(self, cell: int) -> str: ...

    def never_winnable(self) -> bool: ...

    def ready_deal(self) -> str | None: ...

    def check_deal(self, number: str, replace: Callable[[str], None]) -> None: ...
