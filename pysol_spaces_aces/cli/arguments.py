"""Turn command-line words into values, and file names into their contents."""

from __future__ import annotations

import argparse
import math
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..deals import deal, deal_name, looks_like_deal
from ..errors import NotationError, SpacesAcesError, quoted
from ..notation.game_text import Game, check_one_number, parse_game
from ..notation.text import MAX_BYTES

if TYPE_CHECKING:
    Subparsers = argparse._SubParsersAction[argparse.ArgumentParser]

Parsed = TypeVar("Parsed")
STDIN = "-"
_DIGITS = r"\s*([0-9][0-9,_]{0,39})\s*"


def add_command(
    commands: Subparsers, run: Callable[[argparse.Namespace], int], epilog: str | None = None
) -> argparse.ArgumentParser:
    """A subcommand that takes its name and its help from the function that runs it."""
    text = run.__doc__ or ""
    name = run.__name__.removeprefix("run_")
    parser = commands.add_parser(
        name, help=text.partition("\n")[0], description=text, epilog=epilog
    )
    parser.set_defaults(run=run)
    return parser


def path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return value


def whole(text: str) -> int:
    if not re.fullmatch(_DIGITS, text):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 0 up")
    return int(re.sub("[,_]", "", text))


def count(text: str) -> int:
    if not re.fullmatch(_DIGITS, text) or not whole(text):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 up")
    return whole(text)


def deal_range(text: str) -> range:
    match = re.fullmatch(rf"{_DIGITS}(?:(?:[-\u2013]|\.\.){_DIGITS})?", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a range of deals, such as 1-1000")
    first, last = whole(match[1]), whole(match[2] or match[1])
    if first == 0:
        raise argparse.ArgumentTypeError("there is no deal 0: deal numbers start at 1")
    if last < first:
        raise argparse.ArgumentTypeError(f"{quoted(text)} runs backwards: write {last}-{first}")
    if last - first >= sys.maxsize:
        raise argparse.ArgumentTypeError(f"{quoted(text)} has more deals than can be counted")
    return range(first, last + 1)


def is_deal(source: str) -> bool:
    """Whether an argument is a deal number. A file named `12` is `./12`."""
    return source.isdecimal() or (looks_like_deal(source) and not os.path.exists(source))


def read_deal(text: str) -> str:
    """Return a deal's plain name. Unlike PySolFC, refuse what may be a range or a fraction."""
    name = deal_name(text)
    check_one_number(text)
    return name


def read_game(source: str) -> Game:
    """A deal number's opening, or the board or game in a file."""
    if is_deal(source):
        return Game(deal(read_deal(source)))
    if source != STDIN and not os.path.exists(os.path.expanduser(source)):
        raise NotationError(f"{source!r} is neither a deal number nor an existing file")
    return read_file(source, parse_game)


def read_file(source: str, parse: Callable[[bytes], Parsed]) -> Parsed:
    """Parse a small file or standard input; an error says which."""
    if source == STDIN:
        if sys.stdin is None:
            raise NotationError("standard input is closed")
        if sys.stdin.isatty():
            print("Type or paste the text, then press Ctrl-D.", file=sys.stderr)
        name = "standard input"
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        name = source
        with open(os.path.expanduser(source), "rb") as file:
            data = file.read(MAX_BYTES + 1)
    try:
        return parse(data)
    except SpacesAcesError as error:
        raise type(error)(f"{name}: {error}") from None
