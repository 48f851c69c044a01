"""The review of a game: its mistakes, one at a time, each to be tried again."""

from __future__ import annotations

from typing import NamedTuple

from ..board import Line, Move, Position
from ..verdict import Verdict
from . import explain, wording
from .history import Coach, State
from .scene import Note, Role


class Mistake(NamedTuple):
    """The move after the last position of some `line` that is known to be winnable."""

    line: Line
    played: int
    position: Position

    @classmethod
    def of(cls, coach: Coach, line: Line) -> Mistake | None:
        trace = coach.trace(line)
        played = trace.review().last_winnable
        if played is None or played == len(line):
            return None
        return cls(line, played, trace.boards[played])

    @property
    def move(self) -> Move:
        return self.line[self.played]

    def verdict(self, coach: Coach) -> Verdict:
        return coach.knowledge.verdict(self.position.play(self.move))

    def note(self, coach: Coach, before: str, after: str = "", better: bool = False) -> Note:
        """The move, named and marked, between two sentences; and a `better` one if asked."""
        proved = self.verdict(coach) is Verdict.LOST
        words = [before, wording.blame(self.position, self.move, self.played + 1, proved)]
        arrows = [explain.arrow(self.position, self.move, Role.MISTAKE if proved else Role.DOUBT)]
        if better and (line := coach.knowledge.line(self.position)):
            words.append(f"{wording.move(self.position, line[0])} keeps the win.")
            arrows.append(explain.arrow(self.position, line[0]))
        return Note(" ".join([*words, after]).strip(), (), tuple(arrows))


def lines_of(coach: Coach) -> list[Line]:
    """Every line that was played, oldest first, but for those that another continues."""
    lines = list(dict.fromkeys([*coach.branches, coach.moves]))
    return [a for a in lines if not any(len(b) > len(a) and b[: len(a)] == a for b in lines)]


class Lesson:
    """Remembers where the player was. What it says follows the verdicts as they arrive."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self.start = coach.moves, coach.played
        self.mistakes: list[Mistake] | None = None  # until they have been looked for
        self._index = -1

    def collect(self) -> None:
        found = (Mistake.of(self._coach, line) for line in lines_of(self._coach))
        unique = {(each.position, each.move): each for each in found if each}
        self.mistakes = sorted(unique.values(), key=lambda mistake: mistake.played)

    def advance(self) -> Mistake | None:
        self._index += 1
        return self._current()

    def is_left(self) -> bool:
        """Whether the player has played on from a mistake, into what is a new game to review."""
        coach, mistake = self._coach, self._current()
        return bool(mistake and coach.moves != mistake.line and coach.played > mistake.played + 1)

    def _current(self) -> Mistake | None:
        mistakes = self.mistakes or []
        return mistakes[self._index] if 0 <= self._index < len(mistakes) else None

    def note(self) -> Note | None:
        """At the mistake's position, or one move on from it."""
        coach, mistake, count = self._coach, self._current(), len(self.mistakes or ())
        if mistake is None:
            return None
        onward = f"E {'goes to the next' if self._index + 1 < count else 'ends the review'}."
        if coach.board == mistake.position:
            if mistake.verdict(coach) is Verdict.WINNABLE:
                return Note(f"A win has now been found after move {mistake.played + 1}. {onward}")
            ask = f"Try another move. H shows one, {onward}"
            return mistake.note(coach, f"Review, {self._index + 1} of {count}.", ask)
        if not coach.played or coach.position(coach.played - 1) != mistake.position:
            return None
        if coach.line is not None:
            return Note(f"Yes: that keeps the win. Play on, or {onward}")
        if coach.state is State.THINKING:
            return Note("Checking that move...")
        outcome = "That move loses." if coach.reason else "No win was found after that move."
        better = wording.move(mistake.position, (coach.knowledge.line(mistake.position) or ())[0])
        return Note(f"{outcome} {better} keeps the win. {onward}")
