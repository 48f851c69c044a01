"""The one table of commands. Keys, buttons and menu entries are all made from it.

A key belongs to the first row that has it and applies. Only that row gets a button.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..analysis.retry import Phase
from ..analysis.watch import Status
from ..practice.exercises import LEVELS
from ..practice.lessons import LESSONS
from ..scene import Offer
from . import choosing, helping, learning, practising, reviewing
from .choosing import is_choosing
from .coach import Coach
from .state import Exercising, Hint, Idea, Marks, PlanView, Playing, ProgressView, WholeHint

Test = Callable[[Coach], bool]


def _always(coach: Coach) -> bool:
    return True


def _no_button(coach: Coach) -> str:
    return ""


class Command(NamedTuple):
    """`button` gives its button's words just now, or nothing. A `label` puts it in the menu.

    `needs` names what must be there: the host's `hint` or `undo`, or our game's `practice`.
    Only a command that `repeats` runs again for a key held down, or for a double click. At the
    end of its way it is not `enabled`, and its button stays, greyed.
    """

    name: str
    keys: tuple[str, ...]
    run: Callable[[Coach], None]
    applies: Test = _always
    button: Callable[[Coach], str] = _no_button
    label: str = ""
    needs: tuple[str, ...] = ()
    repeats: bool = False
    enabled: Test = _always


def _button(words: str, when: Test = _always) -> Callable[[Coach], str]:
    return lambda coach: words if when(coach) else ""


# When commands apply. No button gives away a verdict that is hidden.


def _is_reviewing(coach: Coach) -> bool:
    return coach.is_reviewing


def _is_showing(coach: Coach) -> bool:
    return coach.showing is not None


def _is_unfinished(coach: Coach) -> bool:
    return coach.status is not Status.WON


def _may_see_a_line(coach: Coach) -> bool:
    """A side line speaks of knots, which the first lesson has not taught."""
    return _is_unfinished(coach) and not coach.is_first_lesson


def _may_see_a_lost_line(coach: Coach) -> bool:
    return _may_see_a_line(coach) and coach.status is Status.LOST


def _may_see_why(coach: Coach) -> bool:
    is_watched = coach.shows_verdict and not coach.mode.is_guided
    return is_watched and coach.lost_at is not None


def _may_play_on(coach: Coach) -> bool:
    return not (coach.game.board.is_won() or coach.shown_playout)


def _is_open(coach: Coach) -> bool:
    """Whether the player, for all that they can see, still has a move to find."""
    is_seen_lost = coach.shows_verdict and coach.status is Status.LOST
    has_a_move = bool(coach.board.legal_moves())
    is_led = coach.mode.is_guided or coach.showing
    return (
        has_a_move
        and _is_unfinished(coach)
        and not (is_seen_lost or is_led or helping.can_finish(coach))
    )


def _shows_progress(coach: Coach) -> bool:
    return isinstance(coach.reply, ProgressView)


def _has_a_past(coach: Coach) -> bool:
    has_moves = any(line.moves for line in coach.lines)
    return has_moves and not coach.mode.is_guided


def _dismiss(coach: Coach) -> None:
    coach.answer(None)


# The buttons whose words depend on the state


def _back_button(coach: Coach) -> str:
    is_astray = coach.status is Status.LOST or coach.watch.is_warning
    if not (coach.shows_verdict and is_astray) or coach.is_hopeless:
        return ""
    return "Go back" if reviewing.mode_to_try_in(coach) == Playing() else "Try again"


def _hint_button(coach: Coach) -> str:
    if isinstance(coach.reply, Idea):
        return "Show the move"
    if helping.more_to_show(coach):
        return "Show more"
    return "Hint" if _is_open(coach) and not isinstance(coach.reply, (Hint, WholeHint)) else ""


def _marks_button(coach: Coach) -> str:
    if isinstance(coach.reply, Marks):
        return "Unmark"
    return "Mark moves" if _is_open(coach) and coach.mode == Playing() else ""


def _plans_button(coach: Coach) -> str:
    if isinstance(coach.reply, PlanView):
        return "Next plan" if helping.next_plan(coach) else "Hide plans"
    is_wanted = _is_open(coach) or learning.asks_for_plans(coach)
    return "Plans" if is_wanted and coach.plans else ""


def _think_button(coach: Coach) -> str:
    if not coach.shows_verdict:
        return "Verdict" if _is_unfinished(coach) else ""
    return "Think longer" if coach.status is Status.UNDECIDED else ""


def _answer_button(coach: Coach) -> str:
    is_stuck = coach.phase is Phase.TRY or isinstance(coach.reply, WholeHint)
    return "Show it all" if is_stuck and not coach.showing else ""


def _review_button(coach: Coach) -> str:
    if not coach.shows_verdict:
        return "Review"
    to_come = reviewing.to_come(coach)
    if coach.is_reviewing:
        return "Next mistake" if to_come else ""
    if to_come and to_come[0].is_trap:
        return "Show the trap"
    is_settled = coach.status is not Status.THINKING or coach.watch.is_warning
    return "Review" if to_come and is_settled and coach.mode.retry is None else ""


def _practice_button(coach: Coach) -> str:
    trainer = coach.room.trainer
    is_exercise = isinstance(coach.game_mode, Exercising)
    if coach.mode.is_guided:
        return "Skip the lesson" if _is_unfinished(coach) else "Go on"
    if trainer is None or not (is_exercise or coach.mode == Playing()):
        return ""
    if lesson := trainer.next_lesson:
        return lesson.name
    return "Next exercise" if is_exercise and trainer.progress.level in LEVELS else "Practice"


def _play_button(coach: Coach) -> str:
    move = choosing.chosen_move(coach)
    return f"Play {move.card.symbol}" if move else ""


_RANK_KEYS = {"5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "0": 10, "t": 10, "j": 11, "q": 12, "k": 13}
_COSTLY_KEYS = ("h", "m", "w", "b", "o", "x")  # which give help, or throw moves away

COMMANDS = (
    # While a gap is chosen
    Command("play", ("Return", "space"), choosing.play_choice, is_choosing, _play_button),
    Command(
        "higher card",
        ("Right", "Up"),
        partial(choosing.choose_next, by=1),
        is_choosing,
        _button("Another card", when=lambda coach: bool(choosing.ranks_that_fit(coach))),
        repeats=True,
    ),
    Command(
        "lower card",
        ("Left", "Down"),
        partial(choosing.choose_next, by=-1),
        is_choosing,
        repeats=True,
    ),
    Command("cancel", ("Escape", "BackSpace"), _dismiss, is_choosing, _button("Cancel")),
    *(
        Command(f"rank {key}", (key,), partial(choosing.choose_rank, rank=rank), is_choosing)
        for key, rank in _RANK_KEYS.items()
    ),
    Command("slip", _COSTLY_KEYS, choosing.let_card_go, choosing.has_chosen_a_card),
    *(
        Command(
            f"gap {number}",
            (str(number),),
            partial(choosing.choose_gap, number=number),
            _is_unfinished,
        )
        for number in (1, 2, 3, 4)
    ),
    Command("rank first", ("k", "j", "5", "6", "7", "8", "9", "0"), choosing.ask_for_a_gap),
    Command("close", ("Escape",), _dismiss, _shows_progress, _button("Close")),
    # While a line of the coach's is laid out
    Command(
        "step back",
        ("Left",),
        reviewing.step_back,
        _is_showing,
        _button("Back"),
        repeats=True,
        enabled=reviewing.can_step_back,
    ),
    Command(
        "step on",
        ("Right",),
        reviewing.step_on,
        _is_showing,
        _button("Next step"),
        repeats=True,
        enabled=reviewing.can_step_on,
    ),
    # The host has menu entries for these two
    Command(
        "finish", ("a",), helping.finish, _is_unfinished, _button("Finish", when=helping.can_finish)
    ),
    Command("hint", ("h",), helping.hint, _is_unfinished, _hint_button, needs=("hint",)),
    Command(
        "why",
        ("y",),
        reviewing.show_why,
        _may_see_why,
        _button("Show why", when=reviewing.has_more_to_show),
        label="Show how it goes wrong",
        needs=("undo",),
    ),
    Command("why lost", ("w",), reviewing.show_why, _may_see_a_lost_line, needs=("undo",)),
    Command("try again", ("b",), learning.try_again, learning.can_try_again, _button("Try again")),
    Command(
        "go back",
        ("b",),
        reviewing.take_back,
        reviewing.can_take_back,
        _back_button,
        label="Back to last winnable position",
        needs=("undo",),
    ),
    Command(
        "plans",
        ("u",),
        helping.show_plans,
        _is_unfinished,
        _plans_button,
        label="Compare the plans",
    ),
    Command(
        "mark",
        ("m",),
        helping.mark_moves,
        _is_unfinished,
        _marks_button,
        label="Mark the moves",
        needs=("hint",),
    ),
    Command("think", ("t",), helping.think, _always, _think_button, label="Can it still be won?"),
    Command(
        "answer",
        ("w",),
        reviewing.show_answer,
        _may_see_a_line,
        _answer_button,
        label="Step through the better line",
        needs=("hint", "undo"),
    ),
    Command(
        "review",
        ("e",),
        reviewing.review,
        _has_a_past,
        _review_button,
        label="Review, or next mistake",
        needs=("undo",),
    ),
    Command(
        "play on",
        ("o",),
        reviewing.play_on,
        _is_reviewing,
        _button("Play on", when=_may_play_on),
        label="Play on from the review",
    ),
    Command(
        "leave review",
        ("Escape",),
        Coach.leave_review,
        _is_reviewing,
        _button("Leave review"),
        label="Leave the review",
    ),
    Command("dismiss", ("Escape",), _dismiss),  # or the host would minimise the window
    Command(
        "practise",
        ("x",),
        practising.practise,
        button=_practice_button,
        label="Practice, or next exercise",
        needs=("practice",),
    ),
    Command(
        "progress",
        ("g",),
        practising.show_progress,
        button=_button("Progress", when=practising.is_between_exercises),
        label="Progress in practice",
        needs=("practice",),
    ),
    Command(
        "start again",
        (),
        practising.start_again,
        label="Start my progress again...",
        needs=("practice",),
    ),
    *(
        Command(
            lesson.name.lower(),
            (),
            partial(practising.teach, lesson=lesson),
            label=lesson.name,
            needs=("practice",),
        )
        for lesson in LESSONS
    ),
)
BY_NAME = {command.name: command for command in COMMANDS}


def is_available(command: Command, coach: Coach) -> bool:
    """Whether a command applies, and has all that it needs."""
    room = coach.room
    has = (
        room.trainer if need == "practice" else room.table.allows(need) for need in command.needs
    )
    return all(has) and command.applies(coach)


def command_for(coach: Coach, key: str) -> Command | None:
    """Return the command that a key runs just now. Any other key is the host's."""
    rows = (command for command in COMMANDS if key in command.keys)
    return next((command for command in rows if is_available(command, coach)), None)


def run(coach: Coach, name: str) -> None:
    """Run a command, unless it no longer applies."""
    if is_available(BY_NAME[name], coach):
        BY_NAME[name].run(coach)


def offers(coach: Coach) -> tuple[Offer, ...]:
    """List the buttons. A chosen gap and the view of progress show only their own."""
    shown: tuple[Command, ...] = COMMANDS
    if is_choosing(coach):
        shown = tuple(BY_NAME[name] for name in ("higher card", "play", "cancel"))
    elif _shows_progress(coach):
        shown = tuple(BY_NAME[name] for name in ("close", "practise"))
    found = []
    for command in shown:
        key = command.keys[0] if command.keys else ""
        if command_for(coach, key) is command and (words := command.button(coach)):
            found.append(Offer(command.name, key, words, command.enabled(coach)))
    return tuple(found)
