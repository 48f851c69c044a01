"""Simulated players. Each puts the moves of a packed position in its order of preference."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from random import Random

from ..board import ROWS
from .effort import Work
from .packed import GAP_BYTE, GOAL, HIGHER, SETTLED, Hop, legal_hops, play
from .reach import cuts_a_run_off

Player = Callable[[bytes, Random], Iterable[tuple[Hop, bytes]]]  # with where each move leads
_MOST_MOVES = 200


def _jump(cells: bytes, hop: Hop) -> int:
    return hop[0] // 2 - cells[hop[1] - 1] // 2


def rule_of_thumb(cells: bytes, dice: Random) -> Iterator[tuple[Hop, bytes]]:
    """The best one: the smallest jump that cuts no run off, ties going by chance."""
    for hop in sorted(legal_hops(cells), key=lambda hop: (_jump(cells, hop), dice.random())):
        if (after := play(cells, hop)) and not cuts_a_run_off(after):
            yield hop, after


def newcomer(cells: bytes, dice: Random) -> list[tuple[Hop, bytes]]:
    """Small jumps, live gaps and cards in place, with some chance."""

    def cost(option: tuple[Hop, bytes]) -> float:
        (card, gap), after = option
        dead = sum(not (cards and HIGHER[cards[-1]]) for cards in after.split(GAP_BYTE)[:ROWS])
        places = after[gap] & SETTLED
        return _jump(cells, (card, gap)) + 2 * dead - 3 * places + 3 * dice.random()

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


def wins(player: Player, cells: bytes, dice: Random) -> Work[bool]:
    for after in walk(player, cells, dice):
        cells = after
        yield 5
    return cells == GOAL
