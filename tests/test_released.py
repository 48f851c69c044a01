"""What was written against a release, or by it, still works. See `data/released`."""

import doctest
import json
import re
import shutil

import pytest
import surface
from helpers import DATA, ROOT, spaces_aces

from pysol_spaces_aces import Verdict, deal
from pysol_spaces_aces.knowledge import Knowledge, steps_of
from pysol_spaces_aces.settings import Settings
from pysol_spaces_aces.sharing import format_game, parse_game

RELEASES = sorted((DATA / "released").iterdir())
FIRST, SECOND = RELEASES[:2]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def released_names(release):
    entries = (line.partition("(") for line in (release / "names.txt").read_text().splitlines())
    return {path: re.findall(r"[\w=]+", arguments) for path, _, arguments in entries}


@each_release
def test_every_public_name_takes_the_arguments_it_took(release):
    names = surface.names()
    for path, then in released_names(release).items():
        now = re.findall(r"[\w=]+", names[path])
        assert now[: len(then)] == then, path
        assert not then or all(name.endswith("=") for name in now[len(then) :]), path


def test_a_new_public_name_is_in_the_manual():
    """A member is documented as `Knowledge.line`, and any other name as `module.name`."""
    manual = (ROOT / "docs" / "library.md").read_text()
    new = set(surface.names()).difference(*map(released_names, RELEASES))
    names = (".".join(re.split("[.:]", path)[-2:]) for path in new)
    assert [name for name in names if not re.search(rf"`{re.escape(name)}\b", manual)] == []


@each_release
def test_a_flag_keeps_every_abbreviation_that_it_had(release):
    def meant(start, flags):
        return [start] if start in flags else [flag for flag in flags if flag.startswith(start)]

    parsers = surface.commands()
    for command, *flags in map(str.split, (release / "flags.txt").read_text().splitlines()):
        now = parsers[command]._option_string_actions
        for flag in flags:
            starts = (flag[:length] for length in range(3, len(flag) + 1))
            for start in (each for each in starts if meant(each, flags) == [flag]):
                assert [now[each].dest for each in meant(start, now)] == [now[flag].dest], start


def test_the_shortest_spelling_of_seconds_is_a_budget():
    assert spaces_aces("solve", 20794, "--s", 0.01).stdout.startswith("Unknown: no win")


@each_release
def test_the_library_examples_run_unchanged(release):
    outcome = doctest.testfile(str(release / "library.txt"), module_relative=False)
    assert outcome.attempted and not outcome.failed


def test_a_reason_can_be_stored_as_text():
    knowledge, (step,) = Knowledge(), steps_of(deal(1), deal(1).legal_moves()[:1])
    knowledge.reasons[step.before] = "I say so"
    knowledge.spread([step])
    assert knowledge.verdict(step.after) is Verdict.LOST
    assert knowledge.reasons == {step.before: "I say so", step.after: "I say so"}
    del knowledge.reasons[step.after]
    assert knowledge.verdict(step.after) is Verdict.UNKNOWN


def test_game_text_opens_and_is_written_the_same():
    numbered, pasted = ((SECOND / name).read_text() for name in ("deal-617.game", "pasted.game"))
    whole, part = parse_game(numbered), parse_game(pasted)
    assert (whole.opening, len(whole.moves)) == (deal(617), 10)
    assert part == (deal(617).replay(whole.moves[:4]), whole.moves[4:])
    assert (format_game(whole, "ms617"), format_game(part)) == (numbered, pasted)


def test_the_settings_open():
    settings = Settings(str(FIRST / "spaces_and_aces.cfg"))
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
