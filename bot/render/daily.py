"""The daily's board, standings and shared result."""

from collections.abc import Sequence

from ..engine.daily import GRACE, date_of
from ..engine.game import Ending, VisibleGame
from ..engine.standings import Finish, Today
from ..engine.text.phrases import Moment, Names, Phrase, phrase, plural
from ..engine.view import View
from . import links
from .board import Screens
from .links import Go
from .rows import marks, scored
from .screen import Action, Button, Buttons, Press, Screen, Tone
from .standings import medal, points, ranked_line
from .voice import Voice, dotted, small


class Day(Action):
    SHARE = "share"


class DailyScreens(Screens):
    def title(self, view: View, say: Voice, **facts: object) -> str:
        return super().title(view, say, day=date_of(view.game.day or 0))

    def heading(self, view: View, say: Voice) -> list[str]:
        late = view.overdue and not view.game.ending
        finish_it = [small(say("Finish it to play today's code."))] if late else []
        return [*super().heading(view, say), *finish_it]

    def notes(self, view: View, say: Voice) -> list[str]:
        lines = super().notes(view, say)
        if view.game.given and view.game.unplayed:
            lines.append(say("Everyone gets this row 1. You have one attempt a day."))
        return lines

    def give_up_warning(self, game: VisibleGame) -> Phrase:
        return phrase("**Give up the daily?** It is your only attempt at it.")

    def result(self, view: View, say: Voice) -> list[str]:
        lines = super().result(view, say)
        if view.game.unplayed:
            lines.append(small(say("Without a guess, it is in no table.")))
        if days := view.streak:
            lines.append(say(plural("🔥 Streak: {count} day", "🔥 Streak: {count} days", days)))
        if view.overdue:
            return [*lines, small(say("A new code is ready: {daily_command}"))]
        return [*lines, small(say("Next code {when}.", when=Moment(view.game.expires_at - GRACE)))]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        game = view.game
        share = [Button(say("Share"), Press.on(game, Day.SHARE), Tone.MAIN)]
        share *= not (game.unplayed or view.barred)
        return [
            [*share, *links.review(game, say), _standings_button(game, say)],
            [links.ways(say, private=True)],
        ]


def _standings_button(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Standings"), Press(Go.TODAY, game.day or 0))


def finish_lines(finishes: Sequence[Finish], names: Names, say: Voice) -> list[str]:
    """A day's table. Its figures are explained below it, so that the names have room."""
    lines = []
    for rank, player, guesses, earned in finishes:
        result = dotted(f"**{guesses}**", f"⭐{earned}" if earned else "")
        place, result = (medal(rank), result) if guesses else ("`X`", say("not cracked"))
        lines.append(ranked_line(place, names[player], f" · {result}", say))
    legend = small(say("**Guesses** · ⭐ points"))
    return lines + [legend] * any(finish.guesses for finish in finishes)


def today_screen(today: Today, say: Voice) -> Screen:
    players = "" if today.alone else say(plural("{count} player", "{count} players", today.players))
    lines = [dotted(say("**Daily · {day}**", day=date_of(today.day)), players)]
    lines += finish_lines(today.finishes, today.names, say)
    if not (today.finishes or today.past or today.alone):
        lines.append(say("Nobody has finished it yet."))
    own = say(
        "Your streak: {streak} (best {best}). Next code {when}.",
        streak=today.streak.current,
        best=today.streak.best,
        when=Moment(today.next_code_at),
    )
    other = links.stats(say) if today.alone else links.leaderboard(say)
    return Screen([*lines, small(own)], [[links.play_daily(say), other]])


def shared_daily(view: View, say: Voice) -> Screen:
    """A daily result to post. It has feedback only, as guesses would help those yet to play."""
    game = view.game
    result = len(game.rows) if game.ending is Ending.CRACKED else "X"
    streak = f"🔥 {view.streak}" if view.streak > 1 else ""
    lines = [f"{DailyScreens().title(view, say)} {result}/{game.settings.tries}"]
    lines += filter(None, [dotted(f"⭐ {say(points(game.points))}" if game.points else "", streak)])
    for _, feedback in reversed(game.clues):
        if say.theme.tiles or say.theme.spoken or say.in_digits:
            lines.append(scored(feedback, say))
        else:
            lines.append(marks(feedback, say) + say.theme.hole * (game.board.pegs - sum(feedback)))
    return Screen(lines, [[links.play_daily(say), _standings_button(game, say)]])
