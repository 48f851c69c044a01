"""No verdict may be wrong: the solver against brute force, winning lines and the labels."""

from collections import Counter
from random import Random

import pytest
from helpers import GAMES, MIDGAME, board_of, labelled, line_of, moves_of, never_ending, size

from pysol_spaces_aces import (
    Board,
    Card,
    Loss,
    Proof,
    Review,
    Verdict,
    deal,
    judge_moves,
    review,
    solve,
)
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.knowledge import Knowledge, steps_of
from pysol_spaces_aces.solver import aces
from pysol_spaces_aces.solver.effort import Paced, finish, within
from pysol_spaces_aces.solver.ladder import ladder
from pysol_spaces_aces.solver.packed import GOAL, Packing
from pysol_spaces_aces.solver.pairs import Pairs
from pysol_spaces_aces.solver.proofs import Prover
from pysol_spaces_aces.solver.reach import blocked_suit, reach
from pysol_spaces_aces.solver.seeker import QUICK, Seeker, attempt_number
from pysol_spaces_aces.solver.tree import Tree
from pysol_spaces_aces.solver.turning import Trace


def late_position(dice):
    """Rows in order but for a few cells at their ends, whose contents are shuffled."""
    suits = dice.sample("CSHD", 4)
    cells = [Card(rank, suit) if rank < 14 else None for suit in suits for rank in range(1, 15)]
    tails = [1] * 4
    for _ in range(dice.randint(5, 12)):
        tails[dice.choice([0, 0, 1, 1, 2, 3])] += 1
    loose = [row * 14 + 13 - back for row in range(4) for back in range(tails[row])]
    for cell, content in zip(loose, dice.sample([cells[each] for each in loose], len(loose))):
        cells[cell] = content
    return Board(cells)


def brute_force(board, limit=1500):
    """By the rules alone, with no pruning. None if there are too many positions."""
    seen = {board}
    pending = [board]
    while pending and len(seen) < limit:
        position = pending.pop()
        moves = position.legal_moves()
        if not moves and position.is_won():
            return Verdict.WINNABLE
        for move in sorted(moves, key=position.jump, reverse=True):
            if (after := position.play(move)) not in seen:
                seen.add(after)
                pending.append(after)
    return None if pending else Verdict.LOST


def proof_of_loss(board):
    """The name of the first proof that calls the position lost, if any does."""
    cells = Packing(board).pack(board)
    if blocked_suit(cells, reach(cells)[0]) is not None:
        return "reach"
    pairs = Pairs(cells)
    if finish(pairs.forward()) is not None:
        return "forward"
    return "backward" if finish(pairs.backward()) or finish(pairs.by_turns()) else None


def test_late_positions_agree_with_brute_force():
    dice = Random(0)
    seen = Counter()
    count = size(600, 3000, quick=150)
    while seen[Verdict.WINNABLE] + seen[Verdict.LOST] < count:
        board = late_position(dice)
        truth = brute_force(board)
        if truth is None or board.is_won():
            continue
        assert solve(board, positions=10**6).verdict is truth, board
        # Each part on its own too, since a quick win or proof hides the others.
        proof = proof_of_loss(board)
        assert not (proof and truth is Verdict.WINNABLE), board
        tree = Tree(Packing(board).pack(board), {GOAL: ()})
        outcome = finish(ladder(tree, nodes=10**5, toll=100))
        assert (bool(outcome.win), outcome.exhausted) == (truth != "lost", truth == "lost"), board
        seen.update([truth, proof])
    assert min(seen[Verdict.WINNABLE], seen[Verdict.LOST]) > count / 6
    assert min(seen["reach"], seen["forward"], seen["backward"]) > 0, seen


def along(board, line):
    for move in line:
        yield board
        board = board.play(move)


@pytest.mark.slow
def test_no_position_on_a_winning_line_is_proved_lost():
    """Reach on every position; the slower Pairs on a sample."""
    lines = [(board_of(entry), line_of(entry)) for entry in labelled("winnable")]
    lines += [(deal(number), solve(deal(number)).line) for number in range(1, 16)]
    positions = [position for board, line in lines for position in along(board, line)]
    assert len(positions) > 7000
    for index, board in enumerate(positions):
        cells = Packing(board).pack(board)
        assert blocked_suit(cells, reach(cells)[0]) is None, board
        assert index % size(300, 20) or proof_of_loss(board) is None, board


def test_a_head_start_from_an_earlier_position_proves_no_win_lost():
    for entry in labelled("winnable")[: size(3, 20)]:
        boards = list(along(board_of(entry), line_of(entry)))
        earlier = None
        for board in boards[25::15]:
            earlier = Prover(board, earlier)
            assert finish(earlier.prove()) is None, board


def test_counting_gaps_proves_what_the_labels_could_not():
    boards = [board_of(g).replay(moves_of(g)) for g in GAMES if g["first_lost"] is None]
    assert any(proof_of_loss(board) for board in boards if not solve(board, positions=9000).line)


