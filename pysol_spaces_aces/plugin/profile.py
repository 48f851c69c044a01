"""Our files in the profile that we run in. A change outlasts a game even if it cannot be saved."""

from __future__ import annotations

import os
from collections.abc import Callable

from ..coach.settings import SETTINGS_FILE, Settings
from ..coach.store import Store
from .identity import PACKAGE_FOLDER

_FOLDER = os.path.dirname(os.path.dirname(PACKAGE_FOLDER))  # we are in its `plugins`
PROGRESS_FILE = "spaces_and_aces_progress.cfg"

settings = Settings(Store(os.path.join(_FOLDER, SETTINGS_FILE)))
progress_store = Store(os.path.join(_FOLDER, PROGRESS_FILE))
watchers: list[Callable[[], None]] = []  # called after the player has changed a setting
