"""Whole screens around a loss: they are short, true, and give no better move away unasked."""

from statistics import median

import claims
import pytest
from helpers import GAMES, METHOD_LOSSES, MISTAKES, board_of, mistake_of, moves_of, size
from seat import drawn, keys, lose_by_the_method

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.analysis.retry import Phase
from pysol_spaces_aces.coach.analysis.watch import Status
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.words.phrases import sentences
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.solver.playout import Playout

MOST_WORDS = 35
USUAL_WORDS = 20
# The claims that name or point at a better move.
GIVES_AWAY = ("wanted_", "idea_", "plan_", "clears", "borrows", "follows", "waits", "legal_moves")


class Reader:
    """Reads each screen of one game, with the independent checker."""

    def __init__(self, seat):
        self.seat = seat
        self.lengths = []

    def read(self, scene, is_asked=False):
        self.lengths.append(len(sentences(scene.headline.text, scene.note.text).split()))
        if scene.position.is_won():
            return
        before = claims.seen.copy()
        self._table(scene).check(sentences(scene.headline.text, scene.note.text, scene.note.aloud))
        if not is_asked:
            assert drawn(scene) == [] and scene.badges == ()
        if not (is_asked or self.seat.coach.knot_ahead):  # whose plans are those that lose
            assert not [name for name in claims.seen - before if name.startswith(GIVES_AWAY)]

    def _table(self, scene):
        coach = self.seat.coach
        analyst = coach.analyst
        start = analyst.turning_point(coach.history)
        if coach.mode.retry and coach.phase is not Phase.WRONG:
            start = coach.mode.retry.start
        turn = None
        if start:
            better = analyst.adviser.line(start.board)
            _, move, after = start.steps[start.played]
            playout = analyst.playout(after) or Playout()
            turn = claims.Turn(start.played + 1, start.board.cells, move, better, playout.moves)
        if coach.knot_ahead:
            rest = coach.history.moves[coach.history.played :]
            return claims.Table(coach.board.cells, rest, turn, goes_wrong=True)
        line = self.seat.line() or None
        marked = [frame.cell for frame in scene.note.frames if frame.role is Role.LOOK]
        return claims.Table(coach.board.cells, line, turn, *marked)

    def see_how_it_goes_wrong(self):
        seat = self.seat
        if seat.coach.status is not Status.LOST:
            return
        scene = seat.press("w")
        while "Right" in keys(scene):
            self.read(scene)
            scene = seat.press("Right")
        if seat.coach.knot_ahead:
            self.read(scene)
            assert {frame.role for frame in scene.note.frames} == {Role.KNOT, Role.KEPT_OUT}
        seat.press("Escape")
        assert seat.hints == 0

    def go_through_the_retry(self):
        seat = self.seat
        self.read(seat.scene())
        self.see_how_it_goes_wrong()
        self.read(seat.press("e"))
        self.read(seat.press("w"), is_asked=True)
        self.read(seat.press("Escape", "b"))
        assert seat.coach.phase is Phase.TRY
        for _ in range(3):
            self.read(seat.press("h"), is_asked=True)
        while seat.coach.phase is not Phase.SOLVED:
            is_led = bool(seat.coach.reply)
            seat.play(seat.line()[0])
            self.read(seat.scene(), is_asked=is_led)


def check_lengths(lengths):
    print(f"{len(lengths)} screens: median {median(lengths)} words, most {max(lengths)}")
    assert max(lengths) <= MOST_WORDS and median(lengths) <= USUAL_WORDS


def test_the_screens_around_each_reference_mistake(sit):
    lengths = []
    for entry in MISTAKES[:: size(5, 1)]:
        reader = Reader(sit(board_of(entry)))
        reader.seat.decide()
        reader.seat.play(mistake_of(entry))
        reader.go_through_the_retry()
        lengths += reader.lengths
    check_lengths(lengths)


@pytest.mark.slow
def test_every_lost_game_with_a_winnable_position_offers_a_retry(sit):
    lengths = []
    for entry in size(GAMES[:40:10], GAMES):
        seat = sit(board_of(entry))
        seat.play(*moves_of(entry))
        seat.press("e", "Escape")
        if seat.coach.analyst.turning_point(seat.coach.game):
            assert {"b", "e"} <= set(keys(seat.scene()))
            reader = Reader(seat)
            reader.go_through_the_retry()
            lengths += reader.lengths
    check_lengths(lengths)


@pytest.mark.parametrize("opening", [deal, loose_deal])
def test_the_screens_of_games_that_the_method_lost(sit, opening):
    lengths = []
    for entry in size(METHOD_LOSSES[1:2] + METHOD_LOSSES[23:27], METHOD_LOSSES):
        reader = Reader(sit(opening(entry["deal"])))
        lose_by_the_method(reader.seat, entry)
        reader.go_through_the_retry()
        lengths += reader.lengths
    check_lengths(lengths)
