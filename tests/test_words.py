"""Every sentence is true of the table, by a checker that shares no code with the coach."""

from collections import Counter
from random import Random
from statistics import median

import checker
import claims
import pytest
from helpers import GAMES, MISTAKES, board_of, labelled, mistake_of, moves_of, size
from seat import findings_of

from pysol_spaces_aces import Board, Loss, Proof, Verdict, deal, solve
from pysol_spaces_aces.coach.analysis.analyst import Analyst
from pysol_spaces_aces.coach.analysis.mistake import Kind, Mistake
from pysol_spaces_aces.coach.analysis.plans import plans_of
from pysol_spaces_aces.coach.analysis.playout import play_out, why_lost
from pysol_spaces_aces.coach.scene import Headline, Note, Offer, Role, Scene
from pysol_spaces_aces.coach.words import hints, losses, mistakes, plans
from pysol_spaces_aces.coach.words.narrator import Narrator
from pysol_spaces_aces.coach.words.phrases import at_work, gap_words, sentences, with_remark
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.knots import last_moves
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.proofs import Prover, plain_loss
from pysol_spaces_aces.solver.turning import review


def all_of(note):
    return sentences(note.text, note.aloud)


def check_loss(board, loss):
    why = why_lost(board, loss)
    table = claims.Table(board.cells)
    table.check(all_of(losses.why_note(board, why)))
    for card in why.knot[:3]:
        table.check(losses.what_holds(board, why, card).text)


def check_mistake(board, move, line, loss):
    playout = finish(play_out(board.play(move), loss, board))
    mistake = finish(Mistake(1, board, move, loss, line).mended())
    turn = claims.Turn(1, board.cells, move, mistake.better, playout.moves)
    table = claims.Table(board.cells, mistake.better, turn)
    table.check(sentences(mistakes.blame(mistake, playout), mistakes.advice(mistake)))
    return mistake


def at_a_glance(analyst):
    """Judge plans by what is known, as if each search had ended."""
    return lambda plan: analyst.judge.verdict_on(plan) or Verdict.UNKNOWN


def check_hint(analyst, board):
    play, line = analyst.adviser.play(board), analyst.adviser.line(board)
    idea = hints.idea(board, play, line)
    hint = hints.judged_hint(board, play, line, at_a_glance(analyst))
    findings = findings_of(analyst, board)
    table = claims.Table(board.cells, line, marked=idea.frames[0].cell, findings=findings)
    table.check(sentences(all_of(idea), all_of(hint)))


def test_each_reference_mistake_gets_a_true_reason_and_so_does_the_play_after_it():
    detours = []
    kinds = set()
    dice = Random(0)
    for entry in MISTAKES[:: size(2, 1, quick=3)]:
        board = board_of(entry)
        move = mistake_of(entry)
        found = review(board, [move], positions=10**6)
        mistake = check_mistake(board, move, found.line, found.loss)
        kinds.add(mistake.kind)
        assert (mistake.kind is Kind.TOO_EARLY) == (board.play(move).in_place() > board.in_place())
        if mistake.kind is Kind.TOO_EARLY:
            detours.append(mistake.better.index(move))
        later = [board.play(move)]
        for _ in range(size(5, 150)):  # the loss is carried along
            board = dice.choice(later[-4:])
            if board.legal_moves():
                later.append(board.play(dice.choice(board.legal_moves())))
        for board in set(later):
            check_loss(board, found.loss)
    assert median(detours) <= 5 and len(kinds) >= 4
    assert all(claims.seen[name] for name in ("kept_out", "knot", "held", "dying_gaps", "no_move"))


@pytest.mark.slow
@pytest.mark.parametrize("opening", [deal, loose_deal])
@pytest.mark.parametrize("by_plans", [False, True])
def test_hints_and_plain_mistakes_along_winning_lines(opening, by_plans):
    count = 0
    for number in size((8, 17) if by_plans else (10, 16), (8, 10, 16, 17, *range(40, 50))):
        line = solve(opening(number), positions=300_000).line
        analyst = Analyst()
        adviser = analyst.adviser
        if by_plans:
            analyst.knowledge.add_line(opening(number), line)
            finish(adviser.complete(opening(number)))
        else:
            adviser.adopt_line(opening(number), line)
        line = adviser.line(opening(number))
        for played, (board, _, _) in enumerate(steps_of(opening(number), line)):
            rest = adviser.line(board)
            check_hint(analyst, board)
            for move in board.legal_moves() if played % size(6, 4) == 3 else ():
                if loss := plain_loss(board.play(move)):
                    check_mistake(board, move, rest, loss)
                    count += 1
    assert count
    assert {"plan_step", "idea_of_a_plan" if by_plans else "on_the_way"} <= set(claims.seen)


@pytest.mark.slow
def test_losses_that_reviews_prove_and_carry():
    count = 0
    for entry in size(GAMES[50:51], GAMES[40:60]):
        found = review(board_of(entry), moves_of(entry), positions=size(300_000, 600_000))
        steps = steps_of(board_of(entry), moves_of(entry))
        for step in steps[found.first_lost - 1 :] if found.loss else ():
            check_loss(step.after, found.loss)
            count += 1
    assert count


def views_of(plan):
    return plans.plan_view(plan), plans.judged_plan_view(plan, at_a_glance(Analyst()))


