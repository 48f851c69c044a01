"""The plan view: one plan for each aim, the one question, and a plan that is followed."""

from random import Random

import checker
import claims
import pytest
from helpers import (
    ANOTHER_CHAIN_WINS,
    MISTAKES,
    PLAN_THAT_LOSES,
    TANGLED_ARROWS,
    TWO_LENGTHS,
    WHY_WANDERS,
    board_of,
    mistake_of,
    random_walk,
    stall_the_solver,
)
from seat import drawn, table_of

from pysol_spaces_aces import Move, Verdict, deal, parse_card
from pysol_spaces_aces.coach.analysis.plans import plans_of
from pysol_spaces_aces.coach.modes import reviewing
from pysol_spaces_aces.coach.modes.state import PlanView
from pysol_spaces_aces.coach.record import Fact, Record
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.words import hints
from pysol_spaces_aces.knowledge import steps_of


def views(seat):
    """Press the key for plans until none is on show, and check the words of each."""
    scenes = []
    while (scene := seat.press("u")) and isinstance(seat.coach.reply, PlanView):
        table_of(seat, scene).check(scene.note.text)
        scenes.append(scene)
    return scenes


def marked(scene):
    frames = (frame for frame in scene.note.frames if frame.role is Role.IN_THE_WAY)
    return next((scene.position.cells[frame.cell] for frame in frames), None)


@pytest.mark.parametrize("board", [deal(617), deal(1076960290693568115), TWO_LENGTHS])
def test_each_aim_is_shown_once_with_its_question_and_that_is_no_help(sit, board):
    seat = sit(board)
    aims = []
    for scene in views(seat):
        line = claims.pairs(drawn(scene, Role.PLAN))
        aims.append((checker.aim_of(board.cells, line), line[-1][0]))
        assert marked(scene) == checker.in_the_way(board.cells, line)
        assert ("then leave?" in scene.note.text) == bool(marked(scene))
        assert "knot" not in scene.note.text and drawn(scene) == []
    assert sorted(aims) == sorted(checker.plans(board.cells)) and seat.kept.facts == set()


def test_the_view_and_the_hint_give_a_plan_one_length(sit):
    seat = sit(TWO_LENGTHS)
    assert any(scene.note.text.startswith("Plan for 8♠, 4 moves.") for scene in views(seat))
    while not seat.board.is_won():
        scene = seat.press("h")
        table_of(seat, scene).check(scene.note.text)
        seat.play(*drawn(scene))


@pytest.mark.parametrize("key", "be")
def test_a_retry_answers_the_question_and_draws_the_losing_plan_as_a_mistake(sit, key):
    seat = sit(PLAN_THAT_LOSES.opening)
    seat.play(*PLAN_THAT_LOSES.moves)
    seat.press(key)
    scenes = views(seat)
    assert drawn(scenes[0], Role.MISTAKE) == [PLAN_THAT_LOSES.moves[-1]]
    assert "Then 9♦ cannot leave: a knot." in scenes[0].note.text
    assert all("Losing: 10♣ in 1" in scene.note.text for scene in scenes[1:])
    for scene in scenes:
        assert drawn(scene, Role.WINS if "wins" in scene.note.text else Role.MISTAKE)
    seat.point_at(seat.board.cells.index((10, "C")))
    assert "Plan for 7♠" in seat.glance().note.text and drawn(seat.glance(), Role.MISTAKE)


def test_a_mistake_that_ties_no_knot_is_drawn_and_listed_as_losing(sit):
    seat = sit(WHY_WANDERS.opening)
    seat.play(*WHY_WANDERS.moves)
    seat.scene(idle=True)
    seat.press("b")
    first, *others = views(seat)
    assert first.note.text.startswith("Plan for 6♦, 1 move. Then Q♣ can leave, but the plan loses.")
    assert drawn(first, Role.MISTAKE) and all("Losing: 6♦ in" in each.note.text for each in others)


def test_the_plans_on_show_can_all_lose_without_every_plan_losing(sit):
    seat = sit(ANOTHER_CHAIN_WINS.opening.replay(ANOTHER_CHAIN_WINS.moves))
    seat.decide()
    seat.play(Move(parse_card("9C"), 4, 6))
    scene = seat.press("b")
    board, verdict_on = seat.board, seat.coach.analyst.judge.verdict_on
    assert {verdict_on(plan) for plan in plans_of(board)} == {Verdict.LOST}
    assert "Every plan" not in scene.note.text and views(seat)
    line = seat.line()
    assert "Every plan" not in hints.judged_hint(board, line[0], line, verdict_on).text
    with pytest.raises(AssertionError):
        table_of(seat, scene).check("Every plan loses.")


def test_that_there_is_no_plan_is_true(sit):
    boards = (board for n in range(1, 99) for board, _ in random_walk(n, Random(n), 60))
    seat = sit(next(board for board in boards if not plans_of(board)))
    text = seat.press("u").note.text
    assert text.startswith("There is no plan")
    claims.Table(seat.board.cells).check(text)


