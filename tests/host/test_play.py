"""The rules on the real stacks, and the host's own features around them."""

from random import Random

import checker
import pytest
from helpers import DATA, OPENINGS, random_walk, size

from pysol_spaces_aces import Move, deal, parse_card, solve
from pysol_spaces_aces.notation.game_text import parse_game
from pysol_spaces_aces.plugin.identity import GAME_ID


def test_openings_match_the_reference(host):
    assert len(OPENINGS) == 31
    for number, rows in OPENINGS.items():
        host.open(number)
        assert str(host.board).splitlines() == rows, number


@pytest.mark.parametrize(
    "number",
    ["31999", "32000", "32001", "ms32000", "ms8589934591", "#1,234", "00017", "99L", "1 2"],
)
def test_deal_numbers_mean_the_same_as_in_the_host(host, number):
    host.open(number)
    assert host.board == deal(number)


def test_the_library_agrees_with_the_stacks_on_random_play(host):
    dice = Random(1)
    for _ in range(size(2, 8)):
        number = dice.randrange(1, 10**20)
        game = host.open(number)
        rows = game.s.rows
        for board, move in random_walk(number, dice, 25):
            assert host.board == board
            accepted = {
                Move.to_cell(board.cells[source.id], target.id)
                for source in rows
                for target in rows
                if source.cards and target.acceptsCards(source, source.cards)
            }
            assert accepted == set(board.legal_moves())
            assert bool(game.isGameWon()) == board.is_won()
            host.play(move)
            stuck = not host.board.legal_moves()
            assert bool(host.app.statusbar.stuck_label.cget("text")) == stuck
            assert bool(game.getStuck()) != stuck


@pytest.mark.parametrize("game_id", [GAME_ID, 381])
def test_the_stacks_count_the_same_lines(host, game_id):
    game = host.open(617, game_id)

    def count(depth):
        total = 0
        rows = game.s.rows
        hops = [(a, b) for a in rows for b in rows if a.cards and b.acceptsCards(a, a.cards)]
        for source, target in hops if depth > 1 else ():
            target.addCard(source.removeCard())
            total += count(depth - 1)
            source.addCard(target.removeCard())
        return total if depth > 1 else len(hops)

    assert count(2) == checker.count_lines(host.board.cells, 2)


def test_column_one_takes_only_an_ace(host):
    rows = host.open(1).s.rows
    ace = rows[0].removeCard()
    assert rows[0].acceptsCards(rows[14], rows[14].cards)
    assert not rows[0].acceptsCards(rows[2], rows[2].cards)
    rows[0].addCard(ace)


def test_a_winning_line_gets_the_hosts_win(host):
    host.open(2)
    player = host.app.opt.player
    won, lost = host.app.stats.getStats(player, GAME_ID)
    host.play(*solve(deal(2)).line)
    assert host.game.isGameWon() and host.game.finished
    assert "Congratulations" in host.dialogs[-1]
    assert host.app.stats.getStats(player, GAME_ID) == (won + 1, lost)
    assert host.text("count") == "52 of 52 in place"
    assert host.verdict().startswith("Won: every row is in order.")


def test_giving_up_counts_as_a_loss(host):
    host.open(1)
    won, lost = host.app.stats.getStats(host.app.opt.player, GAME_ID)
    host.play(*[move for _, move in random_walk(1, Random(1), 3)])
    host.app.menubar.mNewGame()
    assert host.app.stats.getStats(host.app.opt.player, GAME_ID) == (won, lost + 1)


@pytest.mark.host_from(2, 18)
def test_no_moves_is_said_when_it_is_true(host):
    host.app.opt.stuck_notification = True
    host.open(7661)
    assert host.app.statusbar.stuck_label.cget("text") == ""
    for _ in range(2):  # and again after an undo
        host.dialogs.clear()
        host.play(*host.board.legal_moves())
        assert ["no moves left" in text for text in host.dialogs] == [True]
        assert host.note().startswith("Every gap is dead")
        host.app.menubar.mUndo()
    host.open(12055)
    assert host.app.statusbar.stuck_label.cget("text") == "x"


def test_a_click_on_a_gap_plays_the_smallest_jump(host):
    host.open(1)
    host.resize("1200x700")
    start = host.board
    host.click(start.dead_gaps()[0])
    assert host.board == start
    host.click(13)
    assert host.board == start.play(Move(parse_card("6S"), 1, 14))


def test_a_right_click_sends_a_card_where_its_jump_is_smallest(host):
    host.open(1)
    host.resize("1200x700")
    start = host.board
    king = parse_card("KS")
    assert len([move for move in start.legal_moves() if move.card == king]) == 2
    host.click(start.cells.index(king), button=3)
    assert host.board == start.play(Move(king, 2, 10))


def test_match_highlighting_shows_what_fits(host):
    game = host.open(1)

    def matches(name):
        stack = host.stack_of(parse_card(name))
        return {
            str(host.board.cells[other.id])
            for other in game.s.rows
            if other.cards
            and other is not stack
            and game.shallHighlightMatch(stack, stack.cards[0], other, other.cards[0])
        }

    assert matches("KS") == {"5S", "JS"}
    assert matches("4H") == {rank + "H" for rank in "56789TJQK"}
    assert matches("3C") == set()


def test_undo_redo_restart_and_bookmarks(host):
    game = host.open(2)
    menubar = host.app.menubar
    line = solve(deal(2)).line
    host.play(*line[:3])
    menubar.mSetBookmark(0)
    host.play(*line[3:6])
    menubar.mUndo()
    assert host.board == deal(2).replay(line[:5])
    menubar.mRedo()
    assert host.board == deal(2).replay(line[:6])
    menubar.mGotoBookmark(0)
    assert (host.board, game.moves.index) == (deal(2).replay(line[:3]), 3)
    menubar.mRestart()
    assert host.board == deal(2)


def test_a_save_holds_nothing_of_ours_and_opens_from_another_game(host, tmp_path):
    path = tmp_path / "game.pso"
    line = solve(deal(2)).line
    host.open(2)
    host.play(*line[:5])
    host.game.saveGame(str(path))
    assert b"spaces" not in path.read_bytes().lower()
    host.open(1, 2).loadGame(str(path))
    host.wait(lambda: host.game.id == GAME_ID)
    assert host.board == deal(2).replay(line[:5])
    host.app.menubar.mUndo()
    assert host.board == deal(2).replay(line[:4])
    assert host.verdict() == "This game can be won."


def test_a_save_from_release_1_0_opens(host):
    host.open(1).loadGame(str(DATA / "released/1.0.0/deal-617-after-10-moves.pso"))
    assert host.game.moves.index == 10
    assert host.verdict() == "This game can be won."
    for _ in range(10):
        host.app.menubar.mUndo()
    assert host.board == deal(617)


def test_a_save_of_a_pasted_game_from_release_1_1_opens(host):
    opening, moves = parse_game((DATA / "released/1.1.0/pasted.game").read_bytes())
    host.open(1).loadGame(str(DATA / "released/1.1.0/pasted.pso"))
    assert (host.board, host.game.moves.index) == (opening.replay(moves), 6)
    host.app.menubar.mRestart()
    assert host.board == opening and host.verdict().startswith("This game can be won.")
