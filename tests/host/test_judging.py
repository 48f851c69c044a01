"""The coach judges a plan before it speaks of it, as the window shows that."""

import gc
from inspect import isgenerator
from random import Random

import pytest
from helpers import (
    ANOTHER_CHAIN_WINS,
    EVERY_PLAN_LOSES,
    FINISH_REFUSED,
    HINT_TAKES_A_DETOUR,
    KNOT_IN_ANOTHER_ROW,
    METHOD_LOSSES,
    QUESTION_PASSES,
    SLOW_HINT,
    line_of,
    moves_of,
    size,
)
from player import BOTH_GAMES, of_plugin

from pysol_spaces_aces import Move, deal, parse_card
from pysol_spaces_aces.solver.proofs import plain_loss

both_games = pytest.mark.parametrize("game_id", BOTH_GAMES)


def play_up_to(host, game_id, number, game, moves):
    host.open_placed(number, game_id)
    host.coach.room.table.rewrite(host.coach.game.after(*game.moves[:moves]))
    host.point(0)


def go_back(host, key="b"):
    """Wait for the mistake, go back to it, and let the judging end."""
    host.wait(lambda: "lost the game" in host.text("note"))
    host.ask(key)
    host.wait(lambda: not host.coach.analyst.judge.job(host.coach.plans_spoken_of()))
    return host.note()


def show_plan(host, title):
    return next(note for _ in range(8) if (note := host.ask("u")).startswith(title))


@both_games
def test_where_every_plan_loses_the_retry_says_so_and_the_hints_have_an_aim(host, game_id):
    play_up_to(host, game_id, 104, EVERY_PLAN_LOSES, 43)
    assert go_back(host).endswith("Every plan loses: rearrange before you place.")
    for _ in range(5):
        assert host.ask("u").endswith("Every plan loses.")
        assert host.arrows("MISTAKE") and not (host.arrows("WINS") or host.arrows("PLAN"))
    host.ask("Escape")
    in_place, aims = host.board.in_place(), []
    while host.board.in_place() == in_place:
        move = host.hint()
        aims.append(host.note())
        host.play(move)
    assert aims[0].startswith(f"On the way to placing {move.card.symbol}, {len(aims)} moves left")
    assert aims[0].endswith("Every plan loses.")
    assert all(aim.startswith(("On the way to placing", "Plan ")) for aim in aims)


def test_nothing_says_that_every_plan_loses_where_another_chain_wins(host):
    host.start(*ANOTHER_CHAIN_WINS)
    host.point(0)
    host.play(Move(parse_card("9C"), 4, 6))
    notes = [go_back(host)]
    for _ in host.coach.plans:
        notes.append(host.ask("u"))
        assert host.arrows("MISTAKE")
    notes += [host.ask("Escape", "h", "h"), host.ask("w")]
    assert not [note for note in notes if "Every plan" in note]


@pytest.mark.parametrize("key", "hw")
def test_the_advice_takes_a_plan_that_wins_and_no_detour(host, key):
    host.start(*HINT_TAKES_A_DETOUR)
    host.point(0)
    go_back(host)
    assert "Winning: 8♥ in 2, 7♠ in 2." in host.ask("u")
    host.ask("Escape", key)
    for _ in range(4):  # the solver's own line may begin with a plan of three moves
        move = host.hint() if key == "h" else host.arrows()[0]
        assert host.note().startswith("Plan for")
        host.play(move)


@pytest.mark.parametrize("key", "hw")
def test_the_advice_for_a_long_detour_costs_less_than_judging_one_plan(host, key):
    host.start(SLOW_HINT)
    host.point(0)
    host.verdict()
    host.press(key)
    job = host.coach.watch._planning if key == "h" else host.coach.reply.job
    host.wait(host.arrows)
    assert host.text("note").startswith("On the way to placing")
    assert 0 < job._paced.positions < of_plugin("coach.analysis.judge").PLAN_POSITIONS


def stand_before_the_mistake(host, entry):
    """Stand there in a review that judges plans, once the advice has been found but not given."""
    moves = moves_of(entry)[: entry["first_lost"] - 1]
    host.start(deal(entry["deal"]), moves)
    host.point(0)
    coach = host.coach
    coach.analyst.knowledge.add_line(coach.board, line_of(entry))
    host.pick("edit", "Undo")
    host.go_to(len(moves))
    host.wait(lambda: not coach.watch.planning())


