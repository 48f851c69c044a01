"""A small text that a person typed or saved, as clean lines."""

from __future__ import annotations

import re
import unicodedata

from ..errors import NotationError

MAX_BYTES = 64 * 1024

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\u2060\x1a"))
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def clean_text(data: str | bytes) -> str:
    """Return plain text without byte-order marks, colour codes or fancy spaces."""
    _check_size(data)
    text = data if isinstance(data, str) else data.decode(encoding_of(data), "replace")
    text = _COLOUR_CODE.sub("", text).translate(_INVISIBLE)
    if not text.strip():
        raise NotationError("the input is empty")
    if "\0" in text:
        raise NotationError("the input is not text; save it as plain text or CSV")
    text = unicodedata.normalize("NFKC", text)
    if len(text) > 2 * MAX_BYTES:  # one ligature can stand for 18 letters
        raise NotationError("the input is far too large once its symbols are spelt out")
    return text


def encoding_of(start: bytes) -> str:
    """Name the Unicode encoding of a file from its first bytes. Not for use inside PySolFC."""
    import json  # which a frozen PySolFC lacks

    return json.detect_encoding(start)


def read_utf8(path: str) -> str:
    """Read a small file inside PySolFC, and refuse it unless it is UTF-8."""
    with open(path, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    _check_size(data)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        raise NotationError("the file is not UTF-8 text; save it as UTF-8") from None


def _check_size(data: str | bytes) -> None:
    if len(data) > MAX_BYTES:
        raise NotationError(f"the input is over {MAX_BYTES // 1024} KiB, far too large")


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Return each line with its number, cut at a `#` comment."""
    return [(number, line.partition("#")[0]) for number, line in enumerate(text.splitlines(), 1)]
