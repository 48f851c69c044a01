"""The real host, with a player's eyes and hands."""

import _tkinter
import re
import subprocess
import sys
import time
from importlib import import_module

from pysol_spaces_aces import Card, Move, deal, parse_card
from pysol_spaces_aces.board import position_of
from pysol_spaces_aces.lab.driver import Driver
from pysol_spaces_aces.notation.game_text import Game, format_game
from pysol_spaces_aces.plugin.identity import GAME_ID

SWITCHES = {
    "verdict_line": "Show the verdict",
    "gap_labels": "Label gaps",
    "coach_game_381": "Coach PySolFC's own Spaces and Aces",
}
PLUGIN = "_spaces_and_aces_plugin"
DEAL_CHOICES = {"any": "Any", "winnable": "Winnable only", "gentle": "Gentle"}
BOTH_GAMES = (GAME_ID, 381)
MISTAKE = Move(parse_card("3S"), 4, 2)  # which loses deal 28 at once
QUICK_SEED = 20  # whose exercises are soon made
_READING_MS = 20  # so that the plugin's own timers fire while a dialog is open


def of_plugin(module):
    """Return one of our modules as the host has it. The plugin has its own copy of every class."""
    return sys.modules[f"{PLUGIN}.{module}"]


def labels(menu):
    last = menu.index("end")
    entries = range(0 if last is None else last + 1)
    return [menu.entrycget(i, "label") if menu.type(i) != "separator" else "-" for i in entries]


def descendants(widget):
    for child in widget.winfo_children():
        yield child
        yield from descendants(child)


def keys_for(board, moves):
    """For each move, the gap's number, the arrow until the card is chosen, and Enter."""
    for move in moves:
        yield board.gaps().index(move.cell) + 1
        yield from ["Right"] * board.fits(move.cell).index(move.card)
        yield "Return"
        board = board.play(move)


