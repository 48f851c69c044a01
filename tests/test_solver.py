"""What a search returns, and how it can be paced."""

import subprocess
import sys
from collections import Counter
from itertools import chain
from random import Random

import pytest
from helpers import MIDGAME, board_of, labelled, line_of, random_walk, size

from pysol_spaces_aces import Loss, Proof, Search, Verdict, deal, parse_card, solve
from pysol_spaces_aces.solver import weights
from pysol_spaces_aces.solver.effort import finish, within
from pysol_spaces_aces.solver.ladder import ladder
from pysol_spaces_aces.solver.network import sums_of
from pysol_spaces_aces.solver.packed import GOAL, Packing
from pysol_spaces_aces.solver.polish import polish
from pysol_spaces_aces.solver.search import rank_moves
from pysol_spaces_aces.solver.seeker import Attempt, Seeker
from pysol_spaces_aces.solver.shorten import shorten
from pysol_spaces_aces.solver.steps import find
from pysol_spaces_aces.solver.tree import Tree

KNOWN_LOST = [21, 38, 155, 165, 325, 465, 578, 643, 731, 769, 806, 850, 858, 912, 917]


def test_lines_win_and_hold_no_detour():
    for number in range(1, 21):
        board = deal(number)
        result = solve(deal(number), positions=500_000)
        positions = [board.replay(result.line[:played]) for played in range(len(result.line) + 1)]
        assert result.verdict is Verdict.WINNABLE and positions[-1].is_won()
        for played, position in enumerate(positions):
            next_door = {position, *map(position.play, position.legal_moves())}
            assert next_door.isdisjoint(positions[played + 2 :])


def test_a_detour_is_cut_out():
    board = deal(1)
    packing = Packing(board)
    line = solve(board).line
    for played in range(len(line)):
        here = board.replay(line[:played])
        for out in here.legal_moves():
            there = here.play(out)
            for back in (move for move in there.legal_moves() if there.play(move) == here):
                padded = [*line[:played], out, back, *line[played:]]
                cut = finish(shorten(packing.pack(board), list(map(packing.hop, padded))))
                assert len(cut) <= len(line)
                assert board.replay(map(packing.move, cut)).is_won()
                return
    pytest.fail("no reversible move on the line")


@pytest.mark.parametrize("number", KNOWN_LOST)
def test_lost_deals_get_a_reason(number):
    result = solve(deal(number), positions=500_000)
    assert (result.verdict, result.line) == (Verdict.LOST, ())
    assert "never" in result.reason or "block each other" in result.reason


def test_won_and_stuck_positions_need_no_search():
    won = deal(1).replay(solve(deal(1)).line)
    assert solve(won)[:2] == (Verdict.WINNABLE, ())
    assert solve(deal(12055)).reason.startswith("every gap is dead")


def test_slices_give_the_result_of_one_run():
    for entry in MIDGAME[: size(8, 25)]:
        whole = solve(board_of(entry), positions=60_000)
        search = Search(board_of(entry))
        while not search.finished and search.result.positions < 60_000:
            search.advance(seconds=0.001, positions=60_000 - search.result.positions)
        assert search.result._replace(seconds=0) == whole._replace(seconds=0)


def test_a_budget_in_positions_gives_the_same_result_in_any_process():
    script = "from pysol_spaces_aces import *; print(solve(deal(865), positions=200_000)[1::3])"
    here = solve(deal(865), positions=200_000)
    for seed in "12":
        there = subprocess.check_output(
            [sys.executable, "-c", script], env={"PYTHONHASHSEED": seed}, text=True
        )
        assert there.strip() == str(here[1::3])


def test_a_budget_in_positions_is_kept(stalled):
    for result in solve(deal(1), positions=5_000_000), Search(deal(1)).advance(positions=5_000_000):
        assert (result.verdict, result.positions) == (Verdict.UNKNOWN, 5_000_000)


def test_no_step_of_a_search_is_long():
    board = board_of(labelled("unknown")[0])
    steps = within(150_000, find(board, Seeker({})))
    assert max(chain(steps, within(40_000, polish(deal(1), solve(deal(1)).line, len)))) < 1000


@pytest.mark.slow
def test_a_known_line_guides_the_search():
    """One move off a winning line, a greedy search wins more often with that line than without."""
    wins = Counter()
    for entry in labelled("winnable")[:25]:
        start = board_of(entry)
        line = solve(start, positions=30_000).line or line_of(entry)
        for move in start.legal_moves()[:4]:
            for bonus in (0, 80):
                found = finish(Seeker({start: line}).attempt(start.play(move), Attempt(1, bonus)))
                wins[bonus] += bool(found)
    assert wins[80] > 1.2 * wins[0] > 0


def test_shortening_gives_shorter_wins():
    boards = list(map(deal, (4, 5)))
    short = [solve(board, positions=60_000, shorten=True).line for board in boards]
    assert all(board.replay(line).is_won() for board, line in zip(boards, short))
    assert sum(map(len, short)) < sum(len(solve(board).line) for board in boards)


def test_a_loss_is_data():
    search = Search(deal(21))
    assert search.advance(None).reason == search.loss.reason
    assert search.loss == Loss(Proof.PAIRS_FORWARD, (parse_card("5S"),), deal(21))


@pytest.mark.parametrize("budget", [{"seconds": -1}, {"seconds": float("nan")}, {"positions": -1}])
def test_a_senseless_budget_is_refused(budget):
    with pytest.raises(ValueError, match="0 or more"):
        solve(deal(1), **budget)


def test_a_search_that_reaches_a_known_win_is_done():
    board = deal(1)
    alone = solve(deal(1))
    known = {board.play(alone.line[0]): alone.line[1:], deal(2): solve(deal(2)).line}
    result = Search(board, known).advance(seconds=None)
    assert board.replay(result.line).is_won()
    assert result.positions < 50 < alone.positions


def test_rank_moves_orders_all_legal_moves():
    for board, _ in random_walk(3, Random(0), 30):
        assert sorted(rank_moves(board)) == sorted(board.legal_moves())


def test_rank_moves_puts_the_best_first():
    def placed(board, pick):
        for _ in range(40):
            board = board.play(rank_moves(board)[pick]) if board.legal_moves() else board
        return board.in_place()

    best, worst = (sum(placed(deal(number), pick) for number in range(1, 9)) for pick in (0, -1))
    assert best > 2 * worst


def test_sums_kept_move_by_move_equal_sums_made_afresh():
    for entry in labelled("winnable")[:10]:
        board = board_of(entry)
        tree = Tree(Packing(board).pack(board), {GOAL: ()})
        finish(ladder(tree, nodes=600, toll=100))
        assert tree._sums == list(map(sums_of, tree.cells))


def test_the_weights_are_small_and_damage_is_noticed(tmp_path):
    with open(weights.PATH, "rb") as file:
        data = file.read()
    assert len(data) < 200_000
    (tmp_path / "w").write_bytes(data[:9000] + bytes([data[9000] ^ 1]) + data[9001:])
    with pytest.raises(Exception, match="decompressing"):
        weights.load(str(tmp_path / "w"))


def test_the_library_needs_neither_the_host_nor_tk_nor_numpy():
    script = "import sys, pysol_spaces_aces as p; p.solve(p.deal(1)); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert modules.isdisjoint({"pysollib", "tkinter", "numpy", "multiprocessing"})
