"""Time zones, as people type them."""

import re
import unicodedata
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale

from ..refusals import Unreadable
from ..text.phrases import Listed, Typed, phrase

UTC = "UTC"
LONGEST_NAME = 100
HALF_A_YEAR = 182 * 24 * 60 * 60

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?:[:.h]?(00|30|45))?", re.ASCII | re.IGNORECASE)
_SIGNS = str.maketrans("−–—", "---", " ")
# Only abbreviations with one meaning: CST, IST and BST each have several.
_SHORT_NAMES = {
    UTC: ("utc", "gmt", "etcutc"),
    "America/New_York": ("et", "est", "edt"),
    "America/Los_Angeles": ("pt", "pst", "pdt"),
    "Europe/Paris": ("cet", "cest"),
    "Europe/London": ("uk",),
    "Asia/Tokyo": ("jst",),
}


@cache
def zone_named(name: str) -> tzinfo:
    """For a name that `read_zone` gave."""
    if found := _OFFSET.fullmatch(name):
        return timezone(_offset(found))
    return ZoneInfo(name)


def read_zone(text: str, locale: Locale, now: float) -> str:
    """A zone's name, a city or country in English or the player's language, or an offset."""
    if found := _OFFSET.fullmatch(unicodedata.normalize("NFKC", text).strip().translate(_SIGNS)):
        offset = _offset(found)
        if not timedelta(hours=-12) <= offset <= timedelta(hours=14):
            raise Unreadable(phrase("Time zones run from UTC-12 to UTC+14."))
        return str(timezone(offset))
    zones = _places(locale).get(_plain(text))
    if not zones:
        raise Unreadable(
            phrase(
                "I don't know the time zone {text}. Pick a city from the list as you type, "
                "or give an offset such as `UTC+2`.",
                text=Typed(text),
            )
        )
    by_clock = {_clock(zone, now): zone for zone in reversed(zones)}
    if len(by_clock) > 1:
        some = tuple(Typed(zone) for zone in zones if zone in by_clock.values())[:3]
        raise Unreadable(
            phrase(
                "{text} has several time zones. Name a city, such as {zones}.",
                text=Typed(text),
                zones=Listed(some, either=True),
            )
        )
    return zones[0]


def suggest_zones(text: str, locale: Locale, now: float) -> list[str]:
    """What the text means as it stands, and then what it may be the start or a part of."""
    try:
        meant = [read_zone(text, locale, now)]
    except Unreadable:
        meant = []
    typed, places = _plain(text), _places(locale)
    names = sorted((name for name in places if typed in name), key=lambda name: name.find(typed))
    return list(dict.fromkeys([*meant, *(zone for name in names for zone in places[name])]))


def _offset(found: re.Match[str]) -> timedelta:
    sign, hours, minutes = found.groups()
    return timedelta(hours=int(sign + hours), minutes=int(sign + (minutes or "0")))


def _clock(zone: str, now: float) -> tuple[timedelta | None, ...]:
    times = (now, now + HALF_A_YEAR)
    return tuple(datetime.fromtimestamp(time, zone_named(zone)).utcoffset() for time in times)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@cache
def _places(locale: Locale) -> dict[str, list[str]]:
    places = {name: [zone] for zone, names in _SHORT_NAMES.items() for name in names}
    tongues, data = (Locale("en"), locale), files("tzdata")
    table = data.joinpath("zoneinfo/zone.tab").read_text("utf-8").splitlines()
    for country, _, zone, *_ in (row.split("\t") for row in table if not row.startswith("#")):
        known: list[str | None] = [zone, zone.rpartition("/")[2]]
        for tongue in tongues:
            known += [tongue.time_zones.get(zone, {}).get("city"), tongue.territories.get(country)]
        for name in dict.fromkeys(map(_plain, filter(None, known))):
            places.setdefault(name, []).append(zone)
    # Older names, such as US/Eastern. Not Etc/GMT+2, which is two hours behind.
    for zone in data.joinpath("zones").read_text("utf-8").split():
        if "/" in zone and not zone.startswith("Etc/"):
            places.setdefault(_plain(zone), [zone])
            if not zone.startswith(("US/", "Canada/", "Brazil/", "Mexico/", "Australia/")):
                places.setdefault(_plain(zone.rpartition("/")[2]), [zone])
    return places
