"""Leaderboards, and what a ranked game has earned."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.modes import Ladder
from ..engine.standings import (
    MOST_POINTS,
    PAR_POINTS,
    PRIOR_GAMES,
    REGULAR,
    Earned,
    Leaderboard,
    Period,
    Place,
    Tally,
)
from ..engine.text.phrases import Listed, Member, Names, Phrase, Tenths, phrase, plural
from . import links
from .screen import Action, Button, Press, Screen, Tone
from .voice import Voice, dotted, small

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
    Ladder.SOLO: phrase("Nobody is ranked yet. Finish a {new_command} game without hints."),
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


def earned_lines(earned: Earned | None, say: Voice) -> list[str]:
    if earned is None:
        return []
    points = say(plural("**+{count} point**", "**+{count} points**", earned.points))
    if earned.place is None:
        return [points]
    place, rating = earned.place.rank, Tenths(earned.place.tally.rating)
    return [
        points,
        small(say("This week: place {place}, rating {rating}", place=place, rating=rating)),
    ]


def leaderboard_screen(board: Leaderboard, say: Voice, *, posted: bool = False) -> Screen:
    ladder, period, places, names = board
    lines = [dotted(say("**Leaderboard**"), say(LADDERS[ladder]), say(PERIODS[period]))]
    for place in places:
        lines += _place(place, names[place.player], say)
    if places:
        lines += ["", *map(small, _legend(board, say))]
    elif period in _EARLIER.values():
        lines.append(say("Nobody was ranked."))
    else:
        lines.append(say(_FIRST_STEP[ladder]))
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


def _place(place: Place, member: Member, say: Voice) -> list[str]:
    tally = place.tally
    rank = medal(place.rank) if tally.points else f"`{place.rank}`"
    rating = f"{rank} {say.member(member, NAME_ROOM)} **{say.fact(Tenths(tally.rating))}**"
    mean = tally.mean_guesses
    sums = dotted(
        say(plural("{count} point", "{count} points", round(tally.points))),
        say(plural("{count} game", "{count} games", tally.games)),
        # Translators: an average, such as 4.5. It shares a line on a phone with points and games.
        say("{mean} guesses", mean=Tenths(mean)) if mean else "",
    )
    return [dotted(rating, say("new") if _is_new(tally) else ""), small(sums)]


def _is_new(tally: Tally) -> bool:
    return bool(tally.points) and not tally.regular


def _legend(board: Leaderboard, say: Voice) -> list[str]:
    if board.ladder is Ladder.DUELS:
        earns = phrase(
            "A win earns {points}. A draw, or a win without cracking the code, earns half."
        )
    else:
        earns = phrase(
            "A win earns {points} × par ÷ guesses, at most {most}. Par is the guesses that I need."
        )
    lines = [
        say("**Rating** = points ÷ (games + {prior})", prior=PRIOR_GAMES),
        say(earns, points=PAR_POINTS, most=MOST_POINTS),
        say("Guesses are the average for a cracked code."),
    ]
    if any(_is_new(place.tally) for place in board.places):
        lines.append(
            say(
                "New players, with under {games} games, rank below others who have points.",
                games=REGULAR,
            )
        )
    return lines
