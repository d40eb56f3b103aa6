"""What players put in options and forms, from the payloads that describe those."""

from discord import AppCommandOptionType as Option
from discord import ComponentType

from .pegs import LETTERS

JUNK = (
    *(
        "x",
        "?",
        "0",
        "-1",
        "10",
        "1 2 3",
        "9 9",
        "2 red 2 blue",
        "none",
        "🔴🔴",
        "١٢٣٤",
        "\u202eabc",
    ),
    *("@everyone", "<@1>", "`", "```", "**_", "# big", "'; DROP TABLE games; --", "{0} %s {name}"),
    *("r" * 4000, "🔴" * 4000, "*_" * 2000),
)
ANSWERS = ("0", "1 0", "0 1", "1 1", "0 2", "2 0", "1b2w", "BW", "3 1", "4 0")
# The recount keeps UTC days, so the zones that are accepted here all keep that clock.
ZONES = ("UTC", "reykjavik", "Africa/Accra", "gmt+0", "usa", "UTC+99", "'; DROP TABLE games; --")


def commands(payload, prefix=""):
    """Each command's options, by its full name."""
    name, options = prefix + payload["name"], payload.get("options", [])
    groups = (Option.subcommand.value, Option.subcommand_group.value)
    if not any(option["type"] in groups for option in options):
        return {name: options}
    return {key: found for sub in options for key, found in commands(sub, f"{name} ").items()}


def code(rng, pegs=4, colors=6, duplicates=True):
    letters = LETTERS[:colors]
    return "".join(rng.choices(letters, k=pegs) if duplicates else rng.sample(letters, pegs))


def text(rng, field):
    codes = [code(rng), code(rng).lower(), code(rng, rng.randint(2, 6), 10)]
    typed = rng.choice([*codes, rng.choice(ANSWERS), rng.choice(JUNK)])
    return typed[: field.get("max_length") or 4000].ljust(field.get("min_length") or 0, "x")


def options(rng, described, seat, members):
    wanted = [option for option in described if option.get("required") or rng.random() < 0.3]
    if not seat.channel:  # a DM has no channel or role to pick
        wanted = [o for o in wanted if Option(o["type"]) not in (Option.channel, Option.role)]
    return {option["name"]: _option(rng, option, seat, members) for option in wanted}


def _option(rng, option, seat, members):
    if option.get("choices"):
        return rng.choice(option["choices"])["value"]
    if option["name"] == "timezone":
        return rng.choice(ZONES)
    match Option(option["type"]):
        case Option.string:
            return text(rng, option)
        case Option.integer:
            return rng.randint(option.get("min_value", -1), option.get("max_value", 99))
        case Option.boolean:
            return rng.random() < 0.5
        case Option.user:
            return rng.choice(members)
        case Option.channel:
            return seat.channel
        case Option.role:
            return seat.actor.guild.default_role
    raise NotImplementedError(f"The walk has no values for {option}")


def form(rng, modal, members):
    fields = [label["component"] for label in modal["components"] if "component" in label]
    if ":daily-zone:" in modal["custom_id"]:
        return {fields[0]["custom_id"]: rng.choice(ZONES)}
    return {field["custom_id"]: _field(rng, field, members) for field in fields}


def _field(rng, field, members):
    match ComponentType(field["type"]):
        case ComponentType.text_input:
            return text(rng, field)
        case ComponentType.user_select:
            return [rng.choice(members)]
        case ComponentType.role_select:
            return [members[0].guild.default_role]
        case ComponentType.string_select:
            return [rng.choice(field["options"])["value"]]
    raise NotImplementedError(f"The walk has no values for {field}")
