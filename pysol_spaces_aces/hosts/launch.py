"""Choose a PySolFC and open it on our game."""

from __future__ import annotations

import importlib.util
import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from ..plugin.identity import GAME_NAME, START_VARIABLE
from . import HostError, debian
from .locate import Host, host_at, installed_hosts

OLDEST_VERSION = (2, 14)
_DOWNLOADS = "https://pysolfc.sourceforge.io/"
# What pysol.py imports, where it has to run on our Python.
_HOST_NEEDS = {"_tkinter": "Tk (Debian's python3-tk)", "configobj": "configobj", "attr": "attrs"}


def require_display() -> None:
    if sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY"):
        return
    raise HostError("there is no display (DISPLAY is not set): run this from a desktop")


def objection(host: Host) -> str | None:
    """Why this PySolFC cannot run the game, if that is known."""
    if host.version is None or host.version >= OLDEST_VERSION:
        return None
    own, oldest = (".".join(map(str, each)) for each in (host.version, OLDEST_VERSION))
    return f"{host.command[-1]} is PySolFC {own}, but the game needs {oldest} or later"


def choose_host(path: Path | None, may_fetch: bool, say: Callable[[str], None]) -> Host:
    """The one named, or the first that can run the game, or else one fetched."""
    named = host_at(path) if path else None
    if named and (cause := objection(named)):
        raise HostError(cause)
    require_display()
    for host in [named] if named else installed_hosts():
        if not (cause := objection(host)):
            return host
        say(f"{cause}: passing it over")
    if not may_fetch:
        raise HostError(how_to_get_pysolfc())
    if not debian.can_fetch():
        raise HostError(f"fetching needs apt, and {how_to_get_pysolfc()}")
    say("fetching PySolFC from Debian...")
    return host_at(debian.fetch())


def held_game(host: Host) -> int | None:
    """The id of a game left with "Hold and quit", which the host opens whatever it is asked."""
    for profile in (plugins.parent for plugins in host.plugins):
        options = profile / "options.cfg"
        if options.is_file() and (profile / "holdgame.dat").is_file():
            match = re.search(rb"^game_holded *= *([1-9]\d*)", options.read_bytes(), re.MULTILINE)
            if match:
                return int(match[1])
    return None


def how_to_get_pysolfc() -> str:
    if sys.platform == "win32":
        advice = f"install it from {_DOWNLOADS}"
    elif sys.platform == "darwin":
        advice = f"install it from {_DOWNLOADS} into Applications"
    elif debian.can_fetch():
        advice = "add --get-pysolfc to fetch it without root"
    else:
        advice = f"install the Flatpak, or get it from {_DOWNLOADS}"
    elsewhere = "--pysolfc PATH names one that is elsewhere"
    return f"no PySolFC that can run the game is installed: {advice}; {elsewhere}"


def run(host: Host, deal: str | None, start: str | None = None) -> int:
    """Play until the window is closed; return the host's exit status. `start` is a game's text."""
    if host.command[0] == sys.executable:
        missing = [
            name for module, name in _HOST_NEEDS.items() if not importlib.util.find_spec(module)
        ]
        if missing:
            raise HostError(f"PySolFC needs {' and '.join(missing)}, which this Python lacks")
    # The host ignores --deal beside --gameid, so the game goes by name.
    arguments = [f"--game={GAME_NAME}", *([f"--deal={deal}"] if deal else [])]
    env = {**os.environ, START_VARIABLE: start or ""}
    return subprocess.run([*host.command, *arguments], env=env, check=False).returncode
