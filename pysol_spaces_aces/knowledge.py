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
    for move in moves:
        steps.append(Step(opening, move, opening := opening.play(move)))
    return steps


class Knowledge:
    """Winning lines and reasons for loss.

    A line is only ever replaced by a shorter one, and each position on it has a
    shorter line still. So following the first moves never goes in a circle.
    """

    def __init__(self) -> None:
        self.lines: dict[Position, Line] = {}
        self.reasons: dict[Position, str] = {}
        self.losses: dict[Position, Loss] = {}  # the proofs behind the reasons

    def verdict(self, board: Position) -> Verdict:
        if board in self.lines:
            return Verdict.WINNABLE
        return Verdict.LOST if board in self.reasons else Verdict.UNKNOWN

    def finding(self, board: Position) -> Finding:
        return self.losses.get(board) or self.lines.get(board)

    def learn(self, board: Position, finding: Finding) -> None:
        if isinstance(finding, Loss):
            self.reasons[board], self.losses[board] = finding.reason, finding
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
            if step.before in self.reasons:
                self._pass_loss(step.before, step.after)
            elif step.before in self.lines and step.after not in self.lines:
                self._carry_forward(step)

    def _carry_forward(self, step: Step) -> None:
        if back := step.reverse():
            self._carry_back(back)

    def _carry_back(self, step: Step) -> None:
        if step.after in self.lines:
            line, known = self.lines[step.after], self.lines.get(step.before)
            if known is None or len(line) + 1 < len(known):
                self.lines[step.before] = (step.move, *line)
        elif step.after in self.reasons and step.before not in self.reasons and step.reverse():
            self._pass_loss(step.after, step.before)

    def _pass_loss(self, lost: Position, other: Position) -> None:
        if other not in self.reasons:
            self.reasons[other] = self.reasons[lost]
            if lost in self.losses:
                self.losses[other] = self.losses[lost]

    def _offer(self, board: Position, line: Line) -> None:
        known = self.lines.get(board)
        if known is None or len(line) < len(known):
            self.lines[board] = line
