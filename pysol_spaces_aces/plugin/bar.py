"""The bar under the cards: the headline, the count, a note, the game's strip and the offers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ..board import CELLS, COLUMNS
from ..coach import wording
from ..coach.scene import Offer, Scene, Strip
from ..verdict import Verdict
from .pen import COLOURS, DARK, LIGHT, TAG, Box, Pen

_NOTE_INK = "#ffe9a0"
# A verdict other than a win turns the headline dark on light, which needs no colour to be seen.
_PLATES = {Verdict.LOST: "#ffd9d6", Verdict.UNKNOWN: "#fff0c8"}
_STRIP_HEIGHTS = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: 0.6, Verdict.LOST: 0.25}
_LEGEND = {Verdict.WINNABLE: "winnable", Verdict.UNKNOWN: "undecided", Verdict.LOST: "lost"}
_STRIP_SHARE = 0.66  # of its row; the legend has the rest


def key_name(key: str) -> str:
    return key.capitalize().replace("Escape", "Esc")


def _rows(pen: Pen) -> list[Box]:
    """For the headline, the note, the strip and the offers."""
    left, card_top, _, card_bottom = pen.box(CELLS - COLUMNS)
    right, card = pen.box(CELLS - 1)[2], card_bottom - card_top
    edges = [card_bottom + card * share for share in (0.08, 0.4, 1.12, 1.37, 1.7)]
    return [(left, top, right, bottom) for top, bottom in zip(edges, edges[1:])]


def draw_bar(pen: Pen, scene: Scene) -> None:
    (left, top, right, bottom), note, strip, _ = _rows(pen)
    height = bottom - top
    size, pad, y = max(height * 0.56, min(13, height * 0.8)), height / 3, (top + bottom) / 2
    plate = _PLATES.get(scene.verdict) if scene.verdict else None
    ink = DARK if plate else LIGHT
    end = strip[3] if scene.strip else note[3] if scene.note.text else bottom
    pen.add("rectangle", left, top, right, end, fill=DARK, outline="#8a8a8a")
    pen.add("rectangle", left, top, right, bottom, fill=plate or DARK, outline="#8a8a8a")

    def write(
        name: str, text: str, x: float, y: float, room: tuple[float, float], **how: object
    ) -> int:
        bold = bool(plate) and name == "headline"
        return pen.text(x, y, room, size, bold, text=text, tags=(f"{TAG}_{name}",), **how)

    room = ((right - left) / 5, height)
    count = write(
        "count", wording.in_place(scene.position), right - pad, y, room, anchor="e", fill=ink
    )
    if scene.headline:
        x = left + pad + height * 0.95
        pen.sign(left + pad + height * 0.33, y, height * 0.33, scene.verdict)
        room = (pen.canvas.bbox(count)[0] - pad - x, height)
        write("headline", scene.headline, x, y, room, anchor="w", fill=ink)
    if scene.note.text:
        room, y = (right - left - pad, note[3] - note[1] - 1), (note[1] + note[3]) / 2
        wrap = right - left - 2 * pad
        write("note", scene.note.text, left + pad, y, room, anchor="w", fill=_NOTE_INK, width=wrap)
    if scene.strip:
        _draw_strip(pen, scene.strip)


def _strip_box(pen: Pen) -> Box:
    left, top, right, bottom = _rows(pen)[2]
    pad = (bottom - top) / 2
    return left + pad, top + 1, left + (right - left) * _STRIP_SHARE, bottom - 3


def _draw_strip(pen: Pen, strip: Strip) -> None:
    """Tall where the game could be won, low where it was lost, and in between where unknown."""
    left, top, right, bottom = _strip_box(pen)
    step, x = (right - left) / len(strip.verdicts), left
    for verdict, group in groupby(strip.verdicts):
        end, rise = x + step * len(list(group)), (bottom - top) * _STRIP_HEIGHTS[verdict]
        tags = (f"{TAG}_strip", f"verdict_{verdict}")
        pen.add(
            "rectangle", x, bottom - rise, end, bottom, fill=COLOURS[verdict], width=0, tags=tags
        )
        x = end
    for played in range(1, len(strip.verdicts)) if step >= 5 else ():
        pen.add("line", left + step * played, top, left + step * played, bottom, fill=DARK)
    x, half = left + step * (strip.played + 0.5), max(step / 2, 2)
    pen.add("rectangle", x - half, top - 1, x + half, bottom + 1, outline=LIGHT, width=2)
    _draw_legend(pen)


def _draw_legend(pen: Pen) -> None:
    _, top, x, bottom = _strip_box(pen)
    height, room = bottom - top, _rows(pen)[2][2] - x
    size = min(max(height * 0.7, 10), room / 19)
    for verdict, name in _LEGEND.items():
        x, rise = x + size, height * _STRIP_HEIGHTS[verdict]
        pen.add("rectangle", x, bottom - rise, x + size / 2, bottom, fill=COLOURS[verdict], width=0)
        how = {"text": name, "anchor": "w", "fill": LIGHT}
        item = pen.text(x + size * 0.7, (top + bottom) / 2, (room, height + 4), size, False, **how)
        x = pen.canvas.bbox(item)[2]


def draw_offers(pen: Pen, offers: Sequence[Offer]) -> dict[str, Box]:
    """A row of buttons. Returns where each is, by its key."""
    x, top, right, bottom = _rows(pen)[3]
    texts = [f"{words} ({key_name(key)})" for key, words in offers]
    height, letters = bottom - top - 3, sum(len(text) + 3 for text in texts)
    size = min(max(height * 0.56, 11), 1.8 * (right - x) / max(letters, 1))
    buttons = {}
    for offer, text in zip(offers, texts):
        how = {"text": text, "anchor": "w", "fill": DARK, "tags": (f"{TAG}_offer",)}
        item = pen.text(x + size / 2, bottom - height / 2, (right, height), size, False, **how)
        box = buttons[offer.key] = (x, top + 3, pen.canvas.bbox(item)[2] + size / 2, bottom)
        pen.canvas.tag_lower(pen.add("rectangle", *box, fill="#e8e8e8", outline=DARK), item)
        x = box[2] + size / 2
    return buttons


def strip_position(pen: Pen, strip: Strip, x: float, y: float) -> int | None:
    """The moves played at this point of the canvas, if it is on the strip."""
    left, top, right, bottom = _strip_box(pen)
    if left <= x < right and top - 2 <= y <= bottom + 3:
        return int((x - left) / (right - left) * len(strip.verdicts))
    return None
