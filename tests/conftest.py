import signal
from itertools import count

import pytest
from helpers import EXTENT, SUITES, stall_the_solver, virtual_screen

from pysol_spaces_aces.hosts import debian
from pysol_spaces_aces.solver import effort

# A run in the background ignores Ctrl-C, and so would the commands that we interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--suite", choices=SUITES, default=SUITES[0], help="the Debian suite of the PySolFC to test"
    )
    parser.addoption(
        "--take-turns", action="store_true", help="in a sample, leave half to the other suite"
    )


def pytest_collection_modifyitems(config, items):
    suite = SUITES.index(config.getoption("--suite"))
    take_turns = config.getoption("--take-turns") and not EXTENT

    def is_wanted(number, item):
        if item.get_closest_marker("slow"):
            return bool(EXTENT)
        if item.get_closest_marker("newer_host"):  # speech and arrow keys came with PySolFC 3.4
            return suite > 0
        return not take_turns or number % len(SUITES) == suite

    config.hook.pytest_deselected(items=[i for n, i in enumerate(items) if not is_wanted(n, i)])
    items[:] = [item for number, item in enumerate(items) if is_wanted(number, item)]


@pytest.fixture(scope="session")
def pysolfc(request):
    """The real host's `pysol.py`. If it cannot be had, the tests that need it fail."""
    return debian.fetch(request.config.getoption("--suite"))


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
