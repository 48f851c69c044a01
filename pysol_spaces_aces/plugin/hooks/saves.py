"""Refuses a damaged save while the host can still say so, and keep the game that is open."""

from __future__ import annotations

from pickle import UnpicklingError
from typing import Any

from pysollib.move import AMoveMove

from ...board import CELLS, DECK, Card
from ...errors import SpacesAcesError
from ..protocols import Base
from ..table.stacks import unwind

_MOVE_FIELDS = ("ncards", "from_stack_id", "to_stack_id", "frames", "shadow")
_LARGEST_COUNT = 10**11  # or time, in seconds


class ChecksSaves(Base):
    """A mixin. An error any later than this hook would leave the host busy for good."""

    def _loadGameHook(self, unpickler: object) -> None:
        super()._loadGameHook(unpickler)
        for part, is_sound in _CHECKS.items():
            try:
                if is_sound(self):
                    continue
            except (SpacesAcesError, AttributeError, LookupError, TypeError, ValueError):
                pass
            raise UnpicklingError(f"The save is damaged: its {part} cannot be used.")


def _cells(game: Any) -> list[Card | None]:
    rows = game.loadinfo.stacks[:CELLS]
    return [DECK[stack[0][0]] if stack else None for stack in rows]


def _has_sound_cards(game: Any) -> bool:
    """Whether the whole deck lies face up, each card in a cell of its own."""
    *rows, talon = game.loadinfo.stacks
    cards = sorted(stack[0] for stack in rows if stack)
    return len(rows) == CELLS and not talon and cards == [(n, 1) for n in range(len(DECK))]


def _has_sound_moves(game: Any) -> bool:
    moves = game.moves
    is_at_rest = moves.state == game.S_PLAY and moves.current == []
    if not (is_at_rest and type(moves.history) is list and type(moves.index) is int):
        return False
    if not (0 <= moves.index <= len(moves.history) and all(map(_is_one_move, moves.history))):
        return False
    opening, line = unwind(_cells(game), moves)
    opening.replay(line)
    return opening.replay(line[: moves.index]).cells == tuple(_cells(game))


def _is_one_move(entry: Any) -> bool:
    (move,) = entry
    has_numbers = all(type(getattr(move, field)) is int for field in _MOVE_FIELDS)
    is_on_the_grid = move.from_stack_id in range(CELLS) and move.to_stack_id in range(CELLS)
    is_brief = move.frames in range(-2, 20)
    return (
        type(move) is AMoveMove and has_numbers and is_on_the_grid and is_brief and move.ncards == 1
    )


def _has_sound_counts(game: Any) -> bool:
    """Whether each count and time that a new game has as a number is still a likely one."""
    for saved in (game.stats, game.gstats):
        for name, default in vars(type(saved)()).items():
            if isinstance(default, (int, float)) and not abs(getattr(saved, name)) < _LARGEST_COUNT:
                return False
    return True


def _has_sound_extras(game: Any) -> bool:
    bookmarks = game.gsaveinfo.bookmarks
    has_bookmarks = all(type(n) is int and len(mark) == 2 for n, mark in bookmarks.items())
    has_comment = isinstance(game.gsaveinfo.comment, str)
    return has_bookmarks and has_comment and not game.saveinfo.stack_caps and bool(game.random)


_CHECKS = {
    "cards": _has_sound_cards,
    "moves": _has_sound_moves,
    "counts": _has_sound_counts,
    "bookmarks or deal number": _has_sound_extras,
}
