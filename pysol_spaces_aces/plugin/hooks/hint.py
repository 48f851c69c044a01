"""Moves in the form that the host's hint arrow, demo and stuck check take."""

from __future__ import annotations

from collections.abc import Iterable

from pysollib.hint import AbstractHint

from ...board import Move
from ..protocols import HostGame, Stack
from ..table.stacks import read_board

DEMO_LEVEL = 2
# Score, order, cards, source, target, colour, forced move.
HostHint = tuple[int, int, int, Stack, Stack, str, None]


class EveryMove(AbstractHint):
    """Every legal move, smallest jump first, so "no moves" is said only when it is true."""

    def computeHints(self) -> None:
        board = read_board(self.game)
        self.hints = as_hints(self.game, sorted(board.legal_moves(), key=board.jump))


def as_hints(game: HostGame, moves: Iterable[Move]) -> list[HostHint]:
    cells = read_board(game).cells
    rows = game.s.rows
    return [
        (0, -order, 1, rows[cells.index(move.card)], rows[move.cell], AbstractHint.BLACK, None)
        for order, move in enumerate(moves)
    ]
