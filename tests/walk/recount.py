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
NOTHING = (0, 0, 0, 0)  # wins, draws, points, par


def recount(games):
    """What tables.standings should give. Erased games count only as someone's rival."""
    sums = defaultdict(lambda: (0, *NOTHING))
    for game in games:
        if game.ending and not game.erased and not game.void:
            for player, ladder, day, result in _results(game, games):
                for period in (0,) if day is None else (0, (day + 3) // 7, _month(day)):
                    key = (game.server, ladder, period, player)
                    sums[key] = tuple(map(sum, zip(sums[key], (1, *result), strict=True)))
    return dict(sums)


def _results(game, games):
    """(player, ladder, the day whose week and month it counts in, result)"""
    if game.contest:
        yield from _in_a_contest(game, games)
    elif sum(row.black is not None for row in game.rows) == game.given and not (
        game.given and game.hinted
    ):
        return
    elif game.mode in ("solo", "daily") and _large(game) and (game.pointless or not game.hinted):
        result = NOTHING if game.pointless else _against_par(game)
        yield game.owner, game.mode, game.day or _day(game.moved_at), result
    else:
        for player in {game.owner, *game.backers, *(row.player for row in game.rows)} - {None}:
            ladder = LADDERS.get(game.mode, "unranked")
            if game.mode == "host" and player == game.owner:
                ladder = "hosting"
            wins_by = "out_of_tries" if ladder in ("bot", "hosting") else "cracked"
            won = game.ending == wins_by and not (ladder == "puzzles" and game.hinted)
            yield player, ladder, None, (int(won), 0, 0, 0)


def _in_a_contest(game, games):
    field = _fields(games)[game.contest]
    if not all(other.ending for other in field):
        return
    if game.mode == "race":
        cracked = [(len(g.rows), g.moved_at) for g in field if g.ending == "cracked"]
        won = game.ending == "cracked" and (len(game.rows), game.moved_at) == min(cracked)
        yield from [(game.owner, "races", None, (int(won), 0, 0, 0))] * bool(game.rows)
    elif field[1:] and not any(map(_voids_its_duel, field)):
        (rival,) = (other for other in field if other.id != game.id)
        if game.contest in _ranked_duels(games):
            yield game.owner, "duels", _day(_ended(field)), _duel(game, rival)
        else:
            yield game.owner, "friendlies", None, (*_duel(game, rival)[:2], 0, 0)


def _voids_its_duel(game):
    return game.ending == "stopped" or (game.ending == "abandoned" and not game.rows)


def _fields(games):
    fields = defaultdict(list)
    for game in games:
        fields[game.contest].append(game)
    return fields


def _ranked_duels(games):
    """Of those in which both have guessed, the first for each pair and day of challenge."""
    duels = _fields(game for game in games if game.mode == "duel" and _large(game)).values()
    played = [
        pair
        for pair in duels
        if pair[1:] and all(g.ending not in (None, "stopped") and g.rows for g in pair)
    ]
    ranked, days = set(), set()
    for pair in sorted(played, key=_ended):
        match = pair[0].server, frozenset(game.owner for game in pair)
        if (match, _day(pair[0].offered_at)) not in days:
            ranked.add(pair[0].contest)
            days.add((match, _day(pair[0].offered_at)))
    return ranked


def _ended(field):
    return max(game.moved_at for game in field)


def _large(game):
    codes = game.colors**game.pegs if game.duplicates else math.perm(game.colors, game.pegs)
    return codes >= 1296


def _against_par(game):
    if game.ending != "cracked":
        return NOTHING
    return 1, 0, min((200 * game.par // len(game.rows) + 1) // 2, 150), game.par


def _duel(game, rival):
    par = game.par if game.ending == "cracked" else 0
    if game.ending in FORFEITS:
        return NOTHING
    if rival.ending in FORFEITS or _guesses(game) < _guesses(rival):
        return 1, 0, 100 if game.ending == "cracked" else 50, par
    return (0, 1, 50, par) if _guesses(game) == _guesses(rival) else (0, 0, 0, par)


def _guesses(game):
    return len(game.rows) if game.ending == "cracked" else float("inf")


def _day(time):
    return int(time // 86400)


def _month(day):
    date = datetime.fromtimestamp(day * 86400, UTC)
    return -12 * date.year - date.month
