"""A slip of the hand costs nothing, and leaves nothing stuck."""

import subprocess

import pytest
from player import MISTAKE, of_plugin

from pysol_spaces_aces import deal


@pytest.fixture
def frozen(host, monkeypatch):
    """Time stands still for the mouse, so two clicks are a double click on any machine."""
    host.open(28)
    monkeypatch.setattr(of_plugin("plugin.input.mouse"), "monotonic", lambda: 1e12)
    host.resize("1000x640")
    host.verdict()
    return host


@pytest.mark.parametrize("drift", [0, 6, -25])
def test_a_double_click_does_not_land_on_the_button_that_comes_next(frozen, drift):
    host = frozen
    host.play(MISTAKE)
    host.note()
    host.click_offer("Go back (B)")
    host.note()
    host.xdotool("mousemove_relative", "--", drift, 0, "click", 1)
    assert host.game.stats.hints == 0
    host.click_offer("Hint (H)")
    host.wait(lambda: host.game.stats.hints == 1)


def test_a_button_that_appears_under_the_pointer_takes_no_click(frozen):
    host = frozen
    host.point_at_offer("First lesson (X)")
    spot = host.top.winfo_pointerxy()
    host.point(0)
    host.ask("g")
    host.xdotool("mousemove", *spot)
    host.ask("g")
    host.xdotool("click", 1)
    assert host.board == deal(28)


@pytest.mark.parametrize("key", ["Return", "space", "KP_Enter"])
def test_a_key_that_is_held_on_the_winning_move_does_not_answer_the_dialog(host, monkeypatch, key):
    game = host.open(28)
    *most, last = host.line
    host.coach.room.table.rewrite(host.coach.game.after(*most))
    host.type(host.board.gaps().index(last.cell) + 1)
    repeats = []

    def count(event):
        if event.widget not in (host.top, game.canvas):
            repeats.append(event)
        if len(repeats) == 5:  # then let go, and press it afresh
            alive.append(host.board.is_won())
            subprocess.run(["xdotool", "keyup", key, "sleep", "0.2", "key", "Return"], check=True)

    alive = []
    monkeypatch.setattr(host, "is_reading", True)
    host.top.bind_all("<KeyRelease>", count)
    host.xdotool("keydown", key)
    try:
        host.wait(lambda: not host.board.is_won() and game.moves.index == 0)
    finally:
        host.xdotool("keyup", key)
        host.top.unbind_all("<KeyRelease>")
    assert alive == [True]


def test_a_double_click_that_closes_the_progress_plays_no_card(frozen):
    host = frozen
    host.open(1)
    host.type("g")
    host.xdotool("mousemove", *host.centre(23), "click", "--repeat", 2, 1)
    assert "Tried" not in host.texts() and host.board == deal(1)


def test_a_double_click_takes_two_steps_of_an_answer(frozen):
    host = frozen
    host.ask("w", "Right")
    host.click_offer("Next step (Right)")
    host.xdotool("click", 1)
    assert host.coach.history.played == 3


def test_a_key_that_is_held_down_skips_one_exercise(host):
    host.open(1)
    host.see_lessons()
    host.practise_at(4)
    host.type()  # which takes the focus
    presses = []
    host.top.bind_all("<KeyRelease-x>", presses.append)
    host.xdotool("keydown", "x")
    host.wait(lambda: len(presses) > 10)
    host.xdotool("keyup", "x")
    host.top.unbind_all("<KeyRelease-x>")
    host.note()
    assert host.progress.served == 2


@pytest.mark.parametrize("times, served", [((1000, 1500, 1500, 1530), 2), ((1000, 3000), 3)])
def test_so_does_one_that_repeats_with_no_release_as_on_windows(host, times, served):
    host.open(1)
    host.see_lessons()
    host.practise_at(4)
    host.type()  # which takes the focus
    for time in times:
        host.game.canvas.event_generate("<KeyPress-x>", time=time)
        host.note()
    assert host.progress.served == served


@pytest.mark.parametrize("tap", ["Shift_L", "Control_L"])
def test_a_key_stays_held_through_a_tap_on_a_modifier(host, tap):
    host.open(1)
    host.type()  # which takes the focus
    for key, time in (("g", 1000), (tap, 1200), ("g", 1500)):
        host.game.canvas.event_generate(f"<KeyPress-{key}>", time=time)
    assert host.text("headline") == "Your progress."


def test_the_keypads_enter_never_undoes(host):
    host.open(1)
    host.play(host.line[0])
    host.type(1, "Escape", "KP_Enter")
    assert host.game.moves.index == 1


@pytest.mark.parametrize("key", "hmwx")
def test_a_key_beside_a_rank_gives_no_help(host, key):
    host.open(1)
    host.verdict()
    host.type(host.board.gaps().index(host.line[0].cell) + 1, key, "Return")
    assert host.note().endswith("No card is chosen.")
    assert host.board == deal(1) and host.game.stats.hints == 0


def test_minimising_while_the_last_card_flies_still_wins(host):
    game = host.open(28)
    wins, _ = host.statistics()
    *most, last = host.line
    host.coach.room.table.rewrite(host.coach.game.after(*most))

    def minimise():
        host.top.iconify()
        host.wait(lambda: not game.canvas.winfo_viewable())
        host.take_input()
        flights.append(game._is_flying)

    flights = []
    host.app.opt.animations = 4
    host.top.after_idle(minimise)
    try:
        host.stack_of(last.card).playMoveMove(1, game.s.rows[last.cell], frames=-1)
        host.idle(0.1)
    finally:
        host.app.opt.animations = 0
        host.top.deiconify()
    host.wait(lambda: host.dialogs and host.text("headline"))
    assert flights == [True] and not game.pause and host.statistics()[0] == wins + 1


@pytest.mark.host_from(3, 4)
def test_a_replay_that_is_stopped_at_once_can_be_redone(host):
    game = host.open(1)
    host.play(*host.line[:3])
    game.startReplay()
    game.stopDemo()
    host.idle(0.05)
    assert host.menu("edit").entrycget("Redo", "state") == "normal"
    host.press("r")
    assert game.moves.index == 1


def test_a_tk_without_xft_gets_letters_for_the_suits(host):
    tcl = host.top.tk
    tcl.eval("catch {rename ::tk::pkgconfig hidden}")  # a Tk without Xft has no such command
    try:
        host.open(1).bridge.tell("10♥ after 9♥")
    finally:
        tcl.eval("catch {rename hidden ::tk::pkgconfig}")
    assert {"6-KS", "10H after 9H"} <= set(host.texts())


def test_no_mark_stays_while_the_cards_are_gathered(host, monkeypatch):
    game = host.open(1)
    host.app.opt.redeal_animation = True
    monkeypatch.setattr(host.app.opt, "animations", 1)
    marks = []
    monkeypatch.setattr(game, "animatedMoveTo", lambda *_, **__: marks.append(host.texts()))
    game.redealAnimation()
    assert marks and not any(marks)