def test_a_plan_that_a_glance_missed_is_still_judged_and_then_advised(host):
    stand_before_the_mistake(host, METHOD_LOSSES[25])
    assert type(host.coach.watch._planning.answer.plays[0]).__name__ == "Move"
    winning = next(note for _ in range(8) if "wins." in (note := host.ask("u")))
    first = host.arrows("WINS")[0]
    assert host.hint() == first and host.note().startswith(winning.partition(".")[0])


@pytest.mark.slow
@pytest.mark.parametrize("entry", METHOD_LOSSES[:: size(12, 1)], ids=lambda entry: entry["deal"])
def test_no_detour_starts_beside_a_plan_that_places_a_card_and_is_judged_to_win(host, entry):
    stand_before_the_mistake(host, entry)
    coach = host.coach
    judge = coach.analyst.judge
    while job := judge.job(coach.plans):
        job.serve()
    verdicts = [judge.verdict_on(plan) for plan in coach.plans if not plan.parks]
    host.hint()
    assert host.note().startswith("Plan") or "winnable" not in verdicts
    host.follow_hints()


@both_games
def test_a_knot_in_another_row_gets_no_question_and_no_invitation(host, game_id):
    play_up_to(host, game_id, 6558251, KNOT_IN_ANOTHER_ROW, 50)
    assert "leave" not in show_plan(host, "Plan for 10♥") and not host.framed("IN_THE_WAY")
    host.play(KNOT_IN_ANOTHER_ROW.moves[50])
    assert "Point at" not in go_back(host, "e") and "point here" not in host.texts()
    assert "Then a knot in another row holds 10♦." in show_plan(host, "Plan for 10♥")
    assert (host.framed("IN_THE_WAY"), host.framed("KNOT")) == (set(), {(10, "D")})


@both_games
def test_the_review_answers_the_question_that_was_asked(host, game_id):
    play_up_to(host, game_id, 106, QUESTION_PASSES, 52)
    assert "Can J♥ then leave?" in show_plan(host, "Plan for 5♥")
    assert host.framed("IN_THE_WAY") == {(11, "H")}
    host.play(QUESTION_PASSES.moves[52])
    go_back(host, "e")
    answer = "Then J♥ can leave, but a knot in another row holds J♣."
    assert answer in show_plan(host, "Plan for 5♥")
    assert (host.framed("IN_THE_WAY"), host.framed("KNOT")) == ({(11, "H")}, {(11, "C")})


def arrow_colours(host):
    """Return the colours of the arrows on the canvas, but for their dark edges."""
    host.wait(lambda: not host.text("note").endswith("..."))
    canvas = host.game.canvas
    lines = host.items("line", "spaces_aces_over")
    return frozenset(canvas.itemcget(line, "fill") for line in lines[1::2])


def test_a_plan_that_is_not_judged_has_one_colour_and_each_verdict_another(host):
    host.start(HINT_TAKES_A_DETOUR.opening, HINT_TAKES_A_DETOUR.moves[:-1])
    host.point(0)
    show_plan(host, "Plan for 5♦")  # which loses
    not_judged = arrow_colours(host)
    host.play(HINT_TAKES_A_DETOUR.moves[-1])
    host.wait(lambda: "lost the game" in host.text("note"))
    host.ask("y")
    going_wrong = arrow_colours(host)
    host.ask("b")
    show_plan(host, "Plan for 5♦")
    losing = arrow_colours(host)
    show_plan(host, "Plan for 7♠")
    winning = arrow_colours(host)
    assert len(not_judged | losing | winning) == 3 and going_wrong == losing
    host.pick("assist", "Second lesson")
    assert arrow_colours(host) == not_judged


def unfinished_judgements():
    gc.collect()
    search = of_plugin("coach.analysis.judge").Judge._search.__code__
    generators = filter(isgenerator, gc.get_objects())
    return [each for each in generators if each.gi_code is search and each.gi_frame]


def test_only_one_judgement_is_held_however_many_are_walked_away_from(host, stalled):
    host.open(617)
    host.go_to(0)
    dice = Random(0)
    begun = 0
    for _ in range(size(300, 300, quick=30)):
        board = host.board
        if moves := [move for move in board.legal_moves() if not plain_loss(board.play(move))]:
            host.play(dice.choice(moves))
        host.press("u")
        begun += host.text("note").endswith("Judging the plans...")
    assert begun > 20 and len(unfinished_judgements()) == 1


def test_finish_says_truly_why_it_refuses(host):
    host.start(FINISH_REFUSED)
    assert host.ask("a") == "Finish only plays each row's next card, and here that is not enough."
    assert host.board == FINISH_REFUSED
