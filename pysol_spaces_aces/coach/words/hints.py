"""Help, from the idea to the whole plan. Each step is about the one move that is advised."""

from __future__ import annotations

from ...board import ACE, Card, Line, Move, Position, counted
from ...knots import smallest_knot
from ...knowledge import steps_of
from ..analysis.mistake import Mistake
from ..analysis.plans import Plan, Play, VerdictOn, moves_of, passed_over
from ..scene import Frame, Note, Role
from . import messages, plans
from .phrases import arrow, at_work, gap_number, gap_words, move_words, with_remark


def idea(position: Position, play: Play, line: Line, mistake: Mistake | None = None) -> Note:
    """Say what to aim for and where to look, but not which card to move.

    Where the move does what a `mistake` from here made impossible, that is the idea.
    """
    move = line[0]
    if mistake and move.column > 1 and position.cells[move.cell - 1] == mistake.move.card:
        text = messages.IDEA_USE_FIRST.format(card=mistake.move.card.symbol)
    elif mistake and move.cell == mistake.move.cell:
        text = messages.IDEA_LEND if mistake.is_too_early else messages.IDEA_KEEP_GAP
    elif move.card.rank == ACE:
        text = messages.IDEA_ACE
    elif not isinstance(play, Plan):
        text = messages.IDEA_NO_PLAN.format(card=_up_to_a_place(position, line)[-1].card.symbol)
    elif play.rest:
        message = messages.IDEA_GO_ON if play.done else messages.IDEA_PLAN
        text = message.format(aim=plans.aim(play), moves=counted(len(play.moves), "move"))
    else:
        text = messages.IDEA_PARK if play.parks else messages.IDEA_SAFE
    frame = Frame(move.cell, Role.LOOK, messages.LOOK)
    return Note(text, (frame,), aloud=gap_words(position, move.cell))


def hint(position: Position, play: Play, line: Line) -> Note:
    """Show the move and what it serves. The `line` is as much of the advice as has been found."""
    purpose = plan_step(play) if isinstance(play, Plan) else _purpose(position, line)
    return _one_move(position, line[0], purpose)


def judged_hint(position: Position, play: Play, line: Line, verdict_on: VerdictOn) -> Note:
    return with_remark(hint(position, play, line), _why_not(position, play, verdict_on))


def whole_hint(plan: Plan) -> Note:
    return plans.with_arrows(plan_step(plan), plan, Role.MOVE)


def guess(position: Position, move: Move) -> Note:
    return _one_move(position, move, messages.GUESS.format(move=move_words(position, move)))


def _one_move(position: Position, move: Move, text: str) -> Note:
    aloud = messages.IN_GAP.format(number=gap_number(position, move.cell))
    return Note(text, arrows=(arrow(position, move),), aloud=aloud)


def plan_step(plan: Plan) -> str:
    """Name a plan and its length, and say what its first move does."""
    first, *rest = plan.moves
    if not rest:
        effect = messages.PARKS if plan.parks else messages.PUTS_IN_PLACE
    elif len(rest) == 1:
        effect = messages.FREES_LAST_CELL if plan.parks else messages.FREES_PLACE
    else:
        effect = messages.MAKES_ROOM
    move = move_words(plan.position, first)
    step = effect.format(move=move, other=rest[0].card.symbol if rest else "")
    return messages.PLAN_STEP.format(plan=plans.title(plan), step=step)


def _why_not(position: Position, play: Play, verdict_on: VerdictOn) -> Note:
    """Give the verdict on the plan that a play passes over, if there is one."""
    other = passed_over(position, play)
    if other is None:
        return Note()
    if not isinstance(play, Plan) and (warning := plans.if_all_lose(position, verdict_on)):
        return warning
    is_shorter = len(other.moves) < len(moves_of(play))
    name = messages.SHORTER_PLAN if is_shorter else messages.OTHER_PLAN
    plan = name.format(aim=plans.aim(other))
    if knot := smallest_knot(other.after):
        return Note(messages.OTHER_TIES_A_KNOT.format(plan=plan, card=knot.kept_out.symbol))
    verdict = verdict_on(other)
    if verdict is None:
        return at_work(messages.JUDGING_OTHER.format(plan=plan))
    return Note(messages.OTHER_TIES_NONE[verdict].format(plan=plan))


def _purpose(position: Position, line: Line) -> str:
    """Say where a line is going, and what use it makes of a first move that belongs to no plan."""
    move = line[0]
    words = move_words(position, move)
    if move.card.rank == ACE:
        return messages.STARTS_A_RUN.format(move=words)
    way = _up_to_a_place(position, line)
    other = _next_into(position.cells.index(move.card), line)
    message = messages.ON_THE_WAY_MAKES_ROOM if other else messages.ON_THE_WAY_PLAY
    return message.format(
        card=way[-1].card.symbol,
        moves=counted(len(way), "move"),
        move=words,
        other=other and other.symbol,
    )


def _up_to_a_place(position: Position, line: Line) -> Line:
    """Cut a line of advice after its first move that puts a card in place. Each has one."""
    steps = enumerate(steps_of(position, line), 1)
    return next(line[:count] for count, step in steps if step.before.sends_home(step.move))


def _next_into(cell: int, line: Line) -> Card | None:
    """Return the next card that goes to a cell, unless it is the one that moves first."""
    card = next((move.card for move in line[1:] if move.cell == cell), None)
    return None if card == line[0].card else card
