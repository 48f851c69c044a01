"""The Assist menu's choices, and leaving no trace in other games."""

import gc
import sys
from pathlib import Path

import pytest
from helpers import LUCKY_SEED, size
from player import PLUGIN, labels, of_plugin

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.analysis.grades import is_gentle
from pysol_spaces_aces.coach.settings import SETTINGS_FILE, Settings
from pysol_spaces_aces.coach.store import Store
from pysol_spaces_aces.solver.effort import finish


def new_deals(host, count):
    """Each new game's board, after checking that the number shown reproduces it."""
    host.app.gamerandom.seed(4)
    for _ in range(count):
        host.app.menubar.mNewGame()
        host.note()
        assert deal(host.app.statusbar.gamenumber_label.cget("text")) == host.board
        yield host.board


def test_gentle_deals_are_gentle_and_say_so(host):
    host.open(1).bridge.dice.seed(LUCKY_SEED)
    host.choose(new_deals="gentle")
    for board in new_deals(host, size(1, 12)):
        assert finish(is_gentle(board))
        host.wait(lambda: host.text("headline").endswith("The deal is gentle."))


def test_the_next_deal_is_ready_in_advance(host):
    host.open(1).bridge.dice.seed(LUCKY_SEED)
    host.choose(new_deals="gentle")
    host.rest()
    host.app.menubar.mNewGame()
    assert host.text("note") == "" and finish(is_gentle(host.board))


def test_a_typed_number_and_a_restart_are_never_changed(host):
    host.open(1)
    host.choose(new_deals="gentle")
    host.open(21)
    host.play(host.board.legal_moves()[0])
    host.app.menubar.mRestart()
    assert host.board == deal(21)


def test_only_a_move_ends_the_check_of_a_deal(host, stalled):
    host.open(1)
    host.choose(new_deals="winnable")
    game = host.game
    game.newGame()
    for key in ("t", "u", "1", "Escape", "F5"):
        host.press(key)
    host.wait(lambda: host.game is not game and host.text("note").startswith("Looking for a winn"))
    host.play(host.board.legal_moves()[0])
    assert host.coach.trial is None


def test_a_lost_deal_from_the_preview_is_replaced(host):
    host.open(1)
    host.choose(new_deals="winnable")
    random = host.shuffler(21)
    random.origin = random.ORIGIN_PREVIEW
    host.game.newGame(random=random)
    host.note()
    assert deal(21) != host.board == deal(host.game.getGameNumber(format=1))


def test_choices_are_saved(host):
    host.open(1)
    host.choose(new_deals="gentle", gap_labels="off")
    saved = Settings(Store(str(Path(host.app.dn.config) / SETTINGS_FILE)))
    assert (saved["new_deals"], saved["gap_labels"]) == ("gentle", "off")


def test_an_unwritable_settings_file_does_not_stop_the_game(host, monkeypatch):
    def refuse(path, suffix):
        raise PermissionError

    host.open(1)
    monkeypatch.setattr(of_plugin("coach.store"), "replacing", refuse)
    host.verdict()
    host.choose(gap_labels="off")
    assert host.text("note").endswith(f"until you quit: {SETTINGS_FILE} cannot be written.")
    assert "6-K♠" not in host.texts()


def test_nothing_of_ours_remains_in_another_game(host, stalled):
    def traces():
        canvas = host.game.canvas
        keys = host.top.bindtags()
        menus = labels(host.menu("assist")), labels(host.menu("edit"))
        export = host.menu("file").entrycget("Export*", "command")
        drawn = canvas.find_withtag("spaces_aces")
        return menus, keys, host.our_timers(), drawn, canvas.bindtags(), export, gc.isenabled()

    host.open(1, 2)
    clean = traces()
    assert clean[2:4] == ([], ())
    host.open(1)
    host.idle(0.1)
    assert all(ours != plain for ours, plain in zip(traces(), clean))
    host.open(1, 2)
    assert traces() == clean


def test_with_damaged_weights_the_game_plays_without_advice(host, monkeypatch, capsys):
    weights = Path(sys.modules[PLUGIN].__file__).parent / "solver" / "weights.bin"
    host.open(1)  # which imports all of the plugin, so that all can be put back
    host.open(1, 2)
    for name in list(sys.modules):
        if name.startswith((f"{PLUGIN}.solver", f"{PLUGIN}.coach", f"{PLUGIN}.plugin.bridge")):
            monkeypatch.delitem(sys.modules, name)
    for name in ("solver", "coach"):
        monkeypatch.delattr(sys.modules[PLUGIN], name)
    intact = weights.read_bytes()
    weights.write_bytes(intact[:1000])
    try:
        host.open(1)
    finally:
        weights.write_bytes(intact)
    text = host.game.canvas.itemcget(host.game.texts.info.id, "text")
    assert text == "Advice is off: the solver could not be loaded."
    assert "is damaged" in capsys.readouterr().err
    move = host.board.legal_moves()[0]
    host.press("h")
    host.play(move)
    assert host.board == deal(1).play(move)
    host.pick("assist", "Demo")
    host.wait(lambda: not host.game.demo)
    assert not any("won't come out" in text for text in host.dialogs)


@pytest.mark.parametrize("toolkit", ["kivy", "gtk"])
def test_on_a_toolkit_without_timers_the_game_plays_without_advice(host, monkeypatch, toolkit):
    monkeypatch.setattr("pysollib.settings.TOOLKIT", toolkit)
    game = host.open(1)
    assert game.canvas.itemcget(game.texts.info.id, "text").startswith("Advice is off")
    host.play(host.board.legal_moves()[0])
    assert (game.moves.index, host.our_timers()) == (1, [])
