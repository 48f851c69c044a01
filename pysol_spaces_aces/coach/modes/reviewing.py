"""The requests that go back: take-back, the review, and the coach's lines on a side line."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from attr import evolve

from ...board import Line
from ...knowledge import steps_of
from ..analysis.history import History
from ..analysis.plans import passed_over
from ..analysis.retry import Phase, Retry
from ..analysis.watch import Status
from ..jobs import Job
from ..record import Fact
from ..words import messages
from .coach import Coach, Request
from .state import Exercising, Mode, NothingToReview, Reviewing, Showing, Waiting

TAKE_BACK_SECONDS = 2.0
REVIEW_SECONDS = 3.0


def _after_thinking(
    coach: Coach, lines: Sequence[History], seconds: float, text: str, then: Request
) -> None:
    """Think for so long about where some lines turned. Asking again cuts that short."""
    is_repeat = isinstance(coach.reply, Waiting) and coach.reply.then is then
    is_decided = all(map(coach.analyst.is_decided, lines))
    job = None if is_repeat or is_decided else Job(coach.game_watch.decide(lines), seconds)
    coach.wait_for(job, text, then)


def _last_winnable(coach: Coach) -> History | None:
    """Return the table's history at the latest position played that is known to be winnable."""
    history = coach.history
    played = coach.analyst.review(history).last_winnable
    return None if played is None else history.at(min(played, history.played))


# Take-back


def can_take_back(coach: Coach) -> bool:
    if coach.mode.is_guided:  # which has its own way back
        return False
    is_known_winnable = coach.shows_verdict and coach.status in (Status.WINNABLE, Status.WON)
    return coach.history.played > 0 and not is_known_winnable


def mode_to_try_in(coach: Coach) -> Mode:
    """Return the mode, or the one from which the player asked how the game goes wrong."""
    return (coach.showing and coach.showing.asked_from) or coach.mode


def take_back(coach: Coach) -> None:
    """Go back to the last position known to be winnable, and ask for another try there."""
    if (mode := mode_to_try_in(coach)) is not coach.mode:
        coach.switch_to(mode)
        if coach.phase is Phase.TRY:
            return
    # In a retry, the way back is known.
    lines = [] if coach.mode.retry else [coach.history]
    _after_thinking(coach, lines, TAKE_BACK_SECONDS, messages.LOOKING_BACK, _retry)


def _retry(coach: Coach) -> None:
    target = _last_winnable(coach)
    if target is None:
        coach.answer(NothingToReview())
    elif target.played == coach.history.played:
        coach.say(messages.NOTHING_TO_TAKE_BACK)
    else:
        _go_back(coach, target)
        retry = coach.mode.retry
        if not (retry and retry.position == target.board):
            coach.mode = evolve(coach.mode, retry=Retry(target))


def _go_back(coach: Coach, target: History) -> None:
    if coach.is_reviewing:
        coach.show(target)
    else:
        coach.score.note({Fact.BACK})
        coach.room.table.rewrite(target)


# The review


def turning_points(coach: Coach) -> list[Retry]:
    """List what a review has to show, in order of play, after the trap of a won exercise."""
    analyst = coach.analyst
    found = []
    for line in coach.lines:
        turn = analyst.turning_point(line)
        # A line that was taken back may have been dropped for any reason, unless it is lost.
        if turn and (line is coach.game or analyst.review(line).loss):
            found.append(Retry(turn))
    found.sort(key=lambda retry: retry.start.played)
    if trap := _trap(coach):
        found.insert(0, trap)
    unique: list[Retry] = []
    for retry in found:
        if not any(map(retry.is_same, unique)):
            unique.append(retry)
    return unique


def _trap(coach: Coach) -> Retry | None:
    mode = coach.game_mode
    if not (isinstance(mode, Exercising) and mode.exercise.trap and coach.game.board.is_won()):
        return None
    line = coach.game.along(mode.exercise.trap)
    if coach.analyst.knowledge.loss(line.board) is None:  # not proved yet
        return None
    return Retry(line.at(line.played - 1), is_trap=True)


def to_come(coach: Coach) -> list[Retry]:
    """List the turning points not visited yet. There may be more as verdicts arrive."""
    seen = coach.mode.seen if isinstance(coach.mode, Reviewing) else ()
    return [retry for retry in turning_points(coach) if not any(map(retry.is_same, seen))]


def review(coach: Coach) -> None:
    """Start the review, or go on to its next mistake."""
    has_begun = isinstance(coach.mode, Reviewing) and bool(coach.mode.seen)
    lines = [] if has_begun else coach.lines
    text = messages.LOOKING_FOR_MISTAKES
    _after_thinking(coach, lines, REVIEW_SECONDS, text, _visit_next)


def _visit_next(coach: Coach) -> None:
    seen = coach.mode.seen if isinstance(coach.mode, Reviewing) else ()
    if retries := to_come(coach):
        retry = retries[0]
        coach.switch_to(Reviewing(coach.game_mode, retry.start, retry, (*seen, retry)))
        return
    coach.leave_review()
    if seen:
        coach.say(messages.REVIEW_IS_OVER)
    else:
        coach.answer(NothingToReview())


