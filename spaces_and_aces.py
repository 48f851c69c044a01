# Spaces and Aces for PySolFC. Copy this file and the folder named below into PySolFC's "plugins".
import os
import sys
from importlib import import_module, util

FOLDER = "pysol_spaces_aces"
NAME = "_spaces_and_aces_plugin"  # private, so no other copy of the package is picked up


def load(plugins: str) -> None:
    start = os.path.join(plugins, FOLDER, "__init__.py")
    spec = util.spec_from_file_location(NAME, start)
    if not (os.path.isfile(start) and spec and spec.loader):
        advice = f'Spaces and Aces is incomplete. Copy the folder "{FOLDER}" into {plugins}'
        tk = sys.modules.get("tkinter")
        if tk and tk._default_root:  # a PySolFC that was started from an icon has no console
            tk.Message(tk.Toplevel(), text=advice, width=500, padx=20, pady=20).pack()
        raise ImportError(advice)
    sys.modules[NAME] = util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[NAME])
    import_module(NAME + ".plugin.register").register()


if NAME not in sys.modules:
    load(os.path.dirname(os.path.abspath(__file__)))
