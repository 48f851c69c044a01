"""Measure what rests on the method: the advised lines, the gentle deals and the play-outs."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from itertools import starmap
from random import Random
from statistics import mean, median
from typing import NamedTuple

from tqdm import tqdm

from ...board import Board, Position
from ...coach.analysis.adviser import Adviser
from ...coach.analysis.analyst import Analyst
from ...coach.analysis.history import History
from ...coach.analysis.plans import Plan, passed_over
from ...coach.analysis.playout import Playout, play_out
from ...coach.practice.dealer import DEALS
from ...coach.practice.exercises import exercise_of_mistake
from ...deals import deal
from ...knowledge import steps_of
from ...notation.game_text import Game
from ...solver.effort import Paced, finish
from ...solver.method import Check, Method
from ...verdict import Verdict
from ..gentle import LEARNER
from .workloads import methods_losses, random_deals

_FRESH_TRIES = 20
_PLAYERS = {
    "The method": Method(),
    "Checking one row": Method(Check.ONE_ROW),
    "Checking one row, and wobbling": LEARNER,
}
_KNOT = "tie a knot"
_NO_KNOT: dict[Verdict | None, str] = {
    Verdict.LOST: "tie none, but lose",
    Verdict.WINNABLE: "win too",
    Verdict.UNKNOWN: "are unclear",
}


class _Course(NamedTuple):
    """The advice for a deal."""

    first_hint: float
    whole_line: float
    moves: int
    in_plans: int
    judging: float
    passed_over: Counter[str]  # the plans, by what is said of them


def benchmark_plans(count: int, seconds: float) -> Iterator[str]:
    """Follow the coach from a deal to the line that its hints and the demo play."""
    deals = tqdm(random_deals(count), disable=None, leave=False)
    courses = list(filter(None, (_course(board, seconds) for board in deals)))
    yield f"{count} deals, of which {len(courses)} are won within {seconds:g} s"
    if courses:
        first, whole, moves, in_plans, judging, passed = zip(*courses)
        yield f"- Median time to the first hint, the verdict included: {median(first):.2f} s"
        yield f"- Median time to the whole line: {median(whole):.2f} s"
        yield f"- Mean line: {mean(moves):.0f} moves"
        yield f"- Advised moves that belong to a plan: {sum(in_plans) / sum(moves):.1%}"
        yield f"- Median time to judge the plans that a line passes over: {median(judging):.2f} s"
        counts: Counter[str] = sum(passed, Counter())
        for words in (_KNOT, *_NO_KNOT.values()):
            yield f"- Plans passed over that {words}: {counts[words]}"


def _course(board: Board, seconds: float) -> _Course | None:
    analyst = Analyst()
    adviser = analyst.adviser
    started = time.perf_counter()
    Paced(analyst.settle(board)).advance(seconds, None)
    if analyst.knowledge.line(board) is None:
        return None
    first_hint, whole_line = _advise(adviser, board, started)
    steps = steps_of(board, adviser.line(board))
    plays = {step.before: adviser.play(step.before) or step.move for step in steps}
    passed = list(filter(None, starmap(passed_over, plays.items())))
    started = time.perf_counter()
    while job := analyst.judge.job(passed):
        job.serve()
    judging = time.perf_counter() - started
    said = Counter(
        _KNOT if plan.ties_a_knot else _NO_KNOT[analyst.judge.verdict_on(plan)] for plan in passed
    )
    in_plans = sum(isinstance(play, Plan) for play in plays.values())
    return _Course(first_hint, whole_line, len(steps), in_plans, judging, said)


def _advise(adviser: Adviser, position: Position, started: float) -> tuple[float, float]:
    """Return the seconds from a start until the first hint is found, and until the whole line."""
    adviser.adopt(position, finish(adviser.search(position)))
    first_hint = time.perf_counter() - started
    finish(adviser.complete(position))
    return first_hint, time.perf_counter() - started


def benchmark_gentle(count: int) -> Iterator[str]:
    """Play the first of the listed deals, with other dice than those that chose them."""
    boards = [deal(number) for number in DEALS["gentle"][:count]]
    yield f"{len(boards)} gentle deals, with {_FRESH_TRIES} tries at each and fresh ties"
    for name, player in _PLAYERS.items():
        dice = Random(2)
        wins = [finish(player.wins(board, dice)) for board in boards * _FRESH_TRIES]
        yield f"- {name}: {mean(wins):.0%} won"


class _Study(NamedTuple):
    """What came of a proved mistake, and the seconds that advice took just before it."""

    seconds: float
    playout: Playout
    is_kept: bool
    first_hint: float
    whole_line: float


def benchmark_losses(count: int, seconds: float) -> Iterator[str]:
    """Review games that the method lost, play their mistakes out, and advise in their place."""
    games = tqdm(methods_losses(count), disable=None, leave=False)
    studies = list(filter(None, (_study(game, seconds) for game in games)))
    yield f"{count} games that the method lost, reviewed for {seconds:g} s each"
    yield f"- Mistakes proved: {len(studies)}"
    if shown := [study.playout for study in studies if study.playout.is_plain]:
        slowest = max(study.seconds for study in studies)
        yield f"- Played out to a knot or dead gaps: {len(shown)}, the slowest in {slowest:.1f} s"
        yield f"- Steps in the median showing: {median(len(each.stops) for each in shown):g}"
        yield f"- Shown by one plan that was spoilt: {sum(bool(each.spoilt) for each in shown)}"
    yield f"- Kept as exercises: {sum(study.is_kept for study in studies)}"
    if studies:
        first_hint = max(study.first_hint for study in studies)
        whole_line = max(study.whole_line for study in studies)
        yield f"- Slowest first hint, just before the mistake: {first_hint:.2f} s"
        yield f"- Slowest whole line from there: {whole_line:.2f} s"


def _study(game: Game, seconds: float) -> _Study | None:
    assert isinstance(game.opening, Board)
    analyst = Analyst()
    history = History(game.opening).along(game.moves)
    Paced(analyst.decide(history)).advance(seconds, None)
    turn = analyst.turning_point(history)
    mistake = analyst.mistake_at(turn) if turn else None
    if mistake is None:
        return None
    started = time.perf_counter()
    playout = finish(play_out(mistake.after, mistake.loss, mistake.position))
    spent = time.perf_counter() - started
    exercise = finish(exercise_of_mistake(finish(mistake.mended())))
    first_hint, whole_line = _advise(analyst.adviser, mistake.position, time.perf_counter())
    return _Study(spent, playout, exercise is not None, first_hint, whole_line)
