"""Cut the wasted moves out of a winning line."""

from __future__ import annotations

from collections.abc import Generator

from .packed import Hop, legal_hops, play


def shorten(start: bytes, hops: list[Hop]) -> Generator[int, None, list[Hop]]:
    """A line to the same end, from which no cut below can take another move."""
    while True:
        length = len(hops)
        index = 0
        boards = positions(start, hops)
        while index < len(hops):
            shorter = _shortcut(boards, hops, index) or _without(boards, hops, index)
            if shorter is None:
                index += 1
            else:
                hops = shorter
                boards = positions(start, hops)
            yield 0
        if len(hops) == length:
            return hops


def positions(start: bytes, hops: list[Hop]) -> list[bytes]:
    boards = [start]
    for hop in hops:
        after = play(boards[-1], hop)
        assert after is not None
        boards.append(after)
    return boards


def _shortcut(boards: list[bytes], hops: list[Hop], index: int) -> list[Hop] | None:
    """Go straight to a later position of the line, if that takes one move."""
    later = {cells: step for step, cells in enumerate(boards[index + 2 :], index + 2)}
    for hop in legal_hops(boards[index]):
        after = play(boards[index], hop)
        if after in later:
            return [*hops[:index], hop, *hops[later[after] :]]
    return None


def _without(boards: list[bytes], hops: list[Hop], index: int) -> list[Hop] | None:
    """Leave a move out, or make its card's next move at once; skip what that makes illegal."""
    card, _ = hops[index]
    rest = hops[index + 1 :]
    onward = next((hop for hop in rest if hop[0] == card), None)
    if onward is None:
        return None
    last_moves = {moved: step for step, (moved, _) in enumerate(hops)}
    for opening in ([], [onward]):
        cells = play(boards[index], onward) if opening else boards[index]
        if cells is None:
            continue
        kept = hops[:index] + opening
        for step, hop in enumerate(rest, index + 1):
            if after := play(cells, hop):
                cells = after
                kept.append(hop)
            elif last_moves[hop[0]] == step and cells[hop[1]] >> 1 != hop[0] >> 1:
                break  # that card would never come home
            if cells == boards[step + 1] and len(kept) <= step:
                return kept + hops[step + 1 :]
    return None
