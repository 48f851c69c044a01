"""A player at a table that is only a list of moves: the coach with no window."""

from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

import checker
import claims
from helpers import line_of, moves_of

from pysol_spaces_aces import Card, Move
from pysol_spaces_aces.coach.analysis.history import History
from pysol_spaces_aces.coach.analysis.retry import Phase
from pysol_spaces_aces.coach.analysis.watch import Status
from pysol_spaces_aces.coach.modes import commands, pointing, view
from pysol_spaces_aces.coach.modes.coach import Coach
from pysol_spaces_aces.coach.modes.room import Room
from pysol_spaces_aces.coach.modes.state import Marks, Waiting
from pysol_spaces_aces.coach.practice.lessons import LESSONS
from pysol_spaces_aces.coach.practice.progress import Progress
from pysol_spaces_aces.coach.practice.trainer import Trainer
from pysol_spaces_aces.coach.record import Fact, Record
from pysol_spaces_aces.coach.scene import Role
from pysol_spaces_aces.coach.settings import Settings
from pysol_spaces_aces.coach.store import Store
from pysol_spaces_aces.deals import deal
from pysol_spaces_aces.knowledge import steps_of
from pysol_spaces_aces.solver.effort import finish

_GAMES = count()


class Save(NamedTuple):
    history: History
    record: Record
    name: str
    times_saved: int = 0


def keys(scene):
    return [offer.key for offer in scene.offers if offer.is_enabled]


def buttons(scene):
    return [offer.words for offer in scene.offers]


def findings_of(analyst, board):
    """Give the checker the lines and the proofs that are known along each chain and move."""
    knowledge = analyst.knowledge
    plans = checker.plans(board.cells).values() if all(board.cells[::14]) else ()
    chains = (
        [Move.to_cell(Card(*card), cell) for card, cell in line] for each in plans for line in each
    )
    steps = (step for chain in chains for step in steps_of(board, chain))
    positions = (board, *(step.after for step in steps), *map(board.play, board.legal_moves()))
    return claims.Findings(
        {each.cells: knowledge.line(each) for each in positions if each in knowledge.lines},
        {each.cells for each in positions if knowledge.loss(each)},
    )


def table_of(seat, scene, turn=None):
    """Return what the words of a scene are about, for the independent checker."""
    coach = seat.coach
    marked = next((frame.cell for frame in scene.note.frames if frame.role is Role.LOOK), None)
    shown = [move for role in Role if role is not Role.HOLDS for move in drawn(scene, role)]
    findings = findings_of(coach.analyst, coach.board)
    if coach.shown_playout:
        rest = coach.history.moves[coach.history.played :]
        return claims.Table(
            coach.board.cells, rest, turn, goes_wrong=True, shown=shown, findings=findings
        )
    line = seat.line() or None
    table = claims.Table(coach.board.cells, line, turn, marked, shown=shown, findings=findings)
    table.steps = [(before.cells, move.card, move.cell) for before, move, _ in coach.history.steps]
    if coach.lost_at:
        table.end = coach.lost_at.board.replay(coach.playout.moves).cells
    return table


def drawn(scene, role=Role.MOVE):
    """List the moves that a scene's arrows of one role show."""
    arrows = (arrow for arrow in scene.note.arrows if arrow.role is role)
    return [Move.to_cell(scene.position.cells[arrow.source], arrow.target) for arrow in arrows]


def _see_lesson(name, lesson, entries):
    progress = Progress(entries, name)
    progress.see_lesson(lesson)
    progress.is_practising = True


