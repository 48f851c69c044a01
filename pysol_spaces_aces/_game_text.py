"""Read a game as people write it down: a deal number or a board, and the moves.

A move is a card with two numbers, wherever it stands. What is left must hold nothing that
looks like one. Messages get wrapped and quoted, so any signs may stand between the words.
"""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from .board import DECK, Board, Card, Line, Move
from .deals import deal, deal_name
from .errors import NotationError
from .notation import parse_board
from .spelling import SPELLINGS, Found, find_cards
from .text import counted, quoted

_SIGNS = r"[\W_]{1,200}"
_TARGET = re.compile(
    rf"{_SIGNS}(?:to{_SIGNS})?(?:r(?:ow)?\W{{0,200}})?(\d)"
    rf"(?:{_SIGNS}(?:c(?:ol(?:umn)?)?\W{{0,200}})?|c)(\d\d?)(?![^\W_]|[♠-♧])"
    r"(?: {1,9}\(after [^()]{1,200}\))?",  # as `solve` prints it
    re.IGNORECASE,
)
_HEADING = re.compile(
    rf"(?:\b(\d{{1,6}}) )?(?<![^\W_])moves(?:{_SIGNS}played)?"
    rf"(?:\W{{0,200}}[(\[]\W{{0,200}}(\d{{1,6}})[^)\]]{{0,200}}[)\]]|[*_ ]{{0,9}}(?::|$))",
    re.IGNORECASE | re.MULTILINE,
)
_DEAL = re.compile(
    rf"(?<![^\W_])deal(?:{_SIGNS}(?:number|no))?[\W_]{{0,200}}"
    r"((?:ms ?)?\d+(?:([_.,-])\d+(?:\2\d+)*"
    # Spaces join digits only where nothing follows that they could be the count of.
    r"|(?: \d+)+(?=[ .,:*]{0,9}(?:[\n\0]|\Z|moves played \()))?l?)",
    re.IGNORECASE,
)
_CARD = r"(?:10|[1-9atjqk])[cshd♣♠♥♦]"
_LIKE_A_MOVE = re.compile(
    rf"(?<![^\W_])(?:{_CARD}[^\w\n]{{1,4}}(?:to )?(?:row )?\d+[^\w\n]{{1,4}}\d"
    r"|(?:\d\d?[a-z]\w?|[atjqk][a-z]|[cshd♣♠♥♦]\w0?|spades|hearts|clubs|diamonds)"
    r"[\s,>]{1,20}[1-4][\s,>]{1,20}\d\d?(?![\w:]))"
    rf"|^[\W\d]{{0,9}}{_CARD} (?:after|behind|to|->|→) .*",
    re.IGNORECASE | re.MULTILINE,
)
_RUNS_ON = re.compile(r"[^\W_]+|[^\w(]{1,200}(?!1\W*$)\d+\b")  # but for the first move's number
_WORD = re.compile(r"[^\W_]+")


class _Written(NamedTuple):
    move: Move
    start: int
    end: int


