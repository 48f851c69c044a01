"""Seeded mixed actions, many of them in mid-search."""

from collections import Counter
from functools import cache
from random import Random

import checker
import pytest
from helpers import first_losing_move, size, stall_the_solver
from player import PLUGIN

from pysol_spaces_aces import Verdict, deal, solve
from pysol_spaces_aces.deals import loose_deal
from pysol_spaces_aces.notation.game_text import parse_game
from pysol_spaces_aces.plugin.identity import GAME_ID

WEIGHTS = {
    "move": 40,
    "undo": 12,
    "redo": 8,
    "hint": 8,
    "think": 14,
    "take_back": 3,
    "mark": 4,
    "review": 6,
    "in_review": 10,
    "copy": 2,
    "hold": 1,
    "ask": 2,
    "keys": 8,
    "point": 6,
    "pause": 1,
    "stall": 3,
    "restart": 1,
    "new_deal": 5,
    "save": 2,
    "load": 2,
    "bookmark": 2,
    "resize": 1,
    "switch": 1,
    "toggle": 1,
}
ENDINGS = ("save", "copy", "load", "restart", "hold", "bookmark", "new_deal", "switch")


class Monkey:
    def __init__(self, host, save_file, patch):
        self.patch, self.stalled = patch, False
        self.host, self.dice, self.save_file = host, Random(2000), save_file
        self.menubar, self.played, self.aside = host.app.menubar, self.on_table(), Counter()

    def move(self):
        board = self.host.board
        if moves := sorted(board.legal_moves(), key=board.jump):
            self.host.play(self.dice.choice(moves[:4]))

    def undo(self):
        self.menubar.mUndo()

    def redo(self):
        self.menubar.mRedo()

    def hint(self):
        self.menubar.mHint()

    def think(self):
        self.host.idle(self.dice.choice([0.005, 0.02, 0.08]))

    def take_back(self):
        self.host.press("b")

    def blunder(self):
        safe, losing = first_losing_move(1)
        self.host.verdict()
        self.host.play(*safe, losing)
        self.host.verdict()

    def mark(self):
        self.host.press("m")

    def review(self):
        self.host.press("e")

    def strip(self):
        played = self.dice.randint(0, len(self.host.game.moves.history))
        self.host.game.advisor.ask(lambda tutor: tutor.go_to(played))

    def in_review(self):
        if not self.host.game.held:
            self.strip()
        elif (key := self.dice.choice(["w", "w", "h", "Escape", "o", "save", "copy"])) in WEIGHTS:
            getattr(self, key)()
        else:
            self.host.press(key)

    def copy(self):
        if self.host.game.id == GAME_ID:
            self.host.pick("edit", "Copy game")
            opening, moves = parse_game(self.host.top.clipboard_get())
            assert (opening.replay(moves), len(moves)) == self.played[:2]

    def hold(self):
        """What the host does on Hold and quit, and at its next start."""
        self.host.game.endGame(holdgame=1)
        assert self.on_table() == self.played
        self.save()
        self.load()

    def on_table(self):
        game = self.host.game
        history = [(each[0].from_stack_id, each[0].to_stack_id) for each in game.moves.history]
        counts = game.stats.hints, game.stats.undo_moves, game.stats.total_moves
        return self.host.board, game.moves.index, history, counts

    def act(self, action):
        """`played` is the game in progress, as it was last seen on the table."""
        was_aside = self.host.game.held
        getattr(self, action)()
        if not self.host.game.held:
            left = was_aside and action == "review"
            assert not left or self.on_table() == self.played
            self.played = self.on_table()
        else:
            with self.host.game.as_played():
                assert self.on_table() == self.played
        self.aside[action] += bool(was_aside)

    def ask(self):
        self.host.press("t")

    def keys(self):
        self.host.press(self.dice.choice("1234"))
        for key in self.dice.sample(["Right", "Left", "k", "9", "Return"], 2):
            if self.host.game.advisor.tutor.choice:
                self.host.press(key)

    def point(self):
        self.host.game.advisor.point_at(self.dice.choice([1, 15, 29, self.dice.randrange(56)]))

    def pause(self):
        self.menubar.mPause()
        assert self.host.our_timers() == [] or self.host.game.finished
        self.menubar.mPause()

    def stall(self):
        """Searches that start from now on never end, or do so again."""
        self.stalled = not self.stalled and self.dice.random() < 0.5
        stall_the_solver(self.patch.setattr, PLUGIN) if self.stalled else self.patch.undo()

    def restart(self):
        self.menubar.mRestart()

    def new_deal(self):
        number = self.dice.choice([21, 7661, *self.dice.sample(range(1, 10**6), 4)])
        self.host.game.endGame()
        self.host.game.newGame(random=self.host.shuffler(number))

    def save(self):
        self.host.game.saveGame(self.save_file)
        self.saved = self.played

    def load(self):
        self.host.game.loadGame(self.save_file)
        self.host.idle(0)
        assert self.on_table() == self.saved

    def bookmark(self):
        self.dice.choice([self.menubar.mSetBookmark, self.menubar.mGotoBookmark])(0)

    def resize(self):
        self.host.top.geometry(f"{self.dice.randrange(500, 1400)}x{self.dice.randrange(350, 800)}")
        self.host.idle(0.35)

    def switch(self):
        self.host.open(1, self.dice.choice([2, 63]))
        self.host.idle(0.02)
        assert self.host.our_timers() == []
        self.host.open(self.dice.randrange(1, 10**6), self.dice.choice([GAME_ID, 381]))

    def toggle(self):
        self.host.choose(verdict_line="off", gap_labels=self.dice.choice(["on", "off"]))
        self.host.choose(verdict_line="on")


