"""The grammar of a move: a card, then its gap's row and column.

`9S 1 14`, `9♠ r1c14` and `9S to row 1, column 14` are the same move. Messages get wrapped
and quoted, so any signs may stand between the parts.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..board import Board, Card, Line, Move, place
from ..errors import NotationError, quoted
from .spelling import Found, find_cards

SIGNS = r"[\W_]{1,200}"
_TARGET = re.compile(
    rf"{SIGNS}(?:to{SIGNS})?"
    r"(?:r(?:ow)?\W{0,200})?(?P<row>\d)"
    rf"(?:{SIGNS}(?:c(?:ol(?:umn)?)?\W{{0,200}})?|c)(?P<column>\d\d?)"
    r"(?![^\W_]|[♠-♧])"  # or else the digits are the rank of a card
    r"(?: {1,9}\(after [^()]{1,200}\))?",  # the remark that `solve` prints
    re.IGNORECASE,
)
_CARD = r"(?:10|[1-9atjqk])[cshd♣♠♥♦]"
_ALMOST_A_CARD = r"(?:\d\d?[a-z]\w?|[atjqk][a-z]|[cshd♣♠♥♦]\w0?|spades|hearts|clubs|diamonds)"
# What a person may have meant for a move. It is refused, where other text would be passed over.
LIKE_A_MOVE = re.compile(
    rf"(?<![^\W_]){_CARD}[^\w\n]{{1,4}}(?:to )?(?:row )?\d+[^\w\n]{{1,4}}\d"
    rf"|(?<![^\W_]){_ALMOST_A_CARD}[\s,>]{{1,20}}[1-4][\s,>]{{1,20}}\d\d?(?![\w:])"
    rf"|^[\W\d]{{0,9}}{_CARD} (?:after|behind|to|->|→) .*",
    re.IGNORECASE | re.MULTILINE,
)


class Written(NamedTuple):
    """A move, and where it stands in a text."""

    move: Move
    start: int
    end: int


def scan(text: str) -> Iterator[tuple[Found, Written | None]]:
    """Yield each card of a text, with the move that it begins if it begins one."""
    read_up_to = 0
    for found in find_cards(text):
        if found.start < read_up_to:  # it is in the remark on a move
            continue
        target = _TARGET.match(text, found.end)
        if target is None:
            yield found, None
            continue
        move = Move(found.card, int(target["row"]), int(target["column"]))
        yield found, Written(move, found.start, target.end())
        read_up_to = target.end()


def not_a_move(text: str, where: str = "") -> NotationError:
    """Make the error for a text that should start with a move."""
    words = re.split(r"[,\n]", text.strip(" ,.>\n"))[0]
    return NotationError(f"{where}{quoted(words)} is not a move such as '9S 1 14'")


def format_move(move: Move) -> str:
    return f"{move.card} {move.row} {move.column}"


def format_line(board: Board, line: Line, show: Callable[[Card], str] = str) -> str:
    """Write numbered moves, each with where its card stands and what it will follow."""
    rows = []
    for number, move in enumerate(line, 1):
        left = board.cells[move.cell - 1]
        assert left is not None
        target = f"row {move.row}, column {move.column:<2}"
        remark = f"after {show(left)}; from {place(board.cells.index(move.card))}"
        rows.append(f"{number:3}. {show(move.card)} to {target} ({remark})")
        board = board.play(move)
    return "\n".join(rows)
