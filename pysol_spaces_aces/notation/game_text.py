"""A position or a whole game as text fit for a message, and back.

The reader takes a deal number or a board, and the moves wherever they stand. What is left
must hold nothing that looks like a move.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..board import DECK, Board, Card, Line, counted
from ..deals import deal, deal_name
from ..errors import NotationError, quoted
from .grid import parse_board
from .moves import LIKE_A_MOVE, SIGNS, Written, format_move, not_a_move, scan
from .spelling import WORDY_SPELLINGS, Found, find_cards
from .text import clean_text

TITLE = "Spaces and Aces"
_MOVES_A_LINE = 6

_HEADING = re.compile(
    rf"(?:\b(?P<before>\d{{1,6}}) )?(?<![^\W_])moves(?:{SIGNS}played)?"
    r"(?:\W{0,200}[(\[]\W{0,200}(?P<after>\d{1,6})[^)\]]{0,200}[)\]]|[*_ ]{0,9}(?::|$))",
    re.IGNORECASE | re.MULTILINE,
)
_DEAL = re.compile(
    rf"(?<![^\W_])deal(?:{SIGNS}(?:number|no))?[\W_]{{0,200}}"
    r"(?P<number>(?:ms ?)?\d+(?:(?P<sign>[_.,-])\d+(?:(?P=sign)\d+)*"
    # Spaces join digits only where nothing follows that they could be the count of.
    r"|(?: \d+)+(?=[ .,:*]{0,9}(?:[\n\0]|\Z|moves played \()))?l?)",
    re.IGNORECASE,
)
_RUNS_ON = re.compile(r"[^\W_]+|[^\w(]{1,200}(?!1\W*$)\d+\b")  # but for the first move's number
_NO_COMMENT = re.compile(r"^ ?(ms)?\d+l?\b|\bdeal\b|\bmoves\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")


class Game(NamedTuple):
    """An opening and the moves from it. They are as written, so they may be illegal."""

    opening: Board
    moves: Line = ()


def format_position(board: Board) -> str:
    return f"{TITLE}\n{board}\n"


def format_game(game: Game, deal_number: str | None = None) -> str:
    """Write the deal's number, or else the opening, and then the moves."""
    start = f"{TITLE}, deal {deal_number}\n" if deal_number else format_position(game.opening)
    text = f"{start}Moves played ({len(game.moves)}):\n"
    if not game.moves:
        return text
    moves = [format_move(move) for move in game.moves]
    rows = (", ".join(moves[i : i + _MOVES_A_LINE]) for i in range(0, len(moves), _MOVES_A_LINE))
    return text + ",\n".join(rows) + ".\n"


def parse_game(data: str | bytes) -> Game:
    """Read what either of the above wrote, or any other board text."""
    text = "\n".join(map(_without_comment, clean_text(data).splitlines()))
    reader = _Reader(text)
    reader.check_moves()
    return Game(reader.opening(), tuple(each.move for each in reader.written))


def _without_comment(line: str) -> str:
    """Cut a line at a `#`, unless a deal's number or a heading follows it."""
    start, _, comment = line.partition("#")
    return line if _NO_COMMENT.search(comment) else start


