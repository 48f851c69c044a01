"""A PySolFC that takes a key's name on each line of its input, and answers with its bar."""

import sys
from pathlib import Path

from helpers import METHOD_LOSSES, moves_of
from player import Player


def lose_a_deal(host):
    """Play by the method up to a mistake that makes a fair exercise, and wait until it is kept."""
    entry = METHOD_LOSSES[1]
    *way_in, mistake = moves_of(entry)[: entry["first_lost"]]
    host.open(entry["deal"])
    host.verdict()
    host.play(*way_in)
    host.type_move(mistake)
    host.wait(lambda: host.progress.misses())


def main(script, name):
    sys.stdout.reconfigure(encoding="utf-8")
    host = Player(Path(script))
    host.app.opt.player = name
    host.open(1)
    print(host.note(), flush=True)
    for action in map(str.strip, sys.stdin):
        if action == "miss":  # which the screen does not tell
            print(host.coach.record.exercise.miss, flush=True)
            continue
        if action == "game":
            print(host.as_played(), host.statistics(), host.game.getWinStatus(), flush=True)
            continue
        if action == "lose":
            lose_a_deal(host)
        elif action == "win":
            for move in host.line:
                host.type_move(move)
        elif action == "lessons":
            host.see_lessons()
        elif action == "labels":
            host.choose(gap_labels="off")
        else:
            host.type(action)
        note = host.note()
        print(host.verdict(), note, flush=True)
    assert host.errors == []


if __name__ == "__main__":
    main(*sys.argv[1:])
