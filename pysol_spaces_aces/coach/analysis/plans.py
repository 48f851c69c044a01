"""Plans as a player meets them: listed for a position, under way, and as the parts of a line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, Union

from ...board import COLUMNS, KING, Board, Card, Line, Move, Position
from ...knots import run_ends
from ...solver.method import one_plan_for_each_aim, plans_by_every_chain, plans_that_start
from ...solver.packed import Packing
from ...solver.reach import cuts_a_run_off
from ...verdict import Verdict


class Plan(NamedTuple):
    """Moves from a position, the last of which puts a card in place or parks it.

    A plan that is under way has only the moves that are left, and counts those that are `done`.
    """

    position: Board
    moves: Line
    done: int = 0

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
    def after(self) -> Board:
        return self.position.replay(self.moves)

    @property
    def rest(self) -> Plan | None:
        """The plan once its next move is made, unless that ends it."""
        first, *others = self.moves
        return Plan(self.position.play(first), tuple(others), self.done + 1) if others else None

    @property
    def unparked(self) -> list[Card]:
        """The parked Kings that it moves."""
        parked = self.position.cells[COLUMNS - 1 :: COLUMNS]
        return [card for card, _, _ in self.moves if card.rank == KING and card in parked]

    @property
    def cost(self) -> tuple[bool, int]:
        """What the method orders plans by."""
        return bool(self.unparked), len(self.moves)

    @property
    def ties_a_knot(self) -> bool:
        return has_a_knot(self.after)

    @property
    def in_the_way(self) -> Card | None:
        """The card that then stands behind the run of the row in which the plan ends."""
        after = self.after
        ends = (cell for cell in run_ends(after) if cell // COLUMNS == self.cell // COLUMNS)
        return next((after.cells[cell] for cell in ends), None)


Play = Union[Plan, Move]  # what to play next: a plan, or a move that belongs to none
VerdictOn = Callable[[Plan], Union[Verdict, None]]  # which has None for a plan not yet judged


def moves_of(play: Play) -> Line:
    return play.moves if isinstance(play, Plan) else (play,)


def line_of(plays: Iterable[Play]) -> Line:
    return tuple(move for play in plays for move in moves_of(play))


def stages_of(play: Play) -> Iterator[Play]:
    """List what is left of a play before each of its moves."""
    stage: Play | None = play
    while stage:
        yield stage
        stage = stage.rest if isinstance(stage, Plan) else None


def has_a_knot(board: Board) -> bool:
    return cuts_a_run_off(Packing(board).pack(board))


@lru_cache(maxsize=8)
def plans_of(position: Position) -> tuple[Plan, ...]:
    """List the plan for each aim: the shortest first, but those that move a parked King last."""
    if not isinstance(position, Board):
        return ()
    packing = Packing(position)
    turns = one_plan_for_each_aim(packing.pack(position))
    return tuple(Plan(position, packing.line(turn.hops)) for turn in turns)


def first_hope(position: Position, verdict_on: VerdictOn) -> Plan | None:
    """Return a plan that is not known to lose: one on show, or else one by any other chain."""
    plans = chain(plans_of(position), _by_every_chain(position))
    return next((plan for plan in plans if verdict_on(plan) is not Verdict.LOST), None)


def _by_every_chain(position: Position) -> Iterator[Plan]:
    if isinstance(position, Board):
        packing = Packing(position)
        for turn in plans_by_every_chain(packing.pack(position)):
            yield Plan(position, packing.line(turn.hops))


def first_play(position: Position, line: Line) -> Play:
    """Return the shortest plan with which a line begins, or else its first move."""
    if isinstance(position, Board):
        packing = Packing(position)
        turns = plans_that_start(packing.pack(position), tuple(map(packing.hop, line)))
        if count := min((len(turn.hops) for turn in turns), default=0):
            return Plan(position, line[:count])
    return line[0]


def passed_over(position: Position, play: Play) -> Plan | None:
    """Return the first plan that the method looks at before a play: one with no knot, if any."""
    if isinstance(play, Plan) and play.done:
        return None
    plans = list(plans_of(position))
    if isinstance(play, Plan):
        plans = [plan for plan in plans if plan.cost < play.cost]
    return min(plans, key=lambda plan: plan.ties_a_knot, default=None)


def methods_choices(position: Board) -> list[Line]:
    """List what the method may play: the best plans that tie no knot, or else the least jumps."""
    if plans := [plan for plan in plans_of(position) if not plan.ties_a_knot]:
        return [plan.moves for plan in plans if plan.cost == plans[0].cost]
    moves = [move for move in position.legal_moves() if not has_a_knot(position.play(move))]
    least = min(map(position.jump, moves), default=0)
    return [(move,) for move in moves if position.jump(move) == least]
