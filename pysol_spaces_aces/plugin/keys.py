"""Every key, before the host sees it. Those typed while a card is in the air wait their turn."""

from __future__ import annotations

import re
import tkinter
from collections.abc import Callable

from .host import Game
from .stacks import is_dealt

_TAG = "spaces_aces_keys"
# Control, Alt, and Super or Command.
_MODIFIERS = {"x11": 0x4 | 0x8 | 0x40, "aqua": 0x4 | 0x8 | 0x10, "win32": 0x4 | 0x20000}
_LEVEL_KEYS = ("Shift_", "Caps_", "Num_", "ISO_Level", "Mode_")  # AZERTY's digits need one
_RETRY_MS = 10


class Keys:
    """`press` gets a key's name, or its letter in lower case, and says whether it used the key."""

    def __init__(self, game: Game, press: Callable[[str], bool]) -> None:
        self._game, self._press = game, press
        self._modifiers = _MODIFIERS[game.top.tk.call("tk", "windowingsystem")]
        self._waiting: list[str] = []
        self._timer: str | None = None
        self._command = game.top.bind_class(_TAG, "<KeyPress>", self._on_key)
        for widget in (game.top, game.canvas):  # either may have the focus
            widget.bindtags((_TAG, *widget.bindtags()))

    def _on_key(self, event: tkinter.Event[tkinter.Misc]) -> str | None:
        game, name = self._game, event.keysym
        if name.startswith(_LEVEL_KEYS):
            return "break"
        if re.fullmatch(r"F\d+", name):  # which nobody takes for a card
            return None
        key = "" if int(event.state) & self._modifiers else name if name[1:] else name.lower()
        if key and (self._waiting or (game.busy and is_dealt(game) and not game.demo)):
            self._waiting.append(key)
            self._timer = self._timer or game.top.after(_RETRY_MS, self._retry)
            return "break"
        used = self._press(key)
        self._catch_up()
        return "break" if used else None

    def _catch_up(self) -> None:
        while self._waiting and not self._game.busy:
            self._press(self._waiting.pop(0))

    def _retry(self) -> None:
        self._catch_up()
        self._timer = self._game.top.after(_RETRY_MS, self._retry) if self._waiting else None

    def close(self) -> None:
        top = self._game.top
        self._waiting.clear()
        if self._timer:
            top.after_cancel(self._timer)
        for widget in (top, self._game.canvas):
            widget.bindtags([tag for tag in widget.bindtags() if tag != _TAG])
        top.unbind_class(_TAG, "<KeyPress>")
        top.deletecommand(self._command)
