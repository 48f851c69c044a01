"""Keeps a review's side line away from the host.

The host's history and counts are always those of the game as played. A side line only borrows
the stacks, and gives them back before any command of the host, known to us or not. The bridge
lays it out again afterwards, if the review still stands.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...board import Move, Position
from ..protocols import Base
from ..table.stacks import card_in, lay_out, read_board

if TYPE_CHECKING:
    from ..bridge import Bridge


class GuardsSideLine(Base):
    """A mixin. In a review, only moves, undo and redo are meant for the side line."""

    bridge: Bridge | None
    _as_played: Position | None = None  # while the stacks show a side line
    _is_own_command = False

    @property
    def is_aside(self) -> bool:
        return self._as_played is not None

    def step_aside(self, position: Position) -> None:
        """Show a position of a side line."""
        if self._as_played is None:
            self._as_played = read_board(self)
        lay_out(self, position)

    def come_back(self) -> None:
        """Show the game as played."""
        if self._as_played is not None:
            lay_out(self, self._as_played)
            self.forget_side_line()

    def forget_side_line(self) -> None:
        """Take the stacks for the game's own, because they are about to be laid out as such."""
        self._as_played = None

    def _give_stacks_back(self) -> None:
        if self.is_aside and self.bridge:
            self.come_back()
            self.bridge.refresh()

    def get_ready(self) -> bool:
        """End a demo, a drag and a pause for a command of ours. False if the host is too busy."""
        self._is_own_command = True
        try:
            return not self.app.menubar._cancelDrag()
        finally:
            self._is_own_command = False

    # Nearly every command of the host starts here.

    def _cancelDrag(self, *args: object, **kwargs: object) -> object:
        is_busy = super()._cancelDrag(*args, **kwargs)
        if not is_busy and not self._is_own_command:
            self._give_stacks_back()
        return is_busy

    # The side line may have returned while a dialog was open, and a few commands start elsewhere.

    def areYouSure(self, *args: object, **kwargs: object) -> bool:
        is_sure = bool(super().areYouSure(*args, **kwargs))
        if is_sure:
            self._give_stacks_back()
        return is_sure

    def _dumpGame(self, *args: object, **kwargs: object) -> None:
        self._give_stacks_back()
        super()._dumpGame(*args, **kwargs)

    def endGame(self, *args: object, **kwargs: object) -> None:
        self.end_review()
        super().endGame(*args, **kwargs)

    def resetGame(self) -> None:
        self.forget_side_line()
        super().resetGame()

    def end_review(self) -> None:
        if self.bridge and self.bridge.is_reviewing:
            self.bridge.leave_review()
        self._give_stacks_back()

    # What a review does in the host's stead

    def finishMove(self) -> object:
        if not (self.is_aside and self.bridge and self.moves.current):
            return super().finishMove()
        target = self.moves.current[0].to_stack_id
        self.moves.current = []
        self.bridge.try_move(Move.to_cell(card_in(self.s.rows[target]), target))
        return 1

    def undo(self) -> None:
        if self.bridge and self.bridge.is_reviewing:
            self.bridge.step(-1)
        else:
            super().undo()

    def redo(self) -> None:
        if self.bridge and self.bridge.is_reviewing:
            self.bridge.step(1)
        else:
            super().redo()

    def checkForWin(self) -> object:
        """Count no win in a review. True tells the host to play nothing more."""
        is_move_of_the_game = self.moves.current and not self.is_aside
        if self.bridge and self.bridge.is_reviewing and not is_move_of_the_game:
            return True
        return super().checkForWin()

    def setBookmark(self, n: int, *args: object, **kwargs: object) -> object:
        """Refuse in a review. Bookmark -1 is the host's own way back from another bookmark."""
        if self.bridge and self.bridge.is_reviewing and n >= 0:
            self.bridge.refuse_bookmark()
            return 0
        return super().setBookmark(n, *args, **kwargs)
