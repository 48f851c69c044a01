import pickle
from random import Random

import pytest
from helpers import OPENINGS, board_of, labelled, line_of, random_walk

from pysol_spaces_aces import (
    Board,
    BoardError,
    Card,
    IllegalMoveError,
    Move,
    NotationError,
    deal,
    parse_board,
    parse_card,
)
from pysol_spaces_aces.board import DECK
from pysol_spaces_aces.deals import deal_name


def move(card, row, column):
    return Move(parse_card(card), row, column)


def test_openings_match_the_reference():
    assert {number: str(deal(number)).splitlines() for number in OPENINGS} == OPENINGS


@pytest.mark.parametrize(
    "typed, name",
    [(7, "7"), ("ms7", "7"), ("#00,012", "12"), ("ms32000", "ms32000"), (" 1 234L", "1234")],
)
def test_deal_names(typed, name):
    assert deal_name(typed) == name


@pytest.mark.parametrize("typed", [0, "ms0", "", "abc", "1e5", "ms8589934592", "9" * 400])
def test_bad_deal_numbers_are_refused(typed):
    with pytest.raises(NotationError):
        deal(typed)


def test_the_moves_of_deal_1():
    board = deal(1)
    assert board.gaps() == [13, 23, 24, 32]
    assert board.dead_gaps() == [24]
    assert [str(card) for card in board.fits(23)] == ["QS", "KS"]
    assert len(board.legal_moves()) == 8 + 2 + 9
    assert board.jump(move("9S", 1, 14)) == 3
    assert board.in_place() == 4


def test_deals_with_one_move_and_with_none():
    assert len(deal(7661).legal_moves()) == 1
    assert deal(12055).legal_moves() == []


@pytest.mark.parametrize(
    "bad, cause",
    [
        (move("4S", 1, 14), "takes only higher spades"),
        (move("9H", 1, 14), "takes only higher spades"),
        (move("KS", 2, 11), "dead, as it follows another gap"),
        (move("KS", 1, 13), "not a gap: it holds 5S"),
        (move("AS", 1, 1), "not a gap"),
        (move("KS", 5, 1), "rows 1-4"),
        (move("KS", 2, 0), "columns 1-14"),
    ],
)
def test_an_illegal_move_says_why(bad, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        deal(1).play(bad)


def test_play_accepts_exactly_the_legal_moves():
    def accepted(board, candidate):
        try:
            return board.play(candidate).cells[candidate.cell] == candidate.card
        except IllegalMoveError:
            return False

    dice = Random(0)
    for number in range(1, 11):
        for board, _ in random_walk(number, dice, 15):
            candidates = (Move.to_cell(card, gap) for card in DECK for gap in board.gaps())
            assert {m for m in candidates if accepted(board, m)} == set(board.legal_moves())
            assert parse_board(str(board)) == board


def test_a_board_is_an_immutable_value():
    board = deal(1)
    after = board.play(move("6S", 1, 14))
    assert after != board == deal(1)
    assert len({board, deal(1), after}) == 2
    with pytest.raises(AttributeError):
        board.cells = after.cells


def test_a_board_is_pickled_without_its_hash():
    board = deal(1)
    before = pickle.dumps(board)
    assert board in {pickle.loads(before)} and pickle.dumps(board) == before


def test_reference_lines_win_at_their_last_move():
    for entry in labelled("winnable"):
        board = board_of(entry)
        line = line_of(entry)
        assert board.replay(line).is_won()
        assert not board.replay(line[:-1]).is_won()


def test_the_aces_must_be_in_column_1():
    cells = list(deal(1).cells)
    cells[0], cells[13] = None, cells[0]
    with pytest.raises(BoardError, match="Aces must be in column 1"):
        Board(cells)


def test_only_cards_make_a_board():
    with pytest.raises(BoardError, match="56 cells"):
        Board([])
    with pytest.raises(BoardError, match="not a card"):
        Board([Card(14, "S"), *deal(1).cells[1:]])
