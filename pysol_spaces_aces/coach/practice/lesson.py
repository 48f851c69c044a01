"""The first lesson: one small position, played in four steps."""

from __future__ import annotations

from enum import Enum

from ...board import Move
from ...notation.grid import parse_board
from ...notation.spelling import parse_card
from ..analysis.history import History, shared_moves

BOARD = parse_board("""
    AC 2C 3C 4C 5C 6C 7C 8C 9C -- JC KH KC --
    AH 2H 3H 4H 5H 6H 7H 8H 9H TH QC QH TC JH
    AS 2S 3S 4S 5S 6S 7S 8S 9S TS -- QS QD --
    AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD KS KD JS
""")


class Topic(Enum):
    """What a step of the lesson teaches, in order."""

    WHAT_FITS = 1
    FREE_A_PLACE = 2
    LEND = 3
    FINISH = 4


_STEPS = [
    (Topic.WHAT_FITS, "TC", 1, 10),
    (Topic.FREE_A_PLACE, "KH", 2, 13),
    (Topic.FREE_A_PLACE, "QC", 1, 12),
    (Topic.LEND, "KS", 3, 11),
    (Topic.LEND, "QD", 4, 12),
    (Topic.LEND, "KS", 3, 13),
    (Topic.FINISH, "JS", 3, 11),
    (Topic.FINISH, "JH", 2, 11),
]
LINE = tuple(Move(parse_card(card), row, column) for _, card, row, column in _STEPS)
TOPICS = tuple(topic for topic, *_ in _STEPS)  # one for each move of the line
BLOCKER = parse_card("QC")  # which the player is asked to point at


def moves_as_taught(history: History) -> int:
    """Count the moves played before the player left the lesson's line, if they did."""
    return shared_moves(history.moves[: history.played], LINE)


def topic_at(history: History) -> Topic | None:
    """Return the step that the table is at, or None if the player has strayed before the last."""
    taught = moves_as_taught(history)
    if taught >= TOPICS.index(Topic.FINISH):
        return Topic.FINISH
    return TOPICS[taught] if taught == history.played else None
