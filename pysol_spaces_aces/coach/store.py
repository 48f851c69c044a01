"""A small file of `name = value` lines, which people may edit and several windows may share."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from ..files import replacing, turn_to_write

FORMAT = "1"
MOST_BYTES = 1_000_000
LONGEST_LINE = 1000
Entries = dict[str, str]
Outcome = TypeVar("Outcome")
_PADDING = " \t\xa0\"'"
_STRAY_BYTES = "surrogateescape"  # which reads and writes them as they are


class Trouble(Enum):
    """Why a file is left as it is."""

    UNREADABLE = auto()
    TOO_LARGE = auto()
    LONG_LINE = auto()
    NOT_UTF_8 = auto()
    LATER_FORMAT = auto()
    READ_ONLY = auto()
    IN_USE = auto()
    NOT_WRITTEN = auto()


class Store:
    """Makes each change under a lock, to the file as it is then, so that no window loses one.

    A change that cannot be written holds in memory, and is made again on whatever the file holds
    later. So an edit should decide from the entries that it is given. Lines that it leaves alone
    are written back as they were, whether or not they can be read.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self.entries: Entries = {}
        self._lines: list[str] = []  # as last read
        self._obstacle: Trouble | None = None
        self._unsaved: list[Callable[[Entries], object]] = []
        self._load()

    @property
    def trouble(self) -> Trouble | None:
        """Why the file could not be read, or else why a change has not been written."""
        is_harmless = self._obstacle is Trouble.READ_ONLY and not self._unsaved
        return None if is_harmless else self._obstacle

    def catch_up(self) -> None:
        """Read the file again, and try again to write what has not been."""
        if self._unsaved:
            self.change(lambda entries: None)
        else:
            self._load()

    def change(self, edit: Callable[[Entries], Outcome]) -> Outcome:
        """Make an edit, and return what it returns."""
        with turn_to_write(self.path, is_patient=not self._unsaved) as is_our_turn:
            self._load()
            self._unsaved.append(edit)
            outcome = edit(self.entries)
            if self._obstacle is None:
                self._obstacle = self._write() if is_our_turn else Trouble.IN_USE
        return outcome

    def _load(self) -> None:
        lines, self._obstacle = _read(self.path)
        if lines is not None:
            self._lines = lines
        self.entries = _entries_in(self._lines)
        self.entries.pop("format", None)
        for edit in self._unsaved:
            edit(self.entries)

    def _write(self) -> Trouble | None:
        lines = _with_entries(self._lines, {"format": FORMAT, **self.entries})
        try:
            with replacing(self.path, f".{os.getpid()}.part") as file:  # there may be no lock
                file.write("".join(f"{line}\n" for line in lines).encode("utf-8", _STRAY_BYTES))
        except OSError:
            return Trouble.NOT_WRITTEN
        self._lines = lines
        self._unsaved.clear()
        return None


def _read(path: str) -> tuple[list[str] | None, Trouble | None]:
    """Return a file's lines if they can be read, and any reason not to write it."""
    try:
        status = os.stat(path)
        if status.st_size > MOST_BYTES:
            return None, Trouble.TOO_LARGE
        with open(path, encoding="utf-8-sig", errors=_STRAY_BYTES) as file:
            lines = [line.removesuffix("\n") for line in file]
    except FileNotFoundError:
        return [], None
    except OSError:
        return None, Trouble.UNREADABLE
    texts = [line.strip("\0") for line in lines]  # a power cut can leave a block of zeros
    if any(len(text) > LONGEST_LINE for text in texts):
        return None, Trouble.LONG_LINE
    entries = _entries_in(lines)
    if not entries and any("\0" in text for text in texts):
        return None, Trouble.NOT_UTF_8
    version = entries.get("format", FORMAT)
    if version.isdecimal() and version != FORMAT:
        return lines, Trouble.LATER_FORMAT
    return lines, None if status.st_mode & stat.S_IWUSR else Trouble.READ_ONLY


def _entry(line: str) -> tuple[str, str] | None:
    """Read a line's name and value. ConfigObj would take seconds over a line of spaces."""
    name, _, value = line.partition("#")[0].partition("=")
    name, value = name.strip(_PADDING), value.strip(_PADDING)
    return (name.lower(), value) if name and value and "\0" not in line else None


def _entries_in(lines: list[str]) -> Entries:
    return dict(entry for line in lines if (entry := _entry(line)))


def _with_entries(lines: list[str], entries: Entries) -> list[str]:
    """Rewrite the lines whose entries have changed or gone, and add those that are new."""
    old = _entries_in(lines)
    kept = []
    for line in lines:
        entry = _entry(line)
        if entry is None or entries.get(entry[0]) == old[entry[0]]:
            kept.append(line)
        elif entry[0] in entries:
            kept.append(f"{entry[0]} = {entries[entry[0]]}")
    return kept + [f"{name} = {value}" for name, value in entries.items() if name not in old]
