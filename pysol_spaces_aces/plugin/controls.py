"""The keys and the Assist menu, turned into requests."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from ..board import Move
from ..coach import wording
from ..coach.choice import Choice
from ..coach.tutor import Tutor
from ..identity import GAME_ID
from .choices import settings
from .host import Game
from .keys import Keys
from .menu import MenuEnd

_SWITCHES = {
    "verdict_line": "Show the verdict",
    "gap_labels": "Label gaps",
    "coach_game_381": "Coach PySolFC's own Spaces and Aces",
}
_DEALS = {"any": "Any", "winnable": "Winnable only", "gentle": "Gentle"}
_GAPS = {f"{pad}{number}": number for number in (1, 2, 3, 4) for pad in ("", "KP_")}
# While a gap is chosen:
_STEPS = {"Right": 1, "Up": 1, "Left": -1, "Down": -1}
_RANKS = {**{str(rank): rank for rank in range(5, 10)}, "0": 10, "t": 10, "j": 11, "q": 12, "k": 13}
_PLAY, _CANCEL = ("Return", "KP_Enter", "space"), ("Escape", "BackSpace")


class Listener(Protocol):
    @property
    def at_table(self) -> Tutor | None: ...

    def ask(self, request: Callable[[Tutor], object]) -> None: ...

    def ask_verdict(self) -> None: ...

    def change_setting(self, name: str, value: str) -> None: ...

    def speak(self, text: str) -> None: ...


class _Command(NamedTuple):
    label: str
    run: Callable[[], None]
    needs: str = ""  # the host's option that must be on


class Controls:
    def __init__(self, game: Game, advisor: Listener) -> None:
        self._game, self._advisor = game, advisor
        ask = advisor.ask
        self._commands = {
            "t": _Command("Can it still be won?", advisor.ask_verdict),
            "m": _Command("Mark the moves", partial(ask, Tutor.mark_moves), "hint"),
            "b": _Command("Back to last winnable position", partial(ask, Tutor.take_back), "undo"),
            "e": _Command("Review, or next mistake", partial(ask, Tutor.review), "undo"),
        }
        self._menu = menu = MenuEnd(game.app, "assist")
        for key, command in self._commands.items():
            menu.command(command.label, key, partial(self._run, command))
        menu.separator()
        for name, label in _SWITCHES.items():
            menu.switch(label, settings[name], partial(advisor.change_setting, name))
        if game.id == GAME_ID:
            change = partial(advisor.change_setting, "new_deals")
            menu.choice("New deals", _DEALS, settings["new_deals"], change)
        names = (*self._commands, *_GAPS, *_STEPS, *_RANKS, *_PLAY, *_CANCEL)
        # The canvas may have the focus, and scrolls with the arrows.
        self._keys = [Keys(widget, names, self._press) for widget in (game.top, game.canvas)]

    def close(self) -> None:
        for keys in self._keys:
            keys.close()
        self._menu.close()

    def update_menu(self) -> None:
        for command in self._commands.values():
            self._menu.enable(command.label, self._allows(command.needs))

    def _allows(self, option: str) -> bool:
        return not option or bool(getattr(self._game.app.opt, option))

    def _ready(self, option: str = "") -> bool:
        return not self._game.app.menubar._cancelDrag() and self._allows(option)

    def _run(self, command: _Command) -> None:
        if self._ready(command.needs):
            command.run()

    def click_strip(self, played: int) -> None:
        if self._ready("undo"):
            self._advisor.ask(lambda tutor: tutor.go_to(played))

    def _press(self, key: str) -> bool:
        tutor = self._advisor.at_table
        if tutor and tutor.choice and self._choose(tutor.choice, key):
            return True
        if key in _GAPS and self._ready():
            self._advisor.ask(lambda tutor: tutor.choose_gap(_GAPS[key]))
        elif key in self._commands:
            self._run(self._commands[key])
        return key in _GAPS or key in self._commands

    def _choose(self, choice: Choice, key: str) -> bool:
        """Whether the key means something while a gap is chosen."""
        if key in _PLAY:
            if choice.move and self._ready():
                self._play(choice, choice.move)
            return True
        changed = None
        if key in _STEPS:
            changed = choice.step(_STEPS[key])
        elif key in _RANKS:
            changed = choice.of_rank(_RANKS[key])
        elif key not in _CANCEL:
            return False
        self._advisor.ask(lambda tutor: setattr(tutor, "choice", changed))
        return True

    def _play(self, choice: Choice, move: Move) -> None:
        position, rows = choice.position, self._game.s.rows
        # Said first: any change of verdict that the move brings matters more.
        self._advisor.speak(wording.spoken(f"{wording.move(position, move)}."))
        rows[position.cells.index(move.card)].playMoveMove(1, rows[move.cell])
