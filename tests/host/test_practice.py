"""Practice in the window, and across restarts and windows."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import DATA, ROOT, virtual_screen

from pysol_spaces_aces import deal, solve
from pysol_spaces_aces.hosts import install, locate
from pysol_spaces_aces.plugin.identity import GAME_ID


@pytest.fixture
def pupil(host):
    host.open(1)
    return host


def win_by_the_keys(host):
    for move in solve(host.board).line:
        host.type_move(move)


def test_fail_retry_win_and_go_up(pupil):
    host = pupil
    host.app.opt.stuck_notification = True
    statistics = host.statistics()
    host.practise_at(2)
    assert host.verdict() == "Level 2. This position can be won."
    assert host.note().startswith(f"Put the last {52 - host.board.in_place()} cards in place.")
    *way_in, trap = host.coach.record.exercise.trap
    host.play(*way_in, trap)
    host.wait(lambda: "lost the game" in host.note())
    host.type("b")
    assert (host.arrows("MISTAKE"), host.arrows()) == ([trap], [])
    win_by_the_keys(host)
    assert host.note().endswith("It will come back in disguise.")
    assert host.game.stats.elapsed_time > 0
    host.app.opt.confirm = True
    host.app.menubar.mRestart()
    host.play(host.line[0])
    for _ in range(3):
        host.practise_at(2)
        host.finish()
    assert host.note().endswith("to level 3.") and host.dialogs == []
    host.app.menubar.mNewGameWithNextId()
    assert host.board == deal(host.game.getGameNumber(format=1)) and host.dialogs == []
    assert host.statistics() == statistics


@pytest.mark.parametrize("hand", ["keys", "mouse", "finish"])
def test_the_win_dialogs_default_goes_on_with_whole_deals(pupil, hand):
    host = pupil
    host.resize("1000x640")
    host.see_lessons()
    host.practise_at(6)
    host.agrees = True
    wins, _ = host.statistics()
    for _ in range(2):
        *most, last = host.line
        host.coach.room.table.rewrite(host.coach.game.after(*most))
        if hand == "mouse":
            host.drag(host.board.cells.index(last.card), last.cell)
        elif hand == "keys":
            host.type_move(last)
        else:
            host.type("a")
        host.wait(lambda: host.text("headline").endswith("The deal is gentle."))
        assert host.board == deal(host.game.getGameNumber(format=1))
    assert host.statistics()[0] == wins + 2 and host.progress.tally(6)[:2] == (2, 2)
    host.app.menubar.mNewGame()
    assert not host.coach.record.is_practice


def test_an_exercise_survives_a_restart_and_a_save(pupil, tmp_path):
    host = pupil
    save = str(tmp_path / "exercise.pso")
    host.practise_at(1)
    start = host.board
    host.play(host.line[0])
    host.game.saveGame(save)
    assert b"spaces" not in Path(save).read_bytes().lower()
    host.open(1, 2).loadGame(save)
    host.wait(lambda: host.game.id == GAME_ID)
    host.app.menubar.mRestart()
    assert host.board == start and host.verdict().startswith("Level 1.")
    host.finish()
    assert host.verdict() == "Level 1. Won!"  # a second try is not a clean win


def test_a_win_after_the_demo_and_a_restart_is_not_clean(pupil):
    host = pupil
    host.practise_at(1)
    host.pick("assist", "Demo")
    host.wait(lambda: host.game.moves.index)
    host.game.stopDemo()
    host.app.menubar.mRestart()
    assert (host.game.stats.demo_moves, host.game.gstats.restarted) == (0, 0)  # the host forgets
    host.finish()
    assert host.verdict() == "Level 1. Won!" and host.progress.tally(1)[:2] == (1, 0)


def test_a_declined_question_changes_neither_the_game_nor_the_level(pupil):
    host = pupil
    host.play(host.board.legal_moves()[0])
    board = host.board
    host.app.opt.confirm = True
    host.practise_at(4)
    assert "Discard current game" in host.dialogs[0] and host.board == board
    levels = host.submenu("Practice level")
    assert host.progress.level == 1 and host.top.getvar(levels.entrycget(0, "variable")) == "1"
    host.open(1, 381)
    assert "Practice (X)" not in host.offers()


def test_the_view_of_progress_keeps_clicks_from_the_cards_beneath(pupil):
    host = pupil
    host.resize("1000x640")
    host.type("g")
    assert {"Tried", "Clean"} <= set(host.texts())
    host.click(23)  # a gap, which a click would fill
    assert "Tried" not in host.texts() and host.board == deal(1)


class Window:
    """A PySolFC in a process of its own, which `remote.py` drives by real keys."""

    def __init__(self, pysolfc, home, display, player="Ann"):
        paths = os.pathsep.join(map(str, (ROOT, ROOT / "tests", ROOT / "tests" / "host")))
        env = {**os.environ, "HOME": str(home), "DISPLAY": display, "PYTHONPATH": paths}
        command = [sys.executable, "-m", "remote", pysolfc, player]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, env=env, encoding="utf-8", **pipes)
        self.bar = self.process.stdout.readline()

    def do(self, *actions):
        """Press keys, `win` or `lose`, and return the words on the bar."""
        for action in actions:
            print(action, file=self.process.stdin, flush=True)
            self.bar = self.process.stdout.readline()
            assert self.bar
        return self.bar

    def close(self):
        self.process.stdin.close()
        assert self.process.wait() == 0


@pytest.fixture
def open_window(pysolfc, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    install.install(locate.host_at(pysolfc).plugins[0])
    with virtual_screen() as display:
        yield lambda *player: Window(pysolfc, tmp_path, display, *player)


def count_until_the_miss(window, most):
    for others in range(most):
        window.do("x")
        if window.do("miss").strip():
            return others
    return None


@pytest.mark.slow
def test_a_miss_returns_in_disguise_after_a_restart_until_it_is_won(open_window):
    window = open_window()
    window.do("x", "x", "h")
    window.close()
    window = open_window()
    assert count_until_the_miss(window, 6) in range(2, 6)
    assert "A clean win!" in window.do("win")
    assert count_until_the_miss(window, 12) is None
    window.close()


@pytest.mark.slow
def test_a_lost_deal_shows_how_it_goes_wrong_and_returns_after_a_restart(open_window):
    window = open_window()
    window.do("lessons")
    assert "lost the game" in window.do("lose")
    game = window.do("game")
    assert "One way fails in" in window.do("w")
    while "fails in" in window.bar:
        window.do("Right")
    assert "can never reach its place" in window.bar
    assert window.do("Escape", "game") == game
    window.close()
    window = open_window()
    assert "there is a trap" in window.do("x") and window.do("miss").strip()
    assert "You once went wrong here in a whole deal" in window.do("win")
    assert "Misses waiting: 0." in window.do("g")
    window.close()


@pytest.mark.slow
def test_two_windows_and_two_names_share_one_file(open_window, pysolfc):
    profile = locate.host_at(pysolfc).plugins[0].parent
    shutil.copy(DATA / "released" / "1.2.0" / "spaces_and_aces.cfg", profile)
    ann = open_window("Ann")
    bob = open_window("Bob")
    assert "Level 2." in ann.do("x", "x") and "First lesson" in bob.do("x")
    bob.do("x", "h")
    assert "On to level 3." in ann.do("win")
    bob.do("labels")
    assert count_until_the_miss(bob, 6) in range(2, 6)
    assert "A clean win!" in bob.do("win")
    assert "Misses waiting: 0." in bob.do("g")
    ann.close()
    bob.close()
    ann = open_window("Ann")
    assert "Level 3." in ann.do("x")
    ann.close()
