"""Joins the tutor to the host: reads the stacks, serves the jobs from one timer, and draws."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import cast

from ..board import Line, Move
from ..coach import narrator, view, wording
from ..coach.dealer import Dealer
from ..coach.jobs import Jobs, Kind
from ..coach.practice import Next, Practice
from ..coach.tutor import Tutor
from ..solver.proofs import plain_loss
from . import choices
from .collector import CollectorPause
from .controls import Controls
from .host import Game, OurGame
from .stacks import is_dealt, read_history, write_history
from .table import Table

_PAUSE_MS, _BUSY_PAUSE_MS = 1, 30
_LONG_DEALS = range(10**16, 10**20)  # those that the host picks from


class TableAdvisor:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.settings = choices.settings
        self.jobs = Jobs()
        self.tutor: Tutor | None = None
        self.dice = Random()
        self._dealer = Dealer(self.jobs, self.settings, self._draw_deal)
        self._practice = Practice(self.jobs, self.settings, self._draw_deal)
        self._narrator = narrator.Narrator()
        self._timer: str | None = None
        self._pause = CollectorPause()
        self._controls = Controls(game, self)
        self.table = Table(game, self.point_at, self._controls.click, self.refresh)

    def close(self) -> None:
        self.tutor = None
        self.jobs.cancel(*Kind)
        self.refresh()
        self._controls.close()
        self.table.close()

    def follow_game(self) -> None:
        game = self._game
        if is_dealt(game):
            opening, moves = read_history(game)
            if self.tutor is None or self.tutor.coach.opening != opening:
                self.tutor = Tutor(opening, self, self.settings, self.jobs)
                self._narrator.forget()
            self.tutor.follow(moves, game.moves.index)
            self.tutor.level = getattr(game, "level", None)
            self.tutor.standing = self._practice.progress()
        elif self.tutor:
            self.tutor.gather_cards()
        self.refresh()

    def redraw(self) -> None:
        self.table.draw(None)
        self.refresh()

    def update_menu(self) -> None:
        self._controls.update_menu()

    @property
    def at_table(self) -> Tutor | None:
        """The tutor, while there are cards to be seen."""
        return self.tutor if self.tutor and is_dealt(self._game) and not self._game.pause else None

    def refresh(self) -> None:
        """Show and say what is known, and keep the timer running exactly while there is work."""
        tutor = self.at_table
        self.jobs.pause(tutor is None or not self._game.canvas.winfo_viewable())
        if tutor:
            tutor.update()
            scene = view.scene(tutor)
            scene = scene._replace(offers=tuple(filter(self._controls.serves, scene.offers)))
            self.speak(
                self._narrator.news(scene if tutor.pointer is None else view.scene(tutor, False))
            )
        self.table.draw(scene if tutor else None)
        if self._timer is not None:
            self._game.top.after_cancel(self._timer)
        pause = _BUSY_PAUSE_MS if self._game.busy else _PAUSE_MS
        self._timer = self._game.top.after(pause, self.tick) if self.jobs else None
        if not self.jobs:
            self._pause.end()

    def tick(self) -> None:
        self._timer = None
        if not self._game.busy:  # or else cards are in the air
            self._pause.begin()
            self.jobs.serve()
        if self.tutor:  # a job's end may have left the game
            self.refresh()

    def speak(self, text: str) -> None:
        speech = getattr(self._game.app, "speech", None)  # PySolFC has it from 3.4 on
        if text and speech and not self._game.demo:
            speech.speak(text)

    def ask(self, request: Callable[[Tutor], object]) -> None:
        """Pass a player's request on. Its answer is spoken even if it is the same as before."""
        if tutor := self.at_table:
            self._narrator.forget_note()
            request(tutor)
            self.refresh()

    def tell(self, text: str) -> None:
        self.ask(lambda tutor: tutor.say(text))

    def ask_verdict(self) -> None:
        self._narrator.forget()
        self.ask(Tutor.think)

    def change_setting(self, name: str, value: str) -> None:
        try:
            self.settings.change(name, value)
        except OSError as error:
            self.tell(f"This choice could not be saved: {error.strerror}.")
        else:
            if name == "coach_game_381":
                self.tell("This applies from the next time that you select that game.")
        for watcher in choices.watchers:
            watcher()
        if name == "new_deals":
            self.jobs.cancel(Kind.DEAL)
            self._dealer.prepare()
        self.refresh()

    def practise(self, level: str = "") -> None:
        """Start the next exercise, or one of the level chosen."""
        game = cast(OurGame, self._game)

        def begin(level: int, ready: Next) -> None:
            game.endGame()
            if isinstance(ready, str):
                game.deal_by_chance(ready)
            else:
                game.start_from(ready, (), level)

        if level and int(level) != self._practice.level:
            self._practice.move_to(int(level))
        if not game.changed() or game.areYouSure("New game"):
            self.ask(lambda tutor: tutor.say(None))
            self._practice.start(begin)
        self.update_menu()
        self.refresh()

    def count_win(self, clean: bool) -> None:
        if self.tutor and self.tutor.level:
            self.tutor.standing = self._practice.count_win(self.tutor.level, clean)
            self.update_menu()
            self.refresh()

    # What the tutor does to the game

    def go_to(self, moves: Line, played: int) -> None:
        """Any number of undos or redos at once. Like one undo, it makes a win less than perfect."""
        game = self._game
        assert self.tutor is not None
        if (moves, played) != (self.tutor.coach.moves, game.moves.index):
            game.playSample("undo")
            write_history(game, self.tutor.coach.opening, moves, played)
            game.stats.undo_moves += 1
            game.stats.total_moves += 1
            game.show_moves()

    def count_hint(self) -> None:
        self._game.stats.hints += 1

    def step_aside(self) -> None:
        self._game.step_aside()

    def come_back(self, play_on: bool) -> None:
        self._game.come_back(play_on)

    # What the host asks

    def point_at(self, cell: int | None) -> None:
        if (tutor := self.at_table) and tutor.pointer != cell:
            tutor.pointer = cell
            self.refresh()

    def hint(self) -> None:
        self.ask(Tutor.hint)

    def leave_review(self) -> None:
        if self.tutor:
            self.tutor.leave_review()

    def demo_moves(self) -> list[Move]:
        move = self.tutor.next_move() if self.tutor else None
        return [move] if move else []

    def hold_demo(self) -> bool:
        """Whether the demo must wait for the coach, who will then resume it."""
        game, tutor, demo = self._game, self.tutor, self._game.demo
        self.jobs.cancel(Kind.DEAL)
        waits = bool(tutor and tutor.coach.is_open(tutor.coach.board))
        if waits:
            resume = partial(game.top.after_idle, game.demoEvent)
            self.ask(lambda tutor: tutor.think_for_demo(lambda: game.demo is demo, resume))
        return waits

    def explain_demo_stop(self) -> None:
        self.ask(Tutor.stop_demo)

    def describe_game(self) -> str:
        return narrator.summary(view.scene(tutor, False)) if (tutor := self.at_table) else ""

    def describe_gap(self, cell: int) -> str:
        tutor = self.at_table
        if tutor is None or cell not in tutor.coach.board.gaps():
            return ""
        return wording.spoken(wording.gap(tutor.coach.board, cell))

    def never_winnable(self) -> bool:
        if self.tutor is None:
            return False
        coach = self.tutor.coach
        return coach.never_winnable or bool(plain_loss(coach.opening))

    def _draw_deal(self) -> str:
        return str(self.dice.randrange(_LONG_DEALS.start, _LONG_DEALS.stop))

    def ready_deal(self) -> str | None:
        """The number of a deal of the kind that the player asked for, if one is at hand."""
        number = self._dealer.take()
        self._dealer.prepare()
        return number

    def check_deal(self, number: str, replace: Callable[[str], None]) -> None:
        self._dealer.check(number, replace)
        self.refresh()
