"""A duel's public card, and what it adds to a board."""

from dataclasses import replace

from ..engine.code import Code
from ..engine.contest import Contest, ContestCard, Stage
from ..engine.game import Ending, VisibleGame
from ..engine.text.phrases import Member, Moment, Names, Phrase, phrase
from ..engine.view import View
from .board import END, ContestScreens
from .entering import pad_closed
from .links import Go
from .rows import Columns, played_rows, secret_row
from .screen import MOST_TEXT, Action, Button, Buttons, Field, Form, Press, Screen, Tone, length
from .voice import Voice, describe, small


class Duel(Action):
    ACCEPT = "accept"
    PLAY_AHEAD = "duel-ahead"
    SET_CODE = "duel-code"
    DECLINE = "decline"
    REMATCH = "rematch"


_OUTCOMES = {
    Stage.DECLINED: phrase("The challenge was declined."),
    Stage.WITHDRAWN: phrase("The challenge was taken back."),
    Stage.EXPIRED: phrase("The challenge expired."),
    Stage.CLOSED: phrase("The challenge was closed."),
    Stage.DRAWN: phrase("🤝 **A draw.**"),
    Stage.DESERTED: phrase("**Both walked away,** so both lose."),
    Stage.CALLED_OFF: phrase("**Called off:** one side never guessed."),
    Stage.STOPPED: phrase("**A moderator ended it.** It counts for nothing."),
    Stage.WON: phrase("🏆 **{winner} wins!**"),
}


def challenge_form(say: Voice) -> Form:
    rules = say(DuelScreens.rules)
    press = Press(Go.CHALLENGE)
    return Form(press, say("Duel"), say("Your opponent"), rules, say("Pick"), Field.MEMBER)


def challenge_ping(card: ContestCard, say: Voice) -> Screen:
    challenger, opponent = card.contest.players
    text = say(
        "{opponent}, {challenger} challenges you to Mastermind.",
        challenger=card.names[challenger],
        opponent=Member(opponent),
    )
    return Screen([text], pings=[Member(opponent)])


def turn_ping(card: ContestCard, player: int, say: Voice) -> Screen:
    """Tell a player that the duel has begun or needs their code. A card's edit notifies nobody."""
    if card.contest.stage is Stage.PLAYING:
        return _ping(phrase("{player}, your duel with {rival} has begun."), card, player, say)
    ping = _ping(phrase("{player}, {rival} is waiting for your code."), card, player, say)
    return replace(ping, buttons=[[_set_code(card.contest, say)]])


def news_ping(card: ContestCard, player: int, say: Voice) -> Screen:
    """Tell a player who was away that their duel is over, or that their rival has forfeited."""
    if card.contest.is_open:
        text = phrase("{player}, {rival} has forfeited. Finish your board to win.")
        return _ping(text, card, player, say)
    ping = _ping(phrase("{player}, your duel with {rival} is over."), card, player, say)
    outcome = say(_OUTCOMES[card.contest.stage], winner=card.names[card.contest.winner])
    return replace(ping, lines=[*ping.lines, outcome])


def news(card: ContestCard, player: int, say: Voice) -> Screen:
    """The same, for a private message."""
    return replace(news_ping(card, player, say), pings=())


def code_set(card: ContestCard, player: int, code: Code, say: Voice) -> Screen:
    rival = card.names[card.contest.rival_of(player)]
    waiting = say("The duel needs a code from {rival} too.", rival=rival)
    return Screen([*pad_closed(code, say).lines, waiting])


def _set_code(duel: Contest, say: Voice) -> Button:
    return _button(duel, say("Set my code"), Duel.SET_CODE, Tone.GOOD)


def _ping(text: Phrase, card: ContestCard, player: int | None, say: Voice) -> Screen:
    line = say(text, player=Member(player), rival=card.names[card.contest.rival_of(player)])
    mine = _button(card.contest, say("My board"), Go.MY_BOARD, Tone.MAIN)
    return Screen([line], [[mine]], pings=[Member(player)])


