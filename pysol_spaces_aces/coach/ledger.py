"""What has happened in games since they were saved, so that loading a save forgets none of it."""

from __future__ import annotations

import re
from typing import NamedTuple

from .record import Fact, Facts, facts_to_text
from .store import Entries

MOST_SAVED_GAMES = 200
_PREFIX = "saved_game_"


class Page(NamedTuple):
    """One game's facts, and how often it had been saved at its latest move."""

    facts: Facts = frozenset()
    moved_after: int = 0

    def joined(self, other: Page) -> Page:
        return Page(self.facts | other.facts, max(self.moved_after, other.moved_after))


def read_page(entries: Entries, game: str) -> Page:
    text = entries.get(_PREFIX + game, "")
    moved = re.search(r"moved_after_([0-9]{1,9})", text)
    facts = frozenset(fact for fact in Fact if fact.value in text.split())
    return Page(facts, int(moved[1]) if moved else 0)


def add_page(entries: Entries, game: str, page: Page) -> None:
    """Add to what is known of a game. The oldest games make room."""
    facts, moved_after = page.joined(read_page(entries, game))
    entries[_PREFIX + game] = f"{facts_to_text(facts)} moved_after_{moved_after}".lstrip()
    names = [name for name in entries if name.startswith(_PREFIX)]
    for name in names[:-MOST_SAVED_GAMES]:
        del entries[name]
