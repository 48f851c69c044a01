"""One player's progress, as entries of a store. docs/architecture.md has the format.

An entry that cannot be read counts as absent, and so costs only itself.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ..store import Entries
from .exercises import LEVELS, Exercise, Theme, exercise_from_text, exercise_to_text
from .lessons import Lesson

WHOLE_DEAL = len(LEVELS) + 1  # the level after the last, at which a gentle deal comes next
CLEAN_WINS = 3  # to go up
FIRST_WAITS = range(2, 6)  # other exercises before a miss first returns
MOST_MISSES = 20
_LATEST = 5  # results that are kept for each level
_NUMBER = r"([0-9]{1,9})"


class Tally(NamedTuple):
    """A level's exercises. `latest` is True for each clean win, oldest first."""

    tried: int = 0
    clean: int = 0
    latest: tuple[bool, ...] = ()


class Miss(NamedTuple):
    """When a missed exercise returns: once so many have been served, after a `wait` of so many."""

    due: int
    wait: int

    @property
    def has_returned(self) -> bool:
        """Whether it has been missed again, which is what makes a wait longer."""
        return self.wait >= FIRST_WAITS.stop


class Progress:
    """Reads and changes the entries that start with one player's name."""

    def __init__(self, entries: Entries, player: str) -> None:
        self._entries = entries
        # Any name becomes one word that a change of case leaves alone.
        self._prefix = re.sub("[^a-z0-9]", lambda match: f"%{ord(match[0]):x}%", player) + "."

    def _get(self, name: str) -> str:
        return self._entries.get(self._prefix + name, "")

    def _set(self, name: str, value: object) -> None:
        self._entries[self._prefix + name] = str(value)

    def _count(self, name: str) -> int:
        return int(self._get(name)) if re.fullmatch(_NUMBER, self._get(name)) else 0

    @property
    def level(self) -> int:
        return min(max(self._count("level"), 1), WHOLE_DEAL)

    @level.setter
    def level(self, level: int) -> None:
        self._set("level", level)

    @property
    def served(self) -> int:
        """How many exercises have been begun: the clock by which misses return."""
        return self._count("served")

    @served.setter
    def served(self, count: int) -> None:
        self._set("served", count)

    def has_seen_lesson(self, lesson: Lesson) -> bool:
        return self._get(lesson.entry) == "seen"

    def see_lesson(self, lesson: Lesson) -> None:
        self._set(lesson.entry, "seen")

    @property
    def is_practising(self) -> bool:
        """Whether practice, and not an ordinary game, was played last."""
        return self._get("playing") == "exercises"

    @is_practising.setter
    def is_practising(self, is_practising: bool) -> None:
        self._set("playing", "exercises" if is_practising else "deals")

    def tally(self, level: int) -> Tally:
        match = re.fullmatch(rf"{_NUMBER} {_NUMBER} ?([+-]*)", self._get(f"level_{level}"))
        if not match:
            return Tally()
        return Tally(int(match[1]), int(match[2]), tuple(sign == "+" for sign in match[3]))

    def set_tally(self, level: int, tally: Tally) -> None:
        latest = "".join("+" if is_clean else "-" for is_clean in tally.latest)
        self._set(f"level_{level}", f"{tally.tried} {tally.clean} {latest}".strip())

    def count_try(self, level: int, is_clean_win: bool) -> None:
        tried, clean, latest = self.tally(level)
        if is_clean_win:
            clean += 1
        self.set_tally(level, Tally(tried + 1, clean, (*latest, is_clean_win)[-_LATEST:]))

    def wins_toward_next(self, level: int) -> int:
        """Count a level's clean wins since the last that went up."""
        is_stored = self._get(f"wins_{level}") in map(str, range(CLEAN_WINS))
        return self._count(f"wins_{level}") if is_stored else self.tally(level).clean % CLEAN_WINS

    def set_wins_toward_next(self, level: int, wins: int) -> None:
        self._set(f"wins_{level}", wins)

    def count_missed_theme(self, theme: Theme) -> None:
        self._set(f"missed_{theme.value}", self._count(f"missed_{theme.value}") + 1)

    @property
    def weakest_theme(self) -> Theme | None:
        counts = {theme: self._count(f"missed_{theme.value}") for theme in Theme}
        return max(counts, key=counts.__getitem__) if any(counts.values()) else None

    def misses(self) -> dict[str, Miss]:
        """Return the misses that are waiting, by name, oldest first."""
        start = self._prefix + "miss_"
        found = {}
        for name, value in self._entries.items():
            if name.startswith(start) and (match := re.match(rf"{_NUMBER} {_NUMBER} ", value)):
                found[name.removeprefix(start)] = Miss(int(match[1]), int(match[2]))
        return found

    def missed_exercise(self, name: str) -> Exercise | None:
        try:
            return exercise_from_text(self._get(f"miss_{name}").rpartition(" ")[2])
        except ValueError:
            return None

    def keep_miss(self, name: str, miss: Miss, exercise: Exercise) -> None:
        self._set(f"miss_{name}", f"{miss.due} {miss.wait} {exercise_to_text(exercise)}")
        for oldest in list(self.misses())[:-MOST_MISSES]:
            self.drop_miss(oldest)

    def drop_miss(self, name: str) -> None:
        self._entries.pop(f"{self._prefix}miss_{name}", None)

    @property
    def fresh_starts(self) -> int:
        return self._count("fresh_starts")

    def forget(self) -> None:
        """Remove all of this player's entries, but for the count of how often that was done."""
        fresh_starts = self.fresh_starts + 1
        for name in [name for name in self._entries if name.startswith(self._prefix)]:
            del self._entries[name]
        self._set("fresh_starts", fresh_starts)
