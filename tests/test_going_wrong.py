"""A lost deal teaches: how it goes wrong, and the mistake that comes back as an exercise."""

import checker
import claims
import pytest
from helpers import METHOD_LOSSES, WHY_WANDERS, line_of, moves_of, size
from seat import buttons, drawn, keys, lose_by_the_method

from pysol_spaces_aces import Card, Loss, Proof, deal, solve
from pysol_spaces_aces.coach.analysis.mistake import Mistake
from pysol_spaces_aces.coach.analysis.playout import play_out
from pysol_spaces_aces.coach.modes import commands
from pysol_spaces_aces.coach.practice.exercises import exercise_of_mistake
from pysol_spaces_aces.coach.practice.progress import WHOLE_DEAL, Tally
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.knots import sending_home
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.turning import review

FAIR = METHOD_LOSSES[1]  # lost with 14 cards out
BEYOND_THE_METHOD = METHOD_LOSSES[0]
UNFAIR = METHOD_LOSSES[32]  # lost with 41


def misses(seat):
    progress = seat.trainer.progress
    return [progress.missed_exercise(name) for name in progress.misses()]


@pytest.fixture
def lost(sit):
    seat = sit(deal(FAIR["deal"]))
    lose_by_the_method(seat, FAIR)
    return seat


@pytest.mark.parametrize("verdict_line, text", [("on", "Working out why..."), ("off", "")])
def test_the_search_for_a_reason_gives_no_hidden_verdict_away(sit, verdict_line, text):
    seat = sit(deal(FAIR["deal"]))
    seat.settings.change("verdict_line", verdict_line)
    seat.play(*moves_of(FAIR)[: FAIR["first_lost"]])
    finish(seat.coach.analyst.settle(seat.board))
    assert seat.glance().note.text == text and seat.coach.lost_at and not seat.coach.playout


@pytest.mark.parametrize("entry", METHOD_LOSSES[:: size(6, 1)], ids=lambda entry: entry["deal"])
def test_a_mistake_is_played_out_to_a_knot_that_the_checker_confirms(entry):
    board = deal(entry["deal"]).replay(moves_of(entry)[: entry["first_lost"]])
    playout = finish(play_out(board, review(board, (), positions=10**6).loss))
    cells = board.cells
    for plan in playout.plays:
        assert checker.aim_of(cells, claims.pairs(plan.moves))
        cells = claims.replay(cells, claims.pairs(plan.moves))
    checker.check_knot(cells, playout.why.knot, playout.card)


@pytest.mark.parametrize("pressed", ["w", "y", "e y"])
def test_seeing_how_it_goes_wrong_is_no_help_and_leaves_the_game(lost, pressed):
    game, record = lost.coach.game, lost.kept
    assert "Show why" in buttons(lost.scene())
    scenes = [lost.press(*pressed.split())]
    assert scenes[0].position == game.position(FAIR["first_lost"])
    while "Right" in keys(scenes[-1]):
        line = drawn(scenes[-1], Role.MISTAKE)
        scenes.append(lost.press("Right"))
        assert scenes[-1].position in map(scenes[-2].position.replay, (line, line[:1]))
    assert scenes[-1].headline.text.endswith("One way to lose.")
    assert Role.KNOT in [frame.role for frame in scenes[-1].note.frames]
    assert lost.press("Left") == scenes[-2]
    assert lost.press("Escape").position == game.board
    assert (lost.coach.game, lost.kept, lost.hints) == (game, record, 0)


def test_it_needs_no_hints_from_the_host(lost):
    lost.switched_off.add("hint")
    assert "One way fails" in lost.press("w").headline.text


def test_a_deal_that_never_had_a_win_shows_its_knot(sit):
    seat = sit(deal(325))
    assert "Show why" not in buttons(seat.scene())  # the knot is on the table already
    assert "5♦ is in the way" in seat.press("w").note.text


def test_a_fair_mistake_comes_back_in_disguise_with_its_trap(lost, sit):
    (kept,) = misses(lost)
    assert kept.board == lost.coach.game.position(FAIR["first_lost"] - 1)
    assert lost.trainer.progress.tally(WHOLE_DEAL) == Tally(1, 0, (False,))
    seat = sit(deal(1))
    seat.see_lessons()
    scene = seat.press("x")
    exercise = seat.kept.exercise
    assert exercise.miss and exercise.board != kept.board and "deal" not in scene.note.text
    assert review(exercise.board, exercise.trap, positions=10**6).losing_move == 1
    assert seat.win().note.text.startswith("You once went wrong here in a whole deal")
    assert "Show the trap" in buttons(seat.scene(idle=True))
    assert misses(seat) == [] and seat.trainer.progress.tally(exercise.level) == Tally()


def test_a_mistake_with_too_many_cards_out_is_counted_but_not_kept(sit):
    seat = sit(deal(UNFAIR["deal"]))
    lose_by_the_method(seat, UNFAIR)
    assert seat.coach.mistake.position.in_place() < 52 - 35
    assert misses(seat) == [] and seat.trainer.progress.tally(WHOLE_DEAL).tried == 1


