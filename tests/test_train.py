"""Training the solver's score, on tiny workloads."""

from pathlib import Path

import numpy as np
import pytest
from helpers import MIDGAME, board_of, labelled

from pysol_spaces_aces import deal
from pysol_spaces_aces.lab.train import kernels, selfplay, train
from pysol_spaces_aces.solver import network, weights
from pysol_spaces_aces.solver.features import UNITS
from pysol_spaces_aces.solver.packed import Packing, legal_hops, play
from pysol_spaces_aces.solver.reach import blocked_suit, reach

pytestmark = pytest.mark.xdist_group("numba")  # whose kernels each process would compile again


def array_of(board):
    return np.frombuffer(Packing(board).pack(board), np.uint8).copy()


def table_of(data):
    rows = np.frombuffer(data, "<u2").astype(int).reshape(-1, UNITS) - weights.BIAS
    table = np.zeros((len(kernels.VIEWS), kernels.LANES), np.int16)
    kernels.fill_table(table, rows.astype(np.int16))
    return table


@pytest.mark.slow
def test_training_is_seeded(tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        train(20, seed, tmp_path / name)
    first, again, other = (weights.load(str(tmp_path / name)) for name in "abc")
    assert first == again != other


@pytest.mark.slow
def test_training_learns(tmp_path):
    def cards_placed(steps):
        train(steps, 1, tmp_path / "w")
        table = table_of(weights.load(str(tmp_path / "w")))
        paths = (selfplay.best_path(array_of(deal(number)), table, 1) for number in range(1, 101))
        return sum(kernels.settle(path[-1]) for path in paths)

    assert cards_placed(300) > 1.5 * cards_placed(1)


@pytest.mark.slow
def test_tuning_starts_from_the_given_weights(tmp_path):
    train(2, 1, tmp_path / "w", start=Path(weights.PATH))
    before, after = table_of(weights.load()), table_of(weights.load(str(tmp_path / "w")))
    assert abs(before - after).max() <= 1 < abs(after).max() / 100


@pytest.mark.slow
def test_the_trainer_and_the_solver_agree_on_reach():
    anchors = np.zeros(48, np.int32)
    scratch = np.zeros(200, np.int32)
    lost = 0
    for board in map(board_of, MIDGAME):
        cells = Packing(board).pack(board)
        lowest, found = reach(cells)
        count = kernels.reach(array_of(board), anchors, scratch)
        assert (count < 0) == (blocked_suit(cells, lowest) is not None)
        assert count < 0 or (anchors[:count] - kernels.ANCHOR_SLOTS).tolist() == found
        if count < 0:
            lost += 1
    assert 0 < lost < len(MIDGAME)


@pytest.mark.slow
def test_the_trainer_lists_plays_and_scores_moves_as_the_solver_does():
    table = table_of(weights.load())
    moves = np.zeros((48, 2), np.int64)

    def sums_of(cells):
        slots = np.empty(2 * 56, np.int32)
        sums = np.zeros(128, np.int16)
        kernels.board_slots(cells, slots)
        kernels.add_slots(sums, table, slots)
        return sums

    for board in map(board_of, MIDGAME[:60]):
        cells = array_of(board)
        packed = Packing(board).pack(board)
        listed = moves[: kernels.list_moves(cells, moves, np.zeros(200, np.int32))].tolist()
        assert [(packed[source], gap) for source, gap in listed] == legal_hops(packed)
        for source, gap in listed:
            after = np.empty_like(cells)
            sums = np.empty((2, 128), np.int16)
            kernels.play(after, sums, cells, sums_of(cells), table, (source, gap))
            assert after.tobytes() == play(packed, (packed[source], gap))
            assert sums[0].tolist() == sums_of(after).tolist()
            if source != gap + 1 and not after[gap] & 1:
                quick = kernels.score_move(cells, sums_of(cells), table, source, gap)
                assert quick == kernels.output(sums[0])


@pytest.mark.slow
def test_the_trainer_and_the_solver_compute_the_same_sums():
    rows = np.frombuffer(weights.load(), "<u2").astype(int).reshape(-1, UNITS) - weights.BIAS
    for entry in labelled("winnable")[:10]:
        cells = Packing(board_of(entry)).pack(board_of(entry))
        slots = np.empty(2 * 56, np.int32)
        kernels.board_slots(np.frombuffer(cells, np.uint8), slots)
        sums = rows[kernels.VIEWS[slots]].sum(axis=0).ravel()
        lanes = np.frombuffer(network.sums_of(cells).to_bytes(2 * len(sums), "little"), "<u2")
        assert (lanes.astype(int) - weights.BIAS).tolist() == sums.tolist()