def read_game(text: str) -> tuple[Board, Line]:
    text = "\n".join(map(_without_comment, text.splitlines()))
    written, cells, strays = _sort_cards(text)
    first, last = (written[0].start, written[-1].end) if written else (len(text), len(text))
    rest = _blanked(text, [*written, *cells])
    deals = [] if cells else list(_DEAL.finditer(rest))
    if deals and any(len(find_cards(rest, each)) > len(DECK) // 2 for each in SPELLINGS[2:]):
        deals = []  # a board, in another spelling than that of moves
    ends = [*(match.end() for match in deals), *(cell.end for cell in cells)]
    opened = max((end for end in ends if end <= first), default=0)
    heading = _HEADING.search(text, opened, first)
    if heading and not written:
        first = last = heading.end()
    _check_list(text, written, heading.end() if heading else first)
    count = heading and (heading[1] or heading[2])
    if count and int(count) != len(written):
        raise _miscounted(int(count), len(written), text[last:])
    if match := _LIKE_A_MOVE.search(rest):
        raise _no_move(text[match.start() :])
    # A count that is right vouches for the list. Without one, no later card may go unread.
    later = (each for each in strays if each.start >= (heading.start() if heading else opened))
    if not count and (stray := next(later, None)):
        # After a mere board it may be in a note, or be the board's own if a title named it first.
        words = _WORD.findall(text.lower(), opened, stray.start)
        noted = words[-1:] not in ([], ["moves"]) or (cells and stray.card == cells[0].card)
        if heading or written or deals or (cells and not noted):
            raise _no_move(text[stray.start :])
    start, moves = heading.start() if heading else first, tuple(each.move for each in written)
    if deals:
        return _deal(deals, rest[:start]), moves
    if moves and not re.search(r"\w", text[:start] + text[last:]):
        raise NotationError("there are moves, but no deal number and no board")
    after = text[last:] if cells and cells[-1].start >= last else ""
    return parse_board(f"{text[:start]}\n{after}"), moves


def _without_comment(line: str) -> str:
    """A deal's number may follow a `#`, and so may a heading."""
    start, _, comment = line.partition("#")
    return (
        line if re.search(r"^ ?(ms)?\d+l?\b|\bdeal\b|\bmoves\b", comment, re.IGNORECASE) else start
    )


def _sort_cards(text: str) -> tuple[list[_Written], list[Found], list[Found]]:
    """The moves, the cards of a board if there is one, and the cards that are neither."""
    found, end = [], 0
    for each in find_cards(text, SPELLINGS[0]):
        if each.start >= end:  # or else it is in the remark on a move
            found.append((each, target := _TARGET.match(text, each.end)))
            end = target.end() if target else end
    alone = Counter(each.card for each, target in found if not target)
    boards = sorted(alone[card] for card in DECK)[len(DECK) * 3 // 4]
    written: list[_Written] = []
    cells, strays = list[Found](), list[Found]()
    taken: Counter[Card] = Counter()
    for each, target in found:
        if target and alone[each.card] + taken[each.card] >= boards:
            move = Move(each.card, int(target[1]), int(target[2]))
            written.append(_Written(move, each.start, target.end()))
        else:
            (cells if taken[each.card] < boards else strays).append(each)
            taken[each.card] += 1
    return written, cells, strays


def _blanked(text: str, parts: list[_Written | Found]) -> str:
    letters = list(text)
    for _, start, end in parts:
        letters[start:end] = "\0" * (end - start)
    return "".join(letters)


def _check_list(text: str, written: list[_Written], at: int) -> None:
    """Only their numbers and small words may stand between the moves."""
    for number, each in enumerate(written, 1):
        allowed = {str(number), "move", "and", "then"}
        for word in _WORD.finditer(text, at, each.start):
            if word[0].lower() not in allowed:
                raise _no_move(text[word.start() :], f"move {number}: ")
        at = each.end


def _no_move(text: str, where: str = "") -> NotationError:
    words = re.split(r"[,\n]", text.strip(" ,.>\n"))[0]
    return NotationError(f"{where}{quoted(words)} is not a move such as '9S 1 14'")


def _miscounted(count: int, found: int, rest: str) -> NotationError:
    if found > count:
        return NotationError(f"the heading counts {counted(count, 'move')}, but more follow it")
    where = f"move {found + 1} of {count}: "
    if _WORD.search(rest):
        return _no_move(rest, where)
    return NotationError(f"{where}the text ends here")


def _deal(matches: list[re.Match[str]], text: str) -> Board:
    """`text` ends where the moves or their heading begin."""
    names = list(dict.fromkeys(deal_name(match[1]) for match in matches))
    if names[1:]:
        raise NotationError(f"the text names deal {names[0]} and deal {names[1]}: keep only one")
    for match in matches:
        if runs_on := _RUNS_ON.match(text, match.end()):
            raise NotationError(f"{quoted(match[1] + runs_on[0])} is not one deal number")
    return deal(names[0])
