"""What to say aloud as the scene changes."""

from __future__ import annotations

import re
from itertools import dropwhile

from . import wording
from .scene import Scene

_SENTENCE = re.compile(r"\S.*?(?:\.(?= )|$)")
_UNFINISHED = re.compile(r"Move \d+,[^.]*\. Working out why.*")  # it is said whole, in a moment


class Narrator:
    def __init__(self) -> None:
        self._claim = self._note = ""

    def news(self, scene: Scene) -> str:
        """A verdict that differs from the last one said, and the note from where it is new."""
        parts = []
        if scene.verdict is not None and scene.headline != self._claim:
            if not self._claim.startswith(scene.headline):  # the same, less the deal's grade
                parts.append(scene.headline)
            self._claim = scene.headline
        said, self._note = _SENTENCE.findall(self._note), _UNFINISHED.sub("", scene.note.text)
        parts += dropwhile(said.__contains__, _SENTENCE.findall(self._note))
        return wording.spoken(" ".join(parts).strip())

    def forget(self) -> None:
        """The player has asked, so the answer is news even if it has been said."""
        self._claim = self._note = ""

    def forget_note(self) -> None:
        self._note = ""


def summary(scene: Scene) -> str:
    """For the host's game-info key."""
    parts = (scene.headline, f"{wording.in_place(scene.position)}.", scene.note.text)
    return wording.spoken(" ".join(filter(None, parts)))
