"""The view of a player's progress: a small table over the cards."""

from __future__ import annotations

from collections.abc import Sequence

from ...board import COLUMNS, ROWS
from ...coach.scene import PanelRow
from ...coach.words import messages
from ...verdict import Verdict
from .pen import DARK, GREY, LIGHT, TAG, Box, Pen

_MARGIN = 3  # columns of cards left free on each side
_COLUMNS = (0.12, 0.3, 0.48, 0.77)  # the middle of each, as a share of the width
_CURRENT = "#3a4a5e"


def draw_panel(pen: Pen, rows: Sequence[PanelRow]) -> Box:
    """Draw the table, and return where it is."""
    left, top, _, _ = pen.box(_MARGIN)
    _, _, right, bottom = pen.box(ROWS * COLUMNS - 1 - _MARGIN)
    # It is not disabled, so that no click reaches the cards beneath.
    pen.add("rectangle", left, top, right, bottom, fill=DARK, outline=GREY, width=2, state="normal")
    width = right - left
    height = (bottom - top) / (len(rows) + 1)

    def write(texts: Sequence[object], y: float, is_bold: bool) -> None:
        for share, text in zip(_COLUMNS, texts):
            options = {"text": str(text), "fill": LIGHT, "tags": (f"{TAG}_panel",)}
            pen.text(
                left + width * share, y, (width / 6, height), height * 0.38, is_bold, **options
            )

    write(messages.PANEL_HEADS, top + height / 2, is_bold=True)
    radius = min(height * 0.26, width / 36)
    for number, row in enumerate(rows, 1):
        y = top + height * (number + 0.5)
        if row.is_current:
            band = (left + 2, y - height / 2, right - 2, y + height / 2 - 1)
            pen.add("rectangle", *band, fill=_CURRENT, outline=LIGHT)
        write((row.name, row.tried, row.clean), y, is_bold=row.is_current)
        for place, is_clean in enumerate(row.latest):
            x = left + width * _COLUMNS[-1] + radius * 2.6 * (place - 2)
            pen.sign(x, y, radius, Verdict.WINNABLE if is_clean else Verdict.LOST)
    return left, top, right, bottom
