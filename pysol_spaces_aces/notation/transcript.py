"""Lines and results as JSON, and the reader of a file of moves. Not for use inside PySolFC."""

from __future__ import annotations

import json
import re
from typing import Any

from ..board import Line, Move
from ..errors import NotationError
from ..verdict import Result
from .moves import LIKE_A_MOVE, not_a_move, scan
from .spelling import parse_card
from .text import clean_text, numbered_lines

_ASIDE = re.compile(r"^[ \t]*(#|//|```)[^\r\n]*", re.MULTILINE)  # comments and code fences
_NUMBERING = re.compile(r"^\s*\d+\s*[.):]\s*")
_JSON_START = re.compile(r'\s*(\{|\[\s*[\[\]"])')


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
    return tuple(_move_from_json(number, entry) for number, entry in enumerate(entries, 1))


def _move_from_json(number: int, entry: object) -> Move:
    if isinstance(entry, list) and len(entry) == 3 and isinstance(entry[0], str):
        row, column = whole_number(entry[1]), whole_number(entry[2])
        if row is not None and column is not None:
            try:
                return Move(parse_card(entry[0]), row, column)
            except NotationError as error:
                raise NotationError(f"move {number}: {error}") from None
    raise NotationError(f'move {number} is not of the form ["9S", 1, 14]')


def whole_number(value: object) -> int | None:
    """Read `14`, also where a JSON tool has made it `14.0` or `"14"`."""
    if type(value) is int:
        return value if value >= 0 else None
    # A float of 16 digits or more may have been rounded.
    match = re.fullmatch(r"([0-9]{1,15})\.0|([0-9]{1,300})", str(value))
    return int(match[1] or match[2]) if match else None


def parse_line(data: str | bytes) -> Line:
    """Read the moves in either output of `spaces-aces solve`, or lines like `9S 1 14`."""
    text = _ASIDE.sub("", clean_text(data)).rstrip()
    if _JSON_START.match(text):
        return _parse_json(text)
    moves = []
    for number, line in numbered_lines(text):
        body = _NUMBERING.sub("", line)
        if move := _only_move_in(body):
            moves.append(move)
            continue
        is_title = not moves and body == line and not _may_mean_a_move(body)
        if not is_title and line.strip(" \t,;"):
            raise not_a_move(body, f"line {number}: ")
    if not moves and not re.match(r"\s*winnable in 0 moves", text, re.IGNORECASE):
        raise NotationError("no moves found")
    return tuple(moves)


def _only_move_in(text: str) -> Move | None:
    """Read a line that holds one move, and perhaps a remark in brackets."""
    text = text.partition("(")[0]
    _, written = next(scan(text), (None, None))
    if written is None or re.search(r"\w", text[: written.start] + text[written.end :]):
        return None
    return written.move


def _may_mean_a_move(text: str) -> bool:
    starts_with_a_card = any(not text[: found.start].strip(" \t\"'") for found, _ in scan(text))
    return bool(LIKE_A_MOVE.search(text) or (starts_with_a_card and re.search(r"\W\d", text)))


def _parse_json(text: str) -> Line:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise NotationError(f"line {error.lineno}: broken JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise NotationError("the JSON is not a list of moves") from None
    return moves_from_json(document.get("moves") if isinstance(document, dict) else document)
