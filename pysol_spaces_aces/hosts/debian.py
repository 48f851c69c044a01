"""Fetch Debian's PySolFC package into the user's cache, without root.

apt runs on a source list and state of its own, so it checks Debian's signature
and leaves the system alone.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from . import HostError

DEFAULT_SUITE = "trixie"
SCRIPT = "usr/share/games/pysolfc/pysol.py"
_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
_KEYRING_PACKAGE = "debian-archive-keyring"
_SUITE_BEFORE = "bullseye"  # Ubuntu 22.04 has its key, and its keyring package has the next
_FALLBACK_MIRROR = "http://deb.debian.org/debian"


class _UnsignedError(HostError):
    """None of our keys has signed the suite."""


def cached(suite: str = DEFAULT_SUITE) -> Path:
    """Where the suite's `pysol.py` is once it has been fetched."""
    return _root(suite) / SCRIPT


def can_fetch() -> bool:
    return bool(shutil.which("apt-get") and shutil.which("dpkg-deb"))


def fetch(suite: str = DEFAULT_SUITE) -> Path:
    """Download and unpack the suite's PySolFC unless it is cached; return its `pysol.py`."""
    if cached(suite).is_file():
        return cached(suite)
    if not can_fetch():
        raise HostError("fetching PySolFC needs apt-get and dpkg-deb, as on Debian or Ubuntu")
    root = _root(suite)
    root.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root.parent, prefix=".fetch-") as folder:
        work = Path(folder)
        with contextlib.suppress(OSError):  # some network shares refuse
            work.chmod(0o755)  # apt reads a keyring as a user of its own
        keyring = _KEYRING if _KEYRING.is_file() else _systems_keyring(work / "keys")
        try:
            unpacked = _from_debian("pysolfc", suite, keyring, work / "first")
        except _UnsignedError:
            newer = _from_debian(_KEYRING_PACKAGE, _SUITE_BEFORE, keyring, work / "newer")
            unpacked = _from_debian("pysolfc", suite, _keyring_in(newer), work / "second")
        if not cached(suite).is_file():  # another fetch may have finished first
            shutil.rmtree(root, ignore_errors=True)
            unpacked.rename(root)
    return cached(suite)


def _systems_keyring(work: Path) -> Path:
    """Fetch Debian's keyring from the system's own archive: it is seldom installed."""
    work.mkdir()
    try:
        return _keyring_in(_unpack(["apt-get"], _KEYRING_PACKAGE, work))
    except HostError as error:
        raise HostError(f"{error}; run 'sudo apt-get install {_KEYRING_PACKAGE}'") from None


def _keyring_in(root: Path) -> Path:
    return root / "usr/share/keyrings/debian-archive-keyring.gpg"


def _from_debian(package: str, suite: str, keyring: Path, work: Path) -> Path:
    apt = _private_apt(work, suite, keyring)
    _run([*apt, "update", "--error-on=any"], work)
    return _unpack(apt, package, work)


def _unpack(apt: list[str], package: str, work: Path) -> Path:
    _run([*apt, "download", package], work)
    _run(["dpkg-deb", "-x", str(next(work.glob(f"{package}_*.deb"))), "root"], work)
    return work / "root"


def _root(suite: str) -> Path:
    return user_cache_path("pysol-spaces-aces").absolute() / f"pysolfc-{suite}"


def _private_apt(work: Path, suite: str, keyring: Path) -> list[str]:
    for folder in ("lists/partial", "cache/archives/partial", "empty"):
        (work / folder).mkdir(parents=True)
    (work / "status").touch()
    (work / "sources.list").write_text(f"deb [signed-by={keyring}] {_mirror()} {suite} main\n")
    # The system's hooks (APT::Update::Post-Invoke and the like) expect root and its state.
    hooks = ("Pre-Invoke", "Post-Invoke", "Post-Invoke-Success")
    (work / "apt.conf").write_text("".join(f"#clear APT::Update::{hook};\n" for hook in hooks))
    options = {
        "Dir::Etc::sourcelist": work / "sources.list",
        "Dir::Etc::sourceparts": work / "empty",
        "Dir::Etc::preferences": work / "status",
        "Dir::Etc::preferencesparts": work / "empty",
        "Dir::State::lists": work / "lists",
        "Dir::State::status": work / "status",
        "Dir::Cache": work / "cache",
        "APT::Default-Release": "",
        "Acquire::Languages": "none",
        "Acquire::Retries": 3,
    }
    return ["apt-get", "-c", str(work / "apt.conf"), *(f"-o{k}={v}" for k, v in options.items())]


def _mirror() -> str:
    """The Debian mirror in this machine's apt configuration, if it has one."""
    query = [
        "apt-get",
        "indextargets",
        "--format",
        "$(REPO_URI)",
        "Origin: Debian",
        "Label: Debian",
    ]
    listing = subprocess.run(query, capture_output=True, text=True, check=False)
    return next(iter(listing.stdout.split()), _FALLBACK_MIRROR)


def _run(command: list[str], folder: Path) -> None:
    env = {**os.environ, "LC_ALL": "C.UTF-8"}  # we read its messages
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"{command[0]} failed"]
        cause = next((line for line in lines if line.startswith("E:")), lines[0])
        if "not signed" in cause:
            remedy = f"install a newer {_KEYRING_PACKAGE}, or name a PySolFC with --pysolfc"
            raise _UnsignedError(f"could not check the download: {cause} To mend this, {remedy}")
        raise HostError(f"could not fetch PySolFC: {cause}")
