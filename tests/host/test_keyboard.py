"""Playing by keyboard."""

import subprocess

import pytest
from player import keys_for

from pysol_spaces_aces import Move, deal, parse_card, solve

RANK_KEYS = dict(zip(range(5, 14), "567890jqk"))


@pytest.mark.slow
def test_a_game_is_won_by_real_key_events_alone(host):
    game = host.open(617)
    for move in solve(deal(617)).line:
        board = host.board
        jump = board.jump(move)
        keys = [board.gaps().index(move.cell) + 1]
        if jump:
            keys += [RANK_KEYS[move.card.rank]] if move.card.rank > 4 else ["Right"] * jump
        assert len(keys) <= 3
        host.type(*keys, "Return")
        assert host.board == board.play(move)
    assert game.finished and "perfect" in host.dialogs[-1]


def test_a_gaps_number_lights_its_cards_and_escape_lets_go(host):
    host.open(1)
    host.type(2)
    assert host.framed("FITS") == {parse_card("QS"), parse_card("KS")}
    host.type("Left", on_canvas=True)  # where it would scroll
    assert host.arrows("CHOSEN") == [Move(parse_card("KS"), 2, 10)]
    host.type(3, "Return")
    assert "is dead" in host.note() and host.board == deal(1)
    host.type("Escape")
    assert host.text("note") == "" and host.top.state() == "normal"
    host.type(1, "space")
    host.type("k")  # which the host would take for an undo
    assert host.game.moves.index == 1 and host.note() == "Choose a gap by its number first."


@pytest.fixture
def keyboard(host):
    """Presses physical keys, by their X key codes, in some layout."""

    def press(layout, *codes):
        subprocess.run(["setxkbmap", layout], check=True)
        host.idle(0.1)
        host.type(*codes)
        host.wait(lambda: not host.game.busy)

    yield press
    subprocess.run(["setxkbmap", "us"], check=True)
    host.idle(0.1)


ONE, NINE, LETTER_Q, ENTER, SHIFT, NUM_LOCK = 10, 18, 24, 36, 50, 77
PAD_1, PAD_6, PAD_9, PAD_ENTER = 87, 85, 81, 104
NINE_OF_SPADES = Move(parse_card("9S"), 1, 14)


@pytest.mark.parametrize("lock", [[], [NUM_LOCK]])
def test_the_keypad_works_as_the_other_digits(host, keyboard, lock):
    game = host.open(1)
    keyboard("us", *lock, PAD_1, PAD_9, PAD_ENTER, *lock)
    assert (host.board, game.stats.undo_moves) == (deal(1).play(NINE_OF_SPADES), 0)


def test_the_keypads_arrow_is_an_arrow_after_a_digit_of_the_main_row(host, keyboard):
    host.open(1)
    keyboard("us", ONE, PAD_6)
    assert host.note() == "7♠ after 5♠ is chosen."


def test_azerty_digits_take_shift_and_without_it_name_no_card(host, keyboard):
    game = host.open(1)
    keyboard("fr", f"{SHIFT}+{ONE}", NINE, ENTER)
    assert host.board == deal(1) and "No card is chosen" in host.note()
    keyboard("fr", f"{SHIFT}+{NINE}", ENTER)
    assert (host.board, game.stats.highlight_piles) == (deal(1).play(NINE_OF_SPADES), 0)


def test_a_cyrillic_letter_plays_nothing_and_the_arrows_reach_the_queen(host, keyboard):
    host.open(1)
    keyboard("ru", ONE, LETTER_Q, ENTER)
    assert host.board == deal(1) and host.arrows("CHOSEN") == []
    host.type("Left", "Left", "Return")
    assert host.board == deal(1).play(Move(parse_card("QS"), 1, 14))


def test_a_rank_that_does_not_fit_lets_the_card_go(host):
    host.open(1)
    host.type(1, "Return")
    board = host.board
    assert parse_card("5S") not in board.fits(board.gaps()[0])
    host.type(1, 5, "KP_Enter")
    assert (host.board, host.game.stats.undo_moves) == (board, 0)


def test_keys_typed_while_a_card_is_in_the_air_are_played(host, monkeypatch):
    game = host.open(617)
    monkeypatch.setattr(host.app.opt, "animations", 3)
    host.type(1, "Return", 3, "k", "Return")
    host.wait(lambda: game.moves.index == 2 and not game.busy)
    assert host.coach.game.moves[1].card.rank == 13 and game.stats.undo_moves == 0


def test_the_hosts_keys_wait_for_the_card_too(host, monkeypatch):
    game = host.open(617)
    host.verdict()
    monkeypatch.setattr(host.app.opt, "animations", 3)
    host.type(1, "Return", "z", "h")
    host.wait(lambda: game.stats.hints)
    assert (host.board, game.stats.undo_moves) == (deal(617), 1)


@pytest.mark.parametrize("key", "zx")  # the host's, and ours
@pytest.mark.parametrize("moves_left", [1, 2])  # with two, the winning key has itself waited
def test_keys_that_wait_do_not_outlast_a_dialog(host, monkeypatch, key, moves_left):
    game = host.open(28)
    line = host.line
    host.coach.room.table.rewrite(host.coach.game.after(*line[:-moves_left]))
    monkeypatch.setattr(host.app.opt, "animations", 3)
    host.type(*keys_for(host.board, line[-moves_left:]), key)
    assert len(host.dialogs) == 1 and "Congratulations" in host.dialogs[0]
    assert game.moves.index == len(line) and host.board.is_won()
    assert not host.coach.is_reviewing and host.coach.reply is None


def test_a_key_that_comes_as_a_question_opens_is_dropped(host, monkeypatch):
    host.open(1)
    host.play(host.line[0])
    monkeypatch.setattr(host.app.opt, "confirm", True)
    host.type("n", 1, "Return")
    assert len(host.dialogs) == 1 and host.game.moves.index == 1


@pytest.mark.host_from(3, 1)
def test_refresh_waits_for_the_card_too(host, monkeypatch):
    first = host.open(617)
    monkeypatch.setattr(host.app.opt, "animations", 3)
    host.type(1, "Return", "F5")
    host.wait(lambda: host.game is not first)
    assert host.game.moves.index == 1
    host.check_cards()


@pytest.mark.host_from(3, 1)
def test_a_refresh_that_does_not_wait_is_refused(host, monkeypatch):
    game = host.open(617)
    monkeypatch.setattr(host.app.opt, "animations", 3)
    move = host.board.legal_moves()[0]
    host.top.after_idle(host.app.menubar.refresh)
    host.stack_of(move.card).playMoveMove(1, game.s.rows[move.cell])
    host.idle(0.05)
    assert host.game is game and host.board == deal(617).play(move)


def test_a_second_keypad_enter_does_not_undo_the_move(host):
    game = host.open(1)
    host.type(1, "KP_Enter", "KP_Enter")
    assert (game.moves.index, game.stats.undo_moves) == (1, 0)


def test_escape_never_minimises_the_window(host, stalled):
    host.open(1)
    host.play(host.board.legal_moves()[0])
    host.type("e", "Escape", "Escape")
    assert host.top.state() == "normal" and host.text("note") == ""


@pytest.mark.host_from(3, 4)
def test_the_hosts_frame_does_not_outlive_its_exercise(host):
    game = host.open(1)
    host.type("Right")
    frame = [item.id for item in game.keyboard_selector]
    host.ask("x")
    assert frame and not any(map(game.canvas.type, frame))