@pytest.mark.slow
def test_no_label_of_a_position_is_contradicted():
    entries = MIDGAME[:: size(6, 1)]
    pairs = Counter(
        (entry["verdict"], solve(board_of(entry), positions=120_000).verdict.value)
        for entry in entries
    )
    assert pairs["winnable", "lost"] == pairs["lost", "winnable"] == 0
    assert pairs["lost", "lost"] == sum(entry["verdict"] == "lost" for entry in entries)
    assert pairs["winnable", "winnable"] > size(12, 95)


@pytest.mark.slow
def test_no_label_of_a_game_is_contradicted():
    for entry in GAMES[:: size(10, 1)]:
        board = board_of(entry)
        moves = moves_of(entry)
        won, lost, line, _ = review(board, moves, positions=size(100_000, 200_000))
        assert board.replay([*moves[:won], *line]).is_won()
        assert entry["first_lost"] is None or won < entry["first_lost"]
        assert lost is None or lost > max(won, entry["last_winnable"])


def test_reviews_and_judged_moves_agree_with_brute_force():
    dice = Random(1)
    named = 0
    while named < size(10, 60):
        board = late_position(dice)
        if brute_force(board) is not Verdict.WINNABLE or board.is_won():
            continue
        for move, result in judge_moves(board, positions=10**6).items():
            truth = brute_force(board.play(move))
            assert truth in (None, result.verdict), (board, move)
            assert bool(result.reason) != board.replay([move, *result.line]).is_won()
            if truth is Verdict.LOST:
                moves = [move, *board.play(move).legal_moves()[:1]]
                assert review(board, moves, positions=10**6).losing_move == 1
                named += 1


def test_a_proof_that_has_failed_is_not_tried_again_when_the_game_goes_on(monkeypatch):
    entry = next(game for game in GAMES if game["first_lost"] is None)
    steps = steps_of(board_of(entry), moves_of(entry))
    tried = []
    failures = set()

    def failing(prover):
        tried.append(prover.board)
        yield 1000

    def proofs_tried(length):
        tried.clear()
        trace = Trace(board_of(entry), steps[:length], Knowledge(), Seeker({}), failures)
        Paced(trace.run()).advance(None, 100_000)
        return set(tried)

    monkeypatch.setattr(Seeker, "attempt", lambda *arguments: within(1, never_ending()))
    monkeypatch.setattr(Prover, "forward", failing)
    monkeypatch.setattr(Prover, "deeper", failing)
    assert proofs_tried(40)
    later = proofs_tried(60)
    assert later and later <= {step.after for step in steps[40:]}


@pytest.mark.parametrize(
    "won, lost, move", [(4, 5, 5), (0, 1, 1), (4, 6, None), (None, 0, None), (4, None, None)]
)
def test_a_move_is_named_only_between_a_win_and_a_proof(won, lost, move):
    assert Review(won, lost).losing_move == move


def test_game_381_is_not_lost_by_some_lost_placings(monkeypatch):
    """The Aces' 24 orders come first. Here those are all refuted, but no later placing is."""
    first = []

    class Refuter:
        def attempt(self, board, attempt):
            yield 1000
            return Loss(Proof.EXHAUSTION, (), board) if board in first[:24] else None

    def never_plain(board):
        first.append(board)

    monkeypatch.setattr(aces, "plain_loss", never_plain)
    assert finish(within(100_000, aces.place_aces(loose_deal(1), Refuter()))) is None
    assert len(first) > 24


def test_game_381_is_lost_only_if_no_placing_was_left_out(monkeypatch):
    monkeypatch.setattr(aces, "plain_loss", lambda board: True)
    monkeypatch.setattr(aces, "_MOST_POSITIONS", 500)
    assert finish(aces.place_aces(loose_deal(1), None)) is None


def test_game_381_is_not_lost_while_a_listed_placing_is_open(monkeypatch):
    ways = [(deal(325), ()), (deal(21), ()), (deal(1), ())]

    class Listed(list):
        complete = True

    class Slow(Seeker):
        def attempt(self, board, attempt):
            late = attempt == attempt_number(QUICK + 1)
            return (yield from super().attempt(board, attempt_number(3))) if late else None

    monkeypatch.setattr(aces, "_Placings", lambda start: Listed(ways))
    assert deal(1).replay(finish(aces.place_aces(loose_deal(1), Slow({})))).is_won()
    ways.pop()
    assert finish(aces.place_aces(loose_deal(1), Slow({}))).kind is Proof.EXHAUSTION


def test_a_ladder_of_the_schedule_leaves_out_no_move():
    seeker = Seeker({})
    board = deal(1)
    ladders = {attempt for attempt in map(attempt_number, range(300)) if attempt.toll}
    assert ladders
    for attempt in ladders:
        for _ in range(10):
            tree = Tree(Packing(board).pack(board), {}, whim=seeker._whim(attempt))
            assert len(tree.first_candidates) == len(board.legal_moves())


def test_a_ladder_that_is_cut_short_proves_nothing():
    tree = Tree(Packing(deal(1)).pack(deal(1)), {GOAL})
    assert finish(ladder(tree, nodes=20, toll=100)) == (None, (), False)
