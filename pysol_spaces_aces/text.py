"""A small text that a person typed or saved, as clean lines."""

from __future__ import annotations

import re
import unicodedata

from .errors import NotationError

MAX_BYTES = 64 * 1024
UNREADABLE = "\ufffd"  # what decoding leaves of a byte from another encoding

_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\u2060\x1a"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def decode(data: str | bytes) -> str:
    """Plain text without byte-order marks, colour codes or fancy spaces."""
    if len(data) > MAX_BYTES:
        raise NotationError(f"the input is over {MAX_BYTES // 1024} KiB, far too large")
    text = data if isinstance(data, str) else data.decode(encoding_of(data), "replace")
    text = _COLOUR_CODE.sub("", text).translate(dict.fromkeys(map(ord, _INVISIBLE)))
    if not text.strip():
        raise NotationError("the input is empty")
    if "\0" in text:
        raise NotationError("the input is not text; save it as plain text or CSV")
    text = unicodedata.normalize("NFKC", text)
    if len(text) > 2 * MAX_BYTES:  # one ligature can stand for 18 letters
        raise NotationError("the input is far too large once its symbols are spelt out")
    return text


def encoding_of(start: bytes) -> str:
    """The Unicode encoding that a file's first bytes suggest. Not for use inside PySolFC."""
    import json

    return json.detect_encoding(start)


def read_in_host(path: str) -> str:
    """A file, where there may be no `json`. Less its zeros, UTF-16 spells ASCII as UTF-8 does."""
    with open(path, encoding="utf-8", errors="replace") as file:
        text = file.read(MAX_BYTES + 1)
    return decode(text if len(text) > MAX_BYTES else text.replace("\0", ""))


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Each line with its number, cut at a `#` comment."""
    return [(n, line.partition("#")[0]) for n, line in enumerate(text.splitlines(), 1)]


def quoted(token: str) -> str:
    """Someone's input, made safe and short enough for a one-line message."""
    return repr(token if len(token) <= 40 else token[:37] + "...")


def counted(count: int, noun: str) -> str:
    """For example `1 move` or `2 moves`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"