class _Reader:
    """Finds the parts of a game's text, and checks that nothing else in it matters."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.written: list[Written] = []
        self._cells: list[Found] = []  # the cards of a board
        self._strays: list[Found] = []  # cards that are neither
        self._sort_cards()
        self._rest = _blanked(text, [*self.written, *self._cells])
        self._deals = [] if self._has_board() else list(_DEAL.finditer(self._rest))

        self._moves_start = self.written[0].start if self.written else len(text)
        self._moves_end = self.written[-1].end if self.written else len(text)
        ends = [*(match.end() for match in self._deals), *(cell.end for cell in self._cells)]
        self._opening_end = max((end for end in ends if end <= self._moves_start), default=0)
        self._heading = _HEADING.search(text, self._opening_end, self._moves_start)
        if self._heading and not self.written:
            self._moves_start = self._moves_end = self._heading.end()

    def _sort_cards(self) -> None:
        """Tell moves from a board's cards, which may be followed by numbers too."""
        scanned = list(scan(self._text))
        alone = Counter(found.card for found, written in scanned if written is None)
        boards = sorted(alone[card] for card in DECK)[len(DECK) * 3 // 4]  # how many the text has
        taken: Counter[Card] = Counter()
        for found, written in scanned:
            if written and alone[found.card] + taken[found.card] >= boards:
                self.written.append(written)
                continue
            if taken[found.card] < boards:
                self._cells.append(found)
            else:
                self._strays.append(found)
            taken[found.card] += 1

    def _has_board(self) -> bool:
        in_words = (len(find_cards(self._rest, spelling)) for spelling in WORDY_SPELLINGS)
        return bool(self._cells) or max(in_words) > len(DECK) // 2

    def check_moves(self) -> None:
        """Refuse the text if a move may have gone unread."""
        self._check_between_moves()
        count = self._heading and (self._heading["before"] or self._heading["after"])
        if count:
            self._check_count(int(count))
        if match := LIKE_A_MOVE.search(self._rest):
            raise not_a_move(self._text[match.start() :])
        if not count:  # a count that is right vouches for the list
            self._check_strays()

    def _check_between_moves(self) -> None:
        """Only their numbers and small words may stand between the moves."""
        at = self._heading.end() if self._heading else self._moves_start
        for number, each in enumerate(self.written, 1):
            for word in _WORD.finditer(self._text, at, each.start):
                if word[0].lower() not in (str(number), "move", "and", "then"):
                    raise not_a_move(self._text[word.start() :], f"move {number}: ")
            at = each.end

    def _check_count(self, count: int) -> None:
        found = len(self.written)
        if found > count:
            raise NotationError(f"the heading counts {counted(count, 'move')}, but more follow it")
        if found < count:
            where = f"move {found + 1} of {count}: "
            if _WORD.search(self._text, self._moves_end):
                raise not_a_move(self._text[self._moves_end :], where)
            raise NotationError(f"{where}the text ends here")

    def _check_strays(self) -> None:
        """No card after the opening may go unread, unless the text is a mere board."""
        start = self._heading.start() if self._heading else self._opening_end
        stray = next((each for each in self._strays if each.start >= start), None)
        if stray is None:
            return
        is_game = self._heading or self.written or self._deals
        if is_game or (self._cells and not self._is_harmless(stray)):
            raise not_a_move(self._text[stray.start :])

    def _is_harmless(self, stray: Found) -> bool:
        """Whether a card after a board is in a note, or is the board's own and a title named it."""
        words = _WORD.findall(self._text.lower(), self._opening_end, stray.start)
        is_in_a_note = bool(words) and words[-1] != "moves"
        return is_in_a_note or stray.card == self._cells[0].card

    def opening(self) -> Board:
        end = self._heading.start() if self._heading else self._moves_start
        if self._deals:
            return _named_deal(self._deals, self._rest[:end])
        before, after = self._text[:end], self._text[self._moves_end :]
        if self.written and not re.search(r"\w", before + after):
            raise NotationError("there are moves, but no deal number and no board")
        board_follows = self._cells and self._cells[-1].start >= self._moves_end
        return parse_board(f"{before}\n{after}" if board_follows else before + "\n")


def _blanked(text: str, parts: Iterable[Written | Found]) -> str:
    letters = list(text)
    for part in parts:
        letters[part.start : part.end] = "\0" * (part.end - part.start)
    return "".join(letters)


def _named_deal(matches: list[re.Match[str]], text: str) -> Board:
    """Deal the one number that is named. `text` ends where the moves or their heading begin."""
    names = list(dict.fromkeys(deal_name(match["number"]) for match in matches))
    if len(names) > 1:
        raise NotationError(f"the text names deal {names[0]} and deal {names[1]}: keep only one")
    for match in matches:
        if runs_on := _RUNS_ON.match(text, match.end()):
            raise _not_one_number(match["number"] + runs_on[0])
        check_one_number(match["number"])
    return deal(names[0])


def check_one_number(written: str) -> None:
    if written.lstrip().startswith("-") or not _is_one_number(written):
        raise _not_one_number(written)


def _not_one_number(written: str) -> NotationError:
    return NotationError(f"{quoted(written)} is not one deal number")


def _is_one_number(written: str) -> bool:
    """Whether any signs among the digits only group them, as in `1,000` but not in `1-10`."""
    first, *others = re.findall(r"\d+", written)
    if not others:
        return True
    if "-" in written and len(others) == 1:  # a range
        return False
    size = len(others[0])
    return size >= max(3, len(first)) and all(len(group) == size for group in others)
