"""Game 381, while Aces are loose: every way of placing them leads to a position of our game."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from ..board import ACE, Board, Line, Position
from ..verdict import Finding, Loss, Proof
from .effort import Work
from .proofs import Prover, plain_loss
from .seeker import QUICK, Seeker, attempt_number

ACES_EFFORT = 50_000  # positions: a first try, where other searches get one attempt
_ORDERS = 24
_MOST_POSITIONS = 40_000  # caps memory


class _Placings:
    """Walks through every position with an Ace loose, fewest moves of other cards first."""

    def __init__(self, start: Position) -> None:
        self._seen = {start}
        self._queue: list[tuple[int, int, Position, Line]] = [(0, 0, start, ())]
        self.complete = True  # no position has been left out

    def __iter__(self) -> Iterator[tuple[Position, Line]]:
        while self._queue:
            others, _, position, line = heappop(self._queue)
            onward = [] if isinstance(position, Board) else position.legal_moves()
            for move in onward:
                after = position.play(move)
                if len(self._seen) == _MOST_POSITIONS:
                    self.complete = False
                elif after not in self._seen:
                    self._seen.add(after)
                    cost = others if move.card.rank == ACE else others + 1
                    heappush(self._queue, (cost, len(self._seen), after, (*line, move)))
            yield position, line


def place_aces(start: Position, seeker: Seeker) -> Work[Finding]:
    """Try the orders of the Aces, and then ever more ways of placing some of them later.

    The game is lost only if all the ways have been listed, and each is proved lost.
    """
    placings = _Placings(start)
    walk = iter(placings)
    listed = False
    wanted = _ORDERS
    open_ways: dict[Board, tuple[Line, Iterator[int]]] = {}
    while open_ways or not listed:
        met = 0
        for position, line in walk:
            if isinstance(position, Board):
                met += 1
                if not plain_loss(position):
                    open_ways[position] = line, count()
            yield 10
            if met == wanted:
                break
        listed = met < wanted
        wanted *= 2
        for board, (line, numbers) in list(open_ways.items()):
            number = next(numbers)
            found = yield from seeker.attempt(board, attempt_number(number))
            if found is None and number == QUICK:
                found = yield from Prover(board).prove()
            if isinstance(found, Loss):
                del open_ways[board]
            elif found is not None:
                return (*line, *found)
    return Loss(Proof.EXHAUSTION, (), start) if placings.complete else None
