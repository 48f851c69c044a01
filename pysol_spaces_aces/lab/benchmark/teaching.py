"""Measure what rests on the method: the advised lines, the gentle deals and the play-outs."""

from __future__ import annotations

import time
from collections.abc import Iterator
from random import Random
from statistics import mean, median
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from ...board import Board, Line, Position
from ...coach.analysis.analyst import Analyst
from ...coach.analysis.history import History
from ...coach.analysis.mistake import way_to_a_knot
from ...coach.analysis.plans import next_plan
from ...coach.practice.dealer import DEALS
from ...coach.practice.exercises import exercise_of_mistake
from ...deals import deal
from ...notation.game_text import Game
from ...solver.effort import Paced, Work, finish
from ...solver.method import Check, Method
from ..gentle import LEARNER
from .workloads import methods_losses, random_deals

Answer = TypeVar("Answer")
_FRESH_TRIES = 20
_PLAYERS = {
    "The method": Method(),
    "Checking one row": Method(Check.ONE_ROW),
    "Checking one row, and wobbling": LEARNER,
}


def _timed(work: Work[Answer]) -> tuple[Answer, float]:
    started = time.perf_counter()
    answer = finish(work)
    return answer, time.perf_counter() - started


def benchmark_plans(count: int, seconds: float) -> Iterator[str]:
    """Follow the coach from a deal to the line that its hints and the demo play."""
    lengths = []
    times = []
    in_plans = in_time = 0
    for board in tqdm(random_deals(count), disable=None, leave=False):
        analyst = Analyst()
        started = time.perf_counter()
        Paced(analyst.settle(board)).advance(seconds, None)
        if analyst.knowledge.line(board) is None:
            continue
        line = finish(analyst.line_of_plans(board))
        times.append(time.perf_counter() - started)
        lengths.append(len(line))
        planned = _moves_in_plans(board, line)
        in_plans += planned
        if planned == len(line) and times[-1] <= 1:
            in_time += 1
    yield f"{count} deals, of which {len(lengths)} are won within {seconds:g} s"
    if lengths:
        yield f"- A line of nothing but plans within 1 s, the verdict included: {in_time}"
        yield f"- Median time to the line: {median(times):.2f} s"
        yield f"- Mean line: {mean(lengths):.0f} moves"
        yield f"- Advised moves that belong to a plan: {in_plans / sum(lengths):.1%}"


def _moves_in_plans(position: Position, line: Line) -> int:
    count = 0
    while line:
        before, plan = next_plan(position, line)
        count += len(plan.moves)
        position = plan.position.replay(plan.moves)
        line = line[len(before) + len(plan.moves) :]
    return count


def benchmark_gentle(count: int) -> Iterator[str]:
    """Play the first of the listed deals, with other dice than those that chose them."""
    boards = [deal(number) for number in DEALS["gentle"][:count]]
    yield f"{len(boards)} gentle deals, with {_FRESH_TRIES} tries at each and fresh ties"
    for name, player in _PLAYERS.items():
        dice = Random(2)
        wins = [finish(player.wins(board, dice)) for board in boards * _FRESH_TRIES]
        yield f"- {name}: {mean(wins):.0%} won"


class _Study(NamedTuple):
    """What came of a proved mistake."""

    seconds: float
    moves_to_a_knot: int | None
    is_to_the_point: bool
    is_kept: bool


def benchmark_losses(count: int, seconds: float) -> Iterator[str]:
    """Review games that the method lost, and play their mistakes out."""
    games = tqdm(methods_losses(count), disable=None, leave=False)
    studies = list(filter(None, (_study(game, seconds) for game in games)))
    yield f"{count} games that the method lost, reviewed for {seconds:g} s each"
    yield f"- Mistakes proved: {len(studies)}"
    shown = [study for study in studies if study.moves_to_a_knot is not None and study.seconds <= 2]
    if shown:
        moves = median(study.moves_to_a_knot or 0 for study in shown)
        slowest = max(study.seconds for study in shown)
        yield f"- Played out to a knot within 2 s: {len(shown)}, the slowest in {slowest:.1f} s"
        yield f"- The knot comes after a median of {moves:g} moves"
        to_the_point = sum(study.is_to_the_point for study in shown)
        yield f"- It is of a suit that the proof names, if that names any: {to_the_point}"
    yield f"- Kept as exercises: {sum(study.is_kept for study in studies)}"


def _study(game: Game, seconds: float) -> _Study | None:
    assert isinstance(game.opening, Board)
    analyst = Analyst()
    history = History(game.opening).along(game.moves)
    Paced(analyst.decide(history)).advance(seconds, None)
    turn = analyst.turning_point(history)
    if turn is None or analyst.mistake_at(turn) is None:
        return None
    finish(analyst.advise(turn))
    mistake = analyst.mistake_at(turn)
    assert mistake is not None
    (moves, knot), spent = _timed(way_to_a_knot(mistake.after, mistake.loss))
    suits = {card.suit for card in mistake.why.cards}
    return _Study(
        spent,
        moves_to_a_knot=len(moves) if knot else None,
        is_to_the_point=knot is not None and (not suits or knot.kept_out.suit in suits),
        is_kept=finish(exercise_of_mistake(mistake)) is not None,
    )
