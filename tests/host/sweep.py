"""Tries the host's own commands in each mode and situation, in a PySolFC of its own.

The commands are read from the menus, the toolbar and the key bindings. Many change the host's
options or open windows, so this is a program, which `test_host_commands.py` starts.
"""

import sys
import traceback
import webbrowser
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from player import MISTAKE, Player, descendants, of_plugin

# The keys that lead to each mode, from deal 28 with its mistake mended.
MODES = {
    "playing": "",
    "choosing": "1",
    "retry": "mistake b",
    "review": "e try",
    "answer": "e w Right",
    "lesson": "lesson move",
    "exercise": "exercise move",
}
KEY_NAMES = {"/": "slash", "-": "minus", "+": "plus", "=": "equal", ".": "period", ",": "comma"}
CLOSE = "WM_DELETE_WINDOW"
SIDE_LINES = ("review", "answer")
SITUATIONS = ("accepted", "declined", "held", "in the air", "demo")


class Sweeper(Player):
    def __init__(self, script, game_id):
        self.questions = 0
        self._clock = count(0, 2000)  # so that no click is a double one, and no key a held one
        super().__init__(script)
        self.game_id = game_id
        self.options = {k: v for k, v in vars(self.app.opt).items() if type(v) in (bool, int, str)}
        self._prepared = None

    def _answer_dialogs(self):
        """Answer a question as told, and close any other dialog."""
        self.top.after_idle(self.top.after, 20, self._answer_dialogs)  # not before this answer
        windows = self.other_windows()
        if not windows:
            return
        name = windows[-1]
        widgets = [] if ".__" in name else list(descendants(self.top.nametowidget(name)))
        labels = [str(w.cget("text")) for w in widgets if w.winfo_class().endswith("Label")]
        buttons = [w for w in widgets if w.winfo_class() in ("Button", "TButton")]
        cancel = [button for button in buttons if button.cget("text") == "Cancel"]
        is_question = any(text.endswith("?") for text in labels)
        if is_question:
            self.questions += 1
        if is_question and self.agrees:
            self.top.tk.call("after", "idle", buttons[0], "invoke")
        elif cancel:
            self.top.tk.call("after", "idle", cancel[0], "invoke")
        else:
            self.top.tk.call("after", "idle", self.top.tk.call("wm", "protocol", name, CLOSE))

    def other_windows(self):
        tcl = self.top.tk
        names = map(str, tcl.splitlist(tcl.call("wm", "stackorder", ".")))
        return [name for name in names if name != "." and tcl.call("wm", "protocol", name, CLOSE)]

    # The commands

    def commands(self):
        """Return a function for each command, by a name. A group of choices is tried once."""
        found = {}
        groups = set()
        for path, (parent, index, submenu) in self.app.menubar.menupath.items():
            if submenu is not None or parent is None or index > (parent.index("end") or 0):
                continue
            if parent.type(index) == "radiobutton":
                group = str(parent.entrycget(index, "variable"))
                if group in groups:
                    continue
                groups.add(group)
            found[path] = partial(parent.invoke, index)
        for name, button in vars(self.app.toolbar).items():
            if name.endswith("_button"):
                found[name] = button.invoke
        for sequence in self.top.bind():
            if "Key" in sequence or len(sequence) == 1:
                found.setdefault(f"key {sequence.lower()}", partial(self.send, sequence))
        found["close box"] = partial(self.top.tk.call, self.top.protocol(CLOSE))
        return found

    def send(self, sequence):
        if len(sequence) == 1:  # Tk lists a plain key as its character, but wants its name
            sequence = f"<Key-{KEY_NAMES.get(sequence, sequence)}>"
        self.game.canvas.event_generate(sequence, time=next(self._clock))

    # The states

    def prepare(self, mode):
        if self._prepared == (mode, self.state(), self.table()):
            return
        self.app.opt.confirm = False
        self.open_deal_28(self.game_id)
        self.mend_the_mistake(3)
        for step in MODES[mode].split():
            self.take(step)
        self.verdict()
        self.app.opt.confirm = True
        self._prepared = (mode, self.state(), self.table())

    def take(self, step):
        if step == "mistake":
            self.coach.room.table.rewrite(self.coach.game.at(self.coach.game.played - 3))
            self.play(MISTAKE)
        elif step == "try":
            self.play(MISTAKE)
        elif step == "move":
            self.play(self.line[0])
        elif step == "lesson":
            self.pick("assist", "First lesson")
        elif step == "exercise":
            self.practise_at(2)
        else:
            self.ask(step)

    def state(self):
        """Return what a player could lose: the game as played, its counts, and the progress."""
        if not getattr(self.game, "bridge", None):
            return "another game"
        stats = self.game.stats
        entries = of_plugin("plugin.profile").progress_store.entries
        levels = {name: value for name, value in entries.items() if ".level" in name}
        counts = (stats.undo_moves, stats.demo_moves, self.game.gstats.restarted)
        return self.game.gstats.start_time, self.as_played(), counts, self.statistics(), levels

    def table(self):
        bridge = getattr(self.game, "bridge", None)
        return bridge and (self.coach.mode, self.coach.record, self.board, self.coach.reply)

    def is_as_it_was(self, table):
        """Compare the table, but for the card of a chosen gap: any key of the host lets that go."""
        *now, reply = self.table()
        *then, earlier_reply = table
        is_choice = type(reply).__name__ == type(earlier_reply).__name__ == "GapChoice"
        return now == then and (is_choice or reply == earlier_reply)

    def come_to_rest(self):
        """End what a command has started, and put the host's windows and options back."""
        self.idle(0.03)
        if self.game.demo:
            self.wait(lambda: not self.game.demo or not getattr(self.game.demo, "replay", False))
            self.game.stopDemo()
        if self.game.drag.stack:
            self.game.drag.stack.cancelDrag()
        self.wait(lambda: not self.other_windows())
        if self.top.state() != "normal":
            self.top.deiconify()
            self.wait(self.game.canvas.winfo_viewable)
        if self.game.pause:
            self.app.menubar.mPause()
        vars(self.app.opt).update(self.options, confirm=True)
        self.wait(lambda: not self.game.busy)
        self.wait_for_layout()

    # One trial

    def run(self, command, situation):
        self.agrees = situation != "declined"
        self.game.canvas.focus_force()
        self.wait(self.top.focus_get)
        done = []

        def once():
            command()
            done.append(True)

        if situation == "held":
            self.pick_up(self.board.legal_moves()[0].card)
        if situation in ("in the air", "demo"):
            self.app.opt.animations = 2
            self.on_take_off(once)
        else:
            once()
        if situation == "in the air":
            move = self.board.legal_moves()[0]
            self.stack_of(move.card).playMoveMove(1, self.game.s.rows[move.cell])
        elif situation == "demo":
            self.game.startDemo(mixed=0)
        self.wait(lambda: done or self.errors)

    def pick_up(self, card):
        canvas = self.game.canvas
        stack = self.stack_of(card)
        x, y = int(stack.x + 9 - canvas.canvasx(0)), int(stack.y + 9 - canvas.canvasy(0))
        for event in ("<ButtonRelease-1>", "<Motion>", "<ButtonPress-1>"):
            canvas.event_generate(event, x=x, y=y, time=next(self._clock))
        canvas.event_generate("<B1-Motion>", x=x + 20, y=y + 20)
        assert self.game.drag.stack

    def on_take_off(self, action):
        """Post an action for the next time that the event loop runs with a card in the air."""
        game = self.game
        fly = game.animatedMoveTo

        def post_and_fly(*arguments, **options):
            del game.animatedMoveTo
            self.top.after_idle(action)
            fly(*arguments, **options)

        game.animatedMoveTo = post_and_fly

    def outcome(self, command, mode, situation):
        """Try a command, check what must always hold, and return how it changed the game."""
        self.prepare(mode)
        before = self.state()
        table = self.table()
        facts = self.coach.record.facts
        self.questions = 0
        self.run(command, situation)
        self.come_to_rest()
        assert self.errors == [], self.errors[0]
        after = self.state()
        if after == "another game":
            return after
        self.wait_for_text("count")
        self.check_cards()
        assert self.coach.game.played == self.game.moves.index
        if situation == "declined" and self.questions:
            assert after == before and self.is_as_it_was(table)
        losses = after[3][1] - before[3][1]
        if after[0] != before[0]:
            is_another_kind = self.game.id != self.game_id
            assert self.questions or is_another_kind or not losses or situation == "demo"
            return "a new game"
        assert after[3] == before[3] and facts <= self.coach.record.facts
        return "unchanged" if after == before else after[1:3]

    def check(self, command, mode, situation):
        """On a side line, a command does to the game what it does in play, or else nothing."""
        outcome = self.outcome(command, mode, situation)
        is_comparable = mode in SIDE_LINES and situation in ("accepted", "declined", "held")
        if is_comparable and outcome != "unchanged":
            assert outcome == self.outcome(command, "playing", situation)


def main(script, game_id, most):
    webbrowser.open = lambda *arguments, **options: True
    host = Sweeper(Path(script), int(game_id))
    host.open_deal_28(host.game_id)
    commands = host.commands()
    modes = [
        mode for mode in MODES if host.game.bridge.trainer or mode not in ("lesson", "exercise")
    ]
    trials = [(mode, each, name) for mode in modes for each in SITUATIONS for name in commands]
    chosen = Random(int(game_id)).sample(range(len(trials)), min(int(most), len(trials)))
    failures = 0
    for mode, situation, name in (trials[number] for number in sorted(chosen)):
        try:
            host.check(commands[name], mode, situation)
        except Exception:  # a check, a wait that never ends, or an error in the host
            print(f"FAILED {name}, {mode}, {situation}\n{traceback.format_exc()}", flush=True)
            failures += 1
            host.errors.clear()
            host.open(1)
    print(f"{len(commands)} commands, {len(chosen)} trials, {failures} failed")


if __name__ == "__main__":
    main(*sys.argv[1:])
