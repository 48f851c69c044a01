"""One rule: help counts wherever it was asked for, and stays with its game. A win counts once."""

from random import Random

import pytest
from helpers import size
from player import BOTH_GAMES, MISTAKE

from pysol_spaces_aces import Verdict, deal, solve
from pysol_spaces_aces.plugin.identity import GAME_ID

LOSS, WIN, PERFECT = range(3)
HELP = {
    "the verdict": ("t", PERFECT),
    "the way to free a place": ("u", PERFECT),
    "a hint": ("h", LOSS),
    "marked moves": ("m", LOSS),
    "the answer": ("w Escape", LOSS),
    "a restart": ("mistake restart", WIN),
    "take-back": ("mistake b", WIN),
    "a review, played on from": ("mistake e o", WIN),
    "a hint in a review": ("mistake b e h Escape", LOSS),
    "marks in a review": ("mistake b e m Escape", LOSS),
}


def last_result(host):
    return host.app.stats.prev_games[host.app.opt.player][-1][2]


@pytest.mark.parametrize("name", HELP)
def test_what_counts_as_help(host, name):
    steps, status = HELP[name]
    host.open(28)
    host.verdict()
    for step in steps.split():
        if step == "mistake":
            host.play(MISTAKE)
        elif step == "restart":
            host.app.menubar.mRestart()
        else:
            host.press(step)
            host.wait(lambda: not host.text("note").startswith("Looking"))
    assert host.game.bridge.display.scene.badges == () or steps == "m"
    host.finish()
    host.game.endGame()
    assert last_result(host) == status


@pytest.mark.parametrize("game_id", BOTH_GAMES)
@pytest.mark.parametrize("is_helped", [False, True])
def test_a_won_game_is_left_with_no_question_and_counts_once(host, game_id, is_helped):
    host.open_deal_28(game_id)
    wins, losses = host.statistics()
    if is_helped:
        host.hint()
    host.finish()
    host.app.opt.confirm = True
    host.app.menubar.mNewGame()
    assert len(host.dialogs) == 1 and not host.board.is_won()
    assert host.statistics() == ((wins, losses + 1) if is_helped else (wins + 1, losses))


@pytest.mark.host_from(2, 18)
def test_a_free_hint_is_a_win_but_not_a_perfect_one(host):
    host.app.opt.free_hint = True
    host.open(28)
    host.hint()
    host.finish()
    assert last_result(host) == WIN


def test_a_win_copied_from_a_side_line_is_not_perfect(host):
    host.open(1)
    host.play(host.line[0])
    host.ask("e")
    host.resize("1000x640")
    host.click_strip(1)
    assert host.coach.is_reviewing
    host.hint()
    host.press("Escape")
    host.finish()
    assert "perfect" not in host.dialogs[-1] and "Congratulations" not in host.dialogs[-1]


@pytest.mark.parametrize("verdict_line", ["on", "off"])
def test_leaving_a_deal_that_could_never_be_won_is_no_loss(host, verdict_line):
    assert solve(deal(21), positions=1).verdict is Verdict.UNKNOWN  # it takes the Pairs proof
    host.open(1)
    host.choose(verdict_line=verdict_line)
    before = host.statistics()
    for number in (325, 21):
        host.open(number)
        host.play(host.board.legal_moves()[0])
        host.rest()
        host.app.menubar.mNewGame()
    assert host.statistics() == before


def hold(host):
    """Do what "Hold and quit" does, but for quitting."""
    host.game.endGame(holdgame=1)
    host.game.gstats.holded = 1
    host.game._saveGame(host.app.fn.holdgame)


def start_after_a_crash(host):
    """Start with the held game and the statistics on disk, with no word to the open game."""
    app = host.app
    player = app.opt.player
    app.stats = type(app.stats)()
    app.loadStatistics()
    app.opt.game_holded = host.game.id
    app._load_held_or_saved_game(host.game)
    host.open(None, host.game.id)
    assert app.opt.player == player and host.game.gstats.loaded == 0


@pytest.mark.parametrize("game_id", BOTH_GAMES)
def test_a_hint_in_a_held_game_outlasts_a_crash(host, game_id):
    host.open_deal_28(game_id)
    hold(host)
    start_after_a_crash(host)
    host.hint()
    start_after_a_crash(host)
    host.finish()
    assert "my help" in host.dialogs[-1] and "demo" not in host.dialogs[-1]


def test_a_held_exercise_counts_once(host):
    host.open(1)
    host.practise_at(1)
    hold(host)
    for _ in range(3):
        start_after_a_crash(host)
        host.finish()
    assert host.progress.tally(1)[:2] == (1, 1)


def test_a_win_just_before_a_crash_counts_once(host):
    host.open(28)
    host.app.saveStatistics()
    wins, losses = host.statistics()
    hold(host)
    for _ in range(2):
        host.finish()
        start_after_a_crash(host)
        assert host.statistics() == (wins + 1, losses)


