"""Write the plugin into a plugins folder, or take it out, touching only our files."""

from __future__ import annotations

import contextlib
import shutil
import time
from pathlib import Path

from filelock import FileLock

from ..files import write_atomically
from ..plugin.identity import GAME_ID
from . import HostError
from .bundle import COPIED_FOLDER, FOLDER_PREFIX, LOADER, MANIFEST, SIGNATURE, Bundle

LOCK = ".spaces_and_aces.lock"
_KEEP_SECONDS = 30 * 24 * 3600  # a running PySolFC goes on importing from the version it loaded


def install(plugins: Path) -> bool:
    """Install, upgrade or repair. Returns whether anything had to be written."""
    bundle = Bundle()
    loader = plugins / LOADER
    folder = plugins / bundle.folder
    if plugins.exists() and not plugins.is_dir():
        raise HostError(f"{plugins} is a file, not a folder")
    if _is_copy(loader):
        if not (plugins / COPIED_FOLDER / "__init__.py").is_file():
            remedy = f"copy the folder {COPIED_FOLDER} beside it, or delete it and try again"
            raise HostError(f"{loader} was copied by hand: {remedy}")
        return False
    if (loader.exists() or loader.is_symlink()) and not _is_signed(loader):
        raise _not_ours(loader)
    # The manifest goes first, to claim the folder, and the loader last, to switch to it.
    wanted = {folder / name: content for name, content in bundle.files.items()}
    wanted[loader] = bundle.loader
    if not _stale(wanted) and not _retired(plugins):
        return False
    plugins.mkdir(parents=True, exist_ok=True)
    with FileLock(plugins / LOCK):
        if folder.exists() and not _is_our_folder(folder):
            raise _not_ours(folder)
        for other in _retired(plugins):
            _remove_folder(other)
        stale = _stale(wanted)
        for path in stale:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, wanted[path])
    return bool(stale)


def copied(plugins: Path) -> list[str]:
    """What a person has copied here by hand. It is never changed."""
    there = {LOADER: _is_copy(plugins / LOADER), COPIED_FOLDER: (plugins / COPIED_FOLDER).is_dir()}
    return [name for name in there if there[name]]


def _is_copy(loader: Path) -> bool:
    text = loader.read_bytes() if loader.is_file() and not _is_signed(loader) else b""
    return b"_spaces_and_aces_plugin" in text


def _stale(wanted: dict[Path, bytes]) -> list[Path]:
    return [path for path in wanted if not path.is_file() or path.read_bytes() != wanted[path]]


def _retired(plugins: Path) -> list[Path]:
    """The versions that the loader has not named for a long time."""
    loader = plugins / LOADER
    if not _is_signed(loader) or time.time() - loader.stat().st_mtime < _KEEP_SECONDS:
        return []
    return [each for each in _our_folders(plugins) if each.name.encode() not in loader.read_bytes()]


def uninstall(plugins: Path) -> bool:
    """Remove the plugin. Returns whether it was there."""
    loader = plugins / LOADER
    if not (_is_signed(loader) or _our_folders(plugins)):
        return False
    with FileLock(plugins / LOCK):
        if _is_signed(loader):
            loader.unlink()
            for compiled in plugins.glob(f"__pycache__/{loader.stem}.*.pyc"):
                compiled.unlink()
            _remove_if_empty(plugins / "__pycache__")
        for folder in _our_folders(plugins):
            _remove_folder(folder)
    (plugins / LOCK).unlink(missing_ok=True)
    return True


def write_zip(path: Path) -> None:
    """Write the plugin as an archive, replacing only an earlier archive of ours."""
    if path.exists() and not (path.is_file() and path.read_bytes().endswith(SIGNATURE)):
        raise _not_ours(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, Bundle().zipped())


def _not_ours(path: Path) -> HostError:
    return HostError(f"{path} exists and is not ours; move it away and try again")


def _is_signed(path: Path) -> bool:
    return path.is_file() and path.read_bytes().startswith(SIGNATURE)


def _is_our_folder(folder: Path) -> bool:
    """Whether a folder is signed, or has our id, or was left by an install before it could sign."""
    if not folder.is_dir() or folder.is_symlink():
        return False
    unsigned = all(path.name == f"{MANIFEST}.part" for path in folder.iterdir())
    has_id = any(
        b"GAME_ID = %d" % GAME_ID in path.read_bytes() for path in folder.rglob("identity.py")
    )
    return unsigned or has_id or _is_signed(folder / MANIFEST)


def _our_folders(plugins: Path) -> list[Path]:
    return [folder for folder in plugins.glob(FOLDER_PREFIX + "*") if _is_our_folder(folder)]


def _remove_folder(folder: Path) -> None:
    """Remove what the manifest lists; anything a person added stays."""
    manifest = folder / MANIFEST
    listed = _installed_files(folder)
    ours = {*listed, *(f"{name}.part" for name in [*listed, MANIFEST])}
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.name == "__pycache__":
            shutil.rmtree(path)
        elif path.relative_to(folder).as_posix() in ours:
            path.unlink()
        else:
            _remove_if_empty(path)
    if all(path == manifest for path in folder.iterdir()):
        manifest.unlink(missing_ok=True)
        folder.rmdir()
    else:  # still ours, so that a later install may use it
        write_atomically(manifest, b"\n".join([SIGNATURE, *map(str.encode, listed), b""]))


def _installed_files(folder: Path) -> list[str]:
    """List a folder's files by its manifest. This version's are known even if that is damaged."""
    bundle = Bundle()
    if folder.name == bundle.folder:
        return [name for name in bundle.files if name != MANIFEST]
    manifest = folder / MANIFEST
    return manifest.read_text("utf-8", "replace").splitlines()[1:] if _is_signed(manifest) else []


def _remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        folder.rmdir()
