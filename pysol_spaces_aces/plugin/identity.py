"""How the game is known to PySolFC. Saves and statistics hold the id: never change it."""

import os

GAME_ID = 738101
GAME_NAME = "Spaces and Aces (Aces Placed)"
FAMILY = "Gaps"
MENU_PATH = f"Select > French games > {FAMILY} > {GAME_NAME}"
BUILT_IN_ID = 381  # PySolFC's own Spaces and Aces
START_VARIABLE = "SPACES_ACES_START"  # how `spaces-aces play FILE` hands a game to the plugin

PACKAGE_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
RULES_PAGE = os.path.join(PACKAGE_FOLDER, "plugin", "rules.html")
