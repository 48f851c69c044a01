"""Winning lines that are made of plans, so that a player could have found each step."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ..board import Board, Line, Position
from .effort import Work
from .method import Turn, one_plan_for_each_aim
from .network import cost_of
from .packed import GOAL, Packing
from .reach import blocked_suit, reach

_WIDTHS = (1, 4, 16, 40)
_LATER_WIDTH = 4


def line_of_plans(position: Position, known: Line, is_tried: bool = False) -> Work[Line]:
    """Return a win that keeps as few moves as it can of a known one, and goes on by plans.

    The widest beams are spared a position that `is_tried` already.
    """
    widths: tuple[int, ...] = (_LATER_WIDTH,) if is_tried else _WIDTHS
    for played, board in _starts(position, known):
        for width in widths:
            if rest := (yield from by_plans(board, width)):
                return (*known[:played], *rest)
        widths = (_LATER_WIDTH,)
    return known


def _starts(position: Position, line: Line) -> Iterator[tuple[int, Board]]:
    """List the first position of a line that has its Aces placed, and each with a longer run."""
    has_grown = True
    for played, move in enumerate(line):
        if has_grown and isinstance(position, Board):
            yield played, position
        has_grown = position.sends_home(move)
        position = position.play(move)


def by_plans(board: Board, width: int, start: Line = ()) -> Work[Line]:
    """Search on from a `start` by a beam whose steps are plans. Returns a win, or no moves."""
    packing = Packing(board)
    beam = {packing.pack(board.replay(start)): tuple(map(packing.hop, start))}
    seen = set(beam)
    while beam:
        candidates = []
        for cells, hops in beam.items():
            for cost, plan in _safe_plans(cells):
                if hops and plan.hops[0][0] == hops[-1][0]:
                    continue  # it would unpark a King at once, and may just undo that
                if plan.after == GOAL:
                    return packing.line((*hops, *plan.hops))
                if plan.after not in seen:
                    seen.add(plan.after)
                    candidates.append((cost, plan.after, (*hops, *plan.hops)))
            yield 100
        beam = {cells: hops for _, cells, hops in sorted(candidates)[:width]}
    return ()


@lru_cache(maxsize=2048)  # wider beams, and those from the next position, meet the same ones again
def _safe_plans(cells: bytes) -> list[tuple[int, Turn]]:
    """List the plans that tie no knot, each with the cost of the position after it."""
    plans = []
    for plan in one_plan_for_each_aim(cells):
        lowest, anchors = reach(plan.after)
        if blocked_suit(plan.after, lowest) is None:
            plans.append((cost_of(plan.after, anchors), plan))
    return plans
