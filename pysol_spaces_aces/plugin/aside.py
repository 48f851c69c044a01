"""A side line on the table, while the game in progress is held as it was played."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

from ..board import Position
from .host import Advisor, Base
from .stacks import lay_out, read_board


class Aside(Base):
    """A mixin. The host stores the held game, and returns to it before ending it."""

    advisor: Advisor | None
    held: tuple[Position, Any, Any, list[int]] | None = None
    # The host's:
    moves: Any
    stats: Any
    snapshots: list[int]

    def step_aside(self) -> None:
        moves = copy(self.moves)
        moves.history, moves.current = list(moves.history), []
        self.held = read_board(self), moves, copy(self.stats), list(self.snapshots)
        self.updateMenus()

    def come_back(self, play_on: bool) -> None:
        """Playing on keeps what the side line has counted: its undos, and its answers as hints."""
        if not play_on:
            self._swap()
        self.held = self.hints.list = None
        self.show_moves()
        if play_on:
            self.checkForWin()

    def show_moves(self) -> None:
        self.updateText()
        self.updateStatus(moves=(self.moves.index, self.stats.total_moves))
        self.updateMenus()

    def _swap(self) -> None:
        if self.held:
            other = read_board(self), self.moves, self.stats, self.snapshots
            board, self.moves, self.stats, self.snapshots = self.held
            self.held = other
            lay_out(self, board)
            for clock in ("elapsed_time", "update_time"):  # which runs on
                setattr(self.stats, clock, getattr(other[2], clock))

    @contextmanager
    def as_played(self) -> Iterator[None]:
        self._swap()
        try:
            yield
        finally:
            self._swap()

    def _dumpGame(self, *args: object, **kwargs: object) -> None:
        with self.as_played():
            super()._dumpGame(*args, **kwargs)

    def changed(self, restart: bool = False) -> int:
        with self.as_played():
            return int(super().changed(restart))

    def _leave(self) -> None:
        if self.held and self.advisor:
            self.advisor.leave_review()

    def endGame(self, *args: object, **kwargs: object) -> None:
        self._leave()
        super().endGame(*args, **kwargs)

    def gotoBookmark(self, *args: object, **kwargs: object) -> None:
        self._leave()
        super().gotoBookmark(*args, **kwargs)

    def startDemo(self, *args: object, **kwargs: object) -> None:
        self._leave()
        super().startDemo(*args, **kwargs)

    def resetGame(self) -> None:
        self.held = None
        super().resetGame()

    def checkForWin(self) -> object:
        return not self.held and super().checkForWin()

    def updateStuck(self) -> None:
        if not self.held:
            super().updateStuck()
