"""Why a position is lost, and what a move that is proved to lose has done."""

from __future__ import annotations

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from ...board import Board, Line, Move, Position
from ...knots import moves_left, smallest_knot
from ...solver import detour
from ...solver.effort import Work
from ...solver.playout import Playout, play_out
from ...verdict import Loss, Proof
from ...why import Cause, Why


@lru_cache(maxsize=16)
def why_lost(position: Position, loss: Loss) -> Why:
    """Find the plainest reason. The loss may have been proved on another position."""
    if not isinstance(position, Board):
        return Why(Cause.ACES) if loss.kind is Proof.EXHAUSTION else loss.why()
    left = moves_left(position)
    if left is not None:
        return Why(Cause.GAPS_DIE if left else Cause.NO_MOVE, moves=left)
    knot = smallest_knot(position)
    return Why(Cause.KEPT_OUT, (knot.kept_out,), knot.cards) if knot else loss.why()


def way_to_a_knot(position: Position, loss: Loss) -> Work[Playout]:
    """Play on from a lost position to a knot that bears on the cards which its reason names."""
    return play_out(position, {card.suit for card in why_lost(position, loss).cards})


class Kind(Enum):
    """What sort of mistake a move was. `review --json` prints these values."""

    TOO_EARLY = "too_early"
    KNOT = "knot"
    DEAD_GAPS = "dead_gaps"
    GAP_USED = "gap_used"
    LEFT_TOO_SOON = "left_too_soon"


class Mistake(NamedTuple):
    """The move of this `number`, made from `position`, and the proof that it loses.

    `better` wins that position. It is empty until it has been found, and `kind`, `clash` and
    `detour` need it. The `playout` goes on from the mistake, and is None until it has been made.
    """

    number: int
    position: Position
    move: Move
    loss: Loss
    better: Line = ()
    playout: Playout | None = None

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
