"""Members who bring the app along as a user install, to places that the bot is not in."""

from . import payloads
from .interactions import Interaction
from .players import Player

GUILD, PRIVATE_CHANNEL, GROUP_DM = 0, 2, 3
FOREIGN_SERVER = 777 << 22


class Guest(Player):
    """In a server that has not added the bot or, without one, in a group DM."""

    def __init__(self, discord, server, channel):
        super().__init__(_AsGuest(discord), server, channel)


class _AsGuest:
    def __init__(self, discord):
        self._discord = discord

    def __getattr__(self, name):
        return getattr(self._discord, name)

    def interact(self, player, kind, data, source=None):
        sent = Interaction(self.snowflake(), player, source)
        sent.payload = payloads.interaction(sent, kind, data, payloads.EVERYONE)
        sent.payload["authorizing_integration_owners"] = {"1": str(player.id)}
        if player.server is None:
            group = {
                "id": str(player.channel),
                "type": GROUP_DM,
                "name": "Friends",
                "owner_id": "1",
            }
            sent.payload |= {"context": PRIVATE_CHANNEL, "channel": group}
        self.interactions[sent.token] = sent
        self.deliver(sent)
        return sent
