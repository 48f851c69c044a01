"""Follow a game to its turning point: the last winnable position and the first lost one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from ..board import Board, Line, Move, Position
from ..knowledge import Knowledge, Step, steps_of
from ..verdict import Finding, Loss, Verdict
from .aces import ACES_EFFORT
from .effort import Paced, Steps, budget, within
from .plan import find, seek
from .proofs import Prover, plain_loss
from .seeker import QUICK, Seeker, attempt_number

_NEAR = 10  # moves from the last win
_GLANCE, _GLANCE_STEP = 2, 4  # the attempt that bisects, and the stretch that it leaves
_LONG_ATTEMPT = 5_000  # positions, after which it makes way for any but the first proof
_MOST_NODES = 8_000  # since a position's own search may hold a long ladder at the same time
_PLAIN, _FORWARD, _DEEPER = 1, 2, 3  # the proofs, by strength
_CUTS = {_PLAIN: 0.6, _FORWARD: 0.6, _DEEPER: 0.8}  # past the middle: failing costs more


def _lead(stretch: int, number: int, dice: Random) -> int:
    """How far into the undecided stretch an attempt starts.

    Mostly not far, and a ladder least of all, but a later position can be the easier one.
    """
    reach = min(stretch, _NEAR) if attempt_number(number).toll else stretch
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
    """The search along a game. What it finds goes into the knowledge at once.

    What has failed is remembered by position, so the game may go on while it runs.
    """

    def __init__(
        self, opening: Position, steps: Sequence[Step], knowledge: Knowledge, seeker: Seeker
    ) -> None:
        self._opening, self._knowledge, self._seeker = opening, knowledge, seeker
        self._withstood: dict[Position, int] = {}  # the strongest proof that has failed
        self._held = {_PLAIN}  # the proofs that are worth a bisection
        self._prover: Prover | None = None  # the last that has failed
        self._glanced: set[Position] = set()  # tried in brief since the last win was found
        self._numbers, self._dice = count(QUICK), Random(0)
        self._credit = 0  # the effort that proofs may use before wins are looked for again
        self._cost = 0  # of the last forward proof. A deeper one takes about three times as much
        self.follow(steps)

    def follow(self, steps: Sequence[Step]) -> None:
        self.steps = list(steps)
        self.boards = [self._opening, *(step.after for step in steps)]
        self._won, self._lost = -1, len(self.boards)

    def review(self) -> Review:
        self._is_open()
        won = self._won if self._won >= 0 else None
        lost = self._lost if self._lost < len(self.boards) else None
        line = None if won is None else self._knowledge.line(self.boards[won])
        loss = None if lost is None else self._knowledge.loss(self.boards[lost])
        return Review(won, lost, line or (), loss)

    def run(self) -> Steps[None]:
        """Ends only when no position is undecided."""
        while self._is_open():
            if board := self._to_prove(_PLAIN):
                yield from self._prove(board, _PLAIN)
            elif self._won < 0 and self._opening not in self._glanced:
                yield from self._try_to_win(0, range(QUICK))
            elif (played := self._to_glance_at()) is not None:
                yield from self._try_to_win(played, (_GLANCE,))
            elif not (yield from self._prove_if_due()):
                number = next(self._numbers)
                lead = _lead(self._lost - self._won - 1, number, self._dice)
                yield from self._try_to_win(self._won + 1 + lead, (number,))

    def _is_open(self) -> bool:
        """Bring the ends of the undecided stretch up to date."""
        line, loss, boards = self._knowledge.line, self._knowledge.loss, self.boards
        back = range(self._lost - 1, self._won, -1)
        self._won = next((i for i in back if line(boards[i]) is not None), self._won)
        onward = range(self._won + 1, self._lost)
        self._lost = next((i for i in onward if loss(boards[i])), self._lost)
        return self._lost - self._won > 1

    def _work_on(self, board: Position, work: Steps[Finding], worth: int) -> Steps[Finding]:
        """Each position of effort adds `worth` to the credit. Another search may overtake it."""
        knowledge = self._knowledge
        revision, found, unbroken = knowledge.revision, None, 0
        while revision == knowledge.revision or knowledge.verdict(board) is Verdict.UNKNOWN:
            revision = knowledge.revision
            try:
                effort = next(work)
            except StopIteration as stop:
                found = stop.value
                break
            self._credit, unbroken = self._credit + effort * worth, unbroken + effort * worth
            yield effort
            if unbroken > _LONG_ATTEMPT and self._cost:
                unbroken = 0
                yield from self._prove_if_due()
        if found is not None:
            knowledge.learn(board, found)
            knowledge.spread(self.steps[max(self._won, 0) : self._lost])
        return found

    # Wins, from the start of the game

    def _to_glance_at(self) -> int | None:
        """Halfway from the last win to where a glance has failed."""
        onward = range(self._won + 1, self._lost)
        failed = next((i for i in onward if self.boards[i] in self._glanced), self._lost)
        least = 1 if failed == self._lost else _GLANCE_STEP
        return (self._won + failed + 1) // 2 if failed - self._won > least else None

    def _try_to_win(self, played: int, numbers: Sequence[int]) -> Steps[None]:
        board = self.boards[played]
        if isinstance(board, Board):
            attempts = [attempt_number(number) for number in numbers]
            attempts = [each._replace(size=min(each.size, _MOST_NODES)) for each in attempts]
            if played - self._won > _NEAR and numbers[0] >= QUICK:  # where the guide is less apt
                attempts = [each._replace(bonus=each.bonus // 4) for each in attempts]
            work = seek(board, self._seeker, attempts)
        else:
            work = within(ACES_EFFORT * (1 + numbers[-1]), find(board, self._seeker))
        if (yield from self._work_on(board, work, 1)) is None:
            self._glanced.add(board)
        elif numbers[0] != _GLANCE:  # its line is a better guide
            self._glanced.clear()

    # Losses, from its end

    def _prove_if_due(self) -> Steps[bool]:
        for proof in (_FORWARD, _DEEPER) if self._is_open() else ():
            if board := self._to_prove(proof):
                yield from self._prove(board, proof)
                return True
        return False

    def _to_prove(self, proof: int) -> Board | None:
        """Try the end of what is open, since most proofs fail even there. Once one holds, cut.

        A proof that fails on one position would fail on those before it, and on those that
        follow by moves which can be reversed.
        """

        def is_untried(board: Position) -> bool:
            return isinstance(board, Board) and self._withstood.get(board, 0) < proof

        first = self._lost
        while first - 1 > self._won and is_untried(self.boards[first - 1]):
            first -= 1
        while self._won + 1 < first < self._lost and self.steps[first - 1].reverse():
            first += 1
        if first == self._lost:
            return None
        # Until a proof has held, it waits the longer the less of the stretch it could decide.
        wait = min((first - self._won - 1) / (self._lost - first), 2) + 3 * (proof == _DEEPER)
        if proof != _PLAIN and self._credit <= wait * self._cost * (proof not in self._held):
            return None
        share = _CUTS[proof] if proof in self._held else 1
        played = min(first + int(share * (self._lost - first)), self._lost - 1)
        while played > first and self.steps[played - 1].reverse():
            played -= 1
        board = self.boards[played]
        return board if isinstance(board, Board) else None

    def _prove(self, board: Board, proof: int) -> Steps[None]:
        prover, work = self._prover, _plain(board)
        before = self.boards[: self.boards.index(board)]
        if proof == _DEEPER and prover and prover.board == board:
            work = prover.deeper()
        elif proof == _DEEPER:
            earlier = prover and prover.board in before
            work = (prover := Prover(board, prover if earlier else None)).prove()
        elif proof == _FORWARD:
            work = (prover := Prover(board)).forward()
        credit = self._credit
        if (yield from self._work_on(board, work, -1)):
            self._held.add(proof)
        else:
            self._prover = prover
            for each in (*before, board):
                self._withstood[each] = max(proof, self._withstood.get(each, 0))
        if proof == _FORWARD:
            self._cost = credit - self._credit


def _plain(board: Board) -> Steps[Loss | None]:
    yield 10
    return plain_loss(board)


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
