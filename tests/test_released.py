"""What was written against a release, or by it, still works. See `data/released`."""

import doctest
import json
import re
import shutil

import pytest
from helpers import DATA, spaces_aces

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.settings import Settings
from pysol_spaces_aces.coach.store import Store
from pysol_spaces_aces.hosts import install
from pysol_spaces_aces.hosts.bundle import Bundle
from pysol_spaces_aces.notation.game_text import format_game, parse_game

RELEASES = sorted((DATA / "released").iterdir())
FIRST, SECOND = RELEASES[:2]
ANNS_FIRST = (3, 3, (True, True, True))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@each_release
def test_the_library_examples_run_unchanged(release):
    outcome = doctest.testfile(str(release / "library.txt"), module_relative=False)
    assert outcome.attempted and not outcome.failed


def test_game_text_opens_and_is_written_the_same():
    numbered, pasted = ((SECOND / name).read_text() for name in ("deal-617.game", "pasted.game"))
    whole, part = parse_game(numbered), parse_game(pasted)
    assert (whole.opening, len(whole.moves)) == (deal(617), 10)
    assert part == (deal(617).replay(whole.moves[:4]), whole.moves[4:])
    assert (format_game(whole, "ms617"), format_game(part)) == (numbered, pasted)


def test_the_settings_open():
    settings = Settings(Store(str(FIRST / "spaces_and_aces.cfg")))
    names = ("verdict_line", "gap_labels", "new_deals", "coach_game_381")
    assert [settings[name] for name in names] == ["off", "on", "gentle", "on"]


def test_both_survey_formats_open_and_the_plain_one_resumes(tmp_path):
    for name in ("survey.jsonl", "survey.jsonl.xz"):
        found = json.loads(spaces_aces("report", "--json", "--list", FIRST / name).stdout)
        assert (found["won"], found["lost_deals"]) == (3, [21])
    out = tmp_path / "survey.jsonl"
    shutil.copy(FIRST / out.name, out)
    assert "4 won, 1 lost" in spaces_aces("survey", "19-23", "--out", out, "--jobs", 1).stdout
    assert out.read_bytes().startswith((FIRST / out.name).read_bytes())


def test_the_progress_of_1_3_0_opens_whole(sit, tmp_path):
    shutil.copy(DATA / "released" / "1.3.0" / "spaces_and_aces_progress.cfg", tmp_path / "progress")
    before = dict(Store(str(tmp_path / "progress")).entries)
    seat = sit(deal(325))
    progress = seat.trainer.progress
    assert (progress.level, progress.tally(1), progress.wins_toward_next(2)) == (2, ANNS_FIRST, 1)
    assert progress.weakest_theme and all(map(progress.missed_exercise, progress.misses()))
    assert seat.press("x").headline.text.startswith("Second lesson")
    seat.press("x")
    after = Store(str(tmp_path / "progress")).entries
    changed = {name.partition(".")[2][:5] for name in before if after[name] != before[name]}
    assert progress.misses() and changed <= {"serve", "miss_"}


def test_the_progress_of_1_4_0_opens_whole_and_offers_the_second_lesson_once(sit, tmp_path):
    stored = DATA / "released" / "1.4.0" / "spaces_and_aces_progress.cfg"
    shutil.copy(stored, tmp_path / "progress")
    seat = sit(deal(325))
    progress = seat.trainer.progress
    assert (progress.level, progress.tally(6)) == (6, (2, 1, (True, False)))
    assert [progress.missed_exercise(name).level for name in progress.misses()] == [2]
    assert seat.trainer.next_lesson is None
    seat.name = "Bob"
    headlines = [seat.press("x").headline.text.split(".")[0] for _ in range(3)]
    assert headlines == ["Second lesson, step 1 of 5", "Level 3", "Level 3"]
    now = (tmp_path / "progress").read_text().splitlines()
    assert set(stored.read_text().splitlines()).difference(now) == {"%42%ob.served = 2"}


def test_the_progress_of_1_5_0_opens_whole_and_its_lists_of_deals_go_on(sit, tmp_path):
    stored = DATA / "released" / "1.5.0" / "spaces_and_aces_progress.cfg"
    shutil.copy(stored, tmp_path / "progress")
    trainer = sit(deal(325)).trainer
    assert (trainer.progress.tally(1), trainer.progress.wins_toward_next(1)) == ((1, 1, (True,)), 1)
    assert [trainer.next_deal(kind) for kind in ("winnable", "gentle")] == ["29143", "25599818"]
    now = (tmp_path / "progress").read_text().splitlines()
    changed = set(stored.read_text().splitlines()).difference(now)
    assert changed == {"winnable_deal = 20831", "gentle_deal = 103"}


def lay_out_install(release, plugins):
    """Put a release's loader and manifest in place, with an empty file for each module."""
    loader = (release / "loader.txt").read_text()
    folder = plugins / re.search(r"spaces_and_aces-\w+", loader)[0]
    for name in (release / "MANIFEST").read_text().splitlines()[1:]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    shutil.copy(release / "MANIFEST", folder)
    (plugins / "spaces_and_aces.py").write_text(loader)
    (plugins / "mine.py").touch()


@each_release
@pytest.mark.parametrize("is_upgraded", [False, True])
def test_an_install_is_upgraded_and_removed(release, tmp_path, is_upgraded):
    lay_out_install(release, tmp_path)
    if is_upgraded:
        assert install.install(tmp_path)
        assert (tmp_path / "spaces_and_aces.py").read_bytes() == Bundle().loader
    assert install.uninstall(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]
