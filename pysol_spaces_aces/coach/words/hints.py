"""Help, from the idea to the whole detour. All of it comes from a position's one line."""

from __future__ import annotations

from functools import lru_cache

from ...board import COLUMNS, Board, Card, Line, Move, Position, counted
from ...knots import chain, run_ends
from ...knowledge import Step, steps_of
from ...solver import detour
from ..analysis.adviser import up_to_a_card_home
from ..analysis.mistake import Mistake
from ..scene import Frame, Note, Role
from . import messages
from .phrases import (
    arrow,
    gap_number,
    gap_words,
    line_aloud,
    move_words,
    numbered_arrows,
    sentences,
)

MOST_ARROWS = 3


def idea(position: Position, line: Line) -> Note:
    """Say what to aim for and where to look, but not which card to move."""
    first = line[0]
    if position.sends_home(first):
        text = messages.IDEA_SAFE
    else:
        goal = up_to_a_card_home(position, line)[-1].card
        text = messages.IDEA_GOAL.format(card=goal.symbol)
    return _look_at_gap(position, first.cell, text)


def idea_against(mistake: Mistake) -> Note:
    """Say what a mistake's better line does instead, but not with which card."""
    position = mistake.position
    move = mistake.move
    if mistake.took_a_needed_gap:
        text = messages.IDEA_LEND if mistake.is_too_early else messages.IDEA_KEEP_GAP
        return _look_at_gap(position, move.cell, text)
    frame = Frame(position.cells.index(move.card), Role.LOOK, messages.LOOK)
    return Note(messages.IDEA_USE_FIRST.format(card=move.card.symbol), (frame,))


def _look_at_gap(position: Position, cell: int, text: str) -> Note:
    return Note(text, (Frame(cell, Role.LOOK, messages.LOOK),), aloud=gap_words(position, cell))


def advice(mistake: Mistake) -> str:
    """Say what a mistake's better line does instead."""
    if not mistake.took_a_needed_gap:
        message = messages.ADVICE_USE_FIRST
    elif mistake.is_too_early:
        message = messages.ADVICE_LEND
    else:
        message = messages.ADVICE_KEEP_GAP
    return message.format(card=mistake.move.card.symbol, other=mistake.clash.card.symbol)


def detour_goal(moves: Line) -> str:
    """Say where some moves lead, if the last of them puts a card in place."""
    card = moves[-1].card
    return messages.DETOUR_GOAL.format(card=card.symbol, moves=counted(len(moves), "move"))


def with_arrows(text: str, position: Position, moves: Line, first: int = 1) -> Note:
    """Show the next few of some moves, of which the first has this number."""
    shown = moves[:MOST_ARROWS]
    arrows = numbered_arrows(position, shown, first)
    return Note(text, arrows=arrows, aloud=line_aloud(position, shown))


def hint(position: Position, line: Line) -> Note:
    """Show the first move of a line, and its part in putting the next card in place."""
    steps = steps_of(position, up_to_a_card_home(position, line))
    text = _short_chain(steps) or sentences(_use(steps[0], line[1:]), _goal(steps, line))
    return _one_move(position, line[0], text)


def guess(position: Position, move: Move) -> Note:
    return _one_move(position, move, messages.GUESS.format(move=move_words(position, move)))


def _one_move(position: Position, move: Move, text: str) -> Note:
    aloud = messages.IN_GAP.format(number=gap_number(position, move.cell))
    return Note(text, arrows=(arrow(position, move),), aloud=aloud)


def _short_chain(steps: list[Step]) -> str:
    """Tell the whole way to the next card's place, if each move fills the last one's cell."""
    first = steps[0]
    move = move_words(first.before, first.move)
    if len(steps) == 1:
        return messages.PUTS_IN_PLACE.format(move=move)
    other = steps[1].move.card
    goal = steps[-1].move.card
    is_chain = all(after.move.cell == _source(step) for step, after in zip(steps, steps[1:]))
    if len(steps) > 3 or not is_chain or other == _left_of_target(first):
        return ""
    message = messages.FREES if len(steps) == 2 else messages.OPENS_AND_FREES
    return message.format(move=move, other=other.symbol, goal=goal.symbol)


def _use(step: Step, later: Line) -> str:
    """Say what holds as soon as a move is made, and is made use of later."""
    move = step.move
    words = move_words(step.before, move)
    if 1 < move.column == step.after.run_length(move.row) + 1:
        return messages.BORROWS.format(move=words)
    if other := _next_into(_source(step), step, later):
        if other == _left_of_target(step):  # "opens a gap for" the card that it follows puzzles
            return messages.STEPS_ASIDE.format(card=move.card.symbol, other=other.symbol)
        return messages.OPENS.format(move=words, other=other.symbol)
    if other := _next_into(move.cell + 1, step, later):
        return messages.LEADS.format(move=words, other=other.symbol)
    return messages.PLAY.format(move=words)


def _goal(steps: list[Step], line: Line) -> str:
    """Name the next card to go home. If it could go at once, say why it waits."""
    position = steps[0].before
    home = steps[-1].move
    goal = home.card.symbol
    if home.card not in position.fits(home.cell):
        return messages.TOWARD.format(moves=counted(len(steps), "move"), goal=goal)
    first_use = detour.clash(position, home, line)
    has_moved = any(move.card == home.card for move in line[: line.index(first_use) + 1])
    if has_moved:
        return ""
    if first_use == line[0]:
        return messages.WAITS_FOR_THIS.format(goal=goal)
    message = messages.WAITS_TO_LEND if first_use.cell == home.cell else messages.WAITS_TO_LEAD
    return message.format(goal=goal, other=first_use.card.symbol)


def _source(step: Step) -> int:
    return step.before.cells.index(step.move.card)


def _left_of_target(step: Step) -> Card | None:
    return step.before.cells[step.move.cell - 1]


def _next_into(cell: int, step: Step, later: Line) -> Card | None:
    """Return the next card that goes to a cell, if it could do so right after the step."""
    card = next((move.card for move in later if move.cell == cell), None)
    if card and cell % COLUMNS and card != step.move.card and card in step.after.fits(cell):
        return card
    return None


def way_to_free(position: Position, cell: int) -> Note | None:
    """For the card behind a run, show the fewest moves that take it out of the way."""
    blocker = position.cells[cell]
    if blocker is None or not isinstance(position, Board) or cell not in run_ends(position):
        return None
    line = chain(position, blocker)
    if line is None:
        return None
    wanted = run_ends(position)[cell]
    text = messages.WAY_TO_FREE.format(card=wanted.symbol, moves=counted(len(line), "move"))
    return Note(text, arrows=numbered_arrows(position, line), aloud=line_aloud(position, line))


@lru_cache(maxsize=4)
def cells_to_point_at(position: Position) -> dict[Card, int]:
    """Return each place that can be freed, by the card that belongs there."""
    ends = run_ends(position) if isinstance(position, Board) else {}
    return {card: cell for cell, card in ends.items() if way_to_free(position, cell)}
