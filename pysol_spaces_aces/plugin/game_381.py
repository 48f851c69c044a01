"""Gives PySolFC's own Spaces and Aces our coach. Its rules, deal and saves stay the host's."""

from __future__ import annotations

from pysollib.gamedb import GAME_DB

from .hooks.coached import Coached
from .identity import BUILT_IN_ID
from .profile import settings

_KNOWN = (
    "pysollib.games.montana.SpacesAndAces",
    "pysollib.games.montana.BlueMoon",
    "pysollib.games.montana.SpacesAndAces_RowStack",
    "pysollib.stack.InitialDealTalonStack",
)


def is_known(game: type) -> bool:
    """Whether this is the game that we know. A host raises `GAME_VERSION` with new rules."""
    stacks = (getattr(game, name, None) for name in ("RowStack_Class", "Talon_Class"))
    parts = (game, *game.__bases__, *stacks)
    names = [f"{getattr(part, '__module__', '')}.{getattr(part, '__name__', '')}" for part in parts]
    numbers = [getattr(game, name, None) for name in ("GAME_VERSION", "RLEN", "RSTEP", "RBASE")]
    return tuple(names) == _KNOWN and numbers == [1, 56, 14, 0]


def switch() -> None:
    """Put the coach on the game's class or take it off, for games opened from now on."""
    info = GAME_DB.get(BUILT_IN_ID)
    if info is None:
        return
    if issubclass(info.gameclass, Coached):
        info.gameclass = info.gameclass.__bases__[-1]
    if settings.is_on("coach_game_381") and is_known(info.gameclass):
        info.gameclass = type(info.gameclass.__name__, (Coached, info.gameclass), {})
