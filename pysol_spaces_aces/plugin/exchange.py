"""Positions and games in and out of the window, by file and by clipboard.

The host's Export and Import entries want a `Solver_Class`, which would also wake its Solver
dialog. So while our game is open, those two entries lead here instead.
"""

from __future__ import annotations

import os
import tkinter
from collections.abc import Callable
from tkinter import filedialog

from ..board import Board
from ..errors import SpacesAcesError
from ..notation.files import write_atomically
from ..notation.game_text import Game, format_game, format_position, parse_game
from ..notation.text import read_utf8
from .host import OurGame
from .menu import MenuEnd
from .stacks import read_cells, read_history

_FILE_ENTRIES = (".menubar.file.exportcurrentlayout", ".menubar.file.importstartinglayout")


class Exchange:
    def __init__(self, game: OurGame, tell: Callable[[str], None]) -> None:
        self._game, self._tell, self._menubar = game, tell, game.app.menubar
        self._menu = menu = MenuEnd(game.app, "edit")
        menu.command("Copy position", "", lambda: self._copy(self._position, "The position"))
        menu.command("Copy game", "", lambda: self._copy(self._whole_game, "The game"))
        menu.command("Paste position or game", "", self._paste)
        self._theirs = []
        for path, ours in zip(_FILE_ENTRIES, (self._export, self._import)):
            parent, index, _ = self._menubar.menupath[path]
            self._theirs.append((parent, index, parent.entrycget(index, "command")))
            parent.entryconfigure(index, command=ours)

    def close(self) -> None:
        self._menu.close()
        for parent, index, command in self._theirs:
            parent.deletecommand(str(parent.entrycget(index, "command")))
            parent.entryconfigure(index, command=command)

    # Out

    def _position(self) -> str:
        return format_position(Board(read_cells(self._game)))

    def _whole_game(self) -> str:
        with self._game.as_played():
            opening, moves = read_history(self._game)
            played = Game(Board(opening.cells), moves[: self._game.moves.index])
        return format_game(played, self._game.deal_number)

    def _copy(self, text: Callable[[], str], what: str) -> None:
        if not self._menubar._cancelDrag():
            self._game.top.clipboard_clear()
            self._game.top.clipboard_append(text())
            self._tell(f"{what} is on the clipboard, as text.")

    def _export(self) -> None:
        if self._menubar._cancelDrag():
            return
        name = f"spaces-and-aces-{self._game.deal_number or 'position'}.txt"
        if path := filedialog.asksaveasfilename(initialdir=self._folder(), initialfile=name):
            try:
                write_atomically(path, self._position().encode())
                self._tell(f"Wrote {os.path.basename(path)}.")
            except OSError as error:
                self._tell(f"{os.path.basename(path)} could not be written: {error.strerror}.")

    def _folder(self) -> str:
        return str(getattr(self._game.app.dn, "boards", self._game.app.dn.savegames))

    # In

    @staticmethod
    def read(text: str) -> Game:
        game = parse_game(text)
        game.opening.replay(game.moves)
        return game

    def _paste(self) -> None:
        if not self._menubar._cancelDrag():
            self._start("The clipboard", self._game.top.clipboard_get)

    def _import(self) -> None:
        if self._menubar._cancelDrag():
            return
        if path := filedialog.askopenfilename(initialdir=self._folder()):
            self._start(os.path.basename(path), lambda: read_utf8(path))

    def _start(self, source: str, text: Callable[[], str]) -> None:
        game = self._game
        try:
            pasted = self.read(text())
        except tkinter.TclError:
            self._tell(f"{source} holds no text.")
        except OSError as error:
            self._tell(f"{source} could not be read: {error.strerror}.")
        except SpacesAcesError as error:
            self._tell(f"{source} could not be used: {error}.")
        else:
            if not game.changed() or game.areYouSure("New game"):
                game.endGame()
                game.start_from(*pasted)
                self._tell("This game stays out of the statistics.")
