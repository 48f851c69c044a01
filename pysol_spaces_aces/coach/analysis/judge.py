"""The verdicts on plans. Each plan gets one short search, and is unclear if that fails."""

from __future__ import annotations

from collections.abc import Iterable

from ...board import Board
from ...knowledge import Knowledge, steps_of
from ...solver.effort import Work, within
from ...solver.seeker import Seeker
from ...solver.steps import find
from ...verdict import Verdict
from ..jobs import Job
from .plans import Plan, has_a_knot

PLAN_POSITIONS = 100_000  # that may be scored to judge one plan


class Judge:
    """It knows a plan by the position after it."""

    def __init__(self, knowledge: Knowledge, seeker: Seeker) -> None:
        self._knowledge = knowledge
        self._seeker = seeker
        self._done: set[Board] = set()
        self._job: Job[None] | None = None
        self._job_is_about: Board | None = None

    def verdict_on(self, plan: Plan) -> Verdict | None:
        """Say whether a plan keeps the win, or return None until it has been judged."""
        if self._knowledge.loss(plan.position):  # which spares replaying each of many chains
            return Verdict.LOST
        after = plan.after
        if (verdict := self._knowledge.verdict(after)) is not Verdict.UNKNOWN:
            return verdict
        steps = steps_of(plan.position, plan.moves)
        if has_a_knot(after) or any(self._knowledge.loss(step.before) for step in steps):
            return Verdict.LOST
        return Verdict.UNKNOWN if after in self._done else None

    def job(self, plans: Iterable[Plan]) -> Job[None] | None:
        """Return the search about the first plan that still needs one. A new one ends the last."""
        plan = next((each for each in plans if self.verdict_on(each) is None), None)
        if plan is None:
            return None
        if plan.after != self._job_is_about:
            self._job, self._job_is_about = Job(self._search(plan)), plan.after
        return self._job

    def glance(self, plan: Plan, positions: int) -> Work[None]:
        """Search a plan that has no verdict. If nothing is found, it is still to be judged."""
        if self.verdict_on(plan) is None:
            found = yield from within(positions, find(plan.after, self._seeker))
            self._knowledge.learn(plan.after, found)
            self._knowledge.spread(steps_of(plan.position, plan.moves))

    def _search(self, plan: Plan) -> Work[None]:
        yield from self.glance(plan, PLAN_POSITIONS)
        self._done.add(plan.after)
