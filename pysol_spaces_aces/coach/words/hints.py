"""Help, from the idea to the whole detour. All of it comes from a position's one line."""

from __future__ import annotations

from ...board import ACE, COLUMNS, Card, Line, Move, Position, counted
from ...solver import detour
from ..analysis.mistake import Mistake
from ..analysis.plans import Plan, next_plan, plan_at, plans_of
from ..scene import Frame, Note, Role
from . import messages
from .phrases import (
    arrow,
    gap_number,
    gap_words,
    line_aloud,
    move_words,
    numbered_arrows,
    sentences,
)

MOST_ARROWS = 3


def idea(position: Position, line: Line) -> Note:
    """Say what to aim for and where to look, but not which card to move."""
    before, plan = next_plan(position, line)
    if before:
        text = _idea_before_a_plan(position, line, len(before))
    elif len(plan.moves) > 1:
        text = messages.IDEA_PLAN.format(aim=_aim(plan), moves=counted(len(plan.moves), "move"))
    else:
        text = messages.IDEA_PARK if plan.parks else messages.IDEA_SAFE
    return _look_at_gap(position, line[0].cell, text)


def _idea_before_a_plan(position: Position, line: Line, count: int) -> str:
    if line[0].card.rank == ACE:
        return messages.IDEA_ACE
    if _borrows(position, line[0]):
        return messages.IDEA_LEND
    if other := _next_into(position.cells.index(line[0].card), line):
        return messages.IDEA_MAKE_ROOM.format(card=other.symbol)
    return messages.IDEA_PREPARE.format(moves=counted(count, "move"))


def idea_against(mistake: Mistake) -> Note:
    """Say what a mistake's better line does instead, but not with which card."""
    position = mistake.position
    move = mistake.move
    if mistake.took_a_needed_gap:
        text = messages.IDEA_LEND if mistake.is_too_early else messages.IDEA_KEEP_GAP
        return _look_at_gap(position, move.cell, text)
    frame = Frame(position.cells.index(move.card), Role.LOOK, messages.LOOK)
    return Note(messages.IDEA_USE_FIRST.format(card=move.card.symbol), (frame,))


def _look_at_gap(position: Position, cell: int, text: str) -> Note:
    return Note(text, (Frame(cell, Role.LOOK, messages.LOOK),), aloud=gap_words(position, cell))


def advice(mistake: Mistake) -> str:
    """Say what a mistake's better line does instead."""
    if not mistake.took_a_needed_gap:
        message = messages.ADVICE_USE_FIRST
    elif mistake.is_too_early:
        message = messages.ADVICE_LEND
    else:
        message = messages.ADVICE_KEEP_GAP
    return message.format(card=mistake.move.card.symbol, other=mistake.clash.card.symbol)


def with_arrows(text: str, position: Position, moves: Line, first: int = 1) -> Note:
    """Show the next few of some moves, of which the first has this number."""
    shown = moves[:MOST_ARROWS]
    arrows = numbered_arrows(position, shown, first)
    return Note(text, arrows=arrows, aloud=line_aloud(position, shown))


def hint(position: Position, line: Line) -> Note:
    """Show the first move of a winning line, and say which plan it serves."""
    before, plan = next_plan(position, line)
    if before:
        text = sentences(_preparation(position, line), _plan_to_come(position, line, before, plan))
    else:
        text = sentences(plan_step(plan), _why_not_shorter(plan, line))
    return _one_move(position, line[0], text)


def guess(position: Position, move: Move) -> Note:
    return _one_move(position, move, messages.GUESS.format(move=move_words(position, move)))


def _one_move(position: Position, move: Move, text: str) -> Note:
    aloud = messages.IN_GAP.format(number=gap_number(position, move.cell))
    return Note(text, arrows=(arrow(position, move),), aloud=aloud)


def _aim(plan: Plan) -> str:
    return (messages.AIM_PARK if plan.parks else messages.AIM_PLACE).format(card=plan.card.symbol)


# A move of a plan


def plan_step(plan: Plan) -> str:
    """Name a plan and its length, and say what its first move does."""
    first, *rest = plan.moves
    if not rest:
        effect = messages.PARKS if plan.parks else messages.PUTS_IN_PLACE
    elif len(rest) == 1:
        effect = messages.FREES_LAST_CELL if plan.parks else messages.FREES_PLACE
    elif rest[0].card == plan.position.cells[first.cell - 1]:
        effect = messages.STEPS_ASIDE
    else:
        effect = messages.OPENS
    step = effect.format(
        move=move_words(plan.position, first), other=rest[0].card.symbol if rest else ""
    )
    return in_plan(plan, step)


