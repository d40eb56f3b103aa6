"""The rules of the standings, said again without the bot's code."""

import math
from collections import defaultdict
from datetime import UTC, datetime

FORFEITS = ("gave_up", "abandoned")
LADDERS = {
    "coop": "coop",
    "host": "hosted",
    "bot": "bot",
    "devious": "devious",
    "puzzle": "puzzles",
}
NOTHING = (0, 0, 0, 0, 0)  # wins, draws, duel points, wins in the average, and their points


def recount(games):
    """What tables.standings should give. Erased games count only as someone's rival."""
    sums = defaultdict(lambda: (0, *NOTHING))
    for game in games:
        if game.ending and not game.erased and not game.void:
            for player, ladder, day, result in _results(game, games):
                for period in (0,) if day is None else (0, _week(day), _month(day)):
                    key = (game.server, ladder, period, player)
                    sums[key] = tuple(map(sum, zip(sums[key], (1, *result), strict=True)))
    return dict(sums)


def possible_points(game):
    """The recount takes a game's points as stored, so they are held to this range."""
    if game.ending != "cracked" or not _has_points(game):
        return range(1)
    most, misses = 100 - 20 * game.hinted, len(game.rows) - game.given - 1
    return range(max(most - 20 * misses, 10), max(most, 10) + 1)


def _results(game, games):
    """(player, ladder, the day whose week and month it counts in, result)"""
    if game.contest:
        yield from _in_a_contest(game, games)
    elif sum(row.black is not None for row in game.rows) == game.given and not (
        game.given and game.hinted
    ):
        return
    elif _has_points(game):
        result = (1, 0, 0, 1, game.points) if game.ending == "cracked" else NOTHING
        yield game.owner, game.mode, game.day or _day(game.moved_at), result
    else:
        for player in {game.owner, *game.backers, *(row.player for row in game.rows)} - {None}:
            ladder = LADDERS.get(game.mode, "unranked")
            if game.mode == "host" and player == game.owner:
                ladder = "hosting"
            wins_by = "out_of_tries" if ladder in ("bot", "hosting") else "cracked"
            won = game.ending == wins_by and not (ladder == "puzzles" and game.hinted)
            yield player, ladder, None, (int(won), 0, 0, 0, 0)


def _in_a_contest(game, games):
    field = _fields(games)[game.contest]
    if not all(other.ending for other in field):
        return
    if game.mode == "race":
        cracked = [(len(g.rows), g.moved_at) for g in field if g.ending == "cracked"]
        won = game.ending == "cracked" and (len(game.rows), game.moved_at) == min(cracked)
        yield from [(game.owner, "races", None, (int(won), 0, 0, 0, 0))] * bool(game.rows)
    elif field[1:] and not any(map(_voids_its_duel, field)):
        (rival,) = (other for other in field if other.id != game.id)
        if game.contest in _ranked_duels(games):
            yield game.owner, "duels", _day(_ended(field)), _duel(game, rival)
        else:
            yield game.owner, "friendlies", None, (*_duel(game, rival)[:2], 0, 0, 0)


def _voids_its_duel(game):
    return game.ending == "stopped" or (game.ending == "abandoned" and not game.rows)


def _fields(games):
    fields = defaultdict(list)
    for game in games:
        fields[game.contest].append(game)
    return fields


def _ranked_duels(games):
    """Of those in which both have guessed, the first for each pair and week of challenge."""
    duels = _fields(game for game in games if game.mode == "duel" and _large(game)).values()
    played = [
        pair
        for pair in duels
        if pair[1:] and all(g.ending not in (None, "stopped") and g.rows for g in pair)
    ]
    ranked, weeks = set(), set()
    for pair in sorted(played, key=_ended):
        match = pair[0].server, frozenset(game.owner for game in pair)
        if (match, _week(_day(pair[0].offered_at))) not in weeks:
            ranked.add(pair[0].contest)
            weeks.add((match, _week(_day(pair[0].offered_at))))
    return ranked


def _ended(field):
    return max(game.moved_at for game in field)


def _large(game):
    codes = game.colors**game.pegs if game.duplicates else math.perm(game.colors, game.pegs)
    return codes >= 1296


def _has_points(game):
    classic = (game.pegs, game.colors, game.duplicates) == (4, 6, 1)
    return game.mode in ("solo", "daily") and classic and not 0 < game.tries < 10


def _duel(game, rival):
    if game.ending in FORFEITS:
        return NOTHING
    if rival.ending in FORFEITS or _guesses(game) < _guesses(rival):
        return 1, 0, 100 if game.ending == "cracked" else 50, 0, 0
    return (0, 1, 50, 0, 0) if _guesses(game) == _guesses(rival) else NOTHING


def _guesses(game):
    return len(game.rows) if game.ending == "cracked" else float("inf")


def _day(time):
    return int(time // 86400)


def _week(day):
    return (day + 3) // 7


def _month(day):
    date = datetime.fromtimestamp(day * 86400, UTC)
    return -12 * date.year - date.month
