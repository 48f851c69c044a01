"""Choosing and fetching a PySolFC, on machines as people have them."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, refusal, spaces_aces

from pysol_spaces_aces import deal
from pysol_spaces_aces.hosts import HostError, debian, launch

KEYRINGS = Path("/usr/share/keyrings")


@pytest.fixture
def old_host_on_path(monkeypatch):
    """Debian 11's package, which is also that of Ubuntu 22.04 and 24.04."""
    script = debian.fetch("bullseye")
    monkeypatch.setenv("PATH", f"{script.parents[3] / 'games'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("DISPLAY", "unused")
    return script


def test_an_old_host_is_passed_over(old_host_on_path, pysolfc):
    said = []
    assert launch.choose_host(None, True, said.append).version >= launch.OLDEST_VERSION
    assert "is PySolFC 2.6.4, but the game needs 2.14 or later" in said[0]


def test_an_old_host_alone_or_by_name_is_refused(old_host_on_path, tmp_path):
    env = {"HOME": str(tmp_path), "XDG_CACHE_HOME": ""}
    message = refusal("play", env=env)
    assert "--get-pysolfc" in message and "apt install" not in message
    assert "2.6.4" in refusal("play", "--pysolfc", old_host_on_path, env=env)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@pytest.mark.parametrize("keys", ["bullseye", None])
def test_fetching_with_an_old_keyring_or_none(keys, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    keyring = KEYRINGS / f"debian-archive-{keys}-automatic.gpg"
    assert keyring.is_file() == bool(keys)
    monkeypatch.setattr(debian, "_KEYRING", keyring)
    assert debian.fetch().is_file()


def test_a_useless_keyring_gets_a_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(debian, "_KEYRING", KEYRINGS / "debian-archive-removed-keys.gpg")
    with pytest.raises(HostError, match="not signed.*install a newer debian-archive-keyring"):
        debian.fetch()


def test_a_fetch_goes_on_where_chmod_is_not_supported(tmp_path, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(Path, "chmod", refuse)
    assert debian.fetch().is_file()


def test_an_unpacking_that_fails_names_its_cause(tmp_path, monkeypatch):
    tar = tmp_path / "tar"
    tar.write_text("#!/bin/sh\ncat >/dev/null\necho 'tar: ./usr: Cannot change mode' >&2\nexit 2\n")
    tar.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(HostError, match="Cannot change mode"):
        debian.fetch()


@pytest.mark.parametrize("held, words, warned", [(2, [], 1), (738101, [], 0), (738101, ["617"], 1)])
def test_play_says_that_a_held_game_comes_first(tmp_path, held, words, warned):
    profile = tmp_path / ".pysolfc"
    program = tmp_path / "program"
    profile.mkdir()
    (profile / "options.cfg").write_text(f"[general]\ngame_holded = {held}\n")
    (profile / "holdgame.dat").write_text("held")
    program.write_text("#!/bin/sh\n")
    program.chmod(0o755)
    env = {"HOME": str(tmp_path), "DISPLAY": "unused"}
    done = spaces_aces("play", "--pysolfc", program, *words, env=env)
    assert ("Hold and quit" in done.stderr, done.returncode) == (warned, 0)
    assert (profile / "holdgame.dat").read_text() == "held"


def run_without_apt(tmp_path, python, *words):
    """`./run` on a system with dnf, where this shell script is `python3`."""
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ("dirname", "cmp", "cp", "grep"):
        (tools / name).symlink_to(shutil.which(name))
    for name, script in (("dnf", ""), ("python3", python)):
        (tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (tools / name).chmod(0o755)
    for name in (
        "run",
        "setup.cfg",
        "pyproject.toml",
        "README.md",
        "LICENSE",
        "spaces_and_aces.py",
    ):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "pysol_spaces_aces", tmp_path / "pysol_spaces_aces")
    env = {**os.environ, "PATH": str(tools)}
    return subprocess.run([tmp_path / "run", *words], env=env, capture_output=True, text=True)


def test_without_apt_run_gives_that_systems_advice(tmp_path):
    done = run_without_apt(tmp_path, "exit 1", "play")
    assert done.returncode == 2 and "sudo dnf install" in done.stderr


@pytest.mark.slow
def test_run_deals_without_tk(tmp_path):
    python = f'case "$*" in *tkinter*) exit 1;; esac; exec {sys.executable} "$@"'
    assert run_without_apt(tmp_path, python, "deal", "1").stdout == f"{deal(1)}\n"