def in_plan(plan: Plan, step: str) -> str:
    """Put a plan's aim and length before the words for its first move."""
    return messages.PLAN_STEP.format(
        aim=_aim(plan), moves=counted(len(plan.moves), "move"), step=step
    )


def _why_not_shorter(plan: Plan, line: Line) -> str:
    """Say why the line passes over the plan that the method would look at first, if that shows."""
    shortest = plans_of(plan.position)[0]
    if len(shortest.moves) >= len(plan.moves):
        return ""
    if shortest.ties_a_knot:
        return messages.SHORTER_TIES_A_KNOT.format(aim=_aim(shortest))
    return _why_it_waits(shortest, line)


def _why_it_waits(plan: Plan, line: Line) -> str:
    """For a card that could go to its place at once, say what the line first needs of it."""
    if len(plan.moves) > 1 or plan.parks:
        return ""
    (move,) = plan.moves
    use = detour.clash(plan.position, move, line)
    if any(each.card == move.card for each in line[: line.index(use) + 1]):
        return ""
    message = messages.WAITS_TO_LEND if use.cell == move.cell else messages.WAITS_TO_LEAD
    return message.format(card=move.card.symbol, other=use.card.symbol)


# A move before any plan


def _preparation(position: Position, line: Line) -> str:
    """Say what use the line makes of its first move."""
    move = line[0]
    words = move_words(position, move)
    if move.card.rank == ACE:
        return messages.STARTS_A_RUN.format(move=words)
    if _borrows(position, move):
        return messages.BORROWS.format(move=words)
    if other := _next_into(position.cells.index(move.card), line):
        return messages.MAKES_ROOM.format(move=words, other=other.symbol)
    other = _next_into(move.cell + 1, line) if move.column < COLUMNS else None
    if other and other.suit == move.card.suit and other.rank > move.card.rank:
        return messages.LEADS.format(move=words, other=other.symbol)
    return messages.PREPARES.format(move=words)


def _plan_to_come(position: Position, line: Line, before: Line, plan: Plan) -> str:
    """Name the line's next plan, unless a player could take that for a move to make at once."""
    last = plan.moves[-1]
    if last in position.legal_moves() and (plan.parks or position.sends_home(last)):
        return _why_it_waits(Plan(position, (last,)), line) or messages.A_PLAN_FOLLOWS.format(
            moves=counted(len(before), "move")
        )
    return messages.PLAN_FOLLOWS.format(aim=_aim(plan), moves=counted(len(before), "move"))


def _borrows(position: Position, move: Move) -> bool:
    return move.column == position.run_length(move.row) + 1 and not position.sends_home(move)


def _next_into(cell: int, line: Line) -> Card | None:
    """Return the next card that goes to a cell, unless it is the one that moves first."""
    card = next((move.card for move in line[1:] if move.cell == cell), None)
    return None if card == line[0].card else card


# Comparing the plans, which is free


def plan_view(position: Position, cell: int) -> Note | None:
    """Show the whole plan that ends in a cell, and the lengths of the others. It judges none."""
    plan = plan_at(position, cell)
    if plan is None:
        return None
    others = [other for other in plans_of(position) if other != plan]
    longer_parking = [other for other in others if other.parks][1:]
    listed = ", ".join(_in_brief(other) for other in others if other not in longer_parking)
    text = sentences(
        messages.PLAN_TAKES.format(aim=_aim(plan), moves=counted(len(plan.moves), "move")),
        messages.MOVES_A_PARKED_KING if plan.moves_a_parked_king else "",
        messages.OTHER_PLANS.format(plans=listed) if others else messages.NO_OTHER_PLAN,
    )
    arrows = numbered_arrows(position, plan.moves)
    return Note(text, arrows=arrows, aloud=line_aloud(position, plan.moves))


def _in_brief(plan: Plan) -> str:
    message = messages.PARK_IN_BRIEF if plan.parks else messages.PLACE_IN_BRIEF
    return message.format(card=plan.card.symbol, count=len(plan.moves))
