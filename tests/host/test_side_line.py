"""The reason for a mistake on the table, and a review that never costs the game."""

from random import Random

import pytest
from helpers import METHOD_LOSSES, PLAN_THAT_LOSES, moves_of, size
from player import BOTH_GAMES, MISTAKE

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.words.phrases import move_words
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.solver.proofs import plain_loss

both_games = pytest.mark.parametrize("game_id", BOTH_GAMES)


def test_a_too_early_move_is_mended_by_the_mouse_alone(host):
    opening, (*moves, mistake) = PLAN_THAT_LOSES
    host.start(opening, moves)
    host.resize("1000x640")
    host.play(mistake)
    host.wait(lambda: "Placing 10♣ so early" in host.text("note"))
    host.click_offer("Go back (B)")
    host.note()
    start = host.board
    assert (host.arrows(), host.arrows("MISTAKE")) == ([], [mistake])
    host.click_offer("Hint (H)")
    assert host.note() == "Lend the marked gap to another card first." and host.arrows() == []
    host.click_offer("Show the move (H)")
    assert [move.cell for move in host.arrows()] == [mistake.cell]
    host.click_offer("Show more (H)")
    while arrows := host.arrows():
        host.drag(host.board.cells.index(arrows[0].card), arrows[0].cell)
    assert host.board.in_place() > start.in_place() and host.game.stats.hints == 1
    while not host.note().startswith("Solved"):
        host.play(host.hint())


def test_each_undo_and_redo_of_a_review_names_its_move(host):
    opening, moves = PLAN_THAT_LOSES
    last = len(moves)
    words = [move_words(step.before, step.move) for step in steps_of(opening, moves)]
    host.start(opening, moves)
    host.point(0)
    host.wait(lambda: "lost the game" in host.text("note"))
    host.ask("e")
    assert host.ask("z") == f"Undid move {last - 1}: {words[-2]}."
    assert host.ask("z") == f"Undid move {last - 2}: {words[-3]}."
    assert host.ask("r") == f"Move {last - 2}: {words[-3]}."
    assert host.ask("r").startswith(f"Move {last - 1}: {words[-2]}. Move {last} lost the game.")
    assert host.ask("r").startswith(f"Move {last} lost the game. Placing 10♣ so early")
    assert host.ask("z").startswith(f"Undid move {last}: {words[-1]}. Move {last} lost the game.")


def lose_by_the_method(host, game_id):
    entry = METHOD_LOSSES[1]
    game = host.open_placed(entry["deal"], game_id)
    host.play(*moves_of(entry)[: entry["first_lost"]])
    host.wait(lambda: "lost the game" in host.text("note"))
    return game


@both_games
def test_a_win_after_the_showing_and_a_second_try_is_the_players(host, game_id):
    game = lose_by_the_method(host, game_id)
    wins, _ = host.statistics()
    host.ask("y", "Right", "b")
    host.check_cards()
    assert host.verdict() == "Try another move." and not game.is_aside
    host.finish()
    assert host.statistics()[0] == wins + 1


def losing_moves(board):
    return [move for move in board.legal_moves() if plain_loss(board.play(move))]


@both_games
def test_going_back_from_a_new_mistake_after_the_showing_stays_on_the_side_line(host, game_id):
    game = lose_by_the_method(host, game_id)
    played = host.as_played()
    host.ask("y", "z")
    host.play(*host.line[:2])
    while not losing_moves(host.board):
        host.play(host.line[0])
    before = host.board
    host.play(losing_moves(before)[0])
    host.ask("b")
    assert host.board == before and game.is_aside
    assert (host.as_played(), game.stats.undo_moves) == (played, 0)


def some_move(host, dice):
    """Choose the side line's own next move, one that keeps the win, or any."""
    coach = host.coach
    ahead = coach.history.moves[coach.history.played :][:1]
    good = (coach.analyst.knowledge.line(coach.board) or ())[:1]
    legal = host.board.legal_moves()
    return dice.choice(dice.choice([each for each in (ahead, good, legal) if each]))


@both_games
@pytest.mark.parametrize("way_in", ["e", "y", "w", "z w"])
def test_going_back_never_changes_the_game_after_a_move_on_the_side_line(host, game_id, way_in):
    game = lose_by_the_method(host, game_id)
    lost = host.coach.game
    dice = Random(way_in)
    for _ in range(size(12, 100, quick=5)):
        host.ask("Escape")
        host.coach.room.table.rewrite(lost)
        host.ask(*way_in.split())
        played = host.as_played(), game.stats.undo_moves
        for key in dice.choices(["z", "Right", "Left", "y"], k=dice.randrange(3)):
            host.ask(key)
        if not host.board.legal_moves():  # at the end of the showing
            host.ask("Left")
        actions = dice.choices(["move", *"bzryw", "Right"], k=dice.randrange(6))
        for action in ["move", *actions, "b"]:
            if action != "move":
                host.ask(action)
            elif host.board.legal_moves():
                host.play(some_move(host, dice))
            assert host.coach.is_reviewing and (host.as_played(), game.stats.undo_moves) == played
            host.wait(lambda: game.is_aside)  # a key of the host's borrows the stacks


