"""Starting games, and entering one's own secret."""

from discord import app_commands
from discord.app_commands import Choice, locale_str

from ..delivery.reply import Reply
from ..engine.code import Code
from ..engine.modes import MODES
from ..engine.settings import Wish
from ..engine.solver.levels import Level
from ..render.answering import Answer
from ..render.entering import Secret, Type, decode_pad, secret_form
from ..render.help import ways_screen
from ..render.links import Go
from ..render.screen import Press
from ..service import answering, starting
from ..service.caller import ANY_REVISION, DM, SeenBoard
from .base import (
    BOARD_OPTIONS,
    DIGITS_OPTION,
    Colors,
    GameCog,
    Pegs,
    Tries,
    Votes,
    command,
    on_click,
    on_form,
)


class Starting(GameCog):
    @command(locale_str("Start a game of Mastermind."))
    @app_commands.describe(
        mode=locale_str("Who makes the code and who breaks it (default: solo)"),
        tries=locale_str("0 for unlimited (default: pegs + colors)"),
        take_turns=locale_str("In coop and host: nobody plays twice running"),
        level=locale_str("In bot mode: how well I guess (default: perfect)"),
        votes=locale_str("In coop and host: how many must back a row (default: 1)"),
        private=locale_str("In a one-player mode: only you see the board"),
        digits=DIGITS_OPTION,
        **BOARD_OPTIONS,
    )
    @app_commands.choices(
        mode=[Choice(name=m.pitch.text, value=m.name) for m in MODES.values() if m.pitch],
        level=[
            Choice(name=locale_str("perfect: the fewest guesses"), value=Level.PERFECT.value),
            Choice(name=locale_str("knuth: Knuth's classic method"), value=Level.KNUTH.value),
            Choice(name=locale_str("casual: any code that fits"), value=Level.CASUAL.value),
        ],
    )
    async def new(
        self,
        reply: Reply,
        mode: str = "solo",
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
        tries: Tries | None = None,
        take_turns: bool = False,
        level: str | None = None,
        votes: Votes = 1,
        private: bool = False,
        digits: bool = False,
    ) -> None:
        chosen = Level(level) if level else None
        wish = Wish(
            MODES[mode], pegs, colors, duplicates, tries, take_turns, chosen, votes, private, digits
        )
        await self._new(reply, Press(Go.NEW, wish=wish))

    @on_click(Go.WAYS)
    async def _ways(self, reply: Reply, press: Press) -> None:
        in_company = reply.call.caller.server != DM
        screen = ways_screen(
            reply.say, press.target, in_company=in_company, private=bool(press.value)
        )
        await reply.send(screen, private=True)

    @on_click(Go.NEW, Go.SWITCH)
    async def _new(self, reply: Reply, press: Press) -> None:
        if not (press.wish and press.wish.mode.hosted):
            await self._start(reply, press)
            return
        settings = await starting.plan(reply.call, press.wish, _given_up_by(press))
        await self.open_pad(reply, settings, press.target, in_place=bool(_given_up_by(press)))

    @on_click(Answer.TELL_SECRET)
    async def _ask_for_code(self, reply: Reply, press: Press) -> None:
        game = (await answering.look(reply.call, SeenBoard(press.target, ANY_REVISION))).game
        await self.open_pad(reply, game.settings, game.id)

    @on_click(Secret.TYPE)
    async def _type(self, reply: Reply, press: Press) -> None:
        await reply.ask(secret_form(decode_pad(press), reply.say))

    @on_click(Secret.SUBMIT)
    async def _submit(self, reply: Reply, press: Press) -> None:
        pad = decode_pad(press)
        take = self._start if pad.settings.mode.hosted else self._tell
        await take(reply, press, await starting.read_secret(reply.call, pad))

    @on_form(Go.NEW)
    async def _host_typed(self, reply: Reply, press: Press, text: str) -> None:
        await self._start(
            reply, press, await starting.read_secret(reply.call, decode_pad(press), text)
        )

    @on_form(Type.SECRET)
    async def _tell(self, reply: Reply, press: Press, secret: str | Code) -> None:
        view = await answering.tell_secret(
            reply.call, secret, SeenBoard(press.target, ANY_REVISION)
        )
        await self.close_pad(reply, view.game.secret or ())
        await self.moved(reply, view)

    async def _start(self, reply: Reply, press: Press, secret: Code | None = None) -> None:
        started = await starting.start(
            reply.call,
            press.wish or Wish(),
            replacing=_given_up_by(press),
            leaving=press.target,
            secret=secret,
        )
        if secret:
            await self.close_pad(reply, secret)
        elif _given_up_by(press):
            answer = reply.say("**Given up.**") if started.given_up else reply.say("It is over.")
            await self.close_question(reply, answer)
        if started.given_up:
            await self.summon(reply, started.given_up)
        if reply.source and reply.source.id == started.view.game.message:
            await self.redraw(reply, started.view)
        else:
            await self.summon(reply, started.view)


def _given_up_by(press: Press) -> int:
    """The id of the game that the press agrees to give up. Switching modes gives up none."""
    return 0 if press.action == Go.SWITCH else press.target
