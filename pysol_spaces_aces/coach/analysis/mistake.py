"""A move that is proved to lose, and what sort of mistake it was."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from ...board import Line, Move, Position
from ...solver import detour
from ...solver.effort import Work
from ...verdict import Loss
from ...why import Cause, Why
from .playout import why_lost


class Kind(Enum):
    """What sort of mistake a move was. `review --json` prints these values."""

    TOO_EARLY = "too_early"
    KNOT = "knot"
    DEAD_GAPS = "dead_gaps"
    GAP_USED = "gap_used"
    LEFT_TOO_SOON = "left_too_soon"


class Mistake(NamedTuple):
    """The move of this `number`, made from `position`, and the proof that it loses.

    `better` wins that position. Once it is `mended`, it soon shows what the move has spoilt.
    """

    number: int
    position: Position
    move: Move
    loss: Loss
    better: Line

    def mended(self) -> Work[Mistake]:
        return self._replace(better=(yield from detour.mend(self.position, self.move, self.better)))

    @property
    def after(self) -> Position:
        return self.position.play(self.move)

    @property
    def why(self) -> Why:
        return why_lost(self.after, self.loss)

    @property
    def is_too_early(self) -> bool:
        return detour.is_too_early(self.position, self.move)

    @property
    def clash(self) -> Move:
        """The first move of the better line that the mistake rules out."""
        return detour.clash(self.position, self.move, self.better)

    @property
    def took_a_needed_gap(self) -> bool:
        """Whether the clash wants the same gap. Or else it wants to follow the card that left."""
        return self.clash.cell == self.move.cell

    @property
    def detour(self) -> Line:
        """The start of the better line, up to where it has made its point."""
        return self.better[: detour.lead(self.position, self.move, self.better)]

    @property
    def kind(self) -> Kind:
        if self.is_too_early:
            return Kind.TOO_EARLY
        if self.why.knot:
            return Kind.KNOT
        if self.why.cause in (Cause.NO_MOVE, Cause.GAPS_DIE):
            return Kind.DEAD_GAPS
        return Kind.GAP_USED if self.took_a_needed_gap else Kind.LEFT_TOO_SOON
