"""A frozen Windows PySolFC and Windows' Python, under Wine. `./run test-windows` runs this."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import pytest
from helpers import ROOT, download, virtual_screen
from PIL import ImageGrab
from platformdirs import user_cache_path

from pysol_spaces_aces import Move, deal, parse_board, parse_card, solve
from pysol_spaces_aces.notation.game_text import Game, format_game
from pysol_spaces_aces.notation.transcript import moves_from_json
from pysol_spaces_aces.plugin.identity import GAME_NAME

HERE = Path(__file__).parent
WORK = user_cache_path("pysol-spaces-aces") / "windows"
SHOTS = ROOT / "build" / "windows"
BLUNDER = Move(parse_card("3S"), 4, 2)  # in deal 28


def windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def screen(pysolfc):
    with virtual_screen() as display:
        env = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8"}
        pip = Path(sys.executable).with_name("pip")
        subprocess.run([HERE / "set-up", WORK, pysolfc.parent, pip], env=env, check=True)
        yield {
            **env,
            "WINEPREFIX": str(WORK / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
        }


class Seen(NamedTuple):
    board: str
    rules: str
    headline: str
    note: str
    system: str
    errors: str


class Desktop:
    """A user whose profile has a space and letters beyond ASCII in its path."""

    def __init__(self, env, folder):
        self.home = folder / "Zoë Иванова"
        self.plugins = self.home / "AppData" / "PySolFC" / "plugins"
        self.plugins.mkdir(parents=True)
        self.source = download(folder / "download")
        self.env = {**env, "SPY_FOLDER": windows(self.home)}

    def start(self, *command, **options):
        """Wine sets APPDATA itself, so it is changed inside, on the way to the program."""
        launch = "import os, subprocess as s, sys; os.environ['APPDATA'] = sys.argv[1]; "
        launch += "sys.exit(s.call(sys.argv[2:]))"
        python = WORK / "python"
        path = [python, python / "Library/bin"]
        env = {**self.env, "WINEPATH": ";".join(map(windows, path))}
        words = [python / "python.exe", "-c", launch, windows(self.home / "AppData"), *command]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(["wine", *map(str, words)], env=env, **pipes, **options)

    def spaces_aces(self, *words, stdin=b"", status=0):
        """With its output redirected, Windows' Python writes in the ANSI code page."""
        python = windows(WORK / "python/python.exe")
        process = self.start(python, "-m", "pysol_spaces_aces", *words, cwd=self.source)
        output = b"".join(process.communicate(stdin)).decode("cp1252").replace("\r\n", "\n")
        assert process.returncode == status and "Traceback" not in output, output
        return output

    def see(self, pattern=""):
        """What is on the table, once it matches."""
        deadline = time.monotonic() + 90
        lines = []
        while time.monotonic() < deadline:
            time.sleep(0.2)
            seen = self.home / "seen"
            lines = seen.read_text("utf-8", "replace").splitlines() if seen.exists() else []
            if lines[-1:] == ["."] and re.search(pattern, " ".join(lines)):
                assert not Seen(*lines[:-1]).errors, lines
                return Seen(*lines[:-1])
        self.shoot("failure")
        pytest.fail(f"{pattern!r} is not in {lines}")

    def see_board(self, board):
        self.see(re.escape(str(board).replace("\n", " / ")))

    def order(self, words):
        (self.home / "draft").write_text(words, "utf-8")
        (self.home / "draft").rename(self.home / "order")
        while (self.home / "order").exists():
            self.see()

    def type(self, *keys):
        command = ["xdotool", "key", "--delay", "40", *map(str, keys)]
        subprocess.run(command, env=self.env, check=True)

    def play(self, move):
        board = parse_board(self.see().board)
        self.type(board.gaps().index(move.cell) + 1, *["Right"] * board.jump(move), "Return")
        self.see_board(board.play(move))

    def shoot(self, name):
        SHOTS.mkdir(parents=True, exist_ok=True)
        ImageGrab.grab(xdisplay=self.env["DISPLAY"]).save(SHOTS / f"{name}.png")


