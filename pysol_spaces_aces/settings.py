"""The player's choices, kept in a file of our own: PySolFC's has a fixed schema.

The file is `name = value` lines. What cannot be read falls back to its default,
and names that this version does not know are written back as they were.
"""

from __future__ import annotations

from configobj import ConfigObj, ConfigObjError

from .notation.files import write_atomically

FILE_NAME = "spaces_and_aces.cfg"
# The first choice is the default.
CHOICES = {
    "verdict_line": ("on", "off"),
    "gap_labels": ("on", "off"),
    "new_deals": ("any", "winnable", "gentle"),
    "coach_game_381": ("on", "off"),
    "practice_level": ("1", "2", "3", "4", "5"),
    "practice_wins": ("0", "1", "2", "3"),
}


class Settings:
    def __init__(self, path: str) -> None:
        self._path = path
        self._values = {"format": "1", **_read(path)}
        for name, choices in CHOICES.items():
            value = self._values.get(name, "").lower()
            self._values[name] = value if value in choices else choices[0]

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def change(self, name: str, value: str) -> None:
        """Use the value from now on. Raises `OSError` if it could not also be saved."""
        self._values[name] = value
        text = "".join(f"{key} = {each}\n" for key, each in self._values.items())
        write_atomically(self._path, text.encode())


def _read(path: str) -> dict[str, str]:
    try:
        with open(path, "rb") as file:
            entries = ConfigObj(file, interpolation=False, list_values=False)
    except (OSError, ValueError, ConfigObjError):
        return {}
    return {name.lower(): value for name, value in entries.items()}
