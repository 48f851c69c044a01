"""One queue of work, served a slice at a time by whoever owns the timer."""

from __future__ import annotations

import math
from collections.abc import Callable
from enum import Enum, auto

from ..solver import effort
from ..solver.effort import Paced, Steps

SLICE_SECONDS = 0.008
Work = Callable[[], bool]  # does one slice, and says whether there is more


class Kind(Enum):
    """At most one job of each kind is queued."""

    VERDICT = auto()
    FIRST_LOOK = auto()  # ends with the warning that no win has been found
    TRACE = auto()
    HINT = auto()
    DEMO = auto()
    TAKE_BACK = auto()
    MARKS = auto()
    REVIEW = auto()
    DEAL = auto()
    GRADE = auto()
    POLISH = auto()
    NEXT_DEAL = auto()


# Nobody waits for these. They run one at a time, in this order, when nothing else does.
_BACKGROUND = (Kind.GRADE, Kind.POLISH, Kind.NEXT_DEAL)


def sliced(steps: Steps[object]) -> Work:
    paced = Paced(steps)

    def work() -> bool:
        paced.advance(SLICE_SECONDS, None)
        return not paced.finished

    return work


class _Job:
    def __init__(self, work: Work, seconds: float, done: Callable[[], None] | None) -> None:
        self.work, self.seconds, self.done = work, seconds, done
        self.started = math.inf


class Jobs:
    """Jobs take turns. Each ends with its work, or when its seconds have passed on the wall."""

    def __init__(self) -> None:
        self._jobs: dict[Kind, _Job] = {}
        self._paused_at: float | None = None

    def __contains__(self, kind: Kind) -> bool:
        return kind in self._jobs

    def __bool__(self) -> bool:
        """Whether there is anything to serve now."""
        return bool(self._jobs) and self._paused_at is None

    def post(
        self,
        kind: Kind,
        work: Work,
        seconds: float = math.inf,
        done: Callable[[], None] | None = None,
    ) -> None:
        """`done` is called when the job ends, but not if it is cancelled or replaced."""
        self._jobs[kind] = _Job(work, seconds, done)

    def cancel(self, *kinds: Kind) -> None:
        for kind in kinds:
            self._jobs.pop(kind, None)

    def hurry(self, kind: Kind) -> None:
        """End a job at its next turn, with what it has."""
        self._jobs[kind].seconds = 0

    def pause(self, paused: bool) -> None:
        """Stop the jobs' clocks, or start them again."""
        if paused and self._paused_at is None:
            self._paused_at = effort.clock()
        elif not paused and self._paused_at is not None:
            for job in self._jobs.values():
                job.started += effort.clock() - self._paused_at
            self._paused_at = None

    def serve(self) -> None:
        """Give the next job one slice. Giving up has a slice to itself: freeing takes time too."""
        urgent = (kind for kind in self._jobs if kind not in _BACKGROUND)
        kind = next(urgent, None) or next(kind for kind in _BACKGROUND if kind in self._jobs)
        job, now = self._jobs.pop(kind), effort.clock()
        job.started = min(job.started, now)
        if now - job.started < job.seconds and job.work():
            self._jobs[kind] = job
        elif job.done:
            job.done()
