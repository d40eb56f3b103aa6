"""What Discord asks of every request, whatever its route."""

import re

from .. import limits
from .payloads import COMPONENTS_V2

USER_AGENT = re.compile(r"DiscordBot \(https?://\S+ \d[\w.]*\)")  # discord.py's has no comma
LARGEST_NUMBER = 2**32  # only an id is larger


def check_user_agent(user_agent):
    assert USER_AGENT.match(user_agent)


def check_ids(value, key=""):
    if isinstance(value, dict):
        for name, each in value.items():
            check_ids(each, name)
    elif isinstance(value, list):
        for each in value:
            check_ids(each, key)
    elif isinstance(value, int):
        names_an_id = key in ("users", "roles") or key.endswith("_id")
        assert not names_an_id and value < LARGEST_NUMBER, f"an id in {key!r} is not a string"


def check_size(body, sent_bytes):
    """Messages are held to the limit by `limits.size`, so no real request may be larger."""
    message = body.get("data", body) if isinstance(body, dict) else {}
    if message.get("flags", 0) & COMPONENTS_V2:
        assert sent_bytes <= limits.size(message["components"])
