"""The words around the grid: who is playing, how it stands, and what to do next."""

from ..engine.draft import Draft
from ..engine.duel import Duel, Stage
from ..engine.game import Ending, VisibleGame
from ..engine.modes import Maker
from ..engine.themes import Theme
from ..engine.view import View
from .rows import pegs, wrong_rows
from .words import count, day_name, describe, mention

_TITLES = {
    "solo": "**Solo** · {owner} against my code",
    "bot": "**Bot guesses** · {owner}'s code",
    "coop": "**Co-op** · started by {owner}",
    "host": "**Hosted** · crack {owner}'s code",
    "daily": "**Daily · {day}** · {owner}",
    "duel": "**Duel** · {owner} vs {rival}",
}


def heading(view: View) -> list[str]:
    game = view.game
    rival = mention(view.duel.rival_of(game.owner)) if view.duel else None
    day = day_name(game.day) if game.day else None
    title = _TITLES[game.mode.name].format(owner=mention(game.owner), day=day, rival=rival)
    return [title, *settings(game)]


def settings(game: VisibleGame) -> list[str]:
    chosen = game.settings
    facts = [describe(game.board)]
    if chosen.take_turns:
        facts.append("take turns")
    if chosen.level:
        facts.append(f"{chosen.level} level")
    if game.hinted:
        facts.append("hinted, unranked")
    lines = ["-# " + " · ".join(facts)]
    if chosen.asked_colors < game.board.colors:
        lines.append(f"-# Colors raised to {game.board.colors}: no duplicates needs one per peg.")
    return lines


def entry_prompt(game: VisibleGame, draft: Draft) -> str:
    if draft.picked is not None:
        return f"**Slot {draft.picked + 1}:** tap a color, or another slot to swap them."
    colors = tuple(color for color in draft.slots if color is not None)
    if repeated := game.board.forbidden_repeat(colors):
        return f"No duplicates in this game, and **{repeated}** is repeated. Tap a slot to fix it."
    last = "**Last try!** " if game.tries_left == 1 else ""
    if len(colors) == game.board.pegs:
        return f"{last}Press **Submit**, or tap a slot to change it."
    return f"{last}Tap {game.board.pegs} colors, then **Submit**."


def channel_prompt(game: VisibleGame) -> str:
    if game.settings.take_turns and game.rows:
        return f"Anyone but {mention(game.rows[-1].player)} can play the next row."
    who = "Anyone but the host" if game.mode.maker is Maker.HOST else "Anyone here"
    return f"{who} can play the next row."


def answer_prompt(game: VisibleGame, theme: Theme) -> list[str]:
    if game.awaits_secret:
        return [f"{stuck(game)} Tell me your code and I'll check each row, or undo an answer."]
    lines = []
    if len(game.rows) == 1:
        colors = pegs(tuple(range(game.board.colors)), theme)
        lines += [f"Think of a row of {game.board.pegs} from these:", colors]
    lines.append(f"**Score my guess {len(game.rows)}:** add a peg for each match, then submit.")
    return [*lines, codes_left(game)]


def stuck(game: VisibleGame) -> str:
    claimed_a_win = game.clues[-1].feedback.black == game.board.pegs
    if game.tries_left or claimed_a_win:
        return "**No code fits all of those answers.**"
    return "**I'm out of tries.**"


def codes_left(game: VisibleGame) -> str:
    row = game.rows[-1]
    probe = " This guess is a probe: it can't be your code, but it tells me more."
    return f"-# {count(row.left or 0, 'code')} left.{probe if row.probe else ''}"


def result(view: View) -> list[str]:
    game = view.game
    lines = _duel_result(game, view.duel) if view.duel else [_verdict(game)]
    if game.par:
        lines.append(f"-# Par {game.par}: the guesses I need for this secret.")
    if view.streak:
        lines.append(f"🔥 Streak: {count(view.streak, 'day')}")
    return lines


def _duel_result(game: VisibleGame, duel: Duel) -> list[str]:
    if duel.stage is Stage.PLAYING:
        standing = "⏳ Waiting for your opponent to finish."
    elif duel.stage is Stage.DRAWN:
        standing = "🤝 **The duel is a draw.**"
    elif duel.winner == game.owner:
        standing = "🏆 **Congratulations, you win the duel!**"
    else:
        standing = "**You lose the duel.**"
    if game.ending is Ending.CRACKED:
        return [f"You cracked it in {count(len(game.rows), 'guess', 'guesses')}.", standing]
    return [_verdict(game), standing]


def _verdict(game: VisibleGame) -> str:
    guesses = count(len(game.rows), "guess", "guesses")
    bot_guessed = game.mode.maker is Maker.HEAD
    match game.ending:
        case Ending.CRACKED if bot_guessed:
            return f"🤖 **I cracked your code in {guesses}.** Good game!"
        case Ending.CRACKED:
            winner = mention(game.rows[-1].player) if game.mode.shared else "You"
            return f"🎉 **Congratulations!** {winner} cracked it in {guesses}."
        case Ending.OUT_OF_TRIES if bot_guessed:
            return "🎉 **Congratulations, you win!** Every answer was right, and your code held."
        case Ending.OUT_OF_TRIES if game.mode.maker is Maker.HOST:
            return f"🎉 **Out of tries.** Congratulations, {mention(game.owner)}: your code held."
        case Ending.OUT_OF_TRIES:
            return "**Out of tries.** The secret is on top."
        case Ending.WALKOVER:
            return "Your opponent forfeited."
        case Ending.WRONG_ANSWERS:
            wrong = count(len(wrong_rows(game)), "answer was", "answers were")
            return f"**{wrong} wrong.** The true pegs follow each ❌."
    ended = "Ended after going idle." if game.ending is Ending.ABANDONED else "Given up."
    return f"**{ended}**" + (" The secret is on top." if game.secret else "")
