"""The files that make a self-contained plugin: a loader, and our package beside it.

The package's folder is named after its contents and the loader names that folder,
so replacing the loader switches from one whole version to another in one step.
"""

from __future__ import annotations

import hashlib
import io
import zipfile
from pathlib import Path

LOADER = "spaces_and_aces.py"
COPIED_FOLDER = "pysol_spaces_aces"  # which a person may copy along with the loader
FOLDER_PREFIX = "spaces_and_aces-"
MANIFEST = "MANIFEST"
# Installed copies are recognised by this first line: never change it.
SIGNATURE = b"# Installed by pysol-spaces-aces."

_PACKAGE = Path(__file__).resolve().parents[1]
_OUTSIDE_THE_HOST = {"cli", "hosts", "lab", "__main__.py"}
SUFFIXES = {".py", ".html", ".bin", ".txt"}


class Bundle:
    """This version of the plugin, ready to be written anywhere."""

    def __init__(self) -> None:
        self.files = {
            path.relative_to(_PACKAGE).as_posix(): path.read_bytes()
            for path in sorted(_PACKAGE.rglob("*"))
            if path.suffix in SUFFIXES
            and path.relative_to(_PACKAGE).parts[0] not in _OUTSIDE_THE_HOST
        }
        digest = hashlib.sha256(repr(self.files).encode()).hexdigest()
        self.folder = FOLDER_PREFIX + digest[:10]
        code = (_PACKAGE.parent / LOADER).read_text("utf-8").partition("\n")[2]
        code = code.replace(COPIED_FOLDER, self.folder)
        self.loader = SIGNATURE + f"\n# Remove it with: spaces-aces uninstall\n{code}".encode()
        manifest = b"\n".join([SIGNATURE, *map(str.encode, self.files), b""])
        self.files = {MANIFEST: manifest, **self.files}

    def zipped(self) -> bytes:
        """An archive to unpack into a plugins folder."""
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.comment = SIGNATURE
            for name, content in self.files.items():
                archive.writestr(f"{self.folder}/{name}", content)
            archive.writestr(LOADER, self.loader)
            for entry in archive.infolist():
                entry.external_attr = 0o644 << 16  # readable by all once unpacked
        return data.getvalue()
