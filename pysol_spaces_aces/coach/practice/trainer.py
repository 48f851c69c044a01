"""Decides which exercise comes next, and counts how each one went."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple, Union

from ...notation.compact import compact_position
from ...solver.effort import Work
from ..jobs import Job
from ..store import Entries, Store
from .dealer import choose_deal
from .exercises import LEVELS, Exercise, Theme, disguised, make_exercise
from .progress import WHOLE_DEAL, Miss, Progress, Tally

CLEAN_WINS = 3  # to go up
FIRST_WAITS = range(2, 6)  # other exercises before a miss first returns
_LONGEST_WAIT = 40
_LEANING = 0.5  # the share of new exercises that seek the theme missed most
_LEANING_TRIES = 4

Task = Union[Exercise, str]  # an exercise or, after the last level, a gentle deal's number


class Standing(NamedTuple):
    """Where a clean win has left the player, if it was won at their own level."""

    level: int
    wins: int  # toward the next level; none means that they have just gone up


class Trainer:
    """`player` gives the name under which the host keeps statistics just now."""

    def __init__(self, store: Store, player: Callable[[], str], dice: Random) -> None:
        self.store = store
        self._player = player
        self._dice = dice
        self._ahead: dict[int, Job[Task]] = {}  # by level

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
            if "taken_over" not in entries:
                entries["taken_over"] = "yes"
                progress = Progress(entries, player)
                progress.level = int(level) + int(wins) // CLEAN_WINS
                progress.set_tally(int(level), Tally(int(wins), int(wins), (True,) * int(wins)))
                progress.see_lesson()

        self.store.change(edit)

    # What comes next

    def job_for(self, level: int) -> Job[Task]:
        """Return the job that makes a level's next task."""
        if level not in self._ahead:
            leans = self._dice.random() < _LEANING
            theme = self.progress.weakest_theme if leans else None
            self._ahead[level] = Job(_make_task(level, theme, self._dice))
        return self._ahead[level]

    def jobs_ahead(self) -> list[Job[Task]]:
        """List the jobs whose tasks may be wanted next, so that they are ready in time."""
        progress = self.progress
        if not progress.is_practising:
            return []
        levels = [progress.level]
        if progress.tally(progress.level).clean % CLEAN_WINS == CLEAN_WINS - 1:
            levels.append(progress.level + 1)
        return [self.job_for(level) for level in levels]

    def due_miss(self) -> str | None:
        """Name the miss to serve now, if any."""
        progress = self.progress
        for name in _due_misses(progress):
            if progress.missed_exercise(name):
                return name
            self._change(partial(Progress.drop_miss, name=name))  # it is damaged
        return None

    def begin_miss(self, name: str) -> Exercise:
        """Serve a missed exercise in disguise. Unless it is won cleanly, it returns later again."""
        exercise = self.progress.missed_exercise(name)
        assert exercise is not None
        wait = min(max(2 * self.progress.misses()[name].wait, FIRST_WAITS.stop), _LONGEST_WAIT)

        def edit(progress: Progress) -> None:
            progress.served += 1
            progress.is_practising = True
            progress.keep_miss(name, Miss(progress.served + wait, wait), exercise)

        self._change(edit)
        return disguised(exercise, self._dice)._replace(miss=name)

    def begin(self, level: int) -> Task:
        """Serve a level's new task, whose job has finished, and make that the player's level."""

        def edit(progress: Progress) -> None:
            progress.served += 1
            progress.is_practising = level != WHOLE_DEAL
            progress.level = min(level, len(LEVELS))

        self._change(edit)
        return self._ahead.pop(level).answer

    def begin_lesson(self) -> None:
        def edit(progress: Progress) -> None:
            progress.see_lesson()
            progress.is_practising = True

        self._change(edit)

    def leave_practice(self) -> None:
        def edit(progress: Progress) -> None:
            progress.is_practising = False

        if self.progress.is_practising:
            self._change(edit)

    # How it went

    def count_clean_win(self, exercise: Exercise) -> Standing | None:
        """Count a clean win, and return the player's new standing if it bears on their level."""
        self.store.reload()
        is_own_level = exercise.level == self.progress.level

        def edit(progress: Progress) -> None:
            tally = progress.tally(exercise.level).after(is_clean=True)
            progress.set_tally(exercise.level, tally)
            progress.drop_miss(_miss_name(exercise))
            if is_own_level and tally.clean % CLEAN_WINS == 0:
                progress.level = exercise.level + 1

        self._change(edit)
        if not is_own_level:
            return None
        return Standing(self.progress.level, self.progress.tally(exercise.level).clean % CLEAN_WINS)

    def count_miss(self, exercise: Exercise, theme: Theme | None) -> None:
        """Count an exercise that was lost or helped, and see that it returns."""
        name = _miss_name(exercise)
        waits = self._dice.sample(FIRST_WAITS, len(FIRST_WAITS))

        def edit(progress: Progress) -> None:
            progress.set_tally(exercise.level, progress.tally(exercise.level).after(is_clean=False))
            if theme:
                progress.count_missed_theme(theme)
            misses = progress.misses()
            if name not in misses:
                taken = {miss.due for miss in misses.values() if miss.wait in FIRST_WAITS}
                wait = min(waits, key=lambda wait: progress.served + wait in taken)
                progress.keep_miss(name, Miss(progress.served + wait, wait), exercise)

        self._change(edit)

    def will_return(self, exercise: Exercise) -> bool:
        return _miss_name(exercise) in self.progress.misses()


def _due_misses(progress: Progress) -> list[str]:
    """List the misses that may return now, starting with those that never have.

    The others do not follow a return that was missed again, or they would crowd new exercises out.
    """
    misses = progress.misses()
    due = [name for name in misses if misses[name].due <= progress.served]
    due.sort(key=lambda name: misses[name].due)
    returned = {name: miss for name, miss in misses.items() if miss.wait not in FIRST_WAITS}
    first = [name for name in due if name not in returned]
    if any(miss.due - miss.wait == progress.served for miss in returned.values()):
        return first
    return first + [name for name in due if name in returned]


def _miss_name(exercise: Exercise) -> str:
    return exercise.miss or f"{zlib.crc32(compact_position(exercise.board).encode()):08x}"


def _make_task(level: int, theme: Theme | None, dice: Random) -> Work[Task]:
    """Make an exercise, of this theme if one of the first few has it."""
    if level == WHOLE_DEAL:
        return (yield from choose_deal("gentle", dice))
    is_possible = level > 1 and theme not in (None, Theme.MAKE_ROOM)
    for _ in range(_LEANING_TRIES if is_possible else 1):
        exercise = yield from make_exercise(level, dice.randrange(10**15))
        if exercise.theme is theme:
            break
    return exercise
