"""The requests that start another game: an exercise, a lesson, or a better deal."""

from __future__ import annotations

from functools import partial

from ..analysis.watch import Status
from ..lessons import LESSONS, Lesson
from ..practice.progress import WHOLE_DEAL
from ..practice.trainer import Trainer
from ..record import Record
from ..words import messages
from .coach import Coach
from .state import Learning, ProgressView


def trainer_of(coach: Coach) -> Trainer:
    """Return the trainer, with what other windows have stored since it last looked."""
    trainer = coach.room.trainer
    assert trainer is not None
    trainer.store.catch_up()
    return trainer


def _may_leave(coach: Coach) -> bool:
    return coach.has_nothing_to_lose or coach.room.table.may_discard()


def practise(coach: Coach) -> None:
    """Start what comes next: a miss that is due, a lesson, or something new."""
    trainer = trainer_of(coach)
    if isinstance(coach.game_mode, Learning):
        trainer.see_lesson(coach.game_mode.lesson.number)
    if name := trainer.due_miss():
        if _may_leave(coach):
            coach.wait_for(None, messages.MAKING_EXERCISE, partial(_begin_miss, name=name))
    elif number := trainer.next_lesson:
        teach(coach, LESSONS[number])
    else:
        practise_at(coach, trainer.progress.level, is_chosen=False)


def practise_at(coach: Coach, level: int, is_chosen: bool = True) -> None:
    """Start a level's new task. A level that is chosen becomes the player's once that begins."""
    if _may_leave(coach):
        job = trainer_of(coach).job_for(level)
        text = messages.MAKING_DEAL if level == WHOLE_DEAL else messages.MAKING_EXERCISE
        coach.wait_for(job, text, partial(_begin, level=level, is_chosen=is_chosen))


def _begin(coach: Coach, level: int, is_chosen: bool) -> None:
    task = trainer_of(coach).begin(level, is_chosen)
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


def teach(coach: Coach, lesson: Lesson) -> None:
    def begin(coach: Coach) -> None:
        coach.room.table.start(lesson.board, Record(is_lesson=True))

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


def start_again(coach: Coach) -> None:
    """Forget the progress of the player whose name is set, if they say so."""
    table = coach.room.table
    if table.asks(messages.START_AGAIN.format(player=table.player())):
        trainer_of(coach).start_again()
        coach.answer(ProgressView())


def check_deal(coach: Coach) -> None:
    """Have a deal that chance has picked replaced, unless it is of the kind asked for."""
    if coach.room.dealer and coach.room.dealer.kind != "any":
        coach.score.keep(coach.record._replace(is_on_trial=True))
