"""What a mistake did, in terms that a player can check. None of it gives a better move away."""

from __future__ import annotations

from typing import NamedTuple

from ...board import Board, Card, Position, counted
from ...knots import knots_of
from ...why import Cause
from ..analysis.history import History
from ..analysis.mistake import Mistake
from ..analysis.plans import Plan, first_plan, plans_of
from ..scene import Frame, Note, Role
from . import hints, losses, messages
from .phrases import arrow, move_words, sentences


class Effect(NamedTuple):
    """A message about a mistake, and what fills its blanks."""

    message: str
    card: Card | None = None
    moves: int = 0


def _effect(mistake: Mistake) -> Effect:
    """Find the plainest thing to say: what shows at once, what became of a plan, what follows."""
    why = mistake.why
    if why.cause in (Cause.NO_MOVE, Cause.GAPS_DIE):
        return Effect(
            messages.LEFT_FEW_MOVES if why.moves else messages.LEFT_NO_MOVE, None, why.moves
        )
    if why.knot:
        is_its_own = why.cards[0] == mistake.move.card
        return Effect(
            messages.TIED_ITS_OWN_KNOT if is_its_own else messages.TIED_A_KNOT, why.cards[0]
        )
    return _effect_on_a_plan(mistake) or _later_effect(mistake)


def _effect_on_a_plan(mistake: Mistake) -> Effect | None:
    """Compare each row's plan before and after, starting with the suits that the proof names."""
    suits = {card.suit for card in mistake.why.cards}
    earlier = _plans_by_suit(mistake.position)
    later = _plans_by_suit(mistake.after)
    pairs = [(earlier[suit], later[suit]) for suit in later if suit in earlier]
    pairs.sort(key=lambda pair: pair[0].card.suit not in suits)
    for before, after in pairs:
        if after.ties_a_knot and not before.ties_a_knot:
            return Effect(messages.SPOILT_A_PLAN, after.card)
    for before, after in pairs:
        growth = len(after.moves) - len(before.moves)
        if after.card == before.card and growth > 1:
            return Effect(messages.LENGTHENED_A_PLAN, after.card, growth)
    return None


def _plans_by_suit(position: Position) -> dict[str, Plan]:
    return {plan.card.suit: plan for plan in plans_of(position) if not plan.parks}


def _later_effect(mistake: Mistake) -> Effect:
    """Tie the mistake to the knot in which playing on ends."""
    if mistake.playout is None:
        return Effect(messages.FINDING_THE_REASON)
    knot = mistake.playout.knot
    if knot is None:
        return Effect(messages.LEFT_ONLY_KNOTS)
    move = mistake.move
    fitted = [card for card in knot.cards if card in mistake.position.fits(move.cell)]
    if others := [card for card in fitted if card != move.card]:
        return Effect(messages.TOOK_A_WAY_OUT, others[0])
    if fitted and all(later.card != move.card for later in mistake.playout.moves):
        return Effect(messages.ENDS_IN_A_KNOT, move.card)
    return Effect(messages.LEADS_TO_A_KNOT, knot.kept_out)


def blame(mistake: Mistake) -> str:
    """Say which move lost the game, and what it did."""
    if mistake.is_too_early:
        subject = messages.PLACED_TOO_EARLY.format(card=mistake.move.card.symbol)
    else:
        subject = move_words(mistake.position, mistake.move)
    message, card, moves = _effect(mistake)
    effect = message.format(move=subject, card=card and card.symbol, moves=counted(moves, "move"))
    return sentences(messages.BLAME.format(number=mistake.number), effect)


def _frame_of_card(position: Position, mistake: Mistake) -> tuple[Frame, ...]:
    card = _effect(mistake).card
    return (Frame(position.cells.index(card), Role.KEPT_OUT),) if card else ()


def frames_before(mistake: Mistake) -> tuple[Frame, ...]:
    """Mark the card that the reason names, on the table from which the mistake was made."""
    return _frame_of_card(mistake.position, mistake)


def after_mistake(position: Position, mistake: Mistake) -> Note:
    """Explain a mistake on any later table. A knot stays where it was tied."""
    if mistake.why.knot:
        return losses.why_note(position, mistake.why)._replace(text=blame(mistake))
    return Note(blame(mistake), _frame_of_card(position, mistake))


def step_to_a_knot(history: History) -> Note:
    """Show the next move of a line of plans that ends in a knot."""
    position, line = history.board, history.moves[history.played :]
    words = move_words(position, line[0])
    if plan := first_plan(position, line):
        earlier = history.at(history.played - 1)
        starts_the_last = plan.moves == line and not _is_in_last_plan(earlier)
        warning = _warning(position) if starts_the_last else ""
        text = sentences(warning, hints.in_plan(plan, f"{words}."))
    else:
        message = messages.STARTS_A_RUN if line[0].column == 1 else messages.PREPARES
        text = message.format(move=words)
    return Note(text, arrows=(arrow(position, line[0], Role.PLAYED),))


def _is_in_last_plan(history: History) -> bool:
    line = history.moves[history.played :]
    plan = first_plan(history.board, line)
    return plan is not None and plan.moves == line


def _warning(position: Position) -> str:
    """Say that the last plan of such a line ties the knot, unless it is tied already."""
    if not isinstance(position, Board) or knots_of(position):
        return ""
    is_forced = all(plan.ties_a_knot for plan in plans_of(position))
    return messages.EVERY_PLAN_TIES if is_forced else messages.THIS_PLAN_TIES
