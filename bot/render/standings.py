"""Leaderboards, and what a ranked game has earned."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.modes import Ladder
from ..engine.standings import DUEL_WIN, Leaderboard, Period, Place, Result
from ..engine.text.phrases import Listed, Member, Names, Phrase, phrase, plural
from ..engine.view import View
from . import links
from .screen import Action, Button, Press, Screen, Tone
from .voice import Voice, dotted, small
from .widths import EMOJI, ROOM, width

LADDERS = {
    Ladder.DAILY: phrase("Daily"),
    Ladder.SOLO: phrase("Solo"),
    Ladder.DUELS: phrase("Duels"),
}
PERIODS = {
    Period.WEEK: phrase("This week"),
    Period.LAST_WEEK: phrase("Last week"),
    Period.MONTH: phrase("This month"),
    Period.LAST_MONTH: phrase("Last month"),
    Period.ALL: phrase("All time"),
}
# The number of each ladder's table on posted buttons. A new table takes an unused number.
LEADERBOARDS = {
    Period.WEEK: {Ladder.DAILY: 0, Ladder.SOLO: 2, Ladder.DUELS: 4},
    Period.ALL: {Ladder.DAILY: 1, Ladder.SOLO: 3, Ladder.DUELS: 5},
    Period.LAST_WEEK: {Ladder.DAILY: 6, Ladder.SOLO: 9, Ladder.DUELS: 12},
    Period.MONTH: {Ladder.DAILY: 7, Ladder.SOLO: 10, Ladder.DUELS: 13},
    Period.LAST_MONTH: {Ladder.DAILY: 8, Ladder.SOLO: 11, Ladder.DUELS: 14},
}
NAME_ROOM = 160  # pixels
NAMED = 3  # of those who share a place

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_SPANS = {
    Period.WEEK: phrase("Week"),
    Period.MONTH: phrase("Month"),
    Period.ALL: PERIODS[Period.ALL],
}
_EARLIER = {
    Period.WEEK: Period.LAST_WEEK,
    Period.LAST_WEEK: Period.LAST_WEEK,
    Period.MONTH: Period.LAST_MONTH,
    Period.LAST_MONTH: Period.LAST_MONTH,
}
_FIRST_STEP = {
    Ladder.DAILY: phrase("Nobody is ranked yet. Crack today's code with {daily_command}."),
    Ladder.SOLO: phrase("Nobody is ranked yet. Crack a classic {new_command} game."),
    Ladder.DUELS: phrase("Nobody is ranked yet. Challenge someone with {duel_command}."),
}


class Rank(Action):
    SWITCH = "ranks-switch"
    POST = "ranks-post"


class TablePress(NamedTuple):
    """A press that names one leaderboard."""

    ladder: Ladder
    period: Period

    def encode(self, action: Rank, row: int = 0) -> Press:
        """The press. `row` keeps two buttons for one table distinct, as Discord requires."""
        return Press(action, row, value=LEADERBOARDS[self.period][self.ladder])

    @classmethod
    def decode(cls, press: Press) -> "TablePress":
        tables = (cls(ladder, period) for period in PERIODS for ladder in LADDERS)
        return {LEADERBOARDS[one.period][one.ladder]: one for one in tables}[press.value]


def medal(rank: int) -> str:
    return _MEDALS.get(rank, f"`{rank}`")


def first_few(players: Sequence[int | None], total: int, names: Names) -> Listed:
    """The first few players' names, and how many others there are of `total`."""
    named: list[object] = [names[player] for player in players[:NAMED]]
    if others := total - len(named):
        # Translators: ends a list of names, as in "Ann, Bo, Cy and 2 others".
        named.append(plural("{count} other", "{count} others", others))
    return Listed(tuple(named))


def points(count: int) -> Phrase:
    return plural("{count} point", "{count} points", count)


