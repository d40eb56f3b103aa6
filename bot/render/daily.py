"""The daily's standings and shared result."""

from ..engine.daily import DAY, date_of
from ..engine.game import Ending, VisibleGame
from ..engine.phrases import Moment, plural
from ..engine.standings import Today
from ..engine.view import View
from . import links
from .captions import title
from .links import Go
from .rows import marks, scored
from .screen import Action, Button, Press, Screen, Tone
from .standings import medal
from .voice import Voice
from .words import dotted, small


class Day(Action):
    SHARE = "share"


def share_button(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Share"), Press.on(game, Day.SHARE), Tone.MAIN)


def today_screen(today: Today, say: Voice) -> Screen:
    players = say(plural("{count} player", "{count} players", today.players))
    lines = [dotted(say("**Daily · {day}**", day=date_of(today.day)), players)]
    for rank, player, guesses in today.finishes:
        if guesses:
            took = plural("{player} {count} guess", "{player} {count} guesses", guesses)
            lines.append(f"{medal(rank)} {say(took, player=today.names[player])}")
        else:
            lines.append("`X` " + say("{player} not cracked", player=today.names[player]))
    if not today.finishes:
        lines.append(say("Nobody has finished it yet. Be first with {daily_command}."))
    own = say(
        "Your streak: {streak} (best {best}). Next code {when}.",
        streak=today.streak.current,
        best=today.streak.best,
        when=Moment((today.day + 1) * DAY),
    )
    return Screen([*lines, small(own)], [[links.play_daily(say), links.leaderboard(say)]])


def shared_daily(view: View, say: Voice) -> Screen:
    """Feedback pegs only: everyone who reads it has the same code to break."""
    game = view.game
    result = len(game.rows) if game.ending is Ending.CRACKED else "X"
    streak = f"🔥 {view.streak}" if view.streak > 1 else ""
    lines = [dotted(f"{title(view, say)} {result}/{game.settings.tries}", streak)]
    for _, feedback in reversed(game.clues):
        if say.theme.tiles or say.theme.spoken:
            lines.append(scored(feedback, say))
        else:
            lines.append(marks(feedback, say) + say.theme.hole * (game.board.pegs - sum(feedback)))
    return Screen(lines, [[links.play_daily(say), Button(say("Standings"), Press(Go.TODAY))]])
