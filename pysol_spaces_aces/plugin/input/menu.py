"""Entries of ours at the end of one of the host's menus. It stores indices, so we only append."""

from __future__ import annotations

import tkinter
from collections.abc import Callable, Mapping

from ..protocols import App

Change = Callable[[str], None]


class MenuEnd:
    """Uses `insert`, since the host's `add` would record our entries in its own index."""

    def __init__(self, app: App, name: str) -> None:
        self._menu = app.menubar.menupath[f".menubar.{name}"][2]
        self._first = (self._menu.index("end") or 0) + 1
        self._variables: dict[str, tkinter.StringVar] = {}  # by the name of a setting
        self._is_enabled: dict[str, bool] = {}  # by label
        self._submenus: list[tkinter.Menu] = []
        self.separator()

    def separator(self) -> None:
        self._menu.insert_separator("end")

    def command(self, label: str, key: str, command: Callable[[], object]) -> None:
        self._menu.insert_command("end", label=label, accelerator=key, command=command)

    def switch(self, label: str, name: str, change: Change) -> None:
        variable = self._variable(name)
        self._menu.insert_checkbutton(
            "end",
            label=label,
            onvalue="on",
            offvalue="off",
            variable=variable,
            command=lambda: change(variable.get()),
        )

    def choice(self, label: str, options: Mapping[str, str], name: str, change: Change) -> None:
        submenu = tkinter.Menu(self._menu, tearoff=False)
        variable = self._variable(name)
        for option, text in options.items():
            submenu.add_radiobutton(
                label=text, value=option, variable=variable, command=lambda: change(variable.get())
            )
        self._menu.insert_cascade("end", label=label, menu=submenu)
        self._submenus.append(submenu)

    def _variable(self, name: str) -> tkinter.StringVar:
        return self._variables.setdefault(name, tkinter.StringVar(self._menu))

    def show(self, name: str, value: str) -> None:
        """Tick a switch or a choice, if this menu has one of that name."""
        if name in self._variables and self._variables[name].get() != value:
            self._variables[name].set(value)

    def enable(self, label: str, is_enabled: bool) -> None:
        if self._is_enabled.get(label) != is_enabled:
            self._is_enabled[label] = is_enabled
            self._menu.entryconfigure(label, state="normal" if is_enabled else "disabled")

    def close(self) -> None:
        self._menu.delete(self._first, "end")
        for submenu in self._submenus:
            submenu.destroy()
        self._variables.clear()
