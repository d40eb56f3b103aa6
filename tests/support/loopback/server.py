"""A Discord on 127.0.0.1: its state, and the server that holds the routes."""

from collections import Counter, OrderedDict
from contextlib import asynccontextmanager

from aiohttp import web

from . import payloads
from .channels import Channels
from .emoji import ApplicationEmoji
from .faults import Faults, GlobalLimit
from .gateway import Gateway
from .interactions import Interaction
from .rest import Rest

TOKEN = "the-bots-own-token"
# Eight servers, which fall on the shards in turn.
SERVERS = [(1_000_000 + number) << 22 for number in range(8)]
# Older tokens expire, which keeps a long run's memory bounded.
LIVE_TOKENS = 10_000


class Discord:
    def __init__(self, seed, strict):
        self.port = None
        self.strict = strict  # whether to check what is sent against Discord's limits
        self.snowflake = payloads.Snowflakes()
        self.faults = Faults(seed)
        self.limit = GlobalLimit()
        self.gateway = Gateway(TOKEN, SERVERS)
        self.recommended_shards = 1
        self.app_permissions = payloads.EVERYONE
        self.server_locale = "en-US"
        self.commands = []
        self.emoji = ApplicationEmoji(self.snowflake)
        self.messages = {}
        self.muted = set()  # members whose replies the server forces to be private
        self.rest = Rest(self)
        self.interactions = OrderedDict()  # by token
        self.requests = Counter()  # by route
        self.refusals = Counter()  # by error
        self.complaints = []  # requests that no correct bot would make

    def interact(self, player, kind, data, source=None):
        sent = Interaction(self.snowflake(), player, source)
        sent.payload = payloads.interaction(sent, kind, data, self.app_permissions)
        if player.server:
            sent.payload["guild_locale"] = self.server_locale
        self.interactions[sent.token] = sent
        if len(self.interactions) > LIVE_TOKENS:
            self.interactions.popitem(last=False)
        self.deliver(sent)
        return sent

    def deliver(self, sent):
        self.gateway.dispatch(sent.player.server, "INTERACTION_CREATE", sent.payload)

    def delete(self, message):
        del self.messages[message.id]

    def public(self, channel):
        """What everyone sees in the channel, oldest first."""
        return [m for m in self.messages.values() if m.channel == channel and not m.private]

    def still_thinking(self):
        return [m for m in self.messages.values() if m.flags & payloads.LOADING]


@asynccontextmanager
async def serving(seed, strict):
    discord = Discord(seed, strict)
    app = web.Application()
    app.add_routes(Channels(discord).routes())
    app.add_routes([web.get("/gateway", discord.gateway.serve), *discord.rest.routes()])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        discord.port = runner.addresses[0][1]
        discord.gateway.url = f"ws://127.0.0.1:{discord.port}/gateway"
        yield discord
    finally:
        discord.faults.clear()
        discord.gateway.open.set()
        await runner.cleanup()
