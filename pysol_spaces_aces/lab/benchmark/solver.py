"""Measure the solver on one core: what it decides, how fast, and in how much memory."""

from __future__ import annotations

import platform
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import mean, median

from tqdm import tqdm

from ...board import Board
from ...solver.search import solve
from ...verdict import Result, Verdict
from .baseline import best_first
from .workloads import OPEN_POSITION, in_new_process, random_deals, read_games

_MARKS = (0.1, 1.0, 5.0)
_SHORTENED = 50
_SHORTEN_SECONDS = 2.0
_FIRST_SEARCH = """
import time
started = time.perf_counter()
from pysol_spaces_aces import deal, solve
solve(deal(1), positions=1)
print(time.perf_counter() - started)
"""


def benchmark(
    deals: int, midgame: Path | None, seconds: float, baseline: int, long_seconds: float
) -> Iterator[str]:
    """The lines of a Markdown report, each as soon as it is measured."""
    sets = {"Random deals": random_deals(deals)}
    if midgame:
        sets["Mid-game"] = [game.opening for game in read_games(midgame)]
    marks = [*(mark for mark in _MARKS if mark < seconds), seconds]
    yield f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}\n"
    shares = " | ".join(f"{mark:g} s" for mark in marks)
    yield f"| Positions | Search | {shares} | Won / lost / unknown | Positions/s | Mean line |"
    yield "|---" * (len(marks) + 5) + "|"
    overruns = [0.0]
    for name, boards in sets.items():
        results = _run(solve, boards, seconds)
        overruns += [result.seconds - seconds for result in results]
        yield _row(name, "solver", results, marks)
        if baseline:
            yield _row(name, "baseline", _run(best_first, boards[:baseline], seconds), marks)

    seconds_each = min(seconds, _SHORTEN_SECONDS)
    shortened = _run(partial(solve, shorten=True), sets["Random deals"][:_SHORTENED], seconds_each)
    lengths = [len(result.line) for result in shortened if result.line] or [0]
    yield f"\n- Mean of {len(lengths)} lines after {seconds_each:g} s: {mean(lengths):.1f} moves"
    yield f"- Import to first search: {median(_start_up() for _ in range(5)) * 1000:.0f} ms"
    overruns += [_timed(solve, OPEN_POSITION, mark).seconds - mark for mark in marks]
    yield f"- Longest overrun of a budget: {max(overruns) * 1000:.0f} ms"
    if sys.platform != "win32":
        for budget in (seconds, long_seconds):
            spent, peak = in_new_process(_peak_of_search, budget)
            yield f"- Peak memory of a {spent:.3g} s search: {peak:.0f} MB"
        early, late = in_new_process(_peaks_of_many, deals)
        yield f"- Peak memory over {deals} solves: {early:.0f} MB halfway, {late:.0f} MB at the end"


def _timed(search: Callable[[Board, float], Result], board: Board, seconds: float) -> Result:
    """Timed from outside, so that setting up and freeing memory count too."""
    started = time.perf_counter()
    result = search(board, seconds)
    return result._replace(seconds=time.perf_counter() - started)


def _run(
    search: Callable[[Board, float], Result], boards: Sequence[Board], seconds: float
) -> list[Result]:
    return [_timed(search, board, seconds) for board in tqdm(boards, disable=None, leave=False)]


def _row(name: str, search: str, results: Sequence[Result], marks: Sequence[float]) -> str:
    times = [result.seconds for result in results if result.verdict is not Verdict.UNKNOWN]
    shares = [f"{sum(each <= mark for each in times) / len(results):.1%}" for mark in marks]
    counts = [str(sum(result.verdict is verdict for result in results)) for verdict in Verdict]
    speed = sum(r.positions for r in results) / sum(r.seconds for r in results)
    lengths = [len(result.line) for result in results if result.line]
    length = f"{mean(lengths):.0f}" if lengths else "-"
    cells = [f"{name} ({len(results)})", search, *shares, " / ".join(counts), f"{speed:,.0f}"]
    return f"| {' | '.join(cells)} | {length} |"


def _start_up() -> float:
    return float(subprocess.check_output([sys.executable, "-c", _FIRST_SEARCH]))


def _peak_megabytes() -> float:
    """This process's own peak. On Linux `getrusage` would count its parent's too."""
    if sys.platform == "linux":
        status = Path("/proc/self/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def _peak_of_search(seconds: float) -> tuple[float, float]:
    return solve(OPEN_POSITION, seconds).seconds, _peak_megabytes()


def _peaks_of_many(count: int) -> tuple[float, float]:
    """Solves are capped alike, so that a late hard deal is not mistaken for a leak."""
    peaks = []
    for board in random_deals(count):
        solve(board, positions=50_000)
        peaks.append(_peak_megabytes())
    return peaks[len(peaks) // 2], peaks[-1]
