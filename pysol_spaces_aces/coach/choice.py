"""A move being put together with the keys: first the gap, then the card."""

from __future__ import annotations

from typing import NamedTuple

from ..board import Move, Position
from . import explain, wording
from .scene import Frame, Note, Role


class Choice(NamedTuple):
    """`jump` counts along the cards that fit the gap. It is None after a key that names none."""

    position: Position
    gap: int
    jump: int | None = 0
    stepped: bool = False

    @property
    def move(self) -> Move | None:
        fits = self.position.fits(self.gap)
        return Move.to_cell(fits[self.jump], self.gap) if fits and self.jump is not None else None

    def step(self, by: int) -> Choice:
        count = len(self.position.fits(self.gap))
        jump = min(by, 0) if self.jump is None else self.jump + by
        return self._replace(jump=jump % max(count, 1), stepped=True)

    def of_rank(self, rank: int | None) -> Choice:
        ranks = [card.rank for card in self.position.fits(self.gap)]
        return self._replace(jump=ranks.index(rank) if rank in ranks else None, stepped=True)

    def note(self) -> Note:
        position, move = self.position, self.move
        gap, frame = wording.gap(position, self.gap), Frame(self.gap, Role.CHOSEN)
        if move is None:
            unnamed = " No card is chosen: the arrows choose one." * bool(position.fits(self.gap))
            return Note(gap + unnamed, (*explain.what_fits(position, self.gap), frame))
        text = f"Enter plays {move.card.symbol}."
        if not self.stepped:
            text = f"{gap} {text}" + " Arrows choose another." * (len(position.fits(self.gap)) > 1)
        frames = (*explain.what_fits(position, self.gap), frame)
        return Note(text, frames, (explain.arrow(position, move, Role.CHOSEN),))
