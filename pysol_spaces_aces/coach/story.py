"""What the bar says of the game so far, unasked. It follows the verdicts as they arrive."""

from __future__ import annotations

from collections.abc import Iterator

from ..board import DECK, counted
from ..why import Cause
from . import explain, wording
from .history import State
from .scene import Note
from .tutor import Tutor

_MOST_ARROWS = 3
_ADVICE = ("A gap takes any higher card of the suit on its left.", "Look ahead: there is a trap.")
_WAYS_OUT = "O plays on from here, and Esc returns to your game."


def story(tutor: Tutor) -> Note:
    notes = [Note(part) if isinstance(part, str) else part for part in _parts(tutor)]
    return Note(
        " ".join(note.text for note in notes),
        tuple(frame for note in notes for frame in note.frames),
        tuple(arrow for note in notes for arrow in note.arrows),
    )


def _parts(tutor: Tutor) -> Iterator[Note | str]:
    coach, mistake, step = tutor.coach, tutor.mistake, _step(tutor)
    if tutor.took_back:
        yield f"Took back {counted(tutor.took_back, 'move')}."
    if tutor.reviewed:
        yield _outcome(tutor)
    if mistake and tutor.at_mistake:
        if tutor.lesson and tutor.lesson.current == mistake and not step:
            yield tutor.lesson.heading()
        yield mistake.note()
        yield step or "Try another move."
    elif step:
        yield step
    elif tutor.shows_verdict and coach.knowledge.loss(coach.board):
        yield from _lost(tutor)
    elif tutor.lesson:
        yield _try(tutor)
    elif tutor.took_back or tutor.reviewed:
        yield from [f"{mistake.blame} E shows why."] if mistake else _stretch(tutor)
    elif tutor.level and coach.state is State.WON:
        yield tutor.standing
    elif tutor.level and not coach.played:
        out = len(DECK) - coach.board.in_place()
        yield f"Put the last {out} cards in place. {_ADVICE[tutor.level > 1]} {tutor.standing}"


def _lost(tutor: Tutor) -> Iterator[Note | str]:
    board, mistake = tutor.coach.board, tutor.mistake
    loss = tutor.coach.knowledge.loss(board)
    assert loss is not None
    why = explain.why_lost(board, loss)
    if why.cause not in (Cause.BLOCKED, Cause.STUCK) or not mistake:
        yield explain.on_the_cards(board, why)
    yield from [mistake.blame, mistake.reason(whole=False)] if mistake else _stretch(tutor)


def _stretch(tutor: Tutor) -> Iterator[str]:
    if not tutor.past.is_decided(tutor.coach.moves):
        yield wording.stretch(*tutor.past.review(tutor.coach.moves)[:2])


def _outcome(tutor: Tutor) -> str:
    """Of a review that had nothing to show when it was asked for."""
    past = tutor.past
    if past.mistakes(past.lines()):
        return "A mistake has now been found."
    if tutor.coach.never_winnable:
        return "No mistake to show: this deal could never be won."
    if past.undecided_line() is None:
        return "No mistakes: every move kept the win."
    return "No move is proved to lose."


def _step(tutor: Tutor) -> Note | None:
    """The next move of a better line. Outside a review, only up to its point."""
    coach, plan = tutor.coach, tutor.plan
    if not (plan and plan.mends and (rest := plan.moves[coach.played :])):
        return None
    done, lead = coach.played - plan.start, plan.mends.lead
    hint = explain.hint(coach.board, rest)
    if done < lead:
        arrows = explain.numbered_arrows(coach.board, rest[: lead - done][:_MOST_ARROWS], done + 1)
        step = f"One way, step {done + 1} of {lead}. " * (lead > 1)
        return Note(step + hint.text, (), arrows)
    text = f"One way wins in {counted(len(rest), 'more move')}. {hint.text}"
    return hint._replace(text=text) if tutor.lesson else None


def _try(tutor: Tutor) -> str:
    coach, mistake = tutor.coach, tutor.lesson and tutor.lesson.current
    if not (mistake and coach.played and coach.position(coach.played - 1) == mistake.position):
        return " ".join([*_stretch(tutor), f"This is a side line. {_WAYS_OUT}"])
    if coach.state is State.THINKING:
        return "Checking that move..."
    if coach.line is None:
        return "No win was found, and no proof of a loss. B goes back."
    return f"Yes: that keeps the win. {_WAYS_OUT}"
