"""Rules of thumb, each as a player who follows it blindly."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ...board import Board, Line, Move
from ...solver.packed import Packing
from ...solver.players import Player, rule_of_thumb
from ...solver.search import rank_moves

# A strategy puts the legal moves in order of preference.
Strategy = Callable[[Board, Random], list[Move]]
MAX_MOVES = 500


def play_out(board: Board, strategy: Strategy, dice: Random, most: int = MAX_MOVES) -> Line:
    """Play each favourite move that leads somewhere new, until there is none."""
    line: dict[Board, Move] = {}  # by the position before
    while len(line) < most:
        move = next((each for each in strategy(board, dice) if board.play(each) not in line), None)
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


def moves_of(player: Player, board: Board, dice: Random) -> list[Move]:
    packing = Packing(board)
    return [packing.move(hop) for hop, _ in player(packing.pack(board), dice)]


def keeping_runs_open(board: Board, dice: Random) -> list[Move]:
    safe = moves_of(rule_of_thumb, board, dice)
    return [*safe, *(move for move in smallest_jump(board, dice) if move not in safe)]


STRATEGIES: dict[str, Strategy] = {
    "Random moves": at_random,
    "Always the smallest jump": smallest_jump,
    "Fewest dead gaps, then the smallest jump": avoiding_dead_gaps,
    "Low ranks first": low_ranks_first,
    "The smallest jump that cuts no run off": keeping_runs_open,
    "The learned score, with no search": lambda board, dice: rank_moves(board),
}
