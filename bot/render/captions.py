"""The words around the grid: who is playing, and how it stands."""

from ..engine.contest import Contest, Stage
from ..engine.daily import date_of
from ..engine.game import Ending, VisibleGame
from ..engine.phrases import Moment, Names, Phrase, phrase, plural
from ..engine.solver.levels import Level
from ..engine.view import View
from .contests import style_of
from .grid import wrong_rows
from .voice import Voice
from .words import describe, dotted, small

_LEVELS = {
    Level.KNUTH: phrase("knuth level"),
    Level.CASUAL: phrase("casual level"),
}


def heading(view: View, say: Voice) -> list[str]:
    return [title(view, say), *settings(view.game, say)]


def title(view: View, say: Voice) -> str:
    game, names = view.game, view.names
    if game.mode.title is None:
        return dotted(f"**{say(game.mode.label)}**", say.member(names[game.owner]))
    rival = names[view.contest.rival_of(game.owner) if view.contest else None]
    day = game.day and date_of(game.day)
    whose = say(game.mode.title, owner=names[game.owner], rival=rival, day=day)
    return dotted(f"**{say(game.mode.label)}**", whose)


def settings(game: VisibleGame, say: Voice) -> list[str]:
    chosen = game.settings
    facts = [describe(game.board, say)]
    if chosen.take_turns:
        facts.append(say("take turns"))
    if chosen.level in _LEVELS:
        facts.append(say(_LEVELS[chosen.level]))
    if game.pointless:
        facts.append(say("hinted, no points"))
    elif game.mode.ladder.ranked and not game.ladder.ranked:
        facts.append(say("hinted, unranked") if game.hinted else say("unranked"))
    elif game.hinted:
        facts.append(say("hinted"))
    lines = [dotted(*facts)]
    if game.mode.idle is None and not game.ending:
        lines.append(say("Closes {when}.", when=Moment(game.expires_at)))
    if chosen.asked_colors < (colors := game.board.colors):
        lines.append(
            say("Colors raised to {colors}: no duplicates needs one per peg.", colors=colors)
        )
    return list(map(small, lines))


def first_row(view: View, say: Voice) -> list[str]:
    """What a new player's first pegs mean."""
    if not view.first or not view.game.clues:
        return []
    blacks, whites = view.game.clues[-1].feedback
    explained = say(
        "Row {row}: {blacks} in the right place, {whites} in the wrong place. "
        "The counts don't say which pegs.",
        row=view.game.played,
        blacks=blacks,
        whites=whites,
    )
    return [explained]


def channel_prompt(view: View, say: Voice) -> str:
    game = view.game
    if game.settings.take_turns and game.rows and (last := game.rows[-1].player):
        return say("Anyone but {player} can play the next row.", player=view.names[last])
    if game.mode.hosted:
        return say("Anyone but the host can play the next row.")
    return say("Anyone here can play the next row.")


def result(view: View, say: Voice) -> list[str]:
    game = view.game
    said = (
        _contest_result(game, view.contest, view.names)
        if view.contest
        else [_verdict(game, view.names)]
    )
    lines = list(map(say, said))
    if game.par and game.played and not game.mode.bot_guesses:
        lines.append(small(say("Par {par}: my best play on this code.", par=game.par)))
    if view.streak:
        lines.append(say(plural("🔥 Streak: {count} day", "🔥 Streak: {count} days", view.streak)))
    return lines


def _contest_result(game: VisibleGame, contest: Contest, names: Names) -> list[Phrase]:
    standing = style_of(contest).standing(game, contest)
    if contest.stage is Stage.CALLED_OFF:
        return [standing]
    if game.ending is not Ending.CRACKED:
        return [_verdict(game, names), standing]
    cracked = plural(
        "You cracked it in {count} guess.", "You cracked it in {count} guesses.", len(game.rows)
    )
    return [cracked, standing]


def _verdict(game: VisibleGame, names: Names) -> Phrase:
    guesses = len(game.rows)
    match game.ending:
        case Ending.CRACKED if game.mode.bot_guesses:
            return plural(
                "🤖 **I cracked your code in {count} guess.** Good game!",
                "🤖 **I cracked your code in {count} guesses.** Good game!",
                guesses,
            )
        case Ending.CRACKED if game.mode.shared:
            return plural(
                "🎉 **Congratulations!** {player} cracked it in {count} guess.",
                "🎉 **Congratulations!** {player} cracked it in {count} guesses.",
                guesses,
                player=names[game.rows[-1].player],
            )
        case Ending.CRACKED:
            return plural(
                "🎉 **Congratulations!** You cracked it in {count} guess.",
                "🎉 **Congratulations!** You cracked it in {count} guesses.",
                guesses,
            )
        case Ending.OUT_OF_TRIES if game.mode.bot_guesses:
            return phrase(
                "🎉 **Congratulations, you win!** Every answer was right, and your code held."
            )
        case Ending.OUT_OF_TRIES if game.mode.hosted:
            return phrase(
                "🎉 **Out of tries.** Congratulations, {host}: your code held.",
                host=names[game.owner],
            )
        case Ending.OUT_OF_TRIES:
            return phrase("**Out of tries.** The secret is on top.")
        case Ending.WALKOVER:
            return phrase("Your opponent forfeited.")
        case Ending.WRONG_ANSWERS:
            return plural(
                "**{count} answer was wrong.**",
                "**{count} answers were wrong.**",
                len(wrong_rows(game)),
            )
        case Ending.OUTRUN:
            return phrase("Your opponent needed fewer guesses.")
        case Ending.ABANDONED if game.mode.idle is None:
            return phrase("**Time is up.**")
        case Ending.ABANDONED:
            return phrase("**Ended after going idle.**")
    if game.mode.shared and game.owner is None and not game.ended_by:
        return phrase("**Ended:** its starter left.")
    if game.ended_by:
        return phrase("**Ended by {player}.**", player=names[game.ended_by])
    return phrase("**Given up.**")
