"""Look for a shorter win, once one is known."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain, cycle

from ..board import Board, Line
from ..verdict import Loss
from .effort import Work
from .seeker import Attempt, Seeker

_WIDENING = (Attempt(16, 10), Attempt(64, 15), Attempt(64, 15, 30), Attempt(128, 10))
_AGAIN = (Attempt(64, 15, 30), Attempt(400, 0, 10))


def polish(board: Board, line: Line, improved: Callable[[Line], None]) -> Work[None]:
    """Hand over ever shorter lines, without end. Wide beams take more direct ways."""
    if len(line) <= 1:
        return
    seeker = Seeker({})
    for attempt in chain(_WIDENING, cycle(_AGAIN)):
        found = yield from seeker.attempt(board, attempt, like=line)
        if found and not isinstance(found, Loss) and len(found) < len(line):
            line = found
            improved(line)
