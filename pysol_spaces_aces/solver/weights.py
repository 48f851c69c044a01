"""The weights file: a header, then zlib-packed little-endian 16-bit integers.

Each is stored with `BIAS` added, so that a row's bytes can be read straight
into one packed, non-negative Python integer.
"""

from __future__ import annotations

import os
import struct
import zlib
from collections.abc import Sequence

from ..errors import SpacesAcesError
from .features import FEATURES, UNITS

PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), "weights.bin")
BIAS = 1 << 15
_HEADER = b"SAW1" + struct.pack("<HH", FEATURES, UNITS)


class WeightsError(SpacesAcesError, ValueError, zlib.error):
    """The weights file cannot be used."""


def encode(weights: Sequence[int]) -> bytes:
    body = struct.pack(f"<{FEATURES * UNITS}H", *(weight + BIAS for weight in weights))
    return _HEADER + zlib.compress(body, 9)


def load(path: str = PATH) -> bytes:
    """The rows of weights, `2 * UNITS` bytes each. zlib's checksum catches damage."""
    with open(path, "rb") as file:
        data = file.read()
    if not data.startswith(_HEADER):
        raise WeightsError(f"{path} does not hold weights for this version of the solver")
    try:
        return zlib.decompress(data[len(_HEADER) :])
    except zlib.error as error:
        raise WeightsError(f"{path} is damaged, so install the package again ({error})") from None
