"""Put the rules of thumb to the test: who wins with them, and what winning lines do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from random import Random

from tqdm import tqdm

from ...board import DECK, KING, Board, Line, Move
from ...deals import deal
from ...knots import run_ends
from ...solver.search import solve
from ..interval import wilson
from ..workers import map_in_order
from .strategies import STRATEGIES

_BUDGET = 300_000  # positions, for the solver
# What a move may do, given the positions before and after it.
_HABITS: dict[str, Callable[[Board, Move, Board], bool]] = {
    "Is a jump": lambda board, move, after: board.jump(move) > 0,
    "Skips three ranks or more": lambda board, move, after: board.jump(move) >= 3,
    "Lengthens a run": lambda board, move, after: after.in_place() > board.in_place(),
    "Jumps in right behind a run": lambda board, move, after: move.cell in run_ends(after),
    "Adds a dead gap": lambda board, move, after: len(after.dead_gaps()) > len(board.dead_gaps()),
    "Moves a King": lambda board, move, after: move.card.rank == KING,
}
_OPENING = 20  # moves


def measure_advice(deals: range, jobs: int) -> str:
    """Markdown tables of the results."""
    totals: Counter[str] = Counter()
    for tally in tqdm(map_in_order(_tally, deals, jobs), total=len(deals), disable=None):
        totals.update(tally)
    rows = ["| Strategy | Won | 95% interval | Mean cards in place |", "|---|---|---|---|"]
    for name in STRATEGIES:
        won = totals[name]
        placed = totals[f"placed {name}"] / len(deals)
        low, high = wilson(won, len(deals))
        share = f"{won} of {len(deals)} ({won / len(deals):.1%})"
        rows.append(f"| {name} | {share} | {low:.1%} to {high:.1%} | {placed:.1f} |")
    if lines := totals["lines"]:
        heads = f"Share of moves | In the first {_OPENING} | Lines with one"
        rows += [
            "",
            f"| A move of the solver's {lines} winning lines | {heads} |",
            "|---" * 4 + "|",
        ]
        for name in _HABITS:
            early = totals[f"early {name}"] / totals["early moves"]
            shares = (totals[name] / totals["moves"], early, totals[f"any {name}"] / lines)
            rows.append(f"| {name} | {' | '.join(f'{share:.1%}' for share in shares)} |")
    return "\n".join(rows)


def _tally(number: int) -> Counter[str]:
    board = deal(number)
    tally: Counter[str] = Counter()
    for name, strategy in STRATEGIES.items():
        placed = board.replay(strategy(board, Random(number))).in_place()
        tally[f"placed {name}"] = placed
        if placed == len(DECK):
            tally[name] = 1
    if line := solve(board, positions=_BUDGET).line:
        tally["lines"] = 1
        tally.update(_habits_of(board, line))
    return tally


def _habits_of(board: Board, line: Line) -> Counter[str]:
    tally: Counter[str] = Counter()
    for played, move in enumerate(line):
        after = board.play(move)
        names = ["moves", *(name for name, shown in _HABITS.items() if shown(board, move, after))]
        tally.update(names)
        tally.update(f"early {name}" for name in names if played < _OPENING)
        board = after
    tally.update([f"any {name}" for name in _HABITS if tally[name]])
    return tally
