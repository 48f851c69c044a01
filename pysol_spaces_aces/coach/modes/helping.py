"""The requests for help with the position on the table."""

from __future__ import annotations

from ...board import Board, Line, Move
from ...knots import sending_home
from ..analysis.plans import next_plan, plans_of
from ..analysis.retry import Phase
from ..analysis.watch import THINKING_SECONDS, Status
from ..jobs import Job
from ..record import Fact
from ..words import messages
from .coach import Coach
from .state import (
    DemoWaiting,
    Detour,
    Exercising,
    Guess,
    Hint,
    Idea,
    Marks,
    PlanView,
    VerdictAsked,
)

HINT_SECONDS = 1.5


def think(coach: Coach) -> None:
    """Show the verdict, and think for longer about whatever is undecided."""
    if coach.shows_verdict:
        coach.watch.think_longer()
        coach.game_watch.think_longer()
    coach.answer(VerdictAsked())


def hint(coach: Coach) -> None:
    """Show the move. Where the player is trying for themselves, go one step further each time."""
    reply = coach.reply
    if isinstance(reply, Idea):
        coach.show_hint()
    elif has_a_detour_to_show(coach):
        coach.answer(Detour(detour_of(coach)))
    elif not isinstance(reply, (Hint, Detour)):  # or else all is on show already
        job = coach.analyst.mending(coach.mistake) if coach.phase is Phase.TRY else None
        if coach.status is Status.THINKING:
            job = Job(coach.watch.think(), HINT_SECONDS)
        coach.wait_for(job, messages.LOOKING_FOR_HINT, _first_hint)


def _first_hint(coach: Coach) -> None:
    if coach.status is Status.LOST:
        coach.say(messages.NO_MOVE_WINS)
    elif job := coach.watch.planning():
        coach.wait_for(job, messages.LOOKING_FOR_HINT, _first_hint)
    elif line := coach.watch.advice():
        coach.count_hint()
        coach.answer(Idea() if goes_in_steps(coach) else Hint(line))
    elif move := coach.analyst.guess(coach.history):
        coach.count_hint()
        coach.answer(Guess(move))


def goes_in_steps(coach: Coach) -> bool:
    is_trying = coach.phase not in (None, Phase.SOLVED)
    return is_trying or isinstance(coach.game_mode, Exercising)


def detour_of(coach: Coach) -> Line:
    """Return the moves that pass the mistake being tried again, or else finish the next plan."""
    mistake = coach.mistake
    if mistake and coach.phase is Phase.TRY:
        return mistake.detour
    before, plan = next_plan(coach.board, coach.watch.advice())
    return (*before, *plan.moves)


def has_a_detour_to_show(coach: Coach) -> bool:
    return isinstance(coach.reply, Hint) and goes_in_steps(coach) and len(detour_of(coach)) > 1


def mark_moves(coach: Coach) -> None:
    """Mark every move with its verdict, or take the marks off again."""
    if isinstance(coach.reply, Marks):
        coach.answer(None)
    elif coach.status is Status.LOST:
        coach.say(messages.NO_MOVE_WINS)
    else:
        coach.count_hint()
        coach.answer(Marks(Job(coach.analyst.judge(coach.board), THINKING_SECONDS)))


def show_plans(coach: Coach) -> None:
    """Show each plan in turn, and then none. This is not help."""
    cells = [plan.cell for plan in plans_of(coach.board)]
    if not cells:
        coach.say(messages.NO_PLAN if isinstance(coach.board, Board) else messages.ACES_FIRST)
        return
    suggested = suggested_cell(coach)
    cells.sort(key=lambda cell: cell != suggested)
    shown = cells.index(coach.reply.cell) + 1 if isinstance(coach.reply, PlanView) else 0
    coach.answer(PlanView(cells[shown]) if shown < len(cells) else None)


def suggested_cell(coach: Coach) -> int | None:
    """Return the place that a mistake blocked for good, if pointing at it would have helped."""
    mistake = coach.mistake
    if mistake is None or coach.phase is not Phase.TRY or not mistake.why.knot:
        return None
    plans = (plan for plan in plans_of(coach.board) if len(plan.moves) > 1 and not plan.parks)
    return next((plan.cell for plan in plans if plan.card == mistake.why.cards[0]), None)


def can_finish(coach: Coach) -> bool:
    return bool(sending_home(coach.board))


def finish(coach: Coach) -> None:
    """Put all the cards in place, if nothing else is needed. This is not help."""
    line = sending_home(coach.board)
    if not line:
        coach.say(messages.CANNOT_FINISH)
    elif coach.is_reviewing:
        coach.show(coach.history.after(*line))
    else:
        coach.room.table.rewrite(coach.game.after(*line))


# The demo


def demo_must_wait(coach: Coach) -> bool:
    """Whether the demo has to wait for a line. If so, the coach works on that first."""
    if coach.status is not Status.THINKING and not coach.watch.planning():
        return False
    coach.answer(DemoWaiting())
    return True


def demo_move(coach: Coach) -> Move | None:
    """Give the demo the move that is advised, if a win is known."""
    line = coach.watch.advice()
    if not line:
        return None
    coach.score.note({Fact.DEMO})
    return line[0]


def explain_demo_stop(coach: Coach) -> None:
    loss = coach.analyst.knowledge.loss(coach.board)
    coach.say(messages.DEMO_LOST.format(reason=loss.reason) if loss else messages.DEMO_UNDECIDED)
