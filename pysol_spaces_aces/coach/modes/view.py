"""The coach's state as a scene. It is worked out afresh, so no mark can outlive its position."""

from __future__ import annotations

from ...verdict import Verdict
from ..analysis.watch import Status
from ..scene import Badge, Scene, Strip
from ..words import training
from ..words.phrases import gap_number
from . import commands, headlines, notes
from .coach import Coach
from .state import Marks, NothingToReview, ProgressView


def scene(coach: Coach) -> Scene:
    """Return the scene as if the pointer were off the table."""
    trainer = coach.room.trainer
    shows_progress = isinstance(coach.reply, ProgressView)
    return Scene(
        coach.board,
        label_gaps=coach.room.settings.is_on("gap_labels"),
        headline=headlines.headline(coach),
        note=notes.note(coach),
        badges=_badges(coach) if isinstance(coach.reply, Marks) else (),
        strip=_strip(coach) if _shows_strip(coach) and not shows_progress else None,
        offers=commands.offers(coach),
        panel=training.panel(trainer.progress) if trainer and shows_progress else (),
    )


def _badges(coach: Coach) -> tuple[Badge, ...]:
    board = coach.board
    return tuple(
        Badge(
            board.cells.index(move.card),
            gap_number(board, move.cell),
            coach.analyst.knowledge.verdict(board.play(move)),
        )
        for move in board.legal_moves()
    )


def _shows_strip(coach: Coach) -> bool:
    """Whether the strip tells where a game turned, or serves to move about in it."""
    if not (coach.shows_verdict and coach.history.moves) or coach.mode.is_guided:
        return False
    if coach.is_reviewing:
        return not coach.shown_playout
    has_turned = coach.analyst.turning_point(coach.history) is not None
    is_in_question = coach.status is Status.LOST or coach.mode.retry is not None
    return isinstance(coach.reply, NothingToReview) or (has_turned and is_in_question)


def _strip(coach: Coach) -> Strip:
    """A game runs winnable, then undecided, then lost."""
    count = len(coach.history.moves) + 1
    review = coach.analyst.review(coach.history)
    wins = 0 if review.last_winnable is None else review.last_winnable + 1
    losses = 0 if review.first_lost is None else count - review.first_lost
    unknown = count - wins - losses
    passed = coach.showing.passed_over if coach.showing else ()
    decisions = tuple(
        played for played, plan in passed if coach.analyst.judge.verdict_on(plan) is Verdict.LOST
    )
    verdicts = (Verdict.WINNABLE,) * wins + (Verdict.UNKNOWN,) * unknown + (Verdict.LOST,) * losses
    return Strip(verdicts, coach.history.played, decisions)
