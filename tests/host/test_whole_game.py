"""A whole game, which CI also plays on the newest Python. `whole_game.py` does the work."""

import os
import subprocess
import sys

from helpers import ROOT

from pysol_spaces_aces.hosts import install, locate


def test_a_hint_a_mistake_a_review_a_save_a_win_another_game_and_quit(
    pysolfc, display, tmp_path, monkeypatch
):
    monkeypatch.setenv("HOME", str(tmp_path))
    install.install(locate.host_at(pysolfc).plugins[0])
    command = [sys.executable, ROOT / "tests" / "host" / "whole_game.py", pysolfc]
    env = {**os.environ, "DISPLAY": display}
    done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    assert (done.returncode, done.stdout.split()) == (0, ["our_game", "another_game", "ours_again"])
