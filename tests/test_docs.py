"""The manual's examples are run, and its links followed."""

import doctest
import os
import re
import subprocess
import sys

import pytest
from helpers import ROOT

from pysol_spaces_aces.coach.modes.commands import COMMANDS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_library_examples():
    outcome = doctest.testfile(str(ROOT / "docs" / "library.md"), module_relative=False)
    assert outcome.attempted and not outcome.failed


def test_the_command_line_examples(tmp_path):
    env = {**os.environ, "PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]}
    page = (ROOT / "docs" / "command-line.md").read_text()
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", page, re.MULTILINE)
    assert examples
    for command, output in examples:
        done = subprocess.run(command, shell=True, cwd=tmp_path, env=env, capture_output=True)
        assert (done.stdout + done.stderr).decode() == output, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def keys_in(text):
    return set(re.findall(r"(?<![\w-])[A-Z](?![\w-])", text))


def test_the_manual_and_the_rules_page_name_the_letter_keys_of_the_table():
    ranks = {"J", "Q", "K"}
    table = {key.upper() for command in COMMANDS for key in command.keys if len(key) == 1}
    letters = set(filter(str.isalpha, table)) - ranks
    rules = (ROOT / "pysol_spaces_aces" / "plugin" / "rules.html").read_text()
    listed = re.findall(r"^(.{16})", rules.partition("Keys and help")[2].split("pre>")[1], re.M)
    assert keys_in(" ".join(listed)) - ranks == letters
    manual = (ROOT / "docs" / "playing.md").read_text()
    first_column = re.findall(r"^\| ([^|]*) \|", manual.partition("## Controls")[2], re.M)
    assert set(re.findall(r"`([A-Z])`", " ".join(first_column))) == letters


def test_the_keys_that_are_called_free_are_free():
    (listed,) = re.findall(r"still free is (.*?)\.", (ROOT / "docs/architecture.md").read_text())
    taken = {key.upper() for command in COMMANDS for key in command.keys}
    assert taken.isdisjoint(re.findall(r"`(\w+)`", listed))
