"""The advice as a mixin: each of the host's hooks, passed on to an advisor."""

from __future__ import annotations

import traceback

from pysollib import settings as host_settings
from pysollib.layout import Layout
from pysollib.pysoltk import MfxCanvasText

from ..board import COLUMNS
from .aside import Aside
from .hint import DEMO_LEVEL, EveryMove, Hint, as_hints
from .host import Advisor, HostCard, Stack
from .stacks import is_dealt

_BAR_HEIGHT = 1.7  # in cards


class Advice(Aside):
    """For a game with Blue Moon's grid and our rule. It adds no stack, and nothing to a save."""

    Hint_Class = EveryMove
    advisor: Advisor | None = None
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

    def _hire_advisor(self) -> Advisor | None:
        cause = "it needs PySolFC's Tk version"
        if host_settings.TOOLKIT == "tk":
            self._size_first_window()
            try:  # imported late, so that players of other games never wait for the solver
                from .advisor import TableAdvisor

                return TableAdvisor(self)
            except Exception:  # whatever is wrong with the solver, the game still plays
                traceback.print_exc()
                cause = "the solver could not be loaded"
        self.texts.info.config(text=f"Advice is off: {cause}.")
        return None

    def _size_first_window(self) -> None:
        """A new profile has no window size, and the host's fallback is tiny for 14 columns."""
        if not any(self.app.opt.game_geometry):
            across, down = self.top.winfo_screenwidth(), self.top.winfo_screenheight()
            scale = min(0.8 * across / self.width, 0.7 * down / self.height)
            self.app.opt.game_geometry = (int(scale * self.width), int(scale * self.height))

    def destruct(self) -> None:
        if self.advisor:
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
        if self.advisor:
            self.advisor.redraw()
        try:
            super().startGame()
        finally:
            self.dealing = False

    def updateText(self) -> None:
        if self.advisor:
            self.advisor.follow_game()
        if self.Stuck_Class and not self.preview and is_dealt(self):
            # The host skips its own check on a deal, a load and a move that undoes the last.
            stuck = not (self.getStuck() or self.isGameWon())
            self.stuck = self.stuck and stuck
            self.updateStatus(stuck="x" if stuck else "")

    def updateMenus(self) -> None:
        super().updateMenus()
        if self.advisor:
            self.advisor.update_menu()

    def resizeGame(self, *args: object, **kwargs: object) -> None:
        super().resizeGame(*args, **kwargs)
        if self.advisor:
            self.advisor.redraw()

    def doPause(self) -> None:
        super().doPause()
        if self.advisor:
            self.advisor.redraw()

    # Hint and demo

    def showHint(self, level: int = 0, *args: object, **kwargs: object) -> Hint | None:
        """The advisor counts its hint itself, once there is one."""
        if level < DEMO_LEVEL and self.advisor:
            self.advisor.hint()
            return None
        shown: Hint | None = super().showHint(level, *args, **kwargs)
        return shown

    def getHints(self, level: int, taken_hint: Hint | None = None) -> list[Hint]:
        if level >= DEMO_LEVEL:
            return as_hints(self, self.advisor.demo_moves() if self.advisor else [])
        return list(super().getHints(level, taken_hint))

    def demoEvent(self) -> None:
        """With no win known, a demo of all games moves on, and ours just stops.

        The host's own ending would say "This won't come out", proved or not.
        """
        running = self.demo and not self.demo.keypress
        if running and self.advisor and self.advisor.hold_demo():
            return
        if not running or self.demo.mixed or self.isGameWon() or self.getHints(DEMO_LEVEL):
            super().demoEvent()
            return
        if self.getPlayerMoves() == 0:
            self.updateStats(demo=1)
        self.stopDemo()
        if self.advisor:
            self.advisor.explain_demo_stop()

    # The keyboard and speech of PySolFC 3.4 and later

    def keyboardSelect(self, direction: int) -> None:
        super().keyboardSelect(direction)
        if self.advisor and self.keyboard_selected_stack:
            self.advisor.point_at(self.keyboard_selected_stack.id)

    def parseGameInfo(self) -> str:
        return self.advisor.describe_game() if self.advisor else ""

    def parseEmptyStack(self, stack: Stack) -> str:
        gap = self.advisor and self.advisor.describe_gap(stack.id)
        return gap or str(super().parseEmptyStack(stack))
