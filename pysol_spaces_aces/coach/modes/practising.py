"""The requests that start another game: an exercise, a lesson, or a whole deal."""

from __future__ import annotations

from functools import partial

from ...deals import deal
from ..analysis.watch import Status
from ..jobs import Job
from ..practice.exercises import LEVELS, Exercise
from ..practice.lessons import Lesson
from ..practice.trainer import Trainer
from ..record import Record
from ..words import messages
from .coach import Coach, Request
from .state import ProgressView


def trainer_of(coach: Coach) -> Trainer:
    """Return the trainer, with what other windows have stored since it last looked."""
    trainer = coach.room.trainer
    assert trainer is not None
    trainer.store.catch_up()
    return trainer


def _leave_for(coach: Coach, begin: Request, job: Job[Exercise] | None = None) -> None:
    if coach.room.table.may_discard():
        coach.wait_for(job, messages.MAKING_EXERCISE, begin)


def practise(coach: Coach) -> None:
    """Start what comes next: a lesson, a miss that is due, or something new."""
    trainer = trainer_of(coach)
    if coach.lesson:
        coach.score.count_lesson(coach.lesson)
    if lesson := trainer.next_lesson:
        teach(coach, lesson)
    elif name := trainer.due_miss():
        _leave_for(coach, partial(_begin_miss, name=name))
    else:
        practise_at(coach, trainer.progress.level, is_chosen=False)


def practise_at(coach: Coach, level: int, is_chosen: bool = True) -> None:
    """Start a level's new task. A level that is chosen becomes the player's once that begins."""
    job = trainer_of(coach).job_for(level) if level in LEVELS else None
    _leave_for(coach, partial(_begin, level=level, is_chosen=is_chosen), job)


def _begin(coach: Coach, level: int, is_chosen: bool) -> None:
    task = trainer_of(coach).begin(level, is_chosen)
    if isinstance(task, str):
        coach.room.table.start(deal(task), Record(is_practice_deal=True), task)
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

    _leave_for(coach, begin)


def is_between_exercises(coach: Coach) -> bool:
    """Whether the player practises, and is not in the middle of a position."""
    trainer = coach.room.trainer
    if trainer is None or coach.is_reviewing or not trainer.progress.is_practising:
        return False
    is_untouched = coach.game.played == 0 and coach.mode.retry is None
    return coach.status is Status.WON or (is_untouched and not coach.mode.is_guided)


def show_progress(coach: Coach) -> None:
    """Open the view of the player's progress, or close it."""
    trainer_of(coach)
    coach.answer(None if isinstance(coach.reply, ProgressView) else ProgressView())


def start_again(coach: Coach) -> None:
    """Forget the progress of the player whose name is set, if they say so."""
    table = coach.room.table
    question = messages.START_AGAIN.format(player=table.player())
    if table.asks(question, yes=messages.ERASE, no=messages.KEEP):
        trainer_of(coach).start_again()
        coach.answer(ProgressView())
    else:
        coach.say(messages.PROGRESS_KEPT)
