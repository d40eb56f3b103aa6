"""The rules of the standings, said again without the bot's code."""

import math
from collections import defaultdict

FORFEITS = ("gave_up", "abandoned")
NOTHING = (0, 0, 0, 0)  # wins, draws, points, par


def recount(games):
    """What tables.standings should give. Erased games count only as someone's rival."""
    sums = defaultdict(lambda: (0, *NOTHING))
    for game in games:
        if game.ending and not game.erased and not game.void:
            for player, ladder, day, result in _results(game, games):
                for period in (0,) if day is None else (0, (day + 3) // 7):
                    key = (game.server, ladder, period, player)
                    sums[key] = tuple(map(sum, zip(sums[key], (1, *result), strict=True)))
    return dict(sums)


def _results(game, games):
    """(player, ladder, the day whose week it counts in, result)"""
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
        ladder = {"coop": "coop", "puzzle": "puzzles"}.get(game.mode, "unranked")
        won = game.ending == "cracked" and (
            ladder == "coop" or (ladder == "puzzles" and not game.hinted)
        )
        for player in {game.owner, *game.backers, *(row.player for row in game.rows)} - {None}:
            yield player, ladder, None, (int(won), 0, 0, 0)


def _in_a_contest(game, games):
    field = _fields(games)[game.contest]
    if not game.rows or not all(other.ending for other in field):
        return
    if game.mode == "race":
        cracked = [(len(g.rows), g.moved_at) for g in field if g.ending == "cracked"]
        won = game.ending == "cracked" and (len(game.rows), game.moved_at) == min(cracked)
        yield game.owner, "races", None, (int(won), 0, 0, 0)
    elif any(other.ending == "stopped" for other in field):
        return
    elif game.contest in _ranked_duels(games):
        (rival,) = (other for other in field if other.id != game.id)
        yield game.owner, "duels", _day(_ended(field)), _duel(game, rival)
    elif not any(other.ending == "abandoned" and not other.rows for other in field):
        yield game.owner, "unranked", None, NOTHING


def _fields(games):
    fields = defaultdict(list)
    for game in games:
        fields[game.contest].append(game)
    return fields


def _ranked_duels(games):
    """Each pair's first of the day in which both have guessed."""
    duels = _fields(game for game in games if game.mode == "duel" and _large(game)).values()
    played = [
        pair for pair in duels if all(g.ending not in (None, "stopped") and g.rows for g in pair)
    ]
    firsts = {}
    for pair in sorted(played, key=_ended):
        match = (pair[0].server, _day(_ended(pair)), frozenset(game.owner for game in pair))
        firsts.setdefault(match, pair[0].contest)
    return set(firsts.values())


def _ended(field):
    return max(game.moved_at for game in field)


def _large(game):
    codes = game.colors**game.pegs if game.duplicates else math.perm(game.colors, game.pegs)
    return codes >= 1296


def _against_par(game):
    if game.ending != "cracked":
        return NOTHING
    return 1, 0, min(100 * game.par / len(game.rows), 150), game.par


def _duel(game, rival):
    par = game.par if game.ending == "cracked" else 0
    if game.ending in FORFEITS:
        return NOTHING
    if rival.ending in FORFEITS or _guesses(game) < _guesses(rival):
        return 1, 0, 50 if game.ending == "walkover" else 100, par
    return (0, 1, 50, par) if _guesses(game) == _guesses(rival) else (0, 0, 0, par)


def _guesses(game):
    return len(game.rows) if game.ending == "cracked" else float("inf")


def _day(time):
    return int(time // 86400)
