"""What a game carries with it: the help given, the lines taken back, and its exercise.

A save holds it as plain data, so game 381's saves still load without the plugin.
"""

from __future__ import annotations

from enum import Enum
from typing import Any, NamedTuple

from ..board import Line, Position
from ..errors import SpacesAcesError
from ..notation.compact import compact_line, expand_line
from .practice.exercises import Exercise, exercise_from_text, exercise_to_text
from .store import Entries, Store

MOST_LINES = 30  # taken back
MOST_SAVED_GAMES = 200  # in the ledger


class Fact(Enum):
    """Something that has happened in a game. It stays true for as long as the game exists."""

    HINT = "hint"
    DEMO = "demo"
    BACK = "back"  # an undo, a take-back, a bookmark, or a try on a side line
    RESTART = "restart"
    WON = "won"  # and the host has counted that
    JUDGED = "judged"  # as an exercise, in the player's progress


Facts = frozenset[Fact]
HELP = frozenset({Fact.HINT, Fact.DEMO, Fact.BACK, Fact.RESTART})


class Record(NamedTuple):
    """`is_complete` says that no line which was taken back could hide a mistake and is missing."""

    facts: Facts = frozenset()
    taken_back: tuple[Line, ...] = ()
    is_complete: bool = True
    exercise: Exercise | None = None
    is_lesson: bool = False

    @property
    def is_practice(self) -> bool:
        return self.exercise is not None or self.is_lesson

    def with_facts(self, facts: Facts) -> Record:
        return self._replace(facts=self.facts | facts)

    def to_data(self) -> dict[str, Any]:
        return {
            "facts": _facts_to_text(self.facts),
            "taken_back": [compact_line(line) for line in self.taken_back],
            "is_complete": self.is_complete,
            "exercise": exercise_to_text(self.exercise) if self.exercise else "",
            "is_lesson": self.is_lesson,
        }

    @classmethod
    def from_data(cls, data: Any, opening: Position) -> Record:
        """Read a save's record. A damaged one vouches for nothing, so the game counts as helped."""
        try:
            exercise = exercise_from_text(data["exercise"]) if data["exercise"] else None
            return cls(
                frozenset(map(Fact, data["facts"].split())),
                tuple(expand_line(word, opening) for word in data["taken_back"]),
                bool(data["is_complete"]),
                exercise if exercise and exercise.board == opening else None,
                bool(data["is_lesson"]),
            )
        except (SpacesAcesError, ValueError, LookupError, TypeError, AttributeError):
            return cls(HELP, is_complete=False)


def _facts_to_text(facts: Facts) -> str:
    return " ".join(sorted(fact.value for fact in facts))


class Ledger:
    """The facts of games that have been saved, so that loading a save forgets none of them."""

    _PREFIX = "saved_game_"

    def __init__(self, store: Store) -> None:
        self._store = store

    def facts(self, game: str) -> Facts:
        self._store.reload()
        return self._facts_in(self._store.entries, game)

    def add(self, game: str, facts: Facts) -> None:
        def edit(entries: Entries) -> None:
            known = self._facts_in(entries, game)
            entries[self._PREFIX + game] = _facts_to_text(known | facts)
            names = [name for name in entries if name.startswith(self._PREFIX)]
            for name in names[:-MOST_SAVED_GAMES]:
                del entries[name]

        if not facts <= self._facts_in(self._store.entries, game):
            self._store.change(edit)

    def _facts_in(self, entries: Entries, game: str) -> Facts:
        words = entries.get(self._PREFIX + game, "").split()
        return frozenset(fact for fact in Fact if fact.value in words)
