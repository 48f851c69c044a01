"""When a game counts in the player's progress, and what is kept of its mistakes."""

from __future__ import annotations

from collections.abc import Sequence

from ...board import Position
from ..analysis.analyst import Analyst
from ..analysis.history import History
from ..analysis.mistake import Mistake
from ..counting import Score
from ..jobs import Job
from ..practice.exercises import Exercise, exercise_of_mistake, theme_of
from ..practice.results import Credit
from ..practice.trainer import Trainer
from ..record import Fact


class Judge:
    """Watches an exercise or a whole deal. The score sees to it that nothing counts twice."""

    def __init__(self, score: Score, trainer: Trainer, analyst: Analyst) -> None:
        self._score = score
        self._trainer = trainer
        self._analyst = analyst
        self._studies: dict[Position, Job[Exercise | None]] = {}  # by where the mistake was made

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
        for mistake in self._mistakes(lines):
            if self._score.record.exercise:
                if mistake.better:
                    self._score.count_mistake(theme_of(mistake))
                return
            job = self._studies.get(mistake.position)
            if job and job.is_finished and job.answer:
                self._score.count_mistake(theme_of(mistake), job.answer)
                self._trainer.promise_new_task()
                return

    def job(self, lines: Sequence[History]) -> Job[Exercise | None] | Job[None] | None:
        """Return the search that the next mistake still needs before it can be studied."""
        for mistake in self._mistakes(lines):
            if not mistake.better:
                return self._analyst.mending(mistake)
            if self._score.record.exercise:
                break
            if mistake.position not in self._studies:
                self._studies[mistake.position] = Job(exercise_of_mistake(mistake))
            if not self._studies[mistake.position].is_finished:
                return self._studies[mistake.position]
        return None

    def _mistakes(self, lines: Sequence[History]) -> list[Mistake]:
        """List the mistakes proved in some lines, the last line's first, until one is studied."""
        if Fact.STUDIED in self._score.record.facts:
            return []
        turns = filter(None, map(self._analyst.turning_point, reversed(lines)))
        return list(filter(None, map(self._analyst.mistake_at, turns)))