def test_a_mistake_is_kept_only_if_the_method_wins_soon_after_it():
    kept = []
    for entry in (FAIR, BEYOND_THE_METHOD):
        *way_in, move = moves_of(entry)[: entry["first_lost"]]
        board = deal(entry["deal"]).replay(way_in)
        assert board.in_place() >= 52 - 35
        mistake = Mistake(1, board, move, loss=None, better=line_of(entry))
        kept.append(finish(exercise_of_mistake(mistake)) is not None)
    assert kept == [True, False]


def test_a_play_out_prefers_the_suits_that_the_proof_names():
    board = deal(FAIR["deal"]).replay(moves_of(FAIR)[:10])
    losses = {suit: Loss(Proof.PAIRS_FORWARD, (Card(13, suit),), board) for suit in "CSHD"}
    assert [finish(play_out(board, losses[suit])).card.suit for suit in losses] == list(losses)


def test_a_slip_while_finish_is_on_offer_is_no_trap():
    boards = (step.before for step in steps_of(deal(1), solve(deal(1)).line))
    board = next(filter(sending_home, boards))
    slip = next(move for move in board.legal_moves() if not board.sends_home(move))
    assert not finish(exercise_of_mistake(Mistake(1, board, slip, None, sending_home(board))))


def test_a_plan_that_was_spoilt_is_all_that_is_shown(sit):
    seat = sit(WHY_WANDERS.opening)
    seat.play(*WHY_WANDERS.moves)
    reason = "With 6♦ placed so early, the plan for 7♦ ties a knot that shuts 8♦ out."
    assert seat.scene(idle=True).note.text.endswith(reason)
    assert seat.press("y").note.text == "This plan ties a knot. Plan for 7♦, 3 moves."
    last = seat.press("Right", "Right", "Right")
    assert last.note.text.startswith("The plan for 7♦ tied this knot. 8♦ can never reach")
    assert "Right" not in keys(last)


def test_elsewhere_a_step_is_a_whole_plan(sit):
    seat = sit(deal(METHOD_LOSSES[2]["deal"]))
    assert "can lead to a knot" in lose_by_the_method(seat, METHOD_LOSSES[2]).note.text
    scenes = [seat.press("y")]
    count = int(scenes[0].headline.text.split()[-2])
    for _ in range(count):
        plan = drawn(scenes[-1], Role.MISTAKE)
        assert checker.aim_of(seat.board.cells, claims.pairs(plan))
        scenes.append(seat.press("Right"))
        assert scenes[-1].position == scenes[-2].position.replay(plan)
    assert count > 1 and "Right" not in keys(scenes[-1])
    assert [seat.press("Left") for _ in range(count)] == scenes[-2::-1]


@pytest.mark.parametrize("before", ["", "b", "e", "b mistake", "e mistake"])
@pytest.mark.parametrize("steps", size([0, 2], [0, 2], quick=[2]))
def test_trying_again_does_the_same_after_the_showing_as_before_it(sit, before, steps):
    outcomes = []
    for showing in ([], ["y", *["Right"] * steps]):
        seat = sit(deal(FAIR["deal"]))
        lose_by_the_method(seat, FAIR)
        for key in before.split():
            seat.play(seat.coach.mistake.move) if key == "mistake" else seat.press(key)
        scene = seat.press(*showing, "b")
        outcomes.append((scene[:4], seat.coach.game, seat.coach.is_reviewing))
    assert outcomes[0] == outcomes[1]


@pytest.mark.slow
def test_every_mistake_that_is_kept_is_a_winnable_exercise_with_its_trap(sit):
    kept = 0
    for entry in size(METHOD_LOSSES[24:32], METHOD_LOSSES):
        seat = sit(deal(entry["deal"]))
        lose_by_the_method(seat, entry)
        if misses(seat):
            exercise = seat.trainer.begin_miss(seat.trainer.progress.misses().popitem()[0])
            assert exercise.board.replay(exercise.line).is_won()
            assert review(exercise.board.replay(exercise.trap), (), positions=10**6).loss
            seat.trainer.start_again()
            kept += 1
    assert kept


def test_a_whole_deal_has_its_row_in_the_progress(sit):
    seat = sit(deal(FAIR["deal"]))
    seat.scene()
    seat.play(*moves_of(FAIR)[: FAIR["first_lost"] - 1], *line_of(FAIR))
    assert seat.press("g").panel[-1][:4] == ("Deals", 1, 1, (True,))


@pytest.mark.parametrize("agrees", [False, True])
def test_starting_again_asks_once_and_forgets_only_this_player(lost, sit, agrees):
    other = sit(deal(1))
    other.name = "Bob"
    other.press("x", "x", "h")
    before = dict(other.trainer.store.entries)
    lost.agrees = agrees
    commands.run(lost.coach, "start again")
    after = sit(deal(1)).trainer.store.entries
    bobs = {name: value for name, value in before.items() if name.startswith("%42%ob.")}
    assert lost.questions == 1 and bobs != before
    assert after == ({**bobs, "%41%nn.fresh_starts": "1"} if agrees else before)
