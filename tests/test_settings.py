"""The settings file: as people save it, damaged, read-only, and shared by two windows."""

import pytest

from pysol_spaces_aces.coach.settings import Settings
from pysol_spaces_aces.coach.store import Store, Trouble

DEFAULTS = ["on", "on", "any"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings"


def settings_in(path):
    return Settings(Store(str(path)))


def values(path):
    return [settings_in(path)[name] for name in ("verdict_line", "gap_labels", "new_deals")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_however_it_was_saved(path, encoding):
    text = "format = 1\r\nverdict_line = off\r\n# note\r\n GAP_LABELS=Off\r\nnew_deals = 'gentle'"
    path.write_bytes(text.encode(encoding))
    assert values(path) == ["off", "off", "gentle"]


@pytest.mark.parametrize("damage", [b"", b"\0\xff" * 9, b"new_deals = hard", b"=\n[", b"x" * 10**5])
def test_damage_gives_the_defaults(path, damage):
    path.write_bytes(damage)
    assert values(path) == values(path.with_name("none")) == values(path.parent) == DEFAULTS


def test_a_change_keeps_other_versions_names_and_other_windows_changes(path):
    path.write_text("future = yes\n")
    one, other = settings_in(path), settings_in(path)
    one.change("new_deals", "winnable")
    other.change("gap_labels", "off")
    assert values(path) == ["on", "off", "winnable"]
    assert "future = yes" in path.read_text()


@pytest.mark.parametrize(
    "content, mode, trouble",
    [(b"\0\xff" * 9, 0o644, Trouble.UNREADABLE), (b"new_deals = gentle", 0o444, Trouble.READ_ONLY)],
)
def test_a_file_that_is_not_ours_to_change_is_left_until_it_is(path, content, mode, trouble):
    path.write_bytes(content)
    path.chmod(mode)
    settings = settings_in(path)
    settings.change("gap_labels", "off")
    assert settings.store.trouble is trouble and path.read_bytes() == content
    assert settings["gap_labels"] == "off"
    path.unlink()
    settings.change("verdict_line", "off")
    assert values(path) == ["off", "off", "any"] and settings.store.trouble is None
