"""Advice is the method, but for a few decisions, each of which says why."""

import re

import checker
import claims
import pytest
from helpers import PLAN_THAT_LOSES, board_of, labelled, line_of, size
from seat import drawn, table_of

from pysol_spaces_aces import deal, solve
from pysol_spaces_aces.coach.analysis.adviser import Advice, Adviser
from pysol_spaces_aces.coach.analysis.plans import passed_over, plans_of
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.knowledge import Knowledge
from pysol_spaces_aces.lab.benchmark.workloads import random_deals

TITLE = re.compile(r"Plan ((?:for|to park) \S+), (\d+) moves?( left)?:")
WHY = re.compile(r"No win by plans is known after the|wins too|ties a knot")


def follow_the_hints(seat):
    """Win by hints that the checker reads. Returns the departures, and where a hint says why."""
    seen = set()
    departures, explained = [], []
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
        elif safe := checker.safe_plans(cells):
            plan = table.line[: int(title[2])] if title else None
            if not plan or checker.cost(cells, plan) > checker.cost(cells, safe[0]):
                assert re.search("No win by plans is known|wins too", text)
                departures.append(seat.coach.game.played)
        if WHY.search(text):
            explained.append(seat.coach.game.played)
        under_way = (title[1], f"{int(title[2]) - 1}") if title and title[2] != "1" else None
        seat.play(*drawn(scene))
    return departures, explained


def test_advice_leaves_the_method_a_few_times_a_deal_and_says_why(sit):
    counts = []
    for board in random_deals(size(9, 200, quick=3)):
        seat = sit(board)
        if seat.scene().headline.verdict == "winnable":
            counts.append(len(follow_the_hints(seat)[0]))
    print(f"{len(counts)} deals, {sum(counts)} departures")
    assert sum(counts) and sorted(counts)[len(counts) // 2] <= 4


@pytest.mark.parametrize("entry", labelled("winnable")[:: size(25, 1, quick=100)])
def test_following_the_hints_wins_and_every_hint_is_true(sit, entry):
    seat = sit(board_of(entry))
    seat.coach.analyst.knowledge.add_line(seat.board, line_of(entry))
    follow_the_hints(seat)


def test_the_answer_marks_the_places_where_a_hint_says_why(sit):
    _, explained = follow_the_hints(sit(deal(3)))
    assert explained and list(sit(deal(3)).press("w").strip.decisions) == explained


def test_the_advice_stays_but_its_reason_gives_way_to_a_win_that_is_found_later(sit):
    seat = sit(deal(3))
    while True:
        before = seat.press("h")
        if "No win by plans" in before.note.text:
            other = passed_over(seat.board, seat.coach.watch.advice()).after
            if line := solve(other, positions=20_000).line:
                break
        seat.play(*drawn(before))
    seat.coach.analyst.knowledge.add_line(other, line)
    after = seat.press("Escape", "h")
    assert drawn(after) == drawn(before) and after.note.text.endswith("wins too.")


def test_a_plan_that_older_advice_would_leave_half_way_is_not_called_one():
    plan = next(plan for plan in plans_of(deal(1)) if plan.rest)
    half_way = plan.rest.position
    other = next(each for each in plans_of(half_way) if each.moves[0] != plan.moves[1])
    adviser = Adviser(Knowledge())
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
    assert move.note.text == f"{plan.note.text} The shorter plan for 10♣ ties a knot."
    assert checker.aim_of(seat.board.cells, claims.pairs(drawn(plan))) == "place"
