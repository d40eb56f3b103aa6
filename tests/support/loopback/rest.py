"""Discord's REST routes. Faults are planned by the names of these methods."""

import json

from aiohttp import web

from .. import limits
from . import emoji, manners, payloads, registration
from .faults import HANG_UP, OverTheLimit, Refused
from .interactions import ASK, DEFER, SEND, THINK, UPDATE
from .messages import Message
from .payloads import COMPONENTS_V2, EPHEMERAL, FORM, LOADING

_BY_TOKEN = "/webhooks/{application}/{token}/messages/{message}"
_IN_CHANNEL = "/channels/{channel}/messages/{message}"
ROUTES = {
    "callback": ("POST", "/interactions/{interaction}/{token}/callback"),
    "follow_up": ("POST", "/webhooks/{application}/{token}"),
    "get_by_token": ("GET", _BY_TOKEN),
    "edit_by_token": ("PATCH", _BY_TOKEN),
    "delete_by_token": ("DELETE", _BY_TOKEN),
    "post_in_channel": ("POST", "/channels/{channel}/messages"),
    "edit_in_channel": ("PATCH", _IN_CHANNEL),
    "delete_in_channel": ("DELETE", _IN_CHANNEL),
    "log_in": ("GET", "/users/@me"),
    "application": ("GET", "/oauth2/applications/@me"),
    "gateway": ("GET", "/gateway/bot"),
    "get_commands": ("GET", "/applications/{application}/commands"),
    "put_commands": ("PUT", "/applications/{application}/commands"),
    "list_emoji": ("GET", "/applications/{application}/emojis"),
    "create_emoji": ("POST", "/applications/{application}/emojis"),
}


def _json(data, status=200, **headers):
    # discord.py takes any other Content-Type, even this one with a charset, for plain text.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


