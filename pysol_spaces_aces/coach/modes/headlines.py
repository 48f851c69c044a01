"""The bar's first words: the verdict, after the name of the mode."""

from __future__ import annotations

from ...board import counted
from ...verdict import Verdict
from ..analysis.retry import Phase
from ..analysis.watch import Status
from ..scene import Headline
from ..words import messages
from ..words.phrases import sentences
from . import learning, reviewing
from .coach import Coach
from .state import Exercising, Playing, ProgressView, Reviewing, Stepped

_SIDE_HEADLINES = {
    Status.THINKING: Headline(messages.THINKING),
    Status.WINNABLE: Headline(messages.POSITION_WINNABLE, Verdict.WINNABLE),
    Status.LOST: Headline(messages.POSITION_LOST, Verdict.LOST),
    Status.UNDECIDED: Headline(messages.POSITION_UNDECIDED, Verdict.UNKNOWN),
    Status.WON: Headline(messages.POSITION_WON, Verdict.WINNABLE),
}


def headline(coach: Coach) -> Headline:
    if isinstance(coach.reply, ProgressView):
        return Headline(messages.YOUR_PROGRESS)
    if not coach.shows_verdict:
        return Headline()
    if step := learning.headline(coach):
        return step
    claim = _claim(coach)
    return claim._replace(text=sentences(_mode_name(coach), claim.text))


def _mode_name(coach: Coach) -> str:
    mode = coach.mode
    if not isinstance(mode, Reviewing):
        return mode.title
    count = len(mode.seen) + len(reviewing.to_come(coach))
    is_crowded = coach.showing or isinstance(coach.reply, Stepped)
    if mode.seen and count > 1 and not is_crowded:
        return messages.REVIEW_OF_MISTAKE.format(number=len(mode.seen), count=count)
    return messages.REVIEW


def _claim(coach: Coach) -> Headline:
    mode = coach.mode
    history = coach.history
    if coach.showing and coach.status is Status.WINNABLE:
        moves = counted(len(history.moves) - history.played, "move")
        return Headline(messages.ONE_WAY_WINS.format(moves=moves), Verdict.WINNABLE)
    if coach.shown_playout:
        left = len(reviewing.stops_ahead(coach))
        text = messages.GOES_WRONG_IN if left else messages.GOES_WRONG
        return Headline(text.format(steps=counted(left, "step")), Verdict.LOST)
    if coach.phase is Phase.TRY:
        text = messages.TRY_ANOTHER if coach.mistake else messages.FIND_A_WIN
        return Headline(text, Verdict.WINNABLE)
    if isinstance(mode, Playing):
        return _in_game(coach)
    if isinstance(mode, Exercising) and mode.credit and mode.credit.is_clean_win:
        return Headline(messages.CLEAN_WIN, Verdict.WINNABLE)
    if coach.phase is Phase.UNCLEAR:
        return _SIDE_HEADLINES[Status.UNDECIDED]
    return _SIDE_HEADLINES[coach.status]


def _in_game(coach: Coach) -> Headline:
    status = coach.status
    if status is Status.WON:
        return Headline(messages.WON, Verdict.WINNABLE)
    if status is Status.WINNABLE:
        return Headline(messages.CAN_BE_WON, Verdict.WINNABLE, _grade(coach))
    if status is Status.LOST:
        return Headline(_cannot_be_won(coach), Verdict.LOST)
    if status is Status.UNDECIDED:
        return Headline(messages.NO_WIN_NO_PROOF, Verdict.UNKNOWN)
    if coach.watch.is_warning:
        return Headline(messages.NO_WIN_YET, Verdict.UNKNOWN)
    return Headline(messages.THINKING)


def _grade(coach: Coach) -> str:
    grade = coach.game_watch.grade
    if grade and coach.game.played == 0 and coach.room.table.is_deal():
        return messages.GRADE.format(grade=grade.value)
    return ""


def _cannot_be_won(coach: Coach) -> str:
    if coach.is_hopeless and coach.room.table.is_deal():
        return messages.DEAL_NEVER_WINNABLE
    if coach.is_hopeless:
        return messages.LOST_FROM_THE_START
    return messages.CANNOT_BE_WON if coach.board.legal_moves() else messages.NO_MOVES_LEFT
