"""No command of the host costs a player anything, in any mode. `sweep.py` does the work."""

import os
import re
import subprocess
import sys

import pytest
from helpers import ROOT, size
from player import BOTH_GAMES

from pysol_spaces_aces.hosts import install, locate


@pytest.mark.slow
@pytest.mark.parametrize("game_id", BOTH_GAMES)
def test_the_hosts_own_commands(pysolfc, display, tmp_path, monkeypatch, game_id):
    monkeypatch.setenv("HOME", str(tmp_path))
    install.install(locate.host_at(pysolfc).plugins[0])
    sweep = ROOT / "tests" / "host" / "sweep.py"
    command = [sys.executable, sweep, pysolfc, str(game_id), str(size(40, 10**6))]
    env = {**os.environ, "DISPLAY": display}
    report = subprocess.check_output(command, env=env, cwd=tmp_path, text=True)
    commands, failed = re.search(r"(\d+) commands, \d+ trials, (\d+) failed", report).groups()
    assert int(commands) > 100 and failed == "0", report
