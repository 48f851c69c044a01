"""The second try: help in steps, one line for a position, and when a trap is passed."""

import pytest
from helpers import MISTAKES, TWO_LINES, board_of, mistake_of, move_of, size
from seat import buttons, drawn

from pysol_spaces_aces.coach.analysis.mistake import Kind, Mistake
from pysol_spaces_aces.coach.analysis.retry import Phase
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.solver.proofs import plain_loss
from pysol_spaces_aces.verdict import Loss, Proof


def retry_of(sit, entry):
    seat = sit(board_of(entry))
    seat.decide()
    seat.play(mistake_of(entry))
    seat.scene()
    seat.press("b")
    return seat


def advised(seat):
    """Ask for help until it shows a move."""
    moves = drawn(seat.press("h")) or drawn(seat.press("h"))
    return moves[0]


def test_help_comes_in_three_steps_and_counts_once(sit):
    seat = retry_of(sit, MISTAKES[1])
    asked = seat.scene()
    assert drawn(asked, Role.MISTAKE) == [mistake_of(MISTAKES[1])] and drawn(asked) == []
    idea = seat.press("h")
    assert idea.note.arrows == () and [frame.role for frame in idea.note.frames] == [Role.LOOK]
    move = seat.press("h")
    assert drawn(move) == [seat.line()[0]] and "Show more" in buttons(move)
    detour = seat.press("h")
    assert 1 < len(drawn(detour)) <= 3 and seat.hints == 1
    labels = []
    while line := drawn(seat.scene()):
        labels.append(seat.scene().note.arrows[0].label)
        seat.play(line[0])
    assert labels == ["1st", "2nd", "3rd", "4th", "5th", "6th"][: len(labels)] and len(labels) > 1
    while seat.scene().note.text == "That keeps the win. Go on.":
        seat.play(seat.line()[0])
    assert seat.scene().note.text == "Solved: you are past the trap."
    seat.play(seat.line()[0])
    assert seat.coach.phase is None and seat.scene().note.text == ""


def test_asking_again_when_all_is_on_show_changes_nothing(sit):
    seat = retry_of(sit, MISTAKES[1])
    detour = seat.press("h", "h", "h")
    assert seat.press("h") == detour and seat.hints == 1
    seat = sit(board_of(MISTAKES[1]))
    move = seat.press("h")
    assert seat.press("h") == move and seat.hints == 1


def test_going_back_before_a_retry_ends_it(sit):
    seat = sit(board_of(MISTAKES[1]))
    seat.play(seat.line()[0])
    board = seat.board
    seat.play(next(move for move in board.legal_moves() if plain_loss(board.play(move))))
    seat.scene()
    seat.press("b")
    assert seat.coach.phase is Phase.TRY
    seat.undo()
    assert drawn(seat.scene(), Role.MISTAKE) == [] and seat.coach.phase is None


def test_a_move_off_the_detour_drops_its_arrows(sit):
    seat = retry_of(sit, MISTAKES[1])
    seat.press("h", "h", "h")
    seat.play(mistake_of(MISTAKES[1]))
    assert drawn(seat.scene()) == [] and seat.coach.phase is Phase.WRONG


def test_an_idle_move_does_not_solve_the_problem(sit):
    for entry in MISTAKES:
        board = board_of(entry)
        mistake = mistake_of(entry)
        for step in (steps_of(board, [move])[0] for move in board.legal_moves()):
            is_still_on = mistake in step.after.legal_moves() and plain_loss(
                step.after.play(mistake)
            )
            if step.reverse() and is_still_on:
                seat = retry_of(sit, entry)
                seat.play(step.move)
                assert seat.scene().note.text.startswith("Nothing is spoilt, but the problem")
                assert drawn(seat.scene(), Role.MISTAKE) == [mistake]
                return
    pytest.fail("no idle move")


def test_one_position_gets_one_line(sit):
    seat = sit(TWO_LINES.opening)
    seat.play(*TWO_LINES.moves)
    board = seat.board
    lines = []
    for words in ("4C 3C", "QC 3C"):
        seat.play(move_of(board, words))
        seat.scene()
        seat.press("b")
        lines.append((advised(seat), seat.line()))
    assert lines[0] == lines[1]


@pytest.mark.parametrize("entry", MISTAKES[:: size(8, 1, quick=24)])
def test_following_the_advice_wins_even_after_other_wrong_tries(sit, entry):
    seat = retry_of(sit, entry)
    board = seat.board
    for move in [move for move in board.legal_moves() if plain_loss(board.play(move))][:2]:
        advised(seat)
        seat.play(move)
        assert seat.press("b").position == board
    visited = set()
    while not seat.board.is_won():
        assert seat.board not in visited
        visited.add(seat.board)
        seat.play(advised(seat))


@pytest.mark.parametrize("same_gap, kind", [(True, Kind.GAP_USED), (False, Kind.LEFT_TOO_SOON)])
def test_the_two_plain_kinds_of_mistake_are_told_apart(same_gap, kind):
    board, move, other = next(clashes(same_gap))
    loss = Loss(Proof.EXHAUSTION, (), board.play(move))
    assert Mistake(1, board, move, loss, (other,)).kind is kind


def clashes(same_gap):
    """Yield boards with a quiet jump, and a move to the same gap or else to behind its card."""
    for board in map(board_of, MISTAKES):
        for move in board.legal_moves():
            cell = move.cell if same_gap else board.cells.index(move.card) + 1
            others = [each for each in board.legal_moves() if each.cell == cell and each != move]
            if others and not (board.sends_home(move) or plain_loss(board.play(move))):
                yield board, move, others[0]
