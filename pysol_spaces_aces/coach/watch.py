"""The thinking that nobody asks for: a verdict on each position, and what is worth adding."""

from __future__ import annotations

from functools import partial

from ..board import Board, Line, Position
from ..knowledge import steps_of
from ..solver.effort import Work
from ..solver.polish import polish
from ..verdict import Verdict
from .grades import Grade, grade
from .history import Coach, State, settle
from .jobs import Jobs, Kind, sliced
from .past import Past

WARNING_SECONDS = 1.0
POLISH_SECONDS = 1.5
_GLANCE_SECONDS = 0.25  # the first look, once the player has been warned
_IDLE_SHARES = 6  # a game gets so many times the thinking that a position does


class Watch:
    """Keeps the right jobs posted for one game."""

    def __init__(self, coach: Coach, past: Past, jobs: Jobs) -> None:
        self._coach, self._past, self._jobs = coach, past, jobs
        self.warned = False  # no win has been in sight for a while, however many moves that was
        self.grade: Grade | None = None
        self._looked_at: Position | None = None
        self._shares = _IDLE_SHARES
        self._polished: set[Position] = set()
        jobs.cancel(Kind.FIRST_LOOK, Kind.TRACE, Kind.POLISH, Kind.MEND)
        jobs.post(Kind.GRADE, sliced(self._study_opening()), coach.thinking_seconds)

    def _study_opening(self) -> Work[None]:
        """Even with the verdict hidden: the statistics need to know a deal that cannot be won."""
        coach = self._coach
        if isinstance(coach.opening, Board):
            self.grade = yield from grade(coach.opening)
            if coach.knowledge.verdict(coach.opening) is Verdict.UNKNOWN:
                yield from settle(coach.opening, coach.knowledge, coach.seeker)

    def update(self, wanted: bool, following_plan: bool) -> None:
        """Call it after every change. `wanted` says whether the verdict is on show."""
        coach, jobs, state = self._coach, self._jobs, self._coach.state
        if not wanted or state is not State.THINKING:
            jobs.cancel(Kind.VERDICT, Kind.FIRST_LOOK)
        if not wanted or coach.line is not None:
            self.warned = False
        if self._past.is_decided(coach.moves):
            self._past.lately = 0
        if not (wanted and self._has_time() and self._past.undecided_line() is not None):
            jobs.cancel(Kind.TRACE)
        elif Kind.TRACE not in jobs:
            jobs.post(Kind.TRACE, self._past.think)
        if not wanted or following_plan:
            jobs.cancel(Kind.POLISH)
        if not wanted:
            return
        if state is State.THINKING:
            self._think()
        elif state is State.WINNABLE and not following_plan:
            self._polish()
        else:
            self.warned = coach.line is None

    def _think(self) -> None:
        coach, jobs = self._coach, self._jobs
        if Kind.VERDICT not in jobs:
            give_up = partial(coach.give_up, coach.board)
            jobs.post(Kind.VERDICT, coach.think, coach.thinking_seconds, give_up)
        if Kind.FIRST_LOOK not in jobs and not (self.warned and self._looked_at == coach.board):
            seconds = _GLANCE_SECONDS if self.warned else WARNING_SECONDS
            jobs.post(Kind.FIRST_LOOK, coach.think, seconds, self._warn)

    def _warn(self) -> None:
        self.warned, self._looked_at = True, self._coach.board

    def _has_time(self) -> bool:
        return self._past.seconds < self._shares * self._coach.thinking_seconds

    def think_longer(self) -> None:
        self._coach.take_up(self._coach.board)
        self._shares += not self._has_time()

    def _polish(self) -> None:
        coach, board, line = self._coach, self._coach.board, self._coach.line

        def keep(shorter: Line) -> None:
            coach.knowledge.add_line(board, shorter)
            self._polished.update([board, *(step.after for step in steps_of(board, shorter))])

        if line and isinstance(board, Board) and board not in self._polished:
            keep(line)
            self._jobs.post(Kind.POLISH, sliced(polish(board, line, keep)), POLISH_SECONDS)
