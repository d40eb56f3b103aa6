"""A message of the bot's, as a member would see it now."""

import re

from bot.engine.code import LETTERS
from bot.engine.themes import themes

from .. import limits
from .payloads import EPHEMERAL


def _letters(pegs):
    classic = themes()["classic"].pegs
    return "".join(LETTERS[classic.index(peg)] for peg in pegs if peg in classic)


class Message:
    def __init__(self, message_id, channel, components, flags):
        self.id, self.channel, self.components, self.flags = message_id, channel, components, flags

    def __repr__(self):
        return f"<Message {self.id}: {self.text!r}>"

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def text(self):
        return "\n".join(limits.texts(self.components))

    @property
    def guesses(self):
        """The played rows in view, as letters, the first try first."""
        return [_letters(pegs) for pegs in re.findall(r"^`\d+` (\S+)", self.text, re.M)][::-1]

    @property
    def entered(self):
        """The letters in the active row, or None if there is no such row."""
        found = re.search(r"^`»` (\S+)", self.text, re.M)
        return found and _letters(found[1])

    @property
    def game(self):
        return limits.game_on(self.components)

    def button(self, label):
        """The custom id, by label or by the label's first or last word. None if there is none."""
        for button in limits.buttons(self.components):
            text = button.get("label") or " "
            words = text.split(" ")
            if label in (text, words[0].rstrip(":"), words[-1]):
                return button["custom_id"]
        return None
