"""Stats, leaderboards, and the daily's standings and shared result."""

from collections import Counter

from ..engine.daily import DAY
from ..engine.game import Ending
from ..engine.standings import PAR_POINTS, REGULAR, Ladder, Leaderboard, Place, Stats, Tally, Today
from ..engine.view import View
from .notices import NEW_GAME
from .rows import HOLE, marks
from .screen import Action, Button, Buttons, Press, Screen, Tone
from .words import bar, count, day_name, mention, when

# A button's value indexes this, so it only ever grows at the end.
LEADERBOARDS = tuple(
    (ladder, this_week)
    for ladder in (Ladder.DAILY, Ladder.SOLO, Ladder.DUELS)
    for this_week in (True, False)
)
LONGEST_BAR = 10  # longer games share the histogram's last bar

_PLAY_DAILY = Button("Play today's", Press(Action.DAILY), Tone.MAIN)
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_FIRST_STEP = {
    Ladder.DAILY: "Crack today's code with `/mastermind daily` to be first.",
    Ladder.SOLO: "Finish a `/mastermind new` game without hints to be first.",
    Ladder.DUELS: "Challenge someone with `/mastermind duel` to be first.",
}


def stats_screen(stats: Stats) -> Screen:
    lines = [f"**Stats** · {mention(stats.player)}"]
    if not any(tally.games for tally in stats.tallies.values()):
        lines.append("No finished games here yet. Start with `/mastermind new`.")
        return Screen(lines, [[NEW_GAME, _PLAY_DAILY]])
    solo, daily = stats.tallies[Ladder.SOLO], stats.tallies[Ladder.DAILY]
    if solo.games:
        lines.append(_record("Solo", solo, solo.streak, solo.best_streak))
    if daily.games:
        lines.append(_record("Daily", daily, *stats.daily_streak))
    if (duels := stats.tallies[Ladder.DUELS]).games:
        lines.append(f"**Duels** {_duel_record(duels)}")
    if unranked := stats.tallies[Ladder.UNRANKED].games:
        lines.append(f"**Unranked** {count(unranked, 'game')}: hinted, co-op, hosted or bot")
    lines += _guesses([solo, daily, duels])
    leaderboard = Button("Leaderboard", Press(Action.LEADERBOARD))
    return Screen(lines, [[leaderboard, Button("Settings", Press(Action.SETTINGS))]])


def _record(name: str, tally: Tally, streak: int, best: int) -> str:
    return f"**{name}** won {tally.wins:,} of {tally.games:,} · streak {streak} (best {best})"


def _duel_record(tally: Tally) -> str:
    return f"{tally.wins} won · {tally.draws} drawn · {tally.games - tally.wins - tally.draws} lost"


def _guesses(tallies: list[Tally]) -> list[str]:
    lengths = sum((tally.lengths for tally in tallies), Counter[int]())
    if not (cracked := lengths.total()):
        return []
    mean = sum(length * games for length, games in lengths.items()) / cracked
    par = sum(tally.par for tally in tallies) / cracked
    bars: Counter[int] = Counter()
    for length, games in lengths.items():
        bars[min(length, LONGEST_BAR)] += games
    lines = [f"**Guesses** {mean:.2f} on average · par {par:.2f}"]
    for length in range(min(bars), max(bars) + 1):
        label = f"{length}+" if length == LONGEST_BAR else f"{length:>2} "
        lines.append(f"`{label}` {bar(bars[length] / max(bars.values()))} {bars[length]:,}")
    return lines


def leaderboard_screen(board: Leaderboard) -> Screen:
    period = "this week" if board.this_week else "all time"
    lines = [f"**Leaderboard** · {board.ladder}, {period}"]
    lines += [_place(place, board.ladder) for place in board.places]
    if not board.places:
        lines.append(f"Nobody is ranked yet. {_FIRST_STEP[board.ladder]}")
    else:
        scale = "A win" if board.ladder is Ladder.DUELS else "Matching par"
        lines.append(
            f"-# {scale} earns {PAR_POINTS} and a loss 0. A rating climbs towards your average "
            f"as you play. Under {REGULAR} games is new, and ranks last."
        )
    return Screen(lines, _switches(board.ladder, board.this_week))


def _place(place: Place, ladder: Ladder) -> str:
    tally = place.tally
    record = _duel_record(tally) if ladder is Ladder.DUELS else f"won {tally.wins} of {tally.games}"
    new = " · new" if tally.points and not tally.regular else ""
    rank = _rank(place.rank) if tally.points else f"`{place.rank}`"
    return f"{rank} {mention(place.player)} **{tally.rating:.0f}** · {record}{new}"


def _rank(rank: int) -> str:
    return _MEDALS.get(rank, f"`{rank}`")


def _switches(ladder: Ladder, this_week: bool) -> list[Buttons]:
    def switch(label: str, to: tuple[Ladder, bool], tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, Press(Action.SWITCH_LEADERBOARD, value=LEADERBOARDS.index(to)), tone)

    ladders = [
        switch(other.title(), (other, week), Tone.MAIN if other is ladder else Tone.PLAIN)
        for other, week in LEADERBOARDS
        if week == this_week
    ]
    period = switch("All time" if this_week else "This week", (ladder, not this_week))
    return [ladders, [period, Button("Today's daily", Press(Action.TODAY))]]


def today_screen(today: Today) -> Screen:
    lines = [f"**Daily · {day_name(today.day)}** · {count(today.players, 'player')}"]
    for rank, player, guesses in today.finishes:
        if guesses:
            lines.append(f"{_rank(rank)} {mention(player)} {count(guesses, 'guess', 'guesses')}")
        else:
            lines.append(f"`X` {mention(player)} not cracked")
    if not today.finishes:
        lines.append(f"Nobody has finished it yet. {_FIRST_STEP[Ladder.DAILY]}")
    lines.append(
        f"-# Your streak: {today.streak.current} (best {today.streak.best}). "
        f"Next code {when((today.day + 1) * DAY)}."
    )
    return Screen(lines, [[_PLAY_DAILY, Button("Leaderboard", Press(Action.LEADERBOARD))]])


def shared_daily(view: View) -> Screen:
    """Feedback pegs only: everyone who reads it has the same code to break."""
    game = view.game
    result = len(game.rows) if game.ending is Ending.CRACKED else "X"
    streak = f" · 🔥 {view.streak}" if view.streak > 1 else ""
    lines = [
        f"**Daily · {day_name(game.day or 0)}** · {mention(game.owner)} "
        f"{result}/{game.settings.tries}{streak}"
    ]
    for _, feedback in reversed(game.clues):
        lines.append(marks(feedback, view.channel_theme) + HOLE * (game.board.pegs - sum(feedback)))
    return Screen(lines, [[_PLAY_DAILY, Button("Standings", Press(Action.TODAY))]])
