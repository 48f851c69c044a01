"""Measure the solver where it matters most: at the turning points of a newcomer's games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from tqdm import tqdm

from ...notation.game_text import Game
from ...solver.judge import judge_moves
from ...solver.turning import review
from ...verdict import Verdict
from .workloads import newcomers_games, read_games

_JUDGING_SHARE = 0.3  # of the seconds for a review


def _games(source: str) -> list[Game]:
    """Read a file of games, or make so many."""
    return newcomers_games(int(source)) if source.isdecimal() else read_games(Path(source))


def benchmark_games(source: str, seconds: float) -> Iterator[str]:
    games = _games(source)
    reviews = [review(*game, seconds) for game in tqdm(games, disable=None, leave=False)]
    undecided = unwon = 0
    dice = Random(0)
    winnable = []
    for game, (won, lost, _, _) in zip(games, reviews):
        first = 0 if won is None else won + 1
        undecided += (len(game.moves) + 1 if lost is None else lost) - first
        if won != len(game.moves):
            unwon += 1
        if won is not None:
            winnable.append(game.opening.replay(game.moves[: dice.randint(0, won)]))
    positions = sum(len(game.moves) + 1 for game in games)
    named = sum(found.losing_move is not None for found in reviews)
    yield f"{len(games)} games, reviewed for {seconds:g} s each"
    yield f"- Positions left undecided: {undecided} of {positions}"
    yield f"- Losing move named: in {named} of the {unwon} games that end with no win known"

    verdicts: Counter[Verdict] = Counter()
    for board in tqdm(winnable, disable=None, leave=False):
        verdicts.update(r.verdict for r in judge_moves(board, seconds * _JUDGING_SHARE).values())
    moves = sum(verdicts.values())
    decided = 1 - verdicts[Verdict.UNKNOWN] / max(moves, 1)
    yield (
        f"- Moves decided in {seconds * _JUDGING_SHARE:g} s, from one winnable position of each "
        f"game: {decided:.1%} of {moves}, with {verdicts[Verdict.LOST]} proved to lose"
    )
