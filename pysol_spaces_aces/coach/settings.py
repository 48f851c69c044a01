"""The player's choices, kept in a file of our own: PySolFC's has a fixed schema."""

from __future__ import annotations

from .store import Store

SETTINGS_FILE = "spaces_and_aces.cfg"
# What each setting may be. The first is its default.
_VALUES = {
    "verdict_line": ("on", "off"),
    "gap_labels": ("on", "off"),
    "new_deals": ("any", "winnable", "gentle"),
    "coach_game_381": ("on", "off"),
}


class Settings:
    """A value that cannot be read falls back to its default."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def __getitem__(self, name: str) -> str:
        value = self.store.entries.get(name, "").lower()
        return value if value in _VALUES[name] else _VALUES[name][0]

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def change(self, name: str, value: str) -> None:
        self.store.change(lambda entries: entries.update({name: value}))
