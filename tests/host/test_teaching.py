"""Knots, chains, marked moves, the review, and finishing."""

import pytest
from helpers import GAMES, board_of, first_losing_move, moves_of
from player import BOTH_GAMES, PLUGIN

from pysol_spaces_aces import deal, solve

OTHERS = "park K♠ in 1, 2♥ in 2, 2♦ in 3."


def test_the_mouse_traces_a_blocker(host):
    host.open(1)
    host.resize("1200x700")
    host.point(15)
    assert host.note() == "Plan for 2♠, 3 moves. Can K♥ then leave? Others: " + OTHERS
    assert len(host.arrows("PLAN")) == 3 and host.framed("IN_THE_WAY") == {(13, "H")}
    host.point(20)
    assert host.arrows("PLAN") == []


def test_each_move_is_marked_with_its_verdict(host):
    safe, losing = first_losing_move(1)
    host.open(1)
    host.play(*safe)
    host.press("m")
    assert host.text("note").startswith("Judging the moves...")
    host.wait(lambda: host.coach.analyst.knowledge.verdict(host.coach.board.play(losing)) == "lost")
    board = host.board
    badges = host.game.bridge.display.scene.badges
    assert len(badges) == len(board.legal_moves())
    discs = host.items("oval", "spaces_aces_over")
    assert len(discs) == sum(badge.verdict == "winnable" for badge in badges)
    host.press("m")
    assert host.game.bridge.display.scene.badges == ()


@pytest.mark.slow
def test_a_newcomer_is_warned_reviews_tries_again_and_wins(host, monkeypatch):
    # Time enough on a slow machine too.
    monkeypatch.setattr(f"{PLUGIN}.coach.modes.reviewing.REVIEW_SECONDS", 60)
    entry = GAMES[9]
    moves = moves_of(entry)
    turn = entry["last_winnable"]
    assert entry["first_lost"] == turn + 1
    host.open(entry["deal"])
    host.resize("1200x700")
    host.play(*moves[: turn + 8])
    assert host.verdict() == "This game cannot be won."

    host.click_strip(5)
    assert host.board == board_of(entry).replay(moves[:5])
    host.type("e")
    assert f"Move {turn + 1} lost" in host.note() and "Try another" in host.verdict()
    assert (host.coach.history.played, host.arrows("MISTAKE")) == (turn, [moves[turn]])
    assert host.items("rectangle", "verdict_winnable") and host.items("rectangle", "verdict_lost")
    assert host.arrows() == []  # the answer is not given away

    host.type_move(moves[turn])
    assert host.verdict() == "Review. This position cannot be won."
    host.type("z")
    while not host.note().startswith("Solved"):
        host.type_move(host.line[0])
    host.type("o")
    host.play(*solve(host.board).line)
    assert host.game.finished and host.game.getWinStatus()[1] == 1
    host.type("e")
    assert f"Move {turn + 1} lost" in host.note()


@pytest.mark.parametrize("game_id", BOTH_GAMES)
def test_auto_drop_finishes_a_certain_win_and_nothing_else(host, game_id):
    game = host.open_deal_28(game_id)
    button = host.app.toolbar.autodrop_button
    host.press("a")
    assert host.board == deal(28) and str(button.cget("state")) == "disabled"
    for move in host.line:
        if "Finish (A)" in host.offers():
            break
        host.play(move)
    played = game.moves.index
    button.invoke()
    assert host.board.is_won() and game.moves.index > played + 3
    assert "perfect" in host.dialogs[-1]
    host.press("z")
    assert not host.board.is_won()
