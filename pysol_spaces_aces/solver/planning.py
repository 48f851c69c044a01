"""Winning lines that are made of plans, so that a player could have found each step."""

from __future__ import annotations

from collections.abc import Iterator

from ..board import Board, Line, Position
from .effort import Work
from .method import one_plan_for_each_aim
from .network import cost_of
from .packed import GOAL, Hop, Packing
from .reach import blocked_suit, reach

_WIDTHS = (1, 4, 16, 40)
_LATER_WIDTH = 4


def line_of_plans(position: Position, known: Line) -> Work[Line]:
    """Return a win that keeps as few moves as it can of a known one, and goes on by plans."""
    widths: tuple[int, ...] = _WIDTHS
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


def by_plans(board: Board, width: int) -> Work[Line]:
    """Search with a beam whose steps are whole plans. Returns no moves if it finds no win."""
    packing = Packing(board)
    beam: dict[bytes, tuple[Hop, ...]] = {packing.pack(board): ()}
    seen = set(beam)
    while beam:
        candidates = []
        for cells, hops in beam.items():
            for plan in one_plan_for_each_aim(cells):
                if plan.after == GOAL:
                    return packing.line((*hops, *plan.hops))
                if plan.after not in seen:
                    seen.add(plan.after)
                    lowest, anchors = reach(plan.after)
                    if blocked_suit(plan.after, lowest) is None:
                        cost = cost_of(plan.after, anchors)
                        candidates.append((cost, plan.after, (*hops, *plan.hops)))
            yield 100
        beam = {cells: hops for _, cells, hops in sorted(candidates)[:width]}
    return ()
