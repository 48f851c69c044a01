"""The ends of real games, as a simulated player comes upon them: the stuff of exercises."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ..board import CELLS, DECK, Board, Line
from ..deals import deal
from .beam import beam
from .effort import Work
from .method import Method
from .packed import GOAL, SETTLED, Hop, Packing, jump
from .players import newcomer
from .reach import cuts_a_run_off
from .shorten import positions, shorten
from .tree import Tree

_RUN_UP = 14  # cards that the method may put in place before an endgame starts


class Trap(NamedTuple):
    """Natural moves, of which the last cuts a run off; and a win from just before that one."""

    moves: Line
    escape: Line


def endgames_of_a_deal(dice: Random, cards_out: range) -> Work[list[Board]]:
    """Pick a deal, and return some of its endgames that have so many cards out of place.

    The solver's own endgames are too tidy to have traps, so the method plays the run-up.
    """
    opening = deal(10**6 + int(dice.random() * 2**52))
    packing = Packing(opening)
    start = packing.pack(opening)
    found: dict[bytes, None] = {}
    for earlier in positions(start, (yield from _win(start))):
        if 0 <= _cards_out(earlier) - cards_out.stop < _RUN_UP:
            later = (turn.after for turn in Method(wobbles=True).walk(earlier, dice))
            cells = next((each for each in later if _cards_out(each) < cards_out.stop), GOAL)
            if _cards_out(cells) in cards_out:
                found[cells] = None
            yield 50
    return [packing.unpack(cells) for cells in found]


def easy_win(board: Board) -> Work[Line]:
    """Return a short win that takes no search, or else no moves."""
    packing = Packing(board)
    start = packing.pack(board)
    return packing.line((yield from shorten(start, (yield from _win(start)))))


def find_trap(board: Board, dice: Random, most_moves: int) -> Work[Trap | None]:
    """Follow a newcomer's first choices to one that loses a position which is easily won."""
    packing = Packing(board)
    hops: list[Hop] = []
    for before, hop, after in _first_choices(packing.pack(board), dice):
        hops.append(hop)
        yield 20
        if cuts_a_run_off(after):
            if jump(before, hop) > 0:  # which is not every newcomer's choice
                return None
            escape = yield from easy_win(packing.unpack(before))
            return Trap(packing.line(hops), escape) if escape else None
        if len(hops) == most_moves:
            break
    return None


def _first_choices(cells: bytes, dice: Random) -> Iterator[tuple[bytes, Hop, bytes]]:
    while options := newcomer(cells, dice):
        hop, after = options[0]
        yield cells, hop, after
        cells = after


def _cards_out(cells: bytes) -> int:
    return len(DECK) - len([code for code in cells[:CELLS] if code & SETTLED])


def _win(cells: bytes) -> Work[list[Hop]]:
    return list((yield from beam(Tree(cells, {GOAL}), 1)).hops)
