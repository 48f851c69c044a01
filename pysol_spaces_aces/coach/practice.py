"""The ladder of exercises: the player's place on it, and the next exercise, made in advance."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Union

from ..board import Board
from ..settings import Settings
from ..solver.effort import Work
from .exercises import LEVELS, exercise
from .grades import choose_deal
from .jobs import Jobs, Kind, sliced

CLEAN_WINS = 3  # to go up
Next = Union[Board, str]  # an exercise or, after the last level, a gentle deal's number


class Practice:
    """`draw` picks a deal number by chance."""

    def __init__(self, jobs: Jobs, settings: Settings, draw: Callable[[], str]) -> None:
        self._jobs, self._settings, self._draw = jobs, settings, draw
        self._ready: dict[int, Next] = {}

    @property
    def level(self) -> int:
        return int(self._settings["practice_level"])

    @property
    def wins(self) -> int:
        return int(self._settings["practice_wins"])

    def move_to(self, level: int, wins: int = 0) -> None:
        for name, value in (("practice_wins", wins), ("practice_level", level)):
            with suppress(OSError):  # then the progress lasts until PySolFC closes
                self._settings.change(name, str(value))

    def progress(self) -> str:
        if self.wins == CLEAN_WINS:
            return "That completes the ladder. X deals a whole game, a gentle one."
        goal = f"level {self.level + 1}" if self.level < len(LEVELS) else "a whole deal"
        return f"Clean wins toward {goal}: {self.wins} of {CLEAN_WINS}."

    def count_win(self, level: int, clean: bool) -> str:
        """Returns what it comes to."""
        if not clean:
            return f"A clean win takes no hint and no going back. {self.progress()}"
        if level == self.level and self.wins + 1 == CLEAN_WINS and level < len(LEVELS):
            self.move_to(level + 1)
        elif level == self.level:
            self.move_to(level, min(self.wins + 1, CLEAN_WINS))
        self._prepare(Kind.NEXT_EXERCISE)
        return f"On to level {self.level}." if self.level > level else self.progress()

    def start(self, begin: Callable[[int, Next], None]) -> None:
        """Hand over the next exercise, at once if it is ready."""
        if self._rung not in self._ready:
            self._prepare(Kind.EXERCISE, lambda: self.start(begin))
            return
        ready = self._ready.pop(self._rung)
        if self.wins == CLEAN_WINS:
            self.move_to(self.level)
        begin(self.level, ready)
        self._prepare(Kind.NEXT_EXERCISE)

    @property
    def _rung(self) -> int:
        return self.level + (self.wins == CLEAN_WINS)

    def _prepare(self, kind: Kind, done: Callable[[], None] | None = None) -> None:
        self._jobs.cancel(Kind.NEXT_EXERCISE)
        if self._rung not in self._ready:
            self._jobs.post(kind, sliced(self._make(self._rung)), done=done)

    def _make(self, rung: int) -> Work[None]:
        if rung in LEVELS:
            self._ready[rung] = (yield from exercise(rung, int(self._draw()))).board
        else:
            chosen: list[str] = []
            yield from choose_deal(iter(self._draw, None), True, chosen)
            self._ready[rung] = chosen[0]