def go_to(coach: Coach, played: int) -> None:
    """Show the position after so many moves, on a side line: a click on the strip."""
    if not coach.is_reviewing:
        coach.switch_to(Reviewing(coach.game_mode, coach.game, coach.mode.retry))
    coach.show(coach.history.at(played))


def play_on(coach: Coach) -> None:
    """Make the side line the game. The rest of an answer is not kept to be redone."""
    mode = coach.mode
    assert isinstance(mode, Reviewing)
    side = mode.side
    if mode.showing:
        side = side.along(side.moves[: side.played])
    coach.leave_review()
    if side != coach.game:
        coach.score.note({Fact.BACK})
        coach.mode = evolve(mode.game_mode, retry=mode.retry)
        coach.room.table.rewrite(side)


# The answer


def show_answer(coach: Coach) -> None:
    """Lay a whole winning line out on a side line, or take its next step."""
    if coach.showing:
        step_on(coach)
        return
    lines = [] if coach.status is Status.WINNABLE else [coach.history]
    _after_thinking(coach, lines, TAKE_BACK_SECONDS, messages.LOOKING_FOR_A_WIN, _find_answer)


def _find_answer(coach: Coach) -> None:
    if coach.status is Status.LOST:  # as has only now come out
        show_why(coach)
        return
    start = _last_winnable(coach)
    if start is None:
        coach.answer(NothingToReview())
        return
    job = Job(coach.analyst.adviser.complete(start.board))
    coach.wait_for(job, messages.LOOKING_FOR_A_WIN, partial(_lay_out_answer, start=start))


def _lay_out_answer(coach: Coach, start: History) -> None:
    retry = Retry(start) if coach.analyst.mistake_at(start) else None
    adviser = coach.analyst.adviser
    line = adviser.line(start.board)
    steps = [] if coach.lesson else steps_of(start.board, line)
    passed = tuple(
        (played, plan)
        for played, step in enumerate(steps, start.played)
        if (plan := passed_over(step.before, adviser.play(step.before) or step.move))
    )
    coach.count_hint()
    _lay_out(coach, start, line, retry, Showing(start.played, passed))


def _lay_out(
    coach: Coach, start: History, line: Line, retry: Retry | None, showing: Showing
) -> None:
    """Go to the start of a line of the coach's, on a side line."""
    seen = coach.mode.seen if isinstance(coach.mode, Reviewing) else ()
    if retry and not any(map(retry.is_same, seen)):
        seen = (*seen, retry)
    side = start.along((*start.moves[: start.played], *line)).at(start.played)
    coach.switch_to(Reviewing(coach.game_mode, side, retry, seen, showing))


# How a game goes wrong. That shows no better move, so it is not help.


def has_more_to_show(coach: Coach) -> bool:
    """Whether the reason on the table leaves something to see."""
    playout, lost = coach.playout, coach.lost_at
    if playout is None or lost is None or coach.showing:
        return False
    return bool(playout.plays or (playout.card and not coach.mistake and lost != coach.history))


def show_why(coach: Coach) -> None:
    """Play on from where the game was lost, on a side line, until that is plain to see."""
    if coach.shown_playout:
        step_on(coach)
    elif start := coach.lost_at:
        job = coach.analyst.playing_out(start)
        coach.wait_for(job, messages.FINDING_THE_REASON, partial(_lay_out_playout, start=start))


def _lay_out_playout(coach: Coach, start: History) -> None:
    playout = coach.analyst.playout(start)
    if playout is None or not playout.is_plain:
        coach.say(messages.NO_WAY_TO_A_KNOT)
        return
    before = start.at(start.played - 1)
    retry = Retry(before) if coach.analyst.mistake_at(before) else None
    showing = Showing(start.played, playout=playout, asked_from=mode_to_try_in(coach))
    _lay_out(coach, start, playout.moves, coach.mode.retry or retry, showing)


# Stepping through either


def _stops(coach: Coach) -> Sequence[int]:
    """List the moves played at the start of the coach's line, and after each of its steps."""
    showing = coach.showing
    assert showing is not None
    if showing.playout:
        return [showing.start + stop for stop in (0, *showing.playout.stops)]
    return range(showing.start, len(coach.history.moves) + 1)


def stops_ahead(coach: Coach) -> list[int]:
    return [stop for stop in _stops(coach) if stop > coach.history.played]


def _stops_behind(coach: Coach) -> list[int]:
    return [stop for stop in _stops(coach) if stop < coach.history.played]


def can_step_on(coach: Coach) -> bool:
    return bool(stops_ahead(coach))


def step_on(coach: Coach) -> None:
    coach.show(coach.history.at(min(stops_ahead(coach), default=coach.history.played)))


def can_step_back(coach: Coach) -> bool:
    return bool(_stops_behind(coach))


def step_back(coach: Coach) -> None:
    coach.show(coach.history.at(max(_stops_behind(coach), default=coach.history.played)))
