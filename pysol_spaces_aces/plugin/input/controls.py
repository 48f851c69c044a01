"""Keys, buttons and menu entries, all made from the coach's table of commands."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ...coach.modes import choosing, commands, helping, practising, reviewing
from ...coach.modes.coach import Coach
from ...coach.modes.commands import COMMANDS, Command
from ...coach.practice.exercises import LEVELS
from ...coach.practice.progress import WHOLE_DEAL
from ...coach.practice.trainer import Trainer
from ...coach.words import messages
from ...coach.words.phrases import key_name, trouble_words
from .. import profile
from ..protocols import HostGame
from .keys import ARROWS, Keys
from .menu import MenuEnd

_SWITCHES = {
    "verdict_line": "Show the verdict",
    "gap_labels": "Label gaps",
    "coach_game_381": "Coach PySolFC's own Spaces and Aces",
}
_DEALS = {"any": "Any", "winnable": "Winnable only", "gentle": "Gentle"}
_LEVELS = {str(n): f"{n}: {out[0]} to {out[-1]} cards out" for n, out in LEVELS.items()}
_LEVELS[str(WHOLE_DEAL)] = "Whole deals"
_UNLOCKED = "Insert End Down Next Left Begin Right Home Up Prior"  # 0 to 9, with Num Lock off
_KEYPAD_DIGITS = {f"KP_{name}": str(digit) for digit, name in enumerate(_UNLOCKED.split())}
_REDO_ALL = ".menubar.edit.redoall"


class Listener(Protocol):
    coach: Coach | None
    trainer: Trainer | None

    def ask(self, request: Callable[[Coach], object]) -> None: ...

    def tell(self, text: str) -> None: ...

    def refresh(self) -> None: ...


class Controls:
    def __init__(self, game: HostGame, bridge: Listener) -> None:
        self._game = game
        self._bridge = bridge
        self._entries = [
            command
            for command in COMMANDS
            if command.label and (bridge.trainer or "practice" not in command.needs)
        ]
        self._menu = self._build_menu()
        self._keys = Keys(game, self._press)
        self._began_on_keypad = False  # whether this move's gap was chosen there, Num Lock off

    def close(self) -> None:
        self._keys.close()
        self._menu.close()

    def _request(self, request: Callable[[Coach], object]) -> None:
        if self._game.get_ready():
            self._bridge.ask(request)

    def _run(self, name: str) -> None:
        self._request(lambda coach: commands.run(coach, name))

    # The menus

    def _build_menu(self) -> MenuEnd:
        menu = MenuEnd(self._game.app, "assist")
        for command in self._entries:
            run = partial(self._run, command.name)
            menu.command(command.label, self._accelerator(command), run)
        menu.separator()
        for name, label in _SWITCHES.items():
            menu.switch(label, name, partial(self._change_setting, name))
        if self._bridge.trainer:
            change = partial(self._change_setting, "new_deals")
            menu.choice("New deals", _DEALS, "new_deals", change)
            menu.choice("Practice level", _LEVELS, "level", self._practise_at)
        return menu

    def _accelerator(self, command: Command) -> str:
        if not command.keys:
            return ""
        if self._game.top.tk.call("tk", "windowingsystem") == "aqua":  # which wants Tk's names
            return command.keys[0].capitalize()
        return key_name(command.keys[0])

    def update_menus(self, coach: Coach) -> None:
        for command in self._entries:
            self._menu.enable(command.label, commands.is_available(command, coach))
        for name in (*_SWITCHES, "new_deals"):
            self._menu.show(name, profile.settings[name])
        if trainer := self._bridge.trainer:
            self._menu.show("level", str(trainer.progress.level))
        self._update_host_entries(coach)

    def _update_host_entries(self, coach: Coach) -> None:
        """Make Undo, Redo and Auto drop follow what the table shows, in the toolbar too."""
        menubar = self._game.app.menubar
        history = coach.history
        may_undo = bool(self._game.app.opt.undo)
        wanted = {
            "undo": may_undo and history.played > 0,
            "redo": may_undo and history.played < len(history.moves),
            "autodrop": helping.can_finish(coach),
        }
        if any(bool(getattr(menubar.menustate, name)) != wanted[name] for name in wanted):
            for name, is_enabled in wanted.items():
                setattr(menubar.menustate, name, is_enabled)
            menubar._updateMenus()
        parent, index, _ = menubar.menupath[_REDO_ALL]
        may_redo_all = wanted["redo"] and not coach.is_reviewing
        state = "normal" if may_redo_all else "disabled"
        if parent.entrycget(index, "state") != state:
            parent.entryconfigure(index, state=state)

    def _change_setting(self, name: str, value: str) -> None:
        profile.settings.change(name, value)
        for watcher in profile.watchers:
            watcher()
        if trouble := trouble_words(messages.CHOICE_NOT_SAVED, profile.settings.store):
            self._bridge.tell(trouble)
        elif name == "coach_game_381":
            self._bridge.tell(messages.APPLIES_NEXT_TIME)
        self._bridge.refresh()

    def _practise_at(self, level: str) -> None:
        self._request(lambda coach: practising.practise_at(coach, int(level)))
        self._bridge.refresh()  # which puts the menu's mark back, if nothing came of it

    # The bar

    def click(self, target: int | str) -> None:
        """Handle a click on a command's button, or on the strip at so many moves played."""
        if isinstance(target, str):
            self._run(target)
        elif self._game.app.opt.undo:
            self._request(lambda coach: reviewing.go_to(coach, target))

    # The keys

    def _press(self, name: str, is_held: bool) -> bool:
        """Run a key's command, and return whether it has one just now."""
        coach = self._bridge.coach
        if coach is None:
            return False
        key = self._meaning(name, choosing.is_choosing(coach))
        if command := commands.command_for(coach, key):
            if command.repeats or not is_held:
                self._run(command.name)
            return True
        if choosing.is_choosing(coach):
            self._bridge.ask(choosing.let_card_go)
        return name == "KP_Enter"  # which the host would take for an undo

    def _meaning(self, name: str, is_choosing: bool) -> str:
        """Translate a key of the keypad. Its arrows are digits in a move that began there."""
        if not is_choosing:
            self._began_on_keypad = name in _KEYPAD_DIGITS
        key = name.removeprefix("KP_")
        if key in ARROWS and not self._began_on_keypad:
            return key
        return "Return" if key == "Enter" else _KEYPAD_DIGITS.get(name, key)
