"""A position as 57 bytes, the form that the searches and proofs work on.

Suits are renumbered so that row r holds suit r. A card's code is then
`28 * suit + 2 * rank`, plus 1 once it has *settled* in a run, from where it can
never move. A gap is 0. The last byte is a settled card, so that every cell has
a right neighbour and a row's last cell always has a settled one.
"""

from __future__ import annotations

from collections.abc import Iterable

from ..board import CELLS, COLUMNS, KING, ROWS, Board, Card, Line, Move

GAP, SETTLED = 0, 1
GAP_BYTE = bytes([GAP])
SUIT_STRIDE = 2 * COLUMNS
CODES = ROWS * SUIT_STRIDE
SIZE = CELLS + 1
FENCE = 2 + SETTLED

# By code: the higher cards of its suit, which are those that fit a gap after it.
HIGHER = [
    tuple(range((code | 1) + 1, (code // SUIT_STRIDE + 1) * SUIT_STRIDE, 2)) if code > 1 else ()
    for code in range(CODES)
]
KINGS = tuple(suit * SUIT_STRIDE + 2 * KING for suit in range(ROWS))

Hop = tuple[int, int]  # a move: the card's unsettled code, and the cell it goes to


def home(code: int) -> int:
    """The cell where a card belongs."""
    return code // 2 - 1


def settle(cells: bytearray, cell: int) -> int:
    """Extend a run over the cards that are at home from this cell on; count them."""
    start = cell
    while cells[cell] == 2 * (cell + 1):
        cells[cell] += SETTLED
        cell += 1
    return cell - start


def play(cells: bytes, hop: Hop) -> bytes | None:
    """The position after a move, or None if it is illegal."""
    card, gap = hop
    left = cells[gap - 1]
    if cells[gap] != GAP or card not in HIGHER[left]:
        return None
    after = bytearray(cells)
    after[cells.index(card)], after[gap] = GAP, card
    if left & SETTLED:
        settle(after, gap)
    return bytes(after)


def jump(cells: bytes, hop: Hop) -> int:
    """Count the ranks that a move skips."""
    card, gap = hop
    return card // 2 - cells[gap - 1] // 2 - 1


def legal_hops(cells: bytes) -> list[Hop]:
    gaps = (cell for cell in range(CELLS) if cells[cell] == GAP)
    return [(card, gap) for gap in gaps for card in HIGHER[cells[gap - 1]]]


class Packing:
    """Translates between boards and packed positions that share an order of Aces."""

    def __init__(self, board: Board) -> None:
        self.aces = self.aces_of(board)
        self._codes = {
            Card(rank, ace.suit): row * SUIT_STRIDE + 2 * rank
            for row, ace in enumerate(self.aces)
            for rank in range(1, KING + 1)
            if ace
        }
        self._cards = {code: card for card, code in self._codes.items()}

    @staticmethod
    def aces_of(board: Board) -> tuple[Card | None, ...]:
        return board.cells[::COLUMNS]

    def pack(self, board: Board) -> bytes:
        cells = bytearray(self._codes[card] if card else GAP for card in board.cells)
        cells.append(FENCE)
        for cell in range(0, CELLS, COLUMNS):
            settle(cells, cell)
        return bytes(cells)

    def unpack(self, cells: bytes) -> Board:
        return Board(self.card(code) if code else None for code in cells[:CELLS])

    def card(self, code: int) -> Card:
        return self._cards[code & ~SETTLED]

    def line(self, hops: Iterable[Hop]) -> Line:
        return tuple(map(self.move, hops))

    def move(self, hop: Hop) -> Move:
        return Move.to_cell(self._cards[hop[0]], hop[1])

    def hop(self, move: Move) -> Hop:
        return self._codes[move.card], move.cell


GOAL = bytes(
    [GAP if cell % COLUMNS == KING else 2 * (cell + 1) + SETTLED for cell in range(CELLS)] + [FENCE]
)
