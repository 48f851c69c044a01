"""Ladder search: one queue for each number of cards settled, served in turn.

A beam that settles a card too early can never take that back. Here each *rung* keeps
its own best moves, so the early game goes on being explored while the late game is.
(Operations research calls this cyclic best-first search.) A move pays a toll if its rung
has opened the same gap before, which turns the search away from shuffling the same cards.
"""

from __future__ import annotations

from heapq import heappop, heappush, heapreplace
from math import isqrt

from ..board import DECK
from .tree import (
    CELL_MASK,
    COST_SHIFT,
    NODE_MASK,
    NODE_SHIFT,
    SETTLED_SHIFT,
    SOURCE_SHIFT,
    SPARE_MASK,
    SPARE_SHIFT,
    Outcome,
    Tree,
    Walk,
)

_LEAST_CHARGE = 30  # in units of the score, as tolls are


class _Rung:
    def __init__(self, toll: int) -> None:
        self._toll = toll
        self.queue: list[int] = []
        self._times: dict[int, int] = {}  # by a gap's cell and its left neighbour
        self._tolls: dict[int, int] = {}

    def enter_best(self, tree: Tree) -> list[int]:
        """Enter one new position, if there is any, and return the moves out of it."""
        queue, tolls, cells = self.queue, self._tolls, tree.cells
        while queue:
            candidate = queue[0]
            source = candidate >> SOURCE_SHIFT & CELL_MASK
            gap = cells[candidate >> NODE_SHIFT & NODE_MASK][source - 1] << SOURCE_SHIFT | source
            # Tolls are charged late, when a move comes up; its spare field is what it has paid.
            due = tolls.get(gap, 0) - (candidate >> SPARE_SHIFT & SPARE_MASK)
            if due > _LEAST_CHARGE:
                heapreplace(queue, candidate + (due << COST_SHIFT | due << SPARE_SHIFT))
            elif (children := tree.enter(heappop(queue))) is not None:
                times = self._times[gap] = self._times.get(gap, 0) + 1
                tolls[gap] = isqrt(self._toll**2 * times)
                return children
        return []


def ladder(tree: Tree, nodes: int, toll: int) -> Walk:
    """Search until the tree has so many nodes. A toll grows with the root of a gap's openings."""
    rungs = [_Rung(toll) for _ in range(len(DECK) + 1)]
    queues = [rung.queue for rung in rungs]
    for candidate in tree.first_candidates:
        heappush(queues[candidate >> SETTLED_SHIFT & CELL_MASK], candidate)
    while any(queues) and len(tree.cells) < nodes:
        for rung in rungs:
            if rung.queue:
                children = rung.enter_best(tree)
                if tree.outcome:
                    return tree.outcome
                for candidate in children:
                    heappush(queues[candidate >> SETTLED_SHIFT & CELL_MASK], candidate)
                yield len(children)
    exhausted = not any(queues)
    for queue in queues:  # free the memory in steps too
        queue.clear()
        yield 0
    return Outcome(exhausted=exhausted)
