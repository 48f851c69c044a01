"""The errors that a person can cause. Each message is one line, fit to show."""


class SpacesAcesError(Exception):
    """Base of every error that this package raises on purpose."""


class BoardError(SpacesAcesError, ValueError):
    """The cards do not form a position of this game."""


class NotationError(SpacesAcesError, ValueError):
    """Text that should name a card, board, line or deal cannot be read."""


class IllegalMoveError(SpacesAcesError, ValueError):
    """The move can be read, but the rules forbid it."""


def quoted(token: str) -> str:
    """Make someone's input safe and short enough for a one-line message."""
    return repr(token if len(token) <= 40 else token[:37] + "...")
