"""The game in progress, and what is known about its positions."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..board import Board, Line, Move, Position
from ..knowledge import Knowledge, Step, steps_of
from ..solver.effort import Paced, Work
from ..solver.plan import find
from ..solver.proofs import plain_loss
from ..solver.search import rank_moves
from ..solver.seeker import Seeker
from ..solver.turning import Trace
from ..verdict import Verdict
from .jobs import SLICE_SECONDS

THINKING_SECONDS = 10.0
_MOST_BRANCHES = 30


class State(Enum):
    THINKING = auto()
    WINNABLE = auto()
    LOST = auto()
    NEVER_WINNABLE = auto()
    UNDECIDED = auto()
    STUCK = auto()
    WON = auto()


class TakeBack(NamedTuple):
    """Where to return to, and the move from there if it is proved to lose."""

    moves_played: int
    losing_move: Move | None


class Coach:
    """Follows one game. `branches` are the lines that were taken back and played over."""

    def __init__(self, opening: Position, thinking_seconds: float = THINKING_SECONDS) -> None:
        self.opening = opening
        self.thinking_seconds = thinking_seconds
        self.knowledge = Knowledge()
        self.seeker = Seeker(self.knowledge.lines)
        self.played = 0
        self.moves: Line = ()
        self.branches: list[Line] = []
        self._steps: list[Step] = []
        self._failures: set[tuple[str, Position]] = set()
        self._given_up: set[Position] = set()
        self._search: tuple[Position, Paced] | None = None
        self.follow((), 0)

    def follow(self, moves: Sequence[Move], played: int) -> None:
        """The game is now `played` moves into `moves`; the rest can be redone."""
        shared = shared_moves(self.moves, moves)
        if shared < len(self.moves) and self.moves not in self.branches:
            self.branches = [*self.branches, self.moves][-_MOST_BRANCHES:]
        self._steps[shared:] = steps_of(self.position(shared), moves[shared:])
        self.moves, self.played = tuple(moves), played
        if self.board.is_won():
            self.knowledge.add_line(self.board, ())
        elif not self.board.legal_moves():
            self.knowledge.learn(self.board, plain_loss(self.board))
        self.deduce()

    def position(self, played: int) -> Position:
        return self._steps[played - 1].after if played else self.opening

    @property
    def board(self) -> Position:
        return self.position(self.played)

    @property
    def line(self) -> Line | None:
        return self.knowledge.line(self.board)

    @property
    def reason(self) -> str | None:
        """Why the deal is lost if it is, or else why this position is."""
        loss = self.knowledge.loss(self.opening) or self.knowledge.loss(self.board)
        return loss.reason if loss else None

    @property
    def never_winnable(self) -> bool:
        """Whether the opening is proved lost."""
        return self.knowledge.verdict(self.opening) is Verdict.LOST

    @property
    def state(self) -> State:
        if self.line is not None:
            return State.WINNABLE if self.line else State.WON
        if not self.board.legal_moves():
            return State.STUCK
        if self.never_winnable:
            return State.NEVER_WINNABLE
        if self.reason:
            return State.LOST
        return State.UNDECIDED if self.board in self._given_up else State.THINKING

    def is_open(self, board: Position) -> bool:
        """Whether thinking about this position could still tell something."""
        return self.knowledge.verdict(board) is Verdict.UNKNOWN and board not in self._given_up

    def think(self, board: Position | None = None) -> bool:
        """Search for one slice, by default on the current position. True while there is more."""
        board = board or self.board
        if not self.is_open(board):
            return False
        if self._search is None or self._search[0] != board:
            self._search = board, Paced(settle(board, self.knowledge, self.seeker))
        work = self._search[1]
        if work.seconds > self.thinking_seconds:
            self.give_up(board)
            return False
        work.advance(SLICE_SECONDS, None)
        if work.finished:
            self.give_up(board)  # even with no verdict, there is no more to try
            self.deduce()
        return not work.finished

    def give_up(self, board: Position) -> None:
        self._given_up.add(board)
        self._search = None

    def take_up(self, board: Position) -> None:
        """Make a position that was given up open again."""
        self._given_up.discard(board)

    def trace(self, moves: Line) -> Trace:
        """The search for the turning point of these moves from the opening."""
        shared = shared_moves(self.moves, moves)
        steps = self._steps[:shared] + steps_of(self.position(shared), moves[shared:])
        if shared < len(moves):
            self.knowledge.spread(steps)
        return Trace(self.opening, steps, self.knowledge, self.seeker, self._failures)

    def guess(self) -> Move | None:
        """The most promising legal move, if possible to somewhere new and not known lost."""
        visited = {self.position(played) for played in range(self.played)}

        def drawbacks(move: Move) -> tuple[bool, bool]:
            after = self.board.play(move)
            return self.knowledge.verdict(after) is Verdict.LOST, after in visited

        board = self.board
        moves = rank_moves(board) if isinstance(board, Board) else board.legal_moves()
        return min(moves, key=drawbacks, default=None)

    def take_back(self) -> TakeBack | None:
        """The latest position played that is known to be winnable."""
        for played in range(self.played, -1, -1):
            if self.knowledge.line(self.position(played)) is not None:
                lost = played < self.played and self.knowledge.loss(self.position(played + 1))
                return TakeBack(played, self._steps[played].move if lost else None)
        return None

    def deduce(self) -> None:
        """Work out what follows for this game from the knowledge."""
        self.knowledge.look_ahead(self.board)
        self.knowledge.spread(self._steps)
        if self._search and not self.is_open(self._search[0]):
            self._search = None


def settle(board: Position, knowledge: Knowledge, seeker: Seeker) -> Work[None]:
    """Search until the knowledge has a verdict on the position."""
    knowledge.learn(board, (yield from find(board, seeker)))


def shared_moves(one: Sequence[Move], other: Sequence[Move]) -> int:
    """How many moves two lines have in common from their start."""
    differing = (i for i, (own, its) in enumerate(zip(one, other)) if own != its)
    return next(differing, min(len(one), len(other)))
