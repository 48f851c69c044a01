"""The requests for help with the position on the table."""

from __future__ import annotations

from ...board import Board, Move
from ...knots import sending_home
from ...verdict import Verdict
from ..analysis.plans import Plan, moves_of
from ..analysis.retry import Phase
from ..analysis.watch import THINKING_SECONDS, Status
from ..jobs import Job
from ..record import Fact
from ..words import messages
from .coach import Coach
from .state import (
    DemoWaiting,
    Exercising,
    Guess,
    Hint,
    Idea,
    Marks,
    PlanView,
    VerdictAsked,
    WholeHint,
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
    elif plan := more_to_show(coach):
        coach.answer(WholeHint(plan))
    elif not isinstance(reply, (Hint, WholeHint)):  # or else all is on show already
        job = Job(coach.watch.think(), HINT_SECONDS) if coach.status is Status.THINKING else None
        coach.wait_for(job, messages.LOOKING_FOR_HINT, _first_hint)


def _first_hint(coach: Coach) -> None:
    if coach.status is Status.LOST:
        coach.say(messages.NO_MOVE_WINS)
    elif job := coach.watch.planning():
        coach.wait_for(job, messages.LOOKING_FOR_HINT, _first_hint)
    elif coach.watch.advice():
        coach.count_hint()
        coach.answer(Idea() if _goes_in_steps(coach) else Hint())
    elif move := coach.analyst.guess(coach.history):
        coach.count_hint()
        coach.answer(Guess(move))


def _goes_in_steps(coach: Coach) -> bool:
    is_trying = coach.phase not in (None, Phase.SOLVED)
    return is_trying or isinstance(coach.game_mode, Exercising)


def more_to_show(coach: Coach) -> Plan | None:
    """Return the plan of which a hint that goes in steps has shown only the first move."""
    play = coach.watch.advice() if isinstance(coach.reply, Hint) and _goes_in_steps(coach) else None
    return play if isinstance(play, Plan) and play.rest else None


def mark_moves(coach: Coach) -> None:
    """Mark every move with its verdict, or take the marks off again."""
    if isinstance(coach.reply, Marks):
        coach.answer(None)
    elif coach.status is Status.LOST:
        coach.say(messages.NO_MOVE_WINS)
    else:
        coach.count_hint()
        coach.answer(Marks(Job(coach.analyst.settle_moves(coach.board), THINKING_SECONDS)))


def show_plans(coach: Coach) -> None:
    """Show each plan in turn, and then none. This is not help."""
    if not coach.plans:
        coach.say(messages.NO_PLAN if isinstance(coach.board, Board) else messages.ACES_FIRST)
        return
    plan = next_plan(coach)
    coach.answer(PlanView(plan) if plan else None)


def next_plan(coach: Coach) -> Plan | None:
    suggested = suggested_cell(coach)
    plans = sorted(coach.plans, key=lambda plan: plan.cell != suggested)
    reply = coach.reply
    if isinstance(reply, PlanView) and reply.plan in plans:
        plans = plans[plans.index(reply.plan) + 1 :]
    return next(iter(plans), None)


def suggested_cell(coach: Coach) -> int | None:
    """Return the place that a mistake blocked for good, if its plan is known to win."""
    mistake = coach.mistake
    if mistake is None or coach.phase is not Phase.TRY or not mistake.why.knot:
        return None
    for plan in coach.plans:
        if plan.card == mistake.why.cards[0] and plan.rest and not plan.parks:
            return plan.cell if coach.analyst.judge.verdict_on(plan) is Verdict.WINNABLE else None
    return None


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
    play = coach.watch.advice()
    if play is None:
        return None
    coach.score.note({Fact.DEMO})
    return moves_of(play)[0]


def explain_demo_stop(coach: Coach) -> None:
    loss = coach.analyst.knowledge.loss(coach.board)
    coach.say(messages.DEMO_LOST.format(reason=loss.reason) if loss else messages.DEMO_UNDECIDED)
