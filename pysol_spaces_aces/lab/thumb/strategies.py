"""Rules of thumb, each as a player who follows it blindly."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ...board import Board, Move
from ...solver import rank_moves
from ...solver.packed import Packing
from ...solver.reach import blocked_suit, reach

# A strategy puts the legal moves in order of preference.
Strategy = Callable[[Board, Random], list[Move]]
MAX_MOVES = 500


def play_out(board: Board, strategy: Strategy, dice: Random) -> Board:
    """Play each favourite move that leads somewhere new, until there is none."""
    seen = {board}
    while len(seen) <= MAX_MOVES:
        options = (board.play(move) for move in strategy(board, dice))
        after = next((each for each in options if each not in seen), None)
        if after is None:
            break
        seen.add(board := after)
    return board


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


def keeping_runs_open(board: Board, dice: Random) -> list[Move]:
    """Avoid a move after which no chain of moves could bring a gap behind some run."""
    packing = Packing(board)

    def cuts_a_run_off(move: Move) -> bool:
        cells = packing.pack(board.play(move))
        return blocked_suit(cells, reach(cells)[0]) is not None

    return sorted(smallest_jump(board, dice), key=cuts_a_run_off)


def learned_score(board: Board, dice: Random) -> list[Move]:
    return rank_moves(board)


STRATEGIES: dict[str, Strategy] = {
    "Random moves": at_random,
    "Always the smallest jump": smallest_jump,
    "Fewest dead gaps, then the smallest jump": avoiding_dead_gaps,
    "Low ranks first": low_ranks_first,
    "The smallest jump that cuts no run off": keeping_runs_open,
    "The learned score, with no search": learned_score,
}
