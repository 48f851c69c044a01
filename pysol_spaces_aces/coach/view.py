"""The tutor's state as a scene. Marks are worked out afresh, so none can outlive its position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ..board import Board
from ..verdict import Verdict
from . import explain, wording
from .history import State
from .jobs import Kind
from .scene import Badge, Note, Offer, Scene, Strip
from .story import story
from .tutor import Tutor

_ENDS = (State.WON, State.LOST, State.STUCK)


def scene(tutor: Tutor, pointing: bool = True) -> Scene:
    """Without `pointing`, as if the pointer were off the table."""
    coach, labelled = tutor.coach, tutor.settings["gap_labels"] == "on"
    badges = _badges(tutor) if tutor.marking else ()
    note = _note(tutor, badges)
    if pointing and labelled and tutor.pointer is not None:
        note = _pointed_at(tutor, tutor.pointer, note)
    offers = tuple(Offer(key, words) for key, words, applies in _offers(tutor) if applies)
    if not tutor.shows_verdict:
        return Scene(coach.board, labelled, note=note, badges=badges, offers=offers)
    strip = None
    if coach.moves and (tutor.lesson or tutor.reviewed or tutor.took_back or coach.state in _ENDS):
        strip = Strip(_verdicts(tutor), coach.played)
    return Scene(coach.board, labelled, *_headline(tutor), note, badges, strip, offers)


def _headline(tutor: Tutor) -> tuple[str, Verdict | None]:
    if tutor.lesson:
        headline, verdict = wording.side_headline(tutor.coach)
        return f"Review. {headline}", verdict
    if tutor.level:
        headline, verdict = wording.side_headline(tutor.coach)
        onward = " B tries again." * (verdict is Verdict.LOST)
        if tutor.coach.state is State.WON:
            headline, onward = "Won!", " X goes on."
        return f"Practice, level {tutor.level}. {headline}{onward}", verdict
    headline, verdict = wording.headline(tutor.coach, tutor.watch.warned)
    if tutor.coach.played == 0 and verdict is Verdict.WINNABLE and tutor.watch.grade:
        headline += f" The deal is {tutor.watch.grade.value}."
    return headline, verdict


def _verdicts(tutor: Tutor) -> tuple[Verdict, ...]:
    """A game runs winnable, then undecided, then lost."""
    count = len(tutor.coach.moves) + 1
    won, lost = tutor.past.review(tutor.coach.moves)[:2]
    wins, losses = 0 if won is None else won + 1, 0 if lost is None else count - lost
    unknown = count - wins - losses
    return (Verdict.WINNABLE,) * wins + (Verdict.UNKNOWN,) * unknown + (Verdict.LOST,) * losses


def _offers(tutor: Tutor) -> Iterator[tuple[str, str, object]]:
    """Each with whether it applies. They give away no verdict that is hidden."""
    coach, lesson, shown = tutor.coach, tutor.lesson, tutor.shows_verdict
    playable = coach.state not in (State.WON, State.STUCK) and not (shown and coach.reason)
    astray = shown and coach.line is None and tutor.watch.warned and not coach.never_winnable
    plan = tutor.plan if tutor.plan and tutor.plan.mends else None
    walking = lesson and plan
    answered = walking or (plan and plan.mends and coach.played < plan.start + plan.mends.lead)
    yield "b", "Try again" if lesson or tutor.level else "Go back", astray and coach.played
    yield "h", "Show one way" if tutor.at_mistake else "Hint", playable and not answered
    yield "m", "Unmark" if tutor.marking else "Mark moves", playable and not lesson
    yield "t", "Think longer" if shown else "Verdict", not shown or coach.state is State.UNDECIDED
    yield "w", "Step through", (plan or tutor.at_mistake) and not walking
    yield "Left", "Back", lesson and plan and coach.played > plan.start
    yield "Right", "Next step", walking and playable
    yield "e", "Review", coach.moves and not lesson
    yield "e", "Next mistake", lesson and lesson.to_come()
    yield "x", "Next exercise" if tutor.level else "Practice", not lesson
    yield "o", "Play on", lesson
    yield "Escape", "Leave review", lesson


def _note(tutor: Tutor, badges: tuple[Badge, ...]) -> Note:
    """The most recent thing that the player did has the word."""
    if tutor.choice:
        return tutor.choice.note()
    if tutor.note:
        return tutor.note._replace(frames=story(tutor).frames) if tutor.coach.reason else tutor.note
    if Kind.EXERCISE in tutor.jobs:
        return Note("Choosing what to play next... A move keeps this game.")
    if Kind.DEAL in tutor.jobs:
        return Note(f"Looking for a {tutor.settings['new_deals']} deal... A move keeps this one.")
    return Note(_tally(tutor, badges)) if badges else story(tutor)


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
    if not isinstance(board, Board) or (note.arrows and not tutor.note and not tutor.choice):
        return note  # a lesson's arrows stay while the hand goes for a card
    if tutor.shows_verdict and (loss := tutor.coach.knowledge.loss(board)):
        why = explain.why_lost(board, loss)
        return explain.what_holds(board, why, card) if card in why.knot else note
    return explain.way_to_free(board, cell) or note
