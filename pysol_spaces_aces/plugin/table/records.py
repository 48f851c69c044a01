"""A game's record, from the host's `gsaveinfo`, which survives a restart and a save."""

from __future__ import annotations

import zlib

from ...board import Board, Position
from ...coach.practice.exercises import LEVELS, Exercise
from ...coach.record import Fact, Facts, Record
from ...notation.compact import compact_position
from ..protocols import HostGame


def read_record(game: HostGame, opening: Position) -> Record:
    if hasattr(game.gsaveinfo, "coach_record"):
        return Record.from_data(game.gsaveinfo.coach_record, opening)
    return _record_of_older_save(game, opening)


def _record_of_older_save(game: HostGame, opening: Position) -> Record:
    """Work out what can be known of a game with no record. A new game has none either."""
    facts = counted_facts(game)
    if game.gstats.updated in (game.U_WON, game.U_PERFECT):
        facts |= {Fact.WON, Fact.COUNTED}
    level = getattr(game.gsaveinfo, "practice_level", None)  # release 1.2.0's mark of an exercise
    exercise = None
    if isinstance(level, int) and level in LEVELS and isinstance(opening, Board):
        exercise = Exercise(opening, level)
    return Record(facts, is_complete=not facts & {Fact.BACK, Fact.RESTART}, exercise=exercise)


def counted_facts(game: HostGame) -> Facts:
    """Return what the host's counts show just now."""
    counts = {
        Fact.HINT: game.stats.hints,
        Fact.DEMO: game.stats.demo_moves,
        Fact.BACK: game.stats.undo_moves + game.gstats.goto_bookmark_moves,
        Fact.RESTART: game.gstats.restarted,
    }
    return frozenset(fact for fact, count in counts.items() if count)


def game_name(game: HostGame, opening: Position) -> str:
    """Name a game by its cards and the moment of its deal, which every save of it shares."""
    text = f"{compact_position(opening)} {game.gstats.start_time!r}"
    return f"{zlib.crc32(text.encode()):08x}"
