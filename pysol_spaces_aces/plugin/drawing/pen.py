"""Shapes and text on the host's canvas.

Everything sits on its own plate or has a dark and a light stroke, so it reads on any table.
"""

from __future__ import annotations

from typing import Any

from ...board import SUIT_SYMBOLS
from ...verdict import Verdict
from ..protocols import HostGame

TAG = "spaces_aces"
DARK, LIGHT, GREY = "#1c1c1c", "#ffffff", "#9e9e9e"
COLOURS = {Verdict.WINNABLE: "#3ddc63", Verdict.UNKNOWN: "#ffb020", Verdict.LOST: "#ff5252"}
_LABEL = (f"{TAG}_label",)
SMALLEST_FONT = 4
_SUIT_LETTERS = {ord(symbol): letter for letter, symbol in SUIT_SYMBOLS.items()}
Box = tuple[float, float, float, float]


def holds(box: Box, x: float, y: float) -> bool:
    left, top, right, bottom = box
    return left <= x < right and top <= y < bottom


def _can_draw_suits(game: HostGame) -> bool:
    """Whether the fonts have the suit signs. On X11 only a Tk that reports Xft has them."""
    tcl = game.top.tk
    fonts = tcl.eval("catch {::tk::pkgconfig get fontsystem} fontsystem; set fontsystem")
    return fonts == "xft" or tcl.eval("tk windowingsystem") != "x11"


class Pen:
    """Each item gets the tag of the current `layer`, and `TAG`. `labels` are in an arrow's way."""

    def __init__(self, game: HostGame) -> None:
        self._game = game
        self.canvas = game.canvas
        self.layer = ""
        self.labels: list[Box] = []
        self._spelling = {} if _can_draw_suits(game) else _SUIT_LETTERS

    def box(self, cell: int, inset: float = 0) -> Box:
        stack = self._game.s.rows[cell]
        width, height = self._game.app.images.getSize()
        return stack.x + inset, stack.y + inset, stack.x + width - inset, stack.y + height - inset

    @property
    def unit(self) -> float:
        """What marks are sized by: a card's width, or less if cards are stretched flat."""
        width, height = self._game.app.images.getSize()
        return min(width, height * 0.75)

    def is_gap(self, cell: int) -> bool:
        return not self._game.s.rows[cell].cards

    def put_under_cards(self, items: int | str) -> None:
        """Lower items below the info text, which is older than every card, even a dragged one."""
        self.canvas.tag_lower(items, self._game.texts.info.id)

    def add(self, kind: str, *coordinates: float, **options: Any) -> int:
        """Add an item. By default it is disabled, and lets the mouse through to the cards."""
        create = getattr(self.canvas, f"create_{kind}")
        tags = (TAG, f"{TAG}_{self.layer}", *options.pop("tags", ()))
        options.setdefault("state", "disabled")
        return int(create(*coordinates, tags=tags, **options))

    def text(
        self, x: float, y: float, room: tuple[float, float], size: float, bold: bool, **options: Any
    ) -> int:
        """Write in the largest font up to `size` pixels that fits the room."""
        family = self._game.app.getFont("canvas_default")[0]
        options["text"] = options["text"].translate(self._spelling)
        item = self.add("text", x, y, **options)
        size = max(int(size), SMALLEST_FONT)
        while True:
            self.canvas.itemconfigure(item, font=(family, -size, "bold" if bold else "normal"))
            left, top, right, bottom = self.canvas.bbox(item)
            if size == SMALLEST_FONT or (right - left <= room[0] and bottom - top <= room[1]):
                return item
            size = max(SMALLEST_FONT, size - 1 - size // 16)

    def label(
        self, x: float, y: float, width: float, size: float, text: str, ink: str, paper: str
    ) -> None:
        """Write in bold, on a plate of its own."""
        item = self.text(x, y, (width - 2, 2 * size), size, True, text=text, fill=ink, tags=_LABEL)
        left, top, right, bottom = self.canvas.bbox(item)
        box = (left - 1, top, right + 1, bottom)
        plate = self.add("rectangle", *box, fill=paper, outline=DARK, tags=_LABEL)
        self.canvas.tag_lower(plate, item)
        self.labels.append(box)

    def raise_labels(self) -> None:
        """Put the labels of this layer on top of all that has been drawn."""
        self.canvas.tag_raise(f"{_LABEL[0]} && {TAG}_{self.layer}")

    def stroke(self, *points: float, colour: str, width: float, **options: Any) -> None:
        """Draw a line with a dark edge."""
        for ink, extra in ((DARK, 2), (colour, 0)):
            self.add("line", *points, fill=ink, width=width + extra, capstyle="round", **options)

    def sign(self, x: float, y: float, r: float, verdict: Verdict | None) -> None:
        """Draw a tick on a disc, a cross on a square or a question mark on a diamond."""
        plate: dict[str, Any] = {"fill": COLOURS[verdict] if verdict else GREY, "outline": DARK}
        ink: dict[str, Any] = {"fill": DARK, "width": max(2, r / 3.5), "capstyle": "round"}
        arm = r / 2
        if verdict is Verdict.LOST:
            self.add("rectangle", x - r, y - r, x + r, y + r, **plate)
            for rise in (arm, -arm):
                self.add("line", x - arm, y - rise, x + arm, y + rise, **ink)
        elif verdict is Verdict.UNKNOWN:
            far = r * 1.2
            self.add("polygon", x - far, y, x, y - far, x + far, y, x, y + far, **plate)
            self.text(x, y, (2 * r, 3 * r), 1.5 * r, True, text="?", fill=DARK)
        else:
            self.add("oval", x - r, y - r, x + r, y + r, **plate)
            if verdict:
                self.add("line", x - arm, y, x - arm / 3, y + arm, x + arm, y - arm, **ink)
