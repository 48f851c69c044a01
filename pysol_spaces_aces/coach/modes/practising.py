"""The requests that start another game: an exercise, the first lesson, or a better deal."""

from __future__ import annotations

from ..analysis.watch import Status
from ..practice import lesson
from ..practice.trainer import Trainer
from ..record import Record
from ..words import messages
from .coach import Coach
from .state import Exercising, Learning, ProgressView


def trainer_of(coach: Coach) -> Trainer:
    """Return the trainer, with what other windows have stored since it last looked."""
    trainer = coach.room.trainer
    assert trainer is not None
    trainer.store.reload()
    return trainer


def _may_leave(coach: Coach) -> bool:
    """Ask before a game is given up, unless it is the lesson or an exercise that is over."""
    board = coach.game.board
    is_over = board.is_won() or coach.analyst.knowledge.loss(board) is not None
    mode = coach.game_mode
    if isinstance(mode, Learning) or (isinstance(mode, Exercising) and is_over):
        return True
    return coach.room.table.may_discard()


def practise(coach: Coach) -> None:
    """Start what comes next: the first lesson, a miss that is due, or a new exercise."""
    trainer = trainer_of(coach)
    if not trainer.progress.has_seen_lesson:
        teach(coach)
    elif name := trainer.due_miss():
        if _may_leave(coach):
            coach.wait_for(None, messages.MAKING_EXERCISE, lambda: _begin_miss(coach, name))
    else:
        practise_at(coach, trainer.progress.level)


def practise_at(coach: Coach, level: int) -> None:
    """Start a new exercise of a level, which becomes the player's only once that begins."""
    if _may_leave(coach):
        job = trainer_of(coach).job_for(level)
        coach.wait_for(job, messages.MAKING_EXERCISE, lambda: _begin(coach, level))


def _begin(coach: Coach, level: int) -> None:
    task = trainer_of(coach).begin(level)
    if isinstance(task, str):
        coach.room.table.deal(task)
    else:
        coach.room.table.start(task.board, Record(exercise=task))


def _begin_miss(coach: Coach, name: str) -> None:
    trainer = trainer_of(coach)
    if trainer.progress.missed_exercise(name) is None:  # another window has won it meanwhile
        practise(coach)
        return
    exercise = trainer.begin_miss(name)
    coach.room.table.start(exercise.board, Record(exercise=exercise))


def teach(coach: Coach) -> None:
    """Start the first lesson."""

    def begin() -> None:
        trainer_of(coach).begin_lesson()
        coach.room.table.start(lesson.BOARD, Record(is_lesson=True))

    if _may_leave(coach):
        coach.wait_for(None, messages.MAKING_EXERCISE, begin)


def is_between_exercises(coach: Coach) -> bool:
    """Whether the player practises, and is not in the middle of a position."""
    trainer = coach.room.trainer
    if trainer is None or coach.is_reviewing or not trainer.progress.is_practising:
        return False
    is_untouched = coach.game.played == 0 and coach.mode.retry is None
    return coach.status is Status.WON or (is_untouched and not isinstance(coach.mode, Learning))


def show_progress(coach: Coach) -> None:
    """Open the view of the player's progress, or close it."""
    trainer_of(coach)
    coach.answer(None if isinstance(coach.reply, ProgressView) else ProgressView())


def check_deal(coach: Coach, number: str) -> None:
    """Replace a deal that chance has picked, unless it is of the kind that the player asked for."""
    dealer = coach.room.dealer
    job = dealer.check(number) if dealer else None
    if dealer is None or job is None:
        return

    def replace_if_need_be() -> None:
        if job.answer != number:
            coach.room.table.deal(job.answer)

    coach.wait_for(job, messages.LOOKING_FOR_DEAL.format(kind=dealer.kind), replace_if_need_be)
