"""Positions and games in and out of the window, by file and by clipboard.

The host's Export and Import entries want a `Solver_Class`, which would also wake its Solver
dialog. So while our game is open, those two entries lead here instead.
"""

from __future__ import annotations

import os
import tkinter
from collections.abc import Callable
from tkinter import filedialog

from ...board import Board
from ...coach.modes.state import Pasted
from ...coach.words import messages
from ...errors import SpacesAcesError
from ...files import write_atomically
from ...notation.game_text import Game, format_game, format_position, parse_game
from ...notation.text import read_utf8
from ..protocols import OurGame
from ..table.host_table import may_discard
from ..table.stacks import read_cells, read_history
from .controls import Listener
from .menu import MenuEnd

_FILE_ENTRIES = (".menubar.file.exportcurrentlayout", ".menubar.file.importstartinglayout")


class Exchange:
    def __init__(self, game: OurGame, bridge: Listener) -> None:
        self._game = game
        self._bridge = bridge
        self._menu = MenuEnd(game.app, "edit")
        self._menu.command("Copy position", "", self._copy_position)
        self._menu.command("Copy game", "", self._copy_game)
        self._menu.command("Paste position or game", "", self._paste)
        self._theirs = []
        for path, ours in zip(_FILE_ENTRIES, (self._export, self._import)):
            parent, index, _ = game.app.menubar.menupath[path]
            self._theirs.append((parent, index, parent.entrycget(index, "command")))
            parent.entryconfigure(index, command=ours)

    def close(self) -> None:
        self._menu.close()
        for parent, index, command in self._theirs:
            parent.deletecommand(str(parent.entrycget(index, "command")))
            parent.entryconfigure(index, command=command)

    # Out

    def _position(self) -> str:
        """Return the position on the table, which in a review is the side line's."""
        return format_position(Board(read_cells(self._game)))

    def _copy_position(self) -> None:
        if self._game.get_ready():
            self._copy(self._position(), messages.POSITION_COPIED)

    def _copy_game(self) -> None:
        if self._game.get_ready():
            self._game.come_back()
            opening, moves = read_history(self._game)
            played = Game(Board(opening.cells), moves[: self._game.moves.index])
            self._copy(format_game(played, self._game.deal_number), messages.GAME_COPIED)

    def _copy(self, text: str, message: str) -> None:
        self._game.top.clipboard_clear()
        self._game.top.clipboard_append(text)
        self._bridge.tell(message)

    def _export(self) -> None:
        if not self._game.get_ready():
            return
        text = self._position()
        name = f"spaces-and-aces-{self._game.deal_number or 'position'}.txt"
        if path := filedialog.asksaveasfilename(initialdir=self._folder(), initialfile=name):
            file = os.path.basename(path)
            try:
                write_atomically(path, text.encode())
                self._bridge.tell(messages.WRITTEN.format(file=file))
            except OSError as error:
                self._bridge.tell(messages.NOT_WRITTEN.format(file=file, cause=error.strerror))

    def _folder(self) -> str:
        return str(getattr(self._game.app.dn, "boards", self._game.app.dn.savegames))

    # In

    @staticmethod
    def read(text: str) -> Game:
        game = parse_game(text)
        game.opening.replay(game.moves)
        return game

    def _paste(self) -> None:
        if self._game.get_ready():
            self._start(messages.CLIPBOARD, self._game.top.clipboard_get)

    def _import(self) -> None:
        if not self._game.get_ready():
            return
        if path := filedialog.askopenfilename(initialdir=self._folder()):
            self._start(os.path.basename(path), lambda: read_utf8(path))

    def _start(self, source: str, text: Callable[[], str]) -> None:
        game = self._game
        try:
            pasted = self.read(text())
        except tkinter.TclError:
            self._bridge.tell(messages.NO_TEXT)
        except OSError as error:
            self._bridge.tell(messages.NOT_READ.format(source=source, cause=error.strerror))
        except SpacesAcesError as error:
            self._bridge.tell(messages.NOT_USABLE.format(source=source, cause=error))
        else:
            if may_discard(game):
                game.endGame()
                game.start_from(*pasted)
                self._bridge.ask(lambda coach: coach.answer(Pasted()))
