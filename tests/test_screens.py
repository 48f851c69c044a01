"""Whole screens around a loss: they are short, true, and give no better move away unasked."""

from statistics import median

import claims
import pytest
from helpers import GAMES, MISTAKES, board_of, mistake_of, moves_of, size
from seat import drawn, keys

from pysol_spaces_aces.coach.analysis.retry import Phase
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.words.phrases import sentences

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
            turn = claims.Turn(
                start.played + 1, start.board.cells, start.moves[start.played], better
            )
        line = self.seat.line() or None
        marked = [frame.cell for frame in scene.note.frames if frame.role is Role.LOOK]
        return claims.Table(coach.board.cells, line, turn, *marked)

    def go_through_the_retry(self):
        seat = self.seat
        self.read(seat.scene())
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
