"""Positions and games, out of the window and back in."""

import json
import subprocess
from pathlib import Path

import pytest
from helpers import WHY_WANDERS, spaces_aces

from pysol_spaces_aces import deal, solve
from pysol_spaces_aces.notation.transcript import moves_from_json
from pysol_spaces_aces.plugin.identity import GAME_ID

LINE = solve(deal(2)).line
MIDWAY = deal(2).replay(LINE[:12])


@pytest.fixture
def file_dialog(host, monkeypatch, tmp_path):
    """Answers Tk's own file dialog, by typing a name into it."""
    path = tmp_path / "position.txt"

    tcl = host.top.tk
    timers = []

    def answer():
        timers.append(host.top.after(200, answer))
        entry = str(tcl.call("focus"))  # at first it can be the dialog itself
        if "filedialog" in entry and tcl.call("winfo", "class", entry) in ("TEntry", "TCombobox"):
            tcl.call(entry, "delete", 0, "end")
            tcl.call(entry, "insert", 0, str(path))
            subprocess.run(["xdotool", "key", "Return"], check=True)

    def use(label):
        timers.append(host.top.after(200, answer))
        host.menu("file").invoke(label)
        host.top.after_cancel(timers[-1])
        return path

    return use


def by_file(host, file_dialog):
    path = file_dialog("Export current layout...")
    path.chmod(0o444)
    return path.read_text(), lambda: file_dialog("Import starting layout...")


def by_clipboard(host, file_dialog):
    host.pick("edit", "Copy position")
    text = host.top.clipboard_get()
    return text, lambda: host.paste(text)


def keeps_it(host, tmp_path, opening, moves):
    """Through a bookmark, undo, a save opened from another game, and a restart."""
    menubar = host.app.menubar
    board = opening.replay(moves)
    save = str(tmp_path / "game.pso")
    stats = host.app.stats.getStats(host.app.opt.player, GAME_ID)
    assert host.board == board
    menubar.mSetBookmark(0)
    host.play(board.legal_moves()[0])
    menubar.mGotoBookmark(0)
    assert host.board == board
    host.play(board.legal_moves()[0])
    host.game.saveGame(save)
    assert b"spaces" not in Path(save).read_bytes().lower()
    host.open(1, 2).loadGame(save)
    host.wait(lambda: host.game.id == GAME_ID)
    assert host.app.statusbar.gamenumber_label.cget("text").endswith("Custom")
    for played in range(len(moves), -1, -1):
        menubar.mUndo()
        assert host.board == opening.replay(moves[:played])
    menubar.mRedo()
    menubar.mRestart()
    assert host.board == opening
    host.finish()
    assert host.game.finished
    menubar.mNewGame()
    assert host.app.stats.getStats(host.app.opt.player, GAME_ID) == stats
    assert host.board == deal(host.game.getGameNumber(format=1))


@pytest.mark.parametrize("way", [by_file, by_clipboard])
def test_a_position_goes_out_through_solve_and_back_in(host, file_dialog, tmp_path, way):
    host.open(2)
    host.play(*LINE[:12])
    text, bring_in = way(host, file_dialog)
    line = json.loads(spaces_aces("solve", "-", "--json", stdin=text).stdout)["moves"]
    assert MIDWAY.replay(moves_from_json(line)).is_won()
    host.open(5)
    bring_in()
    keeps_it(host, tmp_path, MIDWAY, ())


@pytest.mark.parametrize("numbered", [True, False])
def test_a_game_goes_out_through_review_and_back_in(host, tmp_path, numbered):
    if numbered:
        host.open(2)
    else:
        host.start(deal(2))
    host.play(*LINE[:13])
    host.app.menubar.mUndo()
    host.pick("edit", "Copy game")
    text = host.top.clipboard_get()
    assert ("deal ms2" in text) == numbered
    found = json.loads(spaces_aces("review", "-", "--json", stdin=text).stdout)
    assert found["last_winnable"] == 12
    host.open(5)
    host.paste(text)
    keeps_it(host, tmp_path, deal(2), LINE[:12])


@pytest.mark.parametrize(
    "text, cause",
    [
        (str(MIDWAY).replace("KS", "QS"), "duplicate QS"),
        ("deal 2\nMoves played (1): KS 1 1", "move 1 (KS to row 1, column 1) is illegal"),
        ("hello", "no row of cards"),
    ],
)
def test_bad_text_leaves_the_game_alone(host, text, cause):
    host.open(2)
    host.play(*LINE[:12])
    host.paste(text)
    assert cause in host.note()
    assert (host.board, host.game.moves.index) == (MIDWAY, 12)


def test_a_file_from_notepad_is_imported(host, file_dialog, tmp_path):
    (tmp_path / "position.txt").write_text(str(MIDWAY), "utf-8-sig")
    host.open(5)
    file_dialog("Import starting layout...")
    assert host.board == MIDWAY


def test_a_game_in_progress_is_given_up_only_after_the_hosts_question(host):
    host.start(deal(2))
    host.play(*LINE[:12])
    host.app.opt.confirm = True
    host.paste(str(deal(3)))  # the player cancels
    assert "Discard current game" in host.dialogs[0] and host.board == MIDWAY


def test_the_next_number_after_a_pasted_game_is_a_new_deal(host, tmp_path):
    save = str(tmp_path / "game.pso")
    host.start(MIDWAY).saveGame(save)
    for _ in range(2):
        host.app.menubar.mNewGameWithNextId()
        assert host.board == deal(host.game.getGameNumber(format=1)) and host.dialogs == []
        host.game.loadGame(save)


def test_the_hosts_solver_dialog_does_not_offer_the_game(host):
    assert host.open(1).Solver_Class is None and GAME_ID not in host.app.getGamesForSolver()


def test_a_pasted_game_says_why_it_is_lost_or_else_that_it_is_not_counted(host):
    host.open(1)
    host.paste("deal 325")
    assert "5♦ is in the way" in host.note()
    host.start(*WHY_WANDERS)
    host.wait(lambda: "lost the game" in host.text("note"))
    host.start(MIDWAY)
    host.rest()
    assert host.note() == "This game stays out of the statistics."
    host.play(LINE[12])
    assert host.note() == ""
