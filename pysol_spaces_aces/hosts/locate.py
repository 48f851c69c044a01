"""Find the PySolFC programs on this machine."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import HostError, debian, profiles

_PROGRAM_NAMES = ("pysolfc", "pysol", "pysol.py")
_PROGRAMS_IN_FOLDER = (
    "pysol.py",
    debian.SCRIPT,
    "pysol.exe",
    "Contents/MacOS/PySolFC",
)


class Host(NamedTuple):
    """How to start a PySolFC, and every folder it might read plugins from."""

    command: tuple[str, ...]
    plugins: tuple[Path, ...]
    version: tuple[int, ...] | None = None  # where its source can be read


def host_at(path: Path) -> Host:
    """The PySolFC at this path: its program, or a folder that holds it."""
    path = path.expanduser()
    if not path.exists():
        path = Path(shutil.which(str(path)) or path)
    programs = [path / name for name in _PROGRAMS_IN_FOLDER] if path.is_dir() else [path]
    program = next((each.resolve() for each in programs if each.is_file()), None)
    if program is None:
        raise HostError(f"no PySolFC at {path}: name its program or the folder with pysol.py")
    if program.suffix == ".py" and not _is_system_program(program):
        return _host(program, sys.executable, str(program))
    if not os.access(program, os.X_OK):
        raise HostError(f"{program} is not a program that can be run")
    return _host(program, str(program))


def installed_hosts() -> Iterator[Host]:
    """Each PySolFC that is installed, or that `--get-pysolfc` fetched earlier."""
    search_path = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/games"])
    for name in _PROGRAM_NAMES:
        if program := shutil.which(name, path=search_path):
            yield _host(Path(program).resolve(), program)
    for bundle in _bundles():
        if bundle.is_file():
            yield host_at(bundle)
    flatpak_roots = (Path("/var/lib/flatpak"), Path.home() / ".local/share/flatpak")
    if any((root / "app" / profiles.FLATPAK_ID).is_dir() for root in flatpak_roots):
        yield Host(("flatpak", "run", profiles.FLATPAK_ID), (profiles.flatpak_plugins(),))
    if debian.cached().is_file():
        yield host_at(debian.cached())


def plugin_folders() -> list[Path]:
    """The folders of every profile and host here; the usual ones if there is none yet."""
    found = profiles.existing_plugins()
    found += [folder for host in installed_hosts() for folder in host.plugins]
    return list(dict.fromkeys(found)) or profiles.usual_plugins()


def _bundles() -> list[Path]:
    if sys.platform == "darwin":
        roots = [Path("/Applications"), Path.home() / "Applications"]
        return [root / "PySolFC.app/Contents/MacOS/PySolFC" for root in roots]
    roots = [Path(os.environ[v]) for v in ("ProgramFiles", "ProgramFiles(x86)") if v in os.environ]
    return [root / "PySol Fan Club edition" / "pysol.exe" for root in roots]


def _is_system_program(script: Path) -> bool:
    """Whether a script is a distribution's, and so runs on the Python that has its packages."""
    return script.parts[:2] == ("/", "usr") and os.access(script, os.X_OK)


def _host(program: Path, *command: str) -> Host:
    library = _library_of(program)
    return Host(command, _plugins_of(program, library), _version_in(library) if library else None)


def _library_of(program: Path) -> Path | None:
    """The `pysollib` beside the program, or where its distribution keeps it."""
    prefix = program.parent.parent
    folders = (
        program.parent,
        prefix / "share/games/pysolfc",
        prefix / "share/PySolFC",
        *sorted(prefix.glob("lib/python3*/*-packages")),
    )
    return next((each / "pysollib" for each in folders if (each / "pysollib").is_dir()), None)


def _version_in(library: Path) -> tuple[int, ...] | None:
    """Read the version from the source. Importing an old PySolFC fails on a new Python."""
    settings = library / "settings.py"
    text = settings.read_text("utf-8", "replace") if settings.is_file() else ""
    match = re.search(r"^VERSION_TUPLE = \(([\d, ]+)\)", text, re.MULTILINE)
    return tuple(map(int, re.findall(r"\d+", match[1]))) if match else None


def _plugins_of(program: Path, library: Path | None) -> tuple[Path, ...]:
    # A portable profile is in the host's working folder. A frozen host moves into the folder
    # of its modules, which is `_internal` in recent builds.
    if program.suffix == ".exe":
        inner = program.parent / "_internal"
        portable = (inner if inner.is_dir() else program.parent) / "config"
        if portable.is_dir():
            return (portable / "plugins",)
    elif sys.platform == "win32" and Path("config").is_dir():
        return (Path("config/plugins").absolute(),)
    # Debian patches the profile's name in this file; the version does not tell.
    if library and (library / "mfxutil.py").is_file() and sys.platform != "win32":
        patched = b'".pysolfc"' in (library / "mfxutil.py").read_bytes()
        return (profiles.debian_plugins() if patched else profiles.upstream_plugins(),)
    return tuple(profiles.usual_plugins())
