"""What a player can ask for. Each request returns at once; slow ones post a job."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from ..board import Line, Move, Position
from ..settings import Settings
from ..solver.judge import judge
from . import explain
from .choice import Choice
from .history import Coach, State
from .jobs import Jobs, Kind, sliced
from .lesson import Lesson, Plan
from .mistake import Mistake
from .past import Past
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
    Kind.EXERCISE,
)


class Cards(Protocol):
    """What the tutor does to the game. Each change of position comes back through `follow`."""

    def go_to(self, moves: Line, played: int) -> None: ...

    def count_hint(self) -> None: ...

    def step_aside(self) -> None:
        """Hold the game as it is. From now on the table shows a side line."""

    def come_back(self, play_on: bool) -> None:
        """Return to the game that was held, or make the side line the game."""


class Tutor:
    """The advice for one game. `view` turns its state into a scene."""

    def __init__(self, opening: Position, cards: Cards, settings: Settings, jobs: Jobs) -> None:
        self.coach = Coach(opening)
        self.settings, self.jobs, self._cards = settings, jobs, cards
        self.past = Past(self.coach)
        self.watch = Watch(self.coach, self.past, jobs)
        self.lesson: Lesson | None = None
        self.plan: Plan | None = None  # the line that hints or an answer have begun to show
        self.level: int | None = None  # of an exercise
        self.standing = ""  # the player's, on the ladder of exercises
        self._revision = 0
        self._leave_position()

    def _leave_position(self) -> None:
        """Drop all that was about the position on the table."""
        self.say(None)
        self.marking = self._asked = self._wants_answer = False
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
        if self.plan and not self.plan.is_followed(coach):
            self.plan = None

    def update(self) -> None:
        """Call it after each request and each slice of work."""
        if self._revision != self.coach.knowledge.revision:
            self.coach.deduce()
            self._revision = self.coach.knowledge.revision
        mistake = self.mistake
        if mistake and not mistake.better and Kind.MEND not in self.jobs:
            self.jobs.post(Kind.MEND, sliced(self.past.mend(mistake)))
        elif mistake and mistake.better and self._wants_answer and self.at_mistake:
            played, self._wants_answer = self.coach.played, False
            self.plan = Plan((*self.coach.moves[:played], *mistake.better), played, mistake)
        self.watch.update(self.shows_verdict, following_plan=self.plan is not None)

    @property
    def shows_verdict(self) -> bool:
        asked = self._asked or self.reviewed or self.lesson is not None or self.level
        return bool(asked) or self.settings["verdict_line"] == "on"

    @property
    def mistake(self) -> Mistake | None:
        """The one that was made from the position on the table, or else on its line."""
        if not (self.shows_verdict or self.took_back):
            return None
        own = self.past.mistake(self.coach.moves)
        known = (self.plan and self.plan.mends, own, self.lesson and self.lesson.current)
        return next((m for m in known if m and m.position == self.coach.board), own)

    @property
    def at_mistake(self) -> bool:
        return bool((mistake := self.mistake) and mistake.position == self.coach.board)

    def say(self, note: Note | str | None) -> None:
        self.note = Note(note) if isinstance(note, str) else note  # the answer to a request
        self.choice: Choice | None = None
        self.pointer: int | None = None
        # Answers that follow the verdicts as they arrive:
        self.took_back, self.reviewed = 0, False

    def next_move(self) -> Move | None:
        """Of a winning line. It stays the same line for as long as the player follows it."""
        coach, played = self.coach, self.coach.played
        if self.plan is None and coach.line:
            self.plan = Plan((*coach.moves[:played], *coach.line), played)
        return next(iter(self.plan.moves[played:]), None) if self.plan else None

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
        elif self.at_mistake and not (self.plan and self.plan.mends):
            self._answer()
        elif self.next_move() and self.plan:
            self.say(explain.hint(coach.board, self.plan.moves[coach.played :]))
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
        if self.took_back or Kind.TAKE_BACK in self.jobs:  # the key is being held
            return
        past = self.past

        def is_open() -> bool:
            return self.coach.line is None and not past.is_decided(self.coach.moves)

        if is_open() and (seconds := TAKE_BACK_SECONDS - past.lately) > 0:
            self.say("Looking for the last position that could be won...")
            self.jobs.post(Kind.TAKE_BACK, lambda: is_open() and past.think(), seconds, self._back)
        else:
            self._back()

    def _back(self) -> None:
        coach = self.coach
        coach.deduce()
        back, played = coach.take_back(), coach.played
        if coach.line is not None:
            self.say("Nothing to take back: this position can be won.")
        elif back:
            self._cards.go_to(coach.moves, back.moves_played)
            self.took_back = played - coach.played
            self._wants_answer = not (self.lesson or self.level)  # there the player tries first
        elif coach.never_winnable:
            self.say("Nothing to go back to: this deal could never be won.")
        else:
            self.say("Nothing to go back to: no earlier position is known to be winnable.")

    def review(self) -> None:
        """Start the review, or go on to its next mistake."""
        if Kind.REVIEW in self.jobs:
            self.jobs.hurry(Kind.REVIEW)
        elif self.lesson and self.lesson.current:
            self._next_mistake()
        else:
            self.say("Looking for the mistakes...")
            seconds = REVIEW_SECONDS - self.past.lately
            self.jobs.post(Kind.REVIEW, self.past.think, seconds, self._next_mistake)

    def _next_mistake(self) -> None:
        self.say(None)
        if to_come := (self.lesson or Lesson(self.past, None)).to_come():
            self._step_aside().visit(to_come[0])
            self.plan = None
            self._cards.go_to(to_come[0].moves, to_come[0].played)
        elif self.lesson and self.lesson.current:
            self.leave_review()
            self.say("That ends the review. Your game is as you left it.")
        else:
            self.leave_review()
            self.reviewed = True

    def _step_aside(self) -> Lesson:
        if self.lesson is None:
            self.lesson = Lesson(self.past, self.plan)
            self._cards.step_aside()
        return self.lesson

    def leave_review(self, play_on: bool = False) -> None:
        lesson, self.lesson = self.lesson, None
        if lesson:
            self.say(None)
            self.plan = self.plan if play_on else lesson.plan
            self._cards.come_back(play_on)
            lines = reversed(lesson.lines)  # without the tries
            self.coach.branches = [line for line in lines if line != self.coach.moves]

    def go_to(self, played: int) -> None:
        """A click on the strip."""
        self._step_aside()
        self._cards.go_to(self.coach.moves, played)

    def _answer(self) -> None:
        self.say(None)
        self._wants_answer = True
        self._cards.count_hint()

    def walk(self, by: int = 1) -> None:
        """Step along the line that mends a mistake, on a side line."""
        plan = self.plan if self.plan and self.plan.mends else None
        mistake = plan.mends if plan else self.mistake if self.at_mistake else None
        if mistake is None:
            self.say("There is no better line to step through here. E looks for mistakes.")
            return
        if self.lesson is None:
            self._step_aside().visit(mistake)
        self._answer()
        if plan:
            played = min(max(self.coach.played + by, plan.start), len(plan.moves))
            self._cards.go_to(plan.moves, played)

    def choose_gap(self, number: int) -> None:
        """With no card, if the number could also be a rank for the gap chosen so far."""
        board, before, self.pointer = self.coach.board, self.choice, None
        choice = Choice(board, board.gaps()[number - 1])
        unclear = before and before.gap != choice.gap and number > 1 and before.of_rank(number).move
        self.choice = choice.of_rank(None) if unclear else choice
