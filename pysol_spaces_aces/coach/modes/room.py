"""What a coach finds around it. All of this belongs to the window, and outlasts a game."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from ...board import Move, Position
from ..analysis.history import History
from ..counting import Keeper
from ..practice.trainer import Trainer
from ..record import Record
from ..settings import Settings
from ..store import Store


class Table(Keeper, Protocol):
    """The game, as the coach may use it. Each change comes back through `Coach.follow`."""

    def is_free(self) -> bool:
        """Whether cards may be moved: none is held or in the air, and nothing else is going on."""

    def is_in_use(self) -> bool:
        """Whether the player holds a card, or a demo runs."""

    def allows(self, option: str) -> bool:
        """Whether the host's `hint` or `undo` is switched on."""

    def may_discard(self) -> bool:
        """Ask the player before a game in progress is given up."""

    def asks(self, question: str, yes: str, no: str) -> bool:
        """Put a question, even if the host is set to ask none. The default is the button `no`."""

    def play(self, move: Move) -> None:
        """Make a move for the player, as a drag would."""

    def rewrite(self, history: History) -> None:
        """Make this the game, at once."""

    def start(self, opening: Position, record: Record, number: str | None = None) -> None:
        """End the game, and start one from this position, which may be a deal's."""

    def count_hint(self) -> None: ...


class Room(NamedTuple):
    """Game 381 has no trainer: its deals stay the host's."""

    table: Table
    settings: Settings
    progress_store: Store
    trainer: Trainer | None = None
