"""Each result counts once, truly, and for the player who earned it."""

from collections import Counter
from random import Random

import pytest
from helpers import exercise_at, size

from pysol_spaces_aces import deal
from pysol_spaces_aces.coach.counting import Worth
from pysol_spaces_aces.coach.ledger import MOST_SAVED_GAMES, Page, add_page, read_page
from pysol_spaces_aces.coach.modes import helping
from pysol_spaces_aces.coach.practice.lessons import FIRST
from pysol_spaces_aces.coach.practice.progress import WHOLE_DEAL, Progress
from pysol_spaces_aces.coach.record import Fact, Record

NAMES = ("Ann", "Bob")


class Game:
    """The model's account of one exercise, across all its saves."""

    def __init__(self, exercise):
        self.exercise = exercise
        self.is_judged = False
        self.saves = []  # each with the moves made until then, and who made the last
        self.moves_made = 0
        self.moves_saved = 0
        self.mover = None


class Model:
    """Plays at a seat, and keeps its own account of what the progress file should say."""

    def __init__(self, sit, dice):
        self.sit = sit
        self.dice = dice
        self.seat = sit(deal(325))
        for self.seat.name in NAMES:
            self.seat.see_lessons()
        self.game = None
        self.games = []
        self.tried = Counter()  # by name and level
        self.clean = Counter()
        self.levels = dict.fromkeys(NAMES, 1)
        self.begin()

    def judge(self, name, is_clean):
        """Count the game, and return the words that should end the note."""
        game = self.game
        if game.is_judged:
            return None
        game.is_judged = True
        level = game.exercise.level
        self.tried[name, level] += 1
        if not is_clean:
            return None
        self.clean[name, level] += 1
        wins = self.clean[name, level] % 3
        if self.levels[name] > level:
            return ""
        if wins:
            return f"Clean wins toward level {level + 1}: {wins} of 3."
        self.levels[name] = level + 1
        return f"On to level {level + 1}."

    def leave(self):
        if self.game and self.game.moves_made > self.game.moves_saved:
            self.judge(self.game.mover, is_clean=False)

    def reopen(self, game, save, moves_made, mover):
        self.game = game
        game.mover = mover
        self.seat.open(save)
        self.seat.glance()
        if game.moves_made > moves_made:
            self.judge(game.mover, is_clean=False)

    def play(self, moves):
        self.seat.play(*moves)
        self.game.moves_made += len(moves)
        self.game.mover = self.seat.name

    # What a player may do

    def begin(self):
        self.leave()
        self.game = Game(exercise_at(self.dice.randint(1, 2), self.dice.randrange(2)))
        self.game.mover = self.seat.name
        self.games.append(self.game)
        self.seat.start(self.game.exercise.board, Record(exercise=self.game.exercise))

    def move(self):
        if len(line := self.seat.line()) > 1:
            self.play(line[:1])

    def win(self):
        if not self.seat.board.is_won():
            self.play(self.seat.line())
            scene = self.seat.glance()
            words = self.judge(self.seat.name, is_clean=True)
            assert scene.headline.text.endswith("A clean win!") == (words is not None)
            assert scene.note.text.endswith(words) if words else "level" not in scene.note.text

    def hint(self):
        if not self.seat.board.is_won():
            self.seat.press("h")
            self.judge(self.game.mover, is_clean=False)

    def save(self):
        self.game.saves.append((self.seat.save(), self.game.moves_made, self.game.mover))
        self.game.moves_saved = self.game.moves_made

    def load(self):
        if saves := [(game, *save) for game in self.games[-3:] for save in game.saves]:
            self.leave()
            self.seat.coach.leave()
            self.reopen(*self.dice.choice(saves))

    def crash(self):
        """Start again, with the held game if there is one."""
        name = self.seat.name
        self.seat = self.sit(deal(325))
        self.seat.name = name
        if self.game.saves:
            self.reopen(self.game, *self.game.saves[-1])
        else:
            self.game = None
            self.begin()

    def hold(self):
        self.save()
        self.crash()

    def rename(self):
        self.seat.name = self.dice.choice(NAMES)

    def choose_a_level(self):
        level = self.levels[self.seat.name] = self.dice.randint(1, 3)

        def edit(entries):
            Progress(entries, self.seat.name).level = level

        self.seat.trainer.store.change(edit)

    def check(self):
        self.seat.trainer.store.catch_up()
        for name in NAMES:
            progress = Progress(self.seat.trainer.store.entries, name)
            assert progress.level == self.levels[name]
            for level in (1, 2):
                tally = progress.tally(level)
                assert tally.tried == self.tried[name, level]
                assert tally.clean == self.clean[name, level]


