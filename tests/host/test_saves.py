"""Saves: those of each release open whole, and a damaged one leaves a working window."""

import shutil
from random import Random

import pytest
from helpers import DATA, size
from player import BOTH_GAMES, of_plugin

from pysol_spaces_aces import deal
from pysol_spaces_aces.plugin.identity import GAME_ID

EXERCISE = str(DATA / "released" / "1.2.0" / "exercise.pso")


def test_an_exercise_of_1_2_0_opens_and_its_win_counts_once(host):
    game = host.open(1)
    host.practise_at(2)
    for _ in range(3):
        game.loadGame(EXERCISE)
        assert host.verdict() == "Level 2. This position can be won." and game.moves.index == 3
        host.finish()
    assert host.progress.tally(2)[:2] == (1, 1)


def test_an_older_save_with_undos_does_not_claim_that_there_were_no_mistakes(host):
    host.open(1).loadGame(str(DATA / "released" / "1.2.0" / "taken-back.pso"))
    host.rest()
    assert host.ask("e").endswith("Some that were taken back are not on record.")


def take_the_progress_of(version):
    release = DATA / "released" / version
    store = of_plugin("plugin.profile").progress_store
    shutil.copy(release / "spaces_and_aces_progress.cfg", store.path)
    return release


def test_the_saves_of_1_3_0_keep_their_record(host):
    release = take_the_progress_of("1.3.0")
    game = host.open(1)
    game.loadGame(str(release / "lesson.pso"))
    assert host.verdict().startswith("First lesson") and game.moves.index == 1
    game.loadGame(str(release / "missed-exercise.pso"))
    host.finish()
    assert host.verdict() == "Level 2. Won!" and host.progress.tally(2).tried == 0
    game.loadGame(str(release / "hinted-after-the-save.pso"))
    assert host.board == deal(28) and host.coach.score.had_a_hint


def test_the_saves_of_1_4_0_keep_their_record(host):
    release = take_the_progress_of("1.4.0")
    game = host.open(1)
    game.loadGame(str(release / "second-lesson.pso"))
    assert host.verdict().startswith("Second lesson, step 3") and game.moves.index == 1
    game.loadGame(str(release / "deal-on-trial.pso"))
    host.choose(new_deals="gentle")
    host.rest()
    assert host.board == deal(45480912118035783680) and host.coach.score.is_clean
    game.loadGame(str(release / "moved-on-after-the-save.pso"))
    assert host.board == deal(28) and not host.coach.score.is_clean
    game.loadGame(str(release / "miss-of-a-deal.pso"))
    host.finish()
    assert host.verdict() == "Level 2. A clean win!"


def test_a_save_of_1_5_0_from_before_a_fresh_start_does_not_count(host, monkeypatch):
    monkeypatch.setattr(host.app.opt, "player", "Ann")
    release = take_the_progress_of("1.5.0")
    host.open(1).loadGame(str(release / "exercise-before-a-fresh-start.pso"))
    host.finish()
    assert host.verdict() == "Level 1. Won!" and host.progress.tally(1).tried == 1


@pytest.mark.parametrize("name", ["second-lesson.pso", "second-lesson-own-way.pso"])
def test_a_lesson_that_1_5_0_saved_half_way_can_be_finished(host, name):
    host.open(1).loadGame(str(DATA / "released" / "1.5.0" / name))
    assert host.verdict().startswith("Second lesson") and host.game.moves.index > 2
    host.follow_hints()
    assert host.note().startswith("That is the whole method.")


@pytest.mark.parametrize(
    "version, counted, clean",
    [
        ("1.6.0", "counted-exercise", "clean-exercise"),
        ("1.7.0", "tried-in-a-review", "only-looked-at"),
    ],
)
def test_a_releases_saved_exercises_each_count_once(host, monkeypatch, version, counted, clean):
    monkeypatch.setattr(host.app.opt, "player", "Ann")
    release = take_the_progress_of(version)
    game = host.open(1)
    for name, headline in ((counted, "Won!"), (clean, "A clean win!")):
        game.loadGame(str(release / f"{name}.pso"))
        host.finish()
        assert host.verdict() == f"Level 2. {headline}"
    assert host.progress.tally(2) == (3, 2, (True, False, True)) and host.progress.misses()


def check_the_window_works(host):
    host.idle(0)
    assert not host.game.busy and host.errors == []
    if host.game.id in BOTH_GAMES:
        host.check_cards()
        for command in ("mUndo", "mRedo", "mRestart"):
            getattr(host.app.menubar, command)()
        host.game.endGame()


def test_a_damaged_name_in_a_move_gets_a_message(host, tmp_path):
    save = tmp_path / "game.pso"
    game = host.open_deal_28()
    host.mend_the_mistake(3)
    game.saveGame(str(save))
    save.write_bytes(save.read_bytes().replace(b"from_stack_id", b"from_stack_ix"))
    played = host.as_played()
    game.loadGame(str(save))
    assert "The save is damaged: its moves" in host.dialogs[-1] and host.as_played() == played
    check_the_window_works(host)


@pytest.mark.parametrize("game_id", BOTH_GAMES)
def test_no_damaged_byte_leaves_a_dead_window(host, tmp_path, game_id, capsys):
    save = tmp_path / "game.pso"
    host.open_deal_28(game_id)
    host.mend_the_mistake(3)
    host.game.saveGame(str(save))
    whole = save.read_bytes()
    dice = Random(game_id)
    for place in dice.sample(range(len(whole)), size(100, len(whole), quick=25)):
        damaged = bytearray(whole)
        damaged[place] ^= 1 << dice.randrange(7)
        save.write_bytes(damaged)
        host.game.loadGame(str(save))
        check_the_window_works(host)
        if host.game.id not in BOTH_GAMES:
            host.open(1, GAME_ID)
    assert any("damaged" in text for text in host.dialogs)
