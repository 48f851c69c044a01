"""Our two files: as people save them, damaged, read-only, and shared by several windows."""

import errno
import os
import signal
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest

from pysol_spaces_aces import files
from pysol_spaces_aces.coach.settings import Settings
from pysol_spaces_aces.coach.store import Store, Trouble

CLEAN = "format = 1\nverdict_line = off\nann.level = 4\nnew_deals = gentle\n"
ENTRIES = {"verdict_line": "off", "ann.level": "4", "new_deals": "gentle"}
SAVED = {
    "with a byte-order mark": CLEAN.encode("utf-8-sig"),
    "on Windows": CLEAN.replace("\n", "\r\n").encode(),
    "on an old Mac": CLEAN.replace("\n", "\r").encode(),
    "with no last line break": CLEAN.strip().encode(),
    "with empty lines": CLEAN.replace("\n", "\n\n \n").encode(),
    "in an old encoding": f"# año\n{CLEAN}".encode("cp1252"),
    "with a section": CLEAN.replace("\n", "\n[mine]\n", 2).encode(),
    "with a sign missing": CLEAN.replace("format =", "format").encode(),
    "with an open quotation": f'note = """\n{CLEAN}'.encode(),
    "with quotation marks": CLEAN.replace("4", "'4'").encode(),
    "with an entry twice": f"ann.level = 2\n{CLEAN}".encode(),
    "with other spacing": CLEAN.replace("ann.level = ", " Ann.Level=").encode(),
    "with zeros after a power cut": CLEAN.encode() + bytes(4096),
    "with the longest lines": (CLEAN + f"a{' ' * 998}b\n" * 900).encode(),
    "with UTF-16 appended": CLEAN.encode() + "a = b\r\n".encode("utf-16-le"),
}
COUNTER = """
import sys
from pysol_spaces_aces.coach.store import Store
store = Store(sys.argv[1])
def count(entries):
    entries["count"] = str(int(entries.get("count", 0)) + 1)
for _ in range(int(sys.argv[2])):
    store.change(count)
    print(flush=True)
while store.trouble:
    store.catch_up()
"""
HOLDER = """
import sys
from pysol_spaces_aces.files import turn_to_write
with turn_to_write(sys.argv[1], is_patient=True):
    print(flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file"


def entries_in(path):
    return Store(str(path)).entries


def put(store, **entries):
    store.change(lambda found: found.update(entries))


def counter(path, changes, **options):
    return subprocess.Popen([sys.executable, "-c", COUNTER, path, str(changes)], **options)


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_as_a_clean_one_and_keeps_every_line(path, how):
    path.write_bytes(SAVED[how])
    store = Store(str(path))
    assert (store.entries, store.trouble) == (ENTRIES, None)
    put(store, gap_labels="off")
    assert entries_in(path) == {**ENTRIES, "gap_labels": "off"}
    lines = SAVED[how].removeprefix("".encode("utf-8-sig")).splitlines()
    assert path.read_bytes().splitlines()[: len(lines)] == lines


@pytest.mark.parametrize(
    "content, trouble",
    [
        (CLEAN.encode("utf-16"), Trouble.NOT_UTF_8),
        (CLEAN.encode("utf-16-be"), Trouble.NOT_UTF_8),
        (b"\0\xff" * 9, Trouble.NOT_UTF_8),
        pytest.param(f"{CLEAN}a{' ' * 4000}b".encode(), Trouble.LONG_LINE, id="long line"),
        pytest.param(CLEAN.encode() * 20_000, Trouble.TOO_LARGE, id="large"),
        ("format = 2\n".encode("utf-8-sig"), Trouble.LATER_FORMAT),
        (b"[mine]\nformat = 2\n", Trouble.LATER_FORMAT),
    ],
)
def test_a_file_that_cannot_be_read_is_left_until_it_is_mended(path, content, trouble):
    path.write_bytes(content)
    store = Store(str(path))
    assert store.trouble is trouble
    put(store, gap_labels="off")
    assert (store.trouble, path.read_bytes()) == (trouble, content)
    assert store.entries["gap_labels"] == "off"
    path.write_text(CLEAN)
    store.catch_up()
    assert (store.trouble, entries_in(path)) == (None, {**ENTRIES, "gap_labels": "off"})


def test_a_read_only_file_is_read_and_left(path):
    path.write_text(CLEAN)
    path.chmod(0o444)
    store = Store(str(path))
    assert (store.entries, store.trouble) == (ENTRIES, None)
    put(store, gap_labels="off")
    assert (store.trouble, path.read_text()) == (Trouble.READ_ONLY, CLEAN)


@pytest.mark.parametrize("damage", [b"", b"new_deals = hard", b"=\n[", b"x" * 10**5])
def test_damaged_settings_are_the_defaults(path, damage):
    path.write_bytes(damage)
    for each in (path, path.with_name("none"), path.parent):
        settings = Settings(Store(str(each)))
        assert [settings["verdict_line"], settings["new_deals"]] == ["on", "any"]


def test_a_setting_may_have_capitals_and_quotation_marks(path):
    path.write_text("NEW_DEALS = 'Gentle'  # at first")
    assert Settings(Store(str(path)))["new_deals"] == "gentle"


def test_a_symbolic_link_stays(path):
    target = path.with_name("target")
    target.write_text(CLEAN)
    path.symlink_to(target)
    put(Store(str(path)), gap_labels="off")
    assert path.is_symlink() and entries_in(target)["gap_labels"] == "off"


def refuse_to_replace(monkeypatch, times):
    """Behave as Windows does while another program has the file open."""
    replace = os.replace
    refusals = iter(range(times))

    def reluctantly(*paths):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", reluctantly)


def test_a_file_that_is_in_use_for_a_moment_is_written(path, monkeypatch):
    monkeypatch.setattr(files, "PATIENCE_SECONDS", 60)
    refuse_to_replace(monkeypatch, 3)
    put(Store(str(path)), gap_labels="off")
    assert entries_in(path) == {"gap_labels": "off"}


def test_a_failed_write_is_reported_and_made_good_by_the_next(path, monkeypatch):
    monkeypatch.setattr(files, "PATIENCE_SECONDS", 0)
    refuse_to_replace(monkeypatch, 1)
    store = Store(str(path))
    put(store, one="1")
    assert store.trouble is Trouble.NOT_WRITTEN and not path.exists()
    put(store, two="2")
    assert (store.trouble, entries_in(path)) == (None, {"one": "1", "two": "2"})


def test_a_file_that_a_power_cut_has_filled_with_zeros_is_written_again(path):
    path.write_bytes(bytes(4096))
    store = Store(str(path))
    put(store, gap_labels="off")
    assert (store.trouble, entries_in(path)) == (None, {"gap_labels": "off"})


@pytest.mark.parametrize("cause", ["no locks here", "a lock file that cannot be opened"])
def test_a_change_is_written_where_no_lock_can_be_had(path, monkeypatch, cause):
    def refuse(*arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    if cause == "no locks here":
        monkeypatch.setattr(os, "lockf", refuse)
    else:
        path.with_name("file.lock").mkdir()  # which stops root too
    store = Store(str(path))
    put(store, gap_labels="off")
    assert (store.trouble, entries_in(path)) == (None, {"gap_labels": "off"})


def test_every_change_is_written_where_chmod_is_refused(path, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "chmod", refuse)
    store = Store(str(path))
    put(store, one="1")
    put(store, two="2")
    assert (store.trouble, entries_in(path)) == (None, {"one": "1", "two": "2"})


def test_only_the_first_change_waits_for_a_lock_that_stays_held(path, monkeypatch):
    def refuse(*arguments):
        raise BlockingIOError(errno.EAGAIN, "Resource temporarily unavailable")

    pauses = []
    monkeypatch.setattr(os, "lockf", refuse)
    monkeypatch.setattr(
        files, "time", SimpleNamespace(monotonic=lambda: sum(pauses), sleep=pauses.append)
    )
    store = Store(str(path))
    put(store, one="1")
    waited = sum(pauses)
    put(store, two="2")
    assert sum(pauses) == waited >= files.PATIENCE_SECONDS


def test_a_lock_that_another_window_holds_is_named_until_it_lets_go(path, monkeypatch):
    monkeypatch.setattr(files, "PATIENCE_SECONDS", 0)
    store = Store(str(path))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, path], **pipes) as holder:
        holder.stdout.readline()
        put(store, gap_labels="off")
        assert store.trouble is Trouble.IN_USE and not path.exists()
    store.catch_up()
    assert (store.trouble, entries_in(path)) == (None, {"gap_labels": "off"})


def test_two_processes_lose_no_change(path):
    path.write_text(CLEAN)
    processes = [counter(path, 500, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert entries_in(path) == {**ENTRIES, "count": "1000"}


def test_a_kill_leaves_a_whole_file_and_no_lock(path):
    path.write_text(CLEAN)
    dice = Random(0)
    least = 0
    for _ in range(8):
        process = counter(path, 10**6, stdout=subprocess.PIPE)
        least += len(process.stdout.read(dice.randint(1, 20)))
        process.send_signal(signal.SIGKILL)
        process.communicate()
        entries = entries_in(path)
        assert int(entries.pop("count")) >= least and entries == ENTRIES
