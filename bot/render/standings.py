"""Stats and leaderboards."""

from collections import Counter

from ..engine.modes import Ladder
from ..engine.standings import MOST_POINTS, PAR_POINTS, REGULAR, Leaderboard, Place, Stats, Tally
from ..engine.text.phrases import Member, phrase, plural
from . import links
from .links import Go
from .screen import Action, Button, Buttons, Press, Screen, Tone
from .voice import Voice, bar, dotted, small

LADDERS = {
    Ladder.DAILY: phrase("Daily"),
    Ladder.SOLO: phrase("Solo"),
    Ladder.DUELS: phrase("Duels"),
}
# A button's value indexes this, so it only ever grows at the end.
LEADERBOARDS = tuple((ladder, this_week) for ladder in LADDERS for this_week in (True, False))
NAME_ROOM = 100  # pixels
LONGEST_BAR = 10  # longer games share the histogram's last bar

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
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
    solo, daily = stats.tallies[Ladder.SOLO], stats.tallies[Ladder.DAILY]
    if solo.games:
        lines.append(_line(Ladder.SOLO, solo, say, (solo.streak, solo.best_streak)))
    if daily.games:
        lines.append(_line(Ladder.DAILY, daily, say, stats.daily_streak))
    if (duels := stats.tallies[Ladder.DUELS]).games:
        lines.append(_line(Ladder.DUELS, duels, say))
    if (races := stats.tallies[Ladder.RACES]).games:
        lines.append(say("**Races** won {wins} of {games}", wins=races.wins, games=races.games))
    if (coop := stats.tallies[Ladder.COOP]).games:
        lines.append(say("**Co-op** cracked {wins} of {games}", wins=coop.wins, games=coop.games))
    if (puzzles := stats.tallies[Ladder.PUZZLES]).games:
        solved = say(
            "**Puzzles** {wins} of {games} unaided", wins=puzzles.wins, games=puzzles.games
        )
        lines.append(dotted(solved, _streak(puzzles.streak, puzzles.best_streak, say)))
    if games := stats.tallies[Ladder.UNRANKED].games:
        lines.append(say(plural("**Unranked** {count} game", "**Unranked** {count} games", games)))
    lines += _guesses([solo, daily, duels], say)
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


def _line(ladder: Ladder, tally: Tally, say: Voice, streak: tuple[int, int] | None = None) -> str:
    line = f"**{say(LADDERS[ladder])}** {_record(ladder, tally, say)}"
    if streak is None:
        return line
    return dotted(line, _streak(*streak, say))


def _streak(streak: int, best: int, say: Voice) -> str:
    return say("streak {streak} (best {best})", streak=streak, best=best)


def _record(ladder: Ladder, tally: Tally, say: Voice) -> str:
    if ladder is not Ladder.DUELS:
        return say("won {wins} of {games}", wins=tally.wins, games=tally.games)
    return say(
        "{wins} won · {draws} drawn · {losses} lost",
        wins=tally.wins,
        draws=tally.draws,
        losses=tally.games - tally.wins - tally.draws,
    )


def _guesses(tallies: list[Tally], say: Voice) -> list[str]:
    lengths = sum((tally.lengths for tally in tallies), Counter[int]())
    if not (cracked := lengths.total()):
        return []
    mean = sum(length * games for length, games in lengths.items()) / cracked
    par = sum(tally.par for tally in tallies) / cracked
    bars: Counter[int] = Counter()
    for length, games in lengths.items():
        bars[min(length, LONGEST_BAR)] += games
    lines = [say("**Guesses** {mean} on average · par {par}", mean=mean, par=par)]
    for length in range(min(bars), max(bars) + 1):
        label = f"{length}+" if length == LONGEST_BAR else f"{length:>2} "
        lines.append(f"`{label}` {bar(bars[length] / max(bars.values()))} {say.fact(bars[length])}")
    return lines


def leaderboard_screen(board: Leaderboard, say: Voice, *, posted: bool = False) -> Screen:
    period = say("This week") if board.this_week else say("All time")
    lines = [dotted(say("**Leaderboard**"), say(LADDERS[board.ladder]), period)]
    lines += [_place(place, board.names[place.player], say) for place in board.places]
    if not board.places:
        lines.append(say(_FIRST_STEP[board.ladder]))
    else:
        if board.ladder is Ladder.DUELS:
            scale = say(
                "A win earns {points}, or half by forfeit.",
                points=PAR_POINTS,
            )
        else:
            scale = say(
                "Par earns {points}, at most {most} a game.",
                points=PAR_POINTS,
                most=MOST_POINTS,
            )
        rating = say(
            "Rating · wins/games. New players (under {games} games) rank last.", games=REGULAR
        )
        lines.append(small(f"{rating} {scale}"))
    if posted:
        return Screen(lines, [[links.play_daily(say), links.leaderboard(say)]])
    # Translators: a button that posts the leaderboard in the channel.
    post = Button(say("Post"), Press(Rank.POST, value=LEADERBOARDS.index(board[:2])))
    return Screen(
        lines, [*_switches(board.ladder, board.this_week, say), [post] * bool(board.places)]
    )


def _place(place: Place, member: Member, say: Voice) -> str:
    tally = place.tally
    rank = medal(place.rank) if tally.points else f"`{place.rank}`"
    return dotted(
        f"{rank} {say.member(member, NAME_ROOM)} **{tally.rating:.0f}**",
        f"{tally.wins}/{tally.games}",
        say("new") if tally.points and not tally.regular else "",
    )


def _switches(ladder: Ladder, this_week: bool, say: Voice) -> list[Buttons]:
    def switch(label: str, to: tuple[Ladder, bool], tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, Press(Rank.SWITCH, value=LEADERBOARDS.index(to)), tone)

    ladders = [
        switch(say(name), (other, this_week), Tone.MAIN if other is ladder else Tone.PLAIN)
        for other, name in LADDERS.items()
    ]
    period = switch(say("All time") if this_week else say("This week"), (ladder, not this_week))
    return [ladders, [period, Button(say("Today's daily"), Press(Go.TODAY))]]
