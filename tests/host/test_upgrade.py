"""A PySolFC that is running while the plugin is upgraded."""

import os
import subprocess
import sys

UPGRADE = """
import os, sys
from pathlib import Path
from pysol_spaces_aces.hosts import bundle, install, locate
from pysol_spaces_aces.lab.driver import Driver
script = Path(sys.argv[1])
plugins = locate.host_at(script).plugins[0]
install.install(plugins)
host = Driver(script)
bundle.SUFFIXES.add(".typed")  # which makes another version
assert install.install(plugins)
game = host.open(1)
host.wait(lambda: game.bridge.coach.analyst.knowledge.lines)
print(game.id, os.path.isfile(game.gameinfo.rules_filename))
"""


def test_the_running_host_goes_on_working(host, pysolfc, tmp_path):
    env = {**os.environ, "HOME": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", UPGRADE, pysolfc], env=env)
    assert printed.split() == [b"738101", b"True"]
