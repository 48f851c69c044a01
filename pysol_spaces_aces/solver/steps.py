"""The steps to one position's verdict: narrow beams, a proof, and then more of both."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count

from ..board import Board, Position
from ..verdict import Finding
from .aces import place_aces
from .effort import Work, race
from .proofs import Prover, plain_loss
from .seeker import QUICK, Attempt, Seeker, attempt_number

GREEDY_WIDTH = 1
WIDTHS = (1, 4, 12)
_FIRST_BEAMS = (0, 1, *range(QUICK, QUICK + 6))  # two plain ones, then noisy ones
_FIRST_LADDER = Attempt(5_000, 200, toll=100)


def find(board: Position, seeker: Seeker, max_width: int | None = None) -> Work[Finding]:
    """Search for a win or a proof. Without a `max_width` this ends only with one of them."""
    if not isinstance(board, Board):
        return (yield from place_aces(board, seeker))
    if loss := plain_loss(board):
        return loss
    if max_width is not None:
        widths = (*(width for width in WIDTHS if width < max_width), max_width)
        return (yield from seek(board, seeker, map(Attempt, widths)))
    found = yield from seek(board, seeker, map(attempt_number, _FIRST_BEAMS))
    if found is not None:
        return found
    prover = Prover(board)
    if loss := (yield from prover.forward()):
        return loss
    if (found := (yield from seeker.attempt(board, _FIRST_LADDER))) is not None:
        return found
    attempts = seek(board, seeker, map(attempt_number, count(QUICK)))
    return (yield from race(attempts, prover.deeper()))


def seek(board: Board, seeker: Seeker, attempts: Iterable[Attempt]) -> Work[Finding]:
    for attempt in attempts:
        found = yield from seeker.attempt(board, attempt)
        if found is not None:
            return found
    return None
