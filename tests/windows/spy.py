"""A second plugin, which lets a test outside a frozen PySolFC see the table and use its files."""

import gc
import os
import sys
import tkinter

FOLDER = os.environ["SPY_FOLDER"]
top = tkinter._default_root
app = next(each for each in gc.get_objects() if type(each).__name__ == "Application")
errors = []
top.report_callback_exception = lambda *error: errors.append(repr(error[1]))
app.opt.splashscreen = app.opt.confirm = False
ORDERS = {
    "edit": lambda label: app.menubar.menupath[".menubar.edit"][2].invoke(label),
    "clipboard": lambda text: (top.clipboard_clear(), top.clipboard_append(text)),
    "save": lambda path: app.game.saveGame(path),
    "load": lambda path: app.game.loadGame(path),
}


def look():
    top.after(50, look)
    game = app.game
    order = os.path.join(FOLDER, "order")
    if not (game and getattr(game, "bridge", None) and game.bridge.coach) or game.busy:
        return
    if os.path.exists(order):
        with open(order, encoding="utf-8") as file:
            name, _, argument = file.read().partition(" ")
        os.remove(order)
        ORDERS[name](argument)
    seen = [str(game.bridge.coach.board).replace("\n", " / "), game.gameinfo.rules_filename]
    for name in ("headline", "note"):
        seen.append(game.canvas.itemcget(f"spaces_aces_{name}", "text"))
    seen += [f"{sys.platform} {getattr(sys, 'frozen', False)}", " ".join(errors), "."]
    with open(os.path.join(FOLDER, "seen"), "w", encoding="utf-8") as file:
        file.write("\n".join(seen))


look()
