"""The advice test and the benchmarks, on tiny workloads. No timing is asserted."""

from random import Random

import pytest
from helpers import DATA, board_of, labelled, line_of, spaces_aces

from pysol_spaces_aces import Verdict, deal
from pysol_spaces_aces.coach.practice.dealer import DEALS
from pysol_spaces_aces.lab.benchmark.baseline import best_first
from pysol_spaces_aces.lab.thumb.strategies import STRATEGIES, smallest_jump


def near_the_end(moves_left):
    entry = labelled("winnable")[0]
    return board_of(entry).replay(line_of(entry)[:-moves_left])


def test_every_strategy_plays_legal_moves():
    for strategy in STRATEGIES.values():
        assert deal(1).replay(strategy(deal(1), Random(0))) != deal(1)
    assert deal(1).jump(smallest_jump(deal(1), Random(0))[0]) == 0


@pytest.mark.slow
def test_advice_does_not_depend_on_the_cores():
    alone, shared = (spaces_aces("advice", "1-4", "--jobs", jobs).stdout for jobs in (1, 2))
    assert alone == shared
    assert all(name in alone for name in STRATEGIES)


def test_the_baseline_finds_real_wins():
    board = near_the_end(15)
    assert board.replay(best_first(board, 60).line).is_won()
    assert best_first(deal(7661), 60).verdict is Verdict.LOST


@pytest.mark.slow
def test_the_benchmark_reports_every_figure(tmp_path):
    midgame = tmp_path / "few.jsonl"
    midgame.write_text("\n".join((DATA / "midgame.jsonl").read_text().splitlines()[:3]))
    sizes = ["--deals", 4, "--baseline", 1, "--seconds", 0.2, "--long", 0.3]
    text = spaces_aces("benchmark", "--midgame", midgame, *sizes).stdout
    for words in ("Random deals (4) | solver", "Mid-game (1) | baseline", "first search", "MB"):
        assert words in text


@pytest.mark.slow
def test_the_benchmark_of_games_reports_every_figure():
    text = spaces_aces("benchmark", "--games", 2, "--seconds", 0.5).stdout
    for words in ("left undecided", "Losing move named", "Moves decided"):
        assert words in text


@pytest.mark.slow
def test_the_benchmark_of_exercises_has_every_level():
    text = spaces_aces("benchmark", "--exercises", 1).stdout
    assert all(f"\n| {level} | 1 of 1 |" in text for level in range(1, 6))


@pytest.mark.slow
def test_the_host_benchmark_reports_every_figure(pysolfc, display):
    done = spaces_aces(
        "benchmark", "--pysolfc", pysolfc, "--seconds", 0.3, env={"DISPLAY": display}
    )
    for words in (
        "99th percentile",
        "Take-back in a game of 1000",
        "each card of 25 knots",
        "Making exercises",
        "after giving up",
        "start-up",
    ):
        assert words in done.stdout


def test_the_benchmark_of_plans_reports_its_figures():
    assert "belong to a plan" in spaces_aces("benchmark", "--plans", 2, "--seconds", 0.5).stdout


def test_the_benchmark_of_losses_reports_its_figures():
    text = spaces_aces("benchmark", "--losses", 1, "--seconds", 300).stdout
    for words in ("Kept as", "Slowest first hint", "Slowest whole line"):
        assert words in text


def test_the_benchmark_of_gentle_deals_reports_every_player():
    assert spaces_aces("benchmark", "--gentle", 1).stdout.count("% won") == 3


def test_the_command_finds_a_listed_deal_and_not_its_neighbours():
    number = DEALS["gentle"][0]
    assert spaces_aces("gentle", f"{number - 20}-{number + 20}").stdout == f"{number}\n"
