"""The words of practice: an exercise's start and end, the first lesson, and the progress."""

from __future__ import annotations

from ...board import DECK
from ..analysis.history import History
from ..practice import lesson
from ..practice.exercises import LEVELS, Exercise
from ..practice.lesson import Topic
from ..practice.progress import WHOLE_DEAL, Progress
from ..practice.trainer import CLEAN_WINS, Standing
from ..scene import Frame, Note, PanelRow, Role
from . import messages
from .phrases import arrow, line_aloud, move_words, sentences, what_fits


def introduction(exercise: Exercise, progress: Progress) -> str:
    if exercise.miss:
        task = messages.SEEN_BEFORE
    else:
        task = messages.PUT_IN_PLACE.format(count=len(DECK) - exercise.board.in_place())
    warning = messages.THERE_IS_A_TRAP if exercise.trap else ""
    is_new_to_it = not any(progress.tally(level).clean for level in LEVELS)
    return sentences(task, warning, messages.WHAT_IS_CLEAN if is_new_to_it else "")


def point(exercise: Exercise) -> str:
    """Name an exercise's theme and its trap, once it is won."""
    if exercise.theme is None:
        return ""
    theme = messages.THEME.format(theme=messages.THEME_NAMES[exercise.theme])
    if not exercise.trap:
        return theme
    *way_in, move = exercise.trap
    trap = move_words(exercise.board.replay(way_in), move)
    return sentences(theme, messages.TRAP_WAS.format(move=trap))


def standing_words(standing: Standing) -> str:
    level, wins = standing
    if level == WHOLE_DEAL:
        return messages.ON_TO_A_DEAL
    if wins == 0:
        return messages.ON_TO_LEVEL.format(level=level)
    if level + 1 == WHOLE_DEAL:
        return messages.WINS_TOWARD_DEAL.format(wins=wins, needed=CLEAN_WINS)
    return messages.WINS_TOWARD_LEVEL.format(level=level + 1, wins=wins, needed=CLEAN_WINS)


def panel(progress: Progress) -> tuple[PanelRow, ...]:
    current = min(progress.level, len(LEVELS))
    return tuple(PanelRow(level, *progress.tally(level), level == current) for level in LEVELS)


def your_level(progress: Progress) -> str:
    return messages.YOUR_LEVEL.format(level=min(progress.level, len(LEVELS)))


def progress_note(progress: Progress) -> Note:
    """Sum a player's progress up. The panel's rows are for the ear too."""
    theme = progress.weakest_theme
    missed = messages.MISSED_MOST.format(theme=messages.THEME_NAMES[theme]) if theme else ""
    waiting = messages.MISSES_WAITING.format(count=len(progress.misses()))
    level = your_level(progress)
    return Note(
        sentences(level, missed, waiting), aloud=sentences(*map(_row_aloud, panel(progress)))
    )


def _row_aloud(row: PanelRow) -> str:
    counts = messages.LEVEL_RESULTS.format(level=row.level, tried=row.tried, clean=row.clean)
    results = ", ".join(messages.RESULT[is_clean] for is_clean in row.latest)
    return sentences(counts, messages.LATEST_RESULTS.format(results=results) if results else "")


def lesson_note(history: History) -> Note:
    """Tell the player what to do at this point of the first lesson."""
    board = history.board
    topic = lesson.topic_at(history)
    if board.is_won():
        return Note(messages.LESSON_DONE)
    if topic is None:
        return Note(messages.LESSON_STRAYED)
    text = messages.LESSON_STEPS[topic]
    if topic is Topic.FINISH:
        return Note(text)
    move = lesson.LINE[history.played]
    has_begun = lesson.TOPICS.index(topic) < history.played
    if topic is Topic.FREE_A_PLACE and not has_begun:
        frame = Frame(board.cells.index(lesson.BLOCKER), Role.LOOK, messages.POINT_HERE)
        return Note(text, (frame,))
    if topic is Topic.FREE_A_PLACE:
        text = messages.LESSON_OPENED
    if topic is Topic.LEND and has_begun:
        text = messages.LESSON_LOAN
    frames = what_fits(board, move.cell) if topic is Topic.WHAT_FITS else ()
    return Note(text, frames, (arrow(board, move),), line_aloud(board, (move,)))
