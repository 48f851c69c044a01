"""What a mistake did, and how a game goes wrong. Both are read off the same play-out."""

from __future__ import annotations

from ...board import Position, counted
from ..analysis.mistake import Mistake
from ..analysis.plans import Plan, plans_of, stages_of
from ..analysis.playout import Playout
from ..scene import Frame, Note, Role
from . import losses, messages, plans
from .phrases import arrow, move_words, sentences


def _effect(mistake: Mistake, playout: Playout) -> str:
    """Choose the message that says what a mistake did."""
    if not playout.is_plain:
        return messages.LEFT_NO_WIN
    if playout.card is None:
        return messages.LEFT_FEW_MOVES if playout.plays else messages.LEFT_NO_MOVE
    if playout.plays:
        return messages.SPOILT_A_PLAN if playout.spoilt else messages.LEADS_TO_A_KNOT
    is_its_own = playout.card == mistake.move.card
    return messages.TIED_ITS_OWN_KNOT if is_its_own else messages.TIED_A_KNOT


def _blanks(playout: Playout) -> dict[str, str]:
    return {
        "card": playout.card.symbol if playout.card else "",
        "other": playout.spoilt.card.symbol if playout.spoilt else "",
        "moves": counted(len(playout.moves), "move"),
    }


def blame(mistake: Mistake, playout: Playout) -> str:
    """Say which move lost the game, and what it did."""
    if mistake.is_too_early:
        phrase = messages.PLACED_EARLY if playout.spoilt else messages.PLACED_TOO_EARLY
        subject = phrase.format(card=mistake.move.card.symbol)
    else:
        subject = move_words(mistake.position, mistake.move)
    effect = _effect(mistake, playout).format(move=subject, **_blanks(playout))
    return sentences(messages.BLAME.format(number=mistake.number), effect)


def what_follows(playout: Playout | None) -> str:
    """Name the card that a play-out shuts out, where no move is proved to lose."""
    return messages.LATER.format(card=playout.card.symbol) if playout and playout.card else ""


def advice(mistake: Mistake) -> str:
    """Say what a mended mistake's better line does instead."""
    if not mistake.took_a_needed_gap:
        message = messages.ADVICE_USE_FIRST
    elif mistake.is_too_early:
        message = messages.ADVICE_LEND
    else:
        message = messages.ADVICE_KEEP_GAP
    return message.format(card=mistake.move.card.symbol, other=mistake.clash.card.symbol)


def frame_of(position: Position, playout: Playout | None) -> tuple[Frame, ...]:
    """Mark the card that the reason names, wherever it stands."""
    card = playout.card if playout else None
    return (Frame(position.cells.index(card), Role.KEPT_OUT),) if card else ()


def step_of(position: Position, playout: Playout, played: int) -> Note:
    """Show what a play-out does after so many of its moves, or else how it has ended."""
    stages = [stage for play in playout.plays for stage in stages_of(play)]
    if played == len(stages):
        note = losses.why_note(position, playout.why)
        cause = messages.IT_TIED.format(aim=plans.aim(playout.spoilt)) if playout.spoilt else ""
        return note._replace(text=sentences(cause, note.text))
    stage = stages[played]
    if isinstance(stage, Plan):
        warning = _warning(stage) if stage == playout.plays[-1] else ""
        note = plans.with_arrows(sentences(warning, f"{plans.title(stage)}."), stage, Role.MISTAKE)
    else:
        text = messages.FOR_EXAMPLE.format(move=move_words(position, stage))
        note = Note(text, arrows=(arrow(position, stage, Role.MISTAKE),))
    return note._replace(frames=frame_of(position, playout))


def _warning(last: Plan) -> str:
    is_forced = all(plan.ties_a_knot for plan in plans_of(last.position))
    return messages.EVERY_PLAN_TIES if is_forced else messages.THIS_PLAN_TIES
