"""The moves of a game, and where in them the table stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...board import Line, Move, Position
from ...knowledge import Step, steps_of


class History(NamedTuple):
    """An opening and its moves. So many are `played`, and the rest can be redone."""

    opening: Position
    moves: Line = ()
    steps: tuple[Step, ...] = ()
    played: int = 0

    @property
    def board(self) -> Position:
        return self.position(self.played)

    def position(self, played: int) -> Position:
        return self.steps[played - 1].after if played else self.opening

    def at(self, played: int) -> History:
        """Undo or redo up to this move, or as far as the moves go."""
        return self._replace(played=min(max(played, 0), len(self.moves)))

    def along(self, moves: Line) -> History:
        """Return the history at the end of other moves from the same opening."""
        shared = shared_moves(self.moves, moves)
        steps = (*self.steps[:shared], *steps_of(self.position(shared), moves[shared:]))
        return History(self.opening, moves, steps, len(moves))

    def after(self, *moves: Move) -> History:
        """Play these moves. If they are the ones to redo, the rest can still be redone."""
        end = self.played + len(moves)
        if self.moves[self.played : end] == moves:
            return self.at(end)
        return self.along((*self.moves[: self.played], *moves))

    def has_passed(self, earlier: History) -> bool:
        """Whether the moves played here begin with those played there."""
        count = earlier.played
        return self.played >= count and self.moves[:count] == earlier.moves[:count]

    def includes(self, other: History) -> bool:
        """Whether these moves begin with all of the other's, played or not."""
        return self.moves[: len(other.moves)] == other.moves


def shared_moves(one: Sequence[Move], other: Sequence[Move]) -> int:
    """Count the moves that two lines have in common from their start."""
    differing = (i for i, (own, its) in enumerate(zip(one, other)) if own != its)
    return next(differing, min(len(one), len(other)))
