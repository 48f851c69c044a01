"""One line for each position, so that advice never contradicts itself."""

from __future__ import annotations

from collections.abc import Iterator

from ...board import Line, Move, Position
from ...knowledge import Knowledge, steps_of


class Adviser:
    """Remembers the move advised in each position, and never changes it.

    A new line joins the first older one that it meets, so no line goes in a circle.
    """

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._advised: dict[Position, Move] = {}
        self._lines: dict[Position, Line] = {}  # those asked for: every scene asks again

    def has_line(self, position: Position) -> bool:
        return position in self._advised

    def line(self, position: Position) -> Line:
        """Return the winning line to advise from now on, or no moves if none is known."""
        if not self.has_line(position):
            self.adopt(position, self._knowledge.line(position) or ())
        if self.has_line(position) and position not in self._lines:
            self._lines[position] = tuple(self._follow(position))
        return self._lines.get(position, ())

    def _follow(self, position: Position) -> Iterator[Move]:
        while move := self._advised.get(position):
            yield move
            position = position.play(move)

    def adopt(self, position: Position, line: Line) -> None:
        """Advise a winning line, as far as its positions have no advice yet."""
        new = {}
        for step in steps_of(position, line):
            if self.has_line(step.before):
                break
            new[step.before] = step.move  # a position met twice keeps its later move
        self._advised.update(new)
        if line:
            self._knowledge.add_line(position, line)
