"""One way in which a lost position goes wrong: the method plays on until it must tie a knot."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from ..board import ACES, COLUMNS, Board, Line, Move, Position
from ..knots import Knot, knots_of
from .effort import Work
from .method import Method, one_plan_for_each_aim
from .packed import Packing

_TRIES = 20


class Playout(NamedTuple):
    """Moves that end in a knot, or else neither. It is an example, and proves nothing."""

    moves: Line = ()
    knot: Knot | None = None


def play_out(position: Position, suits: Collection[str]) -> Work[Playout]:
    """Find a short way to a small knot, if possible one that keeps out a card of these suits."""
    aces = _placing_the_aces(position)
    board = Board(position.replay(aces).cells)
    dice = Random(0)
    found = [Playout((), knot) for knot in knots_of(board)]
    for _ in range(0 if found else _TRIES):
        packing = Packing(board)
        moves: Line = ()
        for turn in Method(wobbles=True, only_plans=True).walk(packing.pack(board), dice):
            moves += packing.line(turn.hops)
            yield 10
        found += _last_plans(board, moves)
        yield 100

    def drawbacks(playout: Playout) -> tuple[bool, int]:
        assert playout.knot is not None
        is_beside_the_point = bool(suits) and playout.knot.kept_out.suit not in suits
        return is_beside_the_point, len(playout.moves) + len(playout.knot.cards)

    best = min(found, key=drawbacks, default=None)
    return Playout((*aces, *best.moves), best.knot) if best else Playout()


def _placing_the_aces(position: Position) -> Line:
    loose = [ace for ace in ACES if position.cells.index(ace) % COLUMNS]
    gaps = [gap for gap in position.gaps() if gap % COLUMNS == 0]
    return tuple(map(Move.to_cell, loose, gaps))


def _last_plans(start: Board, moves: Line) -> Iterator[Playout]:
    """List the knots that one more plan would tie."""
    board = start.replay(moves)
    packing = Packing(board)
    for turn in one_plan_for_each_aim(packing.pack(board)):
        plan = packing.line(turn.hops)
        for knot in knots_of(board.replay(plan)):
            yield Playout((*moves, *plan), knot)
