"""Handlers that hear of an event before the host does, and leave its bindings as they are."""

from __future__ import annotations

import tkinter
from collections.abc import Callable, Mapping, Sequence


class Bindings:
    """A tag of our own, first on each widget.

    It is bound through the window, as the host's canvas may strip an event of its button.
    """

    def __init__(
        self,
        window: tkinter.Misc,
        widgets: Sequence[tkinter.Misc],
        tag: str,
        handlers: Mapping[str, Callable[[tkinter.Event[tkinter.Misc]], object]],
    ) -> None:
        self._window = window
        self._widgets = widgets
        self._tag = tag
        self._commands = {
            sequence: window.bind_class(tag, sequence, handler)
            for sequence, handler in handlers.items()
        }
        for widget in widgets:
            widget.bindtags((tag, *widget.bindtags()))

    def close(self) -> None:
        for widget in self._widgets:
            widget.bindtags([tag for tag in widget.bindtags() if tag != self._tag])
        for sequence, command in self._commands.items():
            # Whether `unbind_class` deletes the command too depends on Python's version.
            self._window.tk.call("bind", self._tag, sequence, "")
            self._window.deletecommand(command)
