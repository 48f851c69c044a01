"""The thinking that nobody asks for: a verdict on each position, and what is worth adding."""

from __future__ import annotations

from functools import partial

from ..board import Board, Line, Position
from ..knowledge import steps_of
from ..solver.effort import Steps
from ..solver.polish import polish
from ..verdict import Verdict
from .grades import Grade, grade
from .history import Coach, State, settle
from .jobs import Jobs, Kind, sliced

WARNING_SECONDS = 1.0
POLISH_SECONDS = 1.5


class Watch:
    """Keeps the right jobs posted for one game."""

    def __init__(self, coach: Coach, jobs: Jobs) -> None:
        self._coach, self._jobs = coach, jobs
        self.warned = False  # no win has been in sight for a while, however many moves that was
        self.grade: Grade | None = None
        self._traced: Position | None = None  # the last winnable position that a trace ended with
        self._polished: set[Position] = set()
        jobs.cancel(Kind.FIRST_LOOK, Kind.TRACE, Kind.POLISH)
        jobs.post(Kind.GRADE, sliced(self._study_opening()), coach.thinking_seconds)

    def _study_opening(self) -> Steps[None]:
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
            jobs.cancel(Kind.TRACE)
            self.warned = False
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
        if self.warned and Kind.TRACE not in jobs and Kind.TAKE_BACK not in jobs:
            self._trace()

    def _think(self) -> None:
        coach, jobs = self._coach, self._jobs
        if Kind.VERDICT not in jobs:
            give_up = partial(coach.give_up, coach.board)
            jobs.post(Kind.VERDICT, coach.think, coach.thinking_seconds, give_up)
        if not self.warned and Kind.FIRST_LOOK not in jobs:
            jobs.post(Kind.FIRST_LOOK, coach.think, WARNING_SECONDS, self._warn)

    def _warn(self) -> None:
        self.warned = True

    def think_longer(self) -> None:
        self._coach.take_up(self._coach.board)
        self._traced = None

    def _last_winnable(self) -> Position:
        back = self._coach.take_back()
        return self._coach.position(back.moves_played if back else 0)

    def has_traced(self) -> bool:
        """Whether the turning point is known, or has had its time."""
        coach, back = self._coach, self._coach.take_back()
        if not coach.played or coach.never_winnable:
            return True
        return bool(back and back.losing_move) or self._traced == self._last_winnable()

    def _trace(self) -> None:
        coach, moves = self._coach, self._coach.moves[: self._coach.played]

        def done() -> None:
            trace = coach.trace(moves)
            self._traced = trace.boards[trace.review().last_winnable or 0]

        if not self.has_traced():
            work = sliced(coach.trace(moves).run())
            self._jobs.post(Kind.TRACE, work, coach.thinking_seconds, done)

    def _polish(self) -> None:
        coach, board, line = self._coach, self._coach.board, self._coach.line

        def keep(shorter: Line) -> None:
            coach.knowledge.add_line(board, shorter)
            self._polished.update([board, *(step.after for step in steps_of(board, shorter))])

        if line and isinstance(board, Board) and board not in self._polished:
            keep(line)
            self._jobs.post(Kind.POLISH, sliced(polish(board, line, keep)), POLISH_SECONDS)
