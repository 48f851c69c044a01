"""What a game's results are worth, and to whom. Each counts once, however the game was opened."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Protocol, TypeVar

from .ledger import Page, add_page, read_page
from .practice import results
from .practice.exercises import Exercise, Theme
from .practice.lessons import Lesson
from .practice.progress import WHOLE_DEAL, Progress
from .practice.results import Credit
from .record import HELP, Fact, Record
from .store import Entries, Store

Outcome = TypeVar("Outcome")


class Worth(Enum):
    """What a win counts as in the host's statistics, by the host's own numbers."""

    LOSS = 0
    WIN = 1
    PERFECT = 2


class Keeper(Protocol):
    """The host, as far as it keeps a game."""

    def is_deal(self) -> bool:
        """Whether the game began as a deal, and not as a pasted position or an exercise."""

    def game_name(self) -> str:
        """Return a word that every save of this game shares."""

    def times_saved(self) -> int:
        """Count the saves that led up to this game. Holding it is one."""

    def player(self) -> str:
        """Return the name under which the host keeps statistics just now."""

    def keep(self, record: Record) -> None:
        """Store the record with the game."""


class Score:
    """One game's record. Once the game has been saved, the ledger in the `store` backs that up."""

    def __init__(self, record: Record, keeper: Keeper, store: Store) -> None:
        self.record = record
        self._keeper = keeper
        self._store = store
        if self.catch_up().moved_after > record.moved_after:  # then this save takes moves back
            self._add(Fact.BACK)
        if record.is_practice and not record.player:
            self.keep(self._for_the_present_player())

    @property
    def player(self) -> str:
        """Whose result the game is. A change of name takes over only with the next move."""
        return self.record.player or self._keeper.player()

    @property
    def is_clean(self) -> bool:
        return not self.record.facts & HELP

    @property
    def is_saved_as_it_stands(self) -> bool:
        return self._keeper.times_saved() > self.record.moved_after

    # What happens

    def note(self, facts: Iterable[Fact]) -> None:
        """Hear of what the player has done, or of help that they have had."""
        if new := frozenset(facts) - self.record.facts:
            record = self.record if self.record.player else self._for_the_present_player()
            self.keep(record._replace(facts=record.facts | new))

    def note_move(self) -> None:
        self.keep(self._for_the_present_player()._replace(moved_after=self._keeper.times_saved()))

    def _for_the_present_player(self) -> Record:
        player = self._keeper.player()
        if player == self.record.player:
            return self.record
        fresh_starts = Progress(self._store.entries, player).fresh_starts
        return self.record._replace(player=player, fresh_starts=fresh_starts)

    def _add(self, *facts: Fact) -> None:
        self.keep(self.record._replace(facts=self.record.facts.union(facts)))

    def keep(self, record: Record) -> None:
        self.record = record
        self._keeper.keep(record)
        game = self._keeper.game_name()
        known = read_page(self._store.entries, game)
        page = Page(record.facts, record.moved_after)
        if self._keeper.times_saved() and known.joined(page) != known:
            self._store.change(lambda entries: add_page(entries, game, page))

    def catch_up(self) -> Page:
        """Take in what has happened to this game after its save, or in a second window."""
        self._store.catch_up()
        page = read_page(self._store.entries, self._keeper.game_name())
        if not page.facts <= self.record.facts:
            self._add(*page.facts)
        return page

    # The host's statistics

    @property
    def had_a_hint(self) -> bool:
        return Fact.HINT in self.record.facts

    def worth_of_a_win(self, are_hints_free: bool) -> Worth:
        self.catch_up()
        if Fact.DEMO in self.record.facts or (self.had_a_hint and not are_hints_free):
            return Worth.LOSS
        return Worth.PERFECT if self.is_clean and Fact.WON not in self.record.facts else Worth.WIN

    def belongs_in_statistics(self, is_hopeless: bool) -> bool:
        """Only a deal does, and not one that could never be won."""
        return self._keeper.is_deal() and not is_hopeless

    def is_in_statistics(self, is_a_win: bool) -> bool:
        """Whether this result has been counted. A game is lost once at most, and never once won."""
        self.catch_up()
        return Fact.WON in self.record.facts or (Fact.LOST in self.record.facts and not is_a_win)

    def note_in_statistics(self, is_won: bool) -> None:
        self._add(Fact.WON if is_won else Fact.LOST)

    # The player's progress

    def count_exercise(self, exercise: Exercise, is_won: bool) -> Credit | None:
        """Count an exercise, and return how; or None, if it has been counted before."""

        def edit(progress: Progress, is_clean: bool) -> Credit:
            return results.count_exercise(progress, exercise, is_won and is_clean)

        return self._count_once(Fact.COUNTED, edit)

    def count_lesson(self, lesson: Lesson) -> None:
        """Count a lesson as seen, because it has been won or skipped."""

        def edit(progress: Progress, is_clean: bool) -> None:
            progress.see_lesson(lesson)
            progress.is_practising = True

        self._count_once(Fact.COUNTED, edit)

    def count_deal(self, is_won: bool) -> None:
        def edit(progress: Progress, is_clean: bool) -> None:
            progress.count_try(WHOLE_DEAL, is_won and is_clean)

        self._count_once(Fact.COUNTED, edit)

    def count_mistake(self, theme: Theme | None, exercise: Exercise | None = None) -> None:
        """Count the idea that the player's mistake missed, and keep any exercise made of it."""

        def edit(progress: Progress, is_clean: bool) -> None:
            if theme:
                progress.count_missed_theme(theme)
            if exercise:
                results.keep_mistake(progress, exercise)

        self._count_once(Fact.STUDIED, edit)

    def _count_once(self, fact: Fact, edit: Callable[[Progress, bool], Outcome]) -> Outcome | None:
        """Change the player's progress, unless the fact says that this game has done so.

        The edit is told whether the game is clean. It and the fact are written in one step, so
        neither a crash nor a second window can come between them. A game from before the player's
        latest fresh start changes nothing.
        """
        if fact in self.record.facts:
            return None
        game, player = self._keeper.game_name(), self.player
        fresh_starts = self.record.fresh_starts
        page = Page(self.record.facts | {fact}, self.record.moved_after)
        is_saved = self._keeper.times_saved() > 0

        def edit_once(entries: Entries) -> Outcome | None:
            known = read_page(entries, game)
            progress = Progress(entries, player)
            if fact in known.facts or progress.fresh_starts > fresh_starts:
                return None
            if is_saved:
                add_page(entries, game, page)
            return edit(progress, not known.joined(page).facts & HELP)

        outcome = self._store.change(edit_once)
        self._add(fact)
        return outcome