def test_a_retry_invites_the_player_to_a_plan_that_wins(sit):
    seat = sit(board_of(MISTAKES[1]))
    seat.decide()
    seat.play(mistake_of(MISTAKES[1]))
    assert seat.press("b").note.text.endswith("Point at K♥ to see a plan that wins.")
    seat.point_at(seat.board.cells.index((13, "H")))
    after = seat.board.replay(drawn(seat.scene(), Role.WINS))
    assert after != seat.board and after.replay(seat.coach.analyst.knowledge.line(after)).is_won()


def test_a_retry_invites_the_player_to_no_plan_that_is_unclear(sit, monkeypatch):
    seat = sit(board_of(MISTAKES[1]))
    seat.decide()
    seat.play(mistake_of(MISTAKES[1]))
    seat.scene()
    monkeypatch.setattr(seat.coach.analyst.judge, "verdict_on", lambda plan: Verdict.UNKNOWN)
    scene = seat.press("b")
    assert "lost the game" in scene.note.text and "Point at" not in scene.note.text
    assert Role.LOOK not in [frame.role for frame in scene.note.frames]


@pytest.fixture
def reviewing_617(sit):
    """The opening of a game that has had help, on a side line. No plan has been judged."""
    seat = sit(deal(617), Record(frozenset({Fact.BACK})))
    seat.scene()
    reviewing.go_to(seat.coach, 0)
    return seat


def test_a_plan_that_is_pointed_at_gets_its_verdict(reviewing_617):
    seat = reviewing_617
    seat.point_at(next(plan.cell for plan in seat.coach.plans if plan.rest))
    assert seat.glance().note.text.endswith("Judging the plans...")
    scene = seat.scene()
    table_of(seat, scene).check(scene.note.text)


def test_a_plan_that_is_judged_to_win_is_known_to_win_all_the_way(reviewing_617):
    seat = reviewing_617
    seat.press("u")
    knowledge = seat.coach.analyst.knowledge
    winning = [plan for plan in seat.coach.plans if plan.after in knowledge.lines]
    assert max(len(plan.moves) for plan in winning) > 2
    for plan in winning:
        for _, _, after in steps_of(plan.position, plan.moves):
            assert after.replay(knowledge.lines[after]).is_won()


def test_a_plan_is_not_drawn_as_sound_before_it_is_judged_nor_if_it_stays_unclear(
    reviewing_617, monkeypatch
):
    seat = reviewing_617
    stall_the_solver(monkeypatch.setattr)
    seat.strike("u")
    assert seat.glance().note.text.endswith("Judging the plans...")
    assert drawn(seat.glance(), Role.PLAN) and drawn(seat.scene(), Role.UNCLEAR)
    assert "is unclear" in seat.scene().note.text and "Unclear: " in seat.scene().note.text


@pytest.mark.parametrize("way", ["key", "pointer"])
def test_a_plan_stays_with_the_moves_that_are_left_while_it_is_followed(sit, way):
    seat = sit(TANGLED_ARROWS.opening.replay(TANGLED_ARROWS.moves))
    seat.settings.change("verdict_line", "off")
    plan = drawn(seat.press("u"), Role.PLAN)
    if way == "pointer":
        seat.press("Escape")
        for cell in (plan[-1].cell, None):
            seat.point_at(cell)
    for done, move in enumerate(plan[:-1], 1):
        seat.play(move)
        scene = seat.glance()
        assert drawn(scene, Role.PLAN) == plan[done:]
        assert scene.note.text.startswith(f"Plan for 6♦, {7 - done} move")
        assert scene.note.arrows[0].label.startswith(f"{done + 1}")
    seat.play(plan[-1])
    assert seat.glance().note.arrows == ()


def test_a_plan_that_the_pointer_did_not_show_does_not_appear(sit):
    seat = sit(deal(1))
    seat.press("w")
    for _ in range(20):
        for cell in range(56):
            seat.point_at(cell)
        assert drawn(seat.press("Right"))


def test_a_plan_goes_when_the_player_leaves_it(sit):
    seat = sit(TANGLED_ARROWS.opening.replay(TANGLED_ARROWS.moves))
    first, *_ = drawn(seat.press("u"), Role.PLAN)
    seat.play(next(move for move in seat.board.legal_moves() if move != first))
    assert drawn(seat.glance(), Role.PLAN) == []


def test_a_mistake_half_way_through_a_plan_has_the_word(sit):
    seat = sit(PLAN_THAT_LOSES.opening.replay(PLAN_THAT_LOSES.moves[:-1]))
    seat.scene()
    while not (scene := seat.press("u")).note.text.startswith("Plan for 7♠"):
        pass
    seat.play(drawn(scene, Role.PLAN)[0])
    scene = seat.scene()
    assert "lost the game" in scene.note.text and drawn(scene, Role.PLAN) == []