STEPS = ["move", "move", "hint", "save", "load", "crash", "hold", "rename", "choose_a_level"]


@pytest.mark.parametrize("seed", range(size(6, 300, quick=2)))
def test_the_progress_agrees_with_a_model_of_the_counting(sit, seed):
    dice = Random(seed)
    model = Model(sit, dice)
    for rounds in range(200):
        if rounds >= 25 and model.clean:
            break
        for step in (*dice.choices(STEPS, k=dice.randint(0, 4)), dice.choice(["win"] * 3 + STEPS)):
            getattr(model, step)()
            model.check()
        if dice.random() < 0.8:
            model.begin()
    assert model.clean and model.tried != model.clean


def test_two_windows_with_one_save_count_its_win_once(sit):
    one, other = sit(exercise_at(1).board, Record(exercise=exercise_at(1))), sit(deal(325))
    other.open(one.save())
    assert "clean" in one.win().headline.text and "clean" not in other.win().headline.text
    assert other.trainer.progress.tally(1)[:2] == (1, 1)


def test_the_demo_is_help(sit):
    seat = sit(exercise_at(1).board, Record(exercise=exercise_at(1)))
    seat.line()
    seat.play(helping.demo_move(seat.coach))
    assert "clean" not in seat.win().headline.text
    assert seat.coach.score.worth_of_a_win(are_hints_free=True) is Worth.LOSS


@pytest.mark.parametrize(
    "fact, are_hints_free, worth",
    [
        (Fact.LOST, False, Worth.PERFECT),
        (Fact.BACK, False, Worth.WIN),
        (Fact.RESTART, False, Worth.WIN),
        (Fact.WON, False, Worth.WIN),
        (Fact.HINT, True, Worth.WIN),
        (Fact.HINT, False, Worth.LOSS),
    ],
)
def test_what_a_win_is_worth_in_the_statistics(sit, fact, are_hints_free, worth):
    score = sit(deal(1), Record(frozenset({fact}))).coach.score
    assert score.worth_of_a_win(are_hints_free) is worth


def test_only_a_deal_that_could_be_won_is_in_the_statistics_and_only_once(sit):
    assert not sit(exercise_at(1).board).coach.score.belongs_in_statistics(is_hopeless=False)
    score = sit(deal(1)).coach.score
    assert score.belongs_in_statistics(False) and not score.belongs_in_statistics(True)
    assert not score.is_in_statistics(is_a_win=False)
    score.note_in_statistics(is_won=False)
    assert score.is_in_statistics(is_a_win=False) and not score.is_in_statistics(is_a_win=True)
    score.note_in_statistics(is_won=True)
    assert score.is_in_statistics(is_a_win=True)


def test_a_hint_in_a_second_window_counts_in_the_first(sit):
    one, other = sit(deal(1)), sit(deal(325))
    other.open(one.save())
    other.press("h")
    assert one.coach.score.worth_of_a_win(are_hints_free=False) is Worth.LOSS


def test_a_saved_lesson_is_still_the_lesson(sit):
    seat = sit(FIRST.board, Record(is_lesson=True))
    seat.open(seat.save())
    assert seat.scene().headline.text.startswith("First lesson")


def test_the_ledger_joins_what_it_hears_and_forgets_the_oldest_games():
    entries = {}
    for game in range(MOST_SAVED_GAMES + 1):
        add_page(entries, f"{game}", Page(frozenset({Fact.HINT}), moved_after=2))
    add_page(entries, "1", Page(frozenset({Fact.WON}), moved_after=1))
    assert read_page(entries, "1") == Page({Fact.HINT, Fact.WON}, moved_after=2)
    assert read_page(entries, "0") == Page() and len(entries) == MOST_SAVED_GAMES


def test_whole_deals_have_a_tally_but_one_that_could_never_be_won_is_not_in_it(sit):
    seat = sit(deal(1))
    seat.win()
    for number in ("2", "325", "3"):
        seat.deal(number)
        seat.scene()
        seat.play(seat.board.legal_moves()[0])
    assert seat.trainer.progress.tally(WHOLE_DEAL) == (2, 1, (True, False))
    assert seat.press("g").panel[-1][:3] == ("Deals", 2, 1)
