"""Where an arrow runs: bent, if it would else cover a label or run along another arrow."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence

from .pen import Box

Point = tuple[float, float]
Route = list[Point]

_SEGMENTS = 16
_BENDS = (0.0, 0.3, -0.3, 0.55, -0.55, 0.85, -0.85, 1.25, -1.25, 1.8, -1.8)  # in cards' heights
_ROW_BEND = 0.55  # which looks best along a row
# Where a tip may lie in its cell, in shares of that. A gap has its number and label elsewhere.
_TIPS = ((0.5, 0.84), (0.7, 0.17), (0.3, 0.84), (0.72, 0.84), (0.3, 0.17), (0.16, 0.5), (0.84, 0.5))


class Router:
    """Finds routes on the `table`, one after another, for arrows that are so `thick`."""

    def __init__(self, table: Box, thick: float) -> None:
        self._table = table
        self._routes: list[Route] = []
        self.thick = thick
        self.head_length = 2.6 * thick + 3
        self.barb = thick + 1  # by which the head is wider than the shaft, on each side

    def route(
        self, start: Point, target: Box, gap_labels: Sequence[Box], labels: Sequence[Box]
    ) -> Route | None:
        """Return the plainest route that covers no gap's label and runs along no other, if any.

        If it can, it also keeps well away from the other arrows, their heads and other `labels`.
        """
        width = target[2] - target[0]
        labels = [*labels, *(self._box_at(route[-1]) for route in self._routes)]
        best = None
        for route in self.candidates(start, target):
            if not self._is_clear(route, gap_labels):
                continue
            is_free = self._is_clear(route, labels) and self._has_a_free_head(route)
            is_plain = is_free and self._beside(route, 3 * self.thick + 2) < 1.5 * width
            if (is_plain or best is None) and self._beside(route, self.thick + 3) < 0.6 * width:
                best = route
                if is_plain:
                    break
        if best:
            self._routes.append(best)
        return best

    def _box_at(self, tip: Point) -> Box:
        return tip[0] - self.barb, tip[1] - self.barb, tip[0] + self.barb, tip[1] + self.barb

    def _has_a_free_head(self, route: Route) -> bool:
        head = self._box_at(route[-1])
        return not any(_meets(zip(other, other[1:]), head, self.thick) for other in self._routes)

    def candidates(self, start: Point, target: Box) -> Iterator[Route]:
        left, top, right, bottom = target
        width, height = right - left, bottom - top
        tips = [(left + x * width, top + y * height) for x, y in _TIPS]
        nicest = _ROW_BEND if top < start[1] < bottom else 0.0

        def drawbacks(option: tuple[Point, float]) -> float:
            tip, bend = option
            return abs(abs(bend) - nicest) + math.dist(start, tip) / height + tips.index(tip) / 8

        for tip, bend in sorted(((tip, bend) for tip in tips for bend in _BENDS), key=drawbacks):
            yield self._curve(start, tip, bend * height)

    def _curve(self, start: Point, tip: Point, bend: float) -> Route:
        """Bow a line out to one side. Its last stretch is straight, and has room for the head."""
        (x, y), length = start, math.dist(start, tip)
        dx, dy = tip[0] - x, tip[1] - y
        points = []
        for step in range(_SEGMENTS):
            angle = math.pi * step / _SEGMENTS
            along = (2 * step / _SEGMENTS + 1 - math.cos(angle)) / 4
            aside = 0.75 * bend * math.sin(angle) / length
            points.append((x + along * dx - aside * dy, y + along * dy + aside * dx))
        far = (point for point in points[1:] if math.dist(point, tip) > self.head_length)
        return [start, *far, tip]

    def _is_clear(self, route: Route, labels: Sequence[Box]) -> bool:
        left, top, right, bottom = self._table
        if not all(left <= x <= right and top <= y <= bottom for x, y in route):
            return False
        margin = self.thick / 2 + 2
        lines = [*zip(route, route[1:]), *self._head(route)]
        return not any(_meets(lines, label, margin) for label in labels)

    def _head(self, route: Route) -> list[tuple[Point, Point]]:
        """Return the two edges of a route's head."""
        (x, y), tip = route[-2:]
        length = math.dist((x, y), tip)
        dx, dy = (tip[0] - x) / length, (tip[1] - y) / length
        x, y = tip[0] - dx * self.head_length, tip[1] - dy * self.head_length
        return [((x - dy * side, y + dx * side), tip) for side in (self.barb, -self.barb)]

    def _beside(self, route: Route, near: float) -> float:
        """Measure how far a route stays so near to an earlier one. A crossing takes little."""
        points = [(x, y, x, y) for x, y in _points_on(route, near / 2)]
        others = [list(zip(other, other[1:])) for other in self._routes]
        counts = (sum(_meets(lines, point, near) for point in points) for lines in others)
        return max(counts, default=0) * near / 2


def _points_on(route: Route, spacing: float) -> Iterator[Point]:
    ahead = 0.0  # of the next point, from the start of this stretch
    for start, end in zip(route, route[1:]):
        length = math.dist(start, end)
        while ahead < length:
            share = ahead / length
            yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            ahead += spacing
        ahead -= length


def _meets(lines: Iterable[tuple[Point, Point]], box: Box, margin: float) -> bool:
    """Whether any of some straight lines comes within a margin of a box."""
    left, top, right, bottom = box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin
    for (x, y), (to_x, to_y) in lines:
        is_beside = (x < left and to_x < left) or (x > right and to_x > right)
        if is_beside or (y < top and to_y < top) or (y > bottom and to_y > bottom):
            continue
        sides = [
            (to_x - x) * (corner_y - y) - (to_y - y) * (corner_x - x)
            for corner_x in (left, right)
            for corner_y in (top, bottom)
        ]
        if min(sides) <= 0 <= max(sides):  # the box has corners on both sides of the line
            return True
    return False
