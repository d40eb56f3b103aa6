"""A duel's public card, and what it adds to a board."""

from ..engine.contest import FORFEITS, Contest, ContestCard, Progress, Stage
from ..engine.game import Ending, VisibleGame
from ..engine.text.phrases import Member, Moment, Phrase, phrase, plural
from ..engine.view import View
from .board import END, ContestScreens
from .links import Go
from .rows import Columns, played_rows, secret_row
from .screen import MOST_TEXT, Action, Button, Form, Press, Screen, Tone, length
from .voice import Voice, describe, small


class Duel(Action):
    ACCEPT = "accept"
    DECLINE = "decline"
    REMATCH = "rematch"


_OUTCOMES = {
    Stage.DECLINED: phrase("The challenge was declined."),
    Stage.WITHDRAWN: phrase("The challenge was taken back."),
    Stage.EXPIRED: phrase("The challenge expired."),
    Stage.DRAWN: phrase("🤝 **A draw.**"),
    Stage.DESERTED: phrase("**Both walked away,** so both lose."),
    Stage.CALLED_OFF: phrase("**Called off:** one side never guessed."),
    Stage.STOPPED: phrase("**A moderator ended it.** It counts for nothing."),
    Stage.WON: phrase("🏆 **{winner} wins!**"),
}


def challenge_form(say: Voice) -> Form:
    rules = say("Same secret, private boards, fewer guesses wins.")
    press = Press(Go.CHALLENGE)
    return Form(press, say("Duel"), say("Your opponent"), rules, say("Pick"), picks_member=True)


def challenge_ping(card: ContestCard, say: Voice) -> Screen:
    challenger, opponent = card.contest.players
    text = say(
        "{opponent}, {challenger} challenges you to Mastermind.",
        challenger=card.names[challenger],
        opponent=Member(opponent),
    )
    return Screen([text], pings=Member(opponent))


def accepted_ping(card: ContestCard, say: Voice) -> Screen:
    """An edit of the card would notify nobody."""
    duel = card.contest
    challenger, opponent = duel.players
    text = say(
        "{challenger}, {opponent} accepted your challenge.",
        challenger=Member(challenger),
        opponent=card.names[opponent],
    )
    mine = Button(say("My board"), Press(Go.MY_BOARD, duel.id, duel.revision), Tone.MAIN)
    return Screen([text], [[mine]], pings=Member(challenger))


class DuelScreens(ContestScreens):
    not_entered = phrase("That duel is between two others. Start yours with {duel_command}.")
    not_yours_to_end = phrase("Only its two players or a moderator can end a duel.")

    def card(self, card: ContestCard, say: Voice) -> Screen:
        return duel_card(card, say)

    def title(self, view: View, say: Voice, **facts: object) -> str:
        rival = view.contest.rival_of(view.game.owner) if view.contest else None
        return super().title(view, say, rival=view.names[rival])

    def standing(self, game: VisibleGame, contest: Contest) -> Phrase:
        if contest.stage is Stage.PLAYING:
            return phrase("⏳ Waiting for your opponent to finish.")
        if contest.stage is not Stage.WON:
            return _OUTCOMES[contest.stage]
        if contest.winner == game.owner:
            return phrase("🏆 **Congratulations, you win the duel!**")
        return phrase("**You lose the duel.**")

    def again(self, contest: Contest, say: Voice) -> Button:
        return Button(say("Rematch"), Press(Duel.REMATCH, contest.id), Tone.MAIN)

    def end_warning(self, card: ContestCard, player: int) -> Phrase:
        duel = card.contest
        if duel.is_forfeited_by(player):
            return phrase("**End your duel?** You forfeit it.")
        challenger, opponent = (card.names[one] for one in duel.players)
        warning = phrase("**End the duel** of {challenger} and {opponent}? It counts for nothing.")
        return warning.given(challenger=challenger, opponent=opponent)


def duel_card(card: ContestCard, say: Voice) -> Screen:
    duel = card.contest
    challenger, opponent = (card.names[player] for player in duel.players)
    title = say("**Duel** · {challenger} vs {opponent}", challenger=challenger, opponent=opponent)
    lines = [f"⚔️ {title}", small(describe(duel.board, say))]

    def button(label: str, action: Action, tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, Press(action, duel.id, duel.revision), tone)

    if duel.stage is Stage.OFFERED:
        lines += [
            say("{opponent}, do you accept?", opponent=opponent),
            say("Same secret, private boards, fewer guesses wins."),
            small(say("Ranked once a day for each pair, if both guess.")),
            small(say("The challenge expires {when}.", when=Moment(duel.expires_at))),
        ]
        choice = [
            button(say("Accept"), Duel.ACCEPT, Tone.GOOD),
            button(say("Decline"), Duel.DECLINE),
        ]
        return Screen(lines, [choice], Tone.MAIN)
    if duel.stage is Stage.PLAYING:
        # No count shows until both have guessed, or one could walk away from a sure loss.
        if waited_for := [card.names[one.player] for one in card.progress if not one.guesses]:
            lines += [say("{player} has yet to guess", player=player) for player in waited_for]
        else:
            lines += [say(_progress(one, card.names[one.player])) for one in card.progress]
        lines.append(small(say("An hour without a guess forfeits.")))
        follow = [
            button(say("My board"), Go.MY_BOARD, Tone.MAIN),
            button(say("Refresh"), Go.CARD),
            button(say(END), Go.ASK_TO_END),
        ]
        return Screen(lines, [follow], Tone.MAIN)
    lines.append(say(_OUTCOMES[duel.stage], winner=card.names[duel.winner]))
    if not card.boards or duel.stage.is_void:
        again = (
            [] if duel.stage is Stage.DECLINED else [button(say("Challenge again"), Duel.REMATCH)]
        )
        return Screen(lines, [again])
    first = card.boards[0]
    pegs = duel.board.pegs
    lines.append(secret_row(first.secret, pegs, Columns.of(pegs, 1, say), say))
    room = (MOST_TEXT - length(lines)) // 2
    for game in card.boards:
        board = [
            say(_how_it_went(game), player=card.names[game.owner]),
            *played_rows(game.clues, say),
        ]
        while length(board) > room:
            board.pop()
        lines += board
    after = [DuelScreens().again(duel, say), button(say("My board"), Go.MY_BOARD)]
    return Screen(lines, [after], Tone.GOOD)


def _progress(progress: Progress, player: Member) -> Phrase:
    guesses = progress.guesses
    if progress.finished:
        return plural(
            "{player} finished after {count} guess",
            "{player} finished after {count} guesses",
            guesses,
            player=player,
        )
    return plural(
        "{player} has made {count} guess",
        "{player} has made {count} guesses",
        guesses,
        player=player,
    )


def _how_it_went(game: VisibleGame) -> Phrase:
    if game.ending is Ending.CRACKED:
        return phrase("{player} cracked it in {guesses}", guesses=len(game.rows))
    if game.ending in FORFEITS:
        return phrase("{player} forfeited")
    if game.ending is Ending.WALKOVER:
        return phrase("{player} won by forfeit")
    if game.ending is Ending.OUTRUN:
        return phrase("{player} could not catch up")
    return phrase("{player} ran out of tries")
