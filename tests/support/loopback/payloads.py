"""The JSON that Discord sends, cut down to what discord.py reads."""

import time

from discord import Permissions

EPOCH = 1_420_070_400_000
APPLICATION = 900_000_000_000_000_001
COMMAND, COMPONENT, FORM = 2, 3, 5
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
EVERYONE = Permissions(view_channel=True, send_messages=True, use_application_commands=True).value
SERVER_INSTALL, USER_INSTALL = 0, 1
INSTALL_TYPES = (SERVER_INSTALL,)  # what the application allows; a test may patch it
PORTAL = {}  # what else its owner has set; a test may patch it
SERVER_NAME = "Server"
LONG_AGO = "2024-01-01T00:00:00+00:00"


class Snowflakes:
    """Ids that grow with time, as Discord's do."""

    def __init__(self):
        self._last = 0

    def __call__(self):
        self._last = max(self._last + 1, (int(time.time() * 1000) - EPOCH) << 22)
        return self._last


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


BOT = user(APPLICATION) | {"bot": True}


def application():
    return {
        "id": str(APPLICATION),
        "name": "Mastermind",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "integration_types_config": {str(kind): {} for kind in INSTALL_TYPES},
        "flags": 0,
    } | PORTAL


def role(role_id):
    return {"id": str(role_id), "name": "Players", "mentionable": True}


def role_of(server_id):
    """The id of the one role that each server has."""
    return server_id + 1


def server(server_id, *channels):
    everyone = role(server_id) | {"permissions": str(EVERYONE)}
    return {
        "id": str(server_id),
        "name": SERVER_NAME,
        "unavailable": False,
        "member_count": 2,
        "roles": [everyone, role(role_of(server_id))],
        "members": [{"user": BOT, "roles": [], "joined_at": LONG_AGO, "flags": 0}],
        "channels": [channel(one, 0, server_id) for one in channels],
    }


def channel(channel_id, kind, server_id):
    archive = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": LONG_AGO}
    thread = {"parent_id": "1", "owner_id": "1", "message_count": 0, "member_count": 1}
    common = {"id": channel_id, "type": kind, "guild_id": str(server_id), "name": "games"}
    return common | (thread | {"thread_metadata": archive} if kind == 11 else {"position": 0})


def message(sent):
    return {
        "id": str(sent.id),
        "channel_id": str(sent.channel),
        "type": 20,
        "author": BOT,
        "application_id": str(APPLICATION),
        "webhook_id": str(APPLICATION),
        "content": "",
        "components": sent.components,
        "flags": sent.flags,
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    }


def interaction(sent, kind, data, app_permissions):
    player = sent.player
    payload = {
        "id": str(sent.id),
        "application_id": str(APPLICATION),
        "type": kind,
        "data": data,
        "token": sent.token,
        "version": 1,
        "channel_id": str(player.channel),
        "app_permissions": str(app_permissions),
        "attachment_size_limit": 10 << 20,
        "locale": player.locale,
        "entitlements": [],
        "authorizing_integration_owners": {"0": str(player.server or 0)},
    }
    if sent.source:
        payload["message"] = message(sent.source)
    if player.server is None:
        channel = {"id": str(player.channel), "type": 1, "recipients": [user(player.id)]}
        return payload | {"context": 1, "user": user(player.id), "channel": channel}
    return payload | {
        "context": 0,
        "guild_id": str(player.server),
        "guild": {"id": str(player.server), "locale": "en-US", "features": []},
        "channel": {"id": str(player.channel), "type": 0, "name": "games", "position": 0},
        "member": {
            "user": user(player.id),
            "roles": [],
            "joined_at": LONG_AGO,
            "flags": 0,
            "permissions": str(player.permissions),
        },
    }