class Seat:
    """The coach's `Table`, and a player's hands. `folder` holds the settings and the progress."""

    def __init__(self, folder, opening, record=None, seed=0):
        self.hints = 0
        self.switched_off = set()
        self.holds_a_card = False
        self.agrees = True
        self.questions = 0
        self.name = "Ann"
        self.settings = Settings(Store(str(folder / "settings")))
        self.dice = dice = Random(seed)
        self.trainer = Trainer(Store(str(folder / "progress")), lambda: self.name, dice)
        self._room = Room(self, self.settings, self.trainer.store, self.trainer)
        self.open(Save(History(opening), record or Record(), f"{next(_GAMES)}"))

    # The table

    def is_free(self):
        return not self.holds_a_card

    def is_in_use(self):
        return self.holds_a_card

    def is_deal(self):
        return self._opening.in_place() < 10

    def allows(self, option):
        return option not in self.switched_off

    def may_discard(self):
        return self.coach.has_nothing_to_lose or self.asks("Discard current game?", "OK", "Cancel")

    def asks(self, question, yes, no):
        self.questions += 1
        return self.agrees

    def play(self, *moves):
        for move in moves:
            if self.coach.is_reviewing:
                self.coach.try_move(move)
            else:
                self.rewrite(self.coach.game.after(move))
            self.coach.update()

    def rewrite(self, history):
        self.coach.follow(history.moves, history.played)

    def start(self, opening, record, number=None):
        self.coach.leave()
        self.open(Save(History(opening), record, f"{next(_GAMES)}"))

    def count_hint(self):
        self.hints += 1

    def keep(self, record):
        self.kept = record

    def game_name(self):
        return self._game_name

    def times_saved(self):
        return self._times_saved

    def player(self):
        return self.name

    # The player

    def deal(self, number):
        self.start(deal(number), Record())

    def see_lessons(self):
        for lesson in LESSONS:
            self.trainer.store.change(partial(_see_lesson, self.name, lesson))

    def save(self):
        self._times_saved += 1
        record = Record.from_data(self.kept.to_data(), self.coach.game.opening)
        return Save(self.coach.game, record, self._game_name, self._times_saved)

    def open(self, save):
        """Take a game up, with no word to the last one, as after a crash."""
        history, self.kept, self._game_name, self._times_saved = save
        self._opening = history.opening
        self.coach = Coach(history, self.kept, self._room)

    @property
    def board(self):
        return self.coach.board

    def undo(self, moves=1):
        game = self.coach.game
        self.coach.follow(game.moves, game.played - moves, frozenset({Fact.BACK}))

    def point_at(self, cell):
        pointing.point_at(self.coach, cell)

    def strike(self, key):
        """Press a key, and do not wait for its answer."""
        if command := commands.command_for(self.coach, key):
            command.run(self.coach)

    def press(self, *pressed):
        """Press some keys, and return the scene after the last."""
        for key in pressed:
            self.coach.update()
            self.strike(key)
            scene = self.scene()
        return scene

    def glance(self):
        """Return the scene as it is now."""
        self.coach.update()
        scene = pointing.with_pointer(self.coach, view.scene(self.coach))
        assert bool(scene.note.pending) == scene.note.text.endswith("...")
        return scene

    def scene(self, idle=False):
        """Return the scene once nothing that a player waits for is left, or else nothing at all."""
        self.coach.update()
        while self.coach.has_work and (idle or self._is_waiting()):
            self.coach.serve()
            self.coach.update()
        return self.glance()

    def _is_waiting(self):
        coach = self.coach
        if isinstance(coach.reply, Waiting):
            return True
        if isinstance(coach.reply, Marks) and not coach.reply.job.is_over:
            return True
        if coach.analyst.judge.job(coach.plans_spoken_of()):
            return True
        if not coach.shows_verdict:
            return False
        is_thinking = coach.status is Status.THINKING or coach.phase is Phase.CHECKING
        is_studying = coach._examiner and coach._examiner.job(coach.lines)
        return bool(is_thinking or is_studying or (coach.lost_at and not coach.playout))

    def decide(self):
        """Think until the position has a verdict. A few endgames take many short steps."""
        self.scene()
        while self.coach.status is Status.UNDECIDED:
            self.press("t")

    def line(self):
        """Return the line that the coach would advise, without asking for it."""
        self.scene()
        adviser = self.coach.analyst.adviser
        if self.coach.status is Status.WINNABLE:
            finish(adviser.complete(self.board))
        return adviser.line(self.board)

    def win(self):
        """Play a winning line, without asking for it."""
        self.play(*self.line())
        return self.scene()


def lose_by_the_method(seat, entry):
    """Play a game of `METHOD_LOSSES`, and wait for its mistake. Only the win before it is given."""
    placed = deal(entry["deal"])
    if seat.board != placed:  # as in game 381
        seat.play(*(Move(ace, row, 1) for row, ace in enumerate(placed.cells[::14], 1)))
    moves = moves_of(entry)
    before = placed.replay(moves[: entry["first_lost"] - 1])
    seat.coach.analyst.knowledge.add_line(before, line_of(entry))
    seat.rewrite(seat.coach.game.after(*moves))
    finish(seat.coach.analyst.decide(seat.coach.game))
    return seat.scene()
