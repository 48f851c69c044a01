"""deal, solve, check and review, run as a person runs them."""

import fcntl
import json
import os
import pty
import shlex
import shutil
import signal
import struct
import subprocess
import termios

import checker
import pytest
from helpers import (
    COMMAND,
    MISTAKES,
    OPENINGS,
    ROOT,
    STALLED,
    board_of,
    command_after,
    first_losing_move,
    refusal,
    spaces_aces,
)

from pysol_spaces_aces import __version__, deal, parse_card, solve
from pysol_spaces_aces.cli import main
from pysol_spaces_aces.notation.game_text import Game, format_game
from pysol_spaces_aces.notation.moves import format_line
from pysol_spaces_aces.notation.transcript import moves_from_json


def on_a_terminal(*arguments, command=COMMAND, **env):
    reader, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    env = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": "utf-8", "NO_COLOR": "", **env}
    command = [*command, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=terminal, stderr=terminal, env=env)
    os.close(terminal)
    return process, reader


def read_all(reader):
    data = b""
    try:
        while chunk := os.read(reader, 4096):
            data += chunk
    except OSError:  # the other end has closed
        pass
    os.close(reader)
    return data.decode()


def test_help_and_version():
    assert spaces_aces("--version").stdout == f"spaces-aces {__version__}\n"
    assert all(name in spaces_aces("--help").stdout for name in ("play", "solve", "survey"))


def test_deal_prints_each_reference_grid(capsys):
    for number, rows in OPENINGS.items():
        assert main(["deal", number]) == 0
        assert capsys.readouterr().out.splitlines() == rows


