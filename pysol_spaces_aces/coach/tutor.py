"""What a player can ask for. Each request returns at once; slow ones post a job."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from ..board import Line, Move, Position
from ..settings import Settings
from ..solver.effort import race
from ..solver.judge import judge
from ..text import counted
from . import explain
from .choice import Choice
from .history import Coach, State
from .jobs import Jobs, Kind, sliced
from .lesson import Lesson, Mistake, lines_of
from .scene import Note
from .watch import Watch

HINT_SECONDS = 1.5
TAKE_BACK_SECONDS = 4.0
REVIEW_SECONDS = 6.0
# A move, an undo or a new game ends these.
_ABOUT_THE_TABLE = (
    Kind.VERDICT,
    Kind.HINT,
    Kind.DEMO,
    Kind.TAKE_BACK,
    Kind.MARKS,
    Kind.REVIEW,
    Kind.DEAL,
)


class Cards(Protocol):
    """What the tutor does to the game. Each change of position comes back through `follow`."""

    def go_to(self, moves: Line, played: int) -> None: ...

    def count_hint(self) -> None: ...


class Tutor:
    """The advice for one game. `view` turns its state into a scene."""

    def __init__(self, opening: Position, cards: Cards, settings: Settings, jobs: Jobs) -> None:
        self.coach = Coach(opening)
        self.settings, self.jobs, self._cards = settings, jobs, cards
        self.watch = Watch(self.coach, jobs)
        self.lesson: Lesson | None = None
        self._plan: tuple[Position, Line] | None = None  # what hints have begun to show
        self._revision = 0
        self._leave_position()

    def _leave_position(self) -> None:
        """Drop all that was about the position on the table."""
        self.note: Note | None = None  # the answer to the last request
        self.choice: Choice | None = None
        self.pointer: int | None = None
        self.marking = self._asked = self._took_back = False
        self.jobs.cancel(*_ABOUT_THE_TABLE)

    def gather_cards(self) -> None:
        """They are about to be dealt again, perhaps the same way."""
        self._leave_position()
        self.lesson = None

    def follow(self, moves: Sequence[Move], played: int) -> None:
        """The game is now `played` moves into `moves`."""
        coach, before = self.coach, (self.coach.played, self.coach.board)
        coach.follow(moves, played)
        if before != (played, coach.board):
            self._leave_position()
            if self._plan:
                start, line = self._plan
                kept = len(line) > 1 and start.play(line[0]) == coach.board
                self._plan = (coach.board, line[1:]) if kept else None

    def update(self) -> None:
        """Call it after each request and each slice of work."""
        if self._revision != self.coach.knowledge.revision:
            self.coach.deduce()
            self._revision = self.coach.knowledge.revision
        self.watch.update(self.shows_verdict, following_plan=self._plan is not None)

    @property
    def shows_verdict(self) -> bool:
        return self.settings["verdict_line"] == "on" or self._asked or self.lesson is not None

    def say(self, note: Note | str | None) -> None:
        self.note = Note(note) if isinstance(note, str) else note
        self.choice = self.pointer = None
        self._took_back = False

    def next_move(self) -> Move | None:
        """Of a winning line. It stays the same line for as long as the player follows it."""
        if self._plan is None and self.coach.line:
            self._plan = self.coach.board, self.coach.line
        return self._plan[1][0] if self._plan else None

    # Requests

    def think(self) -> None:
        """Show the verdict on this position, and think again if there is none."""
        self._asked = True
        self.say(None)
        self.watch.think_longer()

    def hint(self) -> None:
        if not self.coach.is_open(self.coach.board):
            self._show_hint()
        elif Kind.HINT not in self.jobs:
            self.say("Looking for a hint...")
            self.jobs.post(Kind.HINT, self.coach.think, HINT_SECONDS, self._show_hint)

    def think_for_demo(self, is_running: Callable[[], bool], resume: Callable[[], object]) -> None:
        coach = self.coach

        def done() -> None:
            self.say(None)
            if is_running():
                coach.give_up(coach.board)
                resume()

        self.say("The demo is looking for a win...")
        self.jobs.post(
            Kind.DEMO, lambda: is_running() and coach.think(), coach.thinking_seconds, done
        )

    def stop_demo(self) -> None:
        self._asked = True
        self.say(f"Demo stopped: {self.coach.reason or 'no win has been found'}.")

    def _show_hint(self) -> None:
        coach = self.coach
        if coach.reason:
            self._refuse_lost()
        elif coach.state is State.WON:
            self.say(None)
        elif self.next_move() and self._plan:
            self.say(explain.hint(*self._plan))
            self._cards.count_hint()
        elif guess := coach.guess():
            self.say(explain.guess(coach.board, guess))
            self._cards.count_hint()

    def _refuse_lost(self) -> None:
        if self.coach.never_winnable:
            self.say("No move wins: this deal could never be won. N deals another.")
        else:
            self.say("No move wins from here. B goes back to where the game could be won.")

    def mark_moves(self) -> None:
        coach = self.coach
        self.jobs.cancel(Kind.MARKS)
        self.say(None)
        if coach.reason:
            self._refuse_lost()
        self.marking = not (self.marking or coach.reason or coach.state is State.WON)
        if self.marking:
            self._cards.count_hint()
            work = sliced(judge(coach.board, coach.knowledge, coach.seeker))
            self.jobs.post(Kind.MARKS, work, coach.thinking_seconds)

    def take_back(self) -> None:
        coach = self.coach
        if self._took_back or Kind.TAKE_BACK in self.jobs:  # the key is being held
            return
        if coach.line is not None or self.watch.has_traced():
            self._go_back()
            return
        self.say("Looking for the last position that could be won...")
        self.jobs.cancel(Kind.TRACE)
        work = sliced(coach.trace(coach.moves[: coach.played]).run())
        self.jobs.post(Kind.TAKE_BACK, work, TAKE_BACK_SECONDS, self._go_back)

    def _go_back(self) -> None:
        coach = self.coach
        coach.deduce()
        played = coach.played
        if mistake := Mistake.of(coach, coach.moves[:played]):
            self._cards.go_to(coach.moves, mistake.played)
            took = f"Took back {counted(played - mistake.played, 'move')}."
            self.say(mistake.note(coach, took, better=True))
        elif coach.line is not None:
            self.say("Nothing to take back: this position can be won.")
        elif coach.never_winnable:
            self.say("Nothing to go back to: this deal could never be won.")
        else:
            self.say("Nothing to go back to: no earlier position is known to be winnable.")
        self._took_back = coach.line is not None

    def review(self) -> None:
        """Start the review, or go on to its next mistake."""
        coach, lesson = self.coach, self.lesson
        if lesson is None or lesson.is_left():
            lesson = self.lesson = Lesson(coach)
        if Kind.REVIEW in self.jobs:
            self.jobs.hurry(Kind.REVIEW)
        elif lesson.mistakes is None:
            self.say("Looking for the mistakes...")
            self.jobs.cancel(Kind.TRACE)
            traces = race(*(coach.trace(line).run() for line in lines_of(coach)))
            self.jobs.post(Kind.REVIEW, sliced(traces), REVIEW_SECONDS, self._next_mistake)
        else:
            self._next_mistake()

    def _next_mistake(self) -> None:
        coach, lesson = self.coach, self.lesson
        assert lesson is not None
        if lesson.mistakes is None:
            lesson.collect()
        if mistake := lesson.advance():
            self._cards.go_to(mistake.line, mistake.played)
            self.say(None)
            return
        moves, played = lesson.start
        if coach.trace(moves[:played]).review().last_winnable == played:
            self._cards.go_to(moves, played)  # the player had a good game going
        self.lesson = None
        if lesson.mistakes:
            self.say("That ends the review.")
        elif coach.knowledge.line(coach.opening) is not None:
            self.say("No mistakes: every move kept the win.")
        else:
            self.say("No mistake to show: no position of this game is known to be winnable.")

    def go_to(self, played: int) -> None:
        """A click on the strip, which then stays."""
        self.lesson = self.lesson or Lesson(self.coach)
        self._cards.go_to(self.coach.moves, played)

    def choose_gap(self, number: int) -> None:
        self.pointer = None
        self.choice = Choice(self.coach.board, self.coach.board.gaps()[number - 1])
