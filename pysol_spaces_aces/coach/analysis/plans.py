"""The plans of a position, as a player would compare them, and the plans in a line."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...board import COLUMNS, KING, Board, Card, Line, Position
from ...solver.method import Aim, all_chains, one_plan_for_each_aim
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
    def moves_a_parked_king(self) -> bool:
        parked = self.position.cells[COLUMNS - 1 :: COLUMNS]
        return any(move.card.rank == KING and move.card in parked for move in self.moves)

    @property
    def ties_a_knot(self) -> bool:
        after = self.position.replay(self.moves)
        return isinstance(after, Board) and cuts_a_run_off(Packing(after).pack(after))


@lru_cache(maxsize=8)
def plans_of(position: Position) -> tuple[Plan, ...]:
    """List one plan for each cell that has any: the shortest first, but parked Kings last."""
    if not isinstance(position, Board):
        return ()
    packing = Packing(position)
    plans: dict[int, Plan] = {}
    for turn in one_plan_for_each_aim(packing.pack(position)):
        plan = Plan(position, packing.line(turn.hops))
        plans.setdefault(plan.cell, plan)
    return tuple(plans.values())


def plan_at(position: Position, cell: int) -> Plan | None:
    return next((plan for plan in plans_of(position) if plan.cell == cell), None)


def first_plan(position: Position, line: Line) -> Plan | None:
    """Return the plan with which a line begins, if it begins with one.

    A King that is parked on the way to a card's place belongs to that card's plan.
    """
    if not isinstance(position, Board):
        return None
    packing = Packing(position)
    aims = {aim for chains in all_chains(packing.pack(position)) for aim in chains.aims()}
    plan = None
    board = position
    for chain, move in enumerate(line):
        if Aim(packing.hop(move), chain) in aims:
            plan = Plan(position, line[: chain + 1])
            if not plan.parks:
                break
        if chain + 1 == len(line) or line[chain + 1].cell != board.cells.index(move.card):
            break
        board = board.play(move)
    return plan


def next_plan(position: Position, line: Line) -> tuple[Line, Plan]:
    """Return the moves of a winning line that come before its first plan, and that plan."""
    for played, move in enumerate(line[:-1]):
        if plan := first_plan(position, line[played:]):
            return line[:played], plan
        position = position.play(move)
    return line[:-1], Plan(position, line[-1:])  # the last move puts a card in place
