"""The tutor's state as a scene. Marks are worked out afresh, so none can outlive its position."""

from __future__ import annotations

from collections import Counter

from ..board import Board
from ..verdict import Verdict
from . import explain, wording
from .history import State
from .jobs import Kind
from .scene import Badge, Note, Scene, Strip
from .tutor import Tutor

_ENDS = (State.WON, State.LOST, State.STUCK)


def scene(tutor: Tutor, pointing: bool = True) -> Scene:
    """Without `pointing`, as if the pointer were off the table."""
    coach, labelled = tutor.coach, tutor.settings["gap_labels"] == "on"
    badges = _badges(tutor) if tutor.marking else ()
    note = _note(tutor, badges)
    if pointing and labelled and tutor.pointer is not None:
        note = _pointed_at(tutor, tutor.pointer, note)
    if not tutor.shows_verdict:
        return Scene(coach.board, labelled, note=note, badges=badges)
    headline, verdict = wording.headline(coach, tutor.watch.warned)
    if coach.played == 0 and verdict is Verdict.WINNABLE and tutor.watch.grade:
        headline += f" The deal is {tutor.watch.grade.value}."
    strip = None
    if coach.moves and (tutor.lesson or coach.state in _ENDS):
        positions = map(coach.position, range(len(coach.moves) + 1))
        strip = Strip(tuple(map(coach.knowledge.verdict, positions)), coach.played)
    return Scene(coach.board, labelled, headline, verdict, note, badges, strip)


def _note(tutor: Tutor, badges: tuple[Badge, ...]) -> Note:
    """The most recent thing that the player did has the word."""
    coach = tutor.coach
    loss = coach.knowledge.loss(coach.board) if tutor.shows_verdict else None
    why = explain.on_the_cards(coach.board, explain.why_lost(coach.board, loss)) if loss else Note()
    if tutor.choice:
        return tutor.choice.note()
    if tutor.note:
        return tutor.note._replace(frames=tutor.note.frames or why.frames)
    if Kind.DEAL in tutor.jobs:
        return Note(f"Looking for a {tutor.settings['new_deals']} deal... A move keeps this one.")
    if badges:
        return Note(_tally(tutor, badges))
    lesson = tutor.lesson and tutor.lesson.note()
    return lesson._replace(frames=why.frames) if lesson else why


def _badges(tutor: Tutor) -> tuple[Badge, ...]:
    board, verdict = tutor.coach.board, tutor.coach.knowledge.verdict
    return tuple(
        Badge(
            board.cells.index(move.card),
            wording.gap_number(board, move.cell),
            verdict(board.play(move)),
        )
        for move in board.legal_moves()
    )


def _tally(tutor: Tutor, badges: tuple[Badge, ...]) -> str:
    if Kind.MARKS in tutor.jobs:
        return "Judging the moves... A tick keeps the win, a cross loses, and ? is unclear."
    counts = Counter(badge.verdict for badge in badges)
    return (
        f"Moves that keep the win (tick): {counts[Verdict.WINNABLE]}. "
        f"That lose (cross): {counts[Verdict.LOST]}. Unclear (?): {counts[Verdict.UNKNOWN]}. "
        "The numbers are the gaps."
    )


def _pointed_at(tutor: Tutor, cell: int, note: Note) -> Note:
    board, card = tutor.coach.board, tutor.coach.board.cells[cell]
    if card is None:
        return note._replace(frames=(*note.frames, *explain.what_fits(board, cell)))
    if not isinstance(board, Board):
        return note
    if tutor.shows_verdict and (loss := tutor.coach.knowledge.loss(board)):
        why = explain.why_lost(board, loss)
        return explain.what_holds(board, why, card) if card in why.knot else note
    return explain.way_to_free(board, cell) or note
