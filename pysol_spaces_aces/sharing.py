"""A position or a whole game as text fit for a message, and back."""

from __future__ import annotations

from typing import NamedTuple

from ._game_text import read_game
from .board import Board, Line
from .text import decode

TITLE = "Spaces and Aces"
_MOVES_A_LINE = 6


class Game(NamedTuple):
    """The moves are as written: they may be illegal."""

    opening: Board
    moves: Line = ()


def format_position(board: Board) -> str:
    return f"{TITLE}\n{board}\n"


def format_game(game: Game, deal_number: str | None = None) -> str:
    """The deal's number, or else the opening, and the moves."""
    start = f"{TITLE}, deal {deal_number}\n" if deal_number else format_position(game.opening)
    moves = [f"{move.card} {move.row} {move.column}" for move in game.moves]
    rows = (", ".join(moves[i : i + _MOVES_A_LINE]) for i in range(0, len(moves), _MOVES_A_LINE))
    body = ",\n".join(rows)
    return f"{start}Moves played ({len(moves)}):\n" + (f"{body}.\n" if moves else "")


def parse_game(data: str | bytes) -> Game:
    """Read what either of the above wrote, or any other board text."""
    return Game(*read_game(decode(data)))
