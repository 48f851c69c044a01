"""Why a game is lost, what holds a card, and what a move is for: in words and on the cards."""

from __future__ import annotations

from functools import lru_cache

from .._why import Cause, Why, needs_a_gap, symbols
from ..board import Board, Card, Line, Move, Position
from ..knots import chain, moves_left, run_ends, smallest_knot, spots
from ..knowledge import Step, steps_of
from ..verdict import Loss, Proof
from . import wording
from .scene import Arrow, Frame, Note, Role

_MOST_NAMED = 5  # cards or moves in one sentence


@lru_cache(maxsize=16)
def why_lost(position: Position, loss: Loss) -> Why:
    """The plainest reason. The loss may have been proved on another position."""
    if not isinstance(position, Board):
        return Why(Cause.ACES) if loss.kind is Proof.EXHAUSTION else loss._why()
    if (left := moves_left(position)) is not None:
        return Why(Cause.GAPS_DIE if left else Cause.NO_MOVE, moves=left)
    knot = smallest_knot(position)
    return Why(Cause.KEPT_OUT, (knot.kept_out,), knot.cards) if knot else loss._why()


def on_the_cards(position: Position, why: Why) -> Note:
    knot = (Frame(position.cells.index(card), Role.KNOT) for card in why.knot)
    kept_out = (frame for card in why.cards for frame in _kept_out(position, card))
    return Note(why.text(_MOST_NAMED), (*knot, *kept_out))


def _kept_out(position: Position, card: Card) -> tuple[Frame, Frame]:
    home = position.cells.index(card._replace(rank=1)) + card.rank - 1
    return Frame(position.cells.index(card), Role.KEPT_OUT), Frame(home, Role.PLACE, card.symbol)


def what_holds(board: Board, why: Why, card: Card) -> Note:
    """For a card of the knot: the only cells that it could go to, and what stands there."""
    cell, taken = board.cells.index(card), spots(board, card)
    holders = [holder for spot in taken if (holder := board.cells[spot]) and holder != card]
    start = f"{card.symbol} {needs_a_gap(card)}"
    if holders:
        text = f"{start}, but {symbols(holders)} must leave first, and never can."
    elif taken:
        text = f"{start}, but stands in the only such place itself."
    else:
        text = f"{start}, but each of those ends its row or has its run behind it."
    arrows = tuple(Arrow(cell, spot, Role.HOLDS) for spot in taken if spot != cell)
    return Note(text, on_the_cards(board, why).frames, arrows)


def way_to_free(board: Board, cell: int) -> Note | None:
    """For the card behind a run: the fewest moves that take it out of the way."""
    blocker, wanted = board.cells[cell], run_ends(board).get(cell)
    line = chain(board, blocker) if blocker and wanted else None
    if not (line and wanted):
        return None
    steps = steps_of(board, line)
    moves = ", then ".join(wording.move(step.before, step.move) for step in steps)
    arrows = tuple(
        arrow(board, move)._replace(label=str(number)) for number, move in enumerate(line, 1)
    )
    return Note(f"The quickest way to free the place of {wanted.symbol}: {moves}.", (), arrows)


def what_fits(position: Position, gap: int) -> tuple[Frame, ...]:
    return tuple(Frame(position.cells.index(card), Role.FITS) for card in position.fits(gap))


def arrow(position: Position, move: Move, role: Role = Role.MOVE) -> Arrow:
    return Arrow(position.cells.index(move.card), move.cell, role)


def hint(position: Position, line: Line) -> Note:
    """The first move of a winning line, and its part in putting the next card in place."""
    plan: list[Step] = []
    for move in line:
        before = plan[-1].after if plan else position
        plan.append(Step(before, move, before.play(move)))
        if plan[-1].after.in_place() > before.in_place():
            break
    links = plan[:1]  # each fills the cell that the one before has left
    for step in plan[1:]:
        if step.move.cell == links[-1].before.cells.index(links[-1].move.card):
            links.append(step)
    goal, middle = plan[-1].move.card, [step.move.card.symbol for step in links[1:]]
    if len(plan) == 1:
        purpose = " puts it in place"
    elif links[-1] is plan[-1] and len(links) <= _MOST_NAMED:
        opens = [f"opens a gap for {symbol}" for symbol in middle[:-1]]
        purpose = " " + ", which ".join([*opens, f"frees the place of {goal.symbol}"])
    else:
        purpose = f" opens a gap for {middle[0]}. It" if middle else ""
        purpose += f" is the first of {len(plan)} moves that put {goal.symbol} in place"
    return Note(f"{_into_gap(position, line[0])}{purpose}.", (), (arrow(position, line[0]),))


def guess(position: Position, move: Move) -> Note:
    text = f"{_into_gap(position, move)} is only a guess: no winning line is known."
    return Note(text, (), (arrow(position, move),))


def _into_gap(position: Position, move: Move) -> str:
    return f"Gap {wording.gap_number(position, move.cell)}: {wording.move(position, move)}"
