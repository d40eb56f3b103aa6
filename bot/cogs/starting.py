"""Starting games, and entering one's own secret."""

from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str

from ..engine.board import Board
from ..engine.code import Code
from ..engine.modes import MODES
from ..engine.settings import Settings, Wish
from ..engine.solver.levels import Level
from ..engine.view import Pad
from ..render.answering import Answer
from ..render.forms import Type, secret_form
from ..render.links import Go
from ..render.pad import Secret, pad_closed, pad_screen
from ..render.screen import Press
from ..render.ways import ways_screen
from ..service import answering, pads, preferences, starting
from ..service.seat import ANY_REVISION, DM, Pressed
from .base import GameCog, on_click, on_form
from .options import BOARD_OPTIONS, Colors, Pegs, Tries, Votes
from .reply import Reply


class Starting(GameCog):
    @app_commands.command(description=locale_str("Start a game of Mastermind."))
    @app_commands.describe(
        mode=locale_str("Who makes the code and who breaks it (default: solo)"),
        tries=locale_str("0 for unlimited (default: pegs + colors)"),
        take_turns=locale_str("In coop and host: nobody plays twice running"),
        level=locale_str("In bot mode: how well I guess (default: perfect)"),
        votes=locale_str("In coop and host: how many must back a row (default: 1)"),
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
        interaction: Interaction,
        mode: str = "solo",
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
        tries: Tries | None = None,
        take_turns: bool = False,
        level: str | None = None,
        votes: Votes = 1,
    ) -> None:
        async with self.answering(interaction) as reply:
            chosen = Level(level) if level else None
            wish = Wish(MODES[mode], pegs, colors, duplicates, tries, take_turns, chosen, votes)
            await self._start(reply, Press(Go.NEW, wish=wish))

    @on_click(Go.WAYS)
    async def _ways(self, reply: Reply, press: Press) -> None:
        await preferences.consult(reply.call)
        screen = ways_screen(reply.say, press.target, in_company=reply.call.seat.server != DM)
        await reply.send(screen, private=True)

    @on_click(Go.NEW, Go.SWITCH)
    async def _start(self, reply: Reply, press: Press, secret: Code | None = None) -> None:
        leaving, replacing = (press.target, 0) if press.action == Go.SWITCH else (0, press.target)
        started = await starting.start(
            reply.call, press.wish or Wish(), replacing=replacing, leaving=leaving, secret=secret
        )
        if isinstance(started, Settings):
            await self._open_pad(reply, started, replacing)
            return
        if secret:
            await self._close_pad(reply, secret)
        if started.given_up:
            await self.summon(reply, started.given_up)
        if reply.source and reply.source.id == started.view.game.message:
            await self.redraw(reply, started.view)
        else:
            await self.summon(reply, started.view)

    @on_form(Go.NEW)
    async def _host_typed(self, reply: Reply, press: Press, text: str) -> None:
        await self._start(reply, press, await pads.typed(reply.call, press.wish or Wish(), text))

    @on_click(Answer.TELL_SECRET, Type.SECRET)
    async def _tell(self, reply: Reply, press: Press) -> None:
        game = (await answering.look(reply.call, Pressed(press.target, ANY_REVISION))).game
        await self._open_pad(reply, game.settings, game.id)

    @on_form(Type.SECRET)
    async def _told(self, reply: Reply, press: Press, code: str | Code) -> None:
        view = await answering.tell_secret(reply.call, code, Pressed(press.target, ANY_REVISION))
        await self._close_pad(reply, view.game.secret or ())
        await self.moved(reply, view)

    @on_click(Secret.TAP)
    async def _tap(self, reply: Reply, press: Press) -> None:
        pad = await pads.tap(reply.call, _pad(press), press.value)
        await self.keeper.update(reply, pad_screen(pad, reply.say))

    @on_click(Secret.TAKE_BACK)
    async def _take_back(self, reply: Reply, press: Press) -> None:
        pad = await pads.take_back(reply.call, _pad(press))
        await self.keeper.update(reply, pad_screen(pad, reply.say))

    @on_click(Secret.TYPE)
    async def _type(self, reply: Reply, press: Press) -> None:
        await preferences.consult(reply.call)
        await reply.ask(secret_form(_pad(press), reply.say))

    @on_click(Secret.SUBMIT)
    async def _submit(self, reply: Reply, press: Press) -> None:
        pad = _pad(press)
        secret = await pads.entered(reply.call, pad)
        await (self._start if pad.settings.mode.hosted else self._told)(reply, press, secret)

    async def _open_pad(self, reply: Reply, settings: Settings, game: int) -> None:
        pad = Pad(settings, game, note=reply.call.seat.action)
        await reply.send(pad_screen(pad, reply.say), private=True)

    async def _close_pad(self, reply: Reply, secret: Code) -> None:
        if reply.source_is_private:
            await self.keeper.update(reply, pad_closed(secret, reply.say))


def _pad(press: Press) -> Pad:
    return Pad((press.wish or Wish()).settings(Board()), press.target, press.revision)
