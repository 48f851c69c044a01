"""The plans of a position, as a player would compare them, and the plans in a line."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...board import COLUMNS, KING, Board, Card, Line, Position
from ...knowledge import steps_of
from ...solver.method import one_plan_for_each_aim
from ...solver.packed import Packing
from ...solver.reach import cuts_a_run_off


class Plan(NamedTuple):
    """Moves from a position, the last of which puts a card in place or parks it."""

    position: Position
    moves: Line

    @property
    def card(self) -> Card:
        return self.moves[-1].card

    @property
    def cell(self) -> int:
        return self.moves[-1].cell

    @property
    def parks(self) -> bool:
        return self.moves[-1].column == COLUMNS

    @property
    def aim(self) -> tuple[Card, bool]:
        return self.card, self.parks

    @property
    def moves_a_parked_king(self) -> bool:
        parked = self.position.cells[COLUMNS - 1 :: COLUMNS]
        return any(move.card.rank == KING and move.card in parked for move in self.moves)

    @property
    def ties_a_knot(self) -> bool:
        after = self.position.replay(self.moves)
        return isinstance(after, Board) and cuts_a_run_off(Packing(after).pack(after))


@lru_cache(maxsize=8)
def plans_of(position: Position) -> tuple[Plan, ...]:
    """List the plan for each aim: the shortest first, but those that move a parked King last."""
    if not isinstance(position, Board):
        return ()
    packing = Packing(position)
    turns = one_plan_for_each_aim(packing.pack(position))
    return tuple(Plan(position, packing.line(turn.hops)) for turn in turns)


def plan_at(position: Position, cell: int) -> Plan | None:
    return next((plan for plan in plans_of(position) if plan.cell == cell), None)


def first_plan(position: Position, line: Line) -> Plan | None:
    """Return the shortest start of a line that is a listed plan, or the same by another chain."""
    for listed in sorted(plans_of(position), key=lambda plan: len(plan.moves)):
        start = Plan(position, line[: len(listed.moves)])
        if _is_as_good(start, listed) and _is_a_chain(start):
            return start
    return None


def _is_as_good(plan: Plan, other: Plan) -> bool:
    is_alike = len(plan.moves) == len(other.moves) and plan.aim == other.aim
    return is_alike and plan.moves_a_parked_king == other.moves_a_parked_king


def _is_a_chain(plan: Plan) -> bool:
    """Whether each move fills the gap that the one before left, and the last does its aim."""
    steps = steps_of(plan.position, plan.moves)
    left = [step.before.cells.index(step.move.card) for step in steps[:-1]]
    is_linked = left == [move.cell for move in plan.moves[1:]]
    return is_linked and (plan.parks or steps[-1].before.sends_home(steps[-1].move))


def next_plan(position: Position, line: Line) -> tuple[Line, Plan]:
    """Return the moves of a winning line that come before its first plan, and that plan."""
    for played, move in enumerate(line[:-1]):
        if plan := first_plan(position, line[played:]):
            return line[:played], plan
        position = position.play(move)
    return line[:-1], Plan(position, line[-1:])  # the last move puts a card in place
