"""The game: one rule, Blue Moon's deal with no redeal, and a place in the Gaps family."""

from __future__ import annotations

from pysollib.gamedb import GI, GameInfo, registerGame
from pysollib.games.montana import BlueMoon, Montana_RowStack
from pysollib.stack import BasicRowStack, InitialDealTalonStack
from pysollib.util import ACE

from .hooks.coached import Coached
from .hooks.openings import Openings
from .identity import GAME_ID, GAME_NAME, RULES_PAGE
from .protocols import HostCard, Stack


class GapStack(Montana_RowStack):
    def acceptsCards(self, from_stack: Stack, cards: list[HostCard]) -> bool:
        if not BasicRowStack.acceptsCards(self, from_stack, cards):
            return False
        card = cards[0]
        if self.id % self.game.RSTEP == 0:
            return bool(card.rank == ACE)
        left = self.game.s.rows[self.id - 1].getCard()
        return bool(left and left.suit == card.suit and left.rank < card.rank)

    def getHelp(self) -> str:
        return "A gap takes any higher card of the suit on its left."


class SpacesAndAces(Openings, Coached, BlueMoon):
    """The mixins bring chosen deals, pasted games and the coach. They change no rule."""

    RowStack_Class = GapStack
    Talon_Class = InitialDealTalonStack  # deals once, and never gathers the cards again

    def createGame(self, **options: bool) -> None:
        super().createGame(round_text=False)


def register_game() -> None:
    info = GameInfo(
        GAME_ID,
        SpacesAndAces,
        GAME_NAME,
        game_type=GI.GT_MONTANA | GI.GT_OPEN,
        decks=1,
        redeals=0,
        skill_level=GI.SL_MOSTLY_SKILL,
        rules_filename=RULES_PAGE,
    )
    registerGame(info)
