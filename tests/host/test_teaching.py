"""Knots, chains, marked moves, the review, and what counts as help."""

import pytest
from helpers import GAMES, board_of, first_losing_move, moves_of
from player import PLUGIN

from pysol_spaces_aces import Verdict, deal, solve
from pysol_spaces_aces.plugin.identity import GAME_ID


def test_the_mouse_traces_a_blocker(host):
    host.open(1)
    host.resize("1200x700")
    host.point(15)
    assert host.note() == (
        "The quickest way to free the place of 2♠: 6♠ after 5♠, then Q♣ after 10♣."
    )
    host.point(20)
    assert host.arrows() == []


def test_each_move_is_marked_with_its_verdict(host):
    safe, losing = first_losing_move(1)
    host.open(1)
    host.play(*safe)
    host.press("m")
    assert host.text("note").startswith("Judging the moves...")
    host.wait(lambda: host.coach.knowledge.verdict(host.coach.board.play(losing)) == "lost")
    board, badges = host.board, host.game.advisor.table.scene.badges
    assert len(badges) == len(board.legal_moves())
    discs = host.items("oval", "spaces_aces_over")
    assert len(discs) == sum(badge.verdict == "winnable" for badge in badges)
    host.press("m")
    assert host.game.advisor.table.scene.badges == ()


def click_strip(host, played):
    canvas, count = host.game.canvas, len(host.game.moves.history) + 1
    left, top, right, bottom = canvas.bbox("spaces_aces_strip")
    x = left + (right - left) * (played + 0.5) / count - canvas.canvasx(0)
    y = bottom - 3 - canvas.canvasy(0)
    host.xdotool("mousemove", int(canvas.winfo_rootx() + x), int(canvas.winfo_rooty() + y))
    host.xdotool("click", 1)


def test_a_newcomer_is_warned_reviews_tries_again_and_wins(host, monkeypatch):
    monkeypatch.setattr(f"{PLUGIN}.coach.tutor.REVIEW_SECONDS", 60)  # on a busy machine too
    entry = GAMES[9]
    moves, turn = moves_of(entry), entry["last_winnable"]
    assert entry["first_lost"] == turn + 1
    host.open(entry["deal"])
    host.resize("1200x700")
    host.play(*moves[: turn + 8])
    assert host.verdict() == "This game cannot be won. B goes back, E reviews."

    click_strip(host, 5)
    assert host.board == board_of(entry).replay(moves[:5])
    host.type("e")
    assert f"Move {turn + 1}, " in host.note() and "Try another" in host.note()
    assert (host.game.moves.index, host.arrows("MISTAKE")) == (turn, [moves[turn]])
    assert host.items("rectangle", "verdict_winnable") and host.items("rectangle", "verdict_lost")
    assert host.arrows() == []  # the answer is not given away

    host.type_move(moves[turn])
    assert host.verdict() == "Review. This position cannot be won."
    host.type("z")
    host.type_move(solve(host.board).line[0])
    assert host.note().startswith("Yes: that keeps the win.")
    host.type("o")
    host.play(*solve(host.board).line)
    assert host.game.finished and host.game.getWinStatus()[1] == 1
    host.type("e")
    assert f"Move {turn + 1}, " in host.note()


def take_back(host):
    safe, losing = first_losing_move(1)
    host.play(*safe, losing)
    host.press("b")


def review(host):
    safe, losing = first_losing_move(1)
    host.play(*safe, losing)
    host.press("e")
    host.note()
    host.press("o")


def answer_in_review(host, then):
    safe, losing = first_losing_move(1)
    host.play(*safe, losing)
    for key in ("b", "e", "h", then):
        host.press(key)
        host.note()


def free_hint(host):
    host.app.opt.free_hint = True
    host.hint()


LOSS, WIN, PERFECT = range(3)
HELP = {
    "the verdict": (lambda host: host.press("t"), PERFECT),
    "a traced blocker": (lambda host: host.game.advisor.point_at(15), PERFECT),
    "take-back": (take_back, WIN),
    "review": (review, WIN),
    "an answer, left": (lambda host: answer_in_review(host, "Escape"), WIN),
    "an answer, played on from": (lambda host: answer_in_review(host, "o"), LOSS),
    "a hint": (lambda host: host.hint(), LOSS),
    "marked moves": (lambda host: host.press("m"), LOSS),
    "a free hint": (free_hint, WIN),
}


@pytest.mark.parametrize("name", HELP)
def test_what_counts_as_help(host, name):
    use, status = HELP[name]
    host.open(1)
    use(host)
    host.note()
    host.finish()
    host.game.endGame()
    assert host.app.stats.prev_games[host.app.opt.player][-1][:3] == (GAME_ID, "ms1", status)


@pytest.mark.parametrize("verdict_line", ["on", "off"])
def test_leaving_a_deal_that_could_never_be_won_is_no_loss(host, verdict_line):
    assert solve(deal(21), positions=1).verdict is Verdict.UNKNOWN  # it takes the Pairs proof
    host.open(1)
    host.choose(verdict_line=verdict_line)
    before = host.app.stats.getStats(host.app.opt.player, GAME_ID)
    for number in (325, 21):
        host.open(number)
        host.play(host.board.legal_moves()[0])
        host.rest()
        host.app.menubar.mNewGame()
    assert host.app.stats.getStats(host.app.opt.player, GAME_ID) == before
