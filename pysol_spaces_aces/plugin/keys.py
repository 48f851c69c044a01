"""Keys that come before the host's own, and are given back to it afterwards."""

from __future__ import annotations

import tkinter
from collections.abc import Callable, Iterable

# Control, Alt, and Super or Command. A bare binding fires with these too.
_MODIFIERS = {"x11": 0x4 | 0x8 | 0x40, "aqua": 0x4 | 0x8 | 0x10, "win32": 0x4 | 0x20000}


class Keys:
    """`press` gets a key's name, or its letter in lower case, and says whether it used the key.

    This goes straight to Tcl, since the host's canvas has a `bind` that takes no script.
    """

    def __init__(
        self, widget: tkinter.Misc, names: Iterable[str], press: Callable[[str], bool]
    ) -> None:
        self._widget, self._press, tcl = widget, press, widget.tk
        self._modifiers = _MODIFIERS[tcl.call("tk", "windowingsystem")]
        self._command = widget.register(self._on_key)
        variants = {each for name in names for each in (name, name if name[1:] else name.upper())}
        keys = (f"<KeyPress-{each}>" for each in variants)
        self._theirs = {key: str(tcl.call("bind", widget, key)) for key in keys}
        for key, script in self._theirs.items():
            tcl.call("bind", widget, key, f"if {{[{self._command} %K %s]}} break\n{script}")

    def _on_key(self, name: str, state: str) -> int:
        plain = not int(state) & self._modifiers
        return int(plain and self._press(name if name[1:] else name.lower()))

    def close(self) -> None:
        for key, script in self._theirs.items():
            self._widget.tk.call("bind", self._widget, key, script)
        self._widget.deletecommand(self._command)
