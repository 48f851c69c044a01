"""Spaces and Aces: the rules, deal numbers and a solver. Needs neither PySolFC nor Tk."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import Board, Card, Line, Move, Position
from .deals import deal
from .errors import BoardError, IllegalMoveError, NotationError, SpacesAcesError
from .notation import parse_board, parse_card
from .verdict import Loss, Proof, Result, Verdict

if TYPE_CHECKING:
    from .solver import Review, Search, judge_moves, review, solve

__version__ = "1.2.0"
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


def __getattr__(name: str) -> object:
    """Load the solver on first use: PySolFC imports this package at every start."""
    if name in ("Review", "Search", "judge_moves", "review", "solve"):
        from . import solver

        return getattr(solver, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
