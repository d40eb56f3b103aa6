"""A member's stats, from which a moderator can bar them."""

from collections import Counter
from collections.abc import Sequence

from ..engine.modes import Ladder
from ..engine.standings import Stats, Tally
from ..engine.text.phrases import Member, phrase, plural
from . import links
from .screen import Action, Button, Buttons, Field, Form, Press, Screen, Tone
from .standings import LADDERS
from .voice import Voice, bar, dotted, small

LAST_BUCKET = 10  # longer games share the histogram's last bar

_RECORDS = {
    Ladder.SOLO: phrase("**Solo** won {wins} of {games}"),
    Ladder.DAILY: phrase("**Daily** won {wins} of {games}"),
    Ladder.DUELS: phrase("**Duels** {wins} won · {draws} drawn · {losses} lost"),
    Ladder.FRIENDLIES: phrase("**Friendlies** {wins} won · {draws} drawn · {losses} lost"),
    Ladder.RACES: phrase("**Races** won {wins} of {games}"),
    Ladder.COOP: phrase("**Co-op** cracked {wins} of {games}"),
    Ladder.HOSTED: phrase("**Hosted** cracked {wins} of {games}"),
    Ladder.HOSTING: phrase("**As host** code held in {wins} of {games}"),
    Ladder.BOT: phrase("**Bot guesses** code held in {wins} of {games}"),
    Ladder.DEVIOUS: phrase("**Devious** won {wins} of {games}"),
    Ladder.PUZZLES: phrase("**Puzzles** {wins} of {games} unaided"),
    Ladder.UNRANKED: phrase("**Practice** won {wins} of {games}"),
}


class Moderate(Action):
    PICK = "stats-of"  # opens a form, and is also that form's own action
    # For both, the target is the member.
    ASK_TO_BAR = "bar"  # with the value 0, it lifts the bar instead
    BAR = "bar!"


def stats_screen(stats: Stats, say: Voice) -> Screen:
    lines = [say("**Stats** · {player}", player=stats.names[stats.player])]
    may_know = stats.own or stats.may_bar
    if stats.barred and may_know:
        lines.append(small(say("A moderator has barred this member from games.")))
    elif stats.unranked and may_know:
        lines.append(small(say("A moderator has taken this member off the leaderboards.")))
    moderating = _moderating(stats, say) if stats.may_bar else []
    if not any(tally.games for tally in stats.tallies.values()):
        if not stats.own:
            return Screen([*lines, say("No finished games here yet.")], moderating)
        lines.append(say("No finished games here yet. Start with {new_command}."))
        return Screen(lines, [[links.play_daily(say)], *moderating])
    bests = _bests(stats, say)
    for ladder, record in _RECORDS.items():
        if (tally := stats.tallies[ladder]).games:
            losses = tally.games - tally.wins - tally.draws
            line = say(record, wins=tally.wins, draws=tally.draws, losses=losses, games=tally.games)
            lines += [line, small(bests[ladder])] if ladder in bests else [line]
            lines += _averages(stats.averages.get(ladder, ()), say)
    lines += _guesses([stats.tallies[ladder] for ladder in LADDERS], say)
    ranks = [] if stats.alone else [links.leaderboard(say)]
    return Screen(lines, [[*ranks, links.settings(say)], *moderating])


def member_form(say: Voice) -> Form:
    label, about = say("Another member"), say("See their stats, or bar them from games.")
    return Form(Press(Moderate.PICK), say("Stats"), label, about, say("Pick"), Field.MEMBER)


def bar_question(player: int, say: Voice) -> Screen:
    lines = [
        # A mention, since it can be tapped, and a name could be someone else's too.
        say("**Bar {player} from games?**", player=Member(player)),
        say("They can still play in private, but join nothing, post nothing and are not ranked."),
    ]
    confirm = Button(say("Bar from games"), Press(Moderate.BAR, player), Tone.BAD)
    return Screen(lines, [[confirm], [links.decline(say)]], Tone.BAD)


def _moderating(stats: Stats, say: Voice) -> list[Buttons]:
    lift = Press(Moderate.ASK_TO_BAR, stats.player)
    if stats.barred:
        return [[Button(say("Lift the bar"), lift)]]
    put_back = [Button(say("Put back on leaderboards"), lift)] * stats.unranked
    if stats.own:
        return [put_back, [Button(say("Another member"), Press(Moderate.PICK))]]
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
        board = f"{game.board.pegs}×{game.board.colors}"
        bests[Ladder.DEVIOUS] = say(best, board=board)
    return bests


def _averages(months: Sequence[float | None], say: Voice) -> list[str]:
    # Translators: each is an average of points, such as 96.4. The two share a line on a phone.
    names = phrase("{points} this month"), phrase("{points} last month")
    known = [say(name, points=one) for name, one in zip(names, months, strict=False) if one]
    return [small(f"⭐ {dotted(*known)}")] if known else []


def _guesses(tallies: list[Tally], say: Voice) -> list[str]:
    lengths = sum((tally.lengths for tally in tallies), Counter[int]())
    if not (cracked := lengths.total()):
        return []
    mean = sum(length * games for length, games in lengths.items()) / cracked
    bars: Counter[int] = Counter()
    for length, games in lengths.items():
        bars[min(length, LAST_BUCKET)] += games
    lines = [say("**Guesses** {mean} on average", mean=round(mean, 1))]
    for length in range(min(bars), max(bars) + 1):
        label = f"{length}+" if length == LAST_BUCKET else f"{length:>2} "
        lines.append(f"`{label}` {bar(bars[length] / max(bars.values()))} {say.fact(bars[length])}")
    return lines
