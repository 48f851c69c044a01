"""Arrows as they are drawn: none covers a gap's label or number, and none runs along another."""

import math
from itertools import combinations, islice
from random import Random

import pytest
from helpers import TANGLED_ARROWS
from player import of_plugin

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.analysis.plans import plans_of
from pysol_spaces_aces.coach.words.plans import plan_view
from pysol_spaces_aces.knots import smallest_knot, spots
from pysol_spaces_aces.lab.benchmark.workloads import knots
from pysol_spaces_aces.solver.method import Method

ROLES = ("PLAN", "MOVE", "MISTAKE")


def many_plans():
    """Give the tangled plans, and then those of several moves from games of the method."""
    yield from plans_of(TANGLED_ARROWS.opening.replay(TANGLED_ARROWS.moves))
    for number in range(1, 100):
        line = Method().line(deal(number), Random(number))
        for played in range(5, len(line), 17):
            yield from (plan for plan in plans_of(deal(number).replay(line[:played])) if plan.rest)


def draw(host, plan):
    """Draw a plan as the bridge would, in the plugin's own copy of each class."""
    scene = of_plugin("coach.scene")
    note = plan_view(plan)
    frames, arrows = (
        tuple(mark._replace(role=scene.Role[mark.role.name]) for mark in marks)
        for marks in (note.frames, note.arrows)
    )
    shown = scene.Scene(plan.position, note=scene.Note(note.text, frames, arrows))
    host.game.bridge.display.draw(shown, (0, 0))


def routes(host):
    """Return each arrow as points that are about two pixels apart."""
    found = []
    for item in host.items("line", "role_PLAN")[::2]:
        coordinates = host.game.canvas.coords(item)
        corners = list(zip(coordinates[::2], coordinates[1::2]))
        points = []
        for (x, y), (to_x, to_y) in zip(corners, corners[1:]):
            count = math.ceil(math.dist((x, y), (to_x, to_y)) / 2)
            points += [
                (x + (to_x - x) * i / count, y + (to_y - y) * i / count) for i in range(count)
            ]
        found.append([*points, corners[-1]])
    return found


def length_beside(one, other, distance):
    """Measure how much of one route lies within a distance of another, in pixels."""
    squares = {}
    for x, y in other:
        squares.setdefault((x // distance, y // distance), []).append((x, y))

    def is_near(x, y):
        around = ((x // distance + i, y // distance + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
        others = (point for square in around for point in squares.get(square, ()))
        return any(math.dist((x, y), point) < distance for point in others)

    return 2 * sum(is_near(*point) for point in one)


def check_plan(host, plan):
    """Check a plan's arrows, and return how far the two closest run side by side, in cards."""
    draw(host, plan)
    canvas = host.game.canvas
    lines = host.items("line", "role_PLAN")
    grid_bottom = host.game.s.rows[-1].y + host.app.images.getSize()[1]
    labels = [canvas.bbox(item) for item in host.items("text", "spaces_aces_under")]
    labels = [box for box in labels if box[1] < grid_bottom - 5]
    assert len(labels) >= 5
    assert not any(set(canvas.find_overlapping(*box)) & set(lines) for box in labels)
    found = routes(host)
    ends = [(host.cell_at(*route[0]), host.cell_at(*route[-1])) for route in found]
    moves = [(plan.position.cells.index(move.card), move.cell) for move in plan.moves]
    assert ends[0] == moves[0] and set(ends) <= set(moves)
    assert {f"{count}" for count in range(1, len(moves) + 1)} <= {
        text[:-2] for text in host.texts()
    }
    width = float(canvas.itemcget(lines[0], "width"))
    beside = [length_beside(*pair, width) for pair in combinations(found, 2)]
    return max(beside, default=0) / host.app.images.getSize()[0]


def crosses_a_tag(host):
    """Whether an arrow runs under the label on a card other than its own."""
    canvas = host.game.canvas
    starts = {
        item: host.cell_at(*canvas.coords(item)[:2]) for item in host.items("line", "role_PLAN")
    }
    for label in host.items("text", "spaces_aces_over"):
        cell = host.cell_at(*canvas.coords(label))
        crossing = canvas.find_overlapping(*canvas.bbox(label))
        if any(starts.get(item, cell) != cell for item in crossing):
            return True
    return False


@pytest.mark.parametrize("window, most_crossed", [("520x360", 40), (None, 5)])
def test_two_hundred_plans_can_each_be_read(host, window, most_crossed):
    host.open(1)
    host.resize(window)
    host.rest()
    drawn = wanted = crossed = 0
    for plan in islice(many_plans(), 200):
        assert check_plan(host, plan) < 0.75
        drawn += len(routes(host))
        wanted += min(len(plan.moves), 3)
        crossed += crosses_a_tag(host)
    assert drawn >= 0.97 * wanted and crossed <= most_crossed


def test_the_arrows_of_a_knot_are_straight_and_so_need_no_search(host):
    board = knots(2)[1]
    card = max(smallest_knot(board).cards)
    own = board.cells.index(card)
    host.start(board)
    host.resize("1000x640")
    host.point(0)
    host.point(own)
    lines = host.items("line", "role_HOLDS")
    assert {len(host.game.canvas.coords(line)) for line in lines} == {4}
    assert {move.cell for move in host.arrows("HOLDS")} == set(spots(board, card)) - {own}


def test_a_plan_a_hint_and_a_way_to_lose_each_have_a_colour_that_shows_on_white(host):
    host.open(1)
    colours = of_plugin("plugin.drawing.marks").ROLE_COLOURS
    used = [host.top.winfo_rgb(colours[role]) for role in colours if role.name in ROLES]
    assert all(math.dist(*pair) > 25_000 for pair in combinations([*used, (65535,) * 3], 2))


@pytest.mark.parametrize("verdict", ["WINS", "UNCLEAR", "MISTAKE"])
def test_a_verdict_has_its_colour_to_itself(host, verdict):
    host.open(1)
    colours = of_plugin("plugin.drawing.marks").ROLE_COLOURS
    rgb = {role.name: host.top.winfo_rgb(colour) for role, colour in colours.items()}
    alike = {name for name in rgb if math.dist(rgb[name], rgb[verdict]) < 20_000}
    assert alike == ({verdict, "KNOT"} if verdict == "MISTAKE" else {verdict})