class DuelScreens(ContestScreens):
    rules = phrase("Same secret, private boards, fewer guesses wins.")

    def card(self, card: ContestCard, say: Voice) -> Screen:
        duel = card.contest
        challenger, opponent = (card.names[player] for player in duel.players)
        title = say(
            "**Duel** · {challenger} vs {opponent}", challenger=challenger, opponent=opponent
        )
        lines = [f"⚔️ {title}", small(describe(duel.board, say))]
        score = _score(duel, card.names, say)
        stakes = small(say(duel.why_unranked or phrase("Ranked, if both guess.")))
        if duel.stage is Stage.OFFERED:
            expires = small(say("The challenge expires {when}.", when=Moment(duel.expires_at)))
            lines += [*score, say(self.rules), *self.waiting_for(card, say), stakes, expires]
            return Screen(lines, [self.choices(duel, say)], Tone.MAIN)
        if duel.stage is Stage.PLAYING:
            ends = say(
                "The result shows when both have finished, or {when}.", when=Moment(duel.expires_at)
            )
            mine = _button(duel, say("My board"), Go.MY_BOARD, Tone.MAIN)
            buttons = [mine, _button(duel, say(END), Go.ASK_TO_END)]
            return Screen(
                [*lines, *score, *_forfeit(card, say), ends, stakes], [buttons], Tone.MAIN
            )
        lines += [say(_OUTCOMES[duel.stage], winner=card.names[duel.winner]), *score]
        if not duel.stage.is_decided or not card.boards:
            again = _button(duel, say("Challenge again"), Duel.REMATCH)
            return Screen(lines, [[again] * (duel.stage is not Stage.DECLINED)])
        if duel.why_unranked:
            lines.append(stakes)
        after = [*self.again(duel, say), _button(duel, say("My board"), Go.MY_BOARD)]
        return Screen([*lines, *_boards(card, MOST_TEXT - length(lines), say)], [after], Tone.GOOD)

    def waiting_for(self, card: ContestCard, say: Voice) -> list[str]:
        challenger, opponent = (card.names[player] for player in card.contest.players)
        ahead = say("{challenger} can play at once.", challenger=challenger)
        return [say("{opponent}, do you accept?", opponent=opponent), small(ahead)]

    def choices(self, duel: Contest, say: Voice) -> Buttons:
        return [
            _button(duel, say("Accept"), Duel.ACCEPT, Tone.GOOD),
            _button(duel, say("Decline"), Duel.DECLINE),
            _button(duel, say("My board"), Duel.PLAY_AHEAD),
        ]

    def scores(self, card: ContestCard, player: int | None, say: Voice) -> list[str]:
        return [say(_how_it_went(game), player=card.names[game.owner]) for game in card.boards]

    def notes(self, view: View, say: Voice) -> list[str]:
        return [*super().notes(view, say), *(_forfeit(view.card, say) if view.card else ())]

    def heading(self, view: View, say: Voice) -> list[str]:
        assert view.contest
        title, *others = super().heading(view, say)
        return [title, *_score(view.contest, view.names, say), *others]

    def title(self, view: View, say: Voice, **facts: object) -> str:
        rival = view.contest.rival_of(view.game.owner) if view.contest else None
        return super().title(view, say, rival=view.names[rival])

    def standing(self, game: VisibleGame, contest: Contest) -> Phrase:
        if contest.is_open:
            waiting = phrase("⏳ Waiting for your opponent. Their time is up {when}.")
            return waiting.given(when=Moment(contest.expires_at))
        if contest.stage is not Stage.WON:
            return _OUTCOMES[contest.stage]
        if contest.winner == game.owner:
            return phrase("🏆 **Congratulations, you win the duel!**")
        return phrase("**You lose the duel.**")

    def again(self, contest: Contest, say: Voice) -> Buttons:
        return [Button(say("Rematch"), Press(Duel.REMATCH, contest.id), Tone.MAIN)]

    def end_warning(self, card: ContestCard, player: int) -> Phrase:
        duel = card.contest
        if duel.is_forfeited_by(player):
            return phrase("**End your duel?** You forfeit it.")
        challenger, opponent = (card.names[one] for one in duel.players)
        warning = phrase("**End the duel** of {challenger} and {opponent}? It counts for nothing.")
        return warning.given(challenger=challenger, opponent=opponent)


class OwnCodesScreens(DuelScreens):
    rules = phrase("Each sets the code that the other must break. Fewer guesses wins.")

    def waiting_for(self, card: ContestCard, say: Voice) -> list[str]:
        unready = (card.names[one] for one in card.contest.players if one not in card.ready)
        return [say("{player} has yet to set a code.", player=player) for player in unready]

    def choices(self, duel: Contest, say: Voice) -> Buttons:
        return [_set_code(duel, say), _button(duel, say("Decline"), Duel.DECLINE)]

    def invitation(self, game: VisibleGame) -> Phrase:
        first = phrase("Guess their code: tap {colors}.")
        return super().invitation(game) if game.rows else first


def _button(duel: Contest, label: str, action: Action, tone: Tone = Tone.PLAIN) -> Button:
    return Button(label, Press(action, duel.id, duel.revision), tone)


def _score(duel: Contest, names: Names, say: Voice) -> list[str]:
    """The line with the series' score, from a pair's first rematch on."""
    if duel.round == 1:
        return []
    leader, other = sorted(duel.entrants, key=lambda entrant: -entrant.score)
    score = f"**{leader.score}\N{EN DASH}{other.score}**"
    if leader.score == other.score:
        return [say("Series tied at {score}", score=score)]
    return [say("{player} leads {score}", player=names[leader.player], score=score)]


def _forfeit(card: ContestCard, say: Voice) -> list[str]:
    return [say("{player} forfeited", player=card.names[one.player]) for one in card.progress]


def _boards(card: ContestCard, room: int, say: Voice) -> list[str]:
    """Both games. A secret that they share stands once, above them."""
    pegs = card.contest.board.pegs
    secrets = [secret_row(game.secret, pegs, Columns.of(pegs, 1, say), say) for game in card.boards]
    lines = secrets[:1] if len(set(secrets)) == 1 else []
    shared, each = bool(lines), (room - length(lines)) // 2
    for game, secret in zip(card.boards, secrets, strict=True):
        board = [say(_how_it_went(game), player=card.names[game.owner])]
        board += [*([] if shared else [secret]), *played_rows(game.clues, say)]
        while length(board) > each:
            board.pop()
        lines += board
    return lines


def _how_it_went(game: VisibleGame) -> Phrase:
    if game.ending is Ending.CRACKED:
        return phrase("{player} cracked it in {guesses}", guesses=len(game.rows))
    if game.ending is Ending.ABANDONED:
        return phrase("{player} ran out of time")
    if game.ending is Ending.GAVE_UP:
        return phrase("{player} forfeited")
    if game.ending is Ending.WALKOVER:
        return phrase("{player} won by forfeit")
    if game.ending is Ending.OUTRUN:
        return phrase("{player} could not catch up")
    return phrase("{player} ran out of tries")
