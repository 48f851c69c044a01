"""A search for one position's verdict, paced by seconds or by positions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..board import Board, Line, Move, Position
from ..verdict import Finding, Loss, Result, Verdict, result_of
from .effort import Paced, Work, budget
from .packed import Packing
from .polish import polish
from .seeker import Seeker
from .steps import find
from .tree import Tree

if TYPE_CHECKING:
    from types import EllipsisType

_SLICE_SECONDS = 0.01


class Search:
    """A search in slices: advance it as often as you like, and drop it at any point.

    `known` maps positions to winning lines. The nearest one guides the search, and reaching
    any ends it. With `max_width` the search is only the beams up to that width, and then
    finishes. With `shorten` it goes on after a win, and its result's line gets shorter.
    """

    def __init__(
        self,
        board: Position,
        known: Mapping[Board, Line] | None = None,
        max_width: int | None = None,
        shorten: bool = False,
    ) -> None:
        if max_width is not None and max_width < 1:
            raise ValueError(f"max_width must be 1 or more, not {max_width}")
        self.board = board
        self.result = Result(Verdict.UNKNOWN)
        self.loss: Loss | None = None
        self.finished = False
        self._findings: list[Finding] = [None]
        # The work does not refer to us, so dropping a search frees it at once.
        self._work = Paced(_work(board, Seeker(known or {}), max_width, shorten, self._findings))

    def advance(
        self, seconds: float | None | EllipsisType = ..., positions: int | None = None
    ) -> Result:
        """Work until there is a verdict or either budget is spent; `None` is no limit.

        Given neither budget, it works for 0.01 seconds. The result's `seconds` and
        `positions` add up all the calls so far.
        """
        if seconds is ...:
            seconds = _SLICE_SECONDS if positions is None else None
        work = self._work
        work.advance(seconds, positions)
        found = self._findings[-1]
        self.finished = work.finished
        self.loss = found if isinstance(found, Loss) else None
        self.result = result_of(found)._replace(seconds=work.seconds, positions=work.positions)
        return self.result


def _work(
    board: Position, seeker: Seeker, max_width: int | None, shorten: bool, findings: list[Finding]
) -> Work[None]:
    found = yield from find(board, seeker, max_width)
    findings.append(found)
    if shorten and found and isinstance(board, Board) and not isinstance(found, Loss):
        yield from polish(board, found, findings.append)


def solve(
    board: Position,
    seconds: float | None = None,
    positions: int | None = None,
    shorten: bool = False,
) -> Result:
    """The verdict on a position within a budget, which is 10 seconds if none is given.

    With `shorten`, what is left of the budget after a win goes into a shorter line.
    """
    return Search(board, shorten=shorten).advance(*budget(seconds, positions))


def rank_moves(board: Board) -> list[Move]:
    """The legal moves, best first by the learned score alone."""
    packing = Packing(board)
    tree = Tree(packing.pack(board), {})
    return [packing.move(tree.hop(candidate)) for candidate in sorted(tree.first_candidates)]
