"""Write files so that neither a crash nor another writer costs anything."""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from typing import BinaryIO

PATIENCE_SECONDS = 0.5  # with a file that another program is using
_PAUSE_SECONDS = 0.0005


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A new file, which takes the path's place if the block ends without an error.

    A symbolic link stays, and the file that it leads to is replaced.
    """
    target = os.path.realpath(path)
    part = f"{target}.part"
    try:
        with open(part, "wb") as file:
            if os.path.exists(target):
                shutil.copymode(target, part)
            yield file
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: os.replace(part, target))  # Windows refuses while a file is open
    except OSError as error:
        if error.filename in (part, None):  # name the file that the person asked for
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        raise
    finally:
        with contextlib.suppress(OSError):
            os.remove(part)


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextlib.contextmanager
def locked(path: str) -> Iterator[None]:
    """Keep other processes that lock this path waiting. The lock ends with its process."""
    with open(f"{os.path.realpath(path)}.lock", "ab") as file:
        _patiently(lambda: _lock(file.fileno()))
        yield


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        os.lockf(descriptor, os.F_TLOCK, 0)


def _patiently(action: Callable[[], None]) -> None:
    """Try again for a moment, while an action is refused because its file is in use."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return action()
        except (BlockingIOError, PermissionError):
            if time.monotonic() >= deadline:
                raise
        time.sleep(_PAUSE_SECONDS)
