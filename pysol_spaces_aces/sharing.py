"""A position or a whole game as text fit for a message, and back."""

from __future__ import annotations

import re
from typing import NamedTuple

from .board import Board, Line, Move
from .deals import deal
from .errors import NotationError
from .notation import parse_board, parse_card
from .spelling import SPELLINGS, find_cards
from .text import UNREADABLE, counted, decode, quoted

TITLE = "Spaces and Aces"
_MOVES_A_LINE = 6
# Messages get wrapped, quoted with ">" and pasted through other encodings.
_SPACE = rf"[\s>{UNREADABLE}]"
_HEADING = re.compile(rf"moves{_SPACE}+played{_SPACE}*\((\d{{1,6}})\){_SPACE}*:", re.IGNORECASE)
_DEAL = re.compile(rf"\bdeal{_SPACE}*#?((?:ms)?\d+)", re.IGNORECASE)
_MOVE = re.compile(rf"(?:{_SPACE}|[,;\"])*(\S{{1,3}}){_SPACE}+(\d){_SPACE}+(\d\d?)(?!\d)")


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
    text = decode(data)
    heading = _HEADING.search(text)
    if not heading:
        return Game(parse_board(text))
    start, number = text[: heading.start()], _DEAL.findall(text, 0, heading.start())
    has_board = len(find_cards(start, SPELLINGS[0])) > 13 or not number
    opening = parse_board(start or text) if has_board else deal(number[-1])
    return Game(opening, _moves(text, heading.end(), int(heading[1])))


def _moves(text: str, at: int, count: int) -> Line:
    moves: list[Move] = []
    while len(moves) <= count and (match := _MOVE.match(text, at)):
        try:
            moves.append(Move(parse_card(match[1]), int(match[2]), int(match[3])))
        except NotationError as error:
            raise NotationError(f"move {len(moves) + 1}: {error}") from None
        at = match.end()
    if len(moves) < count:
        rest = text[at:].strip(" ,.\r\n")
        cause = f"{quoted(rest)} is not a move such as '9S 1 14'" if rest else "the text ends here"
        raise NotationError(f"move {len(moves) + 1} of {count}: {cause}")
    if len(moves) > count:
        raise NotationError(f"the heading counts {counted(count, 'move')}, but more follow it")
    return tuple(moves)
