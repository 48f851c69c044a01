"""A real PySolFC inside this process, stepped event by event, for tests and the benchmark.

It needs a display, uses the profile in `$HOME`, and can be started once per process.
"""

from __future__ import annotations

import sys
import time
import traceback
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from ..plugin.identity import GAME_ID

_HANG_SECONDS = 300  # longer than any wait on a busy machine


class Driver:
    def __init__(self, script: Path, *flags: str) -> None:
        sys.path.insert(0, str(script.parent))
        sys.argv = [str(script), "--nosound", *flags]
        from pysollib.init import init

        init()  # the host's other modules read what this sets
        from pysollib.app import Application
        from pysollib.main import pysol_init

        self.app = app = Application()
        if pysol_init(app, sys.argv):
            raise RuntimeError("PySolFC did not start")
        self.top = app.top
        self.errors: list[str] = []
        self._quitting = False
        self._key_times = count(0, 2000)  # in ms, so that no key seems to be held down
        self.top.report_callback_exception = self._record_error
        # We step the loop ourselves, and do what the host does between two games.
        self.top.mainloop = lambda: None
        self.top.mainquit = lambda: setattr(self, "_quitting", True)
        options = app.opt
        options.splashscreen = options.confirm = False
        options.redeal_animation = options.win_animation = False
        options.animations = 0
        options.timeouts = dict.fromkeys(options.timeouts, 0.001)
        options.timeouts["demo"] = 0.0
        self.main_loop = app.mainproc()  # the host's own, as a generator that has not started

    @property
    def game(self) -> Any:
        return self.app.game

    def open(self, deal: int | str | None = None, game_id: int = GAME_ID) -> Any:
        """Leave the current game, if any, and deal another."""
        self._switch(game_id, None if deal is None else self.shuffler(deal))
        return self.game

    @staticmethod
    def shuffler(deal: int | str) -> Any:
        """Return what the host makes of a typed deal number."""
        from pysollib.pysolrandom import construct_random

        return construct_random(str(deal))

    def menu(self, name: str) -> Any:
        return self.app.menubar.menupath[f".menubar.{name}"][2]

    def submenu(self, label: str) -> Any:
        """Return one of our lists of choices in the Assist menu."""
        assist = self.menu("assist")
        return assist.nametowidget(assist.entrycget(label, "menu"))

    def paste(self, text: str) -> None:
        self.top.clipboard_clear()
        self.top.clipboard_append(text)
        self.menu("edit").invoke("Paste position or game")

    def press(self, key: str) -> None:
        self.game.canvas.focus_force()
        self.wait(lambda: self.top.focus_get() is not None)
        sequence = f"<{key}>" if "-" in key else f"<KeyPress-{key}>"
        self.game.canvas.event_generate(sequence, time=next(self._key_times))

    def wait(self, done: Callable[[], object]) -> None:
        """Handle events until the condition holds."""
        if not self._run(done, _HANG_SECONDS):
            raise TimeoutError(f"PySolFC did not get there in {_HANG_SECONDS} s")

    def idle(self, seconds: float) -> None:
        """Handle events for so long."""
        self._run(lambda: False, seconds)

    def _run(self, done: Callable[[], object], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        alarm = self.top.after(int(seconds * 1000) + 1, lambda: None)
        try:
            while True:
                if self._quitting:
                    self._switch(self.app.nextgame.id, self.app.nextgame.random)
                if done():
                    return True
                if time.monotonic() >= deadline:
                    return False
                self.top.tk.dooneevent()
        finally:
            self.top.after_cancel(alarm)

    def _switch(self, game_id: int, random: Any) -> None:
        self._quitting = False
        if self.game:
            self.app.freeGame()
            self._cancel_layout_timers()
        self.app.nextgame.id = 0
        self.app.nextgame.random = None
        self.app.runGame(game_id, random)

    def _cancel_layout_timers(self) -> None:
        """Cancel the timers that the host leaves running, which fail once their game is gone."""
        for timer, script in self.timers().items():
            if script.endswith(("_resizeHandler", "_configureHandler")):
                self.top.after_cancel(timer)

    def timers(self) -> dict[str, str]:
        """List each pending timer's Tcl command, which ends in its Python function's name."""
        tcl = self.top.tk
        pending = tcl.splitlist(tcl.call("after", "info"))
        return {each: str(tcl.splitlist(tcl.call("after", "info", each))[0]) for each in pending}

    def _record_error(self, *error: Any) -> None:
        self.errors.append("".join(traceback.format_exception(*error)))