@cache
def own_verdict(board):
    return solve(board, positions=3000).verdict


def check_the_marks(host, board, coach):
    """Whatever is drawn on the cards belongs to the position on the stacks."""
    scene, legal, seen = host.game.advisor.table.scene, board.legal_moves(), set()
    assert scene.position.cells == board.cells  # the plugin has its own copy of the classes
    for role in ("MOVE", "MISTAKE", "CHOSEN"):
        if line := host.arrows(role):
            board.replay(line)
            seen.add(role)
    if knot := host.framed("KNOT"):
        checker.check_knot(board.cells, knot, *host.framed("KEPT_OUT"))
        seen.add("KNOT")
    assert host.framed("FITS") <= {move.card for move in legal}
    assert len(scene.badges) in (0, len(legal))
    for move, badge in zip(legal, scene.badges):
        assert board.cells[badge.cell] == move.card
        if badge.verdict == "winnable":
            assert board.replay([move, *coach.knowledge.lines[coach.board.play(move)]]).is_won()
        seen.add("badge")
    if scene.strip:
        assert (scene.strip.played, len(scene.strip.verdicts) - 1) == (
            host.game.moves.index,
            len(host.game.moves.history),
        )
        seen.add("strip")
    return seen


def check_what_is_shown(host):
    """Every claim on the screen must hold for the cards on the stacks."""
    board, coach, verdict = host.board, host.coach, host.text("headline")
    assert host.text("count") == f"{board.in_place()} of 52 in place"
    stuck = not (board.legal_moves() or board.is_won() or host.game.held)
    assert verdict.startswith("No moves left") == stuck
    assert verdict.startswith("Review.") == bool(host.game.held)
    if "can be won." in verdict:
        assert board.replay(coach.line).is_won()
    if "cannot be won" in verdict:
        assert own_verdict(board) is not Verdict.WINNABLE
    opening = (deal if host.game.id == GAME_ID else loose_deal)(host.game.getGameNumber(format=1))
    assert coach.opening.cells == opening.cells
    if "never be won" in verdict:
        assert own_verdict(opening) is not Verdict.WINNABLE
    assert len(host.our_timers()) <= 1
    assert host.our_timers() or "thinking" not in verdict.lower()
    return {verdict.partition(".")[0], *check_the_marks(host, board, coach)}


def test_mixed_actions_give_no_error_and_nothing_stale(host, tmp_path, monkeypatch):
    host.open(1)
    host.resize("900x600")
    for name in ("HINT", "TAKE_BACK", "REVIEW"):
        monkeypatch.setattr(f"{PLUGIN}.coach.tutor.{name}_SECONDS", 0.02)
    shown, count = Counter(), size(400, 2000)
    with pytest.MonkeyPatch.context() as patch:
        monkey = Monkey(host, str(tmp_path / "game.pso"), patch)
        monkey.save()
        actions = monkey.dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=count)
        start = ["blunder", "take_back", "think", "mark", "review", "think", "think"]
        for action in ENDINGS:
            start += ["move", "strip", "move", action]
        for action in [*start, *actions]:
            monkey.act(action)
            shown.update(check_what_is_shown(host))
            assert host.errors == [], action
    print(shown, monkey.aside)
    assert all(monkey.aside[action] for action in ENDINGS)
    assert shown["Thinking"] > count / 20
    assert {"This game can be won", "MOVE", "CHOSEN", "badge", "strip"} <= set(shown)
    assert {"This game cannot be won", "KNOT", *size([], ["No moves left"])} <= set(shown)
