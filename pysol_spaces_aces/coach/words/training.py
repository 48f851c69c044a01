"""The words of practice: an exercise's start and end, and the progress."""

from __future__ import annotations

from ...board import DECK
from ..practice.exercises import LEVELS, Exercise
from ..practice.progress import CLEAN_WINS, WHOLE_DEAL, Progress
from ..practice.results import Standing
from ..scene import Note, PanelRow
from . import messages
from .phrases import sentences


def introduction(exercise: Exercise, progress: Progress) -> str:
    task = messages.PUT_IN_PLACE.format(count=len(DECK) - exercise.board.in_place())
    warning = messages.THERE_IS_A_TRAP if exercise.trap else ""
    is_new_to_it = not any(progress.tally(level).clean for level in LEVELS)
    return sentences(task, warning, messages.WHAT_IS_CLEAN if is_new_to_it else "")


def point(exercise: Exercise) -> str:
    """Say, once an exercise is won, where it came from and what its theme was."""
    if exercise.theme is None:
        return messages.FROM_A_DEAL if exercise.trap else ""
    theme = messages.THEME.format(theme=messages.THEME_NAMES[exercise.theme])
    return sentences(messages.SEEN_BEFORE if exercise.miss else "", theme)


def standing_words(standing: Standing, is_lesson_next: bool) -> str:
    level, wins = standing.level + 1, standing.wins
    if standing.has_gone_up and level in LEVELS:
        message = messages.ON_TO_A_LESSON if is_lesson_next else messages.ON_TO_LEVEL
        return message.format(level=level)
    if standing.has_gone_up:
        return messages.ON_TO_DEALS
    if level in LEVELS:
        return messages.WINS_TOWARD_LEVEL.format(level=level, wins=wins, needed=CLEAN_WINS)
    return messages.WINS_TOWARD_DEAL.format(wins=wins, needed=CLEAN_WINS)


def panel(progress: Progress) -> tuple[PanelRow, ...]:
    names = {**{level: str(level) for level in LEVELS}, WHOLE_DEAL: messages.DEALS}
    return tuple(
        PanelRow(name, *progress.tally(level), is_current=level == progress.level)
        for level, name in names.items()
    )


def progress_note(progress: Progress) -> Note:
    """Sum a player's progress up. The panel's rows are for the ear too."""
    theme = progress.weakest_theme
    missed = messages.MISSED_MOST.format(theme=messages.THEME_NAMES[theme]) if theme else ""
    waiting = messages.MISSES_WAITING.format(count=len(progress.misses()))
    rows = panel(progress)
    aloud = sentences(*(_row_aloud(level, row) for level, row in enumerate(rows, 1)))
    return Note(sentences(missed, waiting), aloud=aloud)


def _row_aloud(level: int, row: PanelRow) -> str:
    message = messages.LEVEL_RESULTS if level in LEVELS else messages.DEAL_RESULTS
    counts = message.format(level=level, tried=row.tried, clean=row.clean)
    if row.is_current:
        counts = sentences(counts, messages.YOU_ARE_HERE)
    results = ", ".join(messages.RESULT[is_clean] for is_clean in row.latest)
    return sentences(counts, messages.LATEST_RESULTS.format(results=results) if results else "")
