"""The settings of the profile that we run in. They outlast a game even if they cannot be saved."""

from __future__ import annotations

import os
from collections.abc import Callable

from ..settings import FILE_NAME, Settings
from .identity import PACKAGE_FOLDER

_PROFILE = os.path.dirname(os.path.dirname(PACKAGE_FOLDER))  # we are in its `plugins`
settings = Settings(os.path.join(_PROFILE, FILE_NAME))
watchers: list[Callable[[], None]] = []  # called after the player has changed a choice
