"""Looking for a win in short, varied attempts, guided by the lines that are already known."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from ..board import ROWS, Board, Card, Line, Position
from ..verdict import Finding, Loss, Proof
from .beam import beam
from .effort import Steps
from .ladder import ladder
from .packed import GOAL, SIZE, SUIT_STRIDE, Packing, legal_hops, play
from .shorten import shorten
from .tree import COST_SHIFT, NO_WHIM, Guide, Tree, Whim


class Attempt(NamedTuple):
    """A ladder of so many nodes if it has a toll, or else a beam of that width.

    The guide's bonus, the noise and the toll are in units of the score.
    """

    size: int
    bonus: int = 0
    noise: int = 0
    toll: int = 0


# Beams and ladders fail on different positions, and each bonus wins some that the others miss.
_OPENERS = (Attempt(1, 200), Attempt(4, 200), Attempt(4, 80), Attempt(12, 30))
_NARROW = tuple(Attempt(4, bonus, 150) for bonus in (50, 100, 30, 80, 200, 50))
_ROUND = (
    *_NARROW * 2,
    Attempt(5_000, 200, 50, toll=130),
    *_NARROW * 2,
    Attempt(4, 500, 250),
    Attempt(24, 30, 100),
    *_NARROW,
    Attempt(8_000, 200, 40, toll=100),
    *_NARROW * 3,
    Attempt(8_000, 60, 40, toll=150),
)
_LONG = Attempt(25_000, 100, 40, toll=170)  # ends every third round; its size caps memory
_SCHEDULE = (*_ROUND * 3, _LONG)
_FAVOUR = 75  # the most that a noisy beam likes or dislikes settling a card of some suit
_SHORT_SIGHT, _ONE_JUMP = 0.7, 4  # the share of gaps at which it looks only so far, in codes
QUICK = len(_OPENERS)  # so many attempts take a few hundredths of a second


def attempt_number(number: int) -> Attempt:
    return _OPENERS[number] if number < QUICK else _SCHEDULE[(number - QUICK) % len(_SCHEDULE)]


class Seeker:
    """`known` maps positions to winning lines. It may grow between attempts."""

    def __init__(self, known: Mapping[Board, Line] | Mapping[Position, Line]) -> None:
        self._known = known
        self._read = 0
        # By the order of the Aces: the known positions, packed.
        self._wins: dict[tuple[Card | None, ...], dict[bytes, Board]] = {}
        self._dice = Random(0)
        self._noises: dict[int, Iterator[int]] = {}
        self._jumps: Iterator[int] | None = None

    def attempt(self, board: Board, attempt: Attempt, like: Line = ()) -> Steps[Finding]:
        """A winning line, or a loss if a ladder ran out of moves.

        The guide is the line of the nearest known position, unless it should be `like` another.
        """
        packing = Packing(board)
        start = packing.pack(board)
        yield from self._catch_up()
        wins = self._wins.setdefault(packing.aces, {})
        if start in wins or start == GOAL:
            return self._checked(board, self._line_from(wins, start))
        for hop in legal_hops(start):  # which a guide could lead away from
            if (after := play(start, hop)) and after in wins:
                return self._checked(board, (packing.move(hop), *self._line_from(wins, after)))
        nearest = yield from _nearest(start, wins)
        hops = [packing.hop(move) for move in like or self._line_from(wins, nearest)]
        kept = 0 if attempt.toll else attempt.bonus if like else attempt.bonus // 2
        guide = Guide(hops, attempt.bonus, kept)
        tree = Tree(start, {GOAL, *wins}, guide, self._whim(attempt))
        size, toll = attempt.size, attempt.toll
        yield 1 + len(tree.first_candidates)
        outcome = yield from ladder(tree, size, toll) if toll else beam(tree, size)
        if outcome.win:
            hops = [*outcome.hops, *map(packing.hop, self._line_from(wins, outcome.win))]
            return self._checked(board, packing.line((yield from shorten(start, hops))))
        return Loss(Proof.EXHAUSTION, (), board) if outcome.exhausted else None

    def _catch_up(self) -> Steps[None]:
        packing = None
        for board in list(islice(self._known, self._read, None)):
            if isinstance(board, Board):
                if packing is None or packing.aces != Packing.aces_of(board):
                    packing = Packing(board)
                self._wins.setdefault(packing.aces, {})[packing.pack(board)] = board
            self._read += 1
            yield 0

    def _line_from(self, wins: dict[bytes, Board], cells: bytes) -> Line:
        return () if cells == GOAL else self._known[wins[cells]]

    def _whim(self, attempt: Attempt) -> Whim:
        """A ladder leaves no move out, so that running out of them proves a loss."""
        chance, amount = self._dice.random, attempt.noise
        if not amount:
            return NO_WHIM
        if amount not in self._noises:
            self._noises[amount] = cycle(
                [int(chance() * amount) << COST_SHIFT for _ in range(4099)]
            )
        if attempt.toll:
            return Whim(self._noises[amount])
        self._jumps = self._jumps or cycle(
            [_ONE_JUMP if chance() < _SHORT_SIGHT else SUIT_STRIDE for _ in range(1021)]
        )
        favours = [int(_FAVOUR * (2 * chance() - 1)) << COST_SHIFT for _ in range(ROWS)]
        return Whim(self._noises[amount], favours, self._jumps)

    @staticmethod
    def _checked(board: Board, line: Line) -> Line:
        if not board.replay(line).is_won():  # by the rules, which share no code with the search
            raise AssertionError(f"the solver's line does not win:\n{board}")
        return line


def _nearest(start: bytes, others: Mapping[bytes, object]) -> Steps[bytes]:
    """The position that has the most cells in common with the start, or else the won one."""
    own, nearest, most = int.from_bytes(start, "little"), GOAL, 0
    for count, cells in enumerate(list(others)):
        same = (own ^ int.from_bytes(cells, "little")).to_bytes(SIZE, "little").count(0)
        if same >= most:
            nearest, most = cells, same
        if count % 1000 == 999:
            yield 0
    return nearest
