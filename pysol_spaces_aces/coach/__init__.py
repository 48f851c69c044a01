"""All the advice that needs no Tk. `Tutor` takes a player's requests and makes the scene."""

from .history import THINKING_SECONDS, Coach, State, TakeBack
from .jobs import SLICE_SECONDS

__all__ = ["SLICE_SECONDS", "THINKING_SECONDS", "Coach", "State", "TakeBack"]
