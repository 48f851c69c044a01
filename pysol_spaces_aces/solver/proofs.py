"""The proofs of loss, from the instant ones to the one that takes a second."""

from __future__ import annotations

from ..board import Board, Position
from ..verdict import Loss, Proof
from .effort import Work
from .packed import SUIT_STRIDE, Packing
from .pairs import Pairs
from .reach import blocked_suit, reach


def plain_loss(board: Position) -> Loss | None:
    """Prove a loss at once: by no move, or by Reach. Neither holds while an Ace is loose."""
    if not isinstance(board, Board) or board.is_won():
        return None
    if not any(map(board.fits, board.gaps())):
        return Loss(Proof.NO_MOVE, (), board)
    packing = Packing(board)
    cells = packing.pack(board)
    suit = blocked_suit(cells, reach(cells)[0])
    if suit is None:
        return None
    wanted = packing.card(suit * SUIT_STRIDE + 2 * (board.run_length(suit + 1) + 1))
    return Loss(Proof.REACH, (wanted,), board)


class Prover:
    """The Pairs proof about one position: `forward` first, and then `deeper`.

    `earlier` has failed on a position from which this one was reached.
    """

    def __init__(self, board: Board, earlier: Prover | None = None) -> None:
        self.board = board
        self._packing = Packing(board)
        self._alone = earlier is None
        self._pairs: Pairs = Pairs(self._packing.pack(board), earlier._pairs if earlier else None)

    def forward(self) -> Work[Loss | None]:
        codes = yield from self._pairs.forward()
        if codes is None:
            return None
        if not self._alone:  # then the cards are kept from their places only in games that are won
            return Loss(Proof.PAIRS_BACKWARD, (), self.board)
        return Loss(Proof.PAIRS_FORWARD, tuple(map(self._packing.card, codes)), self.board)

    def deeper(self) -> Work[Loss | None]:
        lost = (yield from self._pairs.backward()) or (yield from self._pairs.by_turns())
        return Loss(Proof.PAIRS_BACKWARD, (), self.board) if lost else None

    def prove(self) -> Work[Loss | None]:
        return (yield from self.forward()) or (yield from self.deeper())
