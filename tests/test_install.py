"""install and uninstall, on profiles made for the test."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from helpers import COMMAND, ROOT, refusal, spaces_aces

from pysol_spaces_aces.hosts import bundle, install, launch, locate

LOADER = "spaces_and_aces.py"
FLATPAK = ".var/app/io.sourceforge.pysolfc.PySolFC"


def contents(folder):
    files = (p for p in folder.rglob("*") if p.is_file() and p.name != install.LOCK)
    return {str(p.relative_to(folder)): p.read_bytes() for p in files}


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    return tmp_path


def install_other_version(folder, monkeypatch):
    """Install a copy that differs by one file, as another release would."""
    with monkeypatch.context() as patch:
        patch.setattr(bundle, "SUFFIXES", bundle.SUFFIXES | {".typed"})
        install.install(folder)


def test_install_works_before_pysolfc_has_ever_run(home):
    printed = spaces_aces("install").stdout
    assert "Select > French games > Gaps > Spaces and Aces (Aces Placed)" in printed
    for profile in (".pysolfc", ".PySolFC"):
        assert (home / profile / "plugins" / LOADER).is_file()
        assert str(home / profile / "plugins") in printed
    assert "Already up to date" in spaces_aces("install").stdout


def test_install_serves_each_profile_and_uninstall_leaves_the_rest(home):
    theirs = [".pysolfc/statistics.dat", ".pysolfc/plugins/mine.py", f"{FLATPAK}/data"]
    for name in [*theirs, ".pysolfc/spaces_and_aces.cfg"]:
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text("keep")
    before = contents(home)
    spaces_aces("install")
    loaders = {str(path.parents[1].relative_to(home)) for path in home.rglob(LOADER)}
    assert loaders == {".pysolfc", f"{FLATPAK}/.PySolFC"}
    assert spaces_aces("uninstall").stdout.count("Removed from") == 2
    assert contents(home) == before


@pytest.mark.parametrize(
    "platform, folder", [("darwin", ".PySolFC/plugins"), ("win32", "Roaming/PySolFC/plugins")]
)
def test_the_profiles_of_other_systems(home, monkeypatch, platform, folder):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    monkeypatch.setenv("APPDATA", str(home / "Roaming"))
    assert locate.plugin_folders() == [home / folder]
    assert "pysolfc.sourceforge.io" in launch.how_to_get_pysolfc()


def test_a_file_that_is_not_ours_is_never_overwritten_or_removed(tmp_path):
    (tmp_path / LOADER).write_text("mine")
    assert "not ours" in refusal("install", "--plugins-dir", tmp_path)
    assert "not ours" in refusal("install", "--zip", tmp_path / LOADER)
    assert "not a folder" in refusal("install", "--plugins-dir", tmp_path / LOADER)
    assert "Not installed" in spaces_aces("uninstall", "--plugins-dir", tmp_path).stdout
    assert contents(tmp_path) == {LOADER: b"mine"}


def test_a_copy_is_named_and_left_alone(tmp_path):
    spaces_aces("install", "--plugins-dir", tmp_path)
    shutil.copy(ROOT / LOADER, tmp_path)  # over the installed one
    assert "copy the folder pysol_spaces_aces" in refusal("install", "--plugins-dir", tmp_path)
    shutil.copytree(ROOT / "pysol_spaces_aces", tmp_path / "pysol_spaces_aces")
    copy = {name: data for name, data in contents(tmp_path).items() if "aces-" not in name}
    for command, outcome in ("install", "Nothing installed"), ("uninstall", "Removed from"):
        printed = spaces_aces(command, "--plugins-dir", tmp_path).stdout
        assert outcome in printed and f"by hand: {LOADER} and pysol_spaces_aces" in printed
    assert contents(tmp_path) == copy


def test_an_upgrade_keeps_the_old_version_for_a_month(tmp_path, monkeypatch):
    upgraded = tmp_path / "upgraded"
    fresh = tmp_path / "fresh"
    install_other_version(upgraded, monkeypatch)
    os.utime(upgraded / LOADER, (0, 0))
    old = {name: content for name, content in contents(upgraded).items() if name != LOADER}
    assert install.install(upgraded) and install.install(fresh) and not install.install(upgraded)
    assert contents(upgraded) == {**old, **contents(fresh)}
    os.utime(upgraded / LOADER, (0, 0))
    install.install(upgraded)
    assert contents(upgraded) == contents(fresh)


def test_installs_at_the_same_time_all_succeed(tmp_path):
    install.install(tmp_path / "alone")
    for attempt in "abc":
        command = [*COMMAND, "install", "--plugins-dir", tmp_path / attempt]
        processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
        assert [process.wait() for process in processes] == [0, 0, 0]
        assert contents(tmp_path / attempt) == contents(tmp_path / "alone")


@pytest.mark.parametrize("kept", [0, 10, 60])
def test_a_damaged_manifest_is_repaired_or_removed(tmp_path, kept):
    install.install(tmp_path)
    whole = contents(tmp_path)
    manifest = next(tmp_path.glob("*/MANIFEST"))
    manifest.write_bytes(manifest.read_bytes()[:kept])
    assert install.install(tmp_path) and contents(tmp_path) == whole
    manifest.write_bytes(manifest.read_bytes()[:kept])
    assert install.uninstall(tmp_path) and list(tmp_path.iterdir()) == []


def test_a_persons_own_module_stays_whatever_our_modules_are_named(tmp_path, monkeypatch):
    install_other_version(tmp_path, monkeypatch)
    manifest = next(tmp_path.glob("*/MANIFEST"))
    manifest.write_text(manifest.read_text() + "zebra.py\n")
    (manifest.parent / "zebra.py").write_text("ours")
    (manifest.parent / "mine.py").write_text("mine")
    assert install.uninstall(tmp_path)
    assert {Path(name).name for name in contents(tmp_path)} == {"MANIFEST", "mine.py"}


@pytest.mark.parametrize("folder", ["config", "_internal/config"])
def test_the_portable_profile_of_a_windows_build(tmp_path, folder):
    (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "config").mkdir(exist_ok=True)
    (tmp_path / "pysol.exe").touch(0o755)
    assert locate.host_at(tmp_path).plugins == (tmp_path / folder / "plugins",)


@pytest.mark.slow
def test_an_install_cut_off_at_any_file_leaves_the_earlier_one_whole(tmp_path, monkeypatch):
    install_other_version(tmp_path, monkeypatch)
    earlier = contents(tmp_path)
    replace = os.replace
    allowed = []

    def replace_once(*paths):
        if not allowed:
            raise KeyboardInterrupt
        replace(*paths)
        allowed.clear()

    monkeypatch.setattr(os, "replace", replace_once)
    for _ in bundle.Bundle().files:  # each attempt gets one file further
        allowed.append(True)
        with pytest.raises(KeyboardInterrupt):
            install.install(tmp_path)
        assert earlier.items() <= contents(tmp_path).items()
    allowed.append(True)
    install.install(tmp_path)
    assert contents(tmp_path)[LOADER] != earlier[LOADER]


def test_the_zip_holds_what_install_writes(tmp_path):
    for _ in range(2):
        assert spaces_aces("install", "--zip", tmp_path / "game.zip").returncode == 0
    zipfile.ZipFile(tmp_path / "game.zip").extractall(tmp_path / "unpacked")
    install.install(tmp_path / "installed")
    assert contents(tmp_path / "unpacked") == contents(tmp_path / "installed")
    assert any(Path(name).name == "weights.bin" for name in contents(tmp_path / "unpacked"))


def test_play_says_what_is_missing(home):
    assert "no display" in refusal("play", env={"DISPLAY": ""})
    assert "no PySolFC at" in refusal("play", "--pysolfc", home, env={"DISPLAY": "unused"})
    assert "no deal 0" in refusal("play", "--deal", 0)
    assert contents(home) == {}


def test_without_a_host_play_says_how_to_get_one(home, monkeypatch, capsys):
    from pysol_spaces_aces.cli import main

    monkeypatch.setattr(locate, "_PROGRAM_NAMES", ())  # this machine may have one
    monkeypatch.setenv("DISPLAY", "unused")
    assert main(["play"]) == 2
    assert "--get-pysolfc" in capsys.readouterr().err
