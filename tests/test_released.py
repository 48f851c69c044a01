"""What was written against release 1.0.0, or by it, still works. See `data/released`."""

import doctest
import inspect
import json
import shutil
from pkgutil import resolve_name

from helpers import DATA, spaces_aces

from pysol_spaces_aces.settings import Settings

RELEASED = DATA / "released"


def test_every_public_name_takes_the_arguments_it_took():
    for entry in (RELEASED / "names.txt").read_text().splitlines():
        path, called, arguments = entry.rstrip(")").partition("(")
        value = resolve_name(path)
        if called:
            now = inspect.signature(value).parameters.values()
            now = [each.name + "=" * (each.default is not each.empty) for each in now]
            then = arguments.split(", ") if arguments else []
            assert now[: len(then)] == then, path
            assert all(name.endswith("=") for name in now[len(then) :]), path


def test_the_library_examples_run_unchanged():
    outcome = doctest.testfile(str(RELEASED / "library.txt"), module_relative=False)
    assert outcome.attempted and not outcome.failed


def test_the_settings_open():
    settings = Settings(str(RELEASED / "spaces_and_aces.cfg"))
    names = ("verdict_line", "gap_labels", "new_deals", "coach_game_381")
    assert [settings[name] for name in names] == ["off", "on", "gentle", "on"]


def test_both_survey_formats_open_and_the_plain_one_resumes(tmp_path):
    for name in ("survey.jsonl", "survey.jsonl.xz"):
        found = json.loads(spaces_aces("report", "--json", "--list", RELEASED / name).stdout)
        assert (found["won"], found["lost_deals"]) == (3, [21])
    out = tmp_path / "survey.jsonl"
    shutil.copy(RELEASED / out.name, out)
    assert "4 won, 1 lost" in spaces_aces("survey", "19-23", "--out", out, "--jobs", 1).stdout
    assert out.read_bytes().startswith((RELEASED / out.name).read_bytes())
