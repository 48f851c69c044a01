"""The note under the headline: one function for each reply, and one for each mode."""

from __future__ import annotations

from collections import Counter

from ...verdict import Verdict
from ...why import Why
from ..analysis.plans import Plan
from ..analysis.playout import Playout, why_lost
from ..analysis.retry import Phase, Retry
from ..analysis.watch import Status
from ..practice.results import miss_name
from ..scene import Frame, Note, Role
from ..words import hints, losses, messages, mistakes, plans, training
from ..words.phrases import (
    arrow,
    at_work,
    gap_words,
    move_words,
    sentences,
    trouble_words,
    what_fits,
    with_remark,
)
from . import choosing, helping, learning, reviewing, state
from .coach import Coach


def note(coach: Coach) -> Note:
    """The reply to the last request has the word, or else the mode."""
    return _reply_note(coach) or _mode_note(coach)


# Replies


def _reply_note(coach: Coach) -> Note | None:
    reply = coach.reply
    board = coach.board
    if isinstance(reply, state.Said):
        return Note(reply.text, _lost_frames(coach))
    if isinstance(reply, state.Waiting):
        return at_work(reply.text)._replace(frames=_lost_frames(coach))
    if isinstance(reply, state.NothingToReview) and not reviewing.turning_points(coach):
        return Note(_why_nothing_to_review(coach), _lost_frames(coach))
    if isinstance(reply, state.DemoWaiting):
        return at_work(messages.DEMO_IS_LOOKING)
    if isinstance(reply, state.Stepped):
        return _step(coach, reply)
    if isinstance(reply, state.Idea):
        return _idea(coach)
    if isinstance(reply, state.Hint):
        return _hint(coach)
    if isinstance(reply, state.WholeHint):
        return hints.whole_hint(reply.plan)
    if isinstance(reply, state.Guess):
        return hints.guess(board, reply.move)
    if isinstance(reply, state.Marks):
        return _marks(coach, reply)
    if isinstance(reply, state.GapChoice):
        return _choice(coach, reply)
    if isinstance(reply, state.PlanView) and not _has_gone_wrong(coach, reply.plan):
        return plan_view(coach, reply.plan)
    if isinstance(reply, state.ProgressView) and coach.room.trainer:
        summary = training.progress_note(coach.room.trainer.progress)
        return summary._replace(text=_unless_unsaved(coach, summary.text))
    return None


def _lost_frames(coach: Coach) -> tuple[Frame, ...]:
    why = why_on_show(coach)
    return losses.frames_of(coach.board, why) if why and why.knot else ()


def _why_nothing_to_review(coach: Coach) -> str:
    if coach.is_hopeless:
        return messages.NO_MISTAKE_IF_HOPELESS
    if coach.analyst.review(coach.game).last_winnable is None:
        return messages.NO_WINNABLE_POSITION
    if not all(map(coach.analyst.is_decided, coach.lines)):
        return messages.NO_MISTAKE_FOUND
    return messages.NO_MISTAKES if coach.record.is_complete else messages.NO_MISTAKES_ON_RECORD


def _step(coach: Coach, step: state.Stepped) -> Note:
    """Name the move before the mode's note, unless that note is about the move just redone."""
    history, usual = coach.history, _mode_note(coach)
    if not step.is_back and coach.mistake and coach.lost_at == history:
        return usual
    number = history.played + 1 if step.is_back else history.played
    before, move, _ = history.steps[number - 1]
    message = messages.UNDONE if step.is_back else messages.REDONE
    words = message.format(number=number, move=move_words(before, move))
    pending = sentences(words, usual.pending) if usual.pending else ""
    return usual._replace(text=sentences(words, usual.text), pending=pending)


def _idea(coach: Coach) -> Note | None:
    board, adviser = coach.board, coach.analyst.adviser
    play = adviser.play(board)
    mistake = coach.mistake if coach.phase is Phase.TRY else None
    return hints.idea(board, play, adviser.line(board), mistake) if play else None


def _hint(coach: Coach) -> Note | None:
    board, analyst = coach.board, coach.analyst
    play, line = analyst.adviser.play(board), analyst.adviser.line(board)
    if play is None:
        return None
    if coach.lesson is None:
        return hints.judged_hint(board, play, line, analyst.judge.verdict_on)
    # A lesson's line is its own, and not the method's.
    if isinstance(play, Plan) and not (play.parks and coach.is_first_lesson):
        return hints.whole_hint(play)
    return hints.hint(board, line[0], line)


