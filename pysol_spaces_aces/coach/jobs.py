"""One queue of work, served a slice at a time by whoever owns the timer."""

from __future__ import annotations

import math
from collections.abc import Callable
from enum import Enum, auto

from ..solver import effort
from ..solver.effort import Paced, Work

SLICE_SECONDS = 0.008
Slice = Callable[[], bool]  # does one slice, and says whether there is more


class Kind(Enum):
    """At most one job of each kind is queued."""

    VERDICT = auto()
    FIRST_LOOK = auto()  # the start of a verdict, which ends with a warning if no win is found
    TRACE = auto()
    HINT = auto()
    DEMO = auto()
    TAKE_BACK = auto()
    MARKS = auto()
    REVIEW = auto()
    MEND = auto()
    DEAL = auto()
    EXERCISE = auto()
    GRADE = auto()
    POLISH = auto()
    NEXT_DEAL = auto()
    NEXT_EXERCISE = auto()


# Nobody waits for these. Each is served only when no job of a lower rank is queued.
_RANKS = {Kind.GRADE: 1, Kind.POLISH: 2, Kind.NEXT_DEAL: 3, Kind.NEXT_EXERCISE: 3}
_RANKS |= {Kind.VERDICT: 4, Kind.TRACE: 4}


def sliced(steps: Work[object]) -> Slice:
    paced = Paced(steps)

    def work() -> bool:
        paced.advance(SLICE_SECONDS, None)
        return not paced.finished

    return work


class _Job:
    def __init__(self, work: Slice, seconds: float, done: Callable[[], None] | None) -> None:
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
        work: Slice,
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
        kind = min(self._jobs, key=lambda kind: _RANKS.get(kind, 0))
        job, now = self._jobs.pop(kind), effort.clock()
        job.started = min(job.started, now)
        if now - job.started < job.seconds and job.work():
            self._jobs[kind] = job
        elif job.done:
            job.done()
