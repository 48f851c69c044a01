"""What is drawn among the cards: the gaps, and frames, arrows and badges."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from ..board import Card, Position
from ..coach.scene import Arrow, Badge, Frame, Role
from ..verdict import Verdict
from .pen import COLOURS, DARK, LIGHT, Pen

_RED_INK = "#c00000"
_COLOURS = {
    Role.FITS: "#ffc400",
    Role.CHOSEN: "#40c4ff",
    Role.MOVE: "#d4ff3c",
    Role.MISTAKE: COLOURS[Verdict.LOST],
    Role.KNOT: "#ff3b30",
    Role.KEPT_OUT: "#2979ff",
    Role.PLACE: "#2979ff",
    Role.HOLDS: "#e040fb",
}


def _fitting(fits: list[Card]) -> str:
    """For example `6-K♠`."""
    if fits[0].suit != fits[-1].suit:
        return "Ace"
    return fits[0].symbol if len(fits) == 1 else f"{fits[0].index_mark}-{fits[-1].symbol}"


def draw_gaps(pen: Pen, position: Position, labelled: bool) -> None:
    for number, cell in enumerate(() if position.is_won() else position.gaps(), 1):
        left, top, right, bottom = box = pen.box(cell, inset=2)
        width, x, y = right - left, (left + right) / 2, (top + bottom) / 2
        fits = position.fits(cell)
        dead = labelled and not fits
        pen.add("rectangle", *box, outline=DARK, width=1 if dead else 3)
        pen.add("rectangle", *box, outline=LIGHT, dash=(4, 4) if dead else "")
        size = max(pen.unit * 0.3, min(12, (bottom - top) / 3.6))
        if dead:
            arm = pen.unit / 5
            for rise in (arm, -arm):
                ends = (x - arm, y - rise, x + arm, y + rise)
                pen.stroke(*ends, colour=LIGHT, width=max(2, pen.unit // 20))
        elif labelled:
            ink = _RED_INK if fits[-1].suit in "HD" and fits[0].rank > 1 else DARK
            pen.label(x, y, width, size, _fitting(fits), ink, LIGHT)
        if labelled:
            pen.label(
                left + size * 0.5, top + size * 0.6, width, size * 0.75, str(number), LIGHT, DARK
            )


def draw_frame(pen: Pen, frame: Frame) -> None:
    left, top, right, bottom = pen.box(frame.cell)
    colour, width = _COLOURS[frame.role], pen.unit
    tags = (f"role_{frame.role.name}",)
    if frame.role is Role.PLACE:  # another frame may be there too, so this is a label
        x, size = (left + right) / 2, max(width * 0.27, 11)
        pen.label(x, bottom - size, right - left, size, frame.label, LIGHT, colour)
        return
    # Mostly a plate behind the card, since a thick frame would hide its rank.
    rise = max(4, width / 12)
    plate = (left - 2, top - rise, right + 2, bottom + rise)
    if pen.is_gap(frame.cell):
        pen.add("rectangle", left, top, right, bottom, outline=colour, width=4)
    else:
        pen.put_under_cards(pen.add("rectangle", *plate, fill=colour, outline=DARK))
    pen.add("rectangle", left, top, right, bottom, outline=colour, width=2, tags=tags)
    if frame.role is Role.KNOT:  # a padlock
        x, y, r = right - width * 0.22, top + width * 0.3, width * 0.13
        shackle = (x - r * 0.65, y - r * 1.5, x + r * 0.65, y + r * 0.2)
        pen.add("oval", *shackle, outline=DARK, width=max(2, r / 3), fill=LIGHT)
        pen.add("rectangle", x - r, y - r / 2, x + r, y + r, fill=colour, outline=DARK)


def draw_arrows(pen: Pen, arrows: Sequence[Arrow]) -> None:
    for arrow in arrows:
        _draw_arrow(pen, arrow)
    for arrow in arrows:  # on top of them all
        left, top, right, bottom = pen.box(arrow.source)
        if label := "no" if arrow.role is Role.MISTAKE else arrow.label:
            x, y, size = (left + right) / 2, (top + bottom) / 2, max(pen.unit * 0.28, 11)
            pen.label(x, y, right - left, size, label, DARK, _COLOURS[arrow.role])


def _draw_arrow(pen: Pen, arrow: Arrow) -> None:
    left, top, right, bottom = pen.box(arrow.source)
    to_left, to_top = pen.box(arrow.target)[:2]
    width, colour = pen.unit, _COLOURS[arrow.role]
    x, y, dx, dy = (left + right) / 2, (top + bottom) / 2, to_left - left, to_top - top
    short = width * 0.36 / math.hypot(dx, dy)  # the tip stays clear of a gap's label
    thick = max(2, width / (22 if arrow.role is Role.HOLDS else 13))
    pen.stroke(
        *(x, y, x + dx * (1 - short), y + dy * (1 - short)),
        colour=colour,
        width=thick,
        arrow="last",
        arrowshape=(3 * thick + 4, 3 * thick + 4, thick + 2),
        tags=(f"role_{arrow.role.name}",),
    )
    if arrow.role is not Role.HOLDS:
        draw_frame(pen, Frame(arrow.source, arrow.role))


def draw_badges(pen: Pen, badges: Sequence[Badge]) -> None:
    """From the foot of each card upwards, one for each gap that it fits."""
    stacked: Counter[int] = Counter()
    for cell, gap_number, verdict in reversed(badges):
        left, top, right, bottom = pen.box(cell)
        width, r = right - left, min((bottom - top) / 8.5, (right - left) / 5)
        x, y = (left + right) / 2, bottom - r * (1.2 + 2.1 * stacked[cell])
        stacked[cell] += 1
        pen.label(x - r, y, width, min(max(1.3 * r, 10), 1.6 * r), str(gap_number), LIGHT, DARK)
        pen.sign(x + r * 0.9, y, r, verdict)
