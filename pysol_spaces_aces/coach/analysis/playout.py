"""How a lost position goes wrong. The reason that the bar gives is taken from this."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ...board import ACES, COLUMNS, Board, Card, Line, Move, Position
from ...knots import Knot, knots_of, last_moves, smallest_knot
from ...solver.effort import Work
from ...verdict import Loss, Proof
from ...why import Cause, Why
from .plans import Plan, Play, line_of, moves_of, plans_of

_WIDTH = 20  # of the search for a short way


class Playout(NamedTuple):
    """Some `plays`, and `why` the position after them is lost.

    It is an example, and proves nothing. If the mistake `spoilt` a plan, that is the only play.
    """

    plays: tuple[Play, ...]
    why: Why
    spoilt: Plan | None = None

    @property
    def moves(self) -> Line:
        return line_of(self.plays)

    @property
    def is_plain(self) -> bool:
        """Whether it ends in a knot or in dead gaps. Very seldom, plans come to neither."""
        return bool(self.why.knot) or self.why.cause is Cause.NO_MOVE

    @property
    def card(self) -> Card | None:
        """The card that a knot shuts out in the end."""
        return self.why.cards[0] if self.why.knot else None

    @property
    def stops(self) -> list[int]:
        """The moves played after each step of a showing. A step is a play, unless it is alone."""
        if len(self.plays) == 1:
            return list(range(1, len(self.moves) + 1))
        return list(accumulate(len(moves_of(play)) for play in self.plays))


def _shut_out(knot: Knot) -> Why:
    return Why(Cause.KEPT_OUT, (knot.kept_out,), knot.cards)


@lru_cache(maxsize=16)
def plain_playout(position: Position) -> Playout | None:
    """Return what needs no search: gaps that all die soon, or a knot that is tied already."""
    if not isinstance(position, Board):
        return None
    if (moves := last_moves(position)) is not None:
        return Playout(moves, Why(Cause.NO_MOVE))
    knot = smallest_knot(position)
    return Playout((), _shut_out(knot)) if knot else None


def why_lost(position: Position, loss: Loss) -> Why:
    """Find the plainest thing that is proved. The loss may have been proved on another position."""
    if plain := plain_playout(position):
        return Why(Cause.GAPS_DIE, moves=len(plain.plays)) if plain.plays else plain.why
    is_of_the_aces = loss.kind is Proof.EXHAUSTION and not isinstance(position, Board)
    return Why(Cause.ACES) if is_of_the_aces else loss.why()


def play_out(position: Position, loss: Loss, before: Position | None = None) -> Work[Playout]:
    """Find few plans that end in a small knot, if possible of the suits that the proof names.

    `before` is the position from which a mistake led here.
    """
    aces = _placing_the_aces(position)
    board = Board(position.replay(aces).cells)
    if plain := plain_playout(board):
        return plain._replace(plays=(*aces, *plain.plays))
    suits = {card.suit for card in loss.cards}

    def drawbacks(playout: Playout) -> tuple[bool, int, int]:
        is_beside_the_point = bool(suits) and playout.why.cards[0].suit not in suits
        return is_beside_the_point, len(playout.plays), len(playout.moves) + len(playout.why.knot)

    if before and not aces and (spoilt := _spoilt_plans(before, board)):
        return min(spoilt, key=drawbacks)
    found: list[Playout] = []
    ways: dict[Board, tuple[Play, ...]] = {board: aces}
    seen = {board}
    while ways and all(drawbacks(playout)[0] for playout in found):
        longer = {}
        for end, plays in ways.items():
            safe = [plan for plan in plans_of(end) if not plan.ties_a_knot]
            longer.update({plan.after: (*plays, plan) for plan in safe if plan.after not in seen})
            if not safe:
                found += [each for plan in plans_of(end) for each in _ending_with(plays, plan)]
            yield 100
        seen.update(longer)
        ways = dict(sorted(longer.items(), key=lambda way: len(line_of(way[1])))[:_WIDTH])
    return min(found, key=drawbacks, default=Playout((), why_lost(position, loss)))


def _placing_the_aces(position: Position) -> Line:
    loose = [ace for ace in ACES if position.cells.index(ace) % COLUMNS]
    gaps = [gap for gap in position.gaps() if gap % COLUMNS == 0]
    return tuple(map(Move.to_cell, loose, gaps))


def _ending_with(plays: tuple[Play, ...], plan: Plan) -> list[Playout]:
    return [Playout((*plays, plan), _shut_out(knot)) for knot in knots_of(plan.after)]


def _spoilt_plans(before: Position, after: Board) -> list[Playout]:
    """Play each row's plan that ties a knot after a mistake, where it tied none before."""
    sound = {plan.card.suit for plan in plans_of(before) if not (plan.parks or plan.ties_a_knot)}
    plans = (plan for plan in plans_of(after) if plan.card.suit in sound and not plan.parks)
    return [each._replace(spoilt=plan) for plan in plans for each in _ending_with((), plan)]
