"""The pointer: where it is, and what it adds to a scene."""

from __future__ import annotations

from ...board import Board
from ..analysis.plans import Plan
from ..scene import Note, Role, Scene
from ..words import losses
from ..words.phrases import what_fits
from . import notes
from .coach import Coach
from .state import PlanView, ProgressView


def point_at(coach: Coach, cell: int | None) -> None:
    """Move the pointer. A plan that it shows is remembered, in case the player then begins it."""
    coach.pointer = cell
    if cell is not None and _is_answered(coach):
        plan = _pointed_plan(coach, cell, notes.note(coach))
        if plan:
            coach.pointed_plans = [*(each for each in coach.pointed_plans if each != plan), plan]


def with_pointer(coach: Coach, plain: Scene) -> Scene:
    """Add what the pointer asks for."""
    if coach.pointer is None or not _is_answered(coach):
        return plain
    return plain._replace(note=_pointed_note(coach, coach.pointer, plain.note))


def _is_answered(coach: Coach) -> bool:
    """The lessons teach pointing, whatever the settings say."""
    is_wanted = coach.mode.is_guided or coach.room.settings.is_on("gap_labels")
    return is_wanted and not isinstance(coach.reply, ProgressView)


def _pointed_plan(coach: Coach, cell: int, usual: Note) -> Plan | None:
    """Return the plan that pointing at a card shows. One on show stays while the hand moves."""
    is_advised = any(each.role is Role.MOVE for each in usual.arrows)
    is_taken = is_advised or isinstance(coach.reply, PlanView) or coach.shown_playout
    if is_taken or notes.why_on_show(coach) or coach.board.cells[cell] is None:
        return None
    return next((plan for plan in coach.plans if plan.cell == cell), None)


def _pointed_note(coach: Coach, cell: int, usual: Note) -> Note:
    """Show what fits a gap, what holds a card of a knot, or the plan that ends in a cell."""
    board = coach.board
    card = board.cells[cell]
    if card is None:
        return usual._replace(frames=(*usual.frames, *what_fits(board, cell)))
    why = notes.why_on_show(coach)
    if why and card in why.knot and isinstance(board, Board):
        return losses.what_holds(board, why, card)
    plan = _pointed_plan(coach, cell, usual)
    return notes.plan_view(coach, plan) if plan else usual
