"""All that the walk reads of the database. A change of schema ends here."""

import json
from typing import NamedTuple

from bot.engine.code import to_letters
from bot.engine.daily import daily_start


class Row(NamedTuple):
    guess: str
    black: int | None
    white: int | None
    player: int | None


class Game(NamedTuple):
    id: int
    server: int
    channel: int
    owner: int | None
    mode: str
    pegs: int
    colors: int
    duplicates: int
    secret: str | None
    ending: str | None
    points: int
    hinted: int  # in how many positions
    day: int | None
    contest: int | None
    moved_at: float
    tries: int
    given: int
    private: int
    void: int  # a channel game that was given up by its host, or by any but its starter
    rows: tuple[Row, ...]
    erased: bool = False
    backers: frozenset = frozenset()
    contested: bool = False  # its contest is open
    offered_at: float = 0  # when its contest was first seen


_GAMES = """SELECT id, server, channel, owner, mode, pegs, colors, duplicates, secret, ending,
    points, hinted, day, contest, moved_at, tries, given, private OR kept_private,
    ended_by IS NOT NULL AND ended_by IS NOT owner OR mode = 'host' AND ending IS 'gave_up'
    FROM games ORDER BY id"""
_MOVES = "SELECT game, guess, black, white, player FROM moves ORDER BY game, seq"
_TALLIES = """SELECT server, ladder, period, player, games, wins, draws, total, scored, points
    FROM tallies"""


def games(world):
    rows = {}
    for game, *row in world.sql(_MOVES):
        rows.setdefault(game, []).append(Row(*row))
    return {found[0]: Game(*found, tuple(rows.get(found[0], ()))) for found in world.sql(_GAMES)}


def contests(world):
    """Whether each is open, by id."""
    return dict(world.sql("SELECT id, stage IN ('offered', 'playing') FROM contests"))


def stages(world):
    return dict(world.sql("SELECT id, stage FROM contests"))


def daily_starts(world):
    """The first rows that the daily's cards show."""
    ((key,),) = world.sql("SELECT value FROM kept WHERE name = 'daily'")
    days = world.sql("SELECT server, day FROM daily_cards")
    return {to_letters(daily_start(key, *day).guess) for day in days}


def codes(world):
    """(player, code), as set for a duel that has yet to begin."""
    return world.sql("SELECT player, code FROM codes")


def drafts(world):
    """(game, player, a color or None for each slot)"""
    found = world.sql("SELECT game, player, draft FROM drafts")
    return [(game, player, json.loads(draft)[0]) for game, player, draft in found]


def backers(world):
    """(game, player, guess), for the games that are running."""
    return world.sql("SELECT game, player, guess FROM backers")


def notes(world):
    """(player, text): secrets being entered, and guesses that wait for their game."""
    return world.sql("SELECT player, text FROM notes")


def standings(world):
    """(games, wins, draws, total, scored wins, points) by (server, ladder, period, player)."""
    return {found[:4]: found[4:] for found in world.sql(_TALLIES)}
