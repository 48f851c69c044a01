"""Exercises: the ends of real games, each with a point that it reaches soon."""

from __future__ import annotations

from enum import Enum
from random import Random
from typing import NamedTuple

from ...board import COLUMNS, DECK, ROWS, SUITS, Board, Card, Line, Move
from ...knots import sending_home
from ...knowledge import steps_of
from ...notation.compact import compact_line, compact_position, expand_board, expand_line
from ...solver.detour import mend
from ...solver.effort import Work
from ...solver.endgames import easy_win, endgames_of_a_deal, find_trap
from ...solver.method import Method
from ...solver.players import newcomer_wins
from ...solver.proofs import plain_loss
from ..analysis.mistake import Kind, Mistake

# The cards out of place at each level.
LEVELS = {1: range(11, 14), 2: range(14, 18), 3: range(22, 26), 4: range(28, 32), 5: range(33, 36)}
TRAP_WITHIN = 5  # moves
_LONGEST_DETOUR = {2: 5, 3: 7, 4: 9, 5: 9}  # in moves, by level
_TRIES = 6  # of a simulated newcomer
_LEAST_WINS = {1: 5, 2: 2}  # in those tries, by level
_WINS_PAST_THE_TRAP = {2: 3, 3: 1}  # so that no harder trap hides the point
_MOST_MOVES_PAST_A_MISTAKE = 9
_FIRST_MOVE_TRAPS = 0.35  # the share of them that is kept: they are by far the most common


class Theme(Enum):
    """The idea that wins an exercise. `practice --json` prints these values."""

    MAKE_ROOM = "make_room"  # a card must move aside before all can go in place
    LEND = "lend_the_gap"
    USE_FIRST = "use_a_card_first"
    LIVE_GAP = "keep_a_gap_alive"
    NO_KNOT = "avoid_a_knot"


class Exercise(NamedTuple):
    """A board, and a `line` that wins it.

    `trap` is the start of that line and then a natural move that loses. `miss` names the missed
    exercise that this one repeats in disguise. One saved by release 1.2.0 has only its level.
    One from a player's own deal has a trap but no theme, and its proof takes a search.
    """

    board: Board
    level: int
    line: Line = ()
    theme: Theme | None = None
    trap: Line = ()
    miss: str = ""


def make_exercise(level: int, seed: int) -> Work[Exercise]:
    """Make the exercise of a level and a seed, which is the same on every machine."""
    dice = Random(seed * len(LEVELS) + level)
    while True:
        for board in (yield from endgames_of_a_deal(dice, LEVELS[level])):
            if sending_home(board) is None:
                attempt = (
                    _first_taste(board, dice) if level == 1 else _with_trap(board, level, dice)
                )
                if exercise := (yield from attempt):
                    return exercise


def _first_taste(board: Board, dice: Random) -> Work[Exercise | None]:
    line = yield from easy_win(board)
    if line and (yield from _is_within_reach(board, _LEAST_WINS[1], dice)):
        return Exercise(board, 1, line, Theme.MAKE_ROOM)
    return None


def _with_trap(board: Board, level: int, dice: Random) -> Work[Exercise | None]:
    if not (yield from _is_within_reach(board, _LEAST_WINS.get(level, 0), dice)):
        return None
    trap = yield from find_trap(board, dice, TRAP_WITHIN)
    if trap is None or (len(trap.moves) == 1 and dice.random() > _FIRST_MOVE_TRAPS):
        return None
    *way_in, move = trap.moves
    position = board.replay(way_in)
    loss = plain_loss(position.play(move))
    assert loss is not None
    better = yield from mend(position, move, trap.escape)
    line = (*way_in, *better)
    mistake = Mistake(len(trap.moves), position, move, loss, better)
    theme = theme_of(mistake)
    goes_in_a_circle = len({step.before for step in steps_of(board, line)}) < len(line)
    if theme is None or goes_in_a_circle or sending_home(position) is not None:
        return None
    if len(mistake.detour) > _LONGEST_DETOUR[level]:
        return None
    past_the_trap = board.replay((*way_in, *mistake.detour))
    if not (yield from _is_within_reach(past_the_trap, _WINS_PAST_THE_TRAP.get(level, 0), dice)):
        return None
    return Exercise(board, level, line, theme, trap.moves)


