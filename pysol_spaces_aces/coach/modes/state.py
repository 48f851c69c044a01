"""What the coach is doing: one mode, and beside it one reply to the last request.

Each is a small value that holds its own data, so replacing it drops that data and its jobs.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Union

from attr import frozen  # which PySolFC uses; on Python 3.9 its bundle may lack dataclasses

from ...board import Move
from ..analysis.history import History
from ..analysis.plans import Plan
from ..analysis.playout import Playout
from ..analysis.retry import Retry
from ..jobs import Job
from ..practice.exercises import Exercise
from ..practice.lessons import Lesson, Place
from ..practice.results import Credit
from ..words import messages

# Modes


class _Mode:
    """`is_guided` says that the mode leads step by step, with no retry, review or offer of help."""

    is_guided = False

    @property
    def title(self) -> str:
        """What stands before the headline."""
        return ""


@frozen
class Playing(_Mode):
    """A deal or a pasted game."""

    retry: Retry | None = None


@frozen
class Exercising(_Mode):
    """An exercise. The `credit` is that of the win on the table, if that was counted."""

    exercise: Exercise
    retry: Retry | None = None
    credit: Credit | None = None

    @property
    def title(self) -> str:
        return messages.LEVEL.format(level=self.exercise.level)


@frozen
class Learning(_Mode):
    """A lesson, and the player's place in it."""

    lesson: Lesson
    place: Place
    retry: Retry | None = None
    is_guided = True

    @property
    def title(self) -> str:
        return messages.LESSON.format(name=self.lesson.name)


GameMode = Union[Playing, Exercising, Learning]


@frozen
class Showing:
    """A line of the coach's, from move `start` on: a win, or else a `playout`.

    A win has the plans that it has `passed_over`, each with the moves played by then. Until the
    player makes a move, the mode that a play-out was `asked_from` is the one to try again in.
    """

    start: int
    passed_over: tuple[tuple[int, Plan], ...] = ()
    playout: Playout | None = None
    asked_from: Mode | None = None


@frozen
class Reviewing(_Mode):
    """A side line on the table, while the game and its mode wait as they were.

    `seen` are the turning points visited. The `showing` is dropped when the table leaves its line.
    """

    game_mode: GameMode
    side: History
    retry: Retry | None = None
    seen: tuple[Retry, ...] = ()
    showing: Showing | None = None


Mode = Union[GameMode, Reviewing]

# Replies. A move drops each of them, but for a plan that it follows.


@frozen
class Said:
    text: str


@frozen
class Pasted:
    """The game has just come from a text. What that means is said if nothing else needs saying."""


@frozen
class Stepped:
    """A move of a side line has just been undone, or else redone."""

    is_back: bool


@frozen
class Waiting:
    """A request whose job is running. `then` is called once that is over and the table is free."""

    text: str
    job: Job[Any] | None
    then: Callable[[Any], None]  # given the coach


@frozen
class DemoWaiting:
    """The demo stands still while the coach looks for a win."""


@frozen
class VerdictAsked:
    """The verdict is on show for this position, whatever the settings say."""


@frozen
class NothingToReview:
    """There was nothing to go back to. The reason follows the verdicts as they arrive."""


@frozen
class Idea:
    """The first step of help."""


@frozen
class Hint:
    """The second: the move."""


@frozen
class WholeHint:
    """The third: the rest of its plan too."""

    plan: Plan


@frozen
class Guess:
    move: Move


@frozen
class Marks:
    """A verdict on every move."""

    job: Job[None]


@frozen
class GapChoice:
    """A move being put together with the keys.

    `jump` counts along the cards that fit the gap. It is None after a key that names none.
    """

    gap: int
    jump: int | None = 0
    is_new: bool = True


@frozen
class PlanView:
    """A plan that the player has asked to see, or has pointed at and begun."""

    plan: Plan


@frozen
class ProgressView:
    """The player's progress, over the cards."""


Reply = Union[
    Said,
    Pasted,
    Stepped,
    Waiting,
    DemoWaiting,
    VerdictAsked,
    NothingToReview,
    Idea,
    Hint,
    WholeHint,
    Guess,
    Marks,
    GapChoice,
    PlanView,
    ProgressView,
    None,
]
