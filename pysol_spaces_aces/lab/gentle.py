"""Find the gentle deals that the plugin ships."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from tqdm import tqdm

from ..coach.analysis.grades import is_gentle
from ..deals import deal
from ..solver.effort import finish
from ..solver.method import Check, Method
from .workers import map_in_order

LEARNER = Method(Check.ONE_ROW, wobbles=True)
# Some deals pass by luck, and do worse with other dice. Asking for 52 keeps the list above half.
_TRIES, _LEAST_WINS = 100, 52


def is_worth_listing(number: int) -> bool:
    """Whether a deal is graded gentle, and the learner wins most of its tries."""
    board = deal(number)
    if not finish(is_gentle(board)):
        return False
    dice = Random(1)
    wins = [finish(LEARNER.wins(board, dice)) for _ in range(_TRIES)]
    return wins.count(True) >= _LEAST_WINS


def gentle_deals(deals: range, jobs: int) -> Iterator[int]:
    answers = tqdm(map_in_order(is_worth_listing, deals, jobs), total=len(deals), disable=None)
    return (number for number, is_listed in zip(deals, answers) if is_listed)