def plan_view(coach: Coach, plan: Plan) -> Note:
    if coach.is_first_lesson:
        return plans.bare_plan_view(plan, coach.analyst.judge.verdict_on)
    if coach.judges_plans:
        return plans.judged_plan_view(plan, coach.analyst.judge.verdict_on)
    return plans.plan_view(plan)


def _has_gone_wrong(coach: Coach, plan: Plan) -> bool:
    """Whether a move of a plan under way was a mistake or left a lesson, which matters more."""
    mistake = coach.mistake if why_on_show(coach) else None
    was_a_mistake = mistake is not None and mistake.number > coach.history.played - plan.done
    return plan.done > 0 and (was_a_mistake or learning.can_try_again(coach))


def _marks(coach: Coach, marks: state.Marks) -> Note:
    if not marks.job.is_over:
        return at_work(messages.JUDGING)
    board = coach.board
    verdicts = {
        move: coach.analyst.knowledge.verdict(board.play(move)) for move in board.legal_moves()
    }
    counts = Counter(verdicts.values())
    text = messages.MARKS.format(
        wins=counts[Verdict.WINNABLE], losses=counts[Verdict.LOST], unclear=counts[Verdict.UNKNOWN]
    )
    wins = [move_words(board, move) for move in verdicts if verdicts[move] is Verdict.WINNABLE]
    return Note(text, aloud=messages.MOVES_THAT_WIN.format(moves=", ".join(wins)) if wins else "")


def _choice(coach: Coach, choice: state.GapChoice) -> Note:
    board = coach.board
    move = choosing.chosen_move(coach)
    frames = (*what_fits(board, choice.gap), Frame(choice.gap, Role.CHOSEN))
    gap = gap_words(board, choice.gap)
    if move is None:
        return Note(
            sentences(gap, messages.NO_CARD_CHOSEN if board.fits(choice.gap) else ""), frames
        )
    chosen = messages.CHOSEN.format(move=move_words(board, move))
    text = sentences(gap if choice.is_new else "", chosen)
    return Note(text, frames, (arrow(board, move, Role.CHOSEN),))


# Modes


def _mode_note(coach: Coach) -> Note:
    mode = coach.mode
    if step := learning.note(coach):
        return step
    if showing := coach.showing:
        if showing.playout:
            played = coach.history.played - showing.start
            return mistakes.step_of(coach.board, showing.playout, played)
        return _hint(coach) or Note()
    playout = coach.playout if coach.shows_verdict else None
    if coach.shows_verdict and coach.lost_at and not playout:
        return at_work(messages.FINDING_THE_REASON)
    if playout and (why := why_on_show(coach)):
        return _lost(coach, why, playout)
    if isinstance(mode, state.Exercising) and coach.status is Status.WON:
        return _exercise_won(coach, mode)
    if mode.retry:
        return _retry(coach, mode.retry, playout)
    if isinstance(mode, state.Reviewing):
        invitation = "" if isinstance(coach.reply, state.Stepped) else messages.SIDE_LINE
        return Note(_cost_of_a_try(coach) or invitation)
    if isinstance(mode, state.Exercising):
        return _exercising(coach, mode)
    return _playing(coach)


def why_on_show(coach: Coach) -> Why | None:
    """Return the reason that the bar gives for a lost table: its mistake's, if one is known."""
    if playout := coach.shown_playout:
        return None if reviewing.can_step_on(coach) else playout.why
    loss = coach.analyst.knowledge.loss(coach.board)
    if loss is None or not coach.shows_verdict:
        return None
    mistake = coach.mistake
    return mistake.why if mistake else why_lost(coach.board, loss)


def _lost(coach: Coach, why: Why, playout: Playout) -> Note:
    """Give the reason. Unless that shows on the table, it names the card that the play-out does."""
    board, mistake = coach.board, coach.mistake
    note = losses.why_note(board, why)
    if coach.is_first_lesson:  # which has not said what a knot is
        return note._replace(aloud="")
    frames = note.frames if why.knot else mistakes.frame_of(board, playout)
    if mistake:
        return note._replace(text=mistakes.blame(mistake, playout), frames=frames)
    if playout.card and playout.card not in why.cards:
        note = Note(mistakes.what_follows(playout), frames)
    strip = "" if coach.is_hopeless else losses.stretch(coach.analyst.review(coach.history))
    return note._replace(aloud=sentences(note.aloud, strip))


def _cost_of_a_try(coach: Coach) -> str:
    is_at_stake = coach.can_be_won_cleanly and not coach.has_nothing_to_lose
    return messages.COST_OF_A_TRY if coach.is_reviewing and is_at_stake else ""


