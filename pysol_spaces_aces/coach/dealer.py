"""Chooses winnable or gentle deals, one ahead, so that a new game seldom has to wait."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain

from ..settings import Settings
from .grades import choose_deal
from .jobs import Jobs, Kind, sliced


class Dealer:
    """`draw` picks a deal number by chance."""

    def __init__(self, jobs: Jobs, settings: Settings, draw: Callable[[], str]) -> None:
        self._jobs, self._settings, self._draw = jobs, settings, draw
        self._ready: dict[str, list[str]] = {"winnable": [], "gentle": []}

    def take(self) -> str | None:
        """A deal of the kind that the player asked for, if one is ready."""
        ready = self._ready.get(self._settings["new_deals"])
        return ready.pop() if ready else None

    def prepare(self) -> None:
        self._jobs.cancel(Kind.NEXT_DEAL)
        choice = self._settings["new_deals"]
        if self._ready.get(choice) == []:
            steps = choose_deal(iter(self._draw, None), choice == "gentle", self._ready[choice])
            self._jobs.post(Kind.NEXT_DEAL, sliced(steps))

    def check(self, number: str, replace: Callable[[str], None]) -> None:
        """A deal was picked by chance. If it is not of the right kind, find one that is."""
        choice = self._settings["new_deals"]
        chosen: list[str] = []

        def done() -> None:
            if chosen != [number]:
                replace(chosen[0])

        if choice in self._ready:
            steps = choose_deal(chain([number], iter(self._draw, None)), choice == "gentle", chosen)
            self._jobs.post(Kind.DEAL, sliced(steps), done=done)
