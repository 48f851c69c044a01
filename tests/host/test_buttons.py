"""A button that is pressed again and again on one spot runs its own command, or nothing."""

import math

import pytest
from helpers import WHY_WANDERS
from player import MISTAKE, of_plugin


def near_the_end(host):
    host.coach.room.table.rewrite(host.coach.game.after(*host.line[:-3]))


def lose_twice(host):
    host.mend_the_mistake(1)
    plain_loss = of_plugin("solver.proofs").plain_loss
    board = host.coach.board
    while not (losing := [move for move in board.legal_moves() if plain_loss(board.play(move))]):
        host.play(host.line[0])
        board = host.coach.board
    host.play(losing[0])


def lose(host):
    host.play(MISTAKE)


def exercise(host):
    host.see_lessons()
    host.practise_at(1)


def lose_slowly(host):
    host.start(*WHY_WANDERS)
    host.wait(lambda: "Show why (Y)" in host.offers())


# For each mode: what leads to it from deal 28, and the buttons that are then pressed in turn.
MODES = {
    "playing": ([], ["Plans (U)", "Mark moves (M)", "Hint (H)"]),
    "choosing": (["1"], ["Another card (Right)"]),
    "answer": ([near_the_end, "w"], ["Next step (Right)", "Back (Left)"]),
    "lost": ([lose], ["Go back (B)", "Plans (U)", "Hint (H)"]),
    "review": ([lose_twice, "e"], ["Next mistake (E)", "Plans (U)", "Hint (H)"]),
    "going wrong": ([lose_slowly, "y"], ["Next step (Right)", "Back (Left)", "Go back (B)"]),
    "lesson": (["x"], ["Skip the lesson (X)"]),
    "exercise": ([exercise], ["Next exercise (X)", "Progress (G)", "Close (Esc)", "Hint (H)"]),
}


@pytest.mark.parametrize("mode", MODES)
def test_every_button_keeps_its_place_and_its_meaning(host, monkeypatch, mode):
    steps, buttons = MODES[mode]
    host.open(28)
    host.resize("520x360")
    host.point(0)
    host.verdict()
    for step in steps:
        host.ask(step) if isinstance(step, str) else step(host)
        host.note()
    monkeypatch.setattr(of_plugin("plugin.input.mouse"), "DEAF_SECONDS", 0)  # as if a second apart
    commands = of_plugin("coach.modes.commands")
    run = commands.run
    ran = []
    monkeypatch.setattr(commands, "run", lambda coach, name: (ran.append(name), run(coach, name)))
    canvas = host.game.canvas
    for words in buttons:
        host.point_at_offer(words)
        ran.clear()
        for _ in range(5):
            host.xdotool("click", 1)
            host.note()
            boxes = sorted(map(canvas.bbox, host.offers().values()))
            assert all(one[2] < other[0] for one, other in zip(boxes, boxes[1:]))
            assert boxes[-1][2] <= canvas.canvasx(canvas.winfo_width())
        assert len(set(ran)) == 1, words
        host.point(0)


def test_next_step_goes_to_the_end_of_the_answer_and_stays_there(host):
    host.open(28)
    host.resize("1000x640")
    near_the_end(host)
    start = host.game.moves.index
    host.ask("w")
    host.point_at_offer("Next step (Right)")
    played = []
    for _ in range(5):
        host.xdotool("click", 1)
        played.append(host.coach.history.played - start)
    assert played == [1, 2, 3, 3, 3] and host.game.moves.index == start
    assert host.board.is_won() and "Next step (Right)" in host.offers()


@pytest.mark.parametrize("window", ["520x360", None])
def test_a_near_miss_of_next_step_does_nothing(host, window):
    host.open(28)
    host.resize(window)
    host.app.opt.mouse_undo = True  # so that a click on the felt would show too
    host.ask("w", "Right", "Right", "Right")
    host.point_at_offer("Next step (Right)")
    canvas = host.game.canvas
    _, top, _, _ = canvas.coords(canvas.find_below(host.offers()["Next step (Right)"])[0])
    x = host.top.winfo_pointerx()
    for above in (4, 5, 6):
        y = canvas.winfo_rooty() + top - canvas.canvasy(0) - above
        host.xdotool("mousemove", x, math.ceil(y), "click", 1)
        assert host.coach.history.played == 3
    host.click_strip(26)
    assert host.coach.history.played == 26
