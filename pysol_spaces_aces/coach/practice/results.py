"""How a result changes a player's progress: the tallies, the level, and the misses."""

from __future__ import annotations

import zlib
from random import Random
from typing import NamedTuple

from ...notation.compact import compact_position
from .exercises import Exercise
from .progress import CLEAN_WINS, FIRST_WAITS, Miss, Progress

_LONGEST_WAIT = 40


class Standing(NamedTuple):
    """The clean `wins` at a level toward the next one."""

    level: int
    wins: int

    @property
    def has_gone_up(self) -> bool:
        return self.wins == CLEAN_WINS


class Credit(NamedTuple):
    """How a game was counted. It has a `standing` if it brought the next level nearer."""

    is_clean_win: bool
    standing: Standing | None = None


def miss_name(exercise: Exercise) -> str:
    return exercise.miss or f"{zlib.crc32(compact_position(exercise.board).encode()):08x}"


def count_exercise(progress: Progress, exercise: Exercise, is_clean_win: bool) -> Credit:
    """Count a try. A miss that has returned counts toward no level."""
    if is_clean_win:
        progress.drop_miss(miss_name(exercise))
    else:
        _keep_miss(progress, exercise)
    if exercise.miss:
        return Credit(is_clean_win)
    level = exercise.level
    wins = progress.wins_toward_next(level) + 1
    progress.count_try(level, is_clean_win)
    if not is_clean_win:
        return Credit(is_clean_win=False)
    progress.set_wins_toward_next(level, wins % CLEAN_WINS)
    if progress.level > level:
        return Credit(is_clean_win=True)
    if wins == CLEAN_WINS:
        progress.level = level + 1
    return Credit(is_clean_win=True, standing=Standing(level, wins))


def keep_mistake(progress: Progress, exercise: Exercise) -> None:
    """Keep an exercise that was made of a mistake in a whole deal. It is due at once."""
    progress.keep_miss(miss_name(exercise), Miss(progress.served, FIRST_WAITS.start), exercise)


def _keep_miss(progress: Progress, exercise: Exercise) -> None:
    """See that an exercise returns: soon the first time, and then ever later."""
    name = miss_name(exercise)
    misses = progress.misses()
    if name in misses:
        wait = min(max(2 * misses[name].wait, FIRST_WAITS.stop), _LONGEST_WAIT)
    else:
        taken = {miss.due for miss in misses.values() if not miss.has_returned}
        waits = Random(name).sample(FIRST_WAITS, len(FIRST_WAITS))
        wait = min(waits, key=lambda wait: progress.served + wait in taken)
    progress.keep_miss(name, Miss(progress.served + wait, wait), exercise)
