"""Spaces and Aces: the rules, deal numbers and a solver. Needs neither PySolFC nor Tk."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from .board import Board, Card, Line, Move, Position
from .deals import deal
from .errors import BoardError, IllegalMoveError, NotationError, SpacesAcesError
from .notation.grid import parse_board
from .notation.spelling import parse_card
from .verdict import Loss, Proof, Result, Verdict

if TYPE_CHECKING:
    from .solver.judge import judge_moves
    from .solver.search import Search, solve
    from .solver.turning import Review, review

__version__ = "1.8.0"
__all__ = [
    "Board",
    "BoardError",
    "Card",
    "IllegalMoveError",
    "Line",
    "Loss",
    "Move",
    "NotationError",
    "Position",
    "Proof",
    "Result",
    "Review",
    "Search",
    "SpacesAcesError",
    "Verdict",
    "deal",
    "judge_moves",
    "parse_board",
    "parse_card",
    "review",
    "solve",
]


_SOLVER_MODULES = {
    "Review": "turning",
    "Search": "search",
    "judge_moves": "judge",
    "review": "turning",
    "solve": "search",
}


def __getattr__(name: str) -> object:
    """Load the solver on first use: PySolFC imports this package at every start."""
    if name not in _SOLVER_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".solver.{_SOLVER_MODULES[name]}", __name__), name)
