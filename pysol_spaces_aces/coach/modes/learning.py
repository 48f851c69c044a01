"""A lesson at the table: its headline and note, and the way back onto its steps."""

from __future__ import annotations

from ...board import Board
from ...knots import sending_home
from ...verdict import Verdict
from ..analysis.plans import Plan
from ..analysis.watch import Status
from ..practice.lessons import Place, Shows
from ..scene import Frame, Headline, Note, Role
from ..words import hints, losses, messages, plans
from ..words.phrases import what_fits
from .coach import Coach
from .state import Learning


def _mode(coach: Coach) -> Learning | None:
    return coach.mode if isinstance(coach.mode, Learning) else None


def _has_strayed(coach: Coach, place: Place) -> bool:
    """Whether the player has left the lesson's moves. On their own, only a loss does that."""
    if place.step.is_free:
        return coach.status is Status.LOST
    is_off = place.back_to is not None and place.step.shows is not Shows.KNOT
    return is_off and coach.status is not Status.WON


def can_try_again(coach: Coach) -> bool:
    mode = _mode(coach)
    if mode is None:
        return False
    return _has_strayed(coach, mode.place) or mode.place.step.shows is Shows.KNOT


def try_again(coach: Coach) -> None:
    """Go back to the lesson's step, whether or not the host allows undo."""
    mode = _mode(coach)
    assert mode is not None
    step, _, back_to = mode.place
    if step.is_free:
        back_to = coach.analyst.review(coach.game).last_winnable
    coach.room.table.rewrite(coach.game.at(back_to or 0))


def asks_for_plans(coach: Coach) -> bool:
    """Whether a step leaves it to the player to look at the plans."""
    mode = _mode(coach)
    if mode is None or _has_strayed(coach, mode.place):
        return False
    step = mode.place.step
    return step.is_free or step.shows is Shows.POINT_HERE


def headline(coach: Coach) -> Headline | None:
    """Count the steps, while the player is on them."""
    mode = _mode(coach)
    if mode is None or _has_strayed(coach, mode.place) or coach.status is Status.WON:
        return None
    steps = mode.lesson.all_steps
    text = messages.LESSON_STEP.format(
        name=mode.lesson.name, number=steps.index(mode.place.step) + 1, count=len(steps)
    )
    verdict = coach.analyst.knowledge.verdict(coach.board)
    return Headline(text, None if verdict is Verdict.UNKNOWN else verdict)


def note(coach: Coach) -> Note | None:
    """Say what to do now. A move that loses gets the usual reason instead."""
    mode = _mode(coach)
    if mode is None:
        return None
    step, left, _ = mode.place
    board = coach.board
    if coach.status is Status.WON:
        return Note(mode.lesson.ending)
    if _has_strayed(coach, mode.place):
        return None if coach.status is Status.LOST else Note(messages.LESSON_STRAYED)
    if step.is_free:
        return Note(messages.LESSON_FINISH if sending_home(board) else step.words)
    if step.shows is Shows.KNOT:
        why = losses.why_note(board, coach.mistake.why) if coach.mistake else Note()
        locks = tuple(frame for frame in why.frames if frame.role is Role.KNOT)
        return Note(step.words, locks, aloud=why.aloud)
    assert isinstance(board, Board)
    plan = Plan(board, left, done=len(step.moves) - len(left))
    if plan.done:
        return hints.whole_hint(plan)
    if step.shows is Shows.POINT_HERE:
        return Note(step.words, (Frame(plan.cell, Role.LOOK, messages.POINT_HERE),))
    if step.shows is Shows.THE_QUESTION:  # whose plan is no advice
        note = plans.with_arrows(step.words, plan, Role.PLAN)
        return note._replace(frames=plans.question_mark(board, plan.in_the_way))
    if step.shows is Shows.A_CHAIN:
        note = plans.with_arrows(step.words, plan, Role.MOVE)
        return note._replace(frames=plans.question_mark(board, plan.card))
    frames = what_fits(board, left[0].cell) if step.shows is Shows.WHAT_FITS else ()
    return plans.with_arrows(step.words, plan, Role.MOVE)._replace(frames=frames)
