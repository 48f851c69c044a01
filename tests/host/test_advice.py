"""Verdicts, hints, the demo and take-back, as a player meets them."""

import gc

import pytest
from helpers import first_losing_move, size
from player import PLUGIN

from pysol_spaces_aces import Verdict, deal, solve

CAN_BE_WON = "This game can be won."
TAKE_BACK = "Back to last winnable position"


@pytest.mark.slow
def test_the_hint_key_alone_wins(host):
    host.open(617)
    host.follow_hints()
    assert host.game.finished


def test_following_hints_keeps_the_verdict_with_no_search(host):
    host.open(3)
    host.rest()
    for _ in range(20):
        host.play(host.hint())
        assert (host.text("headline"), host.coach.watch.search.seconds) == (CAN_BE_WON, 0)


def test_a_hint_stays_until_the_next_move(host):
    host.open(1)
    move = host.hint()
    host.idle(0.3)
    assert host.arrows() == [move] and move.card.symbol in host.text("note")
    host.play(move)
    assert (host.arrows(), host.text("note")) == ([], "")


def test_a_losing_move_is_seen_and_taken_back(host):
    safe, losing = first_losing_move(1)
    game = host.open(1)
    host.play(*safe)
    assert host.verdict() == CAN_BE_WON
    host.play(losing)
    assert host.verdict() == "This game cannot be won."
    for _ in range(2):
        host.play(host.board.legal_moves()[0])
        assert "cannot be won" in host.text("headline")  # at once, with no search
    assert (
        host.hint() is None and host.note() == "No move wins from here." and game.stats.hints == 0
    )

    for _ in range(3):  # as when the key is held
        host.press("b")
        assert host.note().startswith(f"Move {len(safe) + 1} lost the game.")
        assert host.board == deal(1).replay(safe)
    assert host.verdict() == "Try another move."
    assert (host.arrows("MISTAKE"), host.arrows()) == ([losing], [])
    assert solve(host.board.play(host.hint())).line
    assert len(game.moves.history) == len(safe) + 3
    host.app.menubar.mRedo()
    assert host.board == deal(1).replay([*safe, losing])


def test_take_back_respects_the_undo_option(host):
    safe, losing = first_losing_move(1)
    host.open(1)
    host.app.opt.undo = False
    host.play(*safe, losing)
    host.press("b")
    host.rest()
    assert host.game.moves.index == len(safe) + 1
    assert host.menu("assist").entrycget(TAKE_BACK, "state") == "disabled"


def test_b_with_alt_or_super_does_nothing_and_b_ends_a_pause(host):
    safe, losing = first_losing_move(1)
    host.open(1)
    host.play(*safe, losing)
    host.verdict()
    host.type("alt+b", "super+b")
    assert host.note() and host.game.moves.index == len(safe) + 1
    host.app.menubar.mPause()
    host.press("b")
    assert not host.game.pause and not host.app.menubar.tkopt.pause.get()
    assert host.note() and host.game.moves.index == len(safe)


def test_the_search_warns_gives_up_rests_and_thinks_again_if_asked(host, stalled, monkeypatch):
    monkeypatch.setattr(f"{PLUGIN}.coach.analysis.watch.THINKING_SECONDS", 1.2)
    monkeypatch.setattr(f"{PLUGIN}.coach.analysis.watch.IDLE_SECONDS", 0.1)
    host.open(1)
    assert host.text("headline") == "Thinking..."
    host.wait(lambda: host.text("headline") == "No win found yet; still thinking.")
    assert host.verdict() == "No win found, and no proof of a loss."
    host.rest()
    assert gc.isenabled()
    host.run_demo()
    assert host.note() == "The demo stopped, as it had found no win."
    assert (host.game.moves.index, host.dialogs) == (0, [])
    host.press("t")
    assert "still thinking" in host.text("headline") and host.our_timers()


def test_with_the_verdict_off_only_the_count_shows_until_asked(host):
    safe, losing = first_losing_move(1)
    host.open(1)
    host.choose(verdict_line="off")
    host.rest()
    host.play(*safe, losing)
    assert host.our_timers() == [] and host.framed("KNOT") == set()
    assert [host.text("headline"), host.text("note")] == ["", ""]
    assert host.text("count") == f"{host.board.in_place()} of 52 in place"
    host.press("t")
    assert "cannot be won" in host.verdict() and host.framed("KNOT")
    host.app.menubar.mUndo()
    assert host.text("headline") == ""


@pytest.mark.slow
def test_the_hosts_demo_wins_the_first_deals_but_for_those_that_are_lost(host):
    not_won = []
    for number in size((1, 21, 38), range(1, 101)):
        host.open(number)
        host.run_demo()
        if not host.game.isGameWon():
            not_won.append(number)
    assert {21, 38} <= set(not_won) and len(not_won) <= size(2, 4)


@pytest.mark.parametrize("number", [21, 12055])
def test_the_demo_stops_on_a_lost_deal_with_the_reason(host, number):
    host.open(number)
    host.run_demo()
    result = solve(deal(number))
    assert result.verdict is Verdict.LOST
    assert host.note() == f"The demo has stopped: {result.reason}."
    assert (host.game.moves.index, host.dialogs) == (0, [])
