"""A lesson at the table: its headline and note, and the way back onto its steps."""

from __future__ import annotations

from ...knots import sending_home
from ...verdict import Verdict
from ..analysis.plans import Plan, plans_of
from ..analysis.watch import Status
from ..lessons import Marks
from ..scene import Frame, Headline, Note, Role
from ..words import hints, losses, messages
from ..words.phrases import what_fits
from .coach import Coach
from .state import Learning


def _lesson(coach: Coach) -> Learning:
    assert isinstance(coach.mode, Learning)
    return coach.mode


def has_strayed(coach: Coach) -> bool:
    """Whether the player has left the lesson's moves. On their own, only a loss does that."""
    step, _, back_to = _lesson(coach).place
    if step.marks is Marks.NOTHING:
        return coach.status is Status.LOST
    return back_to is not None and step.marks is not Marks.KNOT and coach.status is not Status.WON


def can_try_again(coach: Coach) -> bool:
    if not isinstance(coach.mode, Learning):
        return False
    return has_strayed(coach) or coach.mode.place.step.marks is Marks.KNOT


def try_again(coach: Coach) -> None:
    """Go back to the lesson's step, whether or not the host allows undo."""
    step, _, back_to = _lesson(coach).place
    if step.marks is Marks.NOTHING:
        back_to = coach.analyst.review(coach.game).last_winnable
    coach.room.table.rewrite(coach.game.at(back_to or 0))


def asks_for_plans(coach: Coach) -> bool:
    """Whether a step leaves it to the player to look at the plans."""
    if not isinstance(coach.mode, Learning) or has_strayed(coach):
        return False
    return coach.mode.place.step.marks in (Marks.POINT_HERE, Marks.EVERY_ROW, Marks.NOTHING)


def headline(coach: Coach) -> Headline | None:
    """Count the steps, while the player is on them."""
    lesson, step = _lesson(coach).lesson, _lesson(coach).place.step
    if has_strayed(coach) or coach.status is Status.WON:
        return None
    steps = lesson.all_steps
    text = messages.LESSON_STEP.format(
        name=lesson.name, number=steps.index(step) + 1, count=len(steps)
    )
    verdict = coach.analyst.knowledge.verdict(coach.board)
    return Headline(text, None if verdict is Verdict.UNKNOWN else verdict)


def note(coach: Coach) -> Note | None:
    """Say what to do now. A move that loses gets the usual reason instead."""
    step, left, _ = _lesson(coach).place
    board = coach.board
    if coach.status is Status.WON:
        return Note(_lesson(coach).lesson.ending)
    if has_strayed(coach):
        return None if coach.status is Status.LOST else Note(messages.LESSON_STRAYED)
    if step.marks is Marks.NOTHING:
        return Note(messages.LESSON_FINISH if sending_home(board) else step.words)
    if step.marks is Marks.KNOT:
        why = losses.why_note(board, coach.mistake.why) if coach.mistake else Note()
        return why._replace(text=step.words)
    if left != step.moves:
        return hints.with_arrows(hints.plan_step(Plan(board, left)), board, left)
    if step.marks is Marks.POINT_HERE:
        return Note(step.words, (Frame(left[-1].cell, Role.LOOK, messages.POINT_HERE),))
    if step.marks is Marks.EVERY_ROW:
        ends = (plan.cell for plan in plans_of(board) if not plan.parks)
        return Note(step.words, tuple(Frame(cell, Role.LOOK) for cell in ends if board.cells[cell]))
    frames = what_fits(board, left[0].cell) if step.marks is Marks.WHAT_FITS else ()
    return hints.with_arrows(step.words, board, left)._replace(frames=frames)
