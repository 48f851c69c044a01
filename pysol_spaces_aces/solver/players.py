"""Simulated players. Each puts the moves of a packed position in its order of preference."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from random import Random

from ..board import ROWS, Board
from .effort import Work
from .packed import GAP_BYTE, GOAL, HIGHER, SETTLED, Hop, Packing, legal_hops, play
from .reach import cuts_a_run_off

Player = Callable[[bytes, Random], Iterable[tuple[Hop, bytes]]]  # with where each move leads
_MOST_MOVES = 200


def jump(cells: bytes, hop: Hop) -> int:
    """Count the ranks that a move skips."""
    card, gap = hop
    return card // 2 - cells[gap - 1] // 2 - 1


def rule_of_thumb(cells: bytes, dice: Random) -> Iterator[tuple[Hop, bytes]]:
    """Play by the best rule of thumb: the smallest jump that cuts no run off."""
    for hop in sorted(legal_hops(cells), key=lambda hop: (jump(cells, hop), dice.random())):
        if (after := play(cells, hop)) and not cuts_a_run_off(after):
            yield hop, after


def newcomer(cells: bytes, dice: Random) -> list[tuple[Hop, bytes]]:
    """Prefer small jumps, live gaps and cards in place, with some chance."""

    def cost(option: tuple[Hop, bytes]) -> float:
        (card, gap), after = option
        before_gaps = after.split(GAP_BYTE)[:ROWS]
        dead_gaps = [cards for cards in before_gaps if not (cards and HIGHER[cards[-1]])]
        reward = 3 if after[gap] & SETTLED else 0
        return jump(cells, (card, gap)) + 2 * len(dead_gaps) - reward + 3 * dice.random()

    return sorted(((hop, play(cells, hop) or b"") for hop in legal_hops(cells)), key=cost)


def walk(player: Player, cells: bytes, dice: Random) -> Iterator[bytes]:
    """The positions after its favourite moves, never the same twice, until a run is cut off."""
    seen = {cells}
    while len(seen) <= _MOST_MOVES and not cuts_a_run_off(cells):
        cells = next((after for _, after in player(cells, dice) if after not in seen), b"")
        if not cells:
            return
        seen.add(cells)
        yield cells


def count_wins(player: Player, board: Board, dice: Random, tries: int) -> Work[int]:
    """Let a player try a board so many times, and count the wins."""
    start = Packing(board).pack(board)
    wins = 0
    for _ in range(tries):
        for cells in walk(player, start, dice):
            yield 5
            if cells == GOAL:
                wins += 1
    return wins