def _playing(coach: Coach) -> Note:
    if not coach.game.moves:
        choices = trouble_words(messages.CHOICES_NOT_SAVED, coach.room.settings.store)
        if trouble := choices or _unless_unsaved(coach, ""):
            return Note(trouble)
    is_astray = coach.status in (Status.THINKING, Status.UNDECIDED) and coach.watch.is_warning
    if coach.shows_verdict and is_astray:
        review = coach.analyst.review(coach.game)
        if review.last_winnable is not None:
            return Note(losses.stretch(review))
    return Note(messages.OUT_OF_STATISTICS if isinstance(coach.reply, state.Pasted) else "")


def _exercising(coach: Coach, mode: state.Exercising) -> Note:
    trainer = coach.room.trainer
    if trainer is None or coach.game.played:
        return Note()
    return Note(_unless_unsaved(coach, training.introduction(mode.exercise, trainer.progress)))


def _exercise_won(coach: Coach, mode: state.Exercising) -> Note:
    trainer = coach.room.trainer
    exercise = mode.exercise
    outcome = ""
    if mode.credit and mode.credit.standing:
        outcome = training.standing_words(
            mode.credit.standing, bool(trainer and trainer.next_lesson)
        )
    elif trainer and miss_name(exercise) in trainer.progress.misses():
        outcome = messages.WILL_RETURN
    return Note(_unless_unsaved(coach, sentences(training.point(exercise), outcome)))


def _unless_unsaved(coach: Coach, text: str) -> str:
    """Return some words about practice, unless it matters more that nothing is being saved."""
    return trouble_words(messages.PROGRESS_NOT_SAVED, coach.room.progress_store) or text


def _retry(coach: Coach, retry: Retry, playout: Playout | None) -> Note:
    phase = coach.phase
    if phase is Phase.TRY:
        return with_remark(_what_was_played(coach, retry, playout), _what_to_try(coach))
    if phase is Phase.STILL_ON:
        text = messages.STILL_ON.format(move=move_words(coach.board, retry.move))
        return Note(text, arrows=(arrow(coach.board, retry.move, Role.MISTAKE, messages.MISTAKE),))
    if phase is Phase.SOLVED:
        return Note(messages.TRAP_PASSED if coach.mistake else messages.WIN_FOUND)
    if phase is Phase.UNCLEAR:
        return Note(messages.UNCLEAR)
    return at_work(messages.CHECKING) if phase is Phase.CHECKING else Note(messages.ON_THE_WAY)


def _what_was_played(coach: Coach, retry: Retry, playout: Playout | None) -> Note:
    board, mistake = coach.board, coach.mistake
    words = move_words(board, retry.move)
    frames = mistakes.frame_of(board, playout)
    if mistake is None or playout is None:
        wins = coach.analyst.knowledge.verdict(board.play(retry.move)) is Verdict.WINNABLE
        message = messages.PLAYED_WELL if wins else messages.PLAYED_HERE
        text = sentences(message.format(move=words), mistakes.what_follows(playout))
        played = arrow(board, retry.move, Role.PLAYED, messages.PLAYED)
        strip = losses.stretch(coach.analyst.review(retry.start))
        return Note(text, frames, (played,), strip)
    if retry.is_trap:
        text = sentences(messages.TRAP_SHOWN.format(move=words), mistakes.what_follows(playout))
    else:
        text = mistakes.blame(mistake, playout)
    aloud = messages.THE_MOVE.format(move=words) if mistake.is_too_early else ""
    return Note(text, frames, (arrow(board, retry.move, Role.MISTAKE, messages.MISTAKE),), aloud)


def _what_to_try(coach: Coach) -> Note:
    """Of what is better than the move that was played, at most say where to look."""
    board, verdict_on = coach.board, coach.analyst.judge.verdict_on
    if not coach.judges_plans:
        return Note(_cost_of_a_try(coach))
    if None in map(verdict_on, coach.plans):
        return at_work(messages.JUDGING_PLANS)
    is_crowded = isinstance(coach.reply, state.Stepped)
    message = messages.EVERY_PLAN_LOSES if is_crowded else messages.NO_PLAN_TO_TRY
    if remark := plans.if_all_lose(board, verdict_on, message):
        return remark
    cell = helping.suggested_cell(coach)
    blocker = None if cell is None else board.cells[cell]
    if cell is not None and blocker and coach.room.settings.is_on("gap_labels"):
        text = messages.POINT_AT.format(card=blocker.symbol)
        return Note(text, (Frame(cell, Role.LOOK, messages.POINT_HERE),))
    return Note()
