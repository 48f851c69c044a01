"""Beam search: at each depth, enter the few best positions not met before.

It wins most openings within milliseconds, and its lines are direct.
"""

from __future__ import annotations

from .tree import CELL_MASK, NODE_MASK, NODE_SHIFT, SETTLED_SHIFT, SOURCE_SHIFT, Outcome, Tree, Walk

PATIENCE = 20  # a beam gives up after so many moves that settle nothing new
_STRIDE = 16  # positions entered between two pauses


def beam(tree: Tree, width: int) -> Walk:
    """Search with a beam of this width.

    No two positions at a depth have the same gaps. Otherwise the beam fills up with a single
    position under many shuffles of its high cards.
    """
    candidates = tree.first_candidates
    record = 0  # the most cards settled
    idle = 0  # moves since that record
    changed_cells = {0: 0}  # by node: a bit for each cell that became a gap or ceased to be one
    while candidates and idle <= PATIENCE:
        following: list[int] = []
        taken: set[int] = set()
        idle += 1
        counted = 0
        for candidate in sorted(candidates):
            moved = 1 << (candidate & CELL_MASK) | 1 << (candidate >> SOURCE_SHIFT & CELL_MASK)
            gaps = changed_cells[candidate >> NODE_SHIFT & NODE_MASK] ^ moved
            children = None if gaps in taken else tree.enter(candidate)
            if tree.outcome:
                return tree.outcome
            if children is None:
                continue
            following += children
            taken.add(gaps)
            changed_cells[tree.newest] = gaps
            if (settled := candidate >> SETTLED_SHIFT & CELL_MASK) > record:
                record = settled
                idle = 0
            if len(taken) == width:
                break
            if len(taken) % _STRIDE == 0:
                yield len(following) - counted
                counted = len(following)
        candidates = following
        yield len(candidates) - counted
    return Outcome()
