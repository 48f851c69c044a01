"""Work as generators that yield every millisecond or so, saying how many positions they scored.

The order of work depends on those counts alone, never on the clock, so a budget in
positions gives the same result on every machine.
"""

from __future__ import annotations

import math
import time
from collections.abc import Generator
from typing import TypeVar

Answer = TypeVar("Answer")
Work = Generator[int, None, Answer]
DEFAULT_SECONDS = 10.0
clock = time.perf_counter  # of every search and job; a test may set another


def race(*runners: Work[Answer | None]) -> Work[Answer | None]:
    """Give all equal effort until one has an answer. One that ends with None drops out."""
    spent = dict.fromkeys(runners, 0)
    while spent:
        runner = min(spent, key=spent.__getitem__)
        try:
            effort = next(runner)
        except StopIteration as stop:
            answer: Answer | None = stop.value
            if answer is not None:
                return answer
            del spent[runner]
        else:
            spent[runner] += effort
            yield effort
    return None


def within(positions: int, work: Work[Answer]) -> Work[Answer | None]:
    """The answer, or None if it takes more effort."""
    try:
        while positions > 0:
            effort = next(work)
            positions -= effort
            yield effort
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
    return None


def finish(work: Work[Answer]) -> Answer:
    """Run work that is known to end."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer


class Paced:
    """Work that is advanced by budgets, and keeps count of what it has used."""

    def __init__(self, work: Work[object]) -> None:
        self._work = work
        self.finished = False
        self.seconds = 0.0
        self.positions = 0

    def advance(self, seconds: float | None, positions: int | None) -> None:
        """Work until the end, or until either budget is spent; `None` is no limit."""
        started = now = clock()
        deadline = math.inf if seconds is None else started + seconds
        limit = math.inf if positions is None else self.positions + positions
        while not self.finished:
            effort = next(self._work, None)
            if effort is None:
                self.finished = True
            else:
                self.positions += effort
            now = clock()
            if self.positions >= limit or now >= deadline:
                break
        self.seconds += now - started


def budget(seconds: float | None, positions: int | None) -> tuple[float | None, int | None]:
    """A caller's budget, checked. It is 10 seconds if none is given."""
    for name, value in (("seconds", seconds), ("positions", positions)):
        if value is not None and not value >= 0:
            raise ValueError(f"{name} must be 0 or more, not {value}")
    if seconds is None and positions is None:
        return DEFAULT_SECONDS, None
    return seconds, positions
