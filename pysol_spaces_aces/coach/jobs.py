"""Thinking that is done a slice at a time, so that the window never waits.

There is no queue. A job is held by what it serves: a reply, a position, a game or the
window. It ends when that is dropped.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, Generic, TypeVar

from ..solver.effort import Paced, Work

SLICE_SECONDS = 0.008
Answer = TypeVar("Answer")
_TURNS = count(1)


class Job(Generic[Answer]):
    """Some work, with a budget in seconds of thinking."""

    def __init__(self, work: Work[Answer], budget: float = math.inf) -> None:
        self.budget = budget
        self.last_turn = 0
        self._answers: list[Answer] = []
        # The work does not refer to the job, so dropping the job frees it at once.
        self._paced = Paced(_answering(work, self._answers))

    @property
    def seconds(self) -> float:
        return self._paced.seconds

    @property
    def is_finished(self) -> bool:
        return self._paced.finished

    @property
    def is_over(self) -> bool:
        """Whether it has finished, or has spent its budget."""
        return self.is_finished or self.seconds >= self.budget

    @property
    def answer(self) -> Answer:
        """What the work returned. Only a finished job has one."""
        return self._answers[0]

    def serve(self) -> None:
        """Work for one slice."""
        self.last_turn = next(_TURNS)
        self._paced.advance(SLICE_SECONDS, None)


def _answering(work: Work[Answer], answers: list[Answer]) -> Work[None]:
    answers.append((yield from work))


def next_job(tiers: Iterable[Sequence[Job[Any] | None]]) -> Job[Any] | None:
    """Choose from the most urgent tier that has work to do. Within a tier, jobs take turns."""
    for tier in tiers:
        if jobs := [job for job in tier if job and not job.is_over]:
            return min(jobs, key=lambda job: job.last_turn)
    return None
