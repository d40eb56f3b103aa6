"""Discord's limits on slash commands, and the form in which it hands them back."""

import re

from . import payloads

SUBCOMMAND, GROUP, USER, ROLE = 1, 2, 6, 8
ENTRY_POINT = 4


def check_commands(commands):
    assert len(commands) <= 100
    _check_siblings(commands)
    for command in commands:
        assert _characters(command) <= 8000
        assert set(command.get("integration_types") or ()) <= set(payloads.INSTALL_TYPES)


def _check_siblings(options):
    assert len({option["name"] for option in options}) == len(options)
    for option in options:
        name, children = option["name"], option.get("options", [])
        assert re.fullmatch(r"[-_\w]{1,32}", name) and name == name.lower(), name
        assert all(1 <= len(text) <= 100 for text in _wordings(option, "description")), name
        # discord.py fills in a missing description with an ellipsis, and cuts a long one with one.
        assert not option["description"].endswith("…"), name
        assert 0 <= option.get("min_length", 0) <= option.get("max_length", 6000) <= 6000, name
        assert len(option.get("choices", [])) <= 25, name
        for choice in option.get("choices", []):
            assert all(1 <= len(text) <= 100 for text in _wordings(choice, "name")), name
            assert len(str(choice["value"])) <= 100, name
        assert len(children) <= 25, name
        assert len({child["type"] in (SUBCOMMAND, GROUP) for child in children}) <= 1, name
        required = [bool(child.get("required")) for child in children]
        assert required == sorted(required, reverse=True), name
        _check_siblings(children)


def _wordings(option, key):
    return [str(option.get(key, "")), *(option.get(f"{key}_localizations") or {}).values()]


def _characters(option):
    """Of each text, Discord counts the longest translation."""
    own = sum(max(map(len, _wordings(option, key))) for key in ("name", "description", "value"))
    return own + sum(map(_characters, [*option.get("options", []), *option.get("choices", [])]))


def as_stored(option):
    """Discord leaves defaults out, so what it returns never equals what was sent."""
    kept = {key: value for key, value in option.items() if value != []}
    if not kept.get("required"):
        kept.pop("required", None)
    if "options" in kept:
        kept["options"] = [as_stored(child) for child in kept["options"]]
    return kept


def invocation(commands, name, values):
    """The data of `/mastermind name`. As in a client, only what is registered can be sent."""
    (group,) = (command for command in commands if command["type"] != ENTRY_POINT)
    (command,) = (option for option in group["options"] if option["name"] == name)
    types = {option["name"]: option["type"] for option in command.get("options", [])}
    options = [{"name": key, "type": types[key], "value": value} for key, value in values.items()]
    subcommand = {"name": name, "type": SUBCOMMAND, "options": options}
    users = {value: payloads.user(value) for key, value in values.items() if types[key] == USER}
    roles = {value: payloads.role(value) for key, value in values.items() if types[key] == ROLE}
    data = {"id": group["id"], "name": group["name"], "type": 1, "options": [subcommand]}
    return data | ({"resolved": {"users": users, "roles": roles}} if users or roles else {})
