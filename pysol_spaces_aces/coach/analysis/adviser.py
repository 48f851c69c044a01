"""Advice: the method's own choice wherever a win is found after it, and else a plan that wins."""

from __future__ import annotations

from typing import NamedTuple

from ...board import Board, Line, Position
from ...knowledge import Knowledge, steps_of
from ...solver.effort import Work
from ...solver.planning import by_plans, line_of_plans
from .judge import Judge
from .plans import Plan, Play, first_play, line_of, methods_choices, moves_of, plans_of, stages_of

_WIDTHS = (1, 4, 16)  # of the beams that look for a win after the method's choice
# Positions for each plan, before a move that belongs to none. Most plans that win show it soon.
_FIRST_GLANCE = 5_000
_LATER_GLANCE = 500


class Advice(NamedTuple):
    """The `plays` that lead to the next card's place, and a line that wins `onward` from there."""

    plays: tuple[Play, ...]
    onward: Line


class Adviser:
    """Remembers what is advised in each position, and never changes it.

    Advice is given up to the next card that goes in place, which can never be taken back, and it
    joins the first older advice that it meets. So it cannot go in a circle.
    """

    def __init__(self, knowledge: Knowledge, judge: Judge) -> None:
        self._knowledge = knowledge
        self._judge = judge
        self._advised: dict[Position, Play] = {}
        self._onward: dict[Position, Line] = {}

    def play(self, position: Position) -> Play | None:
        return self._advised.get(position)

    def line(self, position: Position) -> Line:
        """Return the moves that have been advised from a position on, as far as any have."""
        moves = []
        while play := self.play(position):
            moves.append(moves_of(play)[0])
            position = position.play(moves[-1])
        return tuple(moves)

    # Finding advice

    def search(self, position: Position) -> Work[Advice]:
        """Find the advice for a position that is known to be winnable."""
        plays: list[Play] = []
        line = self._onward.get(position, ())
        seen = {position}
        while True:
            line = yield from self._best_line(position, line, seen)
            yield 100
            play = first_play(position, line)
            if not isinstance(play, Plan):
                yield from self._glance(position, _LATER_GLANCE if plays else _FIRST_GLANCE)
                if instead := self._by_a_winning_plan(position):
                    return Advice((*plays, *instead.plays), instead.onward)
            plays.append(play)
            moves = moves_of(play)
            before, position, line = position, position.replay(moves), line[len(moves) :]
            if isinstance(before, Board) and position.in_place() > before.in_place():
                return Advice(tuple(plays), line)
            seen.update(step.after for step in steps_of(before, moves))

    def _best_line(self, position: Position, known: Line, seen: set[Position]) -> Work[Line]:
        """Return a win that starts as the method would, or else the `known` one, or any."""
        knowledge = self._knowledge
        if not isinstance(position, Board):
            return known or (yield from line_of_plans(position, knowledge.lines[position]))
        new = (moves for moves in methods_choices(position) if not _meets(seen, position, moves))
        choices = {moves: position.replay(moves) for moves in new}
        if any(known[: len(moves)] == moves for moves in choices):
            return known
        is_planless = known and not isinstance(first_play(position, known), Plan)
        widths = _WIDTHS[:1] if is_planless else _WIDTHS  # as wider beams have failed here
        for width in widths:
            for moves in choices:
                if win := (yield from by_plans(position, width, start=moves)):
                    return win
        for moves, end in choices.items():
            if (line := knowledge.line(end)) is not None and not _meets(seen, end, line):
                return (*moves, *(yield from line_of_plans(end, line, is_tried=True)))
        return known or (yield from line_of_plans(position, knowledge.lines[position]))

    def _glance(self, position: Position, positions: int) -> Work[None]:
        """Search briefly after each plan that places a card, until one is known to win."""
        for plan in plans_of(position):
            if not (plan.parks or self._by_a_winning_plan(position)):
                yield from self._judge.glance(plan, positions)

    def _by_a_winning_plan(self, position: Position) -> Advice | None:
        """Advise a plan that is known to win. Not a park, which may win only by being undone."""
        for plan in plans_of(position):
            if not plan.parks and (onward := self._knowledge.line(plan.after)) is not None:
                return Advice((plan,), onward)
        return None

    def complete(self, position: Position) -> Work[None]:
        """Advise all the way to the win."""
        while not (position := position.replay(self.line(position))).is_won():
            self.adopt(position, (yield from self.search(position)))

    # Keeping it

    def adopt(self, position: Position, advice: Advice) -> None:
        """Give some advice. Its detour yields to a plan that has been found to win meanwhile."""
        if not isinstance(advice.plays[0], Plan):
            advice = self._by_a_winning_plan(position) or advice
        line = line_of(advice.plays)
        self._knowledge.add_line(position, (*line, *advice.onward))
        self._onward[position.replay(line)] = advice.onward
        new = {}
        stages = (stage for play in advice.plays for stage in stages_of(play))
        for step, stage in zip(steps_of(position, line), stages):
            if self.play(step.before):
                break
            new[step.before] = stage  # a position met twice keeps its later move
        self._advised.update(new)
        for start, stage in new.items():  # a plan that the advice leaves half way is not called one
            moves = moves_of(stage)
            if self.line(start)[: len(moves)] != moves:
                self._advised[start] = moves[0]

    def adopt_line(self, position: Position, line: Line) -> None:
        """Advise a whole winning line as it is."""
        plays = []
        end = position
        while line:
            plays.append(first_play(end, line))
            moves = moves_of(plays[-1])
            end, line = end.replay(moves), line[len(moves) :]
        self.adopt(position, Advice(tuple(plays), ()))


def _meets(positions: set[Position], start: Position, line: Line) -> bool:
    return any(step.after in positions for step in steps_of(start, line))
