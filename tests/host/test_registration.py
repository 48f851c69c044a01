"""The game's place in PySolFC: its entry, its family, its preview and its rules page."""

import subprocess
import sys
from pathlib import Path

from player import descendants, labels

from pysol_spaces_aces import deal
from pysol_spaces_aces.plugin.identity import GAME_ID, GAME_NAME


def submenu(menu, label):
    return menu.nametowidget(menu.entrycget(labels(menu).index(label), "menu"))


def test_it_is_an_open_blue_moon_of_the_gaps_family(host):
    from pysollib.gamedb import GI
    from pysollib.games.montana import BlueMoon

    info = host.app.getGameInfo(738101)
    assert info.name == "Spaces and Aces (Aces Placed)"
    assert issubclass(info.gameclass, BlueMoon)
    assert (info.si.game_type, info.decks, info.redeals) == (GI.GT_MONTANA, 1, 0)
    assert info.si.game_flags & GI.GT_OPEN


def test_the_built_in_games_keep_their_names_and_deals(host):
    assert host.app.gdb.getGameByName("Spaces and Aces") == 381
    built_in = host.open(1, 381)
    assert not any(stack.cards for stack in built_in.s.rows[::14])
    blue_moon = host.open(1, host.app.gdb.getGameByName("Blue Moon"))
    assert type(blue_moon).__module__ == "pysollib.games.montana"
    assert blue_moon.s.talon.max_rounds == 3
    assert host.board == deal(1)


def test_there_is_no_talon_to_see_or_to_deal_from(host):
    game = host.open(12055)
    assert not game.canDealCards()
    assert not game.s.talon.is_visible
    assert game.s.talon.cards == []


def test_the_gaps_menu_lists_the_family(host):
    gaps = submenu(submenu(host.menu("select"), "French games"), "Gaps")
    assert {GAME_NAME, "Blue Moon", "Jungle", "Paganini", "Montana"} <= set(labels(gaps))
    assert "Klondike" not in labels(gaps)


def test_a_mouse_picks_the_game_drags_a_jump_and_is_refused_an_illegal_drop(host):
    host.open(1, 2)
    host.resize("1200x700")
    tcl = host.top.tk

    def click_entry(menu, label):
        """`menu` is the Tcl name of a menu on the screen; returns that of the entry's own."""
        host.wait(lambda: tcl.call("winfo", "viewable", menu))
        index = tcl.call(menu, "index", label)
        x = tcl.call("winfo", "rootx", menu) + tcl.call(menu, "xposition", index) + 15
        y = tcl.call("winfo", "rooty", menu) + tcl.call(menu, "yposition", index) + 8
        cascade = tcl.call(menu, "type", index) == "cascade"
        child = str(tcl.call(menu, "entrycget", index, "-menu")) if cascade else None
        host.xdotool("mousemove", x - 3, y, "mousemove", x, y)
        host.xdotool("click", 1)
        return child

    menu = ".#menubar"
    for label in ("Select", "French games", "Gaps", GAME_NAME):
        menu = click_entry(menu, label)
    host.wait(lambda: host.game.id == GAME_ID)

    host.open(1)
    host.resize("1200x700")
    start = host.board
    jump = max(start.legal_moves(), key=start.jump)
    assert start.jump(jump) > 0
    host.drag(start.cells.index(jump.card), jump.cell)
    assert host.board == start.play(jump)

    board = host.board
    gap = next(gap for gap in board.gaps() if board.fits(gap))
    left = board.cells[gap - 1]
    lower = board.cells.index(left._replace(rank=2))
    assert left.rank > 2
    host.drag(lower, gap)
    assert host.board == board
    assert host.game.moves.index == 1


def test_the_preview_tree_has_the_family_and_draws_the_game(host):
    from pysollib.tile.selectgame import SelectGameDialogWithPreview

    host.open(1, 2)
    assist = labels(host.menu("assist"))
    looked = []

    def children(nodes):
        return {node.text: node for node in nodes if node}

    class Watched(SelectGameDialogWithPreview):
        def mainloop(self, *arguments, **options):
            self.top.after(300, self.look)
            super().mainloop(*arguments, **options)

        def look(self):
            self.top.after_idle(self.mCancel)
            french = children(self.tree.data.rootnodes)["French Games"]
            family = children(children(french.getContents())["Gaps"].getContents())
            assert {GAME_NAME, "Blue Moon", "Montana"} <= set(family)
            game = self.preview_game
            assert game.id == GAME_ID and all(stack.cards for stack in game.s.rows[::14])
            assert all(game.canvas.bbox(card.item.id) for card in game.cards)
            assert labels(host.menu("assist")) == assist
            looked.append(True)

    Watched(host.top, title="Select game", app=host.app, gameid=GAME_ID)
    assert looked, host.errors


def test_help_shows_our_rules(host):
    from pysollib import help as host_help

    host.open(1)
    host.pick("help", "Rules for this game")
    page = next(w for w in descendants(host.top) if w.winfo_class() == "Text").get("1.0", "end")
    host_help.destroy_help_html()
    for words in (GAME_NAME, "dead", "Strategy", "Blue Moon", "Jungle", "381"):
        assert words in page


def test_the_plugin_imports_nothing_that_the_host_does_not(host, pysolfc):
    """A frozen PySolFC has only the modules that it uses itself."""
    script = """
import sys
from pathlib import Path
sys.path.insert(0, sys.argv[1])
from pysollib.init import init
init()
import pysollib.main, pysollib.games
before = set(sys.modules)
exec(Path(sys.argv[2]).read_text(), {"__file__": sys.argv[2]})
import _spaces_and_aces_plugin.plugin.bridge, _spaces_and_aces_plugin.plugin.input.exchange
print(*(name for name in set(sys.modules) - before if not name.startswith("_spaces")))
"""
    loader = Path(host.app.dn.plugins) / "spaces_and_aces.py"
    extra = subprocess.check_output([sys.executable, "-c", script, pysolfc.parent, loader])
    # `collections` imports heapq inside a method, which is enough for a freezer.
    # `gc` is compiled into every interpreter, and a freezer takes all the codecs.
    allowed = {"__future__", "gc", "heapq", "_heapq", "encodings.utf_8_sig"}
    assert set(extra.decode().split()) <= allowed
