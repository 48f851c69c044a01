"""What a search can say about a position."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple, Union

from .board import Card, Line, Position
from .why import Cause, Why


class Verdict(str, Enum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"

    def __str__(self) -> str:
        return self.value


class Result(NamedTuple):
    """A verdict, with a winning `line` if winnable and a `reason` if lost."""

    verdict: Verdict
    line: Line = ()
    reason: str | None = None
    seconds: float = 0.0
    positions: int = 0


class Proof(Enum):
    """How a loss was proved. docs/solver.md explains each."""

    NO_MOVE = auto()
    REACH = auto()
    PAIRS_FORWARD = auto()
    PAIRS_BACKWARD = auto()
    EXHAUSTION = auto()


_CAUSES = {Proof.NO_MOVE: Cause.NO_MOVE, Proof.EXHAUSTION: Cause.STUCK}


class Loss(NamedTuple):
    """A proof's `kind`, the `cards` that cannot all reach their places, and where it was made."""

    kind: Proof
    cards: tuple[Card, ...]
    position: Position

    @property
    def reason(self) -> str:
        return self.why().clause()

    def why(self) -> Why:
        """Return what the proof claims."""
        if len(self.cards) > 1:
            return Why(Cause.RIVALS, self.cards)
        if self.cards:
            return Why(Cause.KEPT_OUT, self.cards)
        return Why(_CAUSES.get(self.kind, Cause.BLOCKED))


Finding = Union[Loss, Line, None]  # what some search has found: a proof, a win or nothing


def result_of(finding: Finding) -> Result:
    if isinstance(finding, Loss):
        return Result(Verdict.LOST, reason=finding.reason)
    return Result(Verdict.UNKNOWN) if finding is None else Result(Verdict.WINNABLE, finding)
