"""Decides what a player practises next, and makes it ahead of time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Union

from ...solver.effort import Work
from ..jobs import Job
from ..store import Entries, Store
from .dealer import next_deal
from .exercises import LEVELS, Exercise, Theme, disguised, make_exercise
from .lessons import FIRST, LESSONS, Lesson
from .progress import CLEAN_WINS, WHOLE_DEAL, Miss, Progress, Tally

_LEANING = 0.5  # the share of new exercises that seek the theme missed most
_LEANING_TRIES = 4

Task = Union[Exercise, str]  # an exercise or, after the last level, a gentle deal's number


class Trainer:
    """`player` gives the name under which the host keeps statistics just now."""

    def __init__(self, store: Store, player: Callable[[], str], dice: Random) -> None:
        self.store = store
        self._player = player
        self._dice = dice
        self._ahead: dict[int, Job[Exercise]] = {}  # by level
        self._owed_a_new_task: set[str] = set()  # players

    @property
    def progress(self) -> Progress:
        return Progress(self.store.entries, self._player())

    def _change(self, edit: Callable[[Progress], None]) -> None:
        player = self._player()
        self.store.change(lambda entries: edit(Progress(entries, player)))

    def take_over(self, settings: Entries) -> None:
        """Give the level and wins that release 1.2.0 kept in the settings to this player, once."""
        level, wins = settings.get("practice_level", "1"), settings.get("practice_wins", "0")
        is_readable = level in map(str, LEVELS) and wins in map(str, range(CLEAN_WINS + 1))
        if not is_readable or (level, wins) == ("1", "0") or "taken_over" in self.store.entries:
            return
        player = self._player()

        def edit(entries: Entries) -> None:
            progress = Progress(entries, player)
            is_first = "taken_over" not in entries
            entries["taken_over"] = "yes"
            if is_first and not progress.served:
                progress.level = int(level) + int(wins) // CLEAN_WINS
                progress.set_tally(int(level), Tally(int(wins), int(wins), (True,) * int(wins)))
                progress.see_lesson(FIRST)

        self.store.change(edit)

    # What comes next

    def job_for(self, level: int) -> Job[Exercise]:
        """Return the job that makes a level's next exercise."""
        if level not in self._ahead:
            leans = self._dice.random() < _LEANING
            theme = self.progress.weakest_theme if leans else None
            self._ahead[level] = Job(_make_exercise(level, theme, self._dice))
        return self._ahead[level]

    def jobs_ahead(self) -> list[Job[Exercise]]:
        """List the jobs whose exercises may be wanted next, so that they are ready in time."""
        progress = self.progress
        if not progress.is_practising:
            return []
        levels = [progress.level]
        if progress.wins_toward_next(progress.level) == CLEAN_WINS - 1:
            levels.append(progress.level + 1)
        return [self.job_for(level) for level in levels if level in LEVELS]

    def promise_new_task(self) -> None:
        """Let no miss come next, for as long as this window is open."""
        self._owed_a_new_task.add(self._player())

    def _due_misses(self) -> list[str]:
        """List the misses that may come next: those that have never returned, then the others."""
        if self._player() in self._owed_a_new_task:
            return []
        misses = self.progress.misses()
        due = [name for name in misses if misses[name].due <= self.progress.served]
        return sorted(due, key=lambda name: (misses[name].has_returned, misses[name].due))

    def due_miss(self) -> str | None:
        """Name the miss to serve now, if any. A trap waits for the lesson that explains it."""
        for name in self._due_misses():
            exercise = self.progress.missed_exercise(name)
            if exercise is None:  # it is damaged
                self._change(partial(Progress.drop_miss, name=name))
            elif not self._lesson_before(max(exercise.level, self.progress.level)):
                return name
        return None

    @property
    def next_lesson(self) -> Lesson | None:
        return self._lesson_before(self.progress.level)

    def _lesson_before(self, level: int) -> Lesson | None:
        """Return the last lesson on the way to a level, unless the player has seen it."""
        lesson = next(lesson for lesson in reversed(LESSONS) if lesson.level <= level)
        return None if self.progress.has_seen_lesson(lesson) else lesson

    # Beginning it

    def begin_miss(self, name: str) -> Exercise:
        """Serve a missed exercise in disguise. If it is skipped, it returns after the same wait.

        A new task follows, or the misses of a player who has many would crowd those out.
        """
        exercise = self.progress.missed_exercise(name)
        assert exercise is not None

        def edit(progress: Progress) -> None:
            progress.served += 1
            progress.is_practising = True
            if miss := progress.misses().get(name):
                progress.keep_miss(name, Miss(progress.served + miss.wait, miss.wait), exercise)

        self._change(edit)
        self.promise_new_task()
        return disguised(exercise, self._dice)._replace(miss=name)

    def begin(self, level: int, is_chosen: bool) -> Task:
        """Serve a level's new task, once any job is done. A chosen level becomes the player's."""

        def edit(progress: Progress) -> None:
            progress.served += 1
            progress.is_practising = True
            if is_chosen:
                progress.level = level

        self._change(edit)
        self._owed_a_new_task.discard(self._player())
        return self.next_deal("gentle") if level == WHOLE_DEAL else self._ahead.pop(level).answer

    def next_deal(self, kind: str) -> str:
        return next_deal(kind, self.store, self._dice)

    def start_again(self) -> None:
        self._change(Progress.forget)

    def leave_practice(self) -> None:
        def edit(progress: Progress) -> None:
            progress.is_practising = False

        if self.progress.is_practising:
            self._change(edit)


def _make_exercise(level: int, theme: Theme | None, dice: Random) -> Work[Exercise]:
    """Make an exercise, of this theme if one of the first few has it."""
    is_possible = level > 1 and theme not in (None, Theme.MAKE_ROOM)
    for _ in range(_LEANING_TRIES if is_possible else 1):
        exercise = yield from make_exercise(level, dice.randrange(10**15))
        if exercise.theme is theme:
            break
    return exercise
