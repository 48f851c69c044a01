"""Playing by the keys: first a gap, then a card, and then Enter."""

from __future__ import annotations

from ...board import Move
from ..words import messages
from .coach import Coach
from .state import GapChoice


def is_choosing(coach: Coach) -> bool:
    return isinstance(coach.reply, GapChoice)


def _choice(coach: Coach) -> GapChoice:
    assert isinstance(coach.reply, GapChoice)
    return coach.reply


def chosen_move(coach: Coach) -> Move | None:
    choice = _choice(coach)
    fits = coach.board.fits(choice.gap)
    if not fits or choice.jump is None:
        return None
    return Move.to_cell(fits[choice.jump], choice.gap)


def has_chosen_a_card(coach: Coach) -> bool:
    return is_choosing(coach) and chosen_move(coach) is not None


def ranks_that_fit(coach: Coach) -> list[int]:
    return [card.rank for card in coach.board.fits(_choice(coach).gap)]


def choose_gap(coach: Coach, number: int) -> None:
    """Choose a gap by its number, and the lowest card that fits it.

    If the number could also be a rank for the gap chosen so far, no card is chosen, so that
    Enter cannot play one that the player did not mean.
    """
    gap = coach.board.gaps()[number - 1]
    is_another = is_choosing(coach) and _choice(coach).gap != gap
    could_be_a_rank = is_another and number > 1 and number in ranks_that_fit(coach)
    coach.answer(GapChoice(gap, None if could_be_a_rank else 0))


def choose_rank(coach: Coach, rank: int | None) -> None:
    """Choose the card of a rank, or no card if none of that rank fits."""
    ranks = ranks_that_fit(coach)
    jump = ranks.index(rank) if rank is not None and rank in ranks else None
    coach.answer(GapChoice(_choice(coach).gap, jump, is_new=False))


def ask_for_a_gap(coach: Coach) -> None:
    """Answer a rank that comes with no gap chosen. The host would take `K` for an undo."""
    if not coach.board.is_won():
        coach.say(messages.GAP_FIRST)


def let_card_go(coach: Coach) -> None:
    """Choose no card, after a key that names none: it may have been a slip."""
    choose_rank(coach, None)


def choose_next(coach: Coach, by: int) -> None:
    """Choose the next higher or lower card, going round at the ends."""
    choice = _choice(coach)
    if choice.jump is not None:
        jump = choice.jump + by
    elif by > 0:
        jump = 0
    else:
        jump = -1
    count = max(len(ranks_that_fit(coach)), 1)
    coach.answer(GapChoice(choice.gap, jump % count, is_new=False))


def play_choice(coach: Coach) -> None:
    if move := chosen_move(coach):
        coach.room.table.play(move)