class Player(Driver):
    def __init__(self, script, *flags):
        super().__init__(script, *flags)
        # The host scales every card for each game, and this way is quickest.
        self.app.opt.resampling = 0
        self.app.opt.auto_scale = True  # as it is by default in all but the oldest hosts
        # The coach gets as much thinking done on a busy machine.
        import_module(f"{PLUGIN}.solver.effort").clock = time.thread_time
        self._answered = None
        self.dialogs = []
        self.agrees = False
        self.is_reading = False  # and so leaves a dialog open
        self._answer_dialogs()

    def _answer_dialogs(self):
        """Note the text of each message box, and press its last button, or its first to agree."""
        self.top.after(30, self._answer_dialogs)
        window = self.top.tk.call("grab", "current")
        if self.is_reading or not window or "menu" in str(window) or "filedialog" in str(window):
            return
        dialog = self.top.nametowidget(str(window[0]))
        widgets = list(descendants(dialog))
        if dialog is self._answered or any(w.winfo_class() == "Canvas" for w in widgets):
            return
        self._answered = dialog
        texts = [str(w.cget("text")) for w in widgets if w.winfo_class().endswith("Label")]
        self.dialogs.append(" ".join(" ".join(texts).split()))
        buttons = [w for w in widgets if w.winfo_class().endswith("Button")]
        self.top.tk.call("after", _READING_MS, buttons[0 if self.agrees else -1], "invoke")

    # Looking

    @property
    def board(self):
        cards = (stack.getCard() for stack in self.game.s.rows)
        return position_of(
            Card(card.rank + 1, "CSHD"[card.suit]) if card else None for card in cards
        )

    def items(self, kind, tag="spaces_aces"):
        canvas = self.game.canvas
        return [item for item in canvas.find_withtag(tag) if canvas.type(item) == kind]

    def texts(self):
        return [self.game.canvas.itemcget(item, "text") for item in self.items("text")]

    def text(self, name):
        """The bar's `headline`, `count` or `note`, as drawn."""
        items = self.items("text", f"spaces_aces_{name}")
        return self.game.canvas.itemcget(items[0], "text") if items else ""

    def wait_for_text(self, name):
        self.wait(lambda: self.text(name))
        return self.text(name)

    def verdict(self):
        """The headline, once it has stopped thinking."""
        self.wait(lambda: "thinking" not in self.text("headline").lower())
        return self.text("headline")

    def note(self):
        """The note, once it has stopped looking for something."""
        self.wait(lambda: not re.match(r"[^']*\.\.\.", self.text("note")))
        return self.text("note")

    def offers(self):
        items = self.items("text", "spaces_aces_offer")
        return {self.game.canvas.itemcget(item, "text"): item for item in items}

    def click_offer(self, words, button=1):
        self.xdotool("mousemove_relative", 40, 0)  # a hand that has not moved makes a double click
        self.point_at_offer(words)
        self.xdotool("click", button)

    def point_at_offer(self, words):
        self.wait(lambda: words in self.offers())
        canvas = self.game.canvas
        left, top, right, bottom = canvas.bbox(self.offers()[words])
        x = canvas.winfo_rootx() + (left + right) / 2 - canvas.canvasx(0)
        y = canvas.winfo_rooty() + (top + bottom) / 2 - canvas.canvasy(0)
        self.xdotool("mousemove", int(x), int(y))

    def rest(self):
        self.wait(lambda: not self.our_timers())

    def cell_at(self, x, y):
        width, height = self.app.images.getSize()
        rows = self.game.s.rows
        return next(s.id for s in rows if s.x <= x < s.x + width and s.y <= y < s.y + height)

    def framed(self, role):
        """The cards that have a frame of this role drawn around them."""
        boxes = map(self.game.canvas.coords, self.items("rectangle", f"role_{role}"))
        return {self.board.cells[self.cell_at((w + e) / 2, (n + s) / 2)] for w, n, e, s in boxes}

    def arrows(self, role="MOVE"):
        """Each arrow drawn, as the card at its tail and the cell at its tip."""
        lines = [self.game.canvas.coords(item) for item in self.items("line", f"role_{role}")]
        ends = [(self.cell_at(*line[:2]), self.cell_at(*line[-2:])) for line in lines[::2]]
        return [Move.to_cell(self.board.cells[source], target) for source, target in ends]

    def hint(self):
        """Press the Hint key, and read the move off the table."""
        self.press("h")
        if "marked gap" in self.note() or "put a card after it" in self.note():  # only the idea
            self.press("h")
        return next(iter(self.arrows()), None)

    @property
    def coach(self):
        return self.game.bridge.coach

    @property
    def line(self):
        """The coach's winning line for the table, once it has one. Looking at it is no hint."""
        self.wait(lambda: self.coach.analyst.knowledge.line(self.coach.board) is not None)
        return self.coach.analyst.knowledge.line(self.coach.board)

    @property
    def progress(self):
        return self.game.bridge.trainer.progress

    def statistics(self):
        """Return the games won and lost."""
        return self.app.stats.getStats(self.app.opt.player, self.game.id)

    def as_played(self):
        """Return the host's history as cells, and how much of it is played."""
        moves = self.game.moves
        return [(move.from_stack_id, move.to_stack_id) for (move,) in moves.history], moves.index

    def check_cards(self):
        """Check that all 52 cards are drawn in their cells, as the coach has them."""
        stacks = [stack for stack in self.game.s.rows if stack.cards]
        assert [len(stack.cards) for stack in stacks] == [1] * 52
        slack = self.app.images.getSize()[0] / 8  # the host can place cards a little askew
        for stack in stacks:
            x, y = self.game.canvas.coords(stack.cards[0].item.id)
            assert abs(x - stack.x) <= slack and abs(y - stack.y) <= slack
        assert self.board.cells == self.coach.board.cells

    def our_timers(self):
        return [script for script in self.timers().values() if script.endswith("tick")]

    def is_pending(self, function):
        return any(script.endswith(function) for script in self.timers().values())

    def stack_of(self, card):
        return self.game.s.rows[self.board.cells.index(card)]

    def centre(self, cell):
        """A cell's middle on the screen."""
        stack = self.game.s.rows[cell]
        canvas = self.game.canvas
        width, height = self.app.images.getSize()
        x = canvas.winfo_rootx() + stack.x + width // 2 - canvas.canvasx(0)
        return int(x), int(canvas.winfo_rooty() + stack.y + height // 2 - canvas.canvasy(0))

    def screenshot(self, path):
        from PIL import ImageGrab

        self.idle(0.1)
        x, y = self.top.winfo_rootx(), self.top.winfo_rooty()
        box = (x, max(0, y - 52), x + self.top.winfo_width(), y + self.top.winfo_height())
        ImageGrab.grab(box).save(path)  # with the title and the menu bar

    # Acting

    def play(self, *moves):
        """Make moves by the call that a drop makes."""
        for move in moves:
            source, target = self.stack_of(move.card), self.game.s.rows[move.cell]
            assert target.acceptsCards(source, source.cards)
            source.playMoveMove(1, target, frames=0)

    def open(self, deal=None, game_id=GAME_ID):
        game = super().open(deal, game_id)
        if getattr(game, "bridge", None):
            game.bridge.dice.seed(QUICK_SEED)
        return game

    def open_placed(self, number, game_id):
        """Open a deal with its Aces placed, which in game 381 takes four moves."""
        game = self.open(number, game_id)
        if game_id == 381:
            self.play(*(Move(ace, row, 1) for row, ace in enumerate(deal(number).cells[::14], 1)))
        return game

    def open_deal_28(self, game_id=GAME_ID):
        return self.open_placed(28, game_id)

    def mend_the_mistake(self, good_moves):
        """Lose deal 28, take that back, and play on well."""
        line = self.line
        self.play(MISTAKE)
        self.ask("b")
        self.play(*line[:good_moves])

    def ask(self, *keys):
        """Press keys in turn, and return the note that answers the last."""
        for key in keys:
            self.press(key)
            note = self.note()
        return note

    def rebuild(self):
        """Do what F5 or a change of font does: build the game anew from a bookmark."""
        game = self.game
        game.endGame(bookmark=1)
        game.quitGame(bookmark=1)
        self.wait(lambda: self.game is not game)

    def see_lessons(self):
        for name in ("First lesson", "Second lesson"):
            self.pick("assist", name)
            self.finish()

    def practise_at(self, level):
        self.submenu("Practice level").invoke(level - 1)
        self.note()

    def click_strip(self, played):
        self.wait(lambda: self.items("rectangle", "spaces_aces_strip"))
        canvas = self.game.canvas
        left, _, right, bottom = canvas.bbox("spaces_aces_strip")
        share = (played + 0.5) / (len(self.coach.history.moves) + 1)
        x = canvas.winfo_rootx() + left + (right - left) * share - canvas.canvasx(0)
        y = canvas.winfo_rooty() + bottom - 3 - canvas.canvasy(0)
        self.xdotool("mousemove", int(x), int(y), "click", 1)

    def go_to(self, played):
        """Do what a click on the strip does, whether or not one is drawn."""
        self.game.bridge.ask(lambda coach: of_plugin("coach.modes.reviewing").go_to(coach, played))

    def hold(self, card):
        """Pick a card up with the mouse, and keep it in the hand."""
        x, y = self.centre(self.board.cells.index(card))
        self.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + 15, y + 15)
        assert self.game.drag.stack

    def start(self, board, moves=()):
        """Start a game from any position, by pasting it."""
        self.open(1)
        self.paste(format_game(Game(board, tuple(moves))))
        return self.game

    def pick(self, menu, label):
        menu = self.menu(menu) if isinstance(menu, str) else menu
        menu.invoke(labels(menu).index(label))

    def choose(self, **choices):
        """Set our choices through the Assist menu."""
        assist = self.menu("assist")
        for name, value in choices.items():
            if name == "new_deals":
                self.pick(self.submenu("New deals"), DEAL_CHOICES[value])
            elif of_plugin("plugin.profile").settings[name] != value:
                self.pick(assist, SWITCHES[name])

    def point(self, cell):
        self.xdotool("mousemove", *self.centre(cell))

    def type(self, *keys, on_canvas=False):
        """Send real key events. F12 ends them, or the same key soon after would seem held down."""
        self.wait_for_manager()  # which moves the focus when a dialog has closed
        (self.game.canvas if on_canvas else self.top).focus_force()
        self.wait(lambda: self.top.focus_get() is not None)
        self.xdotool("key", "--delay", 1, *keys, "F12")
        self.wait(lambda: not self.is_pending("_catch_up"))

    def type_move(self, move):
        self.type(*keys_for(self.board, [move]))

    def xdotool(self, *words):
        """Send real input through the X server, and let the host handle it."""
        subprocess.run(["xdotool", *map(str, words)], check=True)
        self.take_input()

    def take_input(self):
        """Handle all that the X server has for us, however busy the machine is."""
        self.top.winfo_pointerxy()  # its answer comes after those events
        events = _tkinter.WINDOW_EVENTS | _tkinter.IDLE_EVENTS  # Tk lays a window out when idle
        while self.top.tk.dooneevent(events | _tkinter.DONT_WAIT):
            pass

    def click(self, cell, button=1):
        self.xdotool("mousemove", *self.centre(cell))
        self.xdotool("click", button)
        self.idle(0.5)  # or the next click would make a double click

    def drag(self, source, target):
        self.xdotool("mousemove", *self.centre(source))
        self.xdotool("mousedown", 1)
        x, y = self.centre(target)
        self.xdotool("mousemove", x + 9, y + 9)
        self.xdotool("mousemove", x, y)
        self.xdotool("mouseup", 1)
        self.wait(lambda: not self.game.drag.stack and not self.game.busy)
        self.idle(0.5)  # or the next drag could make a double click

    def resize(self, size):
        """`size` is like `800x600`, or None for a maximised window."""
        top = self.top
        is_maximised = size is None
        top.attributes("-zoomed", is_maximised)
        self.app.opt.wm_maximized = is_maximised
        self.wait_for_manager()
        if size:
            top.geometry(f"{size}+20+40")
        self.wait_for_layout()
        assert (top.winfo_width() == top.winfo_screenwidth()) == is_maximised
        assert is_maximised or top.geometry() == f"{size}+20+40"

    def wait_for_layout(self):
        """The host fits its cards to the window a while after that has changed."""
        self.wait_for_manager()
        self.wait(lambda: not self.is_pending("_resizeHandler"))

    def wait_for_manager(self):
        """Let the window manager catch up. It works in order, so ask for one thing more."""
        self.take_input()
        for is_on_top in (True, False):
            self.top.attributes("-topmost", is_on_top)
            while self.top.attributes("-topmost") != is_on_top:
                self.top.tk.dooneevent(_tkinter.WINDOW_EVENTS)
        self.take_input()

    def finish(self):
        """Win, with all but the last move made in one go."""
        *most, last = self.line
        history = self.coach.history.after(*most)
        if self.coach.is_reviewing:
            self.game.bridge.ask(lambda coach: coach.show(history))
        else:
            self.coach.room.table.rewrite(history)
        self.play(last)

    def follow_hints(self):
        seen = set()
        while not self.board.is_won():
            assert self.board not in seen
            seen.add(self.board)
            move = self.hint()
            assert "guess" not in self.text("note")
            self.play(move)

    def run_demo(self):
        self.pick("assist", "Demo")
        assert self.game.demo
        self.wait(lambda: not self.game.demo)
