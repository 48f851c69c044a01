"""What was written against a release, or by it, still works. See `data/released`."""

import doctest
import json
import shutil

import pytest
from helpers import DATA, spaces_aces

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.settings import Settings
from pysol_spaces_aces.coach.store import Store
from pysol_spaces_aces.notation.game_text import format_game, parse_game

RELEASES = sorted((DATA / "released").iterdir())
FIRST, SECOND = RELEASES[:2]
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
