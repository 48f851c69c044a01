"""Measure the plugin inside a real PySolFC, with a temporary profile."""

from __future__ import annotations

import math
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles

from ...board import Board
from ...hosts import HostError, install, launch, locate
from ...notation.game_text import Game, format_game
from ..driver import Driver
from .workloads import OPEN_POSITION, in_new_process, knots, random_deals, wandering

_LONG_GAME = 1000  # moves
_POINTED = 25  # positions
_IDLE_SECONDS = 3.0
_KLONDIKE = 2


def benchmark_window(path: Path, seconds: float) -> Iterator[str]:
    launch.require_display()
    script = Path(locate.host_at(path).command[-1])
    if not (script.parent / "pysollib").is_dir():
        raise HostError(f"{path} has no pysollib folder: name a PySolFC's source")
    with tempfile.TemporaryDirectory() as home:
        yield from in_new_process(_play, script, home, seconds)
        cost = median(in_new_process(_start_up_cost, script, home) for _ in range(5))
        yield f"- Added to the start-up of PySolFC: {cost * 1000:.0f} ms"


def _move_in(script: Path, home: str) -> Path:
    os.environ.update(HOME=home, APPDATA=home)
    sys.dont_write_bytecode = False
    folders = locate.host_at(script).plugins
    install.install(folders[0])
    return folders[0]


def _start_up_cost(script: Path, home: str) -> float:
    """Time the loading of the plugin, which is all that we do for a player of another game."""
    plugins = _move_in(script, home)
    app = Driver(script, "--noplugins").app
    started = time.perf_counter()
    app.loadPlugins(str(plugins))
    return time.perf_counter() - started


def _play(script: Path, home: str, seconds: float) -> list[str]:
    _move_in(script, home)
    host = Driver(script)
    from pysollib.settings import VERSION

    lines = [f"PySolFC {VERSION}"]
    idle = []

    def measure(name: str, action: Callable[[], object]) -> None:
        report(name, _holds(host, action, seconds))

    def report(name: str, holds: list[float]) -> None:
        high = quantiles(holds * 2, n=100, method="inclusive")[-1]
        lines.append(
            f"- {name}: {len(holds)} events, "
            f"99th percentile {high * 1000:.0f} ms, longest {max(holds) * 1000:.0f} ms"
        )

    def key(name: str, game: Game) -> Callable[[], None]:
        host.paste(format_game(game))
        host.idle(0.02)
        return lambda: host.press(name)

    host.open(1)
    host.idle(1.0)  # the host lays out its window once more
    host.game.newGame(host.shuffler(2))
    measure("Verdict on a new deal", lambda: None)
    idle.append(_idle_load(host))
    measure("Its whole line of advice", lambda: host.press("w"))
    measure("Hint on an undecided position", key("h", Game(OPEN_POSITION)))
    idle.append(_idle_load(host))
    measure("Marking its moves", lambda: host.press("m"))
    long_game = wandering(_LONG_GAME)
    measure(f"Take-back in a game of {len(long_game.moves)} moves", key("b", long_game))
    measure("Review of that game", key("e", long_game))
    report(f"Pointing at each card of {_POINTED} knots", _pointing(host, knots(_POINTED)))
    report(f"Pointing at each card of {_POINTED} deals", _pointing(host, random_deals(_POINTED)))
    host.open(1)
    measure("Making exercises of level 5", lambda: host.submenu("Practice level").invoke("5:*"))
    host.open(1, _KLONDIKE)
    idle.append(_idle_load(host))
    return [
        *lines,
        f"- CPU use: {idle[0]:.2%} after an answer, {idle[1]:.2%} after giving up, "
        f"{idle[2]:.2%} in the host's own Klondike",
    ]


def _pointing(host: Driver, boards: list[Board]) -> list[float]:
    """Time the mouse's coming to each card, with the painting. It shows a knot's hold or a plan."""
    holds = []
    for board in boards:
        host.paste(format_game(Game(board)))
        host.idle(0.02)
        for stack in host.game.s.rows:
            canvas = host.game.canvas
            x, y = stack.x + 9 - canvas.canvasx(0), stack.y + 9 - canvas.canvasy(0)
            started = time.perf_counter()
            canvas.event_generate("<Motion>", x=int(x), y=int(y))
            canvas.update_idletasks()
            holds.append(time.perf_counter() - started)
            assert host.game.bridge.coach.pointer == stack.id
    return holds


def _idle_load(host: Driver) -> float:
    host.idle(1.0)  # the host lays out its window once more
    used = time.process_time()
    host.idle(_IDLE_SECONDS)
    return (time.process_time() - used) / _IDLE_SECONDS


def _holds(host: Driver, action: Callable[[], object], seconds: float) -> list[float]:
    """Time an action, and then each event until the jobs have ended.

    A job that has a budget gets at most `seconds`.
    """
    bridge = host.game.bridge
    holds: list[float] = []
    step = action
    while not holds or bridge.coach.has_work:
        started = time.perf_counter()
        step()
        holds.append(time.perf_counter() - started)
        step = host.top.tk.dooneevent
        job = bridge.coach.next_job()
        if job and math.isfinite(job.budget):
            job.budget = min(job.budget, seconds)
    return holds
