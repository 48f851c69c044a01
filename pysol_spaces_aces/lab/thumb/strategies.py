"""Rules of thumb and the method's steps, each as a player who follows it blindly."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ...board import Board, Line, Move
from ...solver.method import Check, Method
from ...solver.packed import Packing
from ...solver.players import newcomer
from ...solver.search import rank_moves

# A rule puts the legal moves in order of preference.
Rule = Callable[[Board, Random], list[Move]]
MAX_MOVES = 500


def play_out(board: Board, rule: Rule, dice: Random, most: int = MAX_MOVES) -> Line:
    """Play each favourite move that leads somewhere new, until there is none."""
    line: dict[Board, Move] = {}  # by the position before
    while len(line) < most:
        move = next((each for each in rule(board, dice) if board.play(each) not in line), None)
        if move is None:
            break
        line[board] = move
        board = board.play(move)
    return tuple(line.values())


def at_random(board: Board, dice: Random) -> list[Move]:
    moves = board.legal_moves()
    dice.shuffle(moves)
    return moves


def smallest_jump(board: Board, dice: Random) -> list[Move]:
    return sorted(at_random(board, dice), key=board.jump)


def avoiding_dead_gaps(board: Board, dice: Random) -> list[Move]:
    return sorted(smallest_jump(board, dice), key=lambda move: len(board.play(move).dead_gaps()))


def low_ranks_first(board: Board, dice: Random) -> list[Move]:
    return sorted(smallest_jump(board, dice), key=lambda move: move.card.rank)


def as_a_newcomer(board: Board, dice: Random) -> list[Move]:
    packing = Packing(board)
    return [packing.move(hop) for hop, _ in newcomer(packing.pack(board), dice)]


def _following(rule: Rule) -> Callable[[Board, Random], Line]:
    return lambda board, dice: play_out(board, rule, dice)


STRATEGIES: dict[str, Callable[[Board, Random], Line]] = {
    "Random moves": _following(at_random),
    "Always the smallest jump": _following(smallest_jump),
    "Fewest dead gaps, then the smallest jump": _following(avoiding_dead_gaps),
    "Low ranks first": _following(low_ranks_first),
    "The shortest plan": Method(Check.NOWHERE, parks=False).line,
    "The shortest plan that ties no knot": Method(parks=False).line,
    "The same, parking Kings: the method": Method().line,
    "The method, asking only the one question": Method(Check.ONE_ROW).line,
    "The learned score, with no search": _following(lambda board, dice: rank_moves(board)),
}
