"""The command about a whole game: review."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..board import counted
from ..notation.game_text import Game
from ..notation.moves import format_line
from ..notation.transcript import moves_to_json
from . import arguments, solving
from .terminal import progress, show_card, show_words

if TYPE_CHECKING:
    from ..coach.mistake import Mistake
    from ..solver.turning import Review


def add_commands(commands: arguments.Subparsers) -> None:
    statuses = "Exit status: 0 after any review, 2 bad input or an illegal move."
    parser = arguments.add_command(commands, run_review, statuses)
    solving.add_game(parser)
    solving.add_budget(parser)


def run_review(options: argparse.Namespace) -> int:
    """Find the move that lost a game, why it did, and a better way."""
    from ..coach.mistake import Mistake
    from ..solver.detour import mend
    from ..solver.effort import finish
    from ..solver.turning import review

    game, mistake = solving.read_moves(options), None
    with progress("Reviewing"):
        found = review(game.opening, game.moves, options.seconds, options.positions)
        if found.losing_move and found.loss:
            played = found.losing_move - 1
            board = game.opening.replay(game.moves[:played])
            better = finish(mend(board, game.moves[played], found.line))
            mistake = Mistake(game.moves, played, board, found.loss, better)
            found = found._replace(line=better)
    if options.json:
        bounds = {"last_winnable": found.last_winnable, "first_lost": found.first_lost}
        why = {"reason": found.reason, "mistake": mistake and mistake.kind}
        print(json.dumps({**bounds, "moves": moves_to_json(found.line), **why}))
    else:
        print("\n".join(_in_words(game, found, mistake)))
    return 0


def _in_words(game: Game, found: Review, mistake: Mistake | None) -> Iterator[str]:
    from ..coach import explain, wording

    length = counted(len(found.line), "move")
    if mistake:
        yield show_words(f"{mistake.blame} {mistake.reason()}")
        yield f"One way wins instead, in {length}. It starts:"
        board = game.opening.replay(game.moves[: mistake.played])
        yield format_line(board, found.line[: mistake.lead], show_card)
    elif found.last_winnable == len(game.moves):
        state = f"can still be won, in {length}" if found.line else "is won"
        yield f"No move lost the game: it {state}."
    elif found.first_lost == 0:
        yield "The game was lost before its first move."
    else:
        yield f"No move is proved to lose. {wording.stretch(*found[:2])}"
        yield "No position is proved lost. " * (not found.loss) + "A larger budget may tell more."
    if found.first_lost is not None and found.loss:
        lost = game.opening.replay(game.moves[: found.first_lost])
        when = f"{'After' if mistake else 'By'} move {found.first_lost}: " * bool(found.first_lost)
        yield when + solving.explained(explain.why_lost(lost, found.loss))
