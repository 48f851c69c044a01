"""All that is known about the positions of one game, and the searches that add to it."""

from __future__ import annotations

from ...board import Board, Line, Move, Position
from ...knowledge import Knowledge
from ...solver.effort import Work
from ...solver.judge import judge
from ...solver.proofs import plain_loss
from ...solver.search import rank_moves
from ...solver.seeker import Seeker
from ...solver.steps import find
from ...solver.turning import Failures, Review, Trace
from ...verdict import Verdict
from ..jobs import Job
from .adviser import Adviser
from .history import History
from .judge import Judge
from .mistake import Mistake
from .playout import Playout, plain_playout, play_out


class Analyst:
    def __init__(self) -> None:
        self.knowledge = Knowledge()
        self._seeker = Seeker(self.knowledge.lines)
        self.judge = Judge(self.knowledge, self._seeker)
        self.adviser = Adviser(self.knowledge, self.judge)
        self._failures: Failures = set()
        self._playouts: dict[tuple[Position | None, Position], Job[Playout]] = {}
        self._reviews: dict[Line, Review] = {}
        self._reviewed_at = 0  # the revision of the knowledge that those reviews rest on

    # What needs no search

    def glance_at(self, position: Position) -> None:
        """Learn what can be seen at once: a win, a plain loss, or a verdict one move away."""
        if position.is_won():
            self.knowledge.add_line(position, ())
        elif self.knowledge.verdict(position) is Verdict.UNKNOWN:
            self.knowledge.learn(position, plain_loss(position))
        self.knowledge.look_ahead(position)

    def deduce(self, history: History) -> None:
        """Work out what follows for a game's positions from what is known."""
        self.glance_at(history.board)
        self.knowledge.spread(history.steps)

    def review(self, history: History) -> Review:
        """Return what is known so far of where these moves turned."""
        if self._reviewed_at != self.knowledge.revision:
            self._reviews.clear()
            self._reviewed_at = self.knowledge.revision
        if history.moves not in self._reviews:
            self._reviews[history.moves] = self._trace(history).review()
        return self._reviews[history.moves]

    def is_decided(self, history: History) -> bool:
        """Whether every position along these moves has a verdict."""
        review = self.review(history)
        is_won_throughout = review.last_winnable == len(history.moves)
        return is_won_throughout or review.first_lost == 0 or review.losing_move is not None

    def turning_point(self, history: History) -> History | None:
        """Go to the last position known to be winnable, unless no move follows it."""
        played = self.review(history).last_winnable
        if played is None or played == len(history.moves):
            return None
        return history.at(played)

    def mistake_at(self, history: History) -> Mistake | None:
        """Return the next move of a history, if it is proved to lose a winnable position."""
        if history.played == len(history.moves):
            return None
        before, move, after = history.steps[history.played]
        loss = self.knowledge.loss(after)
        better = self.knowledge.line(before)
        return Mistake(history.played + 1, before, move, loss, better) if loss and better else None

    def guess(self, history: History) -> Move | None:
        """Pick the most promising move, if possible to somewhere new and not known to be lost."""
        board = history.board
        visited = {history.position(played) for played in range(history.played)}

        def drawbacks(move: Move) -> tuple[bool, bool]:
            after = board.play(move)
            return self.knowledge.verdict(after) is Verdict.LOST, after in visited

        moves = rank_moves(board) if isinstance(board, Board) else board.legal_moves()
        return min(moves, key=drawbacks, default=None)

    # Searches. What they find goes into the knowledge.

    def settle(self, position: Position) -> Work[None]:
        """Search for a position's verdict."""
        self.knowledge.learn(position, (yield from find(position, self._seeker)))

    def settle_moves(self, position: Position) -> Work[None]:
        """Search for a verdict on each move."""
        return judge(position, self.knowledge, self._seeker)

    def decide(self, history: History) -> Work[None]:
        """Search for the turning point of these moves."""
        return self._trace(history).run()

    def playing_out(self, lost: History) -> Job[Playout]:
        """Return the job that plays on from a position that is proved lost. It is done once."""
        mistake = self.mistake_at(lost.at(lost.played - 1))
        key = before, position = mistake.position if mistake else None, lost.board
        if key not in self._playouts:
            self._playouts[key] = Job(play_out(position, self.knowledge.losses[position], before))
        return self._playouts[key]

    def playout(self, lost: History) -> Playout | None:
        """Return how such a position goes wrong, once that has been played out."""
        job = self.playing_out(lost)
        return job.answer if job.is_finished else plain_playout(lost.board)

    def _trace(self, history: History) -> Trace:
        return Trace(history.opening, history.steps, self.knowledge, self._seeker, self._failures)
