"""When a game counts in the player's progress, and what is kept of its mistakes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...board import Position
from ...solver.effort import Work
from ..analysis.analyst import Analyst
from ..analysis.history import History
from ..analysis.mistake import Mistake
from ..counting import Score
from ..jobs import Job
from ..practice.exercises import Exercise, Theme, exercise_of_mistake, theme_of
from ..practice.results import Credit
from ..practice.trainer import Trainer
from ..record import Fact


class _Study(NamedTuple):
    """The idea that a mistake missed, and the exercise that is made of it."""

    theme: Theme | None
    exercise: Exercise | None


def _study(mistake: Mistake, is_of_a_deal: bool) -> Work[_Study]:
    mistake = yield from mistake.mended()
    exercise = (yield from exercise_of_mistake(mistake)) if is_of_a_deal else None
    return _Study(theme_of(mistake), exercise)


class Examiner:
    """Watches an exercise or a whole deal. The score sees to it that nothing counts twice."""

    def __init__(self, score: Score, trainer: Trainer, analyst: Analyst) -> None:
        self._score = score
        self._trainer = trainer
        self._analyst = analyst
        self._studies: dict[Position, Job[_Study]] = {}  # by where the mistake was made

    def watch(self, game: History, shows_verdict: bool) -> Credit | None:
        """Count a try at its first help or loss, or else at its win."""
        is_lost = shows_verdict and self._analyst.knowledge.loss(game.board)
        if is_lost or game.board.is_won() or not self._score.is_clean:
            return self._count(game)
        return None

    def leave(self, game: History) -> None:
        """Count a game that is left after a move as a try, unless it is saved for later."""
        is_given_up = game.moves and not self._score.is_saved_as_it_stands
        if is_given_up or game.board.is_won():
            self._count(game)

    def _count(self, game: History) -> Credit | None:
        is_won = game.board.is_won()
        exercise = self._score.record.exercise
        if exercise is None:
            if game.opening in self._analyst.knowledge.lines:  # or else it may be hopeless
                self._score.count_deal(is_won)
            return None
        credit = self._score.count_exercise(exercise, is_won)
        if credit and credit.standing and credit.standing.has_gone_up:
            self._trainer.promise_new_task()
        return credit

    # Mistakes

    def study(self, lines: Sequence[History]) -> None:
        """Count the theme of an exercise's first mistake, or keep a deal's first that is fair."""
        for job in self._studies_of(lines):
            if not job.is_finished:
                return
            theme, exercise = job.answer
            if exercise or self._score.record.exercise:
                self._score.count_mistake(theme, exercise)
                if exercise:
                    self._trainer.promise_new_task()
                return

    def job(self, lines: Sequence[History]) -> Job[_Study] | None:
        """Return the search that the next mistake still needs before it can be counted."""
        return next((job for job in self._studies_of(lines) if not job.is_finished), None)

    def _studies_of(self, lines: Sequence[History]) -> Iterator[Job[_Study]]:
        for mistake in self._mistakes(lines):
            if mistake.position not in self._studies:
                is_of_a_deal = self._score.record.exercise is None
                self._studies[mistake.position] = Job(_study(mistake, is_of_a_deal))
            yield self._studies[mistake.position]

    def _mistakes(self, lines: Sequence[History]) -> list[Mistake]:
        """List the mistakes proved in some lines, the last line's first, until one is studied."""
        if Fact.STUDIED in self._score.record.facts:
            return []
        turns = filter(None, map(self._analyst.turning_point, reversed(lines)))
        return list(filter(None, map(self._analyst.mistake_at, turns)))
