"""The lines that were played: where each turned, its mistake, and the thinking that finds out."""

from __future__ import annotations

from ..board import Line, Move, Position
from ..solver.detour import mend
from ..solver.effort import Paced, Work
from ..solver.turning import Review
from .history import Coach
from .jobs import SLICE_SECONDS
from .mistake import Mistake


class Past:
    """One search serves idle thinking, take-back and the review, so none starts again."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self.seconds = 0.0  # of thinking, in all
        self.lately = 0.0  # since the line on the table was last decided throughout
        self._line: Line = ()
        self._work = Paced(coach.trace(self._line).run())
        self._reviews: dict[Line, tuple[int, Review, Position]] = {}  # as of some revision
        self._better: dict[tuple[Position, Move], Line] = {}

    def lines(self) -> list[Line]:
        """The one on the table, and then those that were played over, the latest first."""
        return [self._coach.moves, *reversed(self._coach.branches)]

    def review(self, line: Line) -> Review:
        revision, known = self._coach.knowledge.revision, self._reviews.get(line)
        if known is None or (known[0] != revision and not _is_decided(known[1], line)):
            trace = self._coach.trace(line)
            review = trace.review()
            turn = self._coach.opening.replay(line[: review.last_winnable or 0])
            known = self._reviews[line] = self._coach.knowledge.revision, review, turn
        return known[1]

    def is_decided(self, line: Line) -> bool:
        return _is_decided(self.review(line), line)

    def mistake(self, line: Line) -> Mistake | None:
        review = self.review(line)
        if not (review.losing_move and review.loss):
            return None
        played, position = review.losing_move - 1, self._reviews[line][2]
        better = self._better.get((position, line[played]), ())
        return Mistake(line, played, position, review.loss, better)

    def mistakes(self, lines: list[Line]) -> list[Mistake]:
        unique = {(m.position, m.move): m for m in map(self.mistake, reversed(lines)) if m}
        return sorted(unique.values(), key=lambda mistake: mistake.played)

    def mend(self, mistake: Mistake) -> Work[None]:
        position, knowledge = mistake.position, self._coach.knowledge
        better = yield from mend(position, mistake.move, knowledge.line(position) or ())
        knowledge.add_line(position, better)
        self._better[position, mistake.move] = better

    def undecided_line(self) -> Line | None:
        return next((line for line in self.lines() if not self.is_decided(line)), None)

    def think(self) -> bool:
        """One slice. False once all is decided."""
        line = self.undecided_line()
        if line is None:
            return False
        if line != self._line or self._work.finished:
            self._line = line
            self._work = Paced(self._coach.trace(line).run())
        before = self._work.seconds
        self._work.advance(SLICE_SECONDS, None)
        self.seconds += self._work.seconds - before
        self.lately += self._work.seconds - before
        return True


def _is_decided(review: Review, line: Line) -> bool:
    return bool(review.losing_move) or review.first_lost == 0 or review.last_winnable == len(line)
