"""The two lessons, as data: a small position each, and the steps in which it is played."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from ...board import Board, Line, Move, Position
from ...errors import IllegalMoveError
from ...notation.grid import parse_board
from ...notation.spelling import parse_card


class Shows(Enum):
    """What a step shows on the cards."""

    ARROWS = auto()  # for its moves
    WHAT_FITS = auto()  # the same, and the cards that fit the gap
    POINT_HERE = auto()  # on the cell in which its plan ends
    THE_QUESTION = auto()  # its plan, and the card that is then in that row's way
    A_CHAIN = auto()  # its moves, and the question's tag on the card that leaves by the last
    KNOT = auto()
    NOTHING = auto()


class LessonStep(NamedTuple):
    """In a step that `is_free`, the player is on their own and may make any move."""

    words: str
    shows: Shows
    moves: Line = ()
    is_free: bool = False


class Lesson(NamedTuple):
    """The moves of the `steps` win the board.

    A `false_start` comes before them: a step whose moves lose, and one that shows why. The lesson
    comes before the exercises of a `level`, and has an `entry` in the progress file.
    """

    name: str
    level: int
    entry: str
    board: Board
    false_start: tuple[LessonStep, ...]
    steps: tuple[LessonStep, ...]
    ending: str

    @property
    def line(self) -> Line:
        return tuple(move for step in self.steps for move in step.moves)

    @property
    def all_steps(self) -> tuple[LessonStep, ...]:
        return (*self.false_start, *self.steps)


def _moves(text: str) -> Line:
    """Read moves such as `TC 1 10, KH 2 13`: each a card, a row and a column."""
    fields = map(str.split, text.split(","))
    return tuple(Move(parse_card(card), int(row), int(column)) for card, row, column in fields)


FIRST = Lesson(
    name="First lesson",
    level=1,
    entry="lesson",
    board=parse_board("""
        AC 2C 3C 4C 5C 6C 7C 8C 9C -- JC KH KC --
        AH 2H 3H 4H 5H 6H 7H 8H 9H TH QC QH TC JH
        AS 2S 3S 4S 5S 6S 7S 8S 9S TS -- QS QD --
        AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD KS KD JS
    """),
    false_start=(),
    steps=(
        LessonStep(
            "To win, make each row read Ace to King. "
            "A gap takes any higher card of the suit on its left. Move 10♣ after 9♣.",
            Shows.WHAT_FITS,
            _moves("TC 1 10"),
        ),
        LessonStep(
            "Cards in order from an Ace, a run, are in place. "
            "A crossed gap is dead: nothing fits after a King or a gap. Move K♥ after Q♥.",
            Shows.ARROWS,
            _moves("KH 2 13"),
        ),
        LessonStep(
            "That freed the place of Q♣, and Q♣ will free that of J♥. "
            "Freeing a place and filling it is a plan. Play both arrows.",
            Shows.ARROWS,
            _moves("QC 1 12, JH 2 11"),
        ),
        LessonStep(
            "J♠ fits its place, but then K♠ could never move. "
            "Point at K♠ to see the plan for Q♦, and play that first.",
            Shows.POINT_HERE,
            _moves("KS 3 11, QD 4 12"),
        ),
        LessonStep(
            "K♠ has only borrowed the place of J♠. Find the plan for J♠ yourself.",
            Shows.NOTHING,
            _moves("KS 3 13, JS 3 11"),
            is_free=True,
        ),
    ),
    ending="Every row is in order. Now find such plans yourself, in the exercises.",
)

SECOND = Lesson(
    name="Second lesson",
    level=2,
    entry="lesson_2",
    board=parse_board("""
        AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD JS TH QH
        AH 2H 3H 4H 5H 6H 7H 8H 9H -- JH JC QC KC
        AS 2S 3S 4S 5S 6S 7S 8S 9S TS KH -- QS KS
        AC 2C 3C 4C 5C 6C 7C 8C 9C TC QD KD -- --
    """),
    false_start=(
        LessonStep(
            "The shortest plan puts 10♥ in place. J♣ is then the next card in that row's way. "
            "Play it, and see whether J♣ can leave.",
            Shows.THE_QUESTION,
            _moves("TH 2 10"),
        ),
        LessonStep(
            "J♣ cannot: each locked card needs another's cell. That is a knot. "
            "So ask of every plan: can the next card in that row's way then leave?",
            Shows.KNOT,
        ),
    ),
    steps=(
        LessonStep(
            "Parking a King is a plan too. In the last column, no gap can die behind it. "
            "Play both arrows to park K♥.",
            Shows.ARROWS,
            _moves("QH 2 10, KH 1 14"),
        ),
        LessonStep(
            "Can J♣ leave now? Yes: a chain of moves leads to it from a gap. "
            "Each move makes the gap for the next. Play the arrows.",
            Shows.A_CHAIN,
            _moves("JS 3 11, QD 1 12, JC 4 11"),
        ),
        LessonStep(
            "Now go on alone. Look at the plans, ask the question, "
            "and play the shortest that ties no knot. Leave parked Kings for last.",
            Shows.NOTHING,
            _moves("QS 3 12, QH 2 12, TH 2 10, KD 1 13, QC 4 12, KH 2 13, KC 4 13, KS 3 13"),
            is_free=True,
        ),
    ),
    ending="That is the whole method. The question finds most knots, but not those in other rows. "
    "The exercises now have traps, so ask it.",
)

LESSONS = (FIRST, SECOND)


def lesson_of(opening: Position) -> Lesson | None:
    return next((lesson for lesson in LESSONS if lesson.board == opening), None)


class Place(NamedTuple):
    """Where a player is in a lesson: at a `step`, of which these moves are `left`.

    One who has to go back does so to the position after `back_to` moves.
    """

    step: LessonStep
    left: Line = ()
    back_to: int | None = None


def place_in(lesson: Lesson, played: Line, tried: Iterable[Line]) -> Place:
    """Follow a player's moves. Any order of the lesson's moves will do, if it still wins.

    The false start is asked for until it is among the lines `tried`.
    """
    if lesson.false_start:
        trying, seeing = lesson.false_start
        if played == trying.moves:
            return Place(seeing, back_to=0)
        if not played and trying.moves not in (line[: len(trying.moves)] for line in tried):
            return Place(trying, trying.moves)
    board = lesson.board
    left = list(lesson.line)
    for count, move in enumerate(played):
        board = board.play(move)
        rest = [each for each in left if each != move]
        if not _wins(board, rest):
            return _first_unfinished(lesson, left)._replace(back_to=count)
        left = rest
    return _first_unfinished(lesson, left)


def _wins(board: Board, moves: list[Move]) -> bool:
    try:
        return board.replay(moves).is_won()
    except IllegalMoveError:
        return False


def _first_unfinished(lesson: Lesson, left: list[Move]) -> Place:
    for step in lesson.steps:
        if moves := tuple(move for move in step.moves if move in left):
            return Place(step, moves)
    return Place(lesson.steps[-1])
