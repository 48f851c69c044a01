"""Installing by copying two things out of a download."""

import ast
import os
import shutil
import subprocess
import sys

import pytest
from helpers import download

from pysol_spaces_aces.hosts import install, locate

PLAY = """
import sys
from pathlib import Path
from pysol_spaces_aces.lab.driver import Driver
host = Driver(Path(sys.argv[1]))
if not host.app.gdb.get(738101):
    windows = [w for w in host.top.winfo_children() if w.winfo_class() == "Toplevel"]
    sys.exit(print(*(each.cget("text") for w in windows for each in w.pack_slaves()[:1]
                     if each.winfo_class() == "Message")))
game = host.open(617)
game.checkForWin = game.isGameWon  # with no dialog
coach = game.bridge.coach
host.wait(lambda: coach.analyst.knowledge.line(coach.board))
for move in coach.analyst.knowledge.line(coach.board):
    source = game.s.rows[coach.board.cells.index(move.card)]
    source.playMoveMove(1, game.s.rows[move.cell], frames=0)
print(bool(game.isGameWon()), Path(game.gameinfo.rules_filename).parents[1].name)
"""


@pytest.fixture
def plugins(host, pysolfc, tmp_path):
    folder = tmp_path / locate.host_at(pysolfc).plugins[0].parent.name / "plugins"
    folder.mkdir(parents=True)
    source = download(tmp_path / "download")
    shutil.copy(source / "spaces_and_aces.py", folder)
    shutil.copytree(source / "pysol_spaces_aces", folder / "pysol_spaces_aces")
    return folder


def play(pysolfc, home):
    env = {**os.environ, "HOME": str(home)}
    command = [sys.executable, "-c", PLAY, pysolfc]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def test_a_copy_is_a_whole_install(plugins, pysolfc, tmp_path):
    assert play(pysolfc, tmp_path).stdout == "True pysol_spaces_aces\n"


@pytest.mark.slow
def test_a_copy_beside_an_installed_version_registers_once(plugins, pysolfc, tmp_path):
    (plugins / "spaces_and_aces.py").rename(plugins / "spaces_and_aces (1).py")
    assert install.install(plugins)
    done = play(pysolfc, tmp_path)
    assert done.stdout.startswith("True") and "plugin" not in done.stderr


def test_without_the_folder_the_loader_says_what_to_copy(plugins, pysolfc, tmp_path):
    shutil.rmtree(plugins / "pysol_spaces_aces")
    done = play(pysolfc, tmp_path)
    advice = f'Copy the folder "pysol_spaces_aces" into {plugins}'
    assert advice in done.stdout and advice in done.stderr


@pytest.mark.slow
def test_on_too_old_a_python_the_loader_says_so(plugins, pysolfc, tmp_path):
    loader = plugins / "spaces_and_aces.py"
    ast.parse(loader.read_text(), feature_version=(3, 7))
    loader.write_text(loader.read_text().replace("= (3, 9)", "= (3, 99)"))
    assert "needs Python 3.99 or later" in play(pysolfc, tmp_path).stdout
