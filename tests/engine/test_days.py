import itertools
import re
from collections import Counter
from datetime import UTC, datetime

import pytest
from babel import Locale
from babel.core import get_global
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.code import Clue, score
from bot.engine.daily import (
    DAY,
    SHORTEST_DAY,
    Calendar,
    daily_start,
    date_of,
    is_a_fair_start,
    read_hour,
    streak,
)
from bot.engine.reading.zones import read_zone, suggest_zones, zone_named
from bot.engine.refusals import Unreadable
from bot.engine.text.languages import language, own_names

NOW = datetime(2027, 1, 6, 12, tzinfo=UTC).timestamp()
HOUR, GERMAN = 3600, Locale("de")
# The ends of the earth, and places whose clocks change at midnight or by half an hour.
ZONES = ("UTC", "UTC-12:00", "UTC+14:00", "America/Havana", "Australia/Lord_Howe", "Asia/Beirut")


@pytest.mark.parametrize(
    ("zone", "typed"),
    [
        ("Europe/Paris", ["paris", " europe/PARIS ", "France", "CET"]),
        ("America/New_York", ["new york", "New_York", "America/New York", "est"]),
        ("America/Sao_Paulo", ["são paulo", "sao paulo"]),
        ("Europe/Berlin", ["germany", "Deutschland"]),
        ("Europe/Moscow", ["Moskau"]),
        ("Asia/Shanghai", ["Beijing", "China"]),
        ("Pacific/Auckland", ["New Zealand"]),
        ("Pacific/Apia", ["Samoa"]),
        ("UTC+02:00", ["UTC+2", "gmt + 2", "+02:00", "utc+0200", "ＵＴＣ＋２"]),
        ("UTC-03:30", ["UTC−3:30", "-330"]),
        ("UTC", ["utc", "GMT", "UTC-0", "Etc/UTC"]),
    ],
)
def test_zones_are_read_as_people_type_them(zone, typed):
    assert {read_zone(text, GERMAN, NOW) for text in (zone, *typed)} == {zone}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((text, "don't know") for text in ("Etc/GMT+2", "2", "+5.50", "../../x", "?")),
        ("IST", "abbreviation"),
        ("UTC+15", "run from"),
        ("Australia", "several"),
    ],
)
def test_what_could_be_misread_is_refused(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        read_zone(typed, GERMAN, NOW)


@pytest.mark.parametrize(
    ("tag", "zone", "typed"),
    [
        ("ko", "Asia/Seoul", ["한국", "한국 표준시", "대한민국", "Korea", "서울"]),
        ("ja", "Asia/Tokyo", ["日本標準時", "日本時間", "東京", "JST"]),
        ("zh_CN", "Asia/Shanghai", ["中国标准时间", "中国", "上海"]),
        ("ru", "Europe/Moscow", ["Москва, стандартное время", "Moscow Time"]),
        ("de", "Europe/Paris", ["Mitteleuropäische Zeit", "CET"]),
        ("es", "America/Los_Angeles", ["hora del Pacífico", "Pacific", "PST"]),
        ("fr", "Asia/Kolkata", ["heure de l'Inde", "IND"]),
        ("pt_BR", "America/Sao_Paulo", ["horário de Brasília", "Brasília"]),
        ("en", "Europe/London", ["UK", "Britain", "GBR"]),
        ("en", "America/New_York", ["Eastern Time", "EST"]),
    ],
)
def test_zones_are_found_by_their_names_in_the_players_language(tag, zone, typed):
    locale = Locale.parse(tag)
    assert {read_zone(text, locale, NOW) for text in typed} == {zone}
    assert {suggest_zones(text, locale, NOW)[0] for text in typed} == {zone}


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        ("CST", ["America/Chicago", "Asia/Shanghai", "America/Havana"]),
        ("USA", ["America/New_York", "America/Chicago", "America/Denver"]),
        ("KST", ["Asia/Seoul"]),
        ("MEZ", ["Europe/Paris"]),
    ],
)
def test_an_abbreviation_offers_the_places_that_use_it(typed, places):
    with pytest.raises(Unreadable) as refusal:
        read_zone(typed, GERMAN, NOW)
    for place in places:
        assert place in str(refusal.value)
        assert place in suggest_zones(typed, GERMAN, NOW)[:25]


@pytest.mark.parametrize("tag", own_names())
def test_what_a_refusal_suggests_is_read(tag):
    spoken = language(tag)
    with pytest.raises(Unreadable) as refusal:
        read_zone("Atlantis", spoken.locale, NOW)
    country, offset = re.findall("`(.+?)`", spoken.text(refusal.value.sentences[0]))
    assert "/" in read_zone(country, spoken.locale, NOW)
    assert read_zone(offset, spoken.locale, NOW).startswith("UTC")
    for code in set(get_global("zone_territories").values()) - {"001", "ZZ"}:
        try:
            read_zone(spoken.locale.territories[code], spoken.locale, NOW)
        except Unreadable as several:
            for zone in several.facts["zones"].items:
                assert read_zone(zone.text, spoken.locale, NOW) == zone.text


