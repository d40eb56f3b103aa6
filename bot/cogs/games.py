"""Starting, showing and giving up games."""

from functools import partial

from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str

from ..engine.modes import MODES
from ..engine.settings import Settings, Wish
from ..engine.solver.levels import Level
from ..render.board import give_up_question
from ..render.controls import Look
from ..render.forms import host_form
from ..render.help import Help, help_page
from ..render.links import Go
from ..render.screen import Press
from ..service import boards, preferences, starting
from .base import GameCog, on_click, on_form, pressed
from .options import BOARD_OPTIONS, Colors, Pegs, Tries
from .reply import Reply
from .routes import Intent
from .showings import of_board


class Games(GameCog):
    @app_commands.command(description=locale_str("Start a game of Mastermind."))
    @app_commands.describe(
        mode=locale_str("Who makes the code and who breaks it (default: solo)"),
        tries=locale_str("0 for unlimited (default: pegs + colors)"),
        take_turns=locale_str("In coop and host: nobody plays twice running"),
        level=locale_str("In bot mode: how well I guess (default: perfect)"),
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
    ) -> None:
        async with self.answering(interaction) as reply:
            chosen = Level(level) if level else None
            wish = Wish(MODES[mode], pegs, colors, duplicates, tries, take_turns, chosen)
            await self._start(reply, Press(Go.NEW, wish=wish))

    @app_commands.command(
        description=locale_str("Show your game here again, or the last one that finished.")
    )
    async def board(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.summon(reply, await boards.current(reply.call))

    @app_commands.command(
        description=locale_str("Give up and show the secret. It counts as a loss.")
    )
    async def reveal(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.moved(reply, await boards.give_up(reply.call))

    @app_commands.command(description=locale_str("The rules, an example, and how to type."))
    async def help(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._help(reply, Press(Go.HELP))

    @on_click(Go.NEW)
    @on_form(Go.NEW)
    async def _start(self, reply: Reply, press: Press, secret: str | None = None) -> None:
        started = await starting.start(
            reply.call, press.wish or Wish(), replacing=press.target, secret=secret
        )
        if isinstance(started, Settings):
            await reply.ask(host_form(started, press.target, reply.say))
            return
        if started.given_up:
            await self.summon(reply, started.given_up)
        await self.summon(reply, started.view)

    @on_click(Go.RESUME)
    async def _resume(self, reply: Reply, press: Press) -> None:
        await self.summon(reply, await boards.resume(reply.call, pressed(press)))

    @on_click(Look.OPEN)
    async def _open(self, reply: Reply, press: Press) -> None:
        view = await boards.resume(reply.call, pressed(press))
        await self.keeper.show(reply, Intent.OPEN, of_board(view))

    @on_click(Look.FOLLOW)
    async def _follow(self, reply: Reply, press: Press) -> None:
        view = await boards.look(reply.call, press.target)
        await self.keeper.show(reply, Intent.OPEN, of_board(view))

    @on_click(Look.SCROLL)
    async def _scroll(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await boards.look(reply.call, press.target), press.value)

    @on_click(Look.ASK_TO_GIVE_UP)
    async def _ask_to_give_up(self, reply: Reply, press: Press) -> None:
        view = await boards.prepare_to_give_up(reply.call, pressed(press))
        question = of_board(view)._replace(own=partial(give_up_question, view))
        await self.keeper.show(reply, Intent.OPEN, question)

    @on_click(Look.GIVE_UP)
    async def _give_up(self, reply: Reply, press: Press) -> None:
        await self.moved(reply, await boards.give_up(reply.call, pressed(press)))

    @on_click(Go.HELP, Help.TURN_PAGE)
    async def _help(self, reply: Reply, press: Press) -> None:
        await preferences.consult(reply.call)
        await reply.privately(help_page(reply.say, press.value), in_place=press.action != Go.HELP)