def test_loading_a_save_again_and_again_is_one_loss_and_no_perfect_win(host, tmp_path):
    save = str(tmp_path / "game.pso")
    host.open(28).saveGame(save)
    wins, losses = host.statistics()
    for _ in range(3):
        host.play(MISTAKE)
        host.game.loadGame(save)
    host.finish()
    assert host.statistics() == (wins + 1, losses + 1) and last_result(host) == WIN


def test_a_result_goes_to_the_player_who_played(host, monkeypatch):
    monkeypatch.setattr(host.app.opt, "player", "Loser")
    host.open(28)
    host.verdict()
    host.play(MISTAKE)
    host.ask("g")
    assert host.game.bridge.display.scene.panel[-1].tried == 1
    host.app.opt.player = "Next"
    host.game.updateStatus(player="Next")  # as the host's dialog does
    assert host.game.bridge.display.scene.panel[-1].tried == 0
    host.app.menubar.mNewGame()
    assert host.statistics() == (0, 0) and host.app.stats.getStats("Loser", GAME_ID) == (0, 1)


class Model:
    """Plays one game, and keeps the rule's own account of it beside the host's."""

    def __init__(self, host, save):
        self.host = host
        self.save_file = save
        self.was_shown = self.went_back = self.restarted = self.has_won = False
        self.has_moved_since_the_save = False

    def move(self):
        self.host.play(self.host.line[0])
        self.has_moved_since_the_save = True

    def hint(self):
        self.host.hint()
        self.was_shown = True

    def demo(self):
        played = self.host.game.moves.index
        self.host.pick("assist", "Demo")
        self.host.wait(lambda: self.host.game.moves.index > played)
        self.host.game.stopDemo()
        self.was_shown = True

    def undo(self):
        self.move()
        self.host.press("z")
        self.went_back = True

    def look_aside(self):
        self.host.go_to(0)

    def look(self):
        self.look_aside()
        self.host.press("Escape")

    def hint_aside(self):
        self.look_aside()
        self.hint()
        self.host.press("Escape")

    def try_aside(self):
        self.look_aside()
        self.move()
        self.host.press("Escape")
        self.went_back = True

    def restart(self):
        if not self.host.board.is_won():
            self.move()
        self.host.app.menubar.mRestart()
        self.restarted = True

    def save(self):
        self.host.game.saveGame(self.save_file)
        self.has_moved_since_the_save = False

    def load(self):
        self.host.game.loadGame(self.save_file)
        self.went_back |= self.has_moved_since_the_save

    def rebuild(self):
        self.host.rebuild()

    def expected_status(self):
        """Return how the host should count a win now, or None if it should not."""
        if self.was_shown or self.has_won:
            return None
        return WIN if self.went_back or self.restarted else PERFECT

    def is_clean(self):
        return not (self.was_shown or self.went_back or self.restarted or self.has_won)


HARMLESS = ["move", "look", "save", "load", "rebuild"]
HELPFUL = ["hint", "demo", "undo", "hint_aside", "try_aside", "restart"]


def wander(model, dice):
    actions = dice.sample(HARMLESS, 3) + dice.sample(HELPFUL, dice.choice([0, 1, 1]))
    dice.shuffle(actions)
    for action in actions:
        getattr(model, action)()
    return actions


@pytest.mark.parametrize("seed", range(size(5, 60, quick=2)))
@pytest.mark.parametrize("game_id", BOTH_GAMES)
def test_wins_of_a_deal_count_by_the_one_rule(host, tmp_path, game_id, seed):
    dice = Random(f"{game_id} {seed}")
    host.open_deal_28(game_id)
    model = Model(host, str(tmp_path / "game.pso"))
    model.save()
    for _ in range(2):
        actions = wander(model, dice)
        wins, _ = host.statistics()
        host.dialogs.clear()
        host.finish()
        status = model.expected_status()
        assert host.statistics()[0] == wins + (0 if status is None else 1), actions
        assert any("perfect" in text for text in host.dialogs) == (status == PERFECT), actions
        model.has_won = True
        dice.choice([model.load, model.restart])()


@pytest.mark.parametrize("seed", range(size(5, 60, quick=2)))
def test_wins_of_an_exercise_count_by_the_one_rule(host, tmp_path, seed):
    dice = Random(seed)
    host.open(1, GAME_ID).bridge.dice.seed(seed)
    host.practise_at(3)
    model = Model(host, str(tmp_path / "game.pso"))
    model.save()
    clean = 0
    for _ in range(2):
        actions = wander(model, dice)
        host.finish()
        if model.is_clean():
            clean += 1
        assert ("clean" in host.verdict()) == model.is_clean(), actions
        assert host.progress.tally(3)[:2] == (1, clean), actions
        model.has_won = True
        dice.choice([model.load, model.restart])()
