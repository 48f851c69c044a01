import pytest
from helpers import stall_the_solver, virtual_screen
from player import PLUGIN, Player, of_plugin

from pysol_spaces_aces.hosts import install, locate


@pytest.fixture(scope="session")
def running_host(pysolfc, tmp_path_factory):
    """One PySolFC for the whole run, with the plugin installed in an empty profile."""
    with virtual_screen() as display, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", display)
        with patch.context() as at_start:
            at_start.setenv("HOME", str(tmp_path_factory.mktemp("home")))
            install.install(locate.host_at(pysolfc).plugins[0])
            player = Player(pysolfc)
        yield player


@pytest.fixture
def host(running_host):
    """That PySolFC, with its choices as they were at first. A Tk error fails the test."""
    host = running_host
    options = {name: value for name, value in vars(host.app.opt).items() if type(value) is bool}
    host.errors.clear()
    host.dialogs.clear()
    host.agrees = False
    of_plugin("plugin.profile").progress_store.change(dict.clear)
    yield host
    vars(host.app.opt).update(options)
    host.open(1)
    host.wait_for_manager()
    host.choose(verdict_line="on", gap_labels="on", new_deals="any", coach_game_381="on")
    assert host.errors == [], host.errors[0]


@pytest.fixture
def stalled(host, monkeypatch):
    """No search of the plugin's ever ends."""
    host.open(1, 2)
    stall_the_solver(monkeypatch.setattr, PLUGIN)