def test_deal_colours_suits_on_a_terminal():
    assert "\x1b[31m10♦\x1b[0m" in read_all(on_a_terminal("deal", 1)[1])
    plain = read_all(on_a_terminal("deal", 1, NO_COLOR="1", PYTHONIOENCODING="ascii")[1])
    assert "10D" in plain and "\x1b" not in plain


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ([], "required"),
        (["deal", "0"], "no deal 0"),
        (["deal", "seven"], "not a deal number"),
        (["solve", "nowhere.txt"], "neither a deal number nor an existing file"),
        (["solve", "."], "Is a directory"),
        (["solve", "-"], "standard input: the input is empty"),
        (["solve", "/dev/zero"], "over 64 KiB"),
        (["solve", "1", "--seconds", "nan"], "not a number of seconds"),
        (["check", "1", "nowhere.txt"], "nowhere.txt: No such file"),
        (["review", "1"], "needs a MOVES_FILE"),
        (["check", "-", "-"], "cannot both"),
        (["survey", "9-1", "--out", "x"], "runs backwards"),
        (["survey", "1-9", "--out", "x", "--jobs", "0"], "from 1 up"),
        (["survey", "1-9", "--out", "no/such/x"], "no folder"),
        (["report", "nowhere.jsonl"], "No such file"),
    ],
)
def test_bad_input_exits_2_with_its_cause(arguments, cause, tmp_path):
    assert cause in refusal(*arguments, cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_solve_gives_each_verdict_its_status():
    won, lost = (spaces_aces("solve", number, "--json") for number in (1, 21))
    unknown = spaces_aces("solve", 1, "--seconds", 0.05, "--json", command=STALLED)
    assert (won.returncode, lost.returncode, unknown.returncode) == (0, 1, 3)
    won, lost, unknown = (json.loads(done.stdout) for done in (won, lost, unknown))
    assert (
        set(won) == set(lost) == set(unknown) == {"verdict", "moves", "reason", "seconds", "stuck"}
    )
    assert won["stuck"] is unknown["stuck"] is lost["stuck"] is None  # deal 21 has no knot
    knot = json.loads(spaces_aces("solve", 325, "--json").stdout)["stuck"]
    checker.check_knot(deal(325).cells, set(map(parse_card, knot)), parse_card("2D"))
    assert deal(1).replay(moves_from_json(won["moves"])).is_won()
    assert (lost["verdict"], lost["moves"]) == ("lost", [])
    assert lost["reason"] == "the 5 of spades can never reach its place"
    assert (unknown["verdict"], unknown["reason"]) == ("unknown", None)


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_check_replays_what_solve_prints(tmp_path, form):
    board = tmp_path / "board.txt"
    moves = tmp_path / "moves"
    board.write_text(spaces_aces("deal", 617).stdout)
    moves.write_text(spaces_aces("solve", "-", *form, stdin=board.read_text()).stdout)
    done = spaces_aces("check", board, moves)
    assert done.returncode == 0 and "the game is won" in done.stdout
    assert spaces_aces("check", 618, moves).returncode == 1


def test_check_names_the_first_illegal_move():
    done = spaces_aces("check", 1, "-", stdin="6S 1 14\n3H 3 5\n2C 1 1")
    assert done.returncode == 1
    assert "move 2 (3H to row 3, column 5) is illegal" in done.stdout


def test_check_does_not_pass_an_unfinished_line():
    done = spaces_aces("check", 1, "-", stdin="6S 1 14")
    assert done.returncode == 1 and "not won: 4 of 52" in done.stdout


def test_solve_shows_progress_and_stops_cleanly_on_ctrl_c():
    process, reader = on_a_terminal("solve", 1, "--seconds", 60, command=STALLED)
    assert b"Searching" in os.read(reader, 4096)
    process.send_signal(signal.SIGINT)
    rest = read_all(reader)
    assert process.wait() == 130
    assert "interrupted" in rest and "Traceback" not in rest


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "solve", "1"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_solve_shortens_within_its_budget():
    done = spaces_aces("solve", 4, "--shorten", "--positions", 60_000, "--json")
    line = moves_from_json(json.loads(done.stdout)["moves"])
    assert done.returncode == 0 and deal(4).replay(line).is_won()
    assert len(line) < len(solve(deal(4)).line)


def test_solve_says_when_the_gaps_are_about_to_die():
    assert spaces_aces("solve", 7661).stdout == (
        "Lost: whatever is played, every gap is dead after at most 1 move.\n"
    )


def test_review_names_the_losing_move_and_a_better_one():
    safe, losing = first_losing_move(1)
    moves = format_line(deal(1), (*safe, losing))
    done = spaces_aces("review", 1, "-", stdin=moves)
    assert done.returncode == 0
    assert done.stdout.startswith(f"Move {len(safe) + 1} lost the game. {losing.card} after ")
    assert "lost the game" in done.stdout and "One way wins instead" in done.stdout
    found = json.loads(spaces_aces("review", 1, "-", "--json", stdin=moves).stdout)
    assert (found["last_winnable"], found["first_lost"]) == (len(safe), len(safe) + 1)
    assert deal(1).replay([*safe, *moves_from_json(found["moves"])]).is_won() and found["reason"]
    assert found["mistake"] == "knot"


def test_review_starts_with_the_detour_of_a_too_early_move():
    entry = MISTAKES[1]
    text = format_game(Game(board_of(entry), moves_from_json([entry["move"]])))
    assert "Placing 7C so early" in spaces_aces("review", "-", stdin=text).stdout
    found = json.loads(spaces_aces("review", "-", "--json", stdin=text).stdout)
    assert found["mistake"] == "too_early" and entry["move"] in found["moves"][1:8]
    assert board_of(entry).replay(moves_from_json(found["moves"])).is_won()


def test_review_claims_nothing_that_it_has_not_proved():
    arguments = ("review", 1, "-", "--positions", 5000)
    done = spaces_aces(*arguments, stdin="6S 1 14", command=STALLED)
    assert done.returncode == 0 and "No position is proved lost" in done.stdout
    found = spaces_aces(*arguments, "--json", stdin="6S 1 14", command=STALLED).stdout
    nothing = {"last_winnable": None, "first_lost": None, "moves": [], "reason": None}
    assert json.loads(found) == {**nothing, "mistake": None}
    assert "move 2 (3H to row 3" in refusal(*arguments, stdin="6S 1 14\n3H 3 5")


@pytest.mark.parametrize("number", ["2", None])
def test_a_shared_game_needs_no_second_file(number):
    line = solve(deal(2)).line
    whole, part = (format_game(Game(deal(2), moves), number) for moves in (line, line[:9]))
    assert spaces_aces("check", "-", stdin=whole).returncode == 0
    assert "it is won" in spaces_aces("review", "-", stdin=whole).stdout
    rest = json.loads(spaces_aces("solve", "-", "--json", stdin=part).stdout)["moves"]
    assert deal(2).replay([*line[:9], *moves_from_json(rest)]).is_won()


@pytest.mark.parametrize(
    "words", ["solve 1-10", "solve 1..10", "solve 1.5", "deal 100-200", "play --deal 1-10"]
)
def test_what_may_be_a_range_is_refused(words):
    assert refusal(*words.split()).endswith(f"'{words.split()[-1]}' is not one deal number")


@pytest.mark.parametrize("error, cause", [("MemoryError", "memory"), ("KeyError", "internal")])
def test_a_failure_is_no_verdict(error, cause):
    code = f"def fail(*_): raise {error}\nimport pysol_spaces_aces as p; p.Search.advance = fail"
    assert cause in refusal("solve", 1, command=command_after(code))


def test_damaged_weights_stop_only_the_solver(tmp_path):
    shutil.copytree(ROOT / "pysol_spaces_aces", tmp_path / "pysol_spaces_aces")
    weights = tmp_path / "pysol_spaces_aces/solver/weights.bin"
    weights.write_bytes(weights.read_bytes()[:1000])
    assert "weights.bin is damaged" in refusal("solve", 1, cwd=tmp_path)
    assert spaces_aces("uninstall", "--plugins-dir", tmp_path, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    "words, status",
    [
        ("solve 1 <&-", 0),
        ("solve 1 >&-", 0),
        ("solve 1 2>&-", 0),
        ("solve 21 >&- 2>&-", 1),
        ("solve - <&-", 2),
        ("solve 1 >/dev/full", 2),
        ("solve 0 2>/dev/full", 2),
    ],
)
def test_closed_and_full_streams(words, status):
    assert spaces_aces(command=["sh", "-c", f"{shlex.join(COMMAND)} {words}"]).returncode == status
