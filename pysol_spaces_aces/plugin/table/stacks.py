"""The host's stacks and history, read as positions and moves, and set from them."""

from __future__ import annotations

from collections.abc import Sequence

from pysollib.move import AMoveMove

from ...board import DECK, KING, Card, Line, Move, Position, position_of
from ..protocols import HostCard, HostGame, HostMoves, Stack


def _card(card: HostCard) -> Card:
    return DECK[card.suit * KING + card.rank]


def card_in(stack: Stack) -> Card:
    return _card(stack.cards[-1])


def read_cells(game: HostGame) -> list[Card | None]:
    return [card_in(stack) if stack.cards else None for stack in game.s.rows]


def is_dealt(game: HostGame) -> bool:
    """Whether all the cards lie in the grid, and are not still going down."""
    return not game.dealing and sum(len(stack.cards) for stack in game.s.rows) == len(DECK)


def read_board(game: HostGame) -> Position:
    return position_of(read_cells(game))


def read_history(game: HostGame) -> tuple[Position, Line]:
    """Return the opening and every move since, including those that can be redone."""
    return unwind(read_cells(game), game.moves)


def unwind(cells: Sequence[Card | None], moves: HostMoves) -> tuple[Position, Line]:
    """Find the opening and the moves, from the cells as they stand and the host's history."""
    hops = _hops(moves)
    grid = list(cells)
    for source, target in reversed(hops[: moves.index]):
        grid[source], grid[target] = grid[target], None
    opening = position_of(grid)
    line = []
    for source, target in hops:
        card = grid[source]
        if card is None:
            raise ValueError("the history moves a card from a gap")
        line.append(Move.to_cell(card, target))
        grid[source], grid[target] = None, card
    return opening, tuple(line)


def _hops(moves: HostMoves) -> list[tuple[int, int]]:
    """List each move's two cells. With no talon or foundation, each entry is one card's move."""
    return [(entry[0].from_stack_id, entry[0].to_stack_id) for entry in moves.history]


def lay_out(game: HostGame, position: Position) -> None:
    """Put every card in its cell at once, from wherever it is. This is no move."""
    cells = read_cells(game)
    wrong = [stack for stack in game.s.rows if cells[stack.id] != position.cells[stack.id]]
    lifted = {}
    for stack in (game.s.talon, *wrong):
        while stack.cards:
            card = stack.removeCard()
            lifted[_card(card)] = card
    for stack in wrong:
        if wanted := position.cells[stack.id]:
            lifted[wanted].showFace()
            stack.addCard(lifted[wanted])


def write_history(game: HostGame, opening: Position, moves: Line, played: int) -> tuple[int, int]:
    """Make the game stand `played` moves into these. Return how many that undid, and made."""
    before = _hops(game.moves)[: game.moves.index]
    rows = game.s.rows
    cells = list(opening.cells)
    history = []
    for move in moves:
        source = cells.index(move.card)
        history.append([AMoveMove(1, rows[source], rows[move.cell], -1)])
        cells[source], cells[move.cell] = None, move.card
    game.forget_side_line()
    lay_out(game, opening.replay(moves[:played]))
    game.moves.history = history
    game.moves.index = played
    game.hints.list = None
    now = _hops(game.moves)[:played]
    kept = 0
    while kept < min(len(before), played) and before[kept] == now[kept]:
        kept += 1
    return len(before) - kept, played - kept


def show_moves(game: HostGame) -> None:
    """Bring the window up to date after `write_history`."""
    game.updateText()
    game.updateStatus(moves=(game.moves.index, game.stats.total_moves))
    game.updateMenus()
