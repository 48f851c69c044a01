"""The row of buttons. None moves away from under the pointer, and no other takes its place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...coach.scene import Offer
from ...coach.words.phrases import key_name
from .bar import rows_of
from .pen import DARK, SMALLEST_FONT, TAG, Box, Pen

_FACE, _DEAD_INK = "#e8e8e8", "#8a8a8a"


class _Spot(NamedTuple):
    """A command's stretch of the row, as shares of its width, which outlast a resize."""

    command: str
    start: float
    end: float


class Buttons:
    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._offers: Sequence[Offer] = ()
        self._spots: list[_Spot] = []
        self._kept: _Spot | None = None  # which was under the pointer when the buttons changed

    def command_at(self, x: float, y: float) -> str | None:
        """Name the command of the button at a point. One that is gone or greyed has no name."""
        spot = self._spot_at(x, y)
        if spot is None:
            return None
        enabled = (offer.command for offer in self._offers if offer.is_enabled)
        return spot.command if spot.command in enabled else ""

    def _spot_at(self, x: float, y: float) -> _Spot | None:
        left, top, right, bottom = rows_of(self._pen).buttons
        share = (x - left) / (right - left)
        spots = self._spots if top <= y < bottom else []
        return next((spot for spot in spots if spot.start <= share < spot.end), None)

    def draw(self, offers: Sequence[Offer], pointer: tuple[float, float]) -> None:
        if [offer.words for offer in offers] != [offer.words for offer in self._offers]:
            self._kept = self._spot_at(*pointer)
        self._offers = offers
        left, top, right, bottom = rows_of(self._pen).buttons
        size = int(max((bottom - top - 3) * 0.56, 11))
        while True:  # in the largest font that fits
            items = [self._write(offer, size) for offer in offers]
            widths = [(self._width_of(item) + size) / (right - left) for item in items]
            spots = _lay_out(offers, widths, size / 2 / (right - left), self._kept)
            if size <= SMALLEST_FONT or all(spot.end <= 1 for spot in spots):
                break
            self._pen.canvas.delete(*items)
            size -= 1
        for item, spot in zip(items, spots):
            self._place(item, self._box(spot))
        self._spots = [*spots, self._kept] if self._kept else spots

    def _write(self, offer: Offer, size: float) -> int:
        _, top, right, bottom = rows_of(self._pen).buttons
        text = f"{offer.words} ({key_name(offer.key)})"
        ink = DARK if offer.is_enabled else _DEAD_INK
        options = {"text": text, "fill": ink, "tags": (f"{TAG}_offer",)}
        return self._pen.text(0, 0, (right, bottom - top - 3), size, False, **options)

    def _width_of(self, item: int) -> int:
        left, _, right, _ = self._pen.canvas.bbox(item)
        return right - left

    def _box(self, spot: _Spot) -> Box:
        left, top, right, bottom = rows_of(self._pen).buttons
        return left + spot.start * (right - left), top + 3, left + spot.end * (right - left), bottom

    def _place(self, item: int, box: Box) -> None:
        left, top, right, bottom = box
        self._pen.canvas.coords(item, (left + right) / 2, (top + bottom) / 2)
        self._pen.canvas.tag_lower(self._pen.add("rectangle", *box, fill=_FACE, outline=DARK), item)


def _lay_out(
    offers: Sequence[Offer], widths: Sequence[float], space: float, kept: _Spot | None
) -> list[_Spot]:
    """Put the buttons in a row from the left, around the spot that is kept."""
    for offer, width in zip(offers, widths):
        if kept and offer.command == kept.command and width > kept.end - kept.start:
            start = min(kept.start, 1 - width)
            kept = kept._replace(start=start, end=start + width)
    spots = []
    x = 0.0
    for offer, width in zip(offers, widths):
        if kept and offer.command == kept.command:
            spots.append(kept)
            continue
        if kept and x < kept.end and x + width > kept.start - space / 2:
            x = kept.end + space
        spots.append(_Spot(offer.command, x, x + width))
        x += width + space
    return spots
