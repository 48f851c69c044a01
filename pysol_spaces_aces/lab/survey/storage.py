"""Survey results on disk: one JSON object to a line. docs/command-line.md has the format."""

from __future__ import annotations

import io
import json
import lzma
import string
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from ...board import ROWS, Board, Line, Move
from ...errors import NotationError
from ...notation.text import MAX_BYTES, encoding_of
from ...notation.transcript import moves_from_json, moves_to_json, whole_number
from ...verdict import Result, Verdict

_XZ_MARK = b"\xfd7zXZ\0"
_LETTERS = string.ascii_letters[:48]


class Surveyed(NamedTuple):
    """A deal's result. A winning line is in `line`, or else packed in `letters`."""

    deal: int
    verdict: Verdict
    line: Line = ()
    reason: str | None = None
    positions: int = 0
    letters: str = ""

    @classmethod
    def of(cls, deal: int, result: Result) -> Surveyed:
        return cls(deal, result.verdict, result.line, result.reason, result.positions)

    def encode(self) -> bytes:
        moves = {"letters": self.letters} if self.letters else {"moves": moves_to_json(self.line)}
        head = {"deal": self.deal, "verdict": self.verdict.value, "positions": self.positions}
        return json.dumps({**head, "reason": self.reason, **moves}).encode() + b"\n"


def parse_record(text: str) -> Surveyed:
    fields = parse_object(text)
    deal = whole_number(fields.get("deal"))
    positions = whole_number(fields.get("positions", 0))
    verdict = fields.get("verdict")
    reason = fields.get("reason")
    letters = fields.get("letters", "")
    if not deal:
        raise NotationError('"deal" is not a deal number')
    if verdict not in list(Verdict):
        raise NotationError('"verdict" is not winnable, lost or unknown')
    if positions is None:
        raise NotationError('"positions" is not a count')
    if not isinstance(letters, str) or letters.strip(_LETTERS):
        raise NotationError('"letters" is not a packed line')
    record = Surveyed(deal, Verdict(verdict), positions=positions)
    if record.verdict is Verdict.WINNABLE:
        if letters:
            return record._replace(letters=letters)
        return record._replace(line=moves_from_json(fields.get("moves")))
    if fields.get("moves") or letters:
        raise NotationError(f"deal {deal} is called {verdict} but has moves")
    if record.verdict is Verdict.LOST:
        if not (isinstance(reason, str) and reason):
            raise NotationError(f'deal {deal} is called lost with no "reason"')
        return record._replace(reason=reason)
    return record


def parse_object(text: str) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise NotationError("the line is far too long")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise NotationError("the line is damaged or cut short: it is not valid JSON") from None
    if not isinstance(fields, dict):
        raise NotationError("the line is not a JSON object")
    return fields


def is_packed(path: Path) -> bool:
    with open(path, "rb") as file:
        return file.read(len(_XZ_MARK)) == _XZ_MARK


def text_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line of a file of any size and encoding, after its place for error messages."""
    opener: Any = lzma.open if path.is_file() and is_packed(path) else open
    with opener(path, "rb") as file:
        try:
            text: IO[str] = io.TextIOWrapper(file, encoding_of(file.peek()[:64]), "replace")
            for number, line in enumerate(iter(lambda: text.readline(MAX_BYTES + 1), ""), 1):
                # Joining files leaves their byte-order marks at the starts of lines.
                yield f"{path}, line {number}", line.lstrip("\ufeff")
        except (lzma.LZMAError, EOFError):
            raise NotationError(f"{path}: the compressed file is damaged or cut short") from None


def is_blank(line: str) -> bool:
    return line.strip().strip("\x1a")[:1] in ("", "#")


def to_letters(board: Board, line: Line) -> str:
    """One letter a move: its jump, and which of the four gaps it fills."""
    letters = []
    for move in line:
        letters.append(_LETTERS[board.jump(move) * ROWS + board.gaps().index(move.cell)])
        board = board.play(move)
    return "".join(letters)


def from_letters(board: Board, letters: str) -> Line:
    moves = []
    for number, letter in enumerate(letters, 1):
        jump, which = divmod(_LETTERS.index(letter), ROWS)
        gap = board.gaps()[which]
        fits = board.fits(gap)
        if jump >= len(fits):
            raise NotationError(f"move {number} is illegal: no such card fits its gap")
        moves.append(Move.to_cell(fits[jump], gap))
        board = board.play(moves[-1])
    return tuple(moves)
