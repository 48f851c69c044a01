"""Draw how a survey closes in on the win rate as each deal is given more effort."""

from __future__ import annotations

import io
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from ...errors import SpacesAcesError
from ...files import write_atomically
from ...verdict import Verdict
from .storage import Surveyed

_WON, _LOST, _UNKNOWN = "#2b7bba", "#c8452d", "#e3e3e3"
_LEAST_EFFORT = 1000


def plot_effort(records: Sequence[Surveyed], path: Path) -> None:
    kind = path.suffix.lower().lstrip(".")
    if kind not in ("png", "svg", "pdf"):
        raise SpacesAcesError(f"{path}: a plot's name must end in .png, .svg or .pdf")
    most = max(10 * _LEAST_EFFORT, *(record.positions for record in records))
    efforts = [_LEAST_EFFORT * (most / _LEAST_EFFORT) ** (step / 300) for step in range(300)]
    efforts.append(most)
    won, lost = (_shares(records, v, efforts) for v in (Verdict.WINNABLE, Verdict.LOST))
    not_lost = [1 - share for share in lost]

    figure = Figure(figsize=(9, 4.2), dpi=110, layout="constrained")
    figure.suptitle(f"Spaces and Aces: verdicts on {len(records):,} deals")
    whole, top = figure.subplots(1, 2)
    for axes, title, floor in ((whole, "All deals", 0.0), (top, "The top, enlarged", 0.95)):
        axes.fill_between(efforts, not_lost, 1, color=_LOST, label=f"Proved lost: {lost[-1]:.2%}")
        unknown = f"Unknown: {not_lost[-1] - won[-1]:.2%}"
        axes.fill_between(efforts, won, not_lost, color=_UNKNOWN, label=unknown)
        axes.fill_between(efforts, 0, won, color=_WON, label=f"Won: {won[-1]:.2%}")
        axes.set(xscale="log", xlim=(efforts[0], most), ylim=(floor, 1), title=title)
        axes.set_xlabel("Budget for each deal, in positions")
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    whole.legend(loc="lower right", framealpha=1, title="At the full budget")
    image = io.BytesIO()
    figure.savefig(image, format=kind)
    write_atomically(path, image.getvalue())


def _shares(records: Sequence[Surveyed], verdict: Verdict, efforts: list[float]) -> list[float]:
    needed = sorted(record.positions for record in records if record.verdict is verdict)
    return [bisect_right(needed, effort) / len(records) for effort in efforts]
