"""For a move that loses: a winning line that shows as soon as it can what that move spoils."""

from __future__ import annotations

from ..board import ACE, Board, Line, Move, Position
from ..knowledge import steps_of
from ..verdict import Loss
from .effort import Work, within
from .packed import Hop, Packing, legal_hops, play
from .reach import cuts_a_run_off
from .seeker import Attempt, Seeker
from .steps import find

_EFFORT = 20_000  # positions
_TEST = Attempt(2, 80)


def clash(position: Position, move: Move, line: Line) -> Move:
    """The first move of a winning line that takes the same gap, or follows the card that moved.

    There is one, or else the line would win after the losing move too.
    """
    behind = position.cells.index(move.card) + 1
    return next(m for m in line if m.cell == move.cell or (m.cell == behind and m.column > 1))


def is_too_early(position: Position, move: Move) -> bool:
    """Whether a losing move is one that every winning line makes later.

    That holds for each move that puts a card in place, but for an Ace, which has a choice of rows.
    """
    return position.sends_home(move) and move.card.rank != ACE


def lead(position: Position, move: Move, line: Line) -> int:
    """How many moves of the line make the point: up to a too early move, or else the clash."""
    key = move if is_too_early(position, move) else clash(position, move, line)
    return line.index(key) + 1


def mend(position: Position, move: Move, line: Line) -> Work[Line]:
    """A winning line whose lead is short.

    The given one serves only if none is found afresh, so that a mistake always gets one reason.
    """
    own = yield from within(_EFFORT, find(position, Seeker({})))
    line = own if own and not isinstance(own, Loss) else line
    line = _needed_first(position, line, lead(position, move, line))
    if isinstance(position, Board):
        return (yield from within(_EFFORT, _shortest(position, move, line))) or line
    return line


def _needed_first(position: Position, line: Line, count: int) -> Line:
    """Put off those of the first moves that the last of them does not depend on."""
    needed: list[Move] = []
    put_off: list[Move] = []
    changed: set[int] = set()  # the cells that the needed moves change
    seen: set[int] = set()  # and those that they depend on
    for before, move, _ in reversed(steps_of(position, line[:count])):
        cells = {before.cells.index(move.card), move.cell}
        if not needed or cells & seen or move.cell - 1 in changed:
            needed.insert(0, move)
            changed |= cells
            seen |= {*cells, move.cell - 1}
        else:
            put_off.insert(0, move)
    return (*needed, *put_off, *line[count:])


def _shortest(board: Board, move: Move, line: Line) -> Work[Line | None]:
    """Try the shorter leads, breadth first. Only one that a narrow beam wins from will do."""
    packing = Packing(board)
    seeker = Seeker({board: line})
    start = packing.pack(board)
    card, gap = packing.hop(move)
    behind = start.index(card) + 1
    early = is_too_early(board, move)
    last = (move,) if early else ()
    longest = lead(board, move, line) - len(last) - 1
    paths: dict[bytes, tuple[Hop, ...]] = {start: ()}
    queue = [start]
    for cells in queue:
        if len(paths[cells]) >= longest:
            break
        for hop in legal_hops(cells):
            after = play(cells, hop)
            yield 2
            if not after or hop[0] == card or after in paths or cuts_a_run_off(after):
                continue
            paths[after] = (*paths[cells], hop)
            queue.append(after)
            # A detour ends by handing the gap back, where a clash takes it.
            at_gap = cells[gap] == hop[0] if early else hop[1] == gap
            end = play(after, (card, gap)) if early else after
            if (at_gap or hop[1] == behind) and end and not cuts_a_run_off(end):
                moves = (*packing.line(paths[after]), *last)
                rest = yield from seeker.attempt(board.replay(moves), _TEST)
                if rest is not None and not isinstance(rest, Loss):
                    return (*moves, *rest)
    return None
