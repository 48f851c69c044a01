"""A simulated newcomer, who knows the rules and has no method."""

from __future__ import annotations

from random import Random

from ..board import ROWS, Board
from .effort import Work
from .packed import GAP_BYTE, GOAL, HIGHER, SETTLED, Hop, Packing, jump, legal_hops, play
from .reach import cuts_a_run_off

_MOST_MOVES = 200


def newcomer(cells: bytes, dice: Random) -> list[tuple[Hop, bytes]]:
    """Order the moves by small jumps, live gaps and cards in place, with some chance."""

    def cost(option: tuple[Hop, bytes]) -> float:
        (card, gap), after = option
        before_gaps = after.split(GAP_BYTE)[:ROWS]
        dead_gaps = [cards for cards in before_gaps if not (cards and HIGHER[cards[-1]])]
        reward = 3 if after[gap] & SETTLED else 0
        return jump(cells, (card, gap)) + 2 * len(dead_gaps) - reward + 3 * dice.random()

    return sorted(((hop, play(cells, hop) or b"") for hop in legal_hops(cells)), key=cost)


def newcomer_wins(board: Board, dice: Random) -> Work[bool]:
    """Play each favourite move that leads somewhere new, and say whether that wins."""
    cells = Packing(board).pack(board)
    seen = {cells}
    while cells != GOAL:
        cells = next((after for _, after in newcomer(cells, dice) if after not in seen), b"")
        if not cells or len(seen) > _MOST_MOVES or cuts_a_run_off(cells):
            return False
        seen.add(cells)
        yield 5
    return True
