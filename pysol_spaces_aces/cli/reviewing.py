"""The command about a whole game: review."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from ..board import Board, counted
from ..notation.game_text import Game
from ..notation.moves import format_line
from ..notation.transcript import moves_to_json
from . import arguments, solving
from .terminal import progress, show_card, show_words

if TYPE_CHECKING:
    from ..coach.analysis.mistake import Mistake
    from ..solver.turning import Review


def add_commands(commands: arguments.Subparsers) -> None:
    statuses = "Exit status: 0 after any review, 2 bad input or an illegal move."
    parser = arguments.add_command(commands, run_review, statuses)
    solving.add_game(parser)
    solving.add_budget(parser)


def run_review(options: argparse.Namespace) -> int:
    """Find the move that lost a game, why it did, and a better way."""
    from ..solver.turning import review

    game = solving.read_moves(options)
    with progress("Reviewing"):
        found = review(game.opening, game.moves, options.seconds, options.positions)
        mistake = _mistake(game, found)
    if options.json:
        fields = {
            "last_winnable": found.last_winnable,
            "first_lost": found.first_lost,
            "moves": moves_to_json(mistake.better if mistake else found.line),
            "reason": found.reason,
            "mistake": mistake.kind.value if mistake else None,
        }
        print(json.dumps(fields))
        return 0
    print(_mistake_in_words(mistake) if mistake else _summary(game, found))
    if found.loss:
        print(_loss_in_words(game, found))
    return 0


def _mistake(game: Game, found: Review) -> Mistake | None:
    from ..coach.analysis.mistake import Mistake
    from ..solver.effort import finish

    number = found.losing_move
    if not (number and found.loss):
        return None
    position = game.opening.replay(game.moves[: number - 1])
    move = game.moves[number - 1]
    return finish(Mistake(number, position, move, found.loss, found.line).mended())


def _mistake_in_words(mistake: Mistake) -> str:
    from ..coach.analysis.playout import play_out
    from ..coach.words import mistakes
    from ..solver.effort import finish

    playout = finish(play_out(mistake.after, mistake.loss, mistake.position))
    lines = (
        show_words(f"{mistakes.blame(mistake, playout)} {mistakes.advice(mistake)}"),
        f"One way wins instead, in {counted(len(mistake.better), 'move')}. It starts:",
        format_line(Board(mistake.position.cells), mistake.detour, show_card),
    )
    return "\n".join(lines)


def _summary(game: Game, found: Review) -> str:
    """Say what is known of a game in which no move is proved to lose."""
    from ..coach.words.losses import stretch

    if found.last_winnable == len(game.moves) and not found.line:
        return "No move lost the game: it is won."
    if found.last_winnable == len(game.moves):
        return f"No move lost the game: it can still be won, in {counted(len(found.line), 'move')}."
    if found.first_lost == 0:
        return "The game was lost before its first move."
    known = f"No move is proved to lose. {stretch(found)}"
    if found.loss:
        return f"{known}\nA larger budget may tell more."
    return f"{known}\nNo position is proved lost. A larger budget may tell more."


def _loss_in_words(game: Game, found: Review) -> str:
    from ..coach.analysis.playout import why_lost

    assert found.loss is not None
    lost = game.opening.replay(game.moves[: found.first_lost])
    reason = solving.explained(lost, why_lost(lost, found.loss))
    if found.first_lost == 0:
        return reason
    return f"{'After' if found.losing_move else 'By'} move {found.first_lost}: {reason}"