def test_a_checker_confirms_every_knot_and_plan_shown():
    def framed(note, role):
        return {cells[frame.cell] for frame in note.frames if frame.role is role}

    seen = Counter()
    for entry in GAMES[:28]:
        for played, (_, _, board) in enumerate(steps_of(board_of(entry), moves_of(entry))):
            cells = board.cells
            for blocker in checker.blockers(cells) if played % size(12, 1) == 0 else ():
                plan = {each.cell: each for each in plans_of(board)}.get(cells.index(blocker))
                assert bool(plan) == (None in checker.holding(cells, blocker))
                for note in views_of(plan) if plan else ():
                    line = [(cells[arrow.source], arrow.target) for arrow in note.arrows]
                    assert checker.aim_of(cells, line) == "place"
                    claims.Table(cells, shown=plan.moves).check(all_of(note))
                    seen["plans"] += 1
            if (loss := plain_loss(board)) and (why := why_lost(board, loss)).knot:
                note = losses.why_note(board, why)
                (kept_out,) = framed(note, Role.KEPT_OUT)
                checker.check_smallest_knot(cells, framed(note, Role.KNOT), kept_out)
                arrows = losses.what_holds(board, why, min(why.knot)).arrows
                assert {cells[arrow.target] for arrow in arrows} <= set(why.knot)
                seen["knots"] += 1
    assert min(seen["knots"], seen["plans"]) > 100


def test_the_other_proofs_mark_the_cards_that_they_name(sit):
    seats = (sit(board_of(entry)) for entry in labelled("lost"))
    seat = next(each for each in seats if "both reach" in each.scene().note.text)
    cells = seat.board.cells
    note = seat.scene().note
    cards = claims.cards_in(note.text)
    assert {cells[frame.cell] for frame in note.frames if frame.role is Role.KEPT_OUT} == set(cards)


def test_a_proof_with_a_head_start_names_no_card():
    """It shows only what holds in games that are won."""
    for entry in MISTAKES:
        earlier = Prover(board_of(entry))
        after = board_of(entry).play(mistake_of(entry))
        if not finish(earlier.prove()) and (loss := finish(Prover(after, earlier).forward())):
            assert loss == Loss(Proof.PAIRS_BACKWARD, (), after)
            return
    pytest.fail("no such proof")


def test_a_wrong_row_for_an_ace_gets_a_true_reason():
    position = loose_deal(21)
    for ace in deal(21).cells[::14]:
        before = position
        move = next(move for move in position.legal_moves() if move.card == ace)
        position = position.play(move)
    assert isinstance(position, Board)
    loss = finish(Prover(position).prove())
    check_mistake(before, move, solve(before, positions=10**6).line, loss)


@pytest.mark.parametrize(
    "text",
    [
        "2♦ can never reach its place: J♦ is in the way, and can never move.",
        "Every gap is dead, as each follows a King or another gap.",
        "Whatever is played, every gap is dead after at most 2 moves.",
        "This game can be won.",
        "Gap 1, row 1, column 14, takes 7♠ to K♠.",
        "Plan for 2♦, 1 move.",
        "Others: park K♠ in 2.",
        "Others: 2♦ in 3, 2♦ in 3.",
        "Every plan loses.",
        "Winning: 2♦ in 3.",
        "Losing: 2♦ in 3.",
        "This is new.",
    ],
)
def test_the_checker_refuses_false_claims(text):
    with pytest.raises(AssertionError):
        claims.Table(deal(1).cells).check(text)


def test_dying_gaps_are_a_reason_only_where_they_die_soon_and_without_a_win():
    assert last_moves(deal(12055)) == () and last_moves(deal(1)) is None
    assert last_moves(deal(7661)) == tuple(deal(7661).legal_moves())
    assert last_moves(deal(1).replay(solve(deal(1)).line[:-1])) is None


def test_a_gap_says_what_fits():
    assert gap_words(deal(1), 13) == "Gap 1, row 1, column 14, takes 6♠ to K♠."
    assert gap_words(deal(1), 24).endswith("is dead: it follows another gap.")
    assert gap_words(loose_deal(1), 14).endswith("takes any Ace.")


def test_only_news_is_spoken():
    narrator = Narrator()
    headline = Headline("This game cannot be won.", Verdict.LOST)
    scene = Scene(
        deal(1), headline=headline, note=Note("Q♥ is out."), offers=(Offer("go back", "b", "Back"),)
    )
    assert narrator.news(scene) == "This game cannot be won. Queen of hearts is out. Back: B."
    assert narrator.news(scene) == ""
    assert narrator.news(scene._replace(note=Note("Look.", aloud="Here."))) == "Look. Here."


def test_a_note_is_spoken_once_it_is_whole_with_its_headline_and_buttons():
    narrator = Narrator()
    headline = Headline("Try another move.", Verdict.WINNABLE)
    scene = Scene(deal(1), headline=headline, offers=(Offer("hint", "h", "Hint"),))
    notes = [
        at_work("Working out why..."),
        at_work("Working out why..."),
        with_remark(Note("Move 1 lost."), at_work("Judging the plans...")),
        Note("Move 1 lost. Every plan loses.", aloud="It was lost by move 9."),
        Note("Move 1 lost. Every plan loses.", aloud="It was lost by move 8."),
    ]
    whole = "Try another move. Move 1 lost. Every plan loses. It was lost by move 9. Hint: H."
    heard = [narrator.news(scene._replace(note=note)) for note in notes]
    assert heard == ["Working out why...", "", "", whole, ""]
