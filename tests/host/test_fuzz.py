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
        self.host = host
        self.menubar = host.app.menubar
        self.save_file = save_file
        self.patch = patch
        self.stalled = False
        self.dice = Random(2000)
        self.in_a_review = Counter()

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

    def await_hint(self):
        self.host.verdict()
        self.host.hint()

    def blunder(self):
        safe, losing = first_losing_move(1)
        self.host.play(*safe, losing)
        self.host.verdict()

    def mark(self):
        self.host.press("m")

    def review(self):
        self.host.press("e")

    def strip(self):
        self.host.go_to(self.dice.randint(0, len(self.host.coach.history.moves)))

    def in_review(self):
        if not self.host.coach.is_reviewing:
            self.strip()
        elif (key := self.dice.choice(["w", "w", "h", "Escape", "o", "save", "copy"])) in WEIGHTS:
            getattr(self, key)()
        else:
            self.host.press(key)

    def copy(self):
        if self.host.game.id == GAME_ID:
            self.host.pick("edit", "Copy game")
            opening, moves = parse_game(self.host.top.clipboard_get())
            assert (opening.replay(moves).cells, len(moves)) == self.the_game()[:2]

    def hold(self):
        """What the host does on Hold and quit, and at its next start."""
        self.host.game.endGame(holdgame=1)
        assert self.host.board.cells == self.the_game()[0]
        self.save()
        self.load()

    def the_game(self):
        """Return the game as played: its cells, its moves played, and the host's history."""
        history, played = self.host.as_played()
        return self.host.coach.game.board.cells, played, history

    def act(self, action):
        """Do something. Whatever stays in a review must leave the game as played alone."""
        before = self.the_game() if self.host.coach.is_reviewing else None
        getattr(self, action)()
        if before:
            self.in_a_review[action] += 1
            assert not self.host.coach.is_reviewing or self.the_game() == before

    def ask(self):
        self.host.press("t")

    def keys(self):
        self.host.press(self.dice.choice("1234"))
        for key in self.dice.sample(["Right", "Left", "k", "9", "Return"], 2):
            if type(self.host.coach.reply).__name__ == "GapChoice":
                self.host.press(key)

    def point(self):
        self.host.game.bridge.point_at(self.dice.choice([1, 15, 29, self.dice.randrange(56)]))

    def pause(self):
        self.menubar.mPause()
        assert self.host.our_timers() == [] or self.host.game.finished
        self.menubar.mPause()

    def stall(self):
        """Searches that start from now on never end, or do so again."""
        self.stalled = not self.stalled and self.dice.random() < 0.5
        if self.stalled:
            stall_the_solver(self.patch.setattr, PLUGIN)
        else:
            self.patch.undo()

    def restart(self):
        self.menubar.mRestart()

    def new_deal(self):
        number = self.dice.choice([21, 7661, *self.dice.sample(range(1, 10**6), 4)])
        self.host.game.endGame()
        self.host.game.newGame(random=self.host.shuffler(number))

    def save(self):
        self.host.game.saveGame(self.save_file)
        self.saved = self.the_game()

    def load(self):
        self.host.game.loadGame(self.save_file)
        self.host.idle(0)
        assert self.the_game() == self.saved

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
    scene = host.game.bridge.display.scene
    legal = board.legal_moves()
    seen = set()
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
            assert board.replay(
                [move, *coach.analyst.knowledge.lines[coach.board.play(move)]]
            ).is_won()
        seen.add("badge")
    if scene.strip:
        assert (scene.strip.played, len(scene.strip.verdicts) - 1) == (
            coach.history.played,
            len(coach.history.moves),
        )
        seen.add("strip")
    return seen


def check_what_is_shown(host):
    """Every claim on the screen must hold for the cards on the stacks."""
    host.wait(lambda: host.text("count"))  # a side line returns after the host's command
    host.check_cards()
    board = host.board
    coach = host.coach
    verdict = host.text("headline")
    assert host.text("count") == f"{board.in_place()} of 52 in place"
    assert not (verdict.startswith("No moves left") and board.legal_moves())
    assert verdict.startswith("Review") == host.game.is_aside
    if "can be won." in verdict:
        assert board.replay(host.line).is_won()
    if "cannot be won" in verdict:
        assert own_verdict(board) is not Verdict.WINNABLE
    opening = (deal if host.game.id == GAME_ID else loose_deal)(host.game.getGameNumber(format=1))
    assert coach.game.opening.cells == opening.cells
    if "never be won" in verdict:
        assert own_verdict(opening) is not Verdict.WINNABLE
    assert len(host.our_timers()) <= 1
    assert host.our_timers() or "thinking" not in verdict.lower()
    return {verdict.partition(".")[0], *check_the_marks(host, board, coach)}


@pytest.mark.slow
def test_mixed_actions_give_no_error_and_nothing_stale(host, tmp_path, monkeypatch):
    host.open(1)
    host.resize("900x600")
    for name in ("helping.HINT", "reviewing.TAKE_BACK", "reviewing.REVIEW"):
        monkeypatch.setattr(f"{PLUGIN}.coach.modes.{name}_SECONDS", 0.02)
    shown = Counter()
    count = size(400, 2000)
    with pytest.MonkeyPatch.context() as patch:
        monkey = Monkey(host, str(tmp_path / "game.pso"), patch)
        monkey.save()
        actions = monkey.dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=count)
        start = ["await_hint", "blunder", "take_back", "think", "mark", "review", "think", "think"]
        for action in ENDINGS:
            start += ["move", "strip", "move", action]
        for action in [*start, *actions]:
            monkey.act(action)
            shown.update(check_what_is_shown(host))
            assert host.errors == [], action
    assert all(monkey.in_a_review[action] for action in ENDINGS)
    assert shown["Thinking"] > count / 20
    assert {"This game can be won", "MOVE", "CHOSEN", "badge", "strip"} <= set(shown)
    assert {"This game cannot be won", "KNOT", *size([], ["No moves left"])} <= set(shown)
