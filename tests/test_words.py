"""Every sentence is true of the table, by a checker that shares no code with the coach."""

from collections import Counter
from random import Random
from statistics import median

import claims
import pytest
from helpers import GAMES, MISTAKES, board_of, moves_of, size

from pysol_spaces_aces import Board, Loss, Proof, deal, parse_card, solve
from pysol_spaces_aces.coach import explain, wording
from pysol_spaces_aces.coach.mistake import Mistake
from pysol_spaces_aces.coach.narrator import Narrator
from pysol_spaces_aces.coach.scene import Note, Scene
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.knots import moves_left
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.notation.transcript import moves_from_json
from pysol_spaces_aces.solver.detour import mend
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.proofs import Prover, plain_loss
from pysol_spaces_aces.solver.turning import review


def check_loss(board, loss):
    why, table = explain.why_lost(board, loss), claims.Table(board.cells)
    table.check(why.text(52))
    for card in why.knot[:3]:
        table.check(explain.what_holds(board, why, card).text)


def check_mistake(board, move, line, loss):
    mistake = Mistake((move,), 0, board, loss, finish(mend(board, move, line)))
    claims.Table(board.cells, mistake.better).check(mistake.note().text)
    return mistake


def test_each_reference_mistake_gets_a_true_reason_and_so_does_the_play_after_it():
    detours, kinds, dice, checked = [], Counter(), Random(0), set()
    for entry in MISTAKES[:: size(2, 1)]:
        board, (move,) = board_of(entry), moves_from_json([entry["move"]])
        found = review(board, [move], positions=10**6)
        mistake = check_mistake(board, move, found.line, found.loss)
        kinds[mistake.kind] += 1
        assert (mistake.kind == "too_early") == (board.play(move).in_place() > board.in_place())
        if mistake.kind == "too_early":
            detours.append(mistake.better.index(move))
        later = [board.play(move)]
        for _ in range(size(5, 150)):  # the loss is carried along
            board = dice.choice(later[-4:])
            later += map(board.play, dice.sample(board.legal_moves(), bool(board.legal_moves())))
        for board in set(later):
            check_loss(board, found.loss)
        checked.update(later)
    print(len(checked), kinds, median(detours), claims.seen)
    assert median(detours) <= 5 and len(kinds) >= 4
    assert all(claims.seen[name] for name in ("kept_out", "knot", "held", "dying_gaps", "no_move"))


@pytest.mark.parametrize("opening", [deal, loose_deal])
def test_hints_and_plain_mistakes_along_winning_lines(opening):
    hints = mistakes = 0
    for number in size((8, 10), (8, 10, 16, 17, *range(40, 50))):
        line = solve(opening(number), positions=300_000).line
        for played, (board, _, _) in enumerate(steps_of(opening(number), line)):
            claims.Table(board.cells, line[played:]).check(explain.hint(board, line[played:]).text)
            hints += 1
            for move in board.legal_moves() if played % size(9, 4) == 3 else ():
                if loss := plain_loss(board.play(move)):
                    check_mistake(board, move, line[played:], loss)
                    mistakes += 1
    print(hints, mistakes, claims.seen)
    assert hints > size(150, 1000) and mistakes > 3
    assert all(claims.seen[name] for name in ("places", "chain", "borrows", "opens", "follows"))


@pytest.mark.slow
def test_losses_that_reviews_prove_and_carry():
    count = 0
    for entry in size(GAMES[50:51], GAMES[40:60]):
        board, moves = board_of(entry), moves_of(entry)
        found, steps = (
            review(board, moves, positions=size(300_000, 600_000)),
            steps_of(board, moves),
        )
        for step in steps[found.first_lost - 1 :] if found.loss else ():
            check_loss(step.after, found.loss)
            count += 1
    print(count)
    assert count


def test_a_proof_with_a_head_start_names_no_card():
    """It shows only what holds in games that are won."""
    for entry in MISTAKES:
        board, (move,) = board_of(entry), moves_from_json([entry["move"]])
        earlier = Prover(board)
        if not finish(earlier.prove()) and (
            loss := finish(Prover(board.play(move), earlier).forward())
        ):
            assert loss == Loss(Proof.PAIRS_BACKWARD, (), board.play(move))
            return
    pytest.fail("no such proof")


def test_a_wrong_row_for_an_ace_gets_a_true_reason():
    position = loose_deal(21)
    for ace in deal(21).cells[::14]:
        move = next(move for move in position.legal_moves() if move.card == ace)
        before, position = position, position.play(move)
    assert isinstance(position, Board)
    loss = finish(Prover(position).prove())
    check_mistake(before, move, solve(before, positions=10**6).line, loss)


@pytest.mark.parametrize(
    "text",
    [
        "2♦ can never reach its place: J♦ is in the way, and needs a gap after a lower diamond. "
        "No such gap can ever open.",
        "2♥ and A♥ can never both reach their places. Every gap is dead: each follows a King or "
        "another gap.",
        "Whatever is played, every gap is dead within 2 moves.",
        "Gap 3: Q♥ after 4♥ puts it in place.",
        "This is new.",
    ],
)
def test_the_checker_refuses_false_claims(text):
    with pytest.raises(AssertionError):
        claims.Table(deal(1).cells).check(text)


def test_gaps_that_die_with_a_win_are_no_loss():
    assert moves_left(deal(1).replay(solve(deal(1)).line[:-1])) is None


def test_a_gap_says_what_fits():
    assert wording.gap(deal(1), 13) == "Gap 1, row 1, column 14, takes 6♠ to K♠."
    assert wording.gap(deal(1), 24).endswith("is dead: it follows another gap.")
    assert wording.gap(loose_deal(1), 14).endswith("takes any Ace.")


def test_only_news_is_spoken():
    narrator, card = Narrator(), parse_card("QH")
    scene = Scene(deal(1), True, "This game cannot be won.", "lost", Note(f"{card.symbol} is out."))
    assert narrator.news(scene) == "This game cannot be won. Queen of hearts is out."
    assert narrator.news(scene) == ""
    assert narrator.news(scene._replace(note=Note("Q♥ is out. Try again."))) == "Try again."