def earned_lines(view: View, say: Voice) -> list[str]:
    """A ranked game's points, and where its player stands this week."""
    game, contest, place = view.game, view.contest, view.place
    total = game.old_points
    if contest and contest.stage.is_decided:
        total = Result.in_contest(game, contest).duel_points
    lines = [say(plural("**+{count} point**", "**+{count} points**", total))] if total else []
    if game.points:
        lines.append(say("⭐ **{points}** for your choices", points=points(game.points)))
    if place is None:
        return lines
    standing = say("This week: place {place}", place=place.rank)
    if (average := place.tally.average) is None:
        return [*lines, small(standing)]
    lines.append(small(dotted(standing, say("average {points}", points=average))))
    needs = plural(
        "Win {count} more to be ranked by average.",
        "Win {count} more to be ranked by average.",
        place.wins_needed,
    )
    return lines + [small(say(needs))] * bool(place.wins_needed)


def ranked_line(rank: str, member: Member, result: str, say: Voice) -> str:
    """One line of a table. The name is cut to the room that the result leaves it."""
    room = ROOM - 2 * EMOJI - width(result.replace("*", ""))
    return f"{rank} {say.member(member, min(room, NAME_ROOM))}{result}"


def place_line(place: Place, member: Member, say: Voice) -> str:
    """A player's rank, with their average or, if they have none, their total."""
    tally, result = place.tally, ""
    if tally.average:
        result = f" **{say.fact(tally.average)}**"
    elif tally.total:
        result = f" · {say(points(round(tally.total)))}"
    rank = medal(place.rank) if tally.wins or tally.total else f"`{place.rank}`"
    return ranked_line(rank, member, result, say)


def leaderboard_screen(board: Leaderboard, say: Voice, *, posted: bool = False) -> Screen:
    ladder, period, places, names = board
    lines = [dotted(say("**Leaderboard**"), say(LADDERS[ladder]), say(PERIODS[period]))]
    for place in places:
        lines += [place_line(place, names[place.player], say), _record(place, board, say)]
    if not places:
        is_over = period in _EARLIER.values()
        lines.append(say("Nobody was ranked.") if is_over else say(_FIRST_STEP[ladder]))
    elif legend := _legend(board, say):
        lines += ["", *map(small, legend)]
    if posted:
        return Screen(lines, [[links.play_daily(say), links.leaderboard(say)]])

    def switch(label: Phrase, to: TablePress, row: int) -> Button:
        tone = Tone.MAIN if to == TablePress(ladder, period) else Tone.PLAIN
        return Button(say(label), to.encode(Rank.SWITCH, row), tone)

    ladders = [switch(name, TablePress(other, period), 0) for other, name in LADDERS.items()]
    periods = [switch(name, TablePress(ladder, other), 1) for other, name in _SPANS.items()]
    earlier = _EARLIER.get(period)
    last = [switch(PERIODS[earlier], TablePress(ladder, earlier), 1)] if earlier else []
    # Translators: a button that posts the leaderboard in the channel.
    post = Button(say("Post"), TablePress(ladder, period).encode(Rank.POST))
    return Screen(lines, [ladders, periods, last + [post] * bool(places)])


def _record(place: Place, board: Leaderboard, say: Voice) -> str:
    tally, is_over = place.tally, board.period in _EARLIER.values()
    parts = [
        plural("{count} game", "{count} games", tally.games),
        plural("{count} win", "{count} wins", tally.wins),
    ]
    if is_over and tally.scored and tally.total:
        parts.append(plural("{count} old point", "{count} old points", round(tally.total)))
    elif place.wins_needed and not is_over and board.ladder is not Ladder.DUELS:
        # Translators: wins, to be ranked by average. It shares a phone's line with games and wins.
        parts.append(plural("needs {count} more", "needs {count} more", place.wins_needed))
    return small(dotted(*map(say, parts)))


def _legend(board: Leaderboard, say: Voice) -> list[str]:
    if board.ladder is Ladder.DUELS:
        earns = phrase(
            "A win earns {points}. A draw, or a win without cracking the code, earns half."
        )
        return [say(earns, points=DUEL_WIN)]
    lines, tallies = [], [place.tally for place in board.places]
    if any(tally.scored for tally in tallies):
        lines.append(say("Average points for a win. Good choices earn them, and luck does not."))
    if short := next((one for one in board.places if one.tally.scored and one.wins_needed), None):
        wins = short.tally.scored + short.wins_needed
        lines.append(say("Those with under {wins} wins rank lower, most wins first.", wins=wins))
    if any(tally.total for tally in tallies):
        lines.append(say("Games with the old points count for no rank by average."))
    return lines
