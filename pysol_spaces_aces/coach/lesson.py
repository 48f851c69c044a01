"""A review: the game's mistakes, one at a time, each to be tried again on a side line."""

from __future__ import annotations

from typing import NamedTuple

from ..board import Line
from .history import Coach
from .mistake import Mistake
from .past import Past


class Plan(NamedTuple):
    """The `moves` from the opening to a win. From `start` on they are the coach's."""

    moves: Line
    start: int
    mends: Mistake | None = None

    def is_followed(self, coach: Coach) -> bool:
        played = coach.played
        return played >= self.start and self.moves[:played] == coach.moves[:played]


class Lesson:
    """Remembers the lines as they were played, and where the player is among their mistakes."""

    def __init__(self, past: Past, plan: Plan | None) -> None:
        self._past, self.lines, self.plan = past, past.lines(), plan
        self._visited: list[Mistake] = []

    @property
    def current(self) -> Mistake | None:
        return self._past.mistake(self._visited[-1].moves) if self._visited else None

    def to_come(self) -> list[Mistake]:
        """There may be more of them as verdicts arrive."""
        visited = {(each.position, each.move) for each in self._visited}
        return [m for m in self._past.mistakes(self.lines) if (m.position, m.move) not in visited]

    def visit(self, mistake: Mistake) -> None:
        self._visited.append(mistake)

    def heading(self) -> str:
        count = len(self._visited)
        return f"Mistake {count} of {count + len(self.to_come())}."
