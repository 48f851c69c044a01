"""Chosen deals, and the grade that they must have."""

import re
from random import Random
from types import SimpleNamespace

import pytest
from helpers import ROOT, size

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.analysis import grades
from pysol_spaces_aces.coach.analysis.grades import Grade, grade, is_gentle
from pysol_spaces_aces.coach.practice.dealer import DEALS, next_deal
from pysol_spaces_aces.coach.store import Store
from pysol_spaces_aces.lab import gentle
from pysol_spaces_aces.lab.gentle import is_worth_listing
from pysol_spaces_aces.solver.effort import finish


def test_a_sample_of_the_list_is_graded_gentle_and_was_chosen_by_the_rule():
    numbers = DEALS["gentle"]
    assert len(set(numbers)) == len(numbers) >= 500
    sample = Random(0).sample(numbers, size(20, len(numbers)))
    assert all(finish(grade(deal(number))) is Grade.GENTLE for number in sample)
    assert all(map(is_worth_listing, sample[: size(2, None)]))


@pytest.mark.parametrize("count, wanted", [(51, False), (52, True)])
def test_the_list_asks_for_52_wins_in_100(monkeypatch, count, wanted):
    tries = iter([True] * count + [False] * (100 - count))

    def wins(board, dice):
        yield 0
        return next(tries)

    monkeypatch.setattr(gentle, "LEARNER", SimpleNamespace(wins=wins))
    assert is_worth_listing(DEALS["gentle"][0]) == wanted and not list(tries)


def test_the_winnable_deals_are_those_that_the_survey_won():
    listing = (ROOT / "docs" / "results" / "1-31999.txt").read_text().partition("Lost deals:")[2]
    not_won = set(map(int, re.findall(r"\d+", listing)))
    assert set(DEALS["winnable"]) == set(range(1, 32000)) - not_won and 21 in not_won


@pytest.mark.parametrize(
    "results, wanted",
    [("++++++", True), ("+-+-++++", True), ("+++++---", False), ("+---", False), ("-", False)],
)
def test_a_gentle_deal_takes_six_wins_before_three_losses(monkeypatch, results, wanted):
    tries = iter(results)

    def wins(player, board, dice):
        yield 0
        return next(tries) == "+"

    monkeypatch.setattr(grades.Method, "wins", wins)
    assert finish(is_gentle(deal(1))) == wanted and not list(tries)


@pytest.mark.parametrize("kind", DEALS)
def test_no_deal_repeats_soon_in_any_window(tmp_path, kind):
    windows = [Store(str(tmp_path / "progress")) for _ in range(2)]
    dealt = [int(next_deal(kind, windows[turn % 2], Random(0))) for turn in range(500)]
    assert len(set(dealt)) == 500 and set(dealt) <= set(DEALS[kind])


def test_a_damaged_place_in_the_list_starts_anywhere(tmp_path):
    (tmp_path / "progress").write_text("gentle_deal = soon")
    assert int(next_deal("gentle", Store(str(tmp_path / "progress")), Random(0))) in DEALS["gentle"]
