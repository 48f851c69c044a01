"""The player's choices, kept in a file of our own: PySolFC's has a fixed schema.

The file is `name = value` lines. What cannot be read falls back to its default,
and names that this version does not know are written back as they were.
"""

from __future__ import annotations

from .errors import NotationError
from .files import write_atomically
from .text import UNREADABLE, numbered_lines, read_in_host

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
        text = read_in_host(path).replace(UNREADABLE, " ")
    except (OSError, NotationError):
        return {}
    entries = (line.partition("=") for _, line in numbered_lines(text))
    return {name.strip().lower(): value.strip() for name, equals, value in entries if equals}
