"""The thinking that nobody asks for: about the position on the table, and about the game."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

from ...board import Board, Line, Position
from ...solver.effort import Work
from ...verdict import Verdict
from ..jobs import Job
from .adviser import Advice
from .analyst import Analyst
from .grades import Grade, grade
from .history import History
from .plans import Play

THINKING_SECONDS = 10.0  # for a position
IDLE_SECONDS = 60.0  # for the turning points of a whole game
WARNING_SECONDS = 1.0  # with no win in sight, after which the bar says so
_GLANCE_SECONDS = 0.25  # before other jobs get a turn, once the bar has said so
_PROBE_SECONDS = 2.0


class Status(Enum):
    """How far the thinking about a position has come."""

    THINKING = auto()
    WINNABLE = auto()
    LOST = auto()
    UNDECIDED = auto()  # and the thinking has stopped
    WON = auto()


class PositionWatch:
    """The jobs that belong to the position on the table. A move replaces it, and so ends them."""

    def __init__(self, analyst: Analyst, position: Position, doubt: float = 0.0) -> None:
        self.position = position
        self.search = Job(analyst.settle(position), THINKING_SECONDS)
        self._analyst = analyst
        self._earlier_doubt = doubt
        self._planning = Job(analyst.adviser.search(position))
        self._probes: dict[Position, Job[None]] = {}

    @property
    def status(self) -> Status:
        knowledge = self._analyst.knowledge
        line = knowledge.line(self.position)
        if line is not None:
            return Status.WINNABLE if line else Status.WON
        if knowledge.loss(self.position):
            return Status.LOST
        return Status.UNDECIDED if self.search.is_over else Status.THINKING

    @property
    def doubt(self) -> float:
        """The seconds of thinking since a win was last in sight, however many moves ago."""
        if self._analyst.knowledge.line(self.position) is not None:
            return 0.0
        return self._earlier_doubt + self.search.seconds

    @property
    def is_warning(self) -> bool:
        return self.doubt >= WARNING_SECONDS or self.status is Status.UNDECIDED

    def first_look(self) -> Job[None] | None:
        """Return the search during its first moments, when the player is waiting for it."""
        is_early = not self.is_warning or self.search.seconds < _GLANCE_SECONDS
        return self.further_look() if is_early else None

    def further_look(self) -> Job[None] | None:
        return self.search if self.status is Status.THINKING else None

    def planning(self) -> Job[Advice] | None:
        """Return the search for advice, while that has to wait for it on a known win."""
        is_open = not (self._planning.is_finished or self._analyst.adviser.play(self.position))
        return self._planning if is_open and self.status is Status.WINNABLE else None

    def advice(self) -> Play | None:
        """Return what to advise here from now on, if that has been found."""
        adviser = self._analyst.adviser
        if self._planning.is_finished and not adviser.play(self.position):
            adviser.adopt(self.position, self._planning.answer)
        return adviser.play(self.position)

    def probe(self, position: Position) -> Job[None] | None:
        """Return a short search about a position one move away, while that is undecided."""
        if position not in self._probes:
            self._analyst.glance_at(position)
            self._probes[position] = Job(self._analyst.settle(position), _PROBE_SECONDS)
        is_open = self._analyst.knowledge.verdict(position) is Verdict.UNKNOWN
        return self._probes[position] if is_open and not self._probes[position].is_over else None

    def think(self) -> Work[None]:
        """Carry the search on, for a request that waits for it."""
        while self.status is Status.THINKING:
            self.search.serve()
            yield 0

    def think_longer(self) -> None:
        self.search.budget += THINKING_SECONDS


class GameWatch:
    """The jobs that belong to one game."""

    def __init__(self, analyst: Analyst, opening: Position) -> None:
        self._analyst = analyst
        self.grading = Job(_grade(opening), THINKING_SECONDS)
        # Even with the verdict hidden: the statistics need to know a deal that cannot be won.
        self._opening = PositionWatch(analyst, opening)
        self._traced: Line | None = None
        self._trace: Job[None] = Job(analyst.decide(History(opening)), IDLE_SECONDS)

    @property
    def grade(self) -> Grade | None:
        return self.grading.answer if self.grading.is_finished else None

    def opening(self, watched: Position | None) -> Job[None] | None:
        """Return the search about the opening, unless that is the position being watched."""
        is_ours = watched != self._opening.position and isinstance(self._opening.position, Board)
        return self._opening.further_look() if is_ours else None

    def trace(self, lines: Sequence[History]) -> Job[None] | None:
        """Return the search along the first undecided line. All lines share one budget."""
        line = next((each for each in lines if not self._analyst.is_decided(each)), None)
        if line is None:
            return None
        if line.moves != self._traced or self._trace.is_finished:
            left = max(self._trace.budget - self._trace.seconds, 0)
            self._traced = line.moves
            self._trace = Job(self._analyst.decide(line), left)
        return self._trace

    def decide(self, lines: Sequence[History]) -> Work[None]:
        """Carry that search on, for a request that waits for it and has a budget of its own."""
        while job := self.trace(lines):
            job.serve()
            yield 0

    def think_longer(self) -> None:
        self._trace.budget = max(self._trace.budget, self._trace.seconds) + THINKING_SECONDS


def _grade(opening: Position) -> Work[Grade | None]:
    return (yield from grade(opening)) if isinstance(opening, Board) else None
