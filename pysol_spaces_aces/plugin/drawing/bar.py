"""The bar under the cards: the headline, the count, a note and the game's strip."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ...board import CELLS, COLUMNS
from ...coach.scene import Scene, Strip
from ...coach.words import messages
from ...verdict import Verdict
from .pen import COLOURS, DARK, LIGHT, TAG, Box, Pen, holds

_NOTE_INK = "#ffe9a0"
_EDGE = "#8a8a8a"
# A verdict other than a win turns the headline dark on light, which needs no colour to be seen.
_PLATES = {Verdict.LOST: "#ffd9d6", Verdict.UNKNOWN: "#fff0c8"}
_STRIP_HEIGHTS = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: 0.6, Verdict.LOST: 0.25}
_STRIP_SHARE = 0.66  # of its row; the legend has the rest
_NARROWEST_STEP = 5  # in pixels, at which the strip's positions are still ruled off
_ROW_EDGES = (0.08, 0.4, 1.12, 1.37, 1.7)  # in cards, below the grid


class Rows(NamedTuple):
    headline: Box
    note: Box
    strip: Box
    buttons: Box


def rows_of(pen: Pen) -> Rows:
    left, card_top, _, card_bottom = pen.box(CELLS - COLUMNS)
    right = pen.box(CELLS - 1)[2]
    edges = [card_bottom + (card_bottom - card_top) * share for share in _ROW_EDGES]
    return Rows(*((left, top, right, bottom) for top, bottom in zip(edges, edges[1:])))


def _font_size(pen: Pen) -> float:
    _, top, _, bottom = rows_of(pen).headline
    height = bottom - top
    return max(height * 0.56, min(13, height * 0.8))


def draw_bar(pen: Pen, scene: Scene) -> None:
    rows = rows_of(pen)
    left, top, right, _ = rows.headline
    if scene.strip or scene.note.text:
        last_row = rows.strip if scene.strip else rows.note
        pen.add("rectangle", left, top, right, last_row[3], fill=DARK, outline=_EDGE)
    _draw_headline(pen, scene)
    if scene.note.text:
        _draw_note(pen, scene.note.text)
    if scene.strip:
        _draw_strip(pen, scene.strip)
        _draw_legend(pen, scene.strip)


def _draw_headline(pen: Pen, scene: Scene) -> None:
    left, top, right, bottom = box = rows_of(pen).headline
    text, verdict = scene.headline.words, scene.headline.verdict
    plate = _PLATES.get(verdict) if verdict else None
    pen.add("rectangle", *box, fill=plate or DARK, outline=_EDGE)
    height = bottom - top
    pad = height / 3
    y = (top + bottom) / 2
    ink = DARK if plate else LIGHT
    size = _font_size(pen)
    in_place = messages.IN_PLACE.format(count=scene.position.in_place())
    options = {"text": in_place, "anchor": "e", "fill": ink, "tags": (f"{TAG}_count",)}
    count = pen.text(right - pad, y, ((right - left) / 5, height), size, False, **options)
    if text:
        pen.sign(left + pad + height * 0.33, y, height * 0.33, verdict)
        x = left + pad + height * 0.95
        room = (pen.canvas.bbox(count)[0] - pad - x, height)
        options = {"text": text, "anchor": "w", "fill": ink, "tags": (f"{TAG}_headline",)}
        pen.text(x, y, room, size, plate is not None, **options)


def _draw_note(pen: Pen, text: str) -> None:
    rows = rows_of(pen)
    left, top, right, bottom = rows.note
    pad = (rows.headline[3] - rows.headline[1]) / 3
    room = (right - left - pad, bottom - top - 1)
    options = {"anchor": "w", "fill": _NOTE_INK, "width": right - left - 2 * pad}
    y = (top + bottom) / 2
    pen.text(
        left + pad, y, room, _font_size(pen), False, text=text, tags=(f"{TAG}_note",), **options
    )


def _strip_box(pen: Pen) -> Box:
    left, top, right, bottom = rows_of(pen).strip
    pad = (bottom - top) / 2
    return left + pad, top + 1, left + (right - left) * _STRIP_SHARE, bottom - 3


def _draw_strip(pen: Pen, strip: Strip) -> None:
    """Draw it tall where the game could be won, low where it was lost, and between if unknown."""
    left, top, right, bottom = _strip_box(pen)
    step = (right - left) / len(strip.verdicts)
    x = left
    for verdict, group in groupby(strip.verdicts):
        end = x + step * len(list(group))
        box = (x, bottom - (bottom - top) * _STRIP_HEIGHTS[verdict], end, bottom)
        tags = (f"{TAG}_strip", f"verdict_{verdict}")
        pen.add("rectangle", *box, fill=COLOURS[verdict], width=0, tags=tags)
        x = end
    if step >= _NARROWEST_STEP:
        for played in range(1, len(strip.verdicts)):
            pen.add("line", left + step * played, top, left + step * played, bottom, fill=DARK)
    for played in strip.decisions:
        _draw_decision(pen, left + step * (played + 0.5), top, bottom)
    x = left + step * (strip.played + 0.5)
    half = max(step / 2, 2)
    pen.add("rectangle", x - half, top - 1, x + half, bottom + 1, outline=LIGHT, width=2)


def _draw_decision(pen: Pen, x: float, top: float, bottom: float) -> None:
    half = (bottom - top) * 0.4
    corners = (x - half, top, x + half, top, x, bottom)
    pen.add("polygon", *corners, fill=LIGHT, outline=DARK, tags=(f"{TAG}_decision",))


def _draw_legend(pen: Pen, strip: Strip) -> None:
    _, top, x, bottom = _strip_box(pen)
    height = bottom - top
    room = rows_of(pen).strip[2] - x
    size = min(max(height * 0.7, 10), room / 19)
    verdicts: Iterable[Verdict | None] = dict.fromkeys(strip.verdicts)
    for verdict in [None] if strip.decisions else verdicts:
        x += size
        if verdict:
            box = (x, bottom - height * _STRIP_HEIGHTS[verdict], x + size / 2, bottom)
            pen.add("rectangle", *box, fill=COLOURS[verdict], width=0)
        else:
            _draw_decision(pen, x, top, bottom)
        text = messages.LEGEND[verdict] if verdict else messages.DECISION
        options = {"text": text, "anchor": "w", "fill": LIGHT}
        y = (top + bottom) / 2
        item = pen.text(x + size * 0.7, y, (room, height + 4), size, False, **options)
        x = pen.canvas.bbox(item)[2]


def strip_position(pen: Pen, strip: Strip, x: float, y: float) -> int | None:
    """Return the moves played at this point of the canvas, if it is on the strip."""
    left, _, right, _ = box = _strip_box(pen)
    if holds(box, x, y):
        return int((x - left) / (right - left) * len(strip.verdicts))
    return None
