"""A move that is proved to lose: what it did, and what had to come first."""

from __future__ import annotations

from typing import NamedTuple

from ..board import Line, Move, Position
from ..solver import detour
from ..verdict import Loss
from ..why import Cause, Why
from . import explain, wording
from .scene import Note, Role


class Mistake(NamedTuple):
    """It was made from `position`, after so many of the `moves` were `played`.

    `better` wins that position, and starts with the point. It is empty until it has been found.
    """

    moves: Line
    played: int
    position: Position
    loss: Loss
    better: Line = ()

    @property
    def move(self) -> Move:
        return self.moves[self.played]

    @property
    def why(self) -> Why:
        return explain.why_lost(self.position.play(self.move), self.loss)

    @property
    def lead(self) -> int:
        return detour.lead(self.position, self.move, self.better)

    @property
    def clash(self) -> Move:
        return detour.clash(self.position, self.move, self.better)

    @property
    def kind(self) -> str:
        """docs/command-line.md lists these."""
        if detour.is_too_early(self.position, self.move, self.better):
            return "too_early"
        if self.why.knot:
            return "knot"
        if self.why.cause in (Cause.NO_MOVE, Cause.GAPS_DIE):
            return "dead_gaps"
        return "gap_used" if self.clash.cell == self.move.cell else "left_too_soon"

    @property
    def blame(self) -> str:
        return f"Move {self.played + 1}, {wording.move(self.position, self.move)}, lost the game."

    def reason(self, whole: bool = True) -> str:
        """Unless `whole`, it leaves out what the position after the move shows by itself."""
        if not self.better:
            return "Working out why..."
        card, other = self.move.card.symbol, self.clash.card.symbol
        effect, same_gap = self.why.effect(explain.MOST_NAMED), self.clash.cell == self.move.cell
        if self.kind == "too_early":
            cause = f"{card} went home too early" + f", which {effect}" * bool(effect and whole)
            if same_gap:
                return f"{cause}. Lend that gap to {other} first."
            return f"{cause}. Before {card} moves, put {other} after it."
        way = f"keeps that gap for {other}" if same_gap else f"first puts {other} after {card}"
        if effect:
            return f"It {effect}. " * whole + f"One way to win {way}."
        cause = "It used up a gap" if same_gap else f"{card} left its cell too soon"
        return f"{cause}. One way to win {way}."

    def note(self) -> Note:
        """For the table as it was before the move."""
        kept_out = explain.on_the_cards(self.position, self.why._replace(knot=())).frames
        arrow = explain.arrow(self.position, self.move, Role.MISTAKE)
        return Note(f"{self.blame} {self.reason()}", kept_out, (arrow,))
