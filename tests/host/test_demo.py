"""The demo plays only when it is asked to, and no card is moved while another is in the air."""

import pytest
from player import BOTH_GAMES


@pytest.mark.parametrize("game_id", BOTH_GAMES)
def test_the_about_box_starts_no_demo(host, monkeypatch, game_id):
    from pysollib.help import help_about

    def hurried(app, timeout, sound):
        return help_about(app, timeout=1, sound=sound)

    monkeypatch.setattr("pysollib.app.help_about", hurried)
    host.app.opt.splashscreen = True
    host.app.splashscreen = 1
    game = host.open(1, game_id)
    host.rest()
    assert host.app.splashscreen == 0 and (game.demo, game.moves.index) == (None, 0)


def test_a_demo_of_all_games_goes_on_in_ours(host):
    host.app.nextgame.startdemo = 1
    game = host.open(1)
    host.wait(lambda: game.moves.index)
    assert game.demo
    game.stopDemo()
    host.idle(0.05)


@pytest.mark.parametrize("moment", ["flight", "arrow"])
def test_the_next_exercise_waits_for_the_demos_card(host, monkeypatch, moment):
    game = host.open(1)
    host.practise_at(5)
    host.ask("x", "x")
    host.rest()
    first = host.coach
    if moment == "flight":
        monkeypatch.setattr(host.app.opt, "animations", 4)
    else:
        monkeypatch.setitem(host.app.opt.timeouts, "demo", 0.5)
    host.pick("assist", "Demo")
    host.top.after(60, host.press, "x")
    host.wait(lambda: host.coach is not first and not game.busy)
    host.rest()
    assert (game.demo, game.moves.index, host.dialogs) == (None, 0, [])
    host.check_cards()
