"""A small file of `name = value` lines, which people may edit and several windows may share."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

from configobj import ConfigObj, ConfigObjError

from ..files import locked, write_atomically

FORMAT = "1"
Entries = dict[str, str]
Outcome = TypeVar("Outcome")
_STRAY_BYTES = "surrogateescape"  # which reads and writes them as they are


class Trouble(Enum):
    """Why a file is left as it is."""

    UNREADABLE = auto()
    NOT_UTF_8 = auto()
    LATER_FORMAT = auto()
    READ_ONLY = auto()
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
        self.reload()

    @property
    def trouble(self) -> Trouble | None:
        """Why the file could not be read, or else why a change has not been written."""
        if self._unsaved:
            return self._obstacle or Trouble.NOT_WRITTEN
        return None if self._obstacle is Trouble.READ_ONLY else self._obstacle

    def reload(self) -> None:
        lines, self._obstacle = _read(self.path)
        if lines is not None:
            self._lines = lines
        self.entries = _entries_in(self._lines)
        self.entries.pop("format", None)
        for edit in self._unsaved:
            edit(self.entries)

    def change(self, edit: Callable[[Entries], Outcome]) -> Outcome:
        """Make an edit, and return what it returns."""
        try:
            with locked(self.path):
                outcome = self._apply(edit)
                self._write()
        except OSError:  # there is no lock to be had
            outcome = self._apply(edit)
        return outcome

    def flush(self) -> None:
        """Try again to write what has not been."""
        if self._unsaved:
            self.change(lambda entries: None)

    def _apply(self, edit: Callable[[Entries], Outcome]) -> Outcome:
        self.reload()
        self._unsaved.append(edit)
        return edit(self.entries)

    def _write(self) -> None:
        if self._obstacle:
            return
        lines = _with_entries(self._lines, {"format": FORMAT, **self.entries})
        text = "".join(f"{line}\n" for line in lines)
        try:
            write_atomically(self.path, text.encode("utf-8", _STRAY_BYTES))
        except OSError:
            return
        self._lines = lines
        self._unsaved.clear()


def _read(path: str) -> tuple[list[str] | None, Trouble | None]:
    """Return a file's lines if they can be read, and any reason not to write it."""
    try:
        with open(path, encoding="utf-8-sig", errors=_STRAY_BYTES) as file:
            is_writable = os.fstat(file.fileno()).st_mode & stat.S_IWUSR
            lines = [line.removesuffix("\n") for line in file]
    except FileNotFoundError:
        return [], None
    except OSError:
        return None, Trouble.UNREADABLE
    entries = _entries_in(lines)
    if not entries and any("\0" in line for line in lines):
        return None, Trouble.NOT_UTF_8
    version = entries.get("format", FORMAT)
    if version.isdecimal() and version != FORMAT:
        return lines, Trouble.LATER_FORMAT
    return lines, None if is_writable else Trouble.READ_ONLY


@lru_cache(maxsize=4096)
def _entry(line: str) -> tuple[str, str] | None:
    """Read a line's name and value. Each is parsed by itself, so that damage cannot spread."""
    if "\0" in line:
        return None
    try:
        parsed = ConfigObj([line], interpolation=False, list_values=False)
    except ConfigObjError:
        return None
    return next(((name.lower(), parsed[name].strip("\"'")) for name in parsed.scalars), None)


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
