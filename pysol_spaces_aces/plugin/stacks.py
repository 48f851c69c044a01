"""The host's stacks and history, read as positions and moves, and set from them."""

from __future__ import annotations

from pysollib.move import AMoveMove

from ..board import DECK, KING, Card, Line, Move, Position, position_of
from .host import Game, HostCard


def _card(card: HostCard) -> Card:
    return DECK[card.suit * KING + card.rank]


def read_cells(game: Game) -> list[Card | None]:
    cards = (stack.getCard() for stack in game.s.rows)
    return [_card(card) if card else None for card in cards]


def is_dealt(game: Game) -> bool:
    """False on the empty table before a deal, and while the cards go down."""
    return not game.dealing and sum(len(stack.cards) for stack in game.s.rows) == len(DECK)


def read_board(game: Game) -> Position:
    return position_of(read_cells(game))


def read_history(game: Game) -> tuple[Position, Line]:
    """The opening position and every move since, including those that can be redone."""
    # With no talon or foundation, each entry of the history is one card's move.
    hops = [(entry[0].from_stack_id, entry[0].to_stack_id) for entry in game.moves.history]
    cells = read_cells(game)
    for source, target in reversed(hops[: game.moves.index]):
        cells[source], cells[target] = cells[target], None
    opening, moves = position_of(cells), []
    for source, target in hops:
        card = cells[source]
        assert card is not None
        moves.append(Move.to_cell(card, target))
        cells[source], cells[target] = None, card
    return opening, tuple(moves)


def lay_out(game: Game, position: Position) -> None:
    """Put every card in its cell at once, from wherever it is. This is no move."""
    rows, lifted = game.s.rows, {}
    wrong = [
        stack for stack, now, then in zip(rows, read_cells(game), position.cells) if now != then
    ]
    for stack in (game.s.talon, *wrong):
        while stack.cards:
            card = stack.removeCard()
            lifted[_card(card)] = card
    for stack in wrong:
        if wanted := position.cells[stack.id]:
            lifted[wanted].showFace()
            stack.addCard(lifted[wanted])


def write_history(game: Game, opening: Position, moves: Line, played: int) -> None:
    """Make the game stand `played` moves into these, however many undos away that is."""
    rows, cells, history = game.s.rows, list(opening.cells), []
    shown = opening
    for number, move in enumerate(moves, 1):
        source = cells.index(move.card)
        history.append([AMoveMove(1, rows[source], rows[move.cell], -1)])
        cells[source], cells[move.cell] = None, move.card
        shown = position_of(cells) if number == played else shown
    lay_out(game, shown)
    game.moves.history, game.moves.index = history, played
