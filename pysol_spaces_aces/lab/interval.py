"""A win rate with undecided deals, as Blake and Gent state one (arXiv 1906.12314)."""

from __future__ import annotations

import math
from collections import Counter
from statistics import NormalDist
from typing import NamedTuple

from ..verdict import Verdict

_Z = NormalDist().inv_cdf(0.975)


class Counts(NamedTuple):
    won: int
    lost: int
    unknown: int

    @classmethod
    def of(cls, verdicts: Counter[Verdict]) -> Counts:
        return cls(verdicts[Verdict.WINNABLE], verdicts[Verdict.LOST], verdicts[Verdict.UNKNOWN])

    def interval(self) -> tuple[float, float]:
        """Its lower end counts the unknowns as lost, its upper end as won."""
        return wilson(self.won, sum(self))[0], wilson(self.won + self.unknown, sum(self))[1]

    def win_rate(self) -> str:
        """The interval as `85.815% ± 3.717%`, rounded so that it only grows."""
        low, high = (100_000 * end for end in self.interval())
        middle = math.ceil((low + high) / 2)
        return f"{middle / 1000:.3f}% ± {math.ceil(middle - low) / 1000:.3f}%"


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval."""
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
