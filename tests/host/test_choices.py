"""The Assist menu's choices, and leaving no trace in other games."""

import gc
import sys
from pathlib import Path

import pytest
from player import PLUGIN, labels, of_plugin

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.practice.dealer import DEALS
from pysol_spaces_aces.coach.settings import SETTINGS_FILE, Settings
from pysol_spaces_aces.coach.store import Store
from pysol_spaces_aces.deals import deal_name


@pytest.mark.parametrize("kind", DEALS)
def test_twenty_new_games_are_each_chosen_at_once_and_none_is_replaced(host, kind):
    host.open(1)
    host.choose(new_deals=kind)
    boards = set()
    for _ in range(20):
        host.app.menubar.mNewGame()
        board = host.board
        number = host.app.statusbar.gamenumber_label.cget("text")
        assert int(deal_name(number)) in DEALS[kind] and deal(number) == board
        if kind == "gentle":
            host.wait(lambda: host.text("headline").endswith("The deal is gentle."))
        assert host.board == board
        boards.add(board)
    host.hint()
    host.rest()
    assert len(boards) == 20 and host.board == board


def test_a_typed_number_and_a_restart_are_never_changed(host):
    host.open(1)
    host.choose(new_deals="gentle")
    host.open(21)
    host.play(host.board.legal_moves()[0])
    host.app.menubar.mRestart()
    assert host.board == deal(21)


def test_a_lost_deal_from_the_preview_is_never_dealt(host):
    host.open(1)
    host.choose(new_deals="winnable")
    random = host.shuffler(21)
    random.origin = random.ORIGIN_PREVIEW
    host.game.newGame(random=random)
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
