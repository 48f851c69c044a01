"""The keys and the Assist menu, turned into requests."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from ..board import Move
from ..coach import wording
from ..coach.choice import Choice
from ..coach.exercises import LEVELS
from ..coach.scene import Offer
from ..coach.tutor import Tutor
from .bar import key_name
from .choices import settings
from .host import Game
from .identity import GAME_ID
from .keys import Keys
from .menu import MenuEnd

_SWITCHES = {
    "verdict_line": "Show the verdict",
    "gap_labels": "Label gaps",
    "coach_game_381": "Coach PySolFC's own Spaces and Aces",
}
_DEALS = {"any": "Any", "winnable": "Winnable only", "gentle": "Gentle"}
_LEVELS = {str(n): f"{n}: about {6 * (n + 1)} cards out" for n in LEVELS}
_GAPS = {str(number): number for number in (1, 2, 3, 4)}
_UNLOCKED = "Insert End Down Next Left Begin Right Home Up Prior"  # 0 to 9, with Num Lock off
_KEYPAD = {f"KP_{name}": str(digit) for digit, name in enumerate(_UNLOCKED.split())}
_WALK = {"Right": 1, "Left": -1}
# While a gap is chosen:
_STEPS = {"Right": 1, "Up": 1, "Left": -1, "Down": -1}
_RANKS = {**{str(rank): rank for rank in range(5, 10)}, "0": 10, "t": 10, "j": 11, "q": 12, "k": 13}
_PLAY, _CANCEL = ("Return", "Enter", "space"), ("Escape", "BackSpace")


class Listener(Protocol):
    @property
    def at_table(self) -> Tutor | None: ...

    def ask(self, request: Callable[[Tutor], object]) -> None: ...

    def ask_verdict(self) -> None: ...

    def change_setting(self, name: str, value: str) -> None: ...

    def speak(self, text: str) -> None: ...

    def practise(self, level: str = "") -> None: ...


class _Command(NamedTuple):
    label: str
    run: Callable[[], None]
    needs: str = ""  # the host's option that must be on
    in_review: bool = False  # at other times the key is the host's


def _play_on(tutor: Tutor) -> None:
    tutor.leave_review(play_on=True)


class Controls:
    def __init__(self, game: Game, advisor: Listener) -> None:
        self._game, self._advisor = game, advisor
        ask = advisor.ask
        self._commands = {
            "t": _Command("Can it still be won?", advisor.ask_verdict),
            "m": _Command("Mark the moves", partial(ask, Tutor.mark_moves), "hint"),
            "b": _Command("Back to last winnable position", partial(ask, Tutor.take_back), "undo"),
            "e": _Command("Review, or next mistake", partial(ask, Tutor.review), "undo"),
            "w": _Command("Step through the better line", partial(ask, Tutor.walk), "undo"),
            "o": _Command("Play on from the review", partial(ask, _play_on), in_review=True),
            "Escape": _Command("Leave the review", partial(ask, Tutor.leave_review), "", True),
        }
        if game.id == GAME_ID:
            self._commands["x"] = _Command("Practice, or next exercise", advisor.practise)
        self._menu = menu = MenuEnd(game.app, "assist")
        for key, command in self._commands.items():
            menu.command(command.label, key_name(key), partial(self._run, command))
        menu.separator()
        for name, label in _SWITCHES.items():
            menu.switch(label, name, partial(advisor.change_setting, name))
        if game.id == GAME_ID:
            change = partial(advisor.change_setting, "new_deals")
            menu.choice("New deals", _DEALS, "new_deals", change)
            menu.choice("Practice level", _LEVELS, "practice_level", self._practise)
        self._keys = Keys(game, self._press)
        self._by_digits = True  # whether the keypad's arrows are digits in this move

    def close(self) -> None:
        self._keys.close()
        self._menu.close()

    def update_menu(self) -> None:
        for command in self._commands.values():
            self._menu.enable(command.label, self._applies(command))
        self._menu.show(settings)

    def _applies(self, command: _Command) -> bool:
        return self._allows(command.needs) and not (command.in_review and not self._game.held)

    def serves(self, offer: Offer) -> bool:
        command = self._commands.get(offer.key)
        if command is None:
            return self._allows("hint") if offer.key == "h" else offer.key in _WALK
        return self._allows(command.needs)

    def _allows(self, option: str) -> bool:
        return not option or bool(getattr(self._game.app.opt, option))

    def _ready(self, option: str = "") -> bool:
        return not self._game.app.menubar._cancelDrag() and self._allows(option)

    def _run(self, command: _Command) -> None:
        if self._ready(command.needs):
            command.run()

    def _practise(self, level: str) -> None:
        if self._ready():
            self._advisor.practise(level)

    def click(self, target: int | str) -> None:
        """On the strip, at so many moves played; or on the words for a key."""
        if target == "h":
            self._game.app.menubar.mHint()
        elif isinstance(target, str):
            self._command(target)
        elif self._ready("undo"):
            self._advisor.ask(lambda tutor: tutor.go_to(target))

    def _press(self, name: str) -> bool:
        tutor = self._advisor.at_table
        choice, key = tutor and tutor.choice, name.removeprefix("KP_")
        if not choice:
            self._by_digits = name in _KEYPAD
        if self._by_digits or key not in _STEPS:
            key = _KEYPAD.get(name, key)
        if choice and key not in _GAPS and self._choose(choice, key):
            return True
        if key in _GAPS and self._ready():
            self._advisor.ask(lambda tutor: tutor.choose_gap(_GAPS[key]))
        return key in _GAPS or self._command(key)

    def _command(self, key: str) -> bool:
        """Whether the key is ours just now."""
        command, tutor = self._commands.get(key), self._advisor.at_table
        if key in _WALK and tutor and tutor.lesson and tutor.plan and tutor.plan.mends:
            command = _Command("", partial(self._advisor.ask, lambda each: each.walk(_WALK[key])))
        if command is None or (command.in_review and not self._game.held):
            return False
        self._run(command)
        return True

    def _choose(self, choice: Choice, key: str) -> bool:
        """Whether the key means something while a gap is chosen. Any other lets the card go."""
        if key in _PLAY:
            if choice.move and self._ready():
                self._play(choice, choice.move)
            return True
        changed = choice.step(_STEPS[key]) if key in _STEPS else choice.of_rank(_RANKS.get(key))
        kept = None if key in _CANCEL else changed
        self._advisor.ask(lambda tutor: setattr(tutor, "choice", kept))
        return key in (*_STEPS, *_RANKS, *_CANCEL)

    def _play(self, choice: Choice, move: Move) -> None:
        position, rows = choice.position, self._game.s.rows
        # Said first: any change of verdict that the move brings matters more.
        self._advisor.speak(wording.spoken(f"{wording.move(position, move)}."))
        rows[position.cells.index(move.card)].playMoveMove(1, rows[move.cell])
