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
_IN_USE = (BlockingIOError, PermissionError)


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str], suffix: str = ".part") -> Iterator[BinaryIO]:
    """A new file, which takes the path's place if the block ends without an error.

    Until then its name has the `suffix`. A symbolic link stays, and its target is replaced.
    """
    target = os.path.realpath(path)
    part = target + suffix
    try:
        with open(part, "wb") as file:
            with contextlib.suppress(OSError):  # it may be new, and some network shares refuse
                shutil.copymode(target, part)
            yield file
            file.flush()
            os.fsync(file.fileno())
        # Windows refuses while a file is open.
        _patiently(lambda: os.replace(part, target), PATIENCE_SECONDS)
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
def turn_to_write(path: str, is_patient: bool) -> Iterator[bool]:
    """Keep other processes that ask for this path waiting, or give False if one has its turn.

    Where no lock can be had at all, as on some network drives, it is always our turn.
    """
    with contextlib.ExitStack() as stack:
        is_our_turn = True
        with contextlib.suppress(OSError):
            file = stack.enter_context(open(f"{os.path.realpath(path)}.lock", "ab"))
            try:
                _patiently(lambda: _lock(file.fileno()), PATIENCE_SECONDS if is_patient else 0)
            except _IN_USE:
                is_our_turn = False
        yield is_our_turn


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        os.lockf(descriptor, os.F_TLOCK, 0)


def _patiently(action: Callable[[], None], seconds: float) -> None:
    """Try again for a moment, while an action is refused because its file is in use."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return action()
        except _IN_USE:
            if time.monotonic() >= deadline:
                raise
        time.sleep(_PAUSE_SECONDS)