class Rest:
    def __init__(self, discord):
        self._discord = discord

    def routes(self):
        known = [
            web.route(method, f"/api{path}", self._handler(name))
            for name, (method, path) in ROUTES.items()
        ]
        return [*known, web.route("*", "/api/{path:.*}", self._unknown)]

    def callback(self, body, interaction, token):
        sent = self._discord.interactions.get(token)
        if sent is None or sent.id != int(interaction):
            raise Refused(10062)
        if sent.callback:
            raise Refused(40060)
        kind, data = body["type"], body.get("data") or {}
        self._check(_check_callback, sent, kind)
        if kind == ASK:
            self._check(limits.check_modal, data)
            sent.ask(data)
        elif kind == DEFER:
            sent.original = self._existing(sent.source.id)
        elif kind == THINK:
            sent.original = self._create(sent, [], data.get("flags", 0) | LOADING)
        elif kind == UPDATE:
            sent.original = self._edit(self._existing(sent.source.id), data)
        else:
            sent.original = self._send(sent, data)
        sent.acknowledge(kind)
        answer = {"interaction": {"id": interaction, "type": sent.payload["type"]}}
        if kind in (SEND, UPDATE):
            sent.show(sent.original)
            answer["interaction"]["response_message_id"] = str(sent.original.id)
            answer["interaction"]["response_message_ephemeral"] = sent.original.private
            answer["resource"] = {"type": kind, "message": payloads.message(sent.original)}
        return answer

    def follow_up(self, body, application, token):
        sent = self._acknowledged(token)
        if sent.original and sent.original.flags & LOADING:
            # The first follow-up fills the placeholder, which stays as private as it was.
            message = self._edit(sent.original, body)
        else:
            message = self._send(sent, body)
        sent.show(message)
        return payloads.message(message)

    def get_by_token(self, body, application, token, message):
        return payloads.message(self._of_token(token, message))

    def edit_by_token(self, body, application, token, message):
        edited = self._edit(self._of_token(token, message), body)
        self._acknowledged(token).show(edited)
        return payloads.message(edited)

    def delete_by_token(self, body, application, token, message):
        self._discord.delete(self._of_token(token, message))

    def post_in_channel(self, body, channel):
        if not self._discord.app_permissions:
            raise Refused(50001)
        self._accept(body, 0)
        drawn = body["components"], body.get("flags", 0), body.get("content")
        message = Message(self._discord.snowflake(), int(channel), *drawn)
        message.pinged_roles = body["allowed_mentions"].get("roles", [])
        self._discord.messages[message.id] = message
        return payloads.message(message)

    def edit_in_channel(self, body, channel, message):
        return payloads.message(self._edit(self._of_channel(channel, message), body))

    def delete_in_channel(self, body, channel, message):
        self._discord.delete(self._of_channel(channel, message))

    def log_in(self, body):
        return payloads.BOT

    def application(self, body):
        return payloads.application()

    def gateway(self, body):
        left = self._discord.gateway.logins_left
        limit = {"total": 1000, "remaining": left, "reset_after": 3_600_000, "max_concurrency": 16}
        url, shards = self._discord.gateway.url, self._discord.recommended_shards
        return {"url": url, "shards": shards, "session_start_limit": limit}

    def get_commands(self, body, application):
        return self._discord.commands

    def put_commands(self, body, application):
        self._check(registration.check_commands, body)
        had, kept = ({each["type"] for each in some} for some in (self._discord.commands, body))
        if registration.ENTRY_POINT in had - kept:
            raise Refused(50240)
        ids = {"application_id": application, "version": str(self._discord.snowflake())}
        known = {command["name"]: command["id"] for command in self._discord.commands}
        self._discord.commands = [
            registration.as_stored(command)
            | ids
            | {"id": known.get(command["name"], ids["version"])}
            for command in body
        ]
        return self._discord.commands

    def list_emoji(self, body, application):
        known = self._discord.emoji
        return {"items": [known.payload(name) for name in known.ids]}

    def create_emoji(self, body, application):
        self._check(emoji.check_upload, body)
        self._discord.emoji.add(body["name"])
        return self._discord.emoji.payload(body["name"])

    def _handler(self, name):
        discord, route = self._discord, getattr(self, name)

        async def handle(request):
            try:
                text = await request.read()
            except ConnectionError:
                return web.Response()  # the bot died while it was sending
            discord.requests[name] += 1
            body, names = json.loads(text) if text else request.query, request.match_info
            logged_in = request.headers.get("Authorization") == f"Bot {discord.gateway.token}"
            try:
                self._check(manners.check_user_agent, request.headers.get("User-Agent", ""))
                self._check(manners.check_ids, body)
                self._check(manners.check_size, body, len(text))
                if "token" not in names and not logged_in:
                    raise Refused(401)
                if "token" not in names:
                    discord.limit.admit()
                result = await discord.faults.around(name, lambda: route(body, **names))
            except Refused as refusal:
                return self._refuse(request, refusal)
            except Exception as error:
                discord.complaints.append(f"{name}: {error!r}")
                raise
            if name == "callback" and "with_response" not in request.query:
                result = None
            return web.Response(status=204) if result is None else _json(result)

        return handle

    def _refuse(self, request, refusal):
        self._discord.refusals[refusal.code or refusal.status] += 1
        if refusal.status == HANG_UP:
            request.transport.abort()
            return web.Response()
        if refusal.status == 429:
            # Without Via, discord.py takes a 429 for a ban by Cloudflare and does not retry.
            limited = {"message": "Rate limited", "retry_after": 0.2, "global": False}
            if isinstance(refusal, OverTheLimit):
                limited |= {"retry_after": refusal.retry_after, "global": True}
            return _json(limited, 429, Via="1.1 google")
        return _json({"message": "Refused", "code": refusal.code}, refusal.status)

    async def _unknown(self, request):
        self._discord.complaints.append(f"No such route: {request.method} {request.path}")
        return _json({"message": "404: Not Found", "code": 0}, 404)

    def _check(self, check, *values):
        if not self._discord.strict:
            return
        try:
            check(*values)
        except (AssertionError, KeyError) as error:
            self._discord.complaints.append(f"{check.__name__}: {error!r} in {values}")
            raise Refused(50035) from error

    def _accept(self, data, flags):
        self._check(_check_message, data, flags)
        if self._discord.strict:
            self._discord.emoji.check_buttons(limits.buttons(data["components"]))

    def _create(self, sent, *drawn):
        message = Message(self._discord.snowflake(), sent.player.channel, *drawn)
        self._discord.messages[message.id] = message
        return message

    def _send(self, sent, data):
        self._accept(data, 0)
        forced = EPHEMERAL * (sent.player.id in self._discord.muted)
        return self._create(sent, data["components"], data["flags"] | forced, data.get("content"))

    def _edit(self, message, data):
        self._accept(data, message.flags)
        message.components = data["components"]
        message.flags = message.flags & EPHEMERAL | COMPONENTS_V2
        return message

    def _existing(self, message_id):
        if message_id not in self._discord.messages:
            raise Refused(10008)
        return self._discord.messages[message_id]

    def _acknowledged(self, token):
        sent = self._discord.interactions.get(token)
        if sent is None:
            raise Refused(50027)
        if not sent.callback:
            raise Refused(10015)
        return sent

    def _of_token(self, token, name):
        """A token reaches only the messages of its own interaction."""
        sent = self._acknowledged(token)
        own = {str(message.id): message for message in sent.drawn}
        if sent.original:
            own["@original"] = own[str(sent.original.id)] = sent.original
        if name not in own:
            raise Refused(10008)
        return self._existing(own[name].id)

    def _of_channel(self, channel, message_id):
        if not self._discord.app_permissions:
            raise Refused(50001)
        message = self._existing(int(message_id))
        if message.private or message.channel != int(channel):
            raise Refused(10008)
        return message


def _check_callback(sent, kind):
    assert kind in (SEND, THINK, DEFER, UPDATE, ASK)
    assert sent.source or kind not in (DEFER, UPDATE), "there is no message to update"
    assert (sent.payload["type"], kind) != (FORM, ASK), "a form cannot answer a form"


def _check_message(data, flags):
    mentions = data["allowed_mentions"]
    pings = mentions["parse"] or mentions.get("users") or mentions.get("roles")
    plain = not (flags | data.get("flags", 0)) & COMPONENTS_V2
    assert plain == bool(data.get("content")) == bool(pings), "a ping, and only a ping, is plain"
    assert mentions["parse"] in ([], ["everyone"]) and not data.get("embeds")
    limits.check_message(data["components"])
