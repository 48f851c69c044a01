"""Every key, before the host sees it.

Those typed while a card is in the air wait their turn. If a dialog comes first, they are dropped:
by the time it is answered, the table that they were meant for may be gone. Nor does a dialog
hear of a key that was already held down when it opened: at the table, in a menu or in a dialog.
"""

from __future__ import annotations

import re
import tkinter
from collections.abc import Callable
from typing import NamedTuple

from ..protocols import HostGame
from ..table.host_table import has_dialog
from ..table.stacks import is_dealt
from .bindings import Bindings

_TAG = "spaces_aces_keys"
_DIALOG_TAG = "spaces_aces_dialog"
# Control, Alt, and Super or Command.
_MODIFIERS = {"x11": 0x4 | 0x8 | 0x40, "aqua": 0x4 | 0x8 | 0x10, "win32": 0x4 | 0x20000}
_LEVEL_KEYS = ("Shift_", "Caps_", "Num_", "ISO_Level", "Mode_")  # AZERTY's digits need one
_MODIFIER_KEYS = (*_LEVEL_KEYS, "Control_", "Alt_", "Meta_", "Super_")  # a held key repeats on
ARROWS = ("Left", "Right", "Up", "Down")
_RETRY_MS = 10
_QUICKEST_FINGER_MS = 50  # from letting a key go to pressing it again
_LONGEST_DELAY_MS = 1100  # before a key that is held down repeats
_MOST_REPEATS = 4  # of one letter that may wait, so that a key held down does not run on


class _Stroke(NamedTuple):
    """`key` is a name, a letter in lower case, or nothing if a modifier is down."""

    key: str
    keycode: int
    state: int
    is_held: bool


class Keys:
    """`press` gets each key and whether it is only being held down, and says if it used it.

    The host gets the others.
    """

    def __init__(self, game: HostGame, press: Callable[[str, bool], bool]) -> None:
        self._game = game
        self._press = press
        self._system = game.top.tk.call("tk", "windowingsystem")
        self._waiting: list[_Stroke] = []
        self._timer: str | None = None
        self._last_used: str | None = None
        self._is_passing_on = False
        self._last_event: tkinter.Event[tkinter.Misc] | None = None
        self._pressed_in = ""  # the menu or dialog in which that key went down, if any
        handlers = {
            "<KeyPress>": self._on_key,
            "<KeyRelease>": self._on_release,
            "<ButtonPress>": self._on_click,
        }
        widgets = [game.top, game.canvas]  # either may have the focus
        in_dialogs = {"<KeyPress>": self._on_key_in_dialog, "<KeyRelease>": self._on_release}
        self._bindings = [
            Bindings(game.top, widgets, _TAG, handlers),
            Bindings(game.top, [], _DIALOG_TAG, in_dialogs),
            Bindings(game.top, [], "all", {"<FocusIn>": self._on_focus}),
        ]

    def close(self) -> None:
        self._waiting.clear()
        if self._timer:
            self._game.top.after_cancel(self._timer)
        for bindings in self._bindings:
            bindings.close()

    def _on_click(self, event: tkinter.Event[tkinter.Misc]) -> None:
        self._last_used = None

    def _on_release(self, event: tkinter.Event[tkinter.Misc]) -> None:
        if self._last_event and self._last_event.keycode == event.keycode:
            self._last_event = event

    def _is_held(self, event: tkinter.Event[tkinter.Misc]) -> bool:
        """Whether the keyboard is repeating a key. All but Windows release it before each repeat.

        A key that closes a dialog can lose its release with it. Except on Windows, the next press
        is then a new tap.
        """
        last = self._last_event
        if last is None or last.keycode != event.keycode:
            return False
        was_release_lost = bool(self._pressed_in) and self._system != "win32"
        if last.type == tkinter.EventType.KeyRelease or was_release_lost:
            return 0 <= event.time - last.time < _QUICKEST_FINGER_MS
        return 0 <= event.time - last.time < _LONGEST_DELAY_MS

    def _on_focus(self, event: tkinter.Event[tkinter.Misc]) -> None:
        """Put our tag first on a menu or a dialog's widget. It may be one that only Tcl knows."""
        tcl = self._game.top.tk
        if tcl.call("winfo", "exists", event.widget):
            tags = list(map(str, tcl.splitlist(tcl.call("bindtags", event.widget))))
            if _TAG not in tags and _DIALOG_TAG not in tags:
                tcl.call("bindtags", event.widget, (_DIALOG_TAG, *tags))

    def _on_key_in_dialog(self, event: tkinter.Event[tkinter.Misc]) -> str | None:
        """Let a key repeat only where it went down. An arrow may run on from menu to menu."""
        if event.keysym.startswith(_MODIFIER_KEYS):
            return None
        window = str(self._game.top.tk.call("winfo", "toplevel", event.widget))
        if not self._is_held(event):
            self._pressed_in = window
        self._last_event = event
        return None if window == self._pressed_in or event.keysym in ARROWS else "break"

    def _on_key(self, event: tkinter.Event[tkinter.Misc]) -> str | None:
        name = event.keysym
        if self._is_passing_on:
            self._is_passing_on = False
            return None
        if name.startswith(_LEVEL_KEYS):
            return "break"
        key = name.lower() if len(name) == 1 else name
        if int(event.state) & _MODIFIERS[self._system]:
            key = ""
        stroke = _Stroke(key, event.keycode, int(event.state), self._is_held(event))
        if not name.startswith(_MODIFIER_KEYS):
            self._last_event, self._pressed_in = event, ""
        if has_dialog(self._game):
            return "break"
        if self._waiting or (self._game.busy and is_dealt(self._game)):
            self._hold(stroke)
            return "break"
        return "break" if self._use(stroke) else None

    def _use(self, stroke: _Stroke) -> bool:
        """Offer a key. One that has just been ours stays so, or a second Enter would undo."""
        key = stroke.key
        if re.fullmatch(r"F\d+", key):  # which nobody takes for a card
            return False
        is_repeat = key == self._last_used
        is_used = self._press(key, stroke.is_held) or is_repeat
        self._last_used = key if is_used else None
        return is_used

    def _hold(self, stroke: _Stroke) -> None:
        self._game.stopDemo()
        latest = [each.keycode for each in self._waiting[-_MOST_REPEATS:]]
        if len(stroke.key) > 1 or latest.count(stroke.keycode) < _MOST_REPEATS:
            self._waiting.append(stroke)
        self._set_timer()

    def _set_timer(self) -> None:
        if self._waiting and self._timer is None:
            self._timer = self._game.top.after(_RETRY_MS, self._catch_up)

    def _catch_up(self) -> None:
        self._timer = None
        if has_dialog(self._game):
            self._waiting.clear()
        stroke = self._waiting.pop(0) if self._waiting and not self._game.busy else None
        self._set_timer()  # first, as this key may open a dialog
        if stroke and not self._use(stroke):
            self._pass_on(stroke)

    def _pass_on(self, stroke: _Stroke) -> None:
        self._is_passing_on = True
        self._game.top.event_generate("<KeyPress>", keycode=stroke.keycode, state=stroke.state)
        self._is_passing_on = False
