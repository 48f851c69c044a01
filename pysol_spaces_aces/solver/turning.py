"""Follow a game to its turning point: the last winnable position and the first lost one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from ..board import Board, Line, Move, Position
from ..knowledge import Knowledge, Step, steps_of
from ..verdict import Finding, Loss
from .aces import ACES_EFFORT
from .effort import Paced, Steps, budget, race, within
from .plan import find, seek
from .proofs import Prover, plain_loss
from .seeker import QUICK, Seeker, attempt_number

_LADDERS_LEAD = 10


def _lead(stretch: int, number: int, dice: Random) -> int:
    """How far into the undecided stretch an attempt starts.

    Mostly not far, and a ladder least of all, but a later position can be the easier one.
    """
    reach = min(stretch, _LADDERS_LEAD) if attempt_number(number).toll else stretch
    return int(dice.random() * max(dice.random(), dice.random()) * reach)


class Review(NamedTuple):
    """Two positions of a game, as counts of the moves played, or None where none is known.

    `line` wins the last winnable one, and `loss` is the proof about the first lost one.
    """

    last_winnable: int | None
    first_lost: int | None
    line: Line = ()
    loss: Loss | None = None

    @property
    def reason(self) -> str | None:
        return self.loss.reason if self.loss else None

    @property
    def losing_move(self) -> int | None:
        """The number of the move that is proved to have lost the game."""
        proved = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if proved else None


class Trace:
    """The search along one game. What it finds goes into the knowledge at once."""

    def __init__(
        self, opening: Position, steps: Sequence[Step], knowledge: Knowledge, seeker: Seeker
    ) -> None:
        self.boards = [opening, *(step.after for step in steps)]
        self._steps, self._knowledge, self._seeker = list(steps), knowledge, seeker
        self._won, self._lost = -1, len(self.boards)

    def review(self) -> Review:
        self._look()
        won = self._won if self._won >= 0 else None
        lost = self._lost if self._lost < len(self.boards) else None
        line = None if won is None else self._knowledge.line(self.boards[won])
        loss = None if lost is None else self._knowledge.loss(self.boards[lost])
        return Review(won, lost, line or (), loss)

    def run(self) -> Steps[None]:
        """Ends only when no position is undecided."""
        self._look()
        yield from self._bisect_losses(self._plain, 1, 0.5)
        if self._won < 0 < self._lost:
            yield from self._try_to_win(0, range(QUICK))
        yield from self._bisect_wins()
        yield from race(self._wins(), self._proofs())

    def _look(self) -> None:
        line, loss, boards = self._knowledge.line, self._knowledge.loss, self.boards
        undecided = range(self._won + 1, self._lost)
        self._won = next((i for i in undecided[::-1] if line(boards[i]) is not None), self._won)
        self._lost = next((i for i in undecided if loss(boards[i])), self._lost)

    def _is_open(self) -> bool:
        return self._lost - self._won > 1

    def _learn(self, played: int, found: Finding) -> bool:
        if found is not None:
            self._knowledge.learn(self.boards[played], found)
            self._knowledge.spread(self._steps[max(self._won, 0) : self._lost])
        self._look()
        return found is not None

    # Wins, from the start of the game

    def _try_to_win(self, played: int, numbers: Sequence[int]) -> Steps[bool]:
        board = self.boards[played]
        if isinstance(board, Board):
            work = seek(board, self._seeker, map(attempt_number, numbers))
        else:
            work = within(ACES_EFFORT * (1 + numbers[-1]), find(board, self._seeker))
        self._learn(played, (yield from work))
        return self._won >= played

    def _bisect_wins(self) -> Steps[None]:
        failed = self._lost
        while (failed := min(failed, self._lost)) - self._won > 1:
            played = (self._won + failed + 1) // 2
            if not (yield from self._try_to_win(played, (1,))):
                failed = played

    def _wins(self) -> Steps[bool]:
        dice = Random(len(self.boards))
        for number in count(2):
            if not self._is_open():
                break
            played = self._won + 1 + _lead(self._lost - self._won - 1, number, dice)
            if (yield from self._try_to_win(played, (number,))):
                yield from self._bisect_wins()
        return True

    # Losses, from its end

    def _plain(self, board: Board) -> Steps[Loss | None]:
        yield 10
        return plain_loss(board)

    def _proofs(self) -> Steps[bool | None]:
        """The quicker half of the proof first; the rest seldom reaches much further."""
        failed: dict[Board, Prover] = {}
        head_start = None

        def forward(board: Board) -> Steps[Loss | None]:
            prover = failed[board] = Prover(board)
            return (yield from prover.forward())

        def deeper(board: Board) -> Steps[Loss | None]:
            nonlocal head_start
            prover = failed.get(board) or Prover(board, head_start)
            loss = yield from prover.deeper() if board in failed else prover.prove()
            head_start = head_start if loss else prover
            return loss

        yield from self._bisect_losses(forward, 0.6, 0.6)
        yield from self._bisect_losses(deeper, 1, 0.65)
        return None if self._is_open() else True

    def _bisect_losses(
        self, prove: Callable[[Board], Steps[Loss | None]], first: float, then: float
    ) -> Steps[None]:
        """Cut the open stretch at these shares of its length: failing costs more than proving.

        A proof that fails on one position would fail on those before it, and on those that
        follow by moves which can be reversed.
        """
        turns = [0]
        for played in range(self._won + 1, self._lost):
            if played and not self._steps[played - 1].reverse():
                turns.append(played)
            yield 0
        while turns := [played for played in turns if self._won < played < self._lost]:
            index, first = min(int(first * len(turns)), len(turns) - 1), then
            board = self.boards[turns[index]]
            loss = (yield from prove(board)) if isinstance(board, Board) else None
            if not self._learn(turns[index], loss):
                turns = turns[index + 1 :]


def review(
    board: Position,
    moves: Iterable[Move],
    seconds: float | None = None,
    positions: int | None = None,
) -> Review:
    """Find where a game turned, within one budget, which is 10 seconds if none is given.

    Raises `IllegalMoveError`, naming the first illegal move.
    """
    limits, moves, knowledge = budget(seconds, positions), tuple(moves), Knowledge()
    if (end := board.replay(moves)).is_won():
        knowledge.add_line(end, ())
    trace = Trace(board, steps_of(board, moves), knowledge, Seeker(knowledge.lines))
    Paced(trace.run()).advance(*limits)
    return trace.review()
