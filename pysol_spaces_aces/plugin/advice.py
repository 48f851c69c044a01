"""The advice as a mixin: each of the host's hooks, passed on to an advisor."""

from __future__ import annotations

import traceback
from typing import TYPE_CHECKING

from pysollib import settings as host_settings
from pysollib.layout import Layout
from pysollib.pysoltk import MfxCanvasText

from ..board import COLUMNS
from .hint import DEMO_LEVEL, EveryMove, Hint, as_hints
from .host import HostCard, Stack
from .no_advice import NoAdvice
from .stacks import is_dealt

if TYPE_CHECKING:
    from pysollib.games.montana import BlueMoon as Base
else:
    Base = object

_BAR_HEIGHT = 1.35  # in cards


class Advice(Base):
    """For a game with Blue Moon's grid and our rule. It adds no stack, and nothing to a save."""

    Hint_Class = EveryMove
    advisor = NoAdvice()  # as in a preview
    dealing = False
    stuck = False  # PySolFC has it from 2.18 on

    def createGame(self, **options: bool) -> None:
        super().createGame(**options)
        layout, last = Layout(self), self.s.rows[-1]
        grid_bottom = last.y + layout.CH
        # The host scales this size to the whole canvas, then shifts it by an unscaled margin.
        width, height = last.x + layout.CW + layout.XM, grid_bottom + layout.CH * _BAR_HEIGHT
        self.setSize(width + 2 * layout.XM, height + 2 * layout.YM)
        if not self.preview:
            font = self.app.getFont("canvas_default")
            x, y = layout.XM, grid_bottom + layout.YM
            self.texts.info = MfxCanvasText(self.canvas, x, y, anchor="nw", font=font)
            self.advisor = self._hire_advisor()

    def _hire_advisor(self) -> NoAdvice:
        cause = "it needs PySolFC's Tk version"
        if host_settings.TOOLKIT == "tk":
            self._size_first_window()
            try:  # imported late, so that players of other games never wait for the solver
                from .advisor import Advisor

                return Advisor(self)
            except Exception:  # whatever is wrong with the solver, the game still plays
                traceback.print_exc()
                cause = "the solver could not be loaded"
        self.texts.info.config(text=f"Advice is off: {cause}.")
        return NoAdvice()

    def _size_first_window(self) -> None:
        """A new profile has no window size, and the host's fallback is tiny for 14 columns."""
        if not any(self.app.opt.game_geometry):
            across, down = self.top.winfo_screenwidth(), self.top.winfo_screenheight()
            scale = min(0.8 * across / self.width, 0.7 * down / self.height)
            self.app.opt.game_geometry = (int(scale * self.width), int(scale * self.height))

    def destruct(self) -> None:
        self.advisor.close()
        super().destruct()

    # Clicks

    def getQuickPlayScore(self, ncards: int, from_stack: Stack, to_stack: Stack) -> int:
        """The host plays the highest score, so the smallest jump gets it."""
        card, left = from_stack.getCard(), self.s.rows[to_stack.id - 1].getCard()
        if not (card and left and to_stack.id % COLUMNS):
            return int(super().getQuickPlayScore(ncards, from_stack, to_stack))
        return int(COLUMNS - card.rank + left.rank)

    def shallHighlightMatch(self, one: Stack, _: HostCard, other: Stack, __: HostCard) -> bool:
        """Whether either card could move into a gap after the other, now."""
        return self._fits_after(one, other) or self._fits_after(other, one)

    def _fits_after(self, anchor: Stack, mover: Stack) -> bool:
        cell = anchor.id + 1
        return bool(cell % COLUMNS and self.s.rows[cell].acceptsCards(mover, mover.cards))

    # Keeping the advice up to date

    def startGame(self) -> None:
        self.dealing = True
        self.advisor.redraw()
        try:
            super().startGame()
        finally:
            self.dealing = False

    def updateText(self) -> None:
        self.advisor.follow_game()
        if self.Stuck_Class and not self.preview and is_dealt(self):
            # The host skips its own check on a deal, a load and a move that undoes the last.
            stuck = not (self.getStuck() or self.isGameWon())
            self.stuck = self.stuck and stuck
            self.updateStatus(stuck="x" if stuck else "")

    def updateMenus(self) -> None:
        super().updateMenus()
        self.advisor.update_menu()

    def resizeGame(self, *args: object, **kwargs: object) -> None:
        super().resizeGame(*args, **kwargs)
        self.advisor.redraw()

    def doPause(self) -> None:
        super().doPause()
        self.advisor.redraw()

    # Hint and demo

    def showHint(self, level: int = 0, *args: object, **kwargs: object) -> Hint | None:
        """The advisor counts its hint itself, once there is one."""
        if level < DEMO_LEVEL and self.advisor.hint():
            return None
        shown: Hint | None = super().showHint(level, *args, **kwargs)
        return shown

    def getHints(self, level: int, taken_hint: Hint | None = None) -> list[Hint]:
        if level >= DEMO_LEVEL:
            return as_hints(self, self.advisor.demo_moves())
        return list(super().getHints(level, taken_hint))

    def demoEvent(self) -> None:
        if not self.demo or self.demo.keypress or self.advisor.demo_may_step(self):
            super().demoEvent()

    # The keyboard and speech of PySolFC 3.4 and later

    def keyboardSelect(self, direction: int) -> None:
        super().keyboardSelect(direction)
        if self.keyboard_selected_stack:
            self.advisor.point_at(self.keyboard_selected_stack.id)

    def parseGameInfo(self) -> str:
        return self.advisor.describe_game()

    def parseEmptyStack(self, stack: Stack) -> str:
        return self.advisor.describe_gap(stack.id) or str(super().parseEmptyStack(stack))
