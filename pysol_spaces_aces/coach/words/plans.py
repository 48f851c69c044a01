"""A plan in words and arrows, and the one question to ask before playing it."""

from __future__ import annotations

from ...board import Card, counted
from ...knots import knots_of
from ...knowledge import Knowledge, steps_of
from ..analysis.plans import Plan, plans_of
from ..scene import Frame, Note, Role
from . import messages
from .phrases import line_aloud, numbered_arrows, sentences, symbols

_MOST_OTHERS = 3


def aim(plan: Plan) -> str:
    return (messages.AIM_PARK if plan.parks else messages.AIM_PLACE).format(card=plan.card.symbol)


def title(plan: Plan) -> str:
    """Name a plan and its length, or the moves that are left of it. It has no full stop."""
    message = messages.PLAN_UNDER_WAY if plan.done else messages.PLAN
    return message.format(aim=aim(plan), moves=counted(len(plan.moves), "move"))


def with_arrows(text: str, plan: Plan, role: Role) -> Note:
    arrows = numbered_arrows(plan.position, plan.moves, role, first=plan.done + 1)
    return Note(text, arrows=arrows, aloud=line_aloud(plan.position, plan.moves))


def plan_view(plan: Plan) -> Note:
    """Show a plan, and leave it to the player whether the next card in the way can then leave."""
    card = plan.in_the_way
    question = messages.CAN_IT_LEAVE.format(card=card.symbol) if card else ""
    return _view(plan, card, question, _listed(messages.OTHER_PLANS, _others(plan)), Role.PLAN)


def judged_plan_view(plan: Plan, knowledge: Knowledge) -> Note:
    """Show a plan with the answer, and say which others tie a knot. One that loses is red."""
    card = plan.in_the_way
    stuck = [knot.cards[0] for knot in knots_of(plan.after)]
    loses = _is_proved_to_lose(plan, knowledge)
    if stuck:
        card = card if card in stuck else stuck[0]
        answer = messages.CANNOT_LEAVE.format(card=card.symbol)
    elif loses:
        card, answer = None, messages.PLAN_LOSES
    else:
        answer = messages.CAN_LEAVE.format(card=card.symbol) if card else messages.TIES_NO_KNOT
    listed = _others(plan)
    knotted = [each for each in listed if each.ties_a_knot]
    sound = [each for each in listed if not _is_proved_to_lose(each, knowledge)]
    others = sentences(
        _listed(messages.OTHER_PLANS, sound), _listed(messages.KNOTTED_PLANS, knotted)
    )
    return _view(plan, card, answer, others, Role.MISTAKE if loses else Role.PLAN)


def _is_proved_to_lose(plan: Plan, knowledge: Knowledge) -> bool:
    positions = (plan.position, *(step.after for step in steps_of(plan.position, plan.moves)))
    return plan.ties_a_knot or any(map(knowledge.loss, positions))


def _view(plan: Plan, card: Card | None, check: str, others: str, role: Role) -> Note:
    kings = plan.unparked
    unparks = messages.UNPARKS.format(cards=symbols(kings)) if kings else ""
    note = with_arrows(sentences(f"{title(plan)}.", unparks, check, others), plan, role)
    return note._replace(frames=question_mark(plan, card))


def question_mark(plan: Plan, card: Card | None) -> tuple[Frame, ...]:
    """Mark the card of which to ask whether it can still leave."""
    if card is None:
        return ()
    return (Frame(plan.position.cells.index(card), Role.IN_THE_WAY, messages.QUESTION_MARK),)


def _others(plan: Plan) -> list[Plan]:
    """List the plans that the method would look at first. Half way, there is no choice to make."""
    others = [] if plan.done else [each for each in plans_of(plan.position) if each != plan]
    longer_parking = [each for each in others if each.parks][1:]
    room = _MOST_OTHERS - len(plan.unparked)  # on the bar
    return [each for each in others if each not in longer_parking][:room]


def _listed(message: str, plans: list[Plan]) -> str:
    return message.format(plans=", ".join(map(_in_brief, plans))) if plans else ""


def _in_brief(plan: Plan) -> str:
    message = messages.PARK_IN_BRIEF if plan.parks else messages.PLACE_IN_BRIEF
    return message.format(card=plan.card.symbol, count=len(plan.moves))
