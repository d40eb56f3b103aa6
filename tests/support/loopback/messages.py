"""A message of the bot's, as a member would see it now."""

from ..reading import Reading
from .payloads import EPHEMERAL


class Message(Reading):
    def __init__(self, message_id, channel, components, flags, content=None):
        self.id, self.channel, self.components, self.flags = message_id, channel, components, flags
        self.content = content
        self.pinged_roles = []

    def __repr__(self):
        return f"<Message {self.id}: {self.text!r}>"

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def game(self):
        return self.game_id
