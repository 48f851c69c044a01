"""How moves, gaps and verdicts are put into words. None claims more than is proved."""

from __future__ import annotations

import re

from ..board import DECK, Move, Position, place
from ..verdict import Verdict
from .history import Coach, State

_SYMBOL = re.compile("|".join(card.symbol for card in DECK))
_NAMES = {card.symbol: card.name for card in DECK}


def spoken(text: str) -> str:
    """With `Queen of hearts` for `Q♥`."""
    return _SYMBOL.sub(lambda match: _NAMES[match[0]], text)


def move(position: Position, move: Move) -> str:
    """For example `K♠ after 9♠`."""
    left = position.cells[move.cell - 1]
    if move.column == 1 or left is None:
        return f"{move.card.symbol} to row {move.row}"
    return f"{move.card.symbol} after {left.symbol}"


def gap_number(position: Position, cell: int) -> int:
    """Gaps count from 1 in reading order."""
    return position.gaps().index(cell) + 1


def gap(position: Position, cell: int) -> str:
    fits, name = position.fits(cell), f"Gap {gap_number(position, cell)}, {place(cell)},"
    if not fits:
        left = position.cells[cell - 1]
        return f"{name} is dead: it follows {left.symbol if left else 'another gap'}."
    if fits[0].suit != fits[-1].suit:
        return f"{name} takes any Ace."
    return f"{name} takes {fits[0].symbol}{f' to {fits[-1].symbol}' if fits[1:] else ''}."


def in_place(position: Position) -> str:
    return f"{position.in_place()} of {len(DECK)} in place"


def headline(coach: Coach, warned: bool = True) -> tuple[str, Verdict | None]:
    """The verdict, and its sign. Until `warned`, a search has found nothing worth saying."""
    state = coach.state
    if state is State.WON:
        return "Won: every row is in order. E reviews the game.", Verdict.WINNABLE
    if state is State.WINNABLE:
        return "This game can be won.", Verdict.WINNABLE
    if coach.never_winnable:
        start = "No moves left. " if state is State.STUCK else ""
        return f"{start}This deal could never be won.", Verdict.LOST
    if state in (State.LOST, State.STUCK):
        start = "No moves left." if state is State.STUCK else "This game cannot be won."
        return f"{start} B goes back, E reviews.", Verdict.LOST
    if state is State.THINKING and not warned:
        return "Thinking...", None
    back = coach.take_back()
    since = "yet"
    if back:
        since = f"beyond move {back.moves_played}" if back.moves_played else "beyond the start"
    keys = ["B goes back"] * (coach.played > 0) + ["T thinks longer"] * (state is State.UNDECIDED)
    status = "; still thinking" if state is State.THINKING else ", and no proof of a loss"
    return f"No win found {since}{status}. {', '.join(keys)}".strip(" .") + ".", Verdict.UNKNOWN


def side_headline(coach: Coach) -> tuple[str, Verdict | None]:
    """For a position that is not the game in progress."""
    verdict = coach.knowledge.verdict(coach.board)
    if coach.state is State.THINKING:
        return "Thinking...", None
    claims = {Verdict.WINNABLE: "can be won", Verdict.LOST: "cannot be won"}
    claim = "is won" if coach.state is State.WON else claims.get(verdict, "is undecided")
    return f"This position {claim}.", verdict


def stretch(last_winnable: int | None, first_lost: int | None) -> str:
    """What is known of a game that has undecided positions. It singles out no move."""
    won = f"up to move {last_winnable}" if last_winnable else "at the start"
    if last_winnable is None and first_lost is None:
        return "No position of this game is decided."
    if last_winnable is None:
        return f"The game was lost by move {first_lost}, and is undecided before that."
    if first_lost is None:
        return f"The game was winnable {won}, and is undecided after that."
    return f"The game was winnable {won} and lost by move {first_lost}; it is undecided between."
