"""Why a game is lost, what holds a card, and what a move is for: in words and on the cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ..board import COLUMNS, Board, Card, Line, Move, Position
from ..knots import chain, moves_left, run_ends, smallest_knot, spots
from ..knowledge import Step, steps_of
from ..verdict import Loss, Proof
from ..why import Cause, Why, needs_a_gap, symbols
from . import wording
from .scene import Arrow, Frame, Note, Role

MOST_NAMED = 5  # cards or moves in one sentence


@lru_cache(maxsize=16)
def why_lost(position: Position, loss: Loss) -> Why:
    """The plainest reason. The loss may have been proved on another position."""
    if not isinstance(position, Board):
        return Why(Cause.ACES) if loss.kind is Proof.EXHAUSTION else loss.why()
    if (left := moves_left(position)) is not None:
        return Why(Cause.GAPS_DIE if left else Cause.NO_MOVE, moves=left)
    knot = smallest_knot(position)
    return Why(Cause.KEPT_OUT, (knot.kept_out,), knot.cards) if knot else loss.why()


def on_the_cards(position: Position, why: Why) -> Note:
    knot = (Frame(position.cells.index(card), Role.KNOT) for card in why.knot)
    kept_out = (frame for card in why.cards for frame in _kept_out(position, card))
    return Note(why.text(MOST_NAMED), (*knot, *kept_out))


def _kept_out(position: Position, card: Card) -> tuple[Frame, Frame]:
    home = position.cells.index(card._replace(rank=1)) + card.rank - 1
    return Frame(position.cells.index(card), Role.KEPT_OUT), Frame(home, Role.PLACE, card.symbol)


def what_holds(board: Board, why: Why, card: Card) -> Note:
    """For a card of the knot: the only cells that it could go to, and what stands there."""
    cell, taken = board.cells.index(card), spots(board, card)
    holders = [holder for spot in taken if (holder := board.cells[spot]) and holder != card]
    start = f"{card.symbol} {needs_a_gap(card)}"
    if holders:
        text = f"{start}, but {symbols(holders, 'or')} must leave first, and never can."
    elif taken:
        text = f"{start}, but stands in the only such cell that could open."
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
    text = f"The quickest way to free the place of {wanted.symbol}: {moves}."
    return Note(text, (), numbered_arrows(board, line))


def what_fits(position: Position, gap: int) -> tuple[Frame, ...]:
    return tuple(Frame(position.cells.index(card), Role.FITS) for card in position.fits(gap))


def arrow(position: Position, move: Move, role: Role = Role.MOVE) -> Arrow:
    return Arrow(position.cells.index(move.card), move.cell, role)


def numbered_arrows(position: Position, line: Line, first: int = 1) -> tuple[Arrow, ...]:
    """Up to where a card moves again, as it is not yet in the cell that it would start from."""
    arrows: dict[Card, Arrow] = {}
    for number, move in enumerate(line, first):
        if move.card in arrows:
            break
        arrows[move.card] = arrow(position, move)._replace(label=str(number))
    return tuple(arrows.values())


def hint(position: Position, line: Line) -> Note:
    """The first move of a winning line, and its part in putting the next card in place."""
    plan: list[Step] = []
    for move in line:
        before = plan[-1].after if plan else position
        plan.append(Step(before, move, before.play(move)))
        if plan[-1].after.in_place() > position.in_place():
            break
    first, goal = plan[0], plan[-1].move.card.symbol
    if len(plan) == 1:
        purpose = "puts it in place"
    elif len(plan) <= MOST_NAMED and all(map(_fills_its_cell, plan, plan[1:])):
        opens = [f"opens a gap for {step.move.card.symbol}" for step in plan[1:-1]]
        purpose = ", which ".join([*opens, f"frees the place of {goal}"])
    else:
        uses = " and ".join(_uses(first, line[1:]))
        purpose = f"{uses}. It " * bool(uses)
        purpose += f"is the first of {len(plan)} moves that put {goal} in place"
    return Note(f"{_into_gap(position, line[0])} {purpose}.", (), (arrow(position, line[0]),))


def _fills_its_cell(step: Step, following: Step) -> bool:
    return following.move.cell == step.before.cells.index(step.move.card)


def _uses(step: Step, later: Line) -> Iterator[str]:
    """What holds as soon as the move is made, and is made use of later."""
    before, move, after = step
    if 1 < move.column == after.run_length(move.row) + 1:
        yield "borrows the gap behind its run"
    source, behind = before.cells.index(move.card), move.cell + 1
    for cell, use in ((source, "opens a gap for {}"), (behind, "lets {} follow it")):
        card = next((each.card for each in later if each.cell == cell), None)
        if card and cell % COLUMNS and card != move.card and card in after.fits(cell):
            yield use.format(card.symbol)
            return


def guess(position: Position, move: Move) -> Note:
    text = f"{_into_gap(position, move)} is only a guess: no winning line is known."
    return Note(text, (), (arrow(position, move),))


def _into_gap(position: Position, move: Move) -> str:
    return f"Gap {wording.gap_number(position, move.cell)}: {wording.move(position, move)}"
