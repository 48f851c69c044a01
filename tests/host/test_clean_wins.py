"""A game that can still be won cleanly gets no verdict on a plan, and pays for none."""

import re
from collections import Counter
from random import Random

import pytest
from helpers import size
from player import BOTH_GAMES, MISTAKE, PLUGIN

from pysol_spaces_aces.plugin.identity import GAME_ID

VERDICT = re.compile("wins|loses|is unclear|(Winning|Losing|Unclear):|knot in|ties|Then |Judging")
VERDICT_ROLES = ("WINS", "UNCLEAR", "MISTAKE")
FREE_KEYS = (*"uuuuueeeytag", "Escape", "Left", "Right")
OTHER_KEYS = "bohmwz"  # which may count as help
COST = "A move tried here costs your clean win."
FREE = "Try what you like: your game stays as you left it."


def gives_a_verdict(host):
    return bool(VERDICT.search(host.text("note")) or any(map(host.arrows, VERDICT_ROLES)))


def look_at_the_live_position_from_a_review(host):
    host.play(host.line[0])
    host.ask("e")
    host.click_strip(0)
    host.click_strip(len(host.coach.game.moves))
    assert host.coach.is_reviewing and host.coach.board == host.coach.game.board
    for _ in host.coach.plans:
        assert host.ask("u").startswith("Plan") and not gives_a_verdict(host)
    host.ask("u")
    host.point(next(plan.cell for plan in host.coach.plans if plan.rest))
    assert host.note().startswith("Plan") and not gives_a_verdict(host)
    host.ask("Escape")


@pytest.mark.parametrize("game_id", BOTH_GAMES)
def test_a_review_of_a_live_deal_only_asks_and_the_win_is_perfect(host, game_id):
    host.open_placed(617, game_id)
    look_at_the_live_position_from_a_review(host)
    host.finish()
    assert "perfect" in host.dialogs[-1]


def test_a_review_of_a_live_exercise_only_asks_and_the_win_is_clean(host):
    host.open(1)
    host.practise_at(3)
    look_at_the_live_position_from_a_review(host)
    host.finish()
    assert host.verdict() == "Level 3. A clean win!"


def test_a_review_says_what_a_try_costs_until_that_is_paid(host):
    host.open(1)
    host.practise_at(3)
    first = host.line[0]
    host.play(first)
    host.ask("e")
    host.click_strip(0)
    assert host.note() == COST and not host.progress.misses()
    host.play(first)
    assert host.note() == FREE and host.progress.misses()
    host.ask("Escape")
    host.finish()
    assert host.verdict() == "Level 3. Won!"


@pytest.mark.parametrize("past", ["won", "lost", "helped"])
def test_a_review_of_any_other_game_judges_the_plans(host, past):
    host.open_deal_28()
    if past == "won":
        host.finish()
    elif past == "lost":
        host.play(MISTAKE)
    else:
        host.play(host.hint())
    host.verdict()
    host.go_to(0)
    assert COST not in host.note()
    assert host.ask("u").startswith("Plan") and gives_a_verdict(host)


class Walker:
    """Mostly keeps to what is free, so that the game stays clean for long."""

    def __init__(self, host, kind):
        self.host = host
        self.kind = kind
        self.dice = Random(kind)

    def begin(self):
        number = self.dice.randrange(1, 20)
        self.host.open_placed(number, 381 if self.kind == "381" else GAME_ID)
        if self.kind == "exercise":
            self.host.practise_at(3)

    def is_clean_and_open(self):
        board, knowledge = self.host.coach.game.board, self.host.coach.analyst.knowledge
        return self.host.coach.score.is_clean and not (board.is_won() or knowledge.loss(board))

    def act(self):
        actions = (self.move, self.free_key, self.point, self.click_strip, self.other_key)
        self.dice.choices(actions, (10, 20, 10, 12, 1))[0]()

    def move(self):
        host = self.host
        host.press("Escape")
        line = host.coach.analyst.knowledge.line(host.coach.board)
        moves = line[:1] if line and self.dice.random() < 0.8 else host.board.legal_moves()
        if moves and not host.coach.is_reviewing:
            host.play(self.dice.choice(moves))

    def free_key(self):
        self.host.press(self.dice.choice(FREE_KEYS))

    def other_key(self):
        self.host.press(self.dice.choice(OTHER_KEYS))

    def point(self):
        self.host.point(self.dice.choice([0, *(plan.cell for plan in self.host.coach.plans)]))

    def click_strip(self):
        host = self.host
        if not host.items("rectangle", "spaces_aces_strip"):
            host.ask("e")
        if host.items("rectangle", "spaces_aces_strip"):
            last = len(host.coach.history.moves)
            host.click_strip(self.dice.choice([last, self.dice.randint(0, last)]))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["exercise", "deal", "381"])
def test_no_walk_comes_to_a_verdict_on_a_plan_while_the_game_is_clean(host, kind, monkeypatch):
    monkeypatch.setattr(f"{PLUGIN}.coach.modes.reviewing.REVIEW_SECONDS", 0.05)
    walker = Walker(host, kind)
    walker.begin()
    plans_shown = Counter()
    for _ in range(size(200, 2000)):
        walker.act()
        host.idle(0.01)
        host.wait(lambda: host.text("count"))  # a side line returns after the host's command
        if walker.is_clean_and_open():
            assert not gives_a_verdict(host)
            plans_shown[host.coach.is_reviewing] += host.text("note").startswith("Plan")
        elif walker.dice.random() < 0.3:
            walker.begin()
    print(plans_shown)
    assert plans_shown[True] and plans_shown[False]
