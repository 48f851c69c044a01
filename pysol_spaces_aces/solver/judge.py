"""A verdict on every move of a position, the easy ones first."""

from __future__ import annotations

from itertools import count

from ..board import Board, Move, Position
from ..knowledge import Knowledge, Step
from ..verdict import Finding, Result, Verdict, result_of
from .aces import ACES_EFFORT
from .effort import Paced, Work, budget, race, within
from .proofs import Prover, plain_loss
from .seeker import Seeker, attempt_number
from .steps import find

_EFFORT_BEFORE_PROOFS = 330_000  # few moves can be proved to lose, and trying is slow


def judge(board: Position, knowledge: Knowledge, seeker: Seeker) -> Work[None]:
    """Each move gets one attempt in turn, guided by the wins of the others.

    What is found goes into the knowledge at once. Ends only when every move is decided.
    """
    steps = [Step(board, move, board.play(move)) for move in board.legal_moves()]

    def undecided(step: Step) -> bool:
        return knowledge.verdict(step.after) is Verdict.UNKNOWN

    def learn(position: Position, found: Finding) -> None:
        if found is not None:
            knowledge.learn(position, found)
            knowledge.spread(steps)

    def attempts() -> Work[bool]:
        for number in count():
            if not any(map(undecided, steps)):
                break
            for _, _, after in filter(undecided, steps):
                if isinstance(after, Board):
                    learn(after, (yield from seeker.attempt(after, attempt_number(number))))
                else:
                    learn(after, (yield from within(ACES_EFFORT << number, find(after, seeker))))
        return True

    def proofs() -> Work[bool | None]:
        provers = {}
        for step in filter(undecided, steps):
            if isinstance(step.after, Board):
                provers[step] = Prover(step.after)
                learn(step.after, (yield from provers[step].forward()))
        for step in filter(undecided, provers):
            learn(step.after, (yield from provers[step].deeper()))
        return None if any(map(undecided, steps)) else True

    knowledge.spread(steps)
    for step in filter(undecided, steps):
        learn(step.after, plain_loss(step.after))
        yield 10
    seeking = attempts()
    if not (yield from within(_EFFORT_BEFORE_PROOFS, seeking)):
        yield from race(seeking, proofs())


def judge_moves(
    board: Position, seconds: float | None = None, positions: int | None = None
) -> dict[Move, Result]:
    """The verdict after each legal move, within one budget: 10 seconds if none is given."""
    knowledge = Knowledge()
    Paced(judge(board, knowledge, Seeker(knowledge.lines))).advance(*budget(seconds, positions))
    return {move: result_of(knowledge.finding(board.play(move))) for move in board.legal_moves()}
