# Spaces and Aces for PySolFC. Copy this file and the folder named below into PySolFC's "plugins".
import os
import sys
from importlib import import_module, util

FOLDER = "pysol_spaces_aces"
NAME = "_spaces_and_aces_plugin"  # private, so no other copy of the package is picked up
OLDEST_PYTHON = (3, 9)


def refusal(advice: str) -> ImportError:
    """Say on screen why the game is missing: a PySolFC started from an icon has no console."""
    tk = sys.modules.get("tkinter")
    if tk and tk._default_root:
        tk.Message(tk.Toplevel(), text=advice, width=500, padx=20, pady=20).pack()
    return ImportError(advice)


def load(plugins: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        raise refusal(
            "Spaces and Aces (Aces Placed) needs Python {}.{} or later, but this PySolFC runs on "
            "{}.{}. Install a newer PySolFC or Python.".format(*OLDEST_PYTHON, *sys.version_info)
        )
    start = os.path.join(plugins, FOLDER, "__init__.py")
    spec = util.spec_from_file_location(NAME, start)
    if not (os.path.isfile(start) and spec and spec.loader):
        raise refusal(f'Spaces and Aces is incomplete. Copy the folder "{FOLDER}" into {plugins}')
    sys.modules[NAME] = util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[NAME])
    import_module(NAME + ".plugin.register").register()


if NAME not in sys.modules:
    load(os.path.dirname(os.path.abspath(__file__)))
