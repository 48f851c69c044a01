"""What to say aloud as the scene changes. Speech gets in words what the eye gets from marks."""

from __future__ import annotations

from ..scene import Headline, Note, Offer, Scene
from . import messages
from .phrases import key_name, sentences, spoken


class Narrator:
    """Each utterance cuts the last one off."""

    def __init__(self) -> None:
        self._headline = Headline()
        self._note = ""
        self._pending = ""  # the words last spoken, if those were for an unfinished note
        self._was_before_verdict = False  # the note last spoken
        self._offers: tuple[Offer, ...] = ()

    def news(self, scene: Scene, is_verdict_asked: bool = False) -> str:
        """Return a headline or a note that differs from the last, and any new buttons with it.

        All of these wait for a note that is unfinished. A note that was spoken before its
        position's verdict is spoken again with that, as it may have been cut off.
        """
        headline, note = scene.headline, scene.note
        is_new = note.text != self._note
        self._note = note.text
        if note.pending:
            return spoken(self._meanwhile(note, is_new))
        self._pending = ""
        parts = []
        if (headline.verdict or is_verdict_asked) and headline != self._headline:
            if headline != self._headline._replace(remark=""):
                parts.append(headline.words)
                is_new = is_new or self._was_before_verdict
            self._headline = headline
        if is_new and note.text:
            parts += [note.text, note.aloud]
            parts += [_button(offer) for offer in _live(scene) if offer not in self._offers]
            self._offers = scene.offers
            self._was_before_verdict = headline.verdict is None
        return spoken(sentences(*parts))

    def _meanwhile(self, note: Note, is_new: bool) -> str:
        """Give the pending words once. A note that has more to say first gets a slice of work."""
        if note.pending == self._pending or (is_new and note.text != note.pending):
            return ""
        self._pending = note.pending
        return note.pending

    def forget(self) -> None:
        """Make the verdict news again, because the player has asked for it."""
        self._headline = Headline()

    def forget_note(self) -> None:
        """Make the note news again, because it answers a request."""
        self._note = self._pending = ""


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
