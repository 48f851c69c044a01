"""PySolFC's own Spaces and Aces, with our advice and without."""

import os
import subprocess
import sys
from random import Random

import pytest
from helpers import size
from player import PLUGIN, labels

from pysol_spaces_aces import deal, solve
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.hosts import install, locate

# In a PySolFC of its own: open a save, move, save again, and lose the game.
VISIT = """
import sys
from pathlib import Path
from pysol_spaces_aces.lab.driver import Driver
script, save = sys.argv[1:]
host = Driver(Path(script))
game = host.open(1, 381)
game.loadGame(save)
rows = game.s.rows
next(a for a in rows[1:] if a.id % 14 and a.cards and a.cards[0].rank == 0).playMoveMove(
    1, next(b for b in rows[::14] if not b.cards))
game.saveGame(save)
game.endGame()
host.app.saveStatistics()
stats = host.app.stats.getStats(host.app.opt.player, 381)
print(hasattr(game, "bridge"), game.moves.index, *stats)
"""


@pytest.mark.slow
@pytest.mark.parametrize("number", [21, *Random(381).sample(range(1, 32000), size(1, 10))])
def test_the_hosts_demo_wins(host, number):
    game = host.open(number, 381)
    assert host.board == loose_deal(number)
    host.run_demo()
    assert game.isGameWon()


def test_the_choice_of_rows_can_be_the_move_that_lost(host):
    host.open(21, 381)
    assert host.verdict() == "This game can be won." and host.texts().count("Ace") == 4
    for ace in deal(21).cells[::14]:
        host.type_move(next(move for move in host.board.legal_moves() if move.card == ace))
    assert host.board == deal(21) and "This game cannot be won" in host.verdict()
    host.press("b")
    assert host.note().startswith("Move 4 lost the game.")
    host.app.menubar.mRedo()
    host.press("e")
    assert host.note().startswith("Move 4 lost the game.")
    host.play(host.hint())
    host.press("o")
    host.finish()
    assert host.game.finished


def test_no_moves_is_said_only_when_it_is_true(host):
    host.open(1, 381)
    for move in solve(loose_deal(1)).line[:-1]:
        host.play(move)
        assert host.app.statusbar.stuck_label.cget("text") == ""


def test_saves_and_statistics_cross_both_ways(host, pysolfc, tmp_path):
    def visit():
        env = {**os.environ, "HOME": str(tmp_path)}
        return subprocess.check_output(
            [sys.executable, "-c", VISIT, pysolfc, save], env=env
        ).split()

    save = str(tmp_path / "game.pso")
    host.open(21, 381)
    host.play(host.board.legal_moves()[0])
    host.hint()  # which leaves a record in the save
    host.game.saveGame(save)
    assert visit() == [b"False", b"2", b"0", b"1"]
    host.game.loadGame(save)
    assert host.game.moves.index == 2 and host.verdict() == "This game can be won."
    profile = locate.host_at(pysolfc).plugins[0].parent.name
    install.install(tmp_path / profile / "plugins")
    host.game.saveGame(save)
    assert visit() == [b"True", b"3", b"0", b"1"]  # one game is one loss


def test_one_switch_leaves_the_game_as_the_host_made_it(host):
    from pysollib.games.montana import SpacesAndAces

    host.open(1, 2)
    plain = labels(host.menu("assist"))
    host.open(1, 381)
    host.choose(coach_game_381="off")
    assert type(host.open(1, 381)) is SpacesAndAces
    assert labels(host.menu("assist")) == plain and host.texts() == []
    with open(os.path.join(host.app.dn.config, "spaces_and_aces.cfg")) as file:
        assert "coach_game_381 = off" in file.read()


def test_a_game_381_that_we_do_not_know_is_left_alone(host, monkeypatch):
    from pysollib.games.montana import SpacesAndAces

    host.open(1)
    monkeypatch.setattr(SpacesAndAces, "GAME_VERSION", 2)
    sys.modules[f"{PLUGIN}.plugin.game_381"].switch()
    assert host.app.getGameClass(381) is SpacesAndAces
    monkeypatch.undo()
    host.choose(coach_game_381="off")


def test_no_other_built_in_game_changes(host):
    gdb = host.app.gdb
    ours = [i for i in gdb.getGamesIdSortedById() if hasattr(gdb.get(i).gameclass, "bridge")]
    assert ours == [381, 738101]
