"""Starting, showing and giving up games."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from ..engine.modes import MODES
from ..engine.settings import Settings, Wish
from ..engine.solver.levels import Level
from ..render.board import give_up_question, own_board
from ..render.forms import host_form
from ..render.help import help_page
from ..render.screen import Action, Press
from ..service import boards, starting
from .base import GameCog, OnClick, OnForm, pressed
from .options import BOARD_OPTIONS, Colors, Pegs, Tries
from .reply import Reply


class Games(GameCog):
    def clicks(self) -> dict[Action, OnClick]:
        return {
            Action.NEW: self._start,
            Action.RESUME: self._resume,
            Action.OPEN: self._open,
            Action.FOLLOW: self._follow,
            Action.SCROLL: self._scroll,
            Action.ASK_TO_GIVE_UP: self._ask_to_give_up,
            Action.GIVE_UP: self._give_up,
            Action.HELP: self._help,
            Action.TURN_PAGE: self._turn_page,
        }

    def forms(self) -> dict[Action, OnForm]:
        return {Action.NEW: self._start}

    @app_commands.command()
    @app_commands.describe(
        mode="Who makes the code and who breaks it (default: solo)",
        tries="0 for unlimited (default: pegs + colors)",
        take_turns="In coop and host: nobody plays twice running",
        level="In bot mode: how well I guess (default: perfect)",
        **BOARD_OPTIONS,
    )
    @app_commands.choices(
        mode=[
            Choice(name="solo: you break my code", value="solo"),
            Choice(name="bot: I break your code", value="bot"),
            Choice(name="coop: the channel breaks my code", value="coop"),
            Choice(name="host: the channel breaks your code", value="host"),
        ],
        level=[Choice(name=level.value, value=level.value) for level in Level],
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
        """Start a game of Mastermind."""
        async with self.answering(interaction) as reply:
            chosen = Level(level) if level else None
            wish = Wish(MODES[mode], pegs, colors, duplicates, tries, take_turns, chosen)
            await self._start(reply, Press(Action.NEW, wish=wish))

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        """Show your game here again, or the last one that finished."""
        async with self.answering(interaction) as reply:
            await self.presenter.post(reply, await boards.current(reply.call))

    @app_commands.command()
    async def reveal(self, interaction: Interaction) -> None:
        """Give up and show the secret. It counts as a loss."""
        async with self.answering(interaction) as reply:
            await self.presenter.post(reply, await boards.give_up(reply.call))

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        """The rules, an example, and how to type."""
        async with self.answering(interaction) as reply:
            await self._help(reply, Press(Action.HELP))

    async def _start(self, reply: Reply, press: Press, secret: str | None = None) -> None:
        started = await starting.start(
            reply.call, press.wish or Wish(), replacing=press.target, secret=secret
        )
        if isinstance(started, Settings):
            await reply.ask(host_form(started, press.target))
            return
        if started.given_up:
            await self.presenter.post(reply, started.given_up)
        await self.presenter.post(reply, started.view)

    async def _resume(self, reply: Reply, press: Press) -> None:
        await self.presenter.post(reply, await boards.resume(reply.call, pressed(press)))

    async def _open(self, reply: Reply, press: Press) -> None:
        view = await boards.resume(reply.call, pressed(press))
        await self.presenter.open(reply, view, own_board(view))

    async def _follow(self, reply: Reply, press: Press) -> None:
        view = await boards.look(reply.call, press.target)
        await self.presenter.open(reply, view, own_board(view))

    async def _scroll(self, reply: Reply, press: Press) -> None:
        await self.presenter.redraw(reply, await boards.look(reply.call, press.target), press.value)

    async def _ask_to_give_up(self, reply: Reply, press: Press) -> None:
        view = await boards.prepare_to_give_up(reply.call, pressed(press))
        await self.presenter.open(reply, view, give_up_question(view))

    async def _give_up(self, reply: Reply, press: Press) -> None:
        await self.presenter.moved(reply, await boards.give_up(reply.call, pressed(press)))

    async def _help(self, reply: Reply, press: Press) -> None:
        await reply.send(help_page(await boards.theme(reply.call)), private=True)

    async def _turn_page(self, reply: Reply, press: Press) -> None:
        await reply.update(help_page(await boards.theme(reply.call), press.value))
