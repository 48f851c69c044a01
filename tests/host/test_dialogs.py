"""Real keys at the host's real dialogs: only a deliberate yes gives anything up."""

import subprocess
from time import monotonic

import pytest
from player import descendants

from pysol_spaces_aces import deal

START_AGAIN = "Start my progress again..."
ERASE, KEEP = "Erase my progress", "Keep my progress"


class Hands:
    """Input that goes on while a dialog holds the test. A script yields what it waits for."""

    def __init__(self, host):
        self.host = host
        self.tcl = host.top.tk
        self.releases = 0  # that a dialog has seen. X11 sends one with each repeat

    def count_release(self, event):
        self.releases += bool(self.focused_button())

    def run(self, script):
        ended = []

        def step(is_ready):
            if is_ready():
                is_ready = next(script, None)
            if is_ready:
                self.host.top.after(10, step, is_ready)
            else:
                ended.append(True)

        self.host.top.after(0, step, lambda: True)
        self.host.wait(lambda: ended or self.host.errors)
        assert self.host.errors == []

    def send(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)

    def buttons(self):
        widgets = (each for each in descendants(self.host.top) if each.winfo_class() == "TButton")
        return {each.cget("text"): each for each in widgets if each.grab_current()}

    def focused_button(self):
        """Return the words on the dialog's button that has the focus."""
        focus = str(self.tcl.call("focus"))
        is_button = focus and self.tcl.call("winfo", "class", focus) == "TButton"
        return str(self.tcl.call(focus, "cget", "-text")) if is_button else ""

    def is_closed(self):
        return not self.tcl.call("grab", "current")

    def go_to_entry(self, label):
        """Open the Assist menu by keys, and go up to an entry."""
        self.host.type()  # which takes the focus
        self.host.xdotool("key", "alt+a")
        self.host.wait(lambda: "assist" in str(self.tcl.call("focus")))
        for _ in range(40):
            self.host.xdotool("key", "Up")
            if self.tcl.call(self.tcl.call("focus"), "entrycget", "active", "-label") == label:
                return
        pytest.fail(f"no entry {label}")

    def hold(self, key, tap=None):
        """Hold a key until it has repeated into a dialog, which must still be open. Then cancel."""
        self.send("keydown", key)
        try:
            yield self.focused_button
            if tap:
                self.send("key", tap)
                self.releases = 0
            yield lambda: self.releases >= 10 or self.is_closed()
        finally:
            self.send("keyup", key)
        assert not self.is_closed()
        self.send("key", "Escape")
        yield self.is_closed

    def answer(self, keys):
        """Choose the menu's entry, and then press some keys afresh."""
        self.send("key", "Return")
        yield lambda: self.focused_button() == KEEP
        assert {ERASE, KEEP} <= set(self.buttons())
        self.send("key", "F12", *keys.split())  # a finger is slower than this, or seems held
        yield self.is_closed


@pytest.fixture
def hands(host, monkeypatch):
    """At level 3, with the dialogs left to the test."""
    host.open(1)
    host.practise_at(3)
    host.finish()
    monkeypatch.setattr(host, "is_reading", True)
    hands = Hands(host)
    host.top.bind_all("<KeyRelease>", hands.count_release)
    yield hands
    host.top.unbind_all("<KeyRelease>")


def stored(host):
    with open(host.game.bridge.trainer.store.path) as file:
        return file.read()


@pytest.mark.parametrize("key", ["Return", "space"])
def test_a_key_that_is_held_from_the_menu_erases_nothing(host, hands, key):
    before = stored(host)
    hands.go_to_entry(START_AGAIN)
    hands.run(hands.hold(key))
    assert stored(host) == before and host.progress.level == 3


@pytest.mark.parametrize(
    "keys", ["Return", "KP_Enter", "space", "Escape", "Tab Return", "Tab Shift_L Tab Return"]
)
def test_a_slip_of_the_keys_erases_nothing(host, hands, keys):
    before = stored(host)
    hands.go_to_entry(START_AGAIN)
    hands.run(hands.answer(keys))
    assert stored(host) == before and host.note() == "Your progress is kept."


