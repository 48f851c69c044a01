"""What is drawn among the cards: the gaps, and frames and badges."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...board import Card, Position
from ...coach.scene import Badge, Frame, Role
from ...verdict import Verdict
from .pen import COLOURS, DARK, LIGHT, Box, Pen

_RED_INK = "#c00000"
_WORTH_A_LOOK = "#ffe066"
_NO_VERDICT = "#a877ff"
_DUE_TO_A_KNOT = "#e600c8"
# Blue, amber and red are for the verdicts alone.
ROLE_COLOURS = {
    Role.FITS: _WORTH_A_LOOK,
    Role.CHOSEN: _NO_VERDICT,
    Role.LOOK: _WORTH_A_LOOK,
    Role.MOVE: "#d4ff3c",
    Role.PLAN: _NO_VERDICT,
    Role.WINS: "#29e0ff",
    Role.UNCLEAR: COLOURS[Verdict.UNKNOWN],
    Role.IN_THE_WAY: "#ff9cee",
    Role.PLAYED: _NO_VERDICT,
    Role.MISTAKE: COLOURS[Verdict.LOST],
    Role.KNOT: "#ff3b30",
    Role.KEPT_OUT: _DUE_TO_A_KNOT,
    Role.HOLDS: _DUE_TO_A_KNOT,
}


def _fitting(fits: list[Card]) -> str:
    """Name the cards that fit a gap, for example `6-K♠`."""
    if fits[0].suit != fits[-1].suit:
        return "Ace"
    return fits[0].symbol if len(fits) == 1 else f"{fits[0].index_mark}-{fits[-1].symbol}"


def middle(box: Box) -> tuple[float, float]:
    left, top, right, bottom = box
    return (left + right) / 2, (top + bottom) / 2


def draw_gaps(pen: Pen, position: Position, labelled: bool) -> None:
    if position.is_won():
        return
    for number, cell in enumerate(position.gaps(), 1):
        box = pen.box(cell, inset=2)
        fits = position.fits(cell)
        is_crossed = labelled and not fits
        pen.add("rectangle", *box, outline=DARK, width=1 if is_crossed else 3)
        pen.add("rectangle", *box, outline=LIGHT, dash=(4, 4) if is_crossed else "")
        if labelled:
            _label_gap(pen, box, number, fits)


def _label_gap(pen: Pen, box: Box, number: int, fits: list[Card]) -> None:
    left, top, right, bottom = box
    x, y = middle(box)
    size = max(pen.unit * 0.3, min(12, (bottom - top) / 3.6))
    if fits:
        ink = _RED_INK if fits[-1].suit in "HD" and fits[0].rank > 1 else DARK
        pen.label(x, y, right - left, size, _fitting(fits), ink, LIGHT)
    else:
        arm = pen.unit / 5
        pen.labels.append((x - arm, y - arm, x + arm, y + arm))
        for rise in (arm, -arm):
            ends = (x - arm, y - rise, x + arm, y + rise)
            pen.stroke(*ends, colour=LIGHT, width=max(2, pen.unit // 20))
    corner = (left + size * 0.5, top + size * 0.6)
    pen.label(*corner, right - left, size * 0.75, str(number), LIGHT, DARK)


def draw_frame(pen: Pen, frame: Frame) -> None:
    left, top, right, bottom = box = pen.box(frame.cell)
    colour = ROLE_COLOURS[frame.role]
    if pen.is_gap(frame.cell):
        pen.add("rectangle", *box, outline=colour, width=4)
    else:  # mostly a plate behind the card, since a thick frame would hide its rank
        rise = max(4, pen.unit / 12)
        plate = (left - 2, top - rise, right + 2, bottom + rise)
        pen.put_under_cards(pen.add("rectangle", *plate, fill=colour, outline=DARK))
    pen.add("rectangle", *box, outline=colour, width=2, tags=(f"role_{frame.role.name}",))
    if frame.role is Role.KNOT:
        _draw_padlock(pen, right - pen.unit * 0.22, top + pen.unit * 0.3, colour)


def _draw_padlock(pen: Pen, x: float, y: float, colour: str) -> None:
    r = pen.unit * 0.13
    shackle = (x - r * 0.65, y - r * 1.5, x + r * 0.65, y + r * 0.2)
    pen.add("oval", *shackle, outline=DARK, width=max(2, r / 3), fill=LIGHT)
    pen.add("rectangle", x - r, y - r / 2, x + r, y + r, fill=colour, outline=DARK)


def draw_frame_label(pen: Pen, frame: Frame) -> None:
    """Write a frame's label at the foot of its cell. A long one may overhang."""
    if not frame.label:
        return
    left, _, right, bottom = pen.box(frame.cell)
    size = max(pen.unit * 0.27, 11)
    x = (left + right) / 2
    pen.label(
        x, bottom - size, 2 * (right - left), size, frame.label, DARK, ROLE_COLOURS[frame.role]
    )


def draw_badges(pen: Pen, badges: Sequence[Badge]) -> None:
    """Stack a badge for each gap that a card fits, from the card's foot upwards."""
    stacked: Counter[int] = Counter()
    for cell, gap_number, verdict in reversed(badges):
        left, top, right, bottom = pen.box(cell)
        width = right - left
        r = min((bottom - top) / 8.5, width / 5)
        x, y = (left + right) / 2, bottom - r * (1.2 + 2.1 * stacked[cell])
        stacked[cell] += 1
        pen.label(x - r, y, width, min(max(1.3 * r, 10), 1.6 * r), str(gap_number), LIGHT, DARK)
        pen.sign(x + r * 0.9, y, r, verdict)
