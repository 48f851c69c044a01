"""Advice is the method, but for a few decisions, each of which says why."""

import re
from collections import Counter

import checker
import claims
import pytest
from helpers import PLAN_THAT_LOSES, board_of, labelled, line_of, size, stall_the_solver
from seat import drawn, keys, table_of

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.analysis.adviser import Advice
from pysol_spaces_aces.coach.analysis.analyst import Analyst
from pysol_spaces_aces.coach.analysis.plans import plans_of
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.lab.benchmark.workloads import random_deals

TITLE = re.compile(r"Plan ((?:for|to park) \S+), (\d+) moves?( left)?:")
REMARK = re.compile("ties a knot|loses|wins too|is unclear")


def follow_the_hints(seat):
    """Win by hints that the checker reads. Returns how often they leave the method."""
    seen = set()
    departures = 0
    under_way = None
    while not seat.board.is_won():
        assert seat.board not in seen
        seen.add(seat.board)
        scene = seat.press("h")
        text, cells = scene.note.text, seat.board.cells
        table = table_of(seat, scene)
        table.check(text)
        assert len(f"{scene.headline.text} {text}".split()) <= 35
        title = TITLE.match(text)
        if under_way:
            assert title.groups() == (*under_way, " left")
        elif all(cells[::14]) and (safe := checker.safe_plans(cells)):
            plan = table.line[: int(title[2])] if title else None
            if not plan or checker.cost(cells, plan) > checker.cost(cells, safe[0]):
                assert re.search("loses|wins too|is unclear", text)
                departures += 1
        under_way = (title[1], f"{int(title[2]) - 1}") if title and title[2] != "1" else None
        seat.play(*drawn(scene))
    return departures


def test_advice_leaves_the_method_a_few_times_a_deal_and_says_why(sit):
    counts = []
    for board in random_deals(size(9, 200, quick=3)):
        seat = sit(board)
        if seat.scene().headline.verdict == "winnable":
            counts.append(follow_the_hints(seat))
    print(f"{len(counts)} deals, {sum(counts)} departures")
    assert sum(counts) and sorted(counts)[len(counts) // 2] <= 4


@pytest.mark.parametrize("entry", labelled("winnable")[:: size(25, 1, quick=100)])
def test_following_the_hints_wins_and_every_hint_is_true(sit, entry):
    seat = sit(board_of(entry))
    seat.coach.analyst.knowledge.add_line(seat.board, line_of(entry))
    follow_the_hints(seat)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(3001, 3001 + size(1, 40)))
def test_following_the_hints_wins_game_381(sit, number):
    seat = sit(loose_deal(number))
    seat.decide()
    follow_the_hints(seat)
    assert seat.board.is_won()


@pytest.mark.parametrize("opening", [deal, loose_deal])
def test_the_answer_marks_just_the_plans_that_are_proved_to_lose(sit, opening):
    said = Counter()
    for number in range(2006, 2006 + size(3, 200, quick=1)):
        seat = sit(opening(number))
        scene = seat.press("w")
        marks = scene.strip.decisions if seat.coach.showing else ()
        while "Right" in keys(scene) and not seat.coach.shown_playout:
            table_of(seat, scene).check(scene.note.text)
            remark = REMARK.search(scene.note.text)
            said[remark and remark[0]] += 1
            is_marked = seat.coach.history.played in marks
            assert is_marked == bool(remark and remark[0] in ("ties a knot", "loses"))
            scene = seat.press("Right")
    print(said)
    assert said["loses"] and said["wins too"]


def test_the_answer_says_what_it_is_looking_for(sit):
    seat = sit(deal(3))
    for _ in range(2):  # before the verdict, and after it
        seat.strike("w")
        assert seat.glance().note.text == "Looking for a winning line..."
        seat.press("Escape")


def passing_over_a_plan(seat):
    """Follow the hints to one that has a plan to judge, and return it as it first appears."""
    while True:
        seat.strike("h")
        while not drawn(scene := seat.glance()):
            seat.coach.serve()
        if "Judging" in scene.note.text:
            return scene
        seat.play(*drawn(scene))


@pytest.mark.parametrize("verdict_line", ["on", "off"])
def test_the_move_comes_first_and_the_judgement_follows(sit, verdict_line):
    seat = sit(deal(2006))
    seat.settings.change("verdict_line", verdict_line)
    before = passing_over_a_plan(seat)
    after = seat.scene()
    assert drawn(after) == drawn(before) and after.note.text.endswith("wins too.")


def test_a_plan_that_the_search_leaves_open_is_called_unclear(sit, monkeypatch):
    seat = sit(deal(2006))
    passing_over_a_plan(seat)
    stall_the_solver(monkeypatch.setattr)
    assert seat.scene().note.text.endswith("is unclear.")


def test_a_plan_that_older_advice_would_leave_half_way_is_not_called_one():
    plan = next(plan for plan in plans_of(deal(1)) if plan.rest)
    half_way = plan.rest.position
    other = next(each for each in plans_of(half_way) if each.moves[0] != plan.moves[1])
    adviser = Analyst().adviser
    adviser.adopt(half_way, Advice((other,), ()))
    adviser.adopt(deal(1), Advice((plan,), ()))
    assert (adviser.play(deal(1)), adviser.play(half_way)) == (plan.moves[0], other)


def test_the_steps_of_a_hint_in_a_retry_are_about_one_move(sit):
    seat = sit(PLAN_THAT_LOSES.opening)
    seat.play(*PLAN_THAT_LOSES.moves)
    idea, move, plan = seat.press("b", "h"), seat.press("h"), seat.press("h")
    (marked,) = [frame.cell for frame in idea.note.frames if frame.role is Role.LOOK]
    assert idea.note.text == "Lend the marked gap to another card first."
    assert drawn(move) == drawn(plan)[:1] and drawn(move)[0].cell == marked
    remark = "The shorter plan for 10♣ ties a knot that shuts J♣ out."
    assert move.note.text == f"{plan.note.text} {remark}"
    assert checker.aim_of(seat.board.cells, claims.pairs(drawn(plan))) == "place"
