"""While the coach looks for something, it says so, and the window takes any input."""

import time

import pytest
from helpers import ROOT

from pysol_spaces_aces import deal
from pysol_spaces_aces.lab.benchmark.workloads import wandering

LONG_GAME = wandering(1000)


def ask_for_a_hint(host):
    host.open(1)
    host.press("h")
    return "Looking for a hint..."


def take_back(host):
    host.start(*LONG_GAME)
    host.press("b")
    return "Looking for the last position that could be won..."


REQUESTS = pytest.mark.parametrize("ask", [ask_for_a_hint, take_back])


def begin(host, ask):
    words = ask(host)
    host.idle(0.05)
    assert host.text("note") == words and not host.game.busy
    return lambda: type(host.coach.reply).__name__ == "Waiting"


@REQUESTS
def test_a_wait_gives_way_to_a_move(host, stalled, ask):
    waiting = begin(host, ask)
    before = host.board
    move = before.legal_moves()[0]
    host.type_move(move)
    assert host.board == before.play(move) and not waiting()
    assert host.game.stats.hints == 0


@REQUESTS
def test_a_wait_gives_way_to_a_new_game(host, stalled, ask):
    waiting = begin(host, ask)
    host.game.newGame(random=host.shuffler(5))
    assert host.board == deal(5) and not waiting() and host.text("note") == ""


@REQUESTS
@pytest.mark.parametrize("how", ["key", "window"])
def test_a_wait_gives_way_to_a_quit(host, stalled, ask, how, monkeypatch):
    waiting = begin(host, ask)
    quits = []
    monkeypatch.setattr(host.top, "mainquit", lambda: quits.append(waiting()))
    if how == "key":
        host.type("ctrl+q")
    else:
        host.top.tk.call(host.top.protocol("WM_DELETE_WINDOW"))
    assert quits == [True]


@REQUESTS
def test_a_wait_gives_way_to_a_card_in_the_hand(host, stalled, ask):
    waiting = begin(host, ask)
    before = host.board
    host.hold(before.legal_moves()[0].card)
    host.wait(lambda: not waiting())
    host.xdotool("mouseup", 1)
    host.wait(lambda: not host.game.drag.stack and not host.game.busy)
    assert host.board == before
    host.check_cards()


@REQUESTS
def test_a_wait_gives_way_to_the_demo(host, stalled, ask):
    waiting = begin(host, ask)
    before = host.board
    host.pick("assist", "Demo")
    host.wait(lambda: "The demo" in host.text("note"))
    assert not waiting()
    host.press("Escape")
    assert (host.game.demo, host.board) == (None, before) and "demo" not in host.text("note")


def test_a_pause_stops_the_search(host, stalled):
    host.open(1)
    host.app.menubar.mPause()
    assert host.our_timers() == []
    host.app.menubar.mPause()
    assert len(host.our_timers()) == 1


def test_a_minimised_window_stops_the_search_even_after_the_game(host, stalled):
    host.open(1).finished = True  # so the host does not pause by itself
    host.top.iconify()
    host.rest()
    assert host.coach.has_work
    host.top.deiconify()
    host.wait(host.our_timers)


def test_the_window_repaints_between_two_slices_on_a_busy_machine(host, stalled, monkeypatch):
    ask_for_a_hint(host)
    events = []

    def think():
        events.append("slice")
        host.top.after_idle(events.append, "paint")  # which is when Tk paints

    monkeypatch.setattr(host.coach, "serve", think)
    while len(events) < 10:
        time.sleep(0.005)  # so that a timer of 1 ms is always due
        host.top.tk.dooneevent()
    assert events == ["slice", "paint"] * 5


@pytest.mark.slow
def test_a_take_back_over_a_thousand_moves(host):
    game = host.start(*LONG_GAME)
    host.press("b")
    assert host.note() and game.moves.index < 500
    assert len(game.moves.history) == 1000
    assert host.board == LONG_GAME.opening.replay(LONG_GAME.moves[: game.moves.index])
    assert host.board.replay(host.line).is_won()


def test_nothing_in_the_plugin_pumps_the_event_loop():
    source = "".join(p.read_text() for p in (ROOT / "pysol_spaces_aces/plugin").rglob("*.py"))
    for call in ("busyUpdate", "update_idletasks", "top.update(", "canvas.update(", "dooneevent"):
        assert call not in source
