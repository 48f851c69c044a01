"""The player's requests and the scenes that they make, with no window."""

import time
from random import Random

import pytest
from helpers import board_of, first_losing_move, labelled, line_of

from pysol_spaces_aces import Verdict, deal, solve
from pysol_spaces_aces.coach import explain, view, wording
from pysol_spaces_aces.coach.grades import Grade, by_rule_of_thumb, grade
from pysol_spaces_aces.coach.jobs import Jobs, Kind
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.tutor import Tutor
from pysol_spaces_aces.knots import moves_left
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.lab.thumb.strategies import keeping_runs_open, play_out
from pysol_spaces_aces.settings import Settings
from pysol_spaces_aces.solver.effort import finish
from pysol_spaces_aces.solver.proofs import plain_loss


class Seat:
    """The cards on a table that is only a list of moves."""

    def __init__(self, opening):
        self.hints, self.jobs = 0, Jobs()
        self.tutor = Tutor(opening, self, Settings(""), self.jobs)
        self.coach = self.tutor.coach

    def go_to(self, moves, played):
        self.tutor.follow(moves, played)

    def count_hint(self):
        self.hints += 1

    def play(self, *moves):
        moves = (*self.coach.moves[: self.coach.played], *moves)
        self.go_to(moves, len(moves))

    def scene(self):
        """Once nothing that a player waits for is left to do."""
        self.tutor.update()
        while any(kind in self.jobs for kind in Kind if kind is not Kind.POLISH):
            self.jobs.serve()
            self.tutor.update()
        return view.scene(self.tutor)


def test_jobs_take_turns_and_the_background_waits():
    jobs, log = Jobs(), []

    def work(name, slices):
        return lambda: log.append(name) or log.count(name) < slices

    jobs.post(Kind.POLISH, work("p", 1))
    jobs.post(Kind.HINT, work("h", 3), done=lambda: log.append("!"))
    jobs.post(Kind.MARKS, work("m", 2))
    jobs.post(Kind.DEAL, work("d", 9), done=lambda: log.append("?"))
    jobs.cancel(Kind.DEAL)
    while jobs:
        jobs.serve()
    assert "".join(log) == "hmhmh!p"


def test_a_job_ends_by_the_wall_clock_which_a_pause_stops(monkeypatch):
    now, jobs, ended = [0.0], Jobs(), []
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    jobs.post(Kind.VERDICT, lambda: True, 10, lambda: ended.append(now[0]))
    jobs.serve()
    jobs.pause(True)
    now[0] += 100
    assert not jobs
    jobs.pause(False)
    while jobs:
        now[0] += 5  # a busy machine
        jobs.serve()
    assert ended == [110]


def test_hints_keep_to_their_plan_when_a_shorter_line_turns_up():
    seat = Seat(next(board for board in map(deal, range(1, 20)) if len(solve(board).line) > 100))
    seat.scene()
    plan = seat.coach.line
    seat.tutor.hint()
    shorter = solve(seat.coach.board, positions=40_000, shorten=True).line
    seat.coach.knowledge.add_line(seat.coach.board, shorter)
    assert len(seat.coach.line) < len(plan) and shorter[:30] != plan[:30]
    for move in plan[:30]:
        seat.tutor.hint()
        assert seat.scene().note.arrows == (explain.arrow(seat.coach.board, move),)
        seat.play(move)


def test_what_a_hint_says_is_what_its_line_does():
    kinds = set()
    for entry in labelled("winnable")[:6]:
        line = line_of(entry)
        steps = steps_of(board_of(entry), line)
        for played, (board, move, after) in enumerate(steps):
            text = explain.hint(board, line[played:]).text
            later = steps[played:]
            count = next(i for i, s in enumerate(later, 1) if s.after.in_place() > board.in_place())
            goal = later[count - 1].move.card.symbol
            assert wording.move(board, move) in text
            endings = ("puts it in place.", f"place of {goal}.", f"{count} moves that put {goal}")
            (kind,) = [i for i, ending in enumerate(endings) if ending in text]
            assert (kind == 0) == (after.in_place() > board.in_place())
            if "opens a gap for " in text:
                named = text.split("opens a gap for ")[1]
                left = board.cells.index(move.card)
                assert any(
                    named.startswith(card.symbol) for s in later for card in s.after.fits(left)
                )
            kinds.add(kind)
    assert kinds == {0, 1, 2}


