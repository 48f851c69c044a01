"""A small file of `name = value` lines, which several windows may share."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable
from enum import Enum, auto

from configobj import ConfigObj, ConfigObjError

from ..notation.files import write_atomically

FORMAT = "1"
Entries = dict[str, str]
Edit = Callable[[Entries], None]


class Trouble(Enum):
    """Why a file is left as it is."""

    UNREADABLE = auto()
    LATER_FORMAT = auto()
    READ_ONLY = auto()
    NOT_WRITTEN = auto()


class Store:
    """Reads the file afresh before each change, so that no other window's change is lost.

    A change that cannot be written holds in memory, and is tried again with the next one.
    Names that this version does not know are written back as they were.
    """

    def __init__(self, path: str, encoding: str | None = None) -> None:
        self.path = path
        self.entries: Entries = {}
        self.trouble: Trouble | None = None  # why the last change was not written
        self._encoding = encoding
        self._unsaved: list[Edit] = []
        self.reload()

    def reload(self) -> None:
        self.entries, self._obstacle = _read(self.path, self._encoding)
        for edit in self._unsaved:
            edit(self.entries)

    def change(self, edit: Edit) -> None:
        self._unsaved.append(edit)
        self.reload()
        self.trouble = self._obstacle or self._write()
        if self.trouble is None:
            self._unsaved.clear()

    def _write(self) -> Trouble | None:
        entries = {"format": FORMAT, **self.entries}
        text = "".join(f"{name} = {value}\n" for name, value in entries.items())
        try:
            write_atomically(self.path, text.encode(self._encoding or "utf-8"))
        except OSError:
            return Trouble.NOT_WRITTEN
        return None


def _read(path: str, encoding: str | None) -> tuple[Entries, Trouble | None]:
    """Return what a file holds, and any reason not to write it. A damaged line is left out."""
    try:
        with open(path, "rb") as file:
            is_writable = os.fstat(file.fileno()).st_mode & stat.S_IWUSR
            parsed = ConfigObj(file, encoding=encoding, interpolation=False, list_values=False)
        is_ours = not parsed.sections
    except FileNotFoundError:
        return {}, None
    except ConfigObjError as error:
        parsed = error.config
        is_ours = "format" in parsed and not parsed.sections
    except (OSError, ValueError):
        return {}, Trouble.UNREADABLE
    entries = {name.lower(): parsed[name] for name in parsed.scalars}
    version = entries.pop("format", FORMAT)
    if not is_ours:
        return entries, Trouble.UNREADABLE
    if version.isdecimal() and version != FORMAT:
        return entries, Trouble.LATER_FORMAT
    return entries, None if is_writable else Trouble.READ_ONLY
