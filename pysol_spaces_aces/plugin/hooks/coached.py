"""The mixin that gives a game its coach: room for the bar, and the host's hooks passed on."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

from pysollib import settings as host_settings
from pysollib.layout import Layout
from pysollib.pysoltk import MfxCanvasText

from ...board import COLUMNS
from ..protocols import HostCard, Stack
from ..table.stacks import is_dealt
from .counting import CountsResults
from .demo import PlaysDemo
from .hint import DEMO_LEVEL, EveryMove, HostHint
from .saves import ChecksSaves
from .side_line import GuardsSideLine

if TYPE_CHECKING:
    from ..bridge import Bridge

_BAR_HEIGHT = 1.7  # in cards


class Coached(GuardsSideLine, PlaysDemo, CountsResults, ChecksSaves):
    """For a game with Blue Moon's grid and our rule. It adds no stack, and no class to a save."""

    Hint_Class = EveryMove
    bridge: Bridge | None = None
    dealing = False
    stuck = False  # PySolFC has it from 2.18 on

    def createGame(self, **options: bool) -> None:
        super().createGame(**options)
        layout = Layout(self)
        last = self.s.rows[-1]
        grid_bottom = last.y + layout.CH
        width = last.x + layout.CW + layout.XM
        height = grid_bottom + layout.CH * _BAR_HEIGHT
        # The host scales this size to the whole canvas, then shifts it by an unscaled margin.
        self.setSize(width + 2 * layout.XM, height + 2 * layout.YM)
        if not self.preview:
            font = self.app.getFont("canvas_default")
            x, y = layout.XM, grid_bottom + layout.YM
            self.texts.info = MfxCanvasText(self.canvas, x, y, anchor="nw", font=font)
            self.bridge = self._build_bridge()

    def _build_bridge(self) -> Bridge | None:
        cause = "it needs PySolFC's Tk version"
        if host_settings.TOOLKIT == "tk":
            self._size_first_window()
            try:  # imported late, so that players of other games never wait for the solver
                from ..bridge import Bridge

                return Bridge(self)
            except Exception:  # whatever is wrong with the solver, the game still plays
                traceback.print_exc()
                cause = "the solver could not be loaded"
        self.texts.info.config(text=f"Advice is off: {cause}.")
        return None

    def _size_first_window(self) -> None:
        """Give a new profile a window size, since the host's fallback is tiny for 14 columns."""
        if not any(self.app.opt.game_geometry):
            across, down = self.top.winfo_screenwidth(), self.top.winfo_screenheight()
            scale = min(0.8 * across / self.width, 0.7 * down / self.height)
            self.app.opt.game_geometry = (int(scale * self.width), int(scale * self.height))

    def destruct(self) -> None:
        if self.bridge:
            self.bridge.close()
            self.bridge = None  # an event that is still pending finds nothing to draw
        super().destruct()

    # Clicks

    def getQuickPlayScore(self, ncards: int, from_stack: Stack, to_stack: Stack) -> int:
        """Give the smallest jump the highest score, which is the one that the host plays."""
        card = from_stack.getCard()
        left = self.s.rows[to_stack.id - 1].getCard()
        if not (card and left and to_stack.id % COLUMNS):
            return int(super().getQuickPlayScore(ncards, from_stack, to_stack))
        return int(COLUMNS - card.rank + left.rank)

    def shallHighlightMatch(self, one: Stack, _: HostCard, other: Stack, __: HostCard) -> bool:
        """Whether either card could move into a gap after the other, now."""
        return self._fits_after(one, other) or self._fits_after(other, one)

    def _fits_after(self, anchor: Stack, mover: Stack) -> bool:
        cell = anchor.id + 1
        return bool(cell % COLUMNS and self.s.rows[cell].acceptsCards(mover, mover.cards))

    # Keeping the coach up to date

    def resetGame(self) -> None:
        super().resetGame()
        self._drop_arrow_frame()
        if self.bridge:
            self.bridge.gather_cards()

    def redealAnimation(self) -> None:
        self._move_all_cards(super().redealAnimation)

    def startGame(self) -> None:
        self._move_all_cards(super().startGame)

    def _move_all_cards(self, move: Callable[[], None]) -> None:
        """Keep our marks off the table while the host gathers the cards or deals them."""
        self.dealing = True
        if self.bridge:
            self.bridge.redraw()
        try:
            move()
        finally:
            self.dealing = False

    def updateText(self) -> None:
        if self.preview or self.is_aside or not is_dealt(self):
            return
        if self.bridge:
            self.bridge.follow_game()
        if self.Stuck_Class:
            # The host skips its own check on a deal, a load and a move that undoes the last.
            stuck = not (self.getStuck() or self.isGameWon())
            self.stuck = self.stuck and stuck
            self.updateStatus(stuck="x" if stuck else "")

    def updateMenus(self) -> None:
        super().updateMenus()
        if self.bridge:
            self.bridge.update_menus()

    def resizeGame(self, *args: object, **kwargs: object) -> None:
        super().resizeGame(*args, **kwargs)
        if self.bridge:
            self.bridge.redraw()

    def doPause(self) -> None:
        super().doPause()
        if self.bridge:
            self.bridge.redraw()

    # Two commands of the host that the coach answers

    def showHint(self, level: int = 0, *args: object, **kwargs: object) -> HostHint | None:
        """Ask the coach, which counts its hint itself once there is one."""
        if level < DEMO_LEVEL and self.bridge:
            self.bridge.run("hint")
            return None
        shown: HostHint | None = super().showHint(level, *args, **kwargs)
        return shown

    def autoDrop(self, *args: object, **kwargs: object) -> None:
        if self.bridge:
            self.bridge.run("finish")

    # The keyboard and speech of PySolFC 3.4 and later

    def keyboardSelect(self, direction: int) -> None:
        super().keyboardSelect(direction)
        if self.bridge and self.keyboard_selected_stack:
            self.bridge.point_at(self.keyboard_selected_stack.id)

    def _drop_arrow_frame(self) -> None:
        """Remove the frame that the host's arrow keys leave, which it keeps from game to game."""
        for item in getattr(self, "keyboard_selector", None) or ():
            item.delete()
        self.keyboard_selector = None

    def parseGameInfo(self) -> str:
        return self.bridge.describe_game() if self.bridge else ""

    def parseEmptyStack(self, stack: Stack) -> str:
        gap = self.bridge and self.bridge.describe_gap(stack.id)
        return gap or str(super().parseEmptyStack(stack))
