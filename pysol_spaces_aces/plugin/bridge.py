"""Joins the coach to the host: tells it of the game, serves its jobs from one timer, and draws."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ..board import Move
from ..coach.analysis.history import History
from ..coach.counting import Score
from ..coach.modes import commands, helping, pointing, view
from ..coach.modes.coach import Coach
from ..coach.modes.room import Room
from ..coach.modes.state import Pasted, VerdictAsked
from ..coach.practice.trainer import Trainer
from ..coach.record import Record
from ..coach.scene import Scene
from ..coach.words import messages, narrator
from ..coach.words.phrases import gap_words, spoken
from . import profile
from .collector import CollectorPause
from .drawing.display import Display
from .identity import GAME_ID
from .input.controls import Controls
from .input.mouse import Mouse
from .protocols import HostGame
from .table.host_table import HostTable, speak
from .table.records import counted_facts, read_record
from .table.stacks import is_dealt, read_board, read_history

_WORKING_MS, _WAITING_MS = 1, 30


class Bridge:
    """One for each window of our game. It makes a new coach for each new game."""

    def __init__(self, game: HostGame) -> None:
        self._game = game
        self.coach: Coach | None = None
        self._coached: object = None  # the `gsaveinfo` of the coach's game
        self.dice = Random()
        self.trainer: Trainer | None = None
        if game.id == GAME_ID:
            self.trainer = Trainer(profile.progress_store, lambda: game.app.opt.player, self.dice)
            self.trainer.take_over(profile.settings.store.entries)
        self._narrator = narrator.Narrator()
        self._timer: str | None = None
        self._collector = CollectorPause()
        self._controls = Controls(game, self)
        self.display = Display(game)
        self._mouse = Mouse(game, self.display, self.point_at, self._controls.click, self.refresh)

    def close(self) -> None:
        self.coach = None
        self.refresh()
        self._controls.close()
        self._mouse.close()
        profile.settings.store.catch_up()
        profile.progress_store.catch_up()

    @property
    def at_table(self) -> Coach | None:
        """The coach, while its game's cards can be seen."""
        game = self._game
        is_there = game.gsaveinfo is self._coached and is_dealt(game) and not game.pause
        return self.coach if is_there else None

    # Following the game

    def follow_game(self) -> None:
        opening, moves = read_history(self._game)
        is_another_game = self._game.gsaveinfo is not self._coached
        if self.coach is None or is_another_game or self.coach.game.opening != opening:
            self.coach = self._new_coach(History(opening).along(moves).at(self._game.moves.index))
        self.coach.follow(moves, self._game.moves.index, counted_facts(self._game))
        self.refresh()

    def _new_coach(self, game: History) -> Coach:
        self._coached = self._game.gsaveinfo
        self._narrator.forget()
        profile.settings.store.catch_up()
        table = HostTable(self._game, game.opening)
        room = Room(table, profile.settings, profile.progress_store, self.trainer)
        return Coach(game, read_record(self._game, game.opening), room)

    def gather_cards(self) -> None:
        if self.coach:
            self.coach.gather_cards()
        self.refresh()

    # Thinking and drawing

    def redraw(self) -> None:
        self.display.clear()
        self.refresh()

    def refresh(self) -> None:
        """Show and say what is known, and keep the timer running exactly while it is needed."""
        coach = self.at_table
        if coach:
            coach.update()
            self.update_menus()
        if coach and self._stacks_show(coach):
            scene = view.scene(coach)
            self._speak(coach, scene)
            self.display.draw(pointing.with_pointer(coach, scene), self._mouse.at)
            self._mouse.notice_scene()
        else:
            self.display.clear()
        self._set_timer(coach)

    def _speak(self, coach: Coach, scene: Scene) -> None:
        """Say what is new, unless a verdict is about to cut it off. An answer cannot wait."""
        is_answer = coach.reply is not None and not isinstance(coach.reply, Pasted)
        is_verdict_near = coach.shows_verdict and coach.watch.first_look()
        if is_answer or not is_verdict_near:
            speak(self._game, self._narrator.news(scene, isinstance(coach.reply, VerdictAsked)))

    def update_menus(self) -> None:
        if coach := self.at_table:
            self._controls.update_menus(coach)

    def _stacks_show(self, coach: Coach) -> bool:
        if not (coach.is_reviewing or self._game.is_aside):
            return True
        return coach.is_reviewing and self._game.is_aside and read_board(self._game) == coach.board

    def _lay_out(self, coach: Coach) -> None:
        """Make the stacks show the coach's side line, or the game again, if the table is free."""
        if self._stacks_show(coach) or not coach.room.table.is_free():
            return
        if coach.is_reviewing:
            self._game.step_aside(coach.board)
        else:
            self._game.come_back()

    def _set_timer(self, coach: Coach | None) -> None:
        game = self._game
        if self._timer is not None:
            game.top.after_cancel(self._timer)
            self._timer = None
        is_watched = coach and (game.canvas.winfo_viewable() or game.demo)
        if coach and is_watched and (coach.has_work or not self._stacks_show(coach)):
            can_work = not game.busy and coach.next_job() is not None
            delay = _WORKING_MS if can_work else _WAITING_MS
            self._timer = game.top.after_idle(self._schedule_tick, delay)
        else:
            self._collector.end()

    def _schedule_tick(self, delay: int) -> None:
        """Runs once Tk has painted. On a busy machine a timer is always due, and would go first."""
        self._timer = self._game.top.after(delay, self.tick)

    def tick(self) -> None:
        self._timer = None
        coach = self.at_table
        if coach and not self._game.busy:  # or else cards are in the air
            self._collector.begin()
            coach.serve()
        self._settle()

    def _settle(self) -> None:
        if coach := self.at_table:  # which a request may have replaced
            self._lay_out(coach)
        if self.coach:  # or else it has closed the game
            self.refresh()

    # The player's requests

    def ask(self, request: Callable[[Coach], object]) -> None:
        """Pass a player's request on. Its answer is spoken even if it is the same as before."""
        if coach := self.at_table:
            self._lay_out(coach)
            self._narrator.forget_note()
            request(coach)
            if isinstance(coach.reply, VerdictAsked):
                self._narrator.forget()
            self._settle()

    def tell(self, text: str) -> None:
        self.ask(lambda coach: coach.say(text))

    def point_at(self, cell: int | None) -> None:
        if (coach := self.at_table) and coach.pointer != cell:
            pointing.point_at(coach, cell)
            self.refresh()

    def run(self, command: str) -> None:
        self.ask(lambda coach: commands.run(coach, command))

    # The review

    @property
    def is_reviewing(self) -> bool:
        return self.coach is not None and self.coach.is_reviewing

    def leave_review(self) -> None:
        if self.coach:
            self.coach.leave_review()

    def try_move(self, move: Move) -> None:
        if self.coach:
            self.coach.try_move(move)
            self.refresh()

    def step(self, by: int) -> None:
        self.ask(lambda coach: coach.step(by))

    def refuse_bookmark(self) -> None:
        self.tell(messages.NO_BOOKMARK_IN_REVIEW)

    # The demo

    def demo_must_wait(self) -> bool:
        must_wait = self.coach is not None and helping.demo_must_wait(self.coach)
        self.refresh()
        return must_wait

    def demo_move(self) -> Move | None:
        return helping.demo_move(self.coach) if self.coach else None

    def explain_demo_stop(self) -> None:
        self.ask(helping.explain_demo_stop)

    # Counting

    @property
    def score(self) -> Score | None:
        return self.coach.score if self.coach else None

    def leave_game(self) -> None:
        if self.coach:
            self.coach.leave()

    @property
    def has_nothing_to_lose(self) -> bool:
        return self.coach is not None and self.coach.has_nothing_to_lose

    @property
    def record(self) -> Record:
        return self.coach.record if self.coach else Record()

    @property
    def is_hopeless(self) -> bool:
        return self.coach is not None and self.coach.is_hopeless

    def chosen_deal(self) -> str | None:
        """Return the number of a deal of the kind that the player asked for, unless any will do."""
        kind = profile.settings["new_deals"]
        return self.trainer.next_deal(kind) if self.trainer and kind != "any" else None

    # Speech

    def describe_game(self) -> str:
        coach = self.at_table
        return narrator.summary(pointing.with_pointer(coach, view.scene(coach))) if coach else ""

    def describe_gap(self, cell: int) -> str:
        coach = self.at_table
        if coach is None or cell not in coach.board.gaps():
            return ""
        return spoken(gap_words(coach.board, cell))