@pytest.mark.parametrize(
    ("tag", "hour", "typed"),
    [
        ("en", 9, ["9", "09:00", "9 a.m.", "9 AM", "9a.m", "9h", "9 h 00", "9 o’clock", "９"]),
        ("en", 21, ["21", "9:00 p.m.", "9.00pm", "9 o'clock PM", "21h00"]),
        ("en", 0, ["0", "12 a.m."]),
        ("en", 12, ["12", "12 p.m."]),
        ("de", 9, ["9 Uhr", "9:00 Uhr", "9 a.m."]),
        ("es", 21, ["9 p. m.", "21 horas", "21 hs"]),
        ("fr", 9, ["9 h", "9 heures"]),
        ("pt_BR", 9, ["9h", "9 horas"]),
        ("ru", 9, ["9 часов", "9 ч."]),
        ("ja", 21, ["21時", "午後9時"]),
        ("ko", 9, ["9시", "오전 9시"]),
        ("zh_CN", 15, ["15点", "下午3点", "15点整", "15时"]),
    ],
)
def test_hours_are_read_as_people_type_them(tag, hour, typed):
    assert {read_hour(text, language(tag)) for text in typed} == {hour}


@pytest.mark.parametrize(
    "typed",
    [
        *("", "24", "-9", ".5", "1 2", "9:30", "9h30", "9-10", "0 am", "21 pm", "9 am pm", "9 a"),
        *("9 EST", "9時半", "午前12時", "午後12時", "午後9時 am", "夜1時"),
    ],
)
def test_an_hour_that_is_not_certain_is_refused(typed):
    with pytest.raises(Unreadable, match="whole hour"):
        read_hour(typed, language("ja"))


def test_every_suggestion_is_accepted_as_itself():
    assert suggest_zones("new y", GERMAN, NOW)[0] == "America/New_York"
    for zone in suggest_zones("", GERMAN, NOW):
        assert read_zone(zone, GERMAN, NOW) == zone
        assert Calendar(zone).end_of(20000)


def test_east_of_greenwich_the_day_turns_earlier():
    assert Calendar("UTC+02:00").end_of(20000) == 20001 * DAY - 2 * HOUR


@pytest.mark.parametrize("zone", ZONES)
def test_a_year_of_days_follows_the_local_date(zone):
    calendar = Calendar(zone)
    for now in range(int(NOW), int(NOW) + 366 * DAY, HOUR):
        assert date_of(calendar.day(now)) == datetime.fromtimestamp(now, zone_named(zone)).date()


@given(st.lists(st.tuples(st.sampled_from(ZONES), st.integers(0, 30)), max_size=12))
def test_no_changes_of_zone_skip_repeat_or_hasten_a_day(changes):
    calendar, now, began = Calendar(), NOW, NOW - 12 * HOUR
    day = calendar.day(now)
    for zone, hours in [*changes, ("UTC", 96)]:
        promised, calendar = calendar.end_of(day), calendar.moved_to(zone, now)
        assert calendar.day(now) == day and calendar.end_of(day) >= promised
        for _ in range(hours):
            now += HOUR
            if now >= calendar.end_of(day):
                assert calendar.end_of(day) - began >= SHORTEST_DAY
                day, began = day + 1, calendar.end_of(day)
            assert calendar.day(now) == day
    assert day == now // DAY


def test_an_excused_day_neither_breaks_a_streak_nor_adds_to_it():
    assert streak([1, 2, 4], None, 4, {3}) == (3, 3)
    assert streak([1, 2], None, 4, {3}) == (2, 2)
    assert streak([1, 2], None, 5, {3}) == (0, 2)


def test_there_are_6810_fair_starts_and_every_day_has_one():
    codes, fair = list(itertools.product(range(6), repeat=4)), set()
    left = {}  # how many codes each answer leaves, which depends on a row's pattern alone
    for guess in codes:
        pattern = tuple(map(guess.index, guess))
        if pattern not in left:
            left[pattern] = Counter(score(secret, guess) for secret in codes)
        for answer, count in left[pattern].items():
            start = Clue(guess, answer)
            assert is_a_fair_start(start) == (count >= 100 and len(set(guess)) > 1)
            fair.update([start] * is_a_fair_start(start))
    assert len(fair) == 6810
    assert {daily_start(b"key", 1, day) for day in range(500)} <= fair


def test_the_start_depends_on_the_key_the_server_and_the_day_alone():
    def month(key, server):
        daily_start.cache_clear()
        return [daily_start(key, server, day) for day in range(30)]

    assert len(set(month(b"a", 1))) > 25
    assert month(b"a", 1) == month(b"a", 1)
    assert month(b"b", 1) != month(b"a", 1) != month(b"a", 2)
