"""A duel's public card."""

from ..engine.duel import FORFEITS, Card, Duel, Progress, Stage
from ..engine.game import Ending, VisibleGame
from ..engine.themes import Theme
from .rows import pegs, played_row
from .screen import Action, Button, Press, Screen, Tone
from .words import count, describe, mention, when


def duel_card(card: Card) -> Screen:
    duel = card.duel
    challenger, opponent = mention(duel.challenger), mention(duel.opponent)
    lines = [f"⚔️ **Duel** · {challenger} vs {opponent}", f"-# {describe(duel.board)}"]

    def button(label: str, action: Action, tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, Press(action, duel.id), tone)

    if duel.stage is Stage.OFFERED:
        lines += [
            f"{opponent}, do you accept? Same secret, private boards, fewer guesses wins.",
            f"-# The challenge expires {when(duel.expires_at)}.",
        ]
        choice = [button("Accept", Action.ACCEPT, Tone.GOOD), button("Decline", Action.DECLINE)]
        return Screen(lines, [choice], Tone.MAIN)
    if duel.stage is Stage.PLAYING:
        lines += [*map(_progress, card.progress), "-# An hour without a guess forfeits."]
        follow = [button("My board", Action.DUEL_BOARD, Tone.MAIN), button("Refresh", Action.CARD)]
        return Screen(lines, [follow], Tone.MAIN)
    lines.append(_outcome(duel))
    if card.boards and (secret := card.boards[0].secret):
        lines.append(f"`?` {pegs(secret, card.theme)} · par {card.boards[0].par}")
    for game in card.boards:
        lines += _board(game, card.theme)
    if not card.boards:
        return Screen(lines, [[button("Challenge again", Action.REMATCH)]])
    after = [button("Rematch", Action.REMATCH, Tone.MAIN), button("My board", Action.DUEL_BOARD)]
    return Screen(lines, [after], Tone.GOOD)


def _progress(progress: Progress) -> str:
    state = "finished after" if progress.finished else "has made"
    return f"{mention(progress.player)} {state} {count(progress.guesses, 'guess', 'guesses')}"


def _outcome(duel: Duel) -> str:
    return {
        Stage.DECLINED: "The challenge was declined.",
        Stage.WITHDRAWN: "The challenge was taken back.",
        Stage.EXPIRED: "The challenge expired.",
        Stage.DRAWN: "🤝 **A draw.**",
        Stage.DESERTED: "**Both walked away,** so both lose.",
        Stage.WON: f"🏆 **{mention(duel.winner)} wins!**",
    }[duel.stage]


def _board(game: VisibleGame, theme: Theme) -> list[str]:
    if game.ending is Ending.CRACKED:
        how = f"cracked it in {len(game.rows)}"
    elif game.ending in FORFEITS:
        how = "forfeited"
    else:
        how = "won by forfeit" if game.ending is Ending.WALKOVER else "ran out of tries"
    rows = [played_row(number, *clue, theme) for number, clue in enumerate(game.clues, 1)]
    return [f"{mention(game.owner)} {how}", *reversed(rows)]
