"""Exercises: the ends of real games, chosen by how a simulated newcomer fares in them."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from ..board import CELLS, DECK, Board, Line
from ..deals import deal
from ..solver.beam import beam
from ..solver.effort import Work
from ..solver.packed import GOAL, SETTLED, Hop, Packing, play
from ..solver.players import newcomer, rule_of_thumb, walk, wins
from ..solver.reach import cuts_a_run_off
from ..solver.shorten import positions, shorten
from ..solver.tree import Tree


class _Level(NamedTuple):
    out: range  # cards out of place
    wins: range  # of the newcomer's tries


LEVELS = {
    1: _Level(range(11, 14), range(5, 7)),
    2: _Level(range(16, 20), range(3, 7)),
    3: _Level(range(22, 26), range(2, 5)),
    4: _Level(range(28, 32), range(1, 3)),
    5: _Level(range(34, 38), range(1)),
}
_TRIES = 6
_LENDING_SHARE = 0.4
_RUN_UP = 14  # cards that the rule of thumb may put in place before an exercise starts


class Exercise(NamedTuple):
    board: Board
    line: Line


def exercise(level: int, seed: int) -> Work[Exercise]:
    """The same on every machine."""
    dice, (out, wanted) = Random(seed * len(LEVELS) + level), LEVELS[level]
    lending = level > 1 and dice.random() < _LENDING_SHARE  # which a newcomer seldom wins
    while True:
        opening = deal(10**6 + int(dice.random() * 2**52))
        packing, tried = Packing(opening), set()
        way = positions(start := packing.pack(opening), (yield from _win(start)))
        for earlier in (cells for cells in way if 0 <= _out(cells) - out.stop < _RUN_UP):
            # The solver's own endgames are too tidy to have traps.
            later = (each for each in walk(rule_of_thumb, earlier, dice) if _out(each) < out.stop)
            cells = next(later, GOAL)
            yield 50
            if _out(cells) in out and cells not in tried:
                tried.add(cells)
                hops = yield from shorten(cells, (yield from _win(cells)))
                steps = zip(positions(cells, hops), hops)
                if any(_teaches(*step, level, lending, dice) for step in steps) and (
                    lending or (yield from _wins(cells, dice)) in wanted
                ):
                    return Exercise(packing.unpack(cells), packing.line(hops))


def _out(cells: bytes) -> int:
    return len(DECK) - sum(code & SETTLED for code in cells[:CELLS])


def _win(cells: bytes) -> Work[list[Hop]]:
    """One that takes no search, or else no moves."""
    return list((yield from beam(Tree(cells, {GOAL}), 1)).hops)


def _wins(cells: bytes, dice: Random) -> Work[int]:
    won = 0
    for _ in range(_TRIES):
        won += yield from wins(newcomer, cells, dice)
    return won


def _teaches(cells: bytes, hop: Hop, level: int, lending: bool, dice: Random) -> bool:
    """At first any jump does. Later a natural move must lose, by a proof that can be shown."""
    card, left = hop[0], cells[hop[1] - 1]
    if level == 1:
        return card > left + 2
    if lending:
        natural = [play(cells, (left + 1, hop[1]))] if left & SETTLED else []
    else:
        natural = [after for _, after in newcomer(cells, dice)[:2]]
    return any(after and cuts_a_run_off(after) for after in natural)
