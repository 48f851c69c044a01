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

MOST_LINES = 30  # taken back


class Fact(Enum):
    """Something that has happened in a game. It stays true for as long as the game exists."""

    HINT = "hint"
    DEMO = "demo"
    BACK = "back"  # an undo, a take-back, a bookmark, an older save, or a try on a side line
    RESTART = "restart"
    WON = "won"  # with or without help, and the host has counted that
    LOST = "lost"  # or given up, and the host has counted that
    COUNTED = "judged"  # in the player's progress; saves hold this word for it
    STUDIED = "studied"  # its mistake is in the player's progress


Facts = frozenset[Fact]
HELP = frozenset({Fact.HINT, Fact.DEMO, Fact.BACK, Fact.RESTART})


class Record(NamedTuple):
    """A game's past.

    `is_complete` says that no line which was taken back could hide a mistake and is missing.
    The `player` made the latest move, when the game had been saved `moved_after` times. They had
    made so many `fresh_starts` when the game became theirs.
    """

    facts: Facts = frozenset()
    taken_back: tuple[Line, ...] = ()
    is_complete: bool = True
    exercise: Exercise | None = None
    is_lesson: bool = False
    is_practice_deal: bool = False
    player: str = ""
    moved_after: int = 0
    fresh_starts: int = 0

    @property
    def is_practice(self) -> bool:
        return self.exercise is not None or self.is_lesson or self.is_practice_deal

    def to_data(self) -> dict[str, Any]:
        return {
            "facts": facts_to_text(self.facts),
            "taken_back": [compact_line(line) for line in self.taken_back],
            "is_complete": self.is_complete,
            "exercise": exercise_to_text(self.exercise) if self.exercise else "",
            "is_lesson": self.is_lesson,
            "is_practice_deal": self.is_practice_deal,
            "player": self.player,
            "moved_after": self.moved_after,
            "fresh_starts": self.fresh_starts,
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
                bool(data.get("is_practice_deal")),
                str(data.get("player", "")),
                int(data.get("moved_after", 0)),
                int(data.get("fresh_starts", 0)),
            )
        except (SpacesAcesError, ValueError, LookupError, TypeError, AttributeError):
            return cls(HELP, is_complete=False)


def facts_to_text(facts: Facts) -> str:
    return " ".join(sorted(fact.value for fact in facts))
