"""Both lessons: every legal move at every step gets a true answer and a way on."""

import re

import checker
import claims
import pytest
from helpers import METHOD_LOSSES, moves_of
from seat import buttons, drawn

from pysol_spaces_aces import Verdict, deal, solve
from pysol_spaces_aces.coach.modes import commands
from pysol_spaces_aces.coach.modes.state import PlanView
from pysol_spaces_aces.coach.practice.lessons import FIRST, SECOND
from pysol_spaces_aces.coach.record import Record
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.knowledge import steps_of

each_lesson = pytest.mark.parametrize("lesson", [FIRST, SECOND], ids=lambda lesson: lesson.name)


def follow_the_screen(seat):
    """Take one action that the screen asks for, or else the method does."""
    scene = seat.scene()
    if "Try again" in buttons(scene):
        seat.press("b")
    elif "Finish" in buttons(scene):
        seat.press("a")
    elif moves := drawn(scene) or drawn(scene, Role.PLAN):
        seat.play(moves[0])
    elif labelled := [frame.cell for frame in scene.note.frames if frame.label]:
        seat.point_at(labelled[0])
        seat.play(*drawn(seat.scene(), Role.WINS))
    else:
        safe = next(filter(None, (drawn(seat.press("u"), Role.WINS) for _ in range(8))))
        seat.play(*safe)


def finish_the_lesson(seat):
    headlines = []
    while not seat.board.is_won():
        headlines.append(seat.scene().headline.text)
        assert len(headlines) < 30
        follow_the_screen(seat)
    return list(dict.fromkeys(headlines))


@each_lesson
def test_a_lesson_is_played_by_the_screen_through_every_step(sit, lesson):
    seat = sit(deal(325))
    commands.run(seat.coach, lesson.name.lower())
    count = len(lesson.all_steps)
    steps = [f"{lesson.name}, step {number} of {count}." for number in range(1, count + 1)]
    assert not seat.trainer.progress.has_seen_lesson(lesson)
    assert finish_the_lesson(seat) == steps and seat.scene().note.text == lesson.ending
    assert seat.trainer.progress.has_seen_lesson(lesson)


def check_answer(seat):
    scene = seat.scene()
    text, cells = scene.note.text, seat.board.cells
    assert text and len(f"{scene.headline.text} {text}".split()) <= 35
    assert scene.headline.verdict is solve(seat.board, positions=10**6).verdict
    if scene.headline.verdict is Verdict.LOST:
        assert "Try again" in buttons(scene)
    if "lost the game" in text:
        mistake = seat.coach.mistake
        lines = mistake.better, seat.coach.playout.moves
        turn = claims.Turn(mistake.number, mistake.position.cells, mistake.move, *lines)
        claims.Table(cells, turn=turn).check(text)
    elif text.startswith("Plan"):
        line = (*drawn(scene), *solve(seat.board.replay(drawn(scene))).line)
        claims.Table(cells, line).check(text)
    elif "then K♠ could never move" in text:
        after = claims.play(cells, *claims.read_move(cells, "J♠ after 10♠"))
        assert None not in checker.holding(after, (13, "S"))
    elif "That is a knot" in text:
        locked = {cells[frame.cell] for frame in scene.note.frames if frame.role is Role.KNOT}
        assert (11, "C") in locked and all(checker.is_held(cells, card, locked) for card in locked)
    elif "the next card in that row's way" in text:
        assert checker.in_the_way(cells, claims.pairs(drawn(scene, Role.PLAN))) == (11, "C")
    elif "Can J♣ leave now? Yes" in text:
        chain = claims.pairs(drawn(scene))
        assert len(chain) == checker.chain_lengths(cells, ())[cells.index((11, "C"))] > 2
        claims.check_rest_of_a_plan(cells, chain, "for", "J♣")
        assert [cells[frame.cell] for frame in scene.note.frames] == [(11, "C")]
    elif "can never reach" in text:
        claims.Table(cells).check(text)
    elif "straight to its place" in text:
        assert checker.wins_by_sending_home(cells)
    elif "Play both arrows" in text:
        assert checker.aim_of(cells, claims.pairs(drawn(scene)))


@each_lesson
@pytest.mark.parametrize("switched_off", [set(), {"undo"}], ids=["undo on", "undo off"])
def test_every_legal_move_at_every_step(sit, lesson, switched_off):
    """This also tries every order of the moves that the lesson accepts before its last step."""
    ways = [()]
    seen = {lesson.board}
    for way in ways:
        for move in lesson.board.replay(way).legal_moves():
            seat = sit(lesson.board, Record(is_lesson=True))
            seat.switched_off = switched_off
            seat.play(*way, move)
            check_answer(seat)
            step, _, back_to = seat.coach.mode.place
            is_on_the_line = (*way, move) == lesson.line[: len(way) + 1]
            is_accepted = back_to is None and not step.is_free
            if seat.board not in seen and (is_on_the_line or is_accepted):
                seen.add(seat.board)
                ways.append((*way, move))
            finish_the_lesson(seat)
    assert lesson.line in ways


def test_a_move_of_a_later_step_is_accepted_early(sit):
    seat = sit(FIRST.board, Record(is_lesson=True))
    seat.play(FIRST.line[0], *FIRST.line[4:6])
    assert seat.scene().headline.text == "First lesson, step 2 of 5."


def screens_on_request(seat):
    """Give each screen that pointing and the keys for help can bring."""
    yield seat.scene()
    for cell in range(56):
        seat.point_at(cell)
        yield seat.scene()
    for key in ("Escape", *"uuuuhmtawye"):
        yield seat.press(key)


def test_the_first_lesson_uses_no_word_of_the_second(sit):
    for played in range(len(FIRST.line)):
        for move in FIRST.board.replay(FIRST.line[:played]).legal_moves():
            seat = sit(FIRST.board, Record(is_lesson=True))
            seat.play(*FIRST.line[:played], move)
            for scene in screens_on_request(seat):
                labels = (frame.label for frame in scene.note.frames)
                words = " ".join((scene.note.text, scene.note.aloud, *labels))
                assert not re.search(r"knot|park|leave\?|can leave", words, re.IGNORECASE), words


def test_the_first_lesson_says_that_a_plan_is_still_being_judged(sit):
    seat = sit(FIRST.board, Record(is_lesson=True))
    verdict_on = seat.coach.analyst.judge.verdict_on
    plan = next(plan for plan in seat.coach.plans if verdict_on(plan) is None)
    seat.coach.answer(PlanView(plan))
    assert seat.glance().note.text.endswith("moves. Judging the plans...")
    assert "Judging" not in seat.scene().note.text


def test_the_question_finds_most_knots_but_not_all_as_the_second_lesson_says():
    is_found = []
    for entry in METHOD_LOSSES[:16]:
        for step in steps_of(deal(entry["deal"]), moves_of(entry))[::4]:
            cells = step.before.cells
            line = min((lines[0] for lines in checker.plans(cells).values()), key=len, default=())
            if line and checker.has_knot(after := checker.after_line(cells, line)):
                card = checker.in_the_way(cells, line)
                is_found.append(card is not None and None not in checker.holding(after, card))
    assert len(is_found) / 2 < sum(is_found) < len(is_found)