def _is_within_reach(board: Board, wins: int, dice: Random) -> Work[bool]:
    """Whether a newcomer wins so many of its tries."""
    for tries_left in range(_TRIES, 0, -1):
        if not 0 < wins <= tries_left:
            break
        if (yield from newcomer_wins(board, dice)):
            wins -= 1
    return wins == 0


def theme_of(mistake: Mistake) -> Theme | None:
    """Name the idea that a mistake missed, if an exercise can teach it."""
    if mistake.kind is Kind.TOO_EARLY:
        return Theme.LEND if mistake.took_a_needed_gap else Theme.USE_FIRST
    return {Kind.DEAD_GAPS: Theme.LIVE_GAP, Kind.KNOT: Theme.NO_KNOT}.get(mistake.kind)


def exercise_of_mistake(mistake: Mistake) -> Work[Exercise | None]:
    """Make an exercise of a mistake in a whole deal, if the method can win it once past that.

    A slip where each card could go straight to its place was no trap.
    """
    board = mistake.position
    out = len(DECK) - board.in_place()
    level = next((level for level in LEVELS if level > 1 and out < LEVELS[level].stop), None)
    if level is None or not isinstance(board, Board) or sending_home(board):
        return None
    for played in range(1, _MOST_MOVES_PAST_A_MISTAKE + 1):
        if (yield from Method().wins(board.replay(mistake.better[:played]), Random(0))):
            return Exercise(board, level, mistake.better, trap=(mistake.move,))
    return None


def disguised(exercise: Exercise, dice: Random) -> Exercise:
    """Give every suit another name and every row another place. The rules cannot tell."""
    suits = dict(zip(SUITS, (SUITS[index] for index in _derangement(dice))))
    rows = _derangement(dice)

    def new_card(card: Card) -> Card:
        return Card(card.rank, suits[card.suit])

    def new_cell(cell: int) -> int:
        return rows[cell // COLUMNS] * COLUMNS + cell % COLUMNS

    def new_line(line: Line) -> Line:
        return tuple(Move.to_cell(new_card(move.card), new_cell(move.cell)) for move in line)

    cells: list[Card | None] = [None] * len(exercise.board.cells)
    for card in DECK:
        cells[new_cell(exercise.board.cells.index(card))] = new_card(card)
    line, trap = new_line(exercise.line), new_line(exercise.trap)
    return exercise._replace(board=Board(cells), line=line, trap=trap)


def _derangement(dice: Random) -> list[int]:
    """Shuffle four numbers so that none stays where it was."""
    while True:
        order = dice.sample(range(ROWS), ROWS)
        if all(new != old for old, new in enumerate(order)):
            return order


def exercise_to_text(exercise: Exercise) -> str:
    fields = (
        compact_position(exercise.board),
        str(exercise.level),
        compact_line(exercise.line),
        exercise.theme.value if exercise.theme else "",
        compact_line(exercise.trap),
        exercise.miss,
    )
    return "/".join(fields)


def exercise_from_text(text: str) -> Exercise:
    """Read a stored exercise. Raises `ValueError` unless it holds, as far as shows at once."""
    cells, level, winning, theme, losing, miss = text.split("/")
    board = expand_board(cells)
    line, trap = expand_line(winning, board), expand_line(losing, board)
    line_holds = not line or board.replay(line).is_won()
    trap_holds = not trap or _leaves_the_line(trap, line)
    if trap and theme and not plain_loss(board.replay(trap)):
        trap_holds = False
    if not (int(level) in LEVELS and line_holds and trap_holds):
        raise ValueError("the stored exercise is damaged")
    return Exercise(board, int(level), line, Theme(theme) if theme else None, trap, miss)


def _leaves_the_line(trap: Line, line: Line) -> bool:
    return trap[:-1] == line[: len(trap) - 1] and trap != line[: len(trap)]
