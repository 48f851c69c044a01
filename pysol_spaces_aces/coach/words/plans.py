"""A plan in words and arrows, and the one question to ask before playing it."""

from __future__ import annotations

from ...board import Card, Position, counted
from ...knots import knots_of
from ...verdict import Verdict
from ..analysis.plans import Plan, VerdictOn, first_hope, plans_of
from ..scene import Frame, Note, Role
from . import messages
from .phrases import at_work, line_aloud, numbered_arrows, sentences, symbols, with_remark

_MOST_OTHERS = 3
_MOST_JUDGED = 2  # as their verdicts take room too
_ROLES = {
    Verdict.WINNABLE: Role.WINS,
    Verdict.LOST: Role.MISTAKE,
    Verdict.UNKNOWN: Role.UNCLEAR,
    None: Role.PLAN,
}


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
    others = _listed(messages.OTHER_PLANS, _others(plan, _MOST_OTHERS))
    return _view(plan, sentences(question, others), Role.PLAN)


def judged_plan_view(plan: Plan, verdict_on: VerdictOn) -> Note:
    """Show a plan with the answer to that question, and the verdicts on it and the next plans."""
    card, verdict = plan.in_the_way, verdict_on(plan)
    stuck = [knot.cards[0] for knot in knots_of(plan.after)]
    locks: tuple[Frame, ...] = ()
    if card and card in stuck:
        answer = messages.CANNOT_LEAVE.format(card=card.symbol)
    elif stuck:
        message = messages.LEAVES_BUT_KNOT_ELSEWHERE if card else messages.KNOT_ELSEWHERE
        answer = message.format(card=card and card.symbol, other=stuck[0].symbol)
        locks = (Frame(plan.position.cells.index(stuck[0]), Role.KNOT),)
    elif card:
        answer = messages.CAN_LEAVE[verdict].format(card=card.symbol)
    else:
        answer = messages.TIES_NO_KNOT[verdict]
    note = with_remark(_view(plan, answer, _ROLES[verdict]), _judged_others(plan, verdict_on))
    return note._replace(frames=(*note.frames, *locks))


def bare_plan_view(plan: Plan, verdict_on: VerdictOn) -> Note:
    """Show a plan to someone who has not heard of the question."""
    verdict = verdict_on(plan)
    note = with_arrows(f"{title(plan)}.", plan, _ROLES[verdict])
    if verdict is None:
        return with_remark(note, at_work(messages.JUDGING_PLANS))
    return with_remark(note, Note(messages.PLAN_LOSES)) if verdict is Verdict.LOST else note


def if_all_lose(
    position: Position, verdict_on: VerdictOn, message: str = messages.EVERY_PLAN_LOSES
) -> Note | None:
    """Give the message if every plan loses, or say that this is still being found out."""
    if hope := first_hope(position, verdict_on):
        return at_work(messages.JUDGING_PLANS) if verdict_on(hope) is None else None
    return Note(message) if plans_of(position) else None


def _view(plan: Plan, remarks: str, role: Role) -> Note:
    kings = plan.unparked
    unparks = messages.UNPARKS.format(cards=symbols(kings)) if kings else ""
    note = with_arrows(sentences(f"{title(plan)}.", unparks, remarks), plan, role)
    return note._replace(frames=question_mark(plan.position, plan.in_the_way))


def question_mark(position: Position, card: Card | None) -> tuple[Frame, ...]:
    """Mark the card of which to ask whether it can still leave."""
    if card is None:
        return ()
    return (Frame(position.cells.index(card), Role.IN_THE_WAY, messages.QUESTION_MARK),)


def _judged_others(plan: Plan, verdict_on: VerdictOn) -> Note:
    others = _others(plan, _MOST_JUDGED)
    if None in map(verdict_on, (plan, *others)):
        return at_work(messages.JUDGING_PLANS)
    if verdict_on(plan) is Verdict.LOST and (warning := if_all_lose(plan.position, verdict_on)):
        return warning
    lists = (
        _listed(message, [each for each in others if verdict_on(each) is verdict])
        for verdict, message in messages.JUDGED_PLANS.items()
    )
    return Note(sentences(*lists))


def _others(plan: Plan, most: int) -> list[Plan]:
    """List the plans that the method would look at first. Half way, there is no choice to make."""
    others = [] if plan.done else [each for each in plans_of(plan.position) if each != plan]
    longer_parking = [each for each in others if each.parks][1:]
    room = max(most - len(plan.unparked), 0)  # on the bar
    return [each for each in others if each not in longer_parking][:room]


def _listed(message: str, plans: list[Plan]) -> str:
    return message.format(plans=", ".join(map(_in_brief, plans))) if plans else ""


def _in_brief(plan: Plan) -> str:
    message = messages.PARK_IN_BRIEF if plan.parks else messages.PLACE_IN_BRIEF
    return message.format(card=plan.card.symbol, count=len(plan.moves))
