"""Looking for a win in short, varied attempts, guided by the lines that are already known."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from ..board import ROWS, Board, Card, Line, Position
from ..verdict import Finding, Loss, Proof
from .beam import beam
from .effort import Work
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
_SHORT_SIGHT = 0.7  # the share of gaps at which it passes over long jumps
_ONE_JUMP = 4  # how far it then looks, in codes
QUICK = len(_OPENERS)  # so many attempts take a few hundredths of a second


def attempt_number(number: int) -> Attempt:
    return _OPENERS[number] if number < QUICK else _SCHEDULE[(number - QUICK) % len(_SCHEDULE)]


class Seeker:
    """Makes attempts. `known` maps positions to winning lines, and may grow between them."""

    def __init__(self, known: Mapping[Board, Line] | Mapping[Position, Line]) -> None:
        self._known = known
        self._read = 0
        # By the order of the Aces: the known positions, packed.
        self._wins: dict[tuple[Card | None, ...], dict[bytes, Board]] = {}
        self._dice = Random(0)
        self._noises: dict[int, Iterator[int]] = {}
        self._jumps: Iterator[int] | None = None

    def attempt(self, board: Board, attempt: Attempt, like: Line = ()) -> Work[Finding]:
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
        guide = Guide(hops, attempt.bonus, _kept_bonus(attempt, like))
        tree = Tree(start, {GOAL, *wins}, guide, self._whim(attempt))
        yield 1 + len(tree.first_candidates)
        if attempt.toll:
            outcome = yield from ladder(tree, attempt.size, attempt.toll)
        else:
            outcome = yield from beam(tree, attempt.size)
        if outcome.win:
            hops = [*outcome.hops, *map(packing.hop, self._line_from(wins, outcome.win))]
            return self._checked(board, packing.line((yield from shorten(start, hops))))
        return Loss(Proof.EXHAUSTION, (), board) if outcome.exhausted else None

    def _catch_up(self) -> Work[None]:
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
        """Vary an attempt. A ladder leaves no move out, so that running out of them is a proof."""
        chance = self._dice.random
        amount = attempt.noise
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


def _kept_bonus(attempt: Attempt, like: Line) -> int:
    """Say how much of the guide's bonus also counts for the moves that follow."""
    if attempt.toll:
        return 0
    return attempt.bonus if like else attempt.bonus // 2


def _nearest(start: bytes, others: Mapping[bytes, object]) -> Work[bytes]:
    """The position that has the most cells in common with the start, or else the won one."""
    own = int.from_bytes(start, "little")
    nearest, most = GOAL, 0
    for count, cells in enumerate(list(others)):
        same = (own ^ int.from_bytes(cells, "little")).to_bytes(SIZE, "little").count(0)
        if same >= most:
            nearest, most = cells, same
        if count % 1000 == 999:
            yield 0
    return nearest
