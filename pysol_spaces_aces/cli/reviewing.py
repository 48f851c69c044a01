"""The command about a whole game: review."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from ..board import Move
from ..sharing import Game
from ..text import counted
from ..transcript import moves_to_json
from . import arguments, solving
from .terminal import show_progress, show_words

if TYPE_CHECKING:
    from ..solver import Review


def add_commands(commands: arguments.Commands) -> None:
    statuses = "Exit status: 0 after any review, 2 bad input or an illegal move."
    parser = arguments.add_command(commands, run_review, statuses)
    solving.add_game(parser)
    solving.add_budget(parser)


def run_review(options: argparse.Namespace) -> int:
    """Find the move that lost a game, and a better one."""
    from ..solver import review

    game = solving.read_moves(options)
    show_progress("Reviewing...")
    try:
        found = review(game.opening, game.moves, options.seconds, options.positions)
    finally:
        show_progress("")
    if options.json:
        bounds = {"last_winnable": found.last_winnable, "first_lost": found.first_lost}
        print(json.dumps({**bounds, "moves": moves_to_json(found.line), "reason": found.reason}))
    else:
        print("\n".join(_turning_point(game, found) + _loss(game, found)))
    return 0


def _turning_point(game: Game, found: Review) -> list[str]:
    from ..coach import wording

    played = found.last_winnable
    if played is None:
        return (
            [] if found.first_lost == 0 else ["No position of this game is known to be winnable."]
        )
    if played == len(game.moves):
        rest = (
            f"can still be won, in {counted(len(found.line), 'move')}" if found.line else "is won"
        )
        return [f"No move lost the game: it {rest}."]
    board, move = game.opening.replay(game.moves[:played]), game.moves[played]

    def named(move: Move) -> str:
        return f"{wording.move(board, move)} (to row {move.row}, column {move.column})"

    blame = wording.blame(board, move, played + 1, found.losing_move is not None)
    better = f"{named(found.line[0])} wins instead, in {counted(len(found.line), 'move')}."
    return [show_words(blame), show_words(better)]


def _loss(game: Game, found: Review) -> list[str]:
    from ..coach.explain import why_lost

    if found.first_lost is None or found.loss is None:
        decided = found.last_winnable == len(game.moves)
        return [] if decided else ["No position is proved lost. A larger budget may tell more."]
    lost = game.opening.replay(game.moves[: found.first_lost])
    why = solving.explained(why_lost(lost, found.loss))
    if found.first_lost == 0:
        return ["The game was lost before its first move.", why]
    if found.losing_move:
        return [f"After move {found.losing_move}: {why}"]
    return [f"After move {found.first_lost} the game is proved lost.", why]
