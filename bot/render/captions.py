"""The words around the grid: who is playing, how it stands, and what to do next."""

from ..engine.contest import Contest, Stage
from ..engine.daily import date_of
from ..engine.draft import Draft
from ..engine.game import Ending, VisibleGame
from ..engine.phrases import Member, Phrase, phrase, plural
from ..engine.solver.levels import Level
from ..engine.view import View
from .rows import wrong_rows
from .voice import Voice
from .words import describe, dotted, small

_LEVELS = {
    Level.PERFECT: phrase("perfect level"),
    Level.KNUTH: phrase("knuth level"),
    Level.CASUAL: phrase("casual level"),
}


def heading(view: View, say: Voice) -> list[str]:
    game = view.game
    rival = Member(view.contest.rival_of(game.owner) if view.contest else None)
    day = game.day and date_of(game.day)
    title = say(game.mode.title, owner=Member(game.owner), rival=rival, day=day)
    return [title, *settings(game, say)]


def settings(game: VisibleGame, say: Voice) -> list[str]:
    chosen = game.settings
    facts = [describe(game.board, say)]
    if chosen.take_turns:
        facts.append(say("take turns"))
    if chosen.level:
        facts.append(say(_LEVELS[chosen.level]))
    if game.hinted:
        facts.append(say("hinted, unranked"))
    lines = [dotted(*facts)]
    if chosen.asked_colors < (colors := game.board.colors):
        lines.append(
            say("Colors raised to {colors}: no duplicates needs one per peg.", colors=colors)
        )
    return list(map(small, lines))


def entry_prompt(game: VisibleGame, say: Voice, draft: Draft) -> str:
    if draft.picked is not None:
        slot = draft.picked + 1
        return say("**Slot {slot}:** tap a color, or another slot to swap them.", slot=slot)
    colors = tuple(color for color in draft.slots if color is not None)
    if repeated := game.board.repeated(colors):
        return say(
            "No duplicates in this game, and **{color}** is repeated. Tap a slot to fix it.",
            color=repeated,
        )
    if len(colors) == game.board.pegs:
        prompt = say("Press **Submit**, or tap a slot to change it.")
    else:
        prompt = say("Tap {pegs} colors, then **Submit**.", pegs=game.board.pegs)
    return " ".join([say("**Last try!**"), prompt]) if game.tries_left == 1 else prompt


def channel_prompt(game: VisibleGame, say: Voice) -> str:
    if game.settings.take_turns and game.rows:
        return say(
            "Anyone but {player} can play the next row.", player=Member(game.rows[-1].player)
        )
    if game.mode.hosted:
        return say("Anyone but the host can play the next row.")
    return say("Anyone here can play the next row.")


def answer_prompt(game: VisibleGame, say: Voice) -> list[str]:
    if game.awaits_secret:
        return [
            stuck(game, say),
            say("Tell me your code and I'll check each row, or undo an answer."),
        ]
    lines = []
    if len(game.rows) == 1:
        lines.append(say("Think of a row of {pegs} from these:", pegs=game.board.pegs))
        lines.append(say.pegs(tuple(range(game.board.colors))))
    lines.append(
        say("**Score my guess {row}:** add a peg for each match, then submit.", row=len(game.rows))
    )
    return [*lines, codes_left(game, say)]


def stuck(game: VisibleGame, say: Voice) -> str:
    claimed_a_win = game.clues[-1].feedback.black == game.board.pegs
    if game.tries_left or claimed_a_win:
        return say("**No code fits all of those answers.**")
    return say("**I'm out of tries.**")


def codes_left(game: VisibleGame, say: Voice) -> str:
    row = game.rows[-1]
    sentences = [plural("{count} code left.", "{count} codes left.", row.left or 0)]
    if row.probe:
        sentences.append(
            phrase("This guess is a probe: it can't be your code, but it tells me more.")
        )
    return small(" ".join(map(say, sentences)))


def result(view: View, say: Voice) -> list[str]:
    game = view.game
    said = _contest_result(game, view.contest) if view.contest else [_verdict(game)]
    lines = list(map(say, said))
    if game.par:
        lines.append(small(say("Par {par}: the guesses I need for this secret.", par=game.par)))
    if view.streak:
        lines.append(say(plural("🔥 Streak: {count} day", "🔥 Streak: {count} days", view.streak)))
    return lines


def _contest_result(game: VisibleGame, contest: Contest) -> list[Phrase]:
    if contest.stage is Stage.PLAYING:
        standing = phrase("⏳ Waiting for your opponent to finish.")
    elif contest.stage is Stage.DRAWN:
        standing = phrase("🤝 **The duel is a draw.**")
    elif contest.winner == game.owner:
        standing = phrase("🏆 **Congratulations, you win the duel!**")
    else:
        standing = phrase("**You lose the duel.**")
    if game.ending is not Ending.CRACKED:
        return [_verdict(game), standing]
    cracked = plural(
        "You cracked it in {count} guess.", "You cracked it in {count} guesses.", len(game.rows)
    )
    return [cracked, standing]


def _verdict(game: VisibleGame) -> Phrase:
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
                player=Member(game.rows[-1].player),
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
                host=Member(game.owner),
            )
        case Ending.OUT_OF_TRIES:
            return phrase("**Out of tries.** The secret is on top.")
        case Ending.WALKOVER:
            return phrase("Your opponent forfeited.")
        case Ending.WRONG_ANSWERS:
            return plural(
                "**{count} answer was wrong.** The true pegs follow each ❌.",
                "**{count} answers were wrong.** The true pegs follow each ❌.",
                len(wrong_rows(game)),
            )
        case Ending.ABANDONED:
            return phrase("**Ended after going idle.**")
    return phrase("**Given up.**")
