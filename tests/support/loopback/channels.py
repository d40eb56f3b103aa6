"""What a client without a gateway asks for: the bot's servers, and a few channels to post in."""

from aiohttp import web

from . import payloads
from .faults import Refused
from .messages import Message
from .rest import Rest, _json

TEXT, FORUM, THREAD, DIRECTORY, UNKNOWN = (77 * 10**16 + n for n in range(5))
_TYPES = {TEXT: 0, FORUM: 15, THREAD: 11, DIRECTORY: 14}
_CHANNEL = f"/channels/{{channel:{'|'.join(map(str, [*_TYPES, UNKNOWN]))}}}"
ROUTES = {
    "list_servers": ("GET", "/users/@me/guilds"),
    "get_channel": ("GET", _CHANNEL),
    "post_sample": ("POST", f"{_CHANNEL}/messages"),
}
REASON = "Invalid emoji"


class Channels(Rest):
    def routes(self):
        return [
            web.route(method, f"/api{path}", self._handler(name))
            for name, (method, path) in ROUTES.items()
        ]

    def list_servers(self, query):
        later = (one for one in self._discord.gateway.servers if one > int(query.get("after", 0)))
        return [payloads.server(server) for server in sorted(later)[:200]]

    def get_channel(self, body, channel):
        if int(channel) not in _TYPES:
            raise Refused(10003)
        return payloads.channel(channel, _TYPES[int(channel)], self._discord.gateway.servers[0])

    def post_sample(self, body, channel):
        self._accept(body, 0)
        posted = Message(self._discord.snowflake(), int(channel), body["components"], body["flags"])
        self._discord.messages[posted.id] = posted
        return payloads.message(posted)

    def _refuse(self, request, refusal):
        if refusal.code != 50035:
            return super()._refuse(request, refusal)
        errors = {"components": {"0": {"_errors": [{"code": "INVALID", "message": REASON}]}}}
        return _json({"message": "Invalid Form Body", "code": 50035, "errors": errors}, 400)
