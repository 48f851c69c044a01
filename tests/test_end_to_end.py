"""From a wheel or a git URL to a dealt game, with an empty HOME and a real window."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from helpers import commit_a_copy, size

from pysol_spaces_aces import deal, parse_board, solve
from pysol_spaces_aces.notation.game_text import Game, format_game
from pysol_spaces_aces.plugin.identity import GAME_NAME

# Opens the game that was held on quitting, as the host's next start does.
REOPEN = """
import sys
from pathlib import Path
from pysol_spaces_aces.lab.driver import Driver
script, out = map(Path, sys.argv[1:])
host = Driver(script)
host.app.runGame(host.app.nextgame.id)
from _spaces_and_aces_plugin.plugin.table.stacks import read_board
out.write_text(str(read_board(host.game)))
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    return commit_a_copy(tmp_path / "source")


def hold_and_quit(process, env):
    """Wait for our game's window, dismiss the host's greeting, and press Ctrl-X."""
    deadline = time.monotonic() + 300
    title = GAME_NAME.replace("(", ".").replace(")", ".")
    while process.poll() is None:
        assert time.monotonic() < deadline, "the game did not open"
        greeting = ["xdotool", "search", "--onlyvisible", "--name", "^About"]
        if subprocess.run(greeting, env=env, capture_output=True).returncode == 0:
            break
        time.sleep(0.2)
    assert run("xdotool", "search", "--onlyvisible", "--name", title, env=env)
    for key in ["Escape", "ctrl+x"] * 20:
        time.sleep(0.5)
        if process.poll() is None:
            run("xdotool", "key", key, env=env)


@pytest.mark.slow
@pytest.mark.parametrize("way", size(["wheel"], ["wheel", "git"]))
def test_play_reaches_the_dealt_game_and_it_outlives_the_venv(
    way, source, pysolfc, display, tmp_path
):
    venv = tmp_path / "venv"
    home = tmp_path / "home"
    home.mkdir()
    if way == "wheel":
        run(sys.executable, "-m", "build", "--wheel", source)
        package = next(source.glob("dist/*.whl"))
        host = ["--pysolfc", pysolfc]
    else:
        package = f"git+{source.as_uri()}"
        host = ["--get-pysolfc"]
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin" / "pip", "install", package)
    shutil.rmtree(source)

    env = {**os.environ, "HOME": str(home), "DISPLAY": display, "XDG_CACHE_HOME": ""}
    moves = solve(deal(617)).line[:7] if way == "wheel" else ()
    (tmp_path / "game.txt").write_text(format_game(Game(deal(617), moves)))
    start = [tmp_path / "game.txt"] if moves else ["--deal", "617"]
    command = [venv / "bin" / "spaces-aces", "play", *start, *host]
    with subprocess.Popen(command, env=env, cwd=home, stderr=subprocess.PIPE, text=True) as game:
        try:
            hold_and_quit(game, env)
        finally:
            game.kill()
        assert game.returncode == 0
        assert "Traceback" not in game.stderr.read()

    shutil.rmtree(venv)
    run(sys.executable, "-c", REOPEN, pysolfc, tmp_path / "board", env=env)
    assert parse_board((tmp_path / "board").read_text()) == deal(617).replay(moves)
