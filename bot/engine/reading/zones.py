"""Time zones, as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from ..refusals import Unreadable
from ..text.phrases import Listed, Typed, phrase

UTC = "UTC"
LONGEST_NAME = 100
DAY = 24 * 60 * 60
SEASONS = (0, 91, 182, 273)  # days ahead to sample; two samples could both be in summer time
MOST_OFFERED = 4

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?:[:.h]?(00|30|45))?", re.ASCII | re.IGNORECASE)
_SIGNS = str.maketrans("−–—", "---", " ")
# These stand for one zone. Any other abbreviation only offers the places that use it.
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
    """The time zone for a name that `read_zone` returned."""
    if found := _OFFSET.fullmatch(name):
        return timezone(_offset(found))
    return ZoneInfo(name)


def read_zone(text: str, locale: Locale, now: float) -> str:
    """The zone's name for a typed zone, place or offset. Raises Unreadable if it is unclear."""
    if found := _OFFSET.fullmatch(unicodedata.normalize("NFKC", text).strip().translate(_SIGNS)):
        offset = _offset(found)
        if not timedelta(hours=-12) <= offset <= timedelta(hours=14):
            raise Unreadable(phrase("Time zones run from UTC-12 to UTC+14."))
        return str(timezone(offset))
    zones = _places(locale).get(_plain(text))
    if not zones and (users := _abbreviations(locale, now // DAY).get(_plain(text))):
        raise Unreadable(
            phrase(
                "{text} is an abbreviation. Name a city that uses it, such as {zones}.",
                text=Typed(text),
                zones=_offered(_one_per_clock(users, now)),
            )
        )
    if not zones:
        raise Unreadable(
            phrase(
                "I don't know the time zone {text}. Give your country, such as `Japan`, "
                "or an offset such as `UTC+2`.",
                text=Typed(text),
            )
        )
    if len(different := _one_per_clock(zones, now)) > 1:
        raise Unreadable(
            phrase(
                "{text} has several time zones. Name a city, such as {zones}.",
                text=Typed(text),
                zones=_offered(different),
            )
        )
    return zones[0]


def suggest_zones(text: str, locale: Locale, now: float) -> list[str]:
    """Zones to autocomplete: what the text names, then places whose names contain it."""
    try:
        meant = [read_zone(text, locale, now)]
    except Unreadable:
        meant = []
    typed, places = _plain(text), _places(locale)
    names = sorted((name for name in places if typed in name), key=lambda name: name.find(typed))
    meant += _abbreviations(locale, now // DAY).get(typed, [])
    return list(dict.fromkeys([*meant, *(zone for name in names for zone in places[name])]))


def _offset(found: re.Match[str]) -> timedelta:
    sign, hours, minutes = found.groups()
    return timedelta(hours=int(sign + hours), minutes=int(sign + (minutes or "0")))


def _seasons(zone: str, now: float) -> list[datetime]:
    return [datetime.fromtimestamp(now + days * DAY, zone_named(zone)) for days in SEASONS]


def _offsets_by_season(zone: str, now: float) -> tuple[timedelta | None, ...]:
    return tuple(moment.utcoffset() for moment in _seasons(zone, now))


def _one_per_clock(zones: list[str], now: float) -> list[str]:
    first = {_offsets_by_season(zone, now): zone for zone in reversed(zones)}
    return [zone for zone in zones if zone in first.values()]


def _offered(zones: list[str]) -> Listed:
    return Listed(tuple(map(Typed, zones[:MOST_OFFERED])), either=True)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@cache
def _places(locale: Locale) -> dict[str, list[str]]:
    places = {name: [zone] for zone, names in _SHORT_NAMES.items() for name in names}
    tongues = (Locale("en"), locale)
    for country, _, zone, *notes in _table("zone.tab"):
        noted = re.findall(r"(.+) Time$", "".join(notes))  # Beijing, which no zone is named after
        known: list[str | None] = [zone, zone.rpartition("/")[2], *noted]
        for tongue in tongues:
            known += [tongue.time_zones.get(zone, {}).get("city"), tongue.territories.get(country)]
        for name in dict.fromkeys(map(_plain, filter(None, known))):
            places.setdefault(name, []).append(zone)
    # Older names, such as US/Eastern. Not Etc/GMT+2, which is two hours behind.
    for zone in files("tzdata").joinpath("zones").read_text("utf-8").split():
        if "/" in zone and not zone.startswith("Etc/"):
            places.setdefault(_plain(zone), [zone])
            if not zone.startswith(("US/", "Canada/", "Brazil/", "Mexico/", "Australia/")):
                places.setdefault(_plain(zone.rpartition("/")[2]), [zone])
    places = _grouped(_countries()) | places
    for tongue in tongues:
        for name, zones in _grouped(_time_names(tongue)).items():
            # A country that has a time named after it means that time: China, without Xinjiang.
            places[name] = [z for z in places.setdefault(name, zones) if z in zones] or places[name]
    return places


def _countries() -> Iterator[tuple[str, str]]:
    """Other names of countries (Britain, Czech Republic, USA), paired with each of their zones."""
    names = {code: [name, name.partition("(")[0]] for code, name in _table("iso3166.tab")}
    for alias, (code, *others) in get_global("territory_aliases").items():
        if len(alias) == 3 and alias.isalpha() and not others:
            names.setdefault(code, []).append(alias)
    countries = {zone: country for country, _, zone, *_ in _table("zone.tab")}
    for country in dict.fromkeys(countries[zone] for zone in _zones_by_size()):
        yield from product(names[country], (z for z in countries if countries[z] == country))


def _time_names(tongue: Locale) -> Iterator[tuple[str, str]]:
    """Names such as "Japan Time", with and without the word for time, each with a zone."""
    before, _, after = tongue.zone_formats["region"].partition("%s")
    for time, zones in _metazones().items():
        # "Eastern Time" must mean the same one zone as the short name ET.
        meant = [zone for zone in zones if zone in _SHORT_NAMES] or zones
        for name in tongue.meta_zones.get(time, {}).get("long", {}).values():
            for zone in meant:
                yield name, zone
                yield name.removeprefix(before).removesuffix(after), zone


@lru_cache(maxsize=32)
def _abbreviations(locale: Locale, day: float) -> dict[str, list[str]]:
    named = []
    for zone in _zones_by_size():
        names = [moment.tzname() for moment in _seasons(zone, day * DAY)]
        time = get_global("meta_zones").get(zone)
        for tongue in (Locale("en"), locale):
            names += tongue.meta_zones.get(time, {}).get("short", {}).values()
        named += [(name, zone) for name in names if name and name.isalpha()]
    return _grouped(named)


@cache
def _metazones() -> dict[str, list[str]]:
    """The zones that share each named time."""
    shared: dict[str, list[str]] = {}
    for zone in _zones_by_size():
        shared.setdefault(get_global("meta_zones").get(zone, ""), []).append(zone)
    return shared


@cache
def _zones_by_size() -> list[str]:
    """Every zone. First come the largest on each clock, and of those, any whose time has a name."""
    largest = sorted(_table("zonenow.tab"), key=lambda row: "(" not in row[-1])
    return list(dict.fromkeys(zone for _, _, zone, *_ in (*largest, *_table("zone.tab"))))


def _grouped(named: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for name, zone in dict.fromkeys((_plain(name), zone) for name, zone in named):
        groups.setdefault(name, []).append(zone)
    return groups


def _table(name: str) -> list[list[str]]:
    rows = files("tzdata").joinpath("zoneinfo", name).read_text("utf-8").splitlines()
    return [row.split("\t") for row in rows if not row.startswith("#")]