@pytest.fixture
def desktop(screen, tmp_path):
    yield Desktop(screen, tmp_path)
    subprocess.run(["wineserver", "--kill"], env=screen)
    subprocess.run(["wineserver", "--wait"], env=screen)


@pytest.mark.parametrize("way", ["copy", "install"])
def test_the_game_plays_in_a_frozen_pysolfc(desktop, way):
    if way == "copy":
        shutil.copy(desktop.source / "spaces_and_aces.py", desktop.plugins)
        shutil.copytree(desktop.source / "pysol_spaces_aces", desktop.plugins / "pysol_spaces_aces")
    else:
        assert "Installed in" in desktop.spaces_aces("install")
    shutil.copy(HERE / "spy.py", desktop.plugins)
    program = WORK / "dist/pysol/pysol.exe"
    desktop.start(windows(program), f"--game={GAME_NAME}", "--deal=28", "--nosound")
    seen = desktop.see("This game can be won")
    assert seen.system == "win32 True" and "Zoë Иванова" in seen.rules
    assert parse_board(seen.board) == deal(28)

    desktop.type("h")
    desktop.see(r"can be won.* after ")
    desktop.shoot(f"{way}-hint")
    desktop.play(BLUNDER)
    desktop.see("cannot be won.* lost the game")
    desktop.type("e")
    desktop.see("Review. Try another move")
    desktop.type("w")
    desktop.see("One way wins")
    desktop.shoot(f"{way}-review")
    save = windows(desktop.home / "partie gagnée.pso")
    desktop.order(f"save {save}")
    desktop.type("Escape")
    desktop.see_board(deal(28).play(BLUNDER))

    desktop.type("x")
    desktop.see("First lesson")
    desktop.type("x")
    board = parse_board(desktop.see("Level 1").board)
    for move in solve(board).line:
        desktop.play(move)
    desktop.see("A clean win! .* 1 of 3")
    desktop.shoot(f"{way}-practice")
    progress = desktop.plugins.parent / "spaces_and_aces_progress.cfg"
    assert ".level_1 = 1 1 +" in progress.read_text()

    moves = solve(deal(617)).line[:5]
    desktop.order(f"clipboard {format_game(Game(deal(617), moves), '617')}")
    desktop.order("edit Paste position or game")
    desktop.see_board(deal(617).replay(moves))
    desktop.order(f"load {save}")
    desktop.see_board(deal(28).play(BLUNDER))


def test_the_command_line_with_its_output_redirected(desktop):
    run = desktop.spaces_aces
    game = desktop.home / "partie perdue.txt"
    assert run("deal", 1) == f"{deal(1)}\n"
    line = moves_from_json(json.loads(run("solve", 617, "--json"))["moves"])
    assert deal(617).replay(line).is_won()
    assert "The knot: 5D and 2D" in run("solve", 325, status=1)
    game.write_text("deal 28\r\n3♠ 4 2", "utf-16")
    assert "3S after AS tied a knot" in run("review", windows(game))
    exercise = run("practice", 2, "--seed", 7)
    here = [sys.executable, "-m", "pysol_spaces_aces", "practice", "2", "--seed", "7"]
    assert exercise == subprocess.check_output(here, text=True)
    assert "Winnable" in run("solve", "-", stdin=exercise.encode())
    assert "neither a deal number" in run("solve", windows(desktop.home / "нет"), status=2)
    results = windows(desktop.home / "survey.jsonl")
    assert "3 won" in run("survey", "1-3", "--out", results, "--jobs", 2)
    assert "Winnable: " in run("report", results)
    assert "Installed in" in run("install") and "Removed from" in run("uninstall")
    assert list(desktop.plugins.iterdir()) == []
