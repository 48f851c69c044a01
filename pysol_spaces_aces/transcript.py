"""Lines and results as text: numbered moves for people, JSON for programs."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from .board import Board, Card, Line, Move, place
from .errors import NotationError
from .notation import parse_card
from .text import UNREADABLE, decode, numbered_lines, quoted
from .verdict import Result

_ASIDE = re.compile(r"^[ \t]*(#|//|```)[^\r\n]*", re.MULTILINE)  # comments and code fences
_NUMBERING = re.compile(r"\s*\d+\s*[.):]\s*")
_MOVE = re.compile(
    r"""[\s"']* (\w{1,2}[^\s,;"']) [\s,;"']+ (?:to\b|->|→)? \s* (?:row|r)? \s* (\d{1,9})
        [\s,;"']+ (?:column|col|c)? \s* (\d{1,9}) [\s,;"']* (?:\(.*)?""",
    re.IGNORECASE | re.VERBOSE,
)
_STARTS_WITH_CARD = re.compile(r"""[\s"']*(10|[2-9atjqk])[cshd♣♠♥♦][\s,;"'].*\d""", re.IGNORECASE)


def format_line(board: Board, line: Line, show: Callable[[Card], str] = str) -> str:
    """Numbered moves, each with where its card stands and what it will follow."""
    rows = []
    for number, move in enumerate(line, 1):
        origin, left = place(board.cells.index(move.card)), board.cells[move.cell - 1]
        assert left is not None
        target = f"row {move.row}, column {move.column:<2}"
        rows.append(
            f"{number:3}. {show(move.card)} to {target} (after {show(left)}; from {origin})"
        )
        board = board.play(move)
    return "\n".join(rows)


def moves_to_json(line: Line) -> list[list[str | int]]:
    return [[str(move.card), move.row, move.column] for move in line]


def result_to_json(result: Result) -> dict[str, Any]:
    return {
        "verdict": result.verdict.value,
        "moves": moves_to_json(result.line),
        "reason": result.reason,
        "seconds": round(result.seconds, 3),
    }


def moves_from_json(entries: object) -> Line:
    if not isinstance(entries, list):
        raise NotationError('the JSON has no list of "moves"')
    moves = []
    for number, entry in enumerate(entries, 1):
        card, row, column = entry if isinstance(entry, list) and len(entry) == 3 else [None] * 3
        row, column = whole_number(row), whole_number(column)
        if not isinstance(card, str) or row is None or column is None:
            raise NotationError(f'move {number} is not of the form ["9S", 1, 14]')
        moves.append(_move(f"move {number}", card, row, column))
    return tuple(moves)


def whole_number(value: object) -> int | None:
    """`14`, also where a JSON tool has made it `14.0` or `"14"`."""
    if type(value) is int:
        return value if value >= 0 else None
    # A float of 16 digits or more may have been rounded.
    match = re.fullmatch(r"([0-9]{1,15})\.0|([0-9]{1,300})", str(value))
    return int(match[1] or match[2]) if match else None


def parse_line(data: str | bytes) -> Line:
    """Read the moves in either output of `spaces-aces solve`, or lines like `9S 1 14`."""
    text = _ASIDE.sub("", decode(data).replace(UNREADABLE, " ")).rstrip()
    if re.match(r'\s*(\{|\[\s*[\[\]"])', text):
        return _parse_json(text)
    moves = []
    for number, line in numbered_lines(text):
        numbering = _NUMBERING.match(line)
        body = " ".join(line[numbering.end() if numbering else 0 :].split())
        if match := _MOVE.fullmatch(body):
            moves.append(_move(f"line {number}", match[1], int(match[2]), int(match[3])))
        elif numbering or _STARTS_WITH_CARD.match(body) or (moves and body.strip(" ,;")):
            example = "'9S to row 1, column 14' or '9S 1 14'"
            raise NotationError(f"line {number}: {quoted(body)} is not a move such as {example}")
    if not moves and not re.match(r"\s*winnable in 0 moves", text, re.IGNORECASE):
        raise NotationError("no moves found")
    return tuple(moves)


def _parse_json(text: str) -> Line:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise NotationError(f"line {error.lineno}: broken JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise NotationError("the JSON is not a list of moves") from None
    return moves_from_json(document.get("moves") if isinstance(document, dict) else document)


def _move(where: str, card: str, row: int, column: int) -> Move:
    try:
        return Move(parse_card(card), row, column)
    except NotationError as error:
        raise NotationError(f"{where}: {error}") from None
