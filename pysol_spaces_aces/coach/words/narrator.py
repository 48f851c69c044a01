"""What to say aloud as the scene changes. Speech gets in words what the eye gets from marks."""

from __future__ import annotations

from ..scene import Headline, Offer, Scene
from . import messages
from .phrases import key_name, sentences, spoken


class Narrator:
    def __init__(self) -> None:
        self._headline = Headline()
        self._note = ""
        self._offers: tuple[Offer, ...] = ()

    def news(self, scene: Scene) -> str:
        """Return a headline or a note that differs from the last, and any new buttons with it.

        Each utterance cuts the last one off, so all of these wait for a note that is unfinished.
        Such a note is spoken only if it is a single sentence, as "Looking for a hint..." is.
        """
        text = scene.note.text
        is_new = bool(text) and text != self._note
        self._note = text
        if scene.note.pending:
            return text if is_new and text == scene.note.pending else ""
        parts = []
        if scene.headline.verdict and scene.headline != self._headline:
            if scene.headline != self._headline._replace(remark=""):
                parts.append(scene.headline.words)
            self._headline = scene.headline
        if is_new:
            parts += [text, scene.note.aloud]
            parts += [_button(offer) for offer in _live(scene) if offer not in self._offers]
            self._offers = scene.offers
        return spoken(sentences(*parts))

    def forget(self) -> None:
        """Make the verdict news again, because the player has asked for it."""
        self._headline = Headline()

    def forget_note(self) -> None:
        """Make the note news again, because it answers a request."""
        self._note = ""


def summary(scene: Scene) -> str:
    """Read the whole bar, for the host's game-info key."""
    count = messages.IN_PLACE.format(count=scene.position.in_place()) + "."
    buttons = map(_button, _live(scene))
    return spoken(
        sentences(scene.headline.words, count, scene.note.text, scene.note.aloud, *buttons)
    )


def _live(scene: Scene) -> list[Offer]:
    return [offer for offer in scene.offers if offer.is_enabled]


def _button(offer: Offer) -> str:
    return messages.BUTTON.format(words=offer.words, key=key_name(offer.key))
