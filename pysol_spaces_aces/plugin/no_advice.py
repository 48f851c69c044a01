"""The advisor of a preview, or of a game whose solver cannot run. The real one extends it."""

from __future__ import annotations

from collections.abc import Callable

from ..board import Move
from .host import Game


class NoAdvice:
    is_on = False

    def tell(self, text: str) -> None:
        """Show a sentence under the verdict."""

    def close(self) -> None:
        """Leave no timer, key, menu entry or drawing behind."""

    def follow_game(self) -> None:
        """Catch up with the stacks, whatever changed them."""

    def redraw(self) -> None:
        """The window has changed, or has been paused or resumed."""

    def update_menu(self) -> None:
        """The host has enabled or disabled its own entries."""

    def point_at(self, cell: int | None) -> None:
        """With the mouse, or with the host's arrow keys."""

    def hint(self) -> bool:
        """Whether the request is taken care of. If not, the host shows some legal move."""
        return False

    def demo_moves(self) -> list[Move]:
        """The demo's next move, if a win is known."""
        return []

    def demo_may_step(self, game: Game) -> bool:
        """With no win known, a demo of all games moves on, and ours just stops.

        The host's own ending would say "This won't come out", proved or not.
        """
        if game.demo.mixed:
            return True
        if game.getPlayerMoves() == 0:
            game.updateStats(demo=1)
        game.stopDemo()
        return False

    def describe_game(self) -> str:
        return ""

    def describe_gap(self, cell: int) -> str:
        return ""

    def never_winnable(self) -> bool:
        """Whether the deal is proved lost."""
        return False

    def ready_deal(self) -> str | None:
        """The number of a deal of the kind that the player asked for, if one is at hand."""
        return None

    def check_deal(self, number: str, replace: Callable[[str], None]) -> None:
        """The deal on the table was picked by chance, and may not be of that kind."""
