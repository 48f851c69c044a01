import signal
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from helpers import EXTENT, SUITES, exercise_at, stall_the_solver, virtual_screen
from seat import Seat

from pysol_spaces_aces.coach.practice import trainer
from pysol_spaces_aces.hosts import debian, locate
from pysol_spaces_aces.solver import effort

# A run in the background ignores Ctrl-C, and so would the commands that we interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--suite", choices=SUITES, default=SUITES[0], help="the Debian suite of the PySolFC to test"
    )
    parser.addoption("--pysolfc", type=Path, help="the pysol.py of a PySolFC to test instead")


def script_of(config):
    """Return the real host's `pysol.py`. If it cannot be had, the run fails."""
    return config.getoption("--pysolfc") or debian.fetch(config.getoption("--suite"))


def is_wanted(item, config):
    if item.get_closest_marker("slow") and not EXTENT:
        return False
    oldest = item.get_closest_marker("host_from")
    return oldest is None or locate.host_at(script_of(config)).version >= oldest.args


def pytest_collection_modifyitems(config, items):
    unwanted = [item for item in items if not is_wanted(item, config)]
    config.hook.pytest_deselected(items=unwanted)
    items[:] = [item for item in items if item not in unwanted]


@pytest.fixture(scope="session")
def pysolfc(request):
    return script_of(request.config)


@pytest.fixture
def display():
    with virtual_screen() as name:
        yield name


@pytest.fixture
def stalled(monkeypatch):
    stall_the_solver(monkeypatch.setattr)


@pytest.fixture
def clock(monkeypatch):
    """Each step of a search takes a millisecond, on any machine."""
    monkeypatch.setattr(effort, "clock", count(0, 0.001).__next__)


def exercise_made_once(level, seed):
    yield 100
    return exercise_at(level, seed)


@pytest.fixture
def sit(clock, tmp_path, monkeypatch):
    """Sit down at an opening, with the coach and an empty profile but no window."""
    monkeypatch.setattr(trainer, "make_exercise", exercise_made_once)
    return partial(Seat, tmp_path)
