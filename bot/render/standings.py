"""Stats and leaderboards."""

from collections import Counter
from collections.abc import Sequence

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
    Stats,
    Tally,
)
from ..engine.text.phrases import Listed, Member, Names, Phrase, Tenths, phrase, plural
from . import links
from .screen import Action, Button, Buttons, Press, Screen, Tone
from .voice import Voice, bar, dotted, small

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
# A button's value indexes this, so it only ever grows at the end.
LEADERBOARDS = tuple(
    (ladder, period)
    for periods in [(Period.WEEK, Period.ALL), (Period.LAST_WEEK, Period.MONTH, Period.LAST_MONTH)]
    for ladder in LADDERS
    for period in periods
)
NAME_ROOM = 160  # pixels
NAMED = 3  # of those who share a place
LONGEST_BAR = 10  # longer games share the histogram's last bar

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
_RECORDS = {
    Ladder.SOLO: phrase("**Solo** won {wins} of {games}"),
    Ladder.DAILY: phrase("**Daily** won {wins} of {games}"),
    Ladder.DUELS: phrase("**Duels** {wins} won · {draws} drawn · {losses} lost"),
    Ladder.FRIENDLIES: phrase("**Unranked duels** won {wins} of {games}"),
    Ladder.RACES: phrase("**Races** won {wins} of {games}"),
    Ladder.COOP: phrase("**Co-op** cracked {wins} of {games}"),
    Ladder.HOSTED: phrase("**Hosted** cracked {wins} of {games}"),
    Ladder.HOSTING: phrase("**As host** code held in {wins} of {games}"),
    Ladder.BOT: phrase("**Bot guesses** code held in {wins} of {games}"),
    Ladder.DEVIOUS: phrase("**Devious** won {wins} of {games}"),
    Ladder.PUZZLES: phrase("**Puzzles** {wins} of {games} unaided"),
    Ladder.UNRANKED: phrase("**Practice** won {wins} of {games}"),
}
_FIRST_STEP = {
    Ladder.DAILY: phrase("Nobody is ranked yet. Crack today's code with {daily_command}."),
    Ladder.SOLO: phrase("Nobody is ranked yet. Finish a {new_command} game without hints."),
    Ladder.DUELS: phrase("Nobody is ranked yet. Challenge someone with {duel_command}."),
}


class Rank(Action):
    SWITCH = "ranks-switch"
    POST = "ranks-post"
    # For both, the target is the member.
    ASK_TO_BAR = "bar"  # with the value 0, it puts them back instead
    BAR = "bar!"


def medal(rank: int) -> str:
    return _MEDALS.get(rank, f"`{rank}`")


def some(players: Sequence[int | None], total: int, names: Names) -> Listed:
    """The first few of so many players."""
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


def stats_screen(stats: Stats, say: Voice) -> Screen:
    lines = [say("**Stats** · {player}", player=stats.names[stats.player])]
    if stats.barred:
        lines.append(small(say("A moderator has barred this member from games.")))
    elif stats.unranked:
        lines.append(small(say("A moderator has taken this member off the leaderboards.")))
    moderating = _moderating(stats, say) if stats.may_bar else []
    if not any(tally.games for tally in stats.tallies.values()):
        lines.append(say("No finished games here yet. Start with {new_command}."))
        return Screen(lines, [[links.new_game(say), links.play_daily(say)], *moderating])
    bests = _bests(stats, say)
    for ladder, record in _RECORDS.items():
        if (tally := stats.tallies[ladder]).games:
            losses = tally.games - tally.wins - tally.draws
            line = say(record, wins=tally.wins, draws=tally.draws, losses=losses, games=tally.games)
            lines += [line, *(small(best) for of, best in bests.items() if of is ladder)]
    lines += _guesses([stats.tallies[ladder] for ladder in LADDERS], say)
    ranks = [] if stats.alone else [links.leaderboard(say)]
    return Screen(lines, [[*ranks, links.settings(say)], *moderating])


def bar_question(member: Member, say: Voice) -> Screen:
    lines = [
        say("**Bar {player} from games?**", player=member),
        say("They can still play in private, but join nothing, post nothing and are not ranked."),
    ]
    confirm = Button(say("Bar from games"), Press(Rank.BAR, member.id or 0), Tone.BAD)
    return Screen(lines, [[confirm]], Tone.BAD)


def _moderating(stats: Stats, say: Voice) -> list[Buttons]:
    lift = Press(Rank.ASK_TO_BAR, stats.player)
    if stats.barred:
        return [[Button(say("Lift the bar"), lift)]]
    put_back = [Button(say("Put back on leaderboards"), lift)] * stats.unranked
    return [put_back, [Button(say("Bar from games"), lift._replace(value=1))]]


def _bests(stats: Stats, say: Voice) -> dict[Ladder, str]:
    streaks = {
        ladder: (stats.tallies[ladder].streak, stats.tallies[ladder].best_streak)
        for ladder in (Ladder.SOLO, Ladder.PUZZLES)
    }
    bests = {
        ladder: say("streak {streak} (best {best})", streak=streak, best=best)
        for ladder, (streak, best) in (streaks | {Ladder.DAILY: stats.daily_streak}).items()
    }
    if game := stats.best_devious:
        best = plural(
            "best {count} guess on {board}", "best {count} guesses on {board}", game.played
        )
        board = f"{game.board.pegs}x{game.board.colors}"
        bests[Ladder.DEVIOUS] = say(best, board=board)
    return bests


def _guesses(tallies: list[Tally], say: Voice) -> list[str]:
    lengths = sum((tally.lengths for tally in tallies), Counter[int]())
    if not (cracked := lengths.total()):
        return []
    mean = sum(length * games for length, games in lengths.items()) / cracked
    par = sum(tally.par for tally in tallies) / cracked
    bars: Counter[int] = Counter()
    for length, games in lengths.items():
        bars[min(length, LONGEST_BAR)] += games
    lines = [say("**Guesses** {mean} on average · par {par}", mean=Tenths(mean), par=Tenths(par))]
    for length in range(min(bars), max(bars) + 1):
        label = f"{length}+" if length == LONGEST_BAR else f"{length:>2} "
        lines.append(f"`{label}` {bar(bars[length] / max(bars.values()))} {say.fact(bars[length])}")
    return lines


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

    def switch(label: Phrase, to: tuple[Ladder, Period], row: int) -> Button:
        # The row keeps apart two buttons for the same table, which Discord would refuse.
        press = Press(Rank.SWITCH, row, value=LEADERBOARDS.index(to))
        return Button(say(label), press, Tone.MAIN if to == (ladder, period) else Tone.PLAIN)

    ladders = [switch(name, (other, period), 0) for other, name in LADDERS.items()]
    periods = [switch(name, (ladder, other), 1) for other, name in _SPANS.items()]
    earlier = _EARLIER.get(period)
    last = [switch(PERIODS[earlier], (ladder, earlier), 1)] if earlier else []
    # Translators: a button that posts the leaderboard in the channel.
    post = Button(say("Post"), Press(Rank.POST, value=LEADERBOARDS.index((ladder, period))))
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
