"""Finds wins and proves losses, on the standard library alone. See docs/solver.md."""

from ..verdict import NO_MOVE, Result, Verdict
from .effort import DEFAULT_SECONDS
from .judge import judge_moves
from .plan import GENTLE_WIDTH
from .search import Search, rank_moves, solve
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
