"""Whole screens around a loss: they are short, true, and give no better move away unasked."""

from statistics import median

import claims
import pytest
from helpers import (
    EVERY_PLAN_LOSES,
    GAMES,
    METHOD_LOSSES,
    MISTAKES,
    board_of,
    mistake_of,
    moves_of,
    size,
)
from seat import drawn, keys, lose_by_the_method, table_of

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.analysis.plans import plans_of
from pysol_spaces_aces.coach.analysis.retry import Phase
from pysol_spaces_aces.coach.modes.state import PlanView
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.words.phrases import sentences
from pysol_spaces_aces.deals import loose_deal

MOST_WORDS = 35
USUAL_WORDS = 20
# The claims that name or point at a better move.
GIVES_AWAY = ("wanted_", "idea_", "plan_", "other_", "on_the_way", "legal_moves")


def shut_out(scene):
    frames = (frame for frame in scene.note.frames if frame.role is Role.KEPT_OUT)
    return {scene.position.cells[frame.cell] for frame in frames}


class Reader:
    """Reads each screen of one game, with the independent checker."""

    def __init__(self, seat):
        self.seat = seat
        self.lengths = []
        self.steps = []  # of each showing

    def read(self, scene, is_asked=False):
        self.lengths.append(len(sentences(scene.headline.text, scene.note.text).split()))
        if scene.position.is_won():
            return
        before = claims.seen.copy()
        self._table(scene).check(sentences(scene.headline.text, scene.note.text, scene.note.aloud))
        if not is_asked:
            assert drawn(scene) == [] and scene.badges == ()
        if not (is_asked or self.seat.coach.shown_playout):  # whose plans are those that lose
            assert not [name for name in claims.seen - before if name.startswith(GIVES_AWAY)]

    def _table(self, scene):
        coach = self.seat.coach
        analyst = coach.analyst
        start = analyst.turning_point(coach.history)
        if coach.mode.retry and coach.phase is not Phase.WRONG:
            start = coach.mode.retry.start
        turn = None
        if start:
            better = analyst.knowledge.line(start.board)
            move = start.moves[start.played]
            playout = analyst.mistake_at(start) and analyst.playout(start.at(start.played + 1))
            moves = playout.moves if playout else ()
            turn = claims.Turn(start.played + 1, start.board.cells, move, better, moves)
        return table_of(self.seat, scene, turn)

    def see_how_it_goes_wrong(self):
        """The showing ends on the card that the reason has named and marked."""
        seat = self.seat
        if seat.coach.lost_at is None:
            return
        reason = seat.scene()
        scene = seat.press("y")
        steps = 0
        while "Right" in keys(scene):
            self.read(scene)
            assert shut_out(scene) <= shut_out(reason)
            scene = seat.press("Right")
            steps += 1
        self.read(scene)
        self.steps.append(steps)
        if cards := shut_out(scene):
            assert cards <= shut_out(reason)
            names = [card.symbol for card in cards]
            assert names[0] in reason.note.text and f"{names[0]} can never" in scene.note.text
        else:
            assert not scene.position.legal_moves()
        assert seat.hints == 0

    def compare_the_plans(self):
        while (scene := self.seat.press("u")) and isinstance(self.seat.coach.reply, PlanView):
            self.read(scene, is_asked=True)
            assert drawn(scene) == []
            self.check_what_is_called_sound(scene)

    def check_what_is_called_sound(self, scene):
        """A plan that is drawn as sound, or pointed to, has a line that wins by the rules."""
        board, knowledge = self.seat.board, self.seat.coach.analyst.knowledge
        cells = [frame.cell for frame in scene.note.frames if frame.label == "point here"]
        ends = [plan.after for plan in plans_of(board) if plan.cell in cells]
        if drawn(scene, Role.WINS):
            ends.append(self.seat.coach.reply.plan.after)
        assert all(end.replay(knowledge.line(end)).is_won() for end in ends)

    def step_round_the_turning_point(self):
        seat = self.seat
        start = seat.coach.history.played
        for played in (start + 1, start + 2, start + 1, start, start - 1, start):
            seat.coach.step(played - seat.coach.history.played)
            self.read(seat.scene())

    def go_through_the_retry(self):
        seat = self.seat
        self.read(seat.scene())
        self.see_how_it_goes_wrong()
        scene = seat.press("Escape", "e")
        if not seat.coach.is_reviewing:  # as the review's thinking has found a win after all
            assert seat.board.replay(seat.line()).is_won()
            return
        self.read(scene)
        self.check_what_is_called_sound(seat.scene())
        self.compare_the_plans()
        self.step_round_the_turning_point()
        self.see_how_it_goes_wrong()
        seat.press("b")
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
    for entry in MISTAKES[:: size(5, 1, quick=15)]:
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


@pytest.mark.slow
def test_the_screens_of_a_retry_in_which_every_plan_loses(sit):
    reader = Reader(sit(EVERY_PLAN_LOSES.opening.replay(EVERY_PLAN_LOSES.moves[:42])))
    reader.seat.decide()
    reader.seat.play(EVERY_PLAN_LOSES.moves[42])
    before = claims.seen["no_plan_to_try"]
    reader.go_through_the_retry()
    assert claims.seen["no_plan_to_try"] > before and max(reader.lengths) <= MOST_WORDS


@pytest.mark.parametrize("opening", [deal, loose_deal])
def test_the_screens_of_games_that_the_method_lost(sit, opening):
    lengths, steps = [], []
    for entry in size(METHOD_LOSSES[1:2] + METHOD_LOSSES[23:27], METHOD_LOSSES, METHOD_LOSSES[1:2]):
        reader = Reader(sit(opening(entry["deal"])))
        lose_by_the_method(reader.seat, entry)
        reader.go_through_the_retry()
        lengths += reader.lengths
        steps += reader.steps
    print(f"Median steps: {median(steps)}")
    assert median(steps) <= 5
    check_lengths(lengths)
