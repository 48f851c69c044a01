"""The benchmark's yardstick: a plain best-first search with a hand-made score."""

from __future__ import annotations

import heapq
import time

from ...board import CELLS, Board
from ...solver.packed import GAP, GOAL, HIGHER, SETTLED, Hop, Packing, legal_hops, play
from ...verdict import Result, Verdict


def hand_score(cells: bytes) -> int:
    """Cards in runs count most, then cards behind the next lower one, then live gaps."""
    score = 0
    for cell in range(1, CELLS):
        left = cells[cell - 1]
        code = cells[cell]
        if code & SETTLED:
            score += 4
        elif code == GAP and HIGHER[left]:
            score += 1
        elif code == left + 2:
            score += 2
    return score


def best_first(board: Board, seconds: float) -> Result:
    started = time.perf_counter()
    packing = Packing(board)
    start = packing.pack(board)
    parents: dict[bytes, tuple[bytes, Hop] | None] = {start: None}
    frontier = [(0, 0, start)]
    while frontier and GOAL not in parents and time.perf_counter() - started < seconds:
        cells = heapq.heappop(frontier)[2]
        for hop in legal_hops(cells):
            child = play(cells, hop)
            if child and child not in parents:
                parents[child] = cells, hop
                heapq.heappush(frontier, (-hand_score(child), -len(parents), child))

    if GOAL in parents:
        moves = []
        link = parents[GOAL]
        while link:
            moves.append(packing.move(link[1]))
            link = parents[link[0]]
        return Result(Verdict.WINNABLE, tuple(reversed(moves)), positions=len(parents))
    return Result(Verdict.UNKNOWN if frontier else Verdict.LOST, positions=len(parents))
