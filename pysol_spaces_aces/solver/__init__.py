"""Finds wins and proves losses, on the standard library alone. See docs/solver.md."""

from ..verdict import Result, Verdict
from .judge import judge_moves
from .plan import GENTLE_WIDTH, NO_MOVE
from .search import DEFAULT_SECONDS, Search, rank_moves, solve
from .turning import Review, review

__all__ = [
    "DEFAULT_SECONDS",
    "GENTLE_WIDTH",
    "NO_MOVE",
    "Result",
    "Review",
    "Search",
    "Verdict",
    "judge_moves",
    "rank_moves",
    "review",
    "solve",
]
