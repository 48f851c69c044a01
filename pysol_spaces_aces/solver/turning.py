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
from .effort import Paced, Work, budget, race, within
from .proofs import Prover, plain_loss
from .seeker import QUICK, Attempt, Seeker, attempt_number
from .steps import find, seek

_LADDERS_LEAD = 10  # moves from the last win
_MOST_NODES = 8_000  # since a position's own search may hold a long ladder at the same time
_GLANCE = 1  # the number of the attempt that bisects

Failures = set[tuple[str, Position]]  # a proof's name, and a position that has withstood it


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
    """The search along one game. What it finds goes into the knowledge at once.

    The positions after `_won` and before `_lost` are the *open stretch*. A search along a
    longer game may be given the same `failures`, and then tries no proof twice.
    """

    def __init__(
        self,
        opening: Position,
        steps: Sequence[Step],
        knowledge: Knowledge,
        seeker: Seeker,
        failures: Failures,
    ) -> None:
        self._steps = steps
        self._boards = [opening, *(step.after for step in steps)]
        self._knowledge = knowledge
        self._seeker = seeker
        self._failures = failures
        self._won = -1
        self._lost = len(self._boards)

    def review(self) -> Review:
        """Return what is known so far."""
        self._narrow()
        review = Review(None, None)
        if self._won >= 0:
            line = self._knowledge.lines[self._boards[self._won]]
            review = review._replace(last_winnable=self._won, line=line)
        if self._lost < len(self._boards):
            loss = self._knowledge.losses[self._boards[self._lost]]
            review = review._replace(first_lost=self._lost, loss=loss)
        return review

    def run(self) -> Work[None]:
        """Search until no position is undecided: the quick ways first, then both ends at once."""
        self._narrow()
        yield from self._bisect_losses(_plain, first_cut=1, later_cuts=0.5)
        if self._won < 0 < self._lost:
            yield from self._try_to_win(0, range(QUICK))
        yield from self._bisect_wins()
        yield from race(self._wins(), self._proofs())

    def _narrow(self) -> None:
        """Bring the ends of the open stretch up to date with the knowledge."""
        for played in range(self._won + 1, self._lost):
            if self._boards[played] in self._knowledge.losses:
                self._lost = played
                break
            if self._boards[played] in self._knowledge.lines:
                self._won = played

    def _is_open(self) -> bool:
        return self._lost - self._won > 1

    def _learn(self, played: int, found: Finding) -> None:
        if found is not None:
            self._knowledge.learn(self._boards[played], found)
            self._knowledge.spread(self._steps[max(self._won, 0) : self._lost])
        self._narrow()

    # Wins, from the start of the game

    def _wins(self) -> Work[bool]:
        dice = Random(len(self._boards))
        numbers = count(_GLANCE + 1)
        while self._is_open():
            number = next(numbers)
            played = self._won + 1 + _lead(self._lost - self._won - 1, number, dice)
            if (yield from self._try_to_win(played, [number])):
                yield from self._bisect_wins()
        return True

    def _bisect_wins(self) -> Work[None]:
        """Find the last position that a quick attempt wins."""
        failed = self._lost
        while failed - self._won > 1:
            played = (self._won + failed + 1) // 2
            if not (yield from self._try_to_win(played, [_GLANCE])):
                failed = played
            failed = min(failed, self._lost)

    def _try_to_win(self, played: int, numbers: Sequence[int]) -> Work[bool]:
        """Make the attempts of these numbers on a position, and say whether it is now won."""
        board = self._boards[played]
        if isinstance(board, Board):
            work = seek(board, self._seeker, map(_capped_attempt, numbers))
        else:
            work = within(ACES_EFFORT * (1 + numbers[-1]), find(board, self._seeker))
        self._learn(played, (yield from work))
        return self._won >= played

    # Losses, from its end

    def _proofs(self) -> Work[bool | None]:
        """Try the quicker half of the Pairs proof first: the rest seldom reaches much further."""
        halfway: dict[Board, Prover] = {}
        head_start: Prover | None = None  # the last deeper proof that has failed

        def forward(board: Board) -> Work[Loss | None]:
            halfway[board] = Prover(board)
            return (yield from halfway[board].forward())

        def deeper(board: Board) -> Work[Loss | None]:
            nonlocal head_start
            if board in halfway:
                prover = halfway[board]
                loss = yield from prover.deeper()
            else:
                prover = Prover(board, head_start)
                loss = yield from prover.prove()
            if loss is None:
                head_start = prover
            return loss

        yield from self._bisect_losses(forward, first_cut=0.6, later_cuts=0.6)
        yield from self._bisect_losses(deeper, first_cut=1, later_cuts=0.65)
        return None if self._is_open() else True

    def _bisect_losses(
        self, prove: Callable[[Board], Work[Loss | None]], first_cut: float, later_cuts: float
    ) -> Work[None]:
        """Find the first position on which a proof holds.

        The cuts are shares of the stretch, and past its middle: failing costs more than proving.
        """
        candidates = yield from self._worth_proving(prove.__name__)
        cut = first_cut
        while candidates:
            played = candidates[min(int(cut * len(candidates)), len(candidates) - 1)]
            board = self._boards[played]
            loss = (yield from prove(board)) if isinstance(board, Board) else None
            self._learn(played, loss)
            if loss is None:
                self._failures.add((prove.__name__, board))
                candidates = [each for each in candidates if each > played]
            candidates = [each for each in candidates if self._won < each < self._lost]
            cut = later_cuts

    def _worth_proving(self, proof: str) -> Work[list[int]]:
        """List the open positions on which a proof might hold.

        A proof that fails on one position would fail on those before it, and on those that
        follow by moves which can be reversed.
        """
        candidates: list[int] = []
        for played in range(self._won + 1, self._lost):
            if (proof, self._boards[played]) in self._failures:
                candidates.clear()
            elif played == 0 or not self._steps[played - 1].reverse():
                candidates.append(played)
            yield 0
        return candidates


def _plain(board: Board) -> Work[Loss | None]:
    yield 10
    return plain_loss(board)


def _capped_attempt(number: int) -> Attempt:
    attempt = attempt_number(number)
    return attempt._replace(size=min(attempt.size, _MOST_NODES))


def _lead(stretch: int, number: int, dice: Random) -> int:
    """Choose how far into the open stretch an attempt starts.

    Mostly not far, and a ladder least of all, but a later position can be the easier one.
    """
    reach = min(stretch, _LADDERS_LEAD) if attempt_number(number).toll else stretch
    return int(dice.random() * max(dice.random(), dice.random()) * reach)


def review(
    board: Position,
    moves: Iterable[Move],
    seconds: float | None = None,
    positions: int | None = None,
) -> Review:
    """Find where a game turned, within one budget, which is 10 seconds if none is given.

    Raises `IllegalMoveError`, naming the first illegal move.
    """
    limits = budget(seconds, positions)
    moves = tuple(moves)
    knowledge = Knowledge()
    end = board.replay(moves)
    if end.is_won():
        knowledge.add_line(end, ())
    trace = Trace(board, steps_of(board, moves), knowledge, Seeker(knowledge.lines), set())
    Paced(trace.run()).advance(*limits)
    return trace.review()
