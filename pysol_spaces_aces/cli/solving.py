"""The commands about one position: deal, practice, solve and check.

The solver is imported when a command needs it, so damaged weights stop no other command.
"""

from __future__ import annotations

import argparse
import json
import math
import random
from typing import TYPE_CHECKING

from ..board import DECK, Board, Position, counted
from ..deals import deal
from ..errors import IllegalMoveError, NotationError
from ..knots import smallest_knot
from ..notation.game_text import TITLE, Game
from ..notation.moves import format_line
from ..notation.transcript import moves_to_json, parse_line, result_to_json
from ..verdict import Loss, Result, Verdict
from ..why import Why
from . import arguments
from .terminal import progress, show_board, show_card, show_words

if TYPE_CHECKING:
    from ..solver.search import Search

_STATUS = {Verdict.WINNABLE: 0, Verdict.LOST: 1, Verdict.UNKNOWN: 3}
_POSITION_HELP = "a deal number, a file with a board or a game, or - for standard input"
_PROGRESS_SECONDS = 0.2
_LEVELS = ("1", "2", "3", "4", "5")


def add_commands(commands: arguments.Subparsers) -> None:
    parser = arguments.add_command(commands, run_deal)
    parser.add_argument("number", metavar="N", help="a deal number, as PySolFC shows it")

    add = arguments.add_command(commands, run_practice).add_argument
    levels = "from 1, with about 12 cards out of place, to 5, with about 36"
    add("level", choices=_LEVELS, metavar="LEVEL", help=levels)
    add("--seed", type=arguments.whole, metavar="N", help="which exercise (default: any)")
    add("--json", action="store_true", help="print one JSON object, with a winning line")

    statuses = "Exit status: 0 winnable, 1 lost, 2 bad input, 3 unknown."
    parser = arguments.add_command(commands, run_solve, statuses)
    parser.add_argument("position", metavar="N|FILE|-", help=_POSITION_HELP)
    add_budget(parser)
    shorten = "spend the rest of the budget on a shorter line"
    parser.add_argument("--shorten", action="store_true", help=shorten)

    statuses = "Exit status: 0 the line wins, 1 it is illegal or does not win, 2 bad input."
    add_game(arguments.add_command(commands, run_check, statuses))


def add_budget(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--seconds", type=arguments.seconds, metavar="S", help="give up after so long (default: 10)"
    )
    same = "give up after so many positions, which gives the same result on every machine"
    add("--positions", type=arguments.count, metavar="P", help=same)
    add("--json", action="store_true", help="print one JSON object")


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("position", metavar="N|FILE", help=_POSITION_HELP)
    moves = "either output of solve, or -; not needed if FILE holds the moves"
    parser.add_argument("moves", metavar="MOVES_FILE", nargs="?", help=moves)


def read_moves(options: argparse.Namespace) -> Game:
    """Read the game in the first argument, continued by the moves in the second."""
    if options.position == options.moves == arguments.STDIN:
        raise NotationError("the board and the moves cannot both come from standard input")
    if options.moves is None and arguments.is_deal(options.position):
        raise NotationError("a deal number needs a MOVES_FILE after it")
    opening, moves = arguments.read_game(options.position)
    more = () if options.moves is None else arguments.read_file(options.moves, parse_line)
    return Game(opening, moves + more)


def explained(position: Position, why: Why) -> str:
    """Say why a position is lost, and in words what the window would mark on the cards."""
    from ..coach.words.losses import why_note

    note = why_note(position, why)
    return show_words(f"{note.text}\n{note.aloud}".strip())


def run_deal(options: argparse.Namespace) -> int:
    """Print the opening position of a deal."""
    print(show_board(deal(arguments.read_deal(options.number))))
    return 0


def run_practice(options: argparse.Namespace) -> int:
    """Print an exercise: the end of a game that can be won."""
    from ..coach.practice.exercises import make_exercise
    from ..solver.effort import finish

    level = int(options.level)
    seed = random.randrange(10**6) if options.seed is None else options.seed
    exercise = finish(make_exercise(level, seed))
    board = exercise.board
    if options.json:
        fields = {"rows": str(board).splitlines(), "moves": moves_to_json(exercise.line)}
        theme = exercise.theme and exercise.theme.value
        print(json.dumps({**fields, "level": level, "seed": seed, "theme": theme}))
    else:
        print(f"{TITLE}, practice level {level}, seed {seed}\n{show_board(board)}")
    return 0


def run_solve(options: argparse.Namespace) -> int:
    """Find a win, or prove that there is none."""
    from ..solver.effort import DEFAULT_SECONDS
    from ..solver.search import Search

    opening, moves = arguments.read_game(options.position)
    board = opening.replay(moves)
    search = Search(board, shorten=options.shorten)
    seconds = options.seconds or (math.inf if options.positions else DEFAULT_SECONDS)
    result = _search_with_progress(search, seconds, options.positions or math.inf)
    if options.json:
        knot = smallest_knot(board) if search.loss else None
        stuck = list(map(str, knot.cards)) if knot else None
        print(json.dumps({**result_to_json(result), "stuck": stuck}))
    elif search.loss:
        print(_describe_loss(board, search.loss))
    else:
        print(_describe(board, result))
    return _STATUS[result.verdict]


def run_check(options: argparse.Namespace) -> int:
    """Replay a line by the rules, and name its first illegal move."""
    board, line = read_moves(options)
    try:
        end = board.replay(line)
    except IllegalMoveError as error:
        print(f"Not a win: {error}.")
        return 1
    legal = f"All {len(line)} moves are legal" if len(line) != 1 else "The move is legal"
    if end.is_won():
        print(f"{legal}, and the game is won.")
        return 0
    print(f"{legal}, but the game is not won: {end.in_place()} of {len(DECK)} cards are in place.")
    return 1


def _search_with_progress(search: Search, seconds: float, positions: float) -> Result:
    result = search.result
    with progress("Searching") as bar:
        while not search.finished and result.seconds < seconds and result.positions < positions:
            left = None if positions == math.inf else int(positions) - result.positions
            result = search.advance(min(_PROGRESS_SECONDS, seconds - result.seconds), left)
            bar.update(result.positions - bar.n)
    return result


def _describe_loss(board: Board, loss: Loss) -> str:
    from ..coach.analysis.playout import why_lost

    why = why_lost(board, loss)
    verdict = f"Lost: {why.clause()}."
    return f"{verdict}\n{explained(board, why)}" if why.knot else verdict


def _describe(board: Board, result: Result) -> str:
    if result.verdict is Verdict.UNKNOWN:
        effort = f"{result.seconds:.1f} s ({result.positions:,} positions)"
        return f"Unknown: no win and no proof after {effort}. A larger budget may decide it."
    if not result.line:
        return "Winnable in 0 moves: the game is already won."
    length = counted(len(result.line), "move")
    return f"Winnable in {length}.\n{format_line(board, result.line, show_card)}"
