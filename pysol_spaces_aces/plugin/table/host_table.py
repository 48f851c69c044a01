"""The host's game as the coach's `Table`: all that the coach can do to it."""

from __future__ import annotations

from typing import cast

from pysollib.mygettext import _
from pysollib.pysoltk import MfxMessageDialog
from pysollib.settings import TITLE

from ...board import Move, Position
from ...coach.analysis.history import History
from ...coach.record import Record
from ...coach.words.phrases import move_words, spoken
from ..protocols import HostGame, OurGame
from .records import game_name
from .stacks import is_dealt, read_board, show_moves, write_history


class HostTable:
    """`coach.modes.room.Table` says what each method means. This serves one opening."""

    def __init__(self, game: HostGame, opening: Position) -> None:
        self._game = game
        self._opening = opening

    def is_free(self) -> bool:
        game = self._game
        is_taken = game.busy or game.pause or has_dialog(game) or self.is_in_use()
        return is_dealt(game) and not is_taken

    def is_in_use(self) -> bool:
        return bool(self._game.drag.stack or self._game.demo)

    def is_deal(self) -> bool:
        return getattr(self._game, "deal_number", "") is not None  # game 381 has only deals

    def allows(self, option: str) -> bool:
        return bool(getattr(self._game.app.opt, option))

    def may_discard(self) -> bool:
        return may_discard(self._game)

    def asks(self, question: str, yes: str, no: str) -> bool:
        # The host's `areYouSure` would take Enter for a yes, whichever button has the focus.
        dialog = MfxMessageDialog(
            self._game.top, TITLE, text=question, bitmap="question", strings=(yes, no), default=1
        )
        return bool(dialog.button == 0)

    def play(self, move: Move) -> None:
        position = read_board(self._game)
        rows = self._game.s.rows
        # Said first: any change of verdict that the move brings matters more.
        speak(self._game, spoken(f"{move_words(position, move)}."))
        rows[position.cells.index(move.card)].playMoveMove(1, rows[move.cell])

    def rewrite(self, history: History) -> None:
        game = self._game
        undone, made = write_history(game, history.opening, history.moves, history.played)
        if undone:  # however many, like one undo
            game.stats.undo_moves += 1
            game.stats.total_moves += 1
        game.stats.total_moves += made
        game.stats.player_moves += made
        game.playSample("move" if made else "undo")
        show_moves(game)
        game.checkForWin()

    def start(self, opening: Position, record: Record, number: str | None = None) -> None:
        game = cast(OurGame, self._game)
        game.endGame()
        game.start_from(opening, record=record.to_data(), number=number)

    def count_hint(self) -> None:
        self._game.stats.hints += 1

    def keep(self, record: Record) -> None:
        self._game.gsaveinfo.coach_record = record.to_data()

    def game_name(self) -> str:
        return game_name(self._game, self._opening)

    def times_saved(self) -> int:
        return int(self._game.gstats.saved)

    def player(self) -> str:
        return str(self._game.app.opt.player)


def has_dialog(game: HostGame) -> bool:
    return bool(game.top.tk.call("grab", "current"))


def may_discard(game: HostGame) -> bool:
    return not game.changed() or game.areYouSure(_("New game"))


def speak(game: HostGame, text: str) -> None:
    speech = getattr(game.app, "speech", None)  # PySolFC has it from 3.4 on
    if text and speech and not game.demo:
        speech.speak(text)
