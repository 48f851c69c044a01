"""Reference data and small tools that several test files share."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

from pysol_spaces_aces import Move, Verdict, deal, parse_board, parse_card, solve
from pysol_spaces_aces.coach.practice.exercises import make_exercise
from pysol_spaces_aces.notation.game_text import parse_game
from pysol_spaces_aces.notation.transcript import moves_from_json
from pysol_spaces_aces.solver.effort import finish

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT / "tests" / "data"
COMMAND = [sys.executable, "-m", "pysol_spaces_aces"]
SUITES = ("trixie", "testing")
EXTENT = os.environ.get("TESTS")  # see docs/architecture.md


def entries_in(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


OPENINGS = json.loads((DATA / "openings.json").read_text())
MIDGAME = entries_in("midgame.jsonl")
GAMES = entries_in("games.jsonl")
MISTAKES = entries_in("mistakes.jsonl")
METHOD_LOSSES = entries_in("method-losses.jsonl")  # each with the move that is proved to lose
TOO_EARLY = parse_game((DATA / "too-early.game").read_bytes())
TWO_LINES = parse_game((DATA / "two-lines.txt").read_bytes())
WHY_WANDERS = parse_game((DATA / "why-wanders.game").read_bytes())
PLAN_THAT_LOSES = parse_game((DATA / "plan-that-loses.game").read_bytes())
TANGLED_ARROWS = parse_game((DATA / "tangled-arrows.game").read_bytes())
EVERY_PLAN_LOSES = parse_game((DATA / "every-plan-loses.game").read_bytes())
HINT_TAKES_A_DETOUR = parse_game((DATA / "hint-takes-a-detour.game").read_bytes())
ANOTHER_CHAIN_WINS = parse_game((DATA / "another-chain-wins.game").read_bytes())
SLOW_HINT = parse_board((DATA / "slow-hint.txt").read_bytes())
KNOT_IN_ANOTHER_ROW = parse_game((DATA / "knot-in-another-row.game").read_bytes())
QUESTION_PASSES = parse_game((DATA / "question-passes.game").read_bytes())
FINISH_REFUSED = parse_board((DATA / "finish-refused.txt").read_bytes())
TWO_LENGTHS = parse_board((DATA / "two-lengths.txt").read_bytes())
FOUR_OF_SPADES = Move(parse_card("4S"), 3, 4)  # which loses that game


def size(sample, full, quick=None):
    """Choose by the extent of the run. The quick tests take the `sample` too, unless told."""
    if EXTENT == "full":
        return full
    return sample if EXTENT or quick is None else quick


def never_ending(*arguments, **options):
    while True:
        yield 100


def stall_the_solver(patch, package="pysol_spaces_aces"):
    """From now on no search ends, so only Reach and what is known decide a position."""
    patch(import_module(f"{package}.solver.seeker").Seeker, "attempt", never_ending)
    patch(import_module(f"{package}.solver.proofs").Prover, "forward", never_ending)


def command_after(code):
    """The command, in a process that has first run some code."""
    start = f"import sys; sys.path.insert(0, {str(ROOT / 'tests')!r}); import helpers"
    end = "from pysol_spaces_aces.cli import main; sys.exit(main())"
    return [sys.executable, "-c", f"{start}\n{code}\n{end}"]


STALLED = command_after("helpers.stall_the_solver(setattr)")


def moves_of(entry):
    return moves_from_json(entry["moves"])


def board_of(entry):
    return parse_board("\n".join(entry["rows"]))


def move_of(board, words):
    """Read a move such as `3S AS`: a card, and the card that it goes after."""
    card, left = map(parse_card, words.split())
    return Move.to_cell(card, board.cells.index(left) + 1)


def mistake_of(entry):
    return moves_from_json([entry["move"]])[0]


def line_of(entry):
    return moves_from_json(entry["line"])


def labelled(verdict):
    return [entry for entry in MIDGAME if entry["verdict"] == verdict]


def random_walk(number, dice, length):
    """The positions of a deal played at random, with the move made from each."""
    board = deal(number)
    for _ in range(length):
        moves = board.legal_moves()
        if not moves:
            return
        move = dice.choice(moves)
        yield board, move
        board = board.play(move)


@cache
def first_losing_move(number):
    """Some moves that keep a deal winnable, and one after them that is proved to lose it."""
    line = solve(deal(number)).line
    for played in range(3, len(line)):
        board = deal(number).replay(line[:played])
        for move in board.legal_moves():
            after = board.play(move)
            if len(after.legal_moves()) > 8 and solve(after, positions=1).verdict is Verdict.LOST:
                return line[:played], move
    raise AssertionError(f"no move loses deal {number}")


@cache
def exercise_at(level, seed=0):
    return finish(make_exercise(level, seed))


def commit_a_copy(folder):
    """A copy of the project as it stands, in a git repository of its own."""
    junk = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    shutil.copytree(ROOT, folder, ignore=junk)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    return folder


def download(folder):
    """What a person gets by downloading the project and unpacking it."""
    repository = commit_a_copy(folder / "repository")
    archive = folder / "download.zip"
    subprocess.run(["git", "-C", repository, "archive", "--output", archive, "HEAD"], check=True)
    shutil.unpack_archive(archive, folder / "unpacked")
    return folder / "unpacked"


@contextmanager
def virtual_screen():
    """Xvfb with a window manager. Xvfb ends with its last client, which may be our own Tk."""
    quiet = {"stderr": subprocess.DEVNULL}
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, **quiet)
    name = ":" + server.stdout.readline().decode().strip()
    assert name != ":", "Xvfb did not start"
    config = ROOT / "tests" / "openbox.xml"
    command = ["openbox", "--sm-disable", "--config-file", config, "--startup", "echo ready"]
    env = {**os.environ, "DISPLAY": name}
    manager = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, **quiet)
    try:
        assert b"ready\n" in iter(manager.stdout.readline, b""), "openbox did not start"
        yield name
    finally:
        manager.terminate()


def spaces_aces(*arguments, stdin=b"", env=None, command=COMMAND, **options):
    """Run the command as a person would. It must never show a traceback."""
    done = subprocess.run(
        [*command, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env={**os.environ, **(env or {})},
        **options,
    )
    done.stdout = done.stdout.decode()
    done.stderr = done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def refusal(*arguments, **options):
    """The message with which the command refuses bad input."""
    done = spaces_aces(*arguments, **options)
    assert done.returncode == 2, done
    return done.stderr.splitlines()[-1]
