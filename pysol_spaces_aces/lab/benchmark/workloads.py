"""The positions that the benchmarks run on, and a fresh process to measure them in."""

from __future__ import annotations

import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from ...board import Board, Move
from ...deals import deal
from ...errors import NotationError, SpacesAcesError
from ...knots import last_moves, smallest_knot
from ...notation.game_text import Game
from ...notation.grid import parse_board
from ...notation.transcript import moves_from_json
from ...solver.method import Method
from ..survey.storage import is_blank, parse_object, text_lines
from ..thumb.strategies import as_a_newcomer, play_out

Answer = TypeVar("Answer")
_NEWCOMERS_MOVES = 79
# No search has decided this mid-game position, so it takes any budget in full.
OPEN_POSITION = parse_board("""
    AH 6H 7H 9C -- TD 9H TH -- 2H 3H 7S 8S 9S
    AC 2C 3C 4C 5S 6S 2D 3D 4D JH QH KH TS JS
    AD -- -- QS KS TC 5D 6D 2S 3S 4S 4H 5H 8H
    AS 8C JD QD KD KC JC QC 7D 8D 9D 5C 6C 7C
""")


def _endless_deals() -> Iterator[Board]:
    dice = Random(2026)
    while True:
        yield deal(dice.randrange(10**19, 10**20))


def random_deals(count: int) -> list[Board]:
    """Twenty-digit deals, as PySolFC picks for a new game. The same ones every time."""
    return list(islice(_endless_deals(), count))


def read_games(path: Path) -> list[Game]:
    """JSON Lines, each with the four `rows` of a board, and perhaps `moves` played from it."""
    games = []
    for where, line in text_lines(path):
        if is_blank(line):
            continue
        try:
            fields = parse_object(line)
            if not isinstance(fields.get("rows"), list):
                raise NotationError('there is no list of "rows"')
            board = parse_board("\n".join(map(str, fields["rows"])))
            games.append(Game(board, moves_from_json(fields.get("moves", []))))
        except SpacesAcesError as error:
            raise NotationError(f"{where}: {error}") from None
    if not games:
        raise NotationError(f"there are no positions in {path}")
    return games


def newcomers_games(count: int) -> list[Game]:
    """Play so many games as a simulated newcomer, always the same ones."""
    dice = Random(1)
    return [
        Game(b, play_out(b, as_a_newcomer, dice, _NEWCOMERS_MOVES)) for b in random_deals(count)
    ]


def methods_losses(count: int) -> list[Game]:
    """Play by the method until so many games are lost, always the same ones."""
    dice = Random(1)
    games = (Game(board, Method().line(board, dice)) for board in _endless_deals())
    lost = (game for game in games if not game.opening.replay(game.moves).is_won())
    return list(islice(lost, count))


def knots(count: int) -> list[Board]:
    """Play at random until a knot is tied. Early knots are large, and their cards held by many."""
    dice = Random(1)
    found: list[Board] = []
    deals = _endless_deals()
    while len(found) < count:
        board = next(deals)
        while board.legal_moves() and not smallest_knot(board):
            board = board.play(dice.choice(board.legal_moves()))
        if smallest_knot(board) and last_moves(board) is None:  # or the reason is dead gaps
            found.append(board)
    return found


def wandering(length: int) -> Game:
    """A game that is lost early, by chance, and then goes on for so many moves."""
    for number, opening in enumerate(random_deals(1000)):
        dice = Random(number)
        board = opening
        moves: list[Move] = []
        while len(moves) < length and board.legal_moves():
            options = board.legal_moves()
            dice.shuffle(options)
            dead = [len(board.play(move).dead_gaps()) for move in options]
            moves.append(options[dead.index(min(dead))])
            board = board.play(moves[-1])
        if len(moves) == length and smallest_knot(board):
            return Game(opening, tuple(moves))
    raise AssertionError("no game lasts so long")


def in_new_process(function: Callable[..., Answer], *arguments: Any) -> Answer:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()
