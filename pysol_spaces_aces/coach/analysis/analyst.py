"""All that is known about the positions of one game, and the searches that add to it."""

from __future__ import annotations

from ...board import Board, Line, Move, Position
from ...knowledge import Knowledge
from ...solver.detour import lead, mend
from ...solver.effort import Work
from ...solver.judge import judge
from ...solver.planning import line_of_plans
from ...solver.playout import Playout
from ...solver.proofs import plain_loss
from ...solver.search import rank_moves
from ...solver.seeker import Seeker
from ...solver.steps import find
from ...solver.turning import Failures, Review, Trace
from ...verdict import Verdict
from ..jobs import Job
from .adviser import Adviser
from .history import History
from .mistake import Mistake, way_to_a_knot

LONGEST_LEAD = 9  # moves, beyond which a better line may leave the plans to make its point


class Analyst:
    def __init__(self) -> None:
        self.knowledge = Knowledge()
        self.adviser = Adviser(self.knowledge)
        self._seeker = Seeker(self.knowledge.lines)
        self._failures: Failures = set()
        self._mendings: dict[Position, Job[None]] = {}
        self._playouts: dict[Position, Job[Playout]] = {}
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
        if loss is None or self.knowledge.line(before) is None:
            return None
        better = self.adviser.line(before) if self.adviser.has_line(before) else ()
        return Mistake(history.played + 1, before, move, loss, better, self.playout(after))

    def playout(self, position: Position) -> Playout | None:
        """Return the way in which a lost position goes wrong, once that has been played out."""
        job = self._playouts.get(position)
        return job.answer if job and job.is_finished else None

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

    def judge(self, position: Position) -> Work[None]:
        """Search for a verdict on each move."""
        return judge(position, self.knowledge, self._seeker)

    def line_of_plans(self, position: Position) -> Work[Line]:
        """Search for the line to advise in a position that is known to be winnable."""
        return (yield from line_of_plans(position, self.knowledge.line(position) or ()))

    def advise(self, history: History) -> Work[None]:
        """Give the winnable position of a history its line, unless it has one."""
        if self.adviser.has_line(history.board):
            return
        if mistake := self.mistake_at(history):
            yield from self._mend(mistake)
        else:
            self.adviser.adopt(history.board, (yield from self.line_of_plans(history.board)))

    def decide(self, history: History) -> Work[None]:
        """Search for the turning point of these moves."""
        return self._trace(history).run()

    def _mend(self, mistake: Mistake) -> Work[None]:
        """Give a mistake's position a line that soon shows what the mistake spoilt."""
        position, move = mistake.position, mistake.move
        better = yield from self.line_of_plans(position)
        if lead(position, move, better) > LONGEST_LEAD:
            direct = yield from mend(position, move, better)
            count = lead(position, move, direct)
            if count < lead(position, move, better):
                rest = yield from line_of_plans(position.replay(direct[:count]), direct[count:])
                better = (*direct[:count], *rest)
        self.adviser.adopt(position, better)

    # Jobs that belong to the game, each of which is done once

    def mending(self, mistake: Mistake | None) -> Job[None] | None:
        """Return the search for a mistake's better line, until it has one."""
        if mistake is None or mistake.better:
            return None
        if mistake.position not in self._mendings:
            self._mendings[mistake.position] = Job(self._mend(mistake))
        return self._mendings[mistake.position]

    def playing_out(self, position: Position) -> Job[Playout]:
        """Return the job that plays on from a position that is proved lost."""
        if position not in self._playouts:
            self._playouts[position] = Job(way_to_a_knot(position, self.knowledge.losses[position]))
        return self._playouts[position]

    def _trace(self, history: History) -> Trace:
        return Trace(history.opening, history.steps, self.knowledge, self._seeker, self._failures)