@pytest.mark.parametrize("keys", ["Tab space", "alt+e"])
def test_a_yes_by_keys_erases(host, hands, keys):
    hands.go_to_entry(START_AGAIN)
    hands.run(hands.answer(keys))
    assert (host.progress.level, host.progress.tally(3).tried) == (1, 0)


@pytest.mark.parametrize("words, level", [(ERASE, 1), (KEEP, 3)])
def test_each_button_does_what_it_says(host, hands, words, level):
    def click():
        hands.send("key", "Return")
        yield hands.focused_button
        host.wait_for_manager()
        button = hands.buttons()[words]
        hands.send("mousemove", button.winfo_rootx() + 9, button.winfo_rooty() + 9, "click", 1)
        yield hands.is_closed

    hands.go_to_entry(START_AGAIN)
    hands.run(click())
    assert host.progress.level == level


@pytest.mark.parametrize("tap", [None, "Shift_L", "Control_L"])
def test_a_key_that_is_held_from_the_menu_discards_no_game(host, hands, tap):
    host.open(1)
    move = host.line[0]
    host.play(move)
    host.app.opt.confirm = True
    hands.go_to_entry("First lesson")
    hands.run(hands.hold("Return", tap))
    assert host.board == deal(1).play(move)


def test_nor_do_repeats_that_carry_one_time_as_on_windows(host, hands):
    def repeat():
        host.top.after(0, host.pick, "assist", "First lesson")
        yield hands.focused_button
        for time in (1500, 1500, 1530):
            host.top.focus_get().event_generate("<KeyPress-Return>", time=time)
        hands.send("key", "Escape")
        yield hands.is_closed

    host.open(1)
    host.app.opt.confirm = True
    host.type(1)
    host.game.canvas.event_generate("<KeyPress-Return>", time=1000)  # which makes a move
    hands.run(repeat())
    assert host.game.moves.index == 1


@pytest.mark.parametrize("system, moves_left", [("win32", 1), ("x11", 0)])
def test_only_on_windows_does_a_late_press_with_no_release_repeat_a_dialogs_key(
    host, hands, monkeypatch, system, moves_left
):
    def press_twice():
        yield from choose_a_game_by_number(host, hands)
        entry = host.top.focus_get()
        yield lambda: entry.get().endswith("7")
        host.top.after(0, lambda: entry.event_generate("<KeyPress-Return>", time=1000))
        yield lambda: hands.focused_button() == "OK"
        keys = host.game.bridge._controls._keys
        monkeypatch.setattr(keys, "_system", system)
        host.top.focus_get().event_generate("<KeyPress-Return>", time=1500)
        hands.send("key", "Escape")
        yield hands.is_closed

    hands.run(press_twice())
    host.wait(lambda: not host.game.busy)
    assert host.game.moves.index == moves_left


def choose_a_game_by_number(host, hands):
    """Open the host's dialog for that, after a move. Enter will bring its confirmation."""
    host.open(1)
    host.play(host.line[0])
    host.app.opt.confirm = True
    host.type()
    hands.send("key", "ctrl+m")
    yield lambda: host.top.focus_get() and "Entry" in host.top.focus_get().winfo_class()
    hands.send("key", "7")


@pytest.mark.parametrize("key", ["Return", "KP_Enter"])
def test_a_second_tap_answers_the_dialog_that_the_first_brought(host, hands, key):
    def tap_twice():
        yield from choose_a_game_by_number(host, hands)
        hands.send("key", key)
        later = monotonic() + 0.7
        yield lambda: hands.focused_button() == "OK" and monotonic() > later
        hands.send("key", key, "Escape")  # which cancels, if the tap was swallowed
        yield hands.is_closed

    hands.run(tap_twice())
    host.wait(lambda: not host.game.busy)
    assert host.game.moves.index == 0


def test_a_key_that_is_held_from_one_dialog_does_not_answer_the_next(host, hands):
    def hold():
        yield from choose_a_game_by_number(host, hands)
        yield from hands.hold("Return")

    hands.run(hold())
    assert host.game.moves.index == 1
