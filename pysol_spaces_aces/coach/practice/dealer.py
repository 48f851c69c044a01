"""Chosen deals. They come from lists, so each is known before it is dealt."""

from __future__ import annotations

import os
from random import Random

from ..store import Store

_SURVEYED = range(1, 32000)
_STRIDE = 7919  # a prime, so that steps of this size visit a whole list before they repeat


def _numbers_in(name: str) -> list[int]:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return [int(word) for word in file.read().split()]


DEALS = {
    "gentle": _numbers_in("gentle_deals.txt"),
    "winnable": sorted(set(_SURVEYED).difference(_numbers_in("deals_not_won.txt"))),
}


def next_deal(kind: str, store: Store, dice: Random) -> str:
    """Go on through a list, from where any window left it, or else from anywhere."""
    numbers, entry = DEALS[kind], f"{kind}_deal"
    store.catch_up()
    try:
        place = (int(store.entries[entry]) + _STRIDE) % len(numbers)
    except (KeyError, ValueError):
        place = dice.randrange(len(numbers))
    store.change(lambda entries: entries.update({entry: str(place)}))
    return str(numbers[place])
