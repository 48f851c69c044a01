"""The reason for a mistake on the table, and a review that never costs the game."""

import pytest
from helpers import FOUR_OF_SPADES, TOO_EARLY

from pysol_spaces_aces import Move, deal, parse_card, solve
from pysol_spaces_aces.plugin.identity import GAME_ID

BLUNDER = Move(parse_card("3S"), 4, 2)  # in deal 28


def test_a_too_early_move_is_mended_by_the_mouse_alone(host):
    host.start(*TOO_EARLY)
    host.resize("1000x640")
    host.play(FOUR_OF_SPADES)
    host.wait(lambda: "4♠ went home too early. Lend that gap to" in host.text("note"))
    host.click_offer("Go back (B)")
    start, first = host.board, host.arrows()[0]
    assert (first.cell, host.arrows("MISTAKE")) == (FOUR_OF_SPADES.cell, [FOUR_OF_SPADES])
    host.click_offer("Step through (W)")
    assert host.board == start.play(first) and host.note().startswith("One way, step 2 of")
    host.type("Left")
    assert host.board == start
    host.click_offer("Leave review (Esc)")
    while arrows := host.arrows():
        host.play(arrows[0])
    assert host.board.in_place() > start.in_place() and host.game.stats.hints == 0
    assert host.verdict() == "This game can be won."


@pytest.mark.parametrize("game_id", [GAME_ID, 381])
def test_a_review_never_costs_the_game(host, tmp_path, game_id):
    game, save = host.open(28, game_id), str(tmp_path / "game.pso")
    for row, ace in enumerate(deal(28).cells[::14] if game_id == 381 else (), 1):
        host.play(Move(ace, row, 1))
    host.play(BLUNDER)
    host.press("b")
    assert "lost the game" in host.note()
    host.play(*solve(deal(28)).line[:41])
    host.app.menubar.mUndo()

    def state():
        return host.board, game.moves.index, len(game.moves.history), game.stats.total_moves

    played = state()
    host.press("e")
    for _ in range(2):
        assert "lost the game" in host.note() and host.board == deal(28)
        host.play(BLUNDER)
        host.press("b")
    host.hint()
    game.saveGame(save)
    assert host.board == deal(28)
    host.type("Escape")
    assert (state(), game.stats.hints, host.top.state()) == (played, 0, "normal")
    game.loadGame(save)
    assert (state(), game.stats.hints) == (played, 0)


def test_a_win_on_a_side_line_is_no_win_until_the_player_plays_on(host):
    game = host.open(28)
    before = host.app.stats.getStats(host.app.opt.player, GAME_ID)
    host.play(BLUNDER)
    host.press("e")
    host.note()
    host.finish()
    assert host.verdict() == "Review. This position is won." and not game.finished
    assert host.app.stats.getStats(host.app.opt.player, GAME_ID) == before
    host.press("o")
    assert game.finished and "Congratulations" in host.dialogs[-1]


def test_only_what_the_host_allows_is_offered(host):
    host.app.opt.hint = host.app.opt.undo = False
    host.open(1)
    host.play(host.board.legal_moves()[0])
    assert not any(words[-2] in "HMBE" for words in host.offers())
