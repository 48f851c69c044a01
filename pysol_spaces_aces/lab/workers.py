"""Map a function over many items on several cores, in order and in constant memory."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from ..errors import SpacesAcesError

Item = TypeVar("Item")
Answer = TypeVar("Answer")
# Items in flight for each process: enough to keep the others busy behind one slow deal.
_WINDOW = 128
_MAX_JOBS, _MAX_ON_WINDOWS = 256, 61


def map_in_order(
    function: Callable[[Item], Answer], items: Iterable[Item], jobs: int
) -> Iterator[Answer]:
    if jobs == 1:
        yield from map(function, items)
        return
    jobs = min(jobs, _MAX_ON_WINDOWS if sys.platform == "win32" else _MAX_JOBS)
    others = set(multiprocessing.active_children())
    # Spawned, not forked: a forked worker would hold on to the caller's files and locks.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    pending: deque[Future[Answer]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            while pending and (pending[0].done() or len(pending) >= jobs * _WINDOW):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise SpacesAcesError("a worker process was killed; run the command again") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()  # the pool itself would wait for each search to end
        pool.shutdown()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
