"""One whole game, in the host's own main loop, from its start to its exit."""

import sys
from pathlib import Path

from player import MISTAKE, Player

from pysol_spaces_aces.plugin.identity import GAME_ID, GAME_NAME

KLONDIKE = 2


def select(host, game_id):
    host.wait_for_layout()  # the host's own timer for that fails once its game is gone
    host.app.menubar._mSelectGame(game_id)


def our_game(host):
    assert host.game.id == GAME_ID and host.verdict().startswith("This game can be won.")
    assert host.hint()
    host.type_move(MISTAKE)
    assert host.ask("e").startswith("Move 1 lost the game.")
    host.ask("Escape", "b")
    host.game.saveGame("game.pso")
    host.game.loadGame("game.pso")
    host.finish()
    assert "my help" in host.dialogs[-1] and not host.game.busy
    select(host, KLONDIKE)


def another_game(host):
    assert host.game.id == KLONDIKE
    select(host, GAME_ID)


def ours_again(host):
    assert host.game.id == GAME_ID and host.statistics() == (0, 1)
    host.wait_for_text("count")
    host.press("Control-q")


def main(script):
    host = Player(Path(script), f"--game={GAME_NAME}", "--deal=28")
    stages = [our_game, another_game, ours_again]
    quits = []

    def play():
        stage = stages.pop(0)
        stage(host)
        assert host.errors == [] and quits.pop(), host.errors
        print(stage.__name__)

    host.top.mainloop = play
    host.top.mainquit = lambda: quits.append(True)
    next(host.main_loop, None)


if __name__ == "__main__":
    main(*sys.argv[1:])