def test_dying_gaps_are_the_reason_where_they_die_soon():
    assert [moves_left(deal(number)) for number in (12055, 7661, 1)] == [0, 1, None]
    note = Seat(deal(7661)).scene().note
    assert note == ("Whatever is played, every gap is dead within 1 move.", (), ())


def test_the_other_proofs_mark_the_cards_that_they_name():
    seats = (Seat(board_of(entry)) for entry in labelled("lost"))
    seat = next(s for s in seats if "both reach" in s.scene().note.text)
    board, cards = seat.coach.board, seat.coach.knowledge.losses[seat.coach.board].cards
    frames = seat.scene().note.frames
    assert {board.cells[f.cell] for f in frames if f.role is Role.KEPT_OUT} == set(cards)
    places = {f.cell for f in frames if f.role is Role.PLACE}
    assert places == {board.cells.index((1, card.suit)) + card.rank - 1 for card in cards}


def test_the_review_has_the_mistakes_that_were_taken_back_and_returns():
    safe, losing = first_losing_move(1)
    seat = Seat(deal(1))
    seat.play(*safe, losing)
    seat.go_to(seat.coach.moves, 0)
    aside = next(move for move in deal(1).legal_moves() if move != safe[0])
    seat.play(aside, *solve(deal(1).play(aside)).line)
    won = seat.coach.moves
    assert won[: len(safe)] != safe
    seat.tutor.review()
    scene = seat.scene()
    assert scene.position == deal(1).replay(safe)
    assert f"Move {len(safe) + 1}, " in scene.note.text and "lost the game" in scene.note.text
    assert scene.strip.verdicts[-2:] == (Verdict.WINNABLE, Verdict.LOST)
    seat.play(losing)
    assert seat.scene().note.text.startswith("That move loses.")
    assert "keeps the win" in seat.scene().note.text
    seat.tutor.review()
    assert seat.scene().position.is_won() and seat.coach.moves == won


def test_a_move_is_not_blamed_without_a_proof(stalled, monkeypatch):
    monkeypatch.setattr("pysol_spaces_aces.coach.tutor.TAKE_BACK_SECONDS", 0.01)
    entry = labelled("winnable")[0]
    seat = Seat(board_of(entry))
    seat.coach.thinking_seconds = 0.01
    seat.jobs.cancel(Kind.GRADE)
    seat.coach.knowledge.add_line(board_of(entry), line_of(entry))
    board = seat.coach.board
    steps = (steps_of(board, [move])[0] for move in board.legal_moves()[::-1])
    seat.play(next(step.move for step in steps if not (step.reverse() or plain_loss(step.after))))
    seat.tutor.take_back()
    note = seat.scene().note
    assert "Took back 1 move. No win is known after move 1, " in note.text
    assert [arrow.role for arrow in note.arrows] == [Role.DOUBT, Role.MOVE]


@pytest.mark.parametrize("wanted", [Grade.GENTLE, Grade.HARD])
def test_gentle_deals_fall_to_the_best_rule_of_thumb_and_hard_ones_do_not(wanted):
    boards = (board for board in map(deal, range(1, 2000)) if finish(grade(board)) is wanted)
    boards = [next(boards) for _ in range(6)]
    games = [(board, Random(seed)) for board in boards for seed in range(1, 7)]
    wins = sum(play_out(board, keeping_runs_open, dice).is_won() for board, dice in games)
    quick = sum(finish(by_rule_of_thumb(board, dice)) for board, dice in games)
    assert (wins > 3, quick > 3) == (wanted is Grade.GENTLE,) * 2
