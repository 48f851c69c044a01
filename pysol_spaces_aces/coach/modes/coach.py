"""The coach of one game: its mode and reply, and how they follow the game and the thinking."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from attr import evolve

from ...board import Line, Move, Position
from ..analysis.analyst import Analyst
from ..analysis.history import History
from ..analysis.mistake import Mistake
from ..analysis.plans import Plan, first_hope, passed_over, plans_of
from ..analysis.playout import Playout
from ..analysis.retry import Phase, Retry, after_repeating, phase_of
from ..analysis.watch import IDLE_SECONDS, GameWatch, PositionWatch, Status
from ..counting import Score
from ..jobs import Job, next_job
from ..practice.lessons import FIRST, lesson_of, place_in
from ..record import MOST_LINES, Fact, Facts, Record
from ..words import messages
from .examiner import Examiner
from .room import Room
from .state import (
    DemoWaiting,
    Exercising,
    GameMode,
    Guess,
    Hint,
    Learning,
    Marks,
    Mode,
    NothingToReview,
    PlanView,
    Playing,
    Reply,
    Reviewing,
    Said,
    Showing,
    Stepped,
    VerdictAsked,
    Waiting,
    WholeHint,
)

Request = Callable[["Coach"], None]


class Coach:
    """Only this package writes the fields. Requests change them, and `view` only reads them.

    `game` is the game as played. `history` is what the table shows, which in a review differs.
    """

    def __init__(self, game: History, record: Record, room: Room) -> None:
        self.room = room
        self.score = Score(record, room.table, room.progress_store)
        self.analyst = Analyst()
        self.game = game
        self._taken_back = [game.along(line) for line in record.taken_back]
        self.lesson = lesson_of(game.opening) if record.is_lesson else None
        self.mode: Mode = self._mode_of_game()
        self.reply: Reply = None
        self.pointer: int | None = None  # the cell under the mouse, or under the host's frame
        self.pointed_plans: list[Plan] = []  # that it has shown in this position
        self.game_watch = GameWatch(self.analyst, game.opening)
        self.watch = PositionWatch(self.analyst, game.board)
        self._deduced_at = -1  # a revision of the knowledge
        self._examiner = None
        if room.trainer and (record.exercise or room.table.is_deal()):
            self._examiner = Examiner(self.score, room.trainer, self.analyst)
        self._trap: Job[None] | None = None  # the proof that an exercise's trap loses
        if record.exercise:
            self.analyst.knowledge.learn(game.opening, record.exercise.line or None)
            if record.exercise.trap:
                lost = game.opening.replay(record.exercise.trap)
                self.analyst.glance_at(lost)
                self._trap = Job(self.analyst.settle(lost), IDLE_SECONDS)
        elif self.lesson:
            self.analyst.adviser.adopt_line(game.opening, self.lesson.line)
        for line in (game.at(0), *self._taken_back):
            self.analyst.glance_at(line.board)

    # What follows from the state

    @property
    def record(self) -> Record:
        return self.score.record

    @property
    def history(self) -> History:
        return self.mode.side if isinstance(self.mode, Reviewing) else self.game

    @property
    def board(self) -> Position:
        return self.history.board

    @property
    def status(self) -> Status:
        return self.watch.status

    @property
    def is_reviewing(self) -> bool:
        return isinstance(self.mode, Reviewing)

    @property
    def showing(self) -> Showing | None:
        return self.mode.showing if isinstance(self.mode, Reviewing) else None

    @property
    def shown_playout(self) -> Playout | None:
        """The play-out that the side line is, while that shows how the game goes wrong."""
        return self.showing.playout if self.showing else None

    @property
    def game_mode(self) -> GameMode:
        return self.mode.game_mode if isinstance(self.mode, Reviewing) else self.mode

    @property
    def is_hopeless(self) -> bool:
        """Whether the opening is proved lost."""
        return self.analyst.knowledge.loss(self.game.opening) is not None

    @property
    def shows_verdict(self) -> bool:
        is_asked = isinstance(self.reply, (VerdictAsked, NothingToReview))
        is_plain_play = isinstance(self.mode, Playing) and self.mode.retry is None
        return is_asked or not is_plain_play or self.room.settings.is_on("verdict_line")

    @property
    def judges_plans(self) -> bool:
        """Whether the bar answers the question about a plan. In play, that is the player's job."""
        looks_back = self.mode.retry is not None or self.is_reviewing
        return self.mode.is_guided or (looks_back and not self.can_be_won_cleanly)

    @property
    def can_be_won_cleanly(self) -> bool:
        """Whether the game as played has had no help, and is neither won nor proved lost."""
        board = self.game.board
        return self.score.is_clean and not (board.is_won() or self.analyst.knowledge.loss(board))

    @property
    def is_first_lesson(self) -> bool:
        """Whether the player has yet to hear of knots, of the question and of parking."""
        return self.lesson is FIRST

    @property
    def plans(self) -> list[Plan]:
        """The plans that the player can look at."""
        return [plan for plan in plans_of(self.board) if not (plan.parks and self.is_first_lesson)]

    @property
    def lines(self) -> list[History]:
        """The game's moves, and then those that were taken back, the latest first."""
        older = (line for line in reversed(self._taken_back) if not self.game.includes(line))
        return [self.game, *older]

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that has lost the position on the table, or the one being tried again."""
        if self.status is Status.LOST:
            turn = self.analyst.turning_point(self.history)
        else:
            turn = self.mode.retry.start if self.mode.retry else None
        return self.analyst.mistake_at(turn) if turn else None

    @property
    def lost_at(self) -> History | None:
        """The lost position that the bar explains: a mistake's, the table's, or a retry's first."""
        history, retry = self.history, self.mode.retry
        if self.status is Status.LOST:
            mistake = self.mistake
            return history.at(mistake.number) if mistake else history
        if retry is None or self.phase is not Phase.TRY:
            return None
        played = self.analyst.review(retry.start).first_lost
        return None if played is None else retry.start.at(played)

    @property
    def playout(self) -> Playout | None:
        """How that position goes wrong, once this is known."""
        if self.shown_playout:
            return self.shown_playout
        lost = self.lost_at
        return self.analyst.playout(lost) if lost else None

    @property
    def phase(self) -> Phase | None:
        """How the retry is going, if there is one."""
        if self.mode.retry is None:
            return None
        return phase_of(self.mode.retry, self.history, self.analyst, self.watch)

    @property
    def has_nothing_to_lose(self) -> bool:
        """Whether the game is won, or a lesson, or an exercise that is counted already."""
        is_counted = self.record.exercise is not None and Fact.COUNTED in self.record.facts
        return self.game.board.is_won() or self.record.is_lesson or is_counted

    # Following the game

    def follow(self, moves: Line, played: int, facts: Facts = frozenset()) -> None:
        """Hear that the game stands `played` moves into `moves`, and what has happened in it."""
        self.score.note(facts)
        before = self.game
        if (moves, played) == (before.moves, before.played):
            return
        game = before.along(moves).at(played)
        self.score.note_move()
        self.leave_review()
        self.show(game)
        if not game.includes(before):
            self._keep_taken_back(before)
        if played and self.room.trainer and not self.record.is_practice:
            self.room.trainer.leave_practice()

    def leave(self) -> None:
        """Hear that the game ends."""
        if self._examiner:
            self._examiner.leave(self.game)

    def gather_cards(self) -> None:
        """Hear that the cards are about to be laid out again, for a restart or a bookmark."""
        self.mode = self._mode_of_game()
        self.answer(None)
        self._look_at_table()

    def try_move(self, move: Move) -> None:
        """Hear of a move on the side line, which is then the player's to go back on."""
        if isinstance(self.mode, Reviewing) and self.showing:
            self.mode = evolve(self.mode, showing=evolve(self.showing, asked_from=None))
        self.score.note({Fact.BACK})
        self.score.note_move()
        self.show(self.history.after(move))

    def step(self, by: int) -> None:
        """Undo or redo on the side line. A line of the coach's has its own words for each step."""
        before = self.history
        self.show(before.at(before.played + by))
        if self.history != before and not self.showing:
            self.answer(Stepped(is_back=by < 0))

    def show(self, history: History) -> None:
        """Move on to another position, of the side line if there is one, or else of the game."""
        before = self.history
        if history == before:
            return
        retry = self._retry_at(history)
        if isinstance(self.mode, Reviewing):
            showing = self.showing
            if showing and (history.moves != before.moves or history.played < showing.start):
                showing = None
            self.mode = evolve(self.mode, side=history, retry=retry, showing=showing)
        else:
            self.game = history
            self.mode = evolve(self._mode_of_game(), retry=retry)
        self.answer(self._plan_followed(before, history))
        self._look_at_table()

    def _plan_followed(self, before: History, now: History) -> Reply:
        """Return what is left of a plan on show, if the player has just made its next move."""
        shown = [PlanView(plan) for plan in reversed(self.pointed_plans)]
        for reply in (self.reply, *shown):
            if isinstance(reply, (PlanView, WholeHint)) and (rest := reply.plan.rest):
                is_one_move = now.played == before.played + 1 and now.has_passed(before)
                if is_one_move and now.board == rest.position:
                    return evolve(reply, plan=rest)
        return None

    def _mode_of_game(self) -> GameMode:
        game = self.game
        if self.record.exercise:
            return Exercising(self.record.exercise)
        if self.lesson is None:
            return Playing()
        lines = [line.moves for line in self.lines]
        return Learning(self.lesson, place_in(self.lesson, game.moves[: game.played], lines))

    def _retry_at(self, history: History) -> Retry | None:
        """Return the retry, unless the player goes back before it, or on from having solved it."""
        retry = self.mode.retry
        if retry is None or not history.has_passed(retry.start):
            return None
        is_led = isinstance(self.reply, WholeHint) or self.showing
        goes_on = history.played > self.history.played
        return None if goes_on and not is_led and self.phase is Phase.SOLVED else retry

    def switch_to(self, mode: Mode) -> None:
        """Enter or leave a review, or go to another of its side lines."""
        self.mode = mode
        self.answer(None)
        self._look_at_table()

    def leave_review(self) -> None:
        if isinstance(self.mode, Reviewing):
            self.switch_to(self.mode.game_mode)

    def _look_at_table(self) -> None:
        if self.watch.position != self.board:
            self.watch = PositionWatch(self.analyst, self.board, self.watch.doubt)
            self.pointed_plans = []
        self._deduce()

    def _deduce(self) -> None:
        self.analyst.deduce(self.history)
        self._deduced_at = self.analyst.knowledge.revision

    # The game's record

    def count_hint(self) -> None:
        self.room.table.count_hint()
        self.score.note({Fact.HINT})

    def _keep_taken_back(self, line: History) -> None:
        """Add a line to the record. When that is full, one with no mistake in it goes first."""
        if any(each.includes(line) for each in self._taken_back):
            return
        lines = [each for each in self._taken_back if not line.includes(each)]
        lines.append(line.at(len(line.moves)))
        is_complete = self.record.is_complete
        if len(lines) > MOST_LINES:
            harmless = [each for each in lines if each.board in self.analyst.knowledge.lines]
            lines.remove((harmless or lines)[0])
            is_complete = is_complete and bool(harmless)
        self._taken_back = lines
        taken_back = tuple(each.moves for each in lines)
        self.score.keep(self.record._replace(taken_back=taken_back, is_complete=is_complete))

    # Replies

    def answer(self, reply: Reply) -> None:
        """Replace the reply. It has the word until the player points somewhere else."""
        self.reply = reply
        self.pointer = None

    def say(self, text: str) -> None:
        self.answer(Said(text))

    def show_hint(self) -> None:
        self.answer(Hint() if self.watch.advice() else None)

    def wait_for(self, job: Job[Any] | None, text: str, then: Request) -> None:
        """Call `then` once a job is over and the table is free, unless the player goes on first.

        This is the one door through which a request moves cards.
        """
        if (job is None or job.is_over) and self.room.table.is_free():
            self.answer(None)
            then(self)
        else:
            self.answer(Waiting(text, job, then))

    # Thinking

    def update(self) -> None:
        """Draw the consequences of the last request or slice of work. Call it before each scene."""
        if self._deduced_at != self.analyst.knowledge.revision:
            self._deduce()
        is_in_use = self.room.table.is_in_use()
        if isinstance(self.reply, Waiting) and is_in_use:
            self.answer(None)
        if isinstance(self.reply, DemoWaiting) and not is_in_use:
            self.answer(None)
        self._settle_guess()
        self._notice_mistake()
        self._count()

    def _settle_guess(self) -> None:
        """Replace a guess by the real hint once a win is known, or drop it if there is none."""
        if isinstance(self.reply, Guess) and self.status is Status.WINNABLE:
            self.wait_for(self.watch.planning(), messages.LOOKING_FOR_HINT, Coach.show_hint)
        elif isinstance(self.reply, Guess) and self.status is Status.LOST:
            self.reply = None

    def _notice_mistake(self) -> None:
        """Begin a retry when the table stands before a move that is proved to lose."""
        retry = Retry(self.history)
        if self.mode.is_guided or not self.shows_verdict:
            return
        if self.analyst.mistake_at(self.history) is None:
            return
        if self.mode.retry is None or not self.mode.retry.is_same(retry):
            self.mode = evolve(self.mode, retry=retry)

    def _count(self) -> None:
        if self.lesson and self.game.board.is_won():
            self.score.count_lesson(self.lesson)
        if self._examiner is None:
            return
        credit = self._examiner.watch(self.game, self.shows_verdict)
        if credit and isinstance(self.mode, Exercising) and self.game.board.is_won():
            self.mode = evolve(self.mode, credit=credit)
        self._examiner.study(self.lines)

    @property
    def has_work(self) -> bool:
        return bool(isinstance(self.reply, Waiting) or self.next_job())

    def serve(self) -> None:
        """Do one slice of work, or else finish a request that has been waiting."""
        reply = self.reply
        if isinstance(reply, Waiting) and (reply.job is None or reply.job.is_over):
            if self.room.table.is_free():
                self.answer(None)
                reply.then(self)
        elif job := self.next_job():
            job.serve()

    def next_job(self) -> Job[Any] | None:
        """Choose among the jobs of the reply, the position, the game and the window."""
        trainer = self.room.trainer
        asked: list[Job[Any] | None] = []
        if isinstance(self.reply, (Waiting, Marks)):
            asked = [self.reply.job]
        elif isinstance(self.reply, DemoWaiting):
            asked = [self.watch.further_look(), self.watch.planning()]
        watched = self.board if self.shows_verdict else None
        game: list[Job[Any] | None] = [self.game_watch.grading, self.game_watch.opening(watched)]
        window = trainer.jobs_ahead() if trainer else []
        judging = self.analyst.judge.job(self.plans_spoken_of())
        if not self.shows_verdict:
            return next_job([asked, [judging], game, window])
        lost = self.lost_at
        reason = self.analyst.playing_out(lost) if lost and not self.playout else None
        awaited = [self.watch.first_look(), reason, self._probe(), judging]
        study = self._examiner.job(self.lines) if self._examiner else None
        soon = [self.watch.planning(), study, self._trap]
        idle = [self.watch.further_look(), self.game_watch.trace([self.history, *self.lines])]
        return next_job([asked, awaited, game, soon, idle, window])

    def plans_spoken_of(self) -> list[Plan]:
        """List the plans whose verdicts a hint, a plan on show, a retry or the strip gives."""
        plans = []
        board, verdict_on = self.board, self.analyst.judge.verdict_on
        play = self.analyst.adviser.play(board)
        if play and (isinstance(self.reply, Hint) or self.showing):
            plans.append(passed_over(board, play))
            if not isinstance(play, Plan):
                plans.append(first_hope(board, verdict_on))
        shown = [self.reply.plan] if isinstance(self.reply, PlanView) else self.pointed_plans[-1:]
        if self.judges_plans and (shown or self.phase is Phase.TRY):
            plans += [*shown, *self.plans, first_hope(board, verdict_on)]
        if self.showing:
            plans += [plan for _, plan in self.showing.passed_over]
        return list(filter(None, plans))

    def _probe(self) -> Job[None] | None:
        """Return the search that tells whether a retry's mistake would still lose."""
        if self.mode.retry is None or self.phase is not Phase.CHECKING:
            return None
        repeated = after_repeating(self.mode.retry, self.history, self.analyst)
        return self.watch.probe(repeated) if repeated else None
