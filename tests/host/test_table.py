"""What is drawn: gap labels, frames and the verdict bar."""

import pytest
from helpers import first_losing_move, size

from pysol_spaces_aces import parse_card

SIZES = ["640x420", "520x360", "640x900", "1800x400", None, "1000x640"]


def gap_labels(host):
    return [text for text in host.texts() if "-" in text]


def test_live_gaps_say_what_fits_and_dead_ones_are_crossed(host):
    host.open(1)
    assert gap_labels(host) == ["6-K♠", "Q-K♠", "5-K♥"]
    x, y = host.game.s.rows[24].x, host.game.s.rows[24].y
    width, height = host.app.images.getSize()
    lines = [host.game.canvas.coords(item) for item in host.items("line")]
    crosses = [line for line in lines if line[1] < host.game.s.rows[-1].y + height]
    assert crosses
    assert all(x < x1 < x2 < x + width and y < y1 < y + height for x1, y1, x2, _ in crosses)


def test_labels_can_be_switched_off_but_outlines_stay(host):
    host.open(1)
    host.choose(gap_labels="off", verdict_line="off")
    assert (host.texts(), host.items("line")) == (["4 of 52 in place", *host.offers()], [])
    assert len(host.items("rectangle")) == 8 + 1 + len(host.offers())  # and the bar's


def test_pointing_at_a_gap_lights_the_cards_that_fit(host):
    host.open(1)
    host.resize("1200x700")
    host.xdotool("mousemove", *host.centre(23))
    assert host.framed("FITS") == {parse_card("QS"), parse_card("KS")}
    host.xdotool("mousemove", *host.centre(24))
    assert host.framed("FITS") == set()


def test_a_pause_hides_the_advice(host):
    host.open(1)
    host.app.menubar.mPause()
    assert host.texts() == []
    host.app.menubar.mPause()
    assert host.verdict().startswith("This game can be won.")


@pytest.mark.parametrize("window", SIZES[:: size(4, 1, quick=6)])
@pytest.mark.parametrize("keep_aspect", [True, False])
def test_nothing_is_clipped(host, window, keep_aspect):
    host.app.opt.preserve_aspect_ratio = keep_aspect
    game = host.open(1)
    safe, losing = first_losing_move(1)
    host.play(*safe, losing)
    host.wait(lambda: host.items("rectangle", "spaces_aces_strip"))
    host.resize(window)
    canvas = game.canvas
    left, top = canvas.canvasx(0), canvas.canvasy(0)
    right, bottom = left + canvas.winfo_width(), top + canvas.winfo_height()
    assert host.text("note") and host.items("rectangle", "spaces_aces_strip")
    for item in (*canvas.find_withtag("spaces_aces"), *(card.item.id for card in game.cards)):
        x1, y1, x2, y2 = canvas.bbox(item)
        assert left <= x1 and top <= y1 and x2 <= right and y2 <= bottom, canvas.type(item)
    count, verdict = (canvas.bbox(f"spaces_aces_{name}") for name in ("count", "headline"))
    assert verdict[2] < count[0]


@pytest.mark.parametrize("window", ["1800x400", "640x900"])
def test_marks_stay_on_their_own_stretched_cards(host, window):
    host.app.opt.preserve_aspect_ratio = False
    canvas = host.open(1).canvas
    host.resize(window)
    host.press("m")
    for kind in ("rectangle", "oval", "polygon"):
        for left, top, right, bottom in map(canvas.bbox, host.items(kind, "spaces_aces_over")):
            assert host.cell_at(left + 2, top + 2) == host.cell_at(right - 3, bottom - 3)
    plates = sorted(map(canvas.coords, host.items("rectangle", "spaces_aces_over")))
    assert len(plates) >= len(host.board.legal_moves())
    assert all(a[0] != b[0] or a[3] <= b[1] + 1 for a, b in zip(plates, plates[1:]))
