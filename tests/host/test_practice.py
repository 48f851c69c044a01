"""Practice in the window."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from player import labels

from pysol_spaces_aces import deal, solve
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.plugin.identity import GAME_ID
from pysol_spaces_aces.solver.proofs import plain_loss

RESTART = """
import sys
from pathlib import Path
from pysol_spaces_aces.lab.driver import Driver
host = Driver(Path(sys.argv[1]))
game = host.open(1)
game.advisor.practise()
host.wait(lambda: game.level)
print(game.level)
"""


@pytest.fixture
def pupil(host):
    advisor = host.open(1).advisor
    advisor.dice.seed(1)
    advisor.settings.change("practice_wins", "0")
    return host


def choose_level(host, level):
    assist = host.menu("assist")
    menu = assist.nametowidget(assist.entrycget("Practice level", "menu"))
    host.pick(menu, labels(menu)[level - 1])
    host.note()


def win(host):
    for move in solve(host.board).line:
        host.type_move(move)
    assert host.text("headline").endswith("Won! X goes on.")


def test_fail_retry_win_go_up_and_find_the_level_again(pupil, pysolfc):
    host = pupil
    host.app.opt.stuck_notification = True
    stats = host.app.stats.getStats(host.app.opt.player, GAME_ID)
    choose_level(host, 2)
    assert host.verdict() == "Practice, level 2. This position can be won."
    assert host.note().startswith(f"Put the last {52 - host.board.in_place()} cards in place.")
    for board, move, _ in steps_of(host.board, solve(host.board).line):
        if traps := [each for each in board.legal_moves() if plain_loss(board.play(each))]:
            break
        host.type_move(move)
    host.type_move(traps[0])
    host.wait(lambda: "lost the game" in host.note())
    assert host.text("headline").endswith("cannot be won. B tries again.")
    host.type("b")
    assert (host.board, host.arrows("MISTAKE"), host.arrows()) == (board, traps[:1], [])
    win(host)
    assert host.note().endswith("no going back. Clean wins toward level 3: 0 of 3.")
    for _ in range(3):
        host.type("x")
        host.note()
        host.finish()
    assert host.note() == "On to level 3." and host.dialogs == []
    host.app.menubar.mNewGame()
    assert host.board == deal(host.game.getGameNumber(format=1)) and host.game.level is None
    assert host.app.stats.getStats(host.app.opt.player, GAME_ID) == stats
    env = {**os.environ, "HOME": str(Path(host.app.dn.config).parent)}
    assert subprocess.check_output([sys.executable, "-c", RESTART, pysolfc], env=env) == b"3\n"


def test_an_exercise_survives_a_restart_and_a_save(pupil, tmp_path):
    host, save = pupil, str(tmp_path / "exercise.pso")
    choose_level(host, 1)
    start = host.board
    host.play(solve(start).line[0])
    host.game.saveGame(save)
    assert b"spaces" not in Path(save).read_bytes().lower()
    host.open(1, 2).loadGame(save)
    host.wait(lambda: host.game.id == GAME_ID)
    host.app.menubar.mRestart()
    assert host.board == start and host.verdict().startswith("Practice, level 1.")
    host.finish()
    assert host.note().endswith("0 of 3.")  # a second try is not a clean win


def test_it_asks_before_dropping_a_game_and_is_not_offered_in_game_381(pupil):
    host = pupil
    host.play(host.board.legal_moves()[0])
    board, host.app.opt.confirm = host.board, True
    host.click_offer("Practice (X)")
    host.wait(lambda: host.dialogs)
    host.note()
    assert "Discard current game" in host.dialogs[0] and host.board == board
    host.open(1, 381)
    assert "Practice (X)" not in host.offers()
