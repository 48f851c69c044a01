"""The method that the coach teaches: play the shortest plan that ties no knot, and park Kings.

A *chain* frees a cell: each of its moves fills the gap that the one before left. A *plan* is a
shortest chain to the cell behind a run, and then the card that belongs there. Or else it *parks*
a King: a short chain to a row's last cell, and then a King into it. No gap can be dead behind that.

A plan moves a parked King only if no chain to its aim can do without. So each aim has one length.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ..board import CELLS, COLUMNS, Board, Line
from .effort import Work
from .packed import GAP, GOAL, HIGHER, KINGS, SETTLED, Hop, Packing, jump, legal_hops, play
from .reach import cuts_a_run_off, shuts_a_row

_LONGEST_PARKING_CHAIN = 4
_LAST_CELLS = frozenset(range(COLUMNS - 1, CELLS, COLUMNS))
_PATIENCE = 8  # a player gives up after so many turns that put no card in place
_WOBBLE = 2  # moves


class Turn(NamedTuple):
    """A plan, or a single move for want of one, and the position after it."""

    hops: tuple[Hop, ...]
    after: bytes

    @property
    def places(self) -> bool:
        """Whether the last move puts its card in place."""
        return bool(self.after[self.hops[-1][1]] & SETTLED)


class Aim(NamedTuple):
    """A card to put in place or to park, by a `chain` of so many moves to any of some `cells`."""

    card: int
    parks: bool
    chain: int
    cells: list[int]


class Chains:
    """The shortest chains of a position. None of them moves a card that should `stay`."""

    def __init__(self, cells: bytes, stay: bytes = b"") -> None:
        self.cells = cells
        self._stay = stay
        gaps = [cell for cell in range(CELLS) if cells[cell] == GAP]
        self._lengths = dict.fromkeys(gaps, 0)  # by the cell that is freed
        self._waves = [gaps]  # those cells, by that length
        while wave := self._next_wave():
            self._waves.append(wave)

    def _next_wave(self) -> list[int]:
        cells, lengths, length = self.cells, self._lengths, len(self._waves)
        wave = []
        for gap in self._waves[-1]:
            for card in HIGHER[cells[gap - 1]]:
                cell = cells.index(card)
                if cell in lengths or card in self._stay:
                    break  # the higher cards are free already, or this is a King
                lengths[cell] = length
                wave.append(cell)
        return wave

    def aims(self) -> list[Aim]:
        """List the cards that can go in place and the Kings that can park, the nearest first."""
        aims: dict[tuple[int, bool], Aim] = {}
        for (card, cell), length in self._last_moves():
            parks = cell in _LAST_CELLS
            aim = aims.setdefault((card, parks), Aim(card, parks, length, []))
            if length == aim.chain:
                aim.cells.append(cell)
        return list(aims.values())

    def _last_moves(self) -> Iterator[tuple[Hop, int]]:
        """List the moves with which a plan can end, each with the length of its chain."""
        cells = self.cells
        parked = _parked_kings(cells)
        for cell, length in self._lengths.items():
            left = cells[cell - 1]
            if left & SETTLED:
                if HIGHER[left] and HIGHER[left][0] not in self._stay:
                    yield (HIGHER[left][0], cell), length
            elif cell in _LAST_CELLS and HIGHER[left] and length <= _LONGEST_PARKING_CHAIN:
                king = HIGHER[left][-1]
                if king not in parked and cells[cell] not in parked:
                    yield (king, cell), length

    def plans(self, aim: Aim, dice: Random | None = None) -> Iterator[Turn]:
        """List the plans for an aim: those with small jumps first, or else in any order."""
        for cell in aim.cells:
            for chain in self._chains(cell, dice):
                hops = (*chain, (aim.card, cell))
                if after := _replay(self.cells, hops):
                    yield Turn(hops, after)

    def plan(self, aim: Aim) -> Turn | None:
        """Return the plan that stands for an aim: the first that ties no knot, if any does not."""
        first = None
        for turn in self.plans(aim):
            if not cuts_a_run_off(turn.after):
                return turn
            first = first or turn
        return first

    def _chains(self, cell: int, dice: Random | None) -> Iterator[tuple[Hop, ...]]:
        length = self._lengths[cell]
        if length == 0:
            yield ()
            return
        card = self.cells[cell]
        gaps = [gap for gap in self._waves[length - 1] if card in HIGHER[self.cells[gap - 1]]]
        gaps.sort(key=lambda gap: dice.random() if dice else -self.cells[gap - 1])
        for gap in gaps:
            for chain in self._chains(gap, dice):
                yield (*chain, (card, gap))


def all_aims(cells: bytes) -> Iterator[tuple[Chains, list[Aim]]]:
    """Give the aims that leave the parked Kings where they are, and then the other aims."""
    parked = _parked_kings(cells)
    chains = Chains(cells, stay=parked)
    aims = chains.aims()
    yield chains, aims
    if parked:
        reached = [(aim.card, aim.parks) for aim in aims]
        chains = Chains(cells)
        yield chains, [aim for aim in chains.aims() if (aim.card, aim.parks) not in reached]


def one_plan_for_each_aim(cells: bytes) -> Iterator[Turn]:
    """List plans, the shortest first, but those that move a parked King after all the others."""
    for chains, aims in all_aims(cells):
        in_order = sorted(aims, key=lambda aim: (aim.chain, aim.cells))
        yield from filter(None, map(chains.plan, in_order))


def plans_by_every_chain(cells: bytes) -> Iterator[Turn]:
    for chains, aims in all_aims(cells):
        for aim in aims:
            yield from chains.plans(aim)


def plans_that_start(cells: bytes, hops: tuple[Hop, ...]) -> Iterator[Turn]:
    """List the plans, by any of their chains, with which some moves begin."""
    for chains, aims in all_aims(cells):
        for aim in aims:
            start = hops[: aim.chain + 1]
            if start[-1][0] == aim.card:
                yield from (turn for turn in chains.plans(aim) if turn.hops == start)


def _aims_in_place(cells: bytes) -> Iterator[tuple[Chains, list[Aim]]]:
    """Give the aims of a player who has not heard of parking."""
    chains = Chains(cells)
    yield chains, [aim for aim in chains.aims() if not aim.parks]


def _parked_kings(cells: bytes) -> bytes:
    return bytes(card for card in cells[COLUMNS - 1 :: COLUMNS] if card in KINGS)


def _replay(cells: bytes, hops: tuple[Hop, ...]) -> bytes | None:
    """Return the position after some moves, or None if one is illegal."""
    for hop in hops:
        after = play(cells, hop)
        if after is None:
            return None
        cells = after
    return cells


class Check(Enum):
    """Where a player looks for a knot before playing a plan."""

    NOWHERE = auto()
    ONE_ROW = auto()  # that in which the plan ends
    EVERY_ROW = auto()

    def finds_a_knot(self, turn: Turn) -> bool:
        if self is Check.ONE_ROW:
            return shuts_a_row(turn.after, turn.hops[-1][1] // COLUMNS)
        return self is Check.EVERY_ROW and cuts_a_run_off(turn.after)


class Method(NamedTuple):
    """A player who follows the method, or only its first steps.

    One who `wobbles` takes any of a plan's chains, and at times a plan that is a move longer.
    """

    check: Check = Check.EVERY_ROW
    parks: bool = True
    wobbles: bool = False
    only_plans: bool = False  # and never a single move for want of one

    def choices(self, cells: bytes, dice: Random) -> Iterator[Turn]:
        """List what to play, best first: the plans, those that move a parked King, single moves."""
        spread = _WOBBLE if self.wobbles else 1
        for chains, aims in all_aims(cells) if self.parks else _aims_in_place(cells):
            for aim in sorted(aims, key=lambda aim: aim.chain + spread * dice.random()):
                yield from chains.plans(aim, dice if self.wobbles else None)
        hops = [] if self.only_plans else legal_hops(cells)
        for hop in sorted(hops, key=lambda hop: jump(cells, hop) + dice.random()):
            yield Turn((hop,), play(cells, hop) or cells)

    def walk(self, cells: bytes, dice: Random) -> Iterator[Turn]:
        """Play on, never to the same position twice, until the game is won or gets nowhere."""
        seen = {cells}
        idle = 0
        while idle < _PATIENCE:
            new = (turn for turn in self.choices(cells, dice) if turn.after not in seen)
            safe = (turn for turn in new if not self.check.finds_a_knot(turn))
            turn = next(safe, None)
            if turn is None:
                return
            yield turn
            cells = turn.after
            seen.add(cells)
            idle = 0 if turn.places else idle + 1

    def line(self, board: Board, dice: Random) -> Line:
        packing = Packing(board)
        turns = self.walk(packing.pack(board), dice)
        return packing.line(hop for turn in turns for hop in turn.hops)

    def wins(self, board: Board, dice: Random) -> Work[bool]:
        cells = Packing(board).pack(board)
        for turn in self.walk(cells, dice):
            cells = turn.after
            yield 10
        return cells == GOAL
