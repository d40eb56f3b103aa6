"""What a release offers to players and hosts, and what today's code breaks of it."""

import ast
import json
import math
import re
from pathlib import Path

import click
from discord import AppCommandOptionType

import bot
from bot.cli import main

LOWER_BOUNDS, UPPER_BOUNDS = ("min_value", "min_length"), ("max_value", "max_length")


def offered(commands):
    """`commands` is the registration payload."""
    return {
        "commands": dict(_slash(f"/{commands['name']}", commands)),
        "cli": dict(_cli("mastermind", main)),
        "environment": _variables(),
    }


def write(folder, commands):
    text = json.dumps(offered(commands), indent=1, ensure_ascii=False)
    (folder / "promises.json").write_text(text + "\n", "utf-8")


def broken(released, today):
    """One line for each thing that worked in the release and would not today."""
    return [
        *_broken_commands(released["commands"], today["commands"]),
        *_broken_commands(released["cli"], today["cli"]),
        *(
            f"{name} is gone"
            for name in released["environment"]
            if name not in today["environment"]
        ),
    ]


def _broken_commands(released, today):
    for command, options in released.items():
        if command not in today:
            yield f"{command} is gone"
            continue
        for name, old in options.items():
            new = today[command].get(name)
            if new is None or not _takes_all(old, new):
                yield f"{command} {name} was {old}, and is {new or 'gone'}"
        for name, new in today[command].items():
            if name not in options and new["required"]:
                yield f"{command} now requires {name}"


def _takes_all(old, new):
    return (
        (old["type"] == new["type"] or (old["type"], new["type"]) == ("file", "path"))
        and old["required"] >= new["required"]
        and all(new.get(key, -math.inf) <= old.get(key, -math.inf) for key in LOWER_BOUNDS)
        and all(new.get(key, math.inf) >= old.get(key, math.inf) for key in UPPER_BOUNDS)
        and ("choices" not in new or set(old.get("choices", [None])) <= set(new["choices"]))
    )


def _option(kind, required, **limits):
    known = {key: limit for key, limit in limits.items() if limit not in (None, [])}
    return {"type": kind, "required": required, **known}


def _slash(name, command):
    options = {}
    for option in command.get("options", []):
        kind = AppCommandOptionType(option["type"]).name
        if kind.startswith("subcommand"):
            yield from _slash(f"{name} {option['name']}", option)
        else:
            options[option["name"]] = _option(
                kind,
                option.get("required", False),
                choices=[choice["value"] for choice in option.get("choices", [])],
                **{key: option.get(key) for key in LOWER_BOUNDS + UPPER_BOUNDS},
            )
    yield name, options


def _cli(name, command):
    options = {}
    for parameter in command.params:
        kind = parameter.type
        choices = [kind.normalize_choice(choice, None) for choice in getattr(kind, "choices", ())]
        plain = "text" if choices else kind.name.removesuffix(" range")
        for flag in (*parameter.opts, *parameter.secondary_opts):
            options[flag] = _option(
                "flag" if isinstance(parameter, click.Option) and parameter.is_flag else plain,
                parameter.required,
                choices=choices,
                min_value=getattr(kind, "min", None),
                max_value=getattr(kind, "max", None),
            )
    yield name, options
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _cli(f"{name} {word}", subcommand)


def _variables():
    """The names that the source holds as whole strings; one inside a sentence does not count."""
    trees = (ast.parse(path.read_bytes()) for path in Path(bot.__file__).parent.rglob("*.py"))
    values = {str(n.value) for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)}
    return sorted(value for value in values if re.fullmatch("(DISCORD|MASTERMIND)_[A-Z_]+", value))
