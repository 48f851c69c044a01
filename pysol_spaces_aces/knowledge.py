"""Verdicts remembered per position, and what follows from them without a search."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .board import Line, Move, Position
from .verdict import Finding, Loss, Verdict


class Step(NamedTuple):
    """A move, with the positions on either side of it."""

    before: Position
    move: Move
    after: Position

    def reverse(self) -> Step | None:
        """The step that takes this one back, if the rules allow it."""
        origin = self.before.cells.index(self.move.card)
        if self.move.card not in self.after.fits(origin):
            return None
        return Step(self.after, Move.to_cell(self.move.card, origin), self.before)


def steps_of(opening: Position, moves: Iterable[Move]) -> list[Step]:
    steps = []
    before = opening
    for move in moves:
        after = before.play(move)
        steps.append(Step(before, move, after))
        before = after
    return steps


class Knowledge:
    """Winning lines and proofs of loss.

    A line is only ever replaced by a shorter one, and each position on it has a
    shorter line still. So following the first moves never goes in a circle.
    """

    def __init__(self) -> None:
        self.lines: dict[Position, Line] = {}
        self.losses: dict[Position, Loss] = {}
        self.revision = 0  # grows whenever something is learned

    def line(self, board: Position) -> Line | None:
        return self.lines.get(board)

    def loss(self, board: Position) -> Loss | None:
        return self.losses.get(board)

    def verdict(self, board: Position) -> Verdict:
        if board in self.lines:
            return Verdict.WINNABLE
        return Verdict.LOST if board in self.losses else Verdict.UNKNOWN

    def finding(self, board: Position) -> Finding:
        return self.loss(board) or self.line(board)

    def learn(self, board: Position, finding: Finding) -> None:
        if isinstance(finding, Loss):
            self.losses[board] = finding
            self.revision += 1
        elif finding is not None:
            self.add_line(board, finding)

    def add_line(self, board: Position, line: Line) -> None:
        for played, move in enumerate(line):
            self._offer(board, line[played:])
            board = board.play(move)
        self._offer(board, ())

    def look_ahead(self, board: Position) -> None:
        """Learn from what is known one move away."""
        for move in board.legal_moves():
            self._carry_back(Step(board, move, board.play(move)))

    def spread(self, steps: Sequence[Step]) -> None:
        """Carry verdicts both ways along the moves of a game."""
        for step in reversed(steps):
            self._carry_back(step)
        for step in steps:
            if self.verdict(step.after) is not Verdict.UNKNOWN:
                continue
            if loss := self.loss(step.before):
                self.learn(step.after, loss)
            elif step.before in self.lines and (back := step.reverse()):
                self._carry_back(back)

    def _carry_back(self, step: Step) -> None:
        if (line := self.line(step.after)) is not None:
            known = self.line(step.before)
            if known is None or len(line) + 1 < len(known):  # which spares a long game the copying
                self._offer(step.before, (step.move, *line))
        elif (loss := self.loss(step.after)) and step.before not in self.losses and step.reverse():
            self.learn(step.before, loss)

    def _offer(self, board: Position, line: Line) -> None:
        known = self.lines.get(board)
        if known is None or len(line) < len(known):
            self.lines[board] = line
            self.revision += 1
