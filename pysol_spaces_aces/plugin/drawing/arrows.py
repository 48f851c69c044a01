"""Arrows from cards to cells. The later moves of a long plan have only their numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...board import CELLS
from ...coach.scene import Arrow, Frame, Role
from .marks import ROLE_COLOURS, draw_frame, middle
from .pen import DARK, Box, Pen, holds
from .routes import Point, Route, Router

_MOST_ARROWS = 3


def draw_arrows(pen: Pen, arrows: Sequence[Arrow], gap_labels: Sequence[Box]) -> None:
    if not arrows:
        return
    are_moves = arrows[0].role is not Role.HOLDS
    left, top, _, _ = pen.box(0, inset=-4)
    _, _, right, bottom = pen.box(CELLS - 1, inset=-4)
    router = Router((left, top, right, bottom), max(2, pen.unit / (14 if are_moves else 22)))
    if are_moves:
        _draw_moves(pen, arrows, gap_labels, router)
    else:  # a knot's can be a dozen, which would take too long to route
        for arrow in arrows:
            ends = [middle(pen.box(arrow.source)), middle(pen.box(arrow.target))]
            _draw_arrow(pen, arrow.role, ends, router)


def _draw_moves(
    pen: Pen, arrows: Sequence[Arrow], gap_labels: Sequence[Box], router: Router
) -> None:
    for arrow in arrows:
        draw_frame(pen, Frame(arrow.source, arrow.role))
    starts = _draw_labels(pen, arrows)
    for number, (arrow, start) in enumerate(zip(arrows[:_MOST_ARROWS], starts)):
        target = pen.box(arrow.target)
        labels = [box for box in pen.labels if not holds(pen.box(arrow.source), *middle(box))]
        route = router.route(start, target, gap_labels, labels)
        if route is None and not (number and arrow.label):  # no number could stand in for it
            route = next(router.candidates(start, target))
        if route:
            _draw_arrow(pen, arrow.role, route, router)
    pen.raise_labels()


def _draw_labels(pen: Pen, arrows: Sequence[Arrow]) -> list[Point]:
    """Label the cards, and return where each arrow starts."""
    size = max(pen.unit * 0.28, 11)
    stacked: Counter[int] = Counter()  # a card may move twice
    starts = []
    for arrow in arrows:
        left, _, right, _ = box = pen.box(arrow.source)
        x, y = middle(box)
        if arrow.label:
            y -= 1.3 * size * stacked[arrow.source]
            stacked[arrow.source] += 1
            pen.label(x, y, 1.5 * (right - left), size, arrow.label, DARK, ROLE_COLOURS[arrow.role])
        starts.append((x, y))
    return starts


def _draw_arrow(pen: Pen, role: Role, route: Route, router: Router) -> None:
    colour = ROLE_COLOURS[role]
    pen.stroke(
        *(coordinate for point in route for coordinate in point),
        colour=colour,
        width=router.thick,
        arrow="last",
        arrowshape=(router.head_length, router.head_length, router.barb),
        tags=(f"role_{role.name}",),
    )
    (x, y), r = route[0], router.thick * 1.3
    pen.add("oval", x - r, y - r, x + r, y + r, fill=colour, outline=DARK)
