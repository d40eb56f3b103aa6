"""A channel's shared board, with its proposals and votes."""

from collections.abc import Sequence

from ..engine.code import Code
from ..engine.draft import Slots
from ..engine.game import Ending, VisibleGame, leading_proposals
from ..engine.text.phrases import Pegs, Phrase, phrase, plural
from ..engine.view import View
from . import controls
from .board import Panel, Screens
from .controls import Look
from .entering import type_button
from .rows import Columns, signed
from .screen import Action, Button, Buttons, Press, Screen, Tone, even_rows
from .voice import Voice, small
from .widths import EMOJI, ROOM, SPACE, span


class Vote(Action):
    BACK = "back-row"
    ASK = "votes?"
    SET = "votes"


def encode_backing(game: VisibleGame, guess: Code) -> Press:
    """A vote for a row: a 1, which keeps leading zeros, and then the row's color numbers."""
    return Press.on(game, Vote.BACK, int("1" + "".join(map(str, guess))))


def decode_backing(press: Press) -> Code:
    return tuple(map(int, str(press.value)[1:]))


class ChannelScreens(Screens):
    """A shared game. Its message is the same for all, and each enters rows on a private board."""

    anyones_turn = phrase("Anyone here can play the next row.")

    def board(self, view: View, say: Voice, scroll: int = 0) -> Screen:
        game = view.game
        if game.ending:
            return self.own_board(view, say, scroll)
        lines = list(map(small, super().notes(view, say)))
        if (votes := game.settings.votes) == 1:
            lines.append(say(self.whose_turn(view)))
        else:
            how = plural(
                "Propose a row or back one. **{count} vote** plays it.",
                "Propose a row or back one. **{count} votes** play it.",
                votes,
            )
            lines += [say(how), *_proposals(view, say)]
            if view.proposals:
                way_out = say("After 10 minutes without a row, lower the votes under More.")
                lines.append(small(way_out))
        buttons = [
            Button(say("Make a guess"), Press.on(game, Look.OPEN), Tone.MAIN),
            type_button(game, say),
            controls.more_button(game, say),
        ]
        panel = Panel(lines, [buttons], _backing_buttons(view, say))
        return self.framed(view, say, panel, None, scroll)

    def whose_turn(self, view: View) -> Phrase:
        game = view.game
        if game.settings.take_turns and game.rows and (last := game.rows[-1].player):
            return phrase("Anyone but {player} can play the next row.", player=view.names[last])
        return self.anyones_turn

    def invitation(self, game: VisibleGame) -> Phrase:
        if game.settings.votes > 1:
            return phrase("Tap {colors} to propose a row.")
        return phrase("Tap {colors}, then **Submit**.")

    def notes(self, view: View, say: Voice) -> list[str]:
        awaited = [say("🗳️ Your row is waiting for votes.")] * view.awaits_votes
        return [*super().notes(view, say), *_proposals(view, say), *awaited]

    def options(self, view: View, say: Voice) -> Buttons:
        label = say("Votes: {votes}", votes=view.game.settings.votes)
        offered = view.may_end or view.proposals
        votes = [Button(label, Press.on(view.game, Vote.ASK))] if offered else []
        return [*votes, *super().options(view, say)]

    def give_up_warning(self, game: VisibleGame) -> Phrase:
        return phrase("**{game}: give up?** It ends for everyone.", game=game.mode.label)

    def outcome(self, view: View) -> list[Phrase]:
        game = view.game
        if game.ending is Ending.CRACKED:
            cracked = plural(
                "🎉 **Congratulations!** {player} cracked it in {count} guess.",
                "🎉 **Congratulations!** {player} cracked it in {count} guesses.",
                len(game.rows),
            )
            return [cracked.given(player=view.names[game.rows[-1].player])]
        if game.ended_by:
            return [phrase("**Ended by {player}.**", player=view.names[game.ended_by])]
        if game.ending is Ending.GAVE_UP and game.owner is None:
            return [phrase("**Ended:** its starter left.")]
        return super().outcome(view)

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        first, last = super().afterwards(view, say)
        return [first, [*last, Button(say("My theme"), Press.on(view.game, Look.FOLLOW))]]


class HostedScreens(ChannelScreens):
    """A shared game whose secret was set by a host, who only watches."""

    anyones_turn = phrase("Anyone but the host can play the next row.")

    def active_row(self, view: View) -> Slots | None:
        return None if view.game.is_host(view.viewer) else view.draft.slots

    def playing(self, view: View, say: Voice) -> Panel:
        game = view.game
        if not game.is_host(view.viewer):
            return super().playing(view, say)
        buttons = [controls.refresh(game, say), controls.more_button(game, say)]
        return Panel([say("You set this secret, so the guessing is up to the others.")], [buttons])

    def aids(self, view: View, say: Voice) -> Buttons:
        return [] if view.game.is_host(view.viewer) else super().aids(view, say)

    def outcome(self, view: View) -> list[Phrase]:
        if view.game.ending is not Ending.OUT_OF_TRIES:
            return super().outcome(view)
        held = phrase("🎉 **Out of tries.** Congratulations, {host}: your code held.")
        return [held.given(host=view.names[view.game.owner])]


def _proposals(view: View, say: Voice) -> list[str]:
    game, shown = view.game, leading_proposals(view.proposals)
    votes = game.settings.votes
    columns = Columns(3, False, ROOM - span(3) - game.board.pegs * EMOJI - 2 * SPACE)
    lines = [
        signed(
            f"`{len(backers)}/{votes}` {say.fact(Pegs(guess))}",
            view.names[backers[0]],
            columns,
            say,
        )
        for guess, backers in shown
    ]
    if hidden := len(view.proposals) - len(shown):
        lines.append(small(say(plural("{count} more proposal", "{count} more proposals", hidden))))
    return lines


def _backing_buttons(view: View, say: Voice) -> list[Buttons]:
    """A button for each leading proposal. It carries the row itself, as the list may change."""
    buttons = [
        Button(say.typed(guess), encode_backing(view.game, guess), emoji="👍")
        for guess, _ in leading_proposals(view.proposals)
    ]
    return even_rows(buttons, 2)


def votes_question(view: View, offered: Sequence[int], say: Voice) -> Screen:
    game = view.game
    choices = [
        Button(
            str(n),
            Press.on(game, Vote.SET, n),
            Tone.MAIN if n == game.settings.votes else Tone.PLAIN,
        )
        for n in offered
    ]
    return Screen([say("How many members must back a row before it is played?")], [choices])
