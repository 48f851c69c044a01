"""The Reach proof: which cards could ever move, if gaps were never used up.

A gap frees every higher card of the suit on its left. Each freed card may leave
a gap, which frees more cards, and so on, wave by wave. A card that has moved
frees nothing new, since it stands behind a lower card that already freed all
that it could. So only the present left neighbours matter, and each suit needs
one number: its lowest *anchor*, the lowest card that a gap may come to follow.

A run grows only through a gap behind its top card. If no wave brings one, the
run's next card can never reach its place and the game is lost.
"""

from __future__ import annotations

from .packed import CODES, GAP_BYTE, KINGS, SETTLED, SUIT_STRIDE

WAVES = 8  # later waves count as the last one
_WAVE_STARTS = [CODES * min(wave, WAVES - 1) for wave in range(CODES)]
_SUITS = [code // SUIT_STRIDE for code in range(CODES)]


def reach(cells: bytes) -> tuple[list[int], list[int]]:
    """Each suit's lowest anchor, and the anchors in order found, as `wave * CODES + code`."""
    left_of = bytes.maketrans(cells[1:], cells[:-1])
    lowest = list(KINGS)
    found = []
    first, second, third, fourth, _ = cells.split(GAP_BYTE)
    freed = first[-1:] + second[-1:] + third[-1:] + fourth[-1:]
    for start in _WAVE_STARTS:
        wave, freed = sorted(freed), b""
        for anchor in wave:
            if anchor < lowest[_SUITS[anchor]] and anchor:
                suit = _SUITS[anchor]
                freed += left_of[(anchor | 1) + 1 : lowest[suit] + 1 : 2]
                lowest[suit] = anchor
                found.append(start + anchor)
        if not freed or lowest[0] & lowest[1] & lowest[2] & lowest[3] & SETTLED:
            break
    return lowest, found


def blocked_suit(cells: bytes, lowest: list[int]) -> int | None:
    """A suit whose run is unfinished and can never grow."""
    for suit, anchor in enumerate(lowest):
        if not anchor & SETTLED and KINGS[suit] in cells:
            return suit
    return None


def shuts_a_row(cells: bytes, row: int) -> bool:
    """Whether the run of one row, counted from 0, is unfinished and can never grow."""
    return KINGS[row] in cells and not reach(cells)[0][row] & SETTLED


def cuts_a_run_off(cells: bytes) -> bool:
    return blocked_suit(cells, reach(cells)[0]) is not None
