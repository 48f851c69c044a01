"""Make the game and its family known to PySolFC. This runs at every start of the host."""

from __future__ import annotations

from pysollib.gamedb import GAME_DB, GI

from . import game_381, profile
from .game import register_game
from .identity import FAMILY, GAME_ID


def register() -> None:
    # The host lets a second game take an id silently, hiding the first.
    if GAME_DB.get(GAME_ID) is not None:
        raise RuntimeError(f"game id {GAME_ID} is taken by {GAME_DB.get(GAME_ID).name}")
    register_game()
    _add_family()
    game_381.switch()
    profile.watchers.append(game_381.switch)


def _add_family() -> None:
    """Add the family under its usual name. The host lists it as "Montana type" only."""
    entries = list(GI.SELECT_GAME_BY_TYPE)
    names = [name or "" for name, _ in entries]
    if FAMILY not in names:
        index = next((i for i, name in enumerate(names) if name > FAMILY), len(names))
        entries.insert(index, (FAMILY, lambda info: info.si.game_type == GI.GT_MONTANA))
        GI.SELECT_GAME_BY_TYPE = tuple(entries)