def test_the_buttons_follow_swapped_mouse_buttons(host, monkeypatch):
    host.open(1)
    host.resize("1000x640")
    host.rest()
    monkeypatch.setattr(host.app.opt, "mouse_button1", 3)
    host.click_offer("Hint (H)", button=1)
    assert host.arrows() == []
    host.click_offer("Hint (H)", button=3)
    assert host.arrows()


@both_games
def test_a_review_never_costs_the_game(host, tmp_path, game_id):
    game = host.open_deal_28(game_id)
    save = str(tmp_path / "game.pso")
    host.mend_the_mistake(41)
    host.app.menubar.mUndo()

    def state():
        return host.board, host.as_played(), game.stats.total_moves

    played = state()
    host.press("e")
    for key in ("b", "z"):
        assert "lost the game" in host.note() and host.board == deal(28)
        host.play(MISTAKE)
        host.press(key)
    host.hint()
    game.saveGame(save)
    host.wait(lambda: host.board == deal(28))
    host.type("Escape")
    assert (state(), game.stats.hints, host.top.state()) == (played, 1, "normal")
    game.loadGame(save)
    assert (state(), game.stats.hints) == (played, 1)


@both_games
def test_a_win_on_a_side_line_is_no_win_until_the_player_plays_on(host, game_id):
    game = host.open_deal_28(game_id)
    before = host.statistics()
    host.play(MISTAKE)
    host.ask("e")
    host.finish()
    assert host.verdict() == "Review. Won!" and not game.finished
    assert host.statistics() == before
    host.press("o")
    assert game.finished and "Congratulations" in host.dialogs[-1]


@both_games
@pytest.mark.host_from(3, 4)
def test_replay_shows_the_game_and_not_the_try(host, game_id):
    host.open_deal_28(game_id)
    host.mend_the_mistake(10)
    played = host.as_played()
    host.ask("e")
    host.play(MISTAKE)
    host.menu("edit").invoke("Replay*")
    host.wait(lambda: not host.game.demo)
    assert host.as_played() == played


@both_games
def test_the_demo_asks_before_it_leaves_an_answer(host, game_id):
    host.open_deal_28(game_id)
    host.mend_the_mistake(5)
    played = host.as_played()
    host.ask("e", "w")
    host.app.opt.confirm = True
    host.press("Control-d")
    assert "Discard current game" in host.dialogs[0] and not host.game.demo
    assert "One way wins" in host.wait_for_text("headline") and host.as_played() == played


@both_games
def test_a_review_has_no_bookmarks_and_outlives_the_attempt(host, game_id):
    game = host.open_deal_28(game_id)
    host.mend_the_mistake(5)
    host.ask("e")
    host.app.menubar.mSetBookmark(0)
    assert host.wait_for_text("note").startswith("A review has no bookmarks.")
    host.app.menubar.mGotoBookmark(0)
    assert host.wait_for_text("headline").startswith("Review") and not game.gsaveinfo.bookmarks


@both_games
@pytest.mark.parametrize("way", ["save", "hold", "rebuild", "restart"])
def test_the_game_remembers_a_mistake_that_was_taken_back(host, tmp_path, game_id, way):
    game = host.open_deal_28(game_id)
    host.mend_the_mistake(5)
    if way == "save":
        game.saveGame(str(tmp_path / "game.pso"))
        host.open(1, 2).loadGame(str(tmp_path / "game.pso"))
    elif way == "hold":  # as the host does when it quits, and at its next start
        game.endGame(holdgame=1)
        game._saveGame(host.app.fn.holdgame)
        host.app.nextgame.loadedgame = game._loadGame(host.app.fn.holdgame, host.app)
        host.open(game_id=game_id)
    elif way == "rebuild":
        host.rebuild()
    else:
        host.app.menubar.mRestart()
    host.wait(lambda: host.game.id == game_id and (host.game is not game or way == "restart"))
    host.rest()
    assert "lost the game" in host.ask("e")


def test_only_what_the_host_allows_is_offered_or_named(host):
    host.app.opt.hint = host.app.opt.undo = False
    host.open(28)
    host.play(MISTAKE)
    host.rest()
    assert (
        list(host.offers()) == ["First lesson (X)"] and host.verdict() == "This game cannot be won."
    )
