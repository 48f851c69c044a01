"""Every copy of the rules counts the same lines. The trainer's and the host's are with theirs."""

import checker
import pytest
from helpers import MIDGAME, board_of

from pysol_spaces_aces import Board, BoardError, Verdict, deal, solve
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.solver.packed import Packing, legal_hops, play
from pysol_spaces_aces.solver.tree import Tree

BOARDS = [deal(1), deal(617), *map(board_of, MIDGAME[:4])]


def by_board(board, depth):
    return sum(by_board(board.play(m), depth - 1) for m in board.legal_moves()) if depth else 1


def by_packed(cells, depth):
    return sum(by_packed(play(cells, hop), depth - 1) for hop in legal_hops(cells)) if depth else 1


def by_tree(cells, depth):
    tree = Tree(cells, {})
    hops = map(tree.hop, tree.first_candidates)
    return sum(by_tree(play(cells, hop), depth - 1) if depth > 1 else 1 for hop in hops)


@pytest.mark.parametrize("board", BOARDS, ids=range(len(BOARDS)))
def test_lines_of_three_moves(board):
    cells = Packing(board).pack(board)
    count = checker.count_lines(board.cells, 3)
    assert by_board(board, 3) == by_packed(cells, 3) == by_tree(cells, 3) == count > 0


def test_lines_with_the_aces_loose():
    assert by_board(loose_deal(1), 3) == checker.count_lines(loose_deal(1).cells, 3)


def test_a_position_becomes_a_board_with_its_last_ace():
    position = loose_deal(21)
    for move in solve(position).line[:4]:
        assert not isinstance(position, Board)
        with pytest.raises(BoardError, match="Aces must be in column 1"):
            Board(position.cells)
        position = position.play(move)
    assert isinstance(position, Board)


@pytest.mark.parametrize("number", [21, 38])
def test_another_order_of_the_aces_wins_a_deal_that_ours_loses(number):
    assert solve(deal(number)).verdict is Verdict.LOST
    assert loose_deal(number).replay(solve(loose_deal(number)).line).is_won()
