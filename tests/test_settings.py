import pytest

from pysol_spaces_aces.settings import Settings

DEFAULTS = ["on", "on", "any"]


def values(path):
    return [Settings(str(path))[name] for name in ("verdict_line", "gap_labels", "new_deals")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_however_it_was_saved(tmp_path, encoding):
    text = "format = 1\r\nverdict_line = off\r\n# note\r\n GAP_LABELS=Off\r\nnew_deals = gentle"
    (tmp_path / "s").write_bytes(text.encode(encoding))
    assert values(tmp_path / "s") == ["off", "off", "gentle"]


@pytest.mark.parametrize("damage", [b"", b"\0\xff" * 9, b"new_deals = hard", b"=\n[", b"x" * 10**5])
def test_damage_gives_the_defaults(tmp_path, damage):
    (tmp_path / "s").write_bytes(damage)
    assert values(tmp_path / "s") == values(tmp_path / "none") == values(tmp_path) == DEFAULTS


def test_a_change_keeps_names_from_other_versions(tmp_path):
    path = tmp_path / "s"
    path.write_text("future = yes\n")
    Settings(str(path)).change("new_deals", "winnable")
    assert values(path) == ["on", "on", "winnable"]
    assert "future = yes" in path.read_text()
