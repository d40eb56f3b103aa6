"""Settings, and being forgotten."""

from collections.abc import Callable

from discord import Interaction, app_commands
from discord.app_commands import Choice

from ..engine.preferences import Preferences
from ..render.notices import notice
from ..render.preferences import THEME_NAMES, forget_question, settings_screen
from ..render.screen import Action, Press
from ..service import preferences
from .base import GameCog, OnClick
from .options import BOARD_OPTIONS, Colors, Pegs
from .reply import Reply

_CHANGES: dict[Action, Callable[[int], Preferences]] = {
    Action.SETTINGS: lambda _: Preferences(),
    Action.SWITCH_SETTINGS: lambda _: Preferences(),
    Action.RESET_SETTINGS: lambda _: Preferences(),
    Action.SET_THEME: lambda value: Preferences(THEME_NAMES[value]),
    Action.SET_PEGS: lambda value: Preferences(pegs=value),
    Action.SET_COLORS: lambda value: Preferences(colors=value),
    Action.SET_DUPLICATES: lambda value: Preferences(duplicates=bool(value)),
}


class Preferring(GameCog):
    def clicks(self) -> dict[Action, OnClick]:
        return {
            **dict.fromkeys(_CHANGES, self._change),
            Action.NEXT_THEME: self._next_theme,
            Action.ASK_TO_FORGET: self._ask_to_forget,
            Action.FORGET: self._forget,
        }

    @app_commands.command()
    @app_commands.describe(
        theme="How pegs look. Shapes and digits don't rely on color",
        server="Set the server's defaults instead of yours (needs Manage Server)",
        **BOARD_OPTIONS,
    )
    @app_commands.choices(theme=[Choice(name=name, value=name) for name in THEME_NAMES])
    async def settings(
        self,
        interaction: Interaction,
        theme: str | None = None,
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
        server: bool = False,
    ) -> None:
        """Your theme and your usual board."""
        async with self.answering(interaction) as reply:
            changes = Preferences(theme, pegs, colors, duplicates)
            view = await preferences.change(reply.call, changes, for_server=server)
            await reply.send(settings_screen(view), private=True)

    @app_commands.command(name="forget-me")
    async def forget_me(self, interaction: Interaction) -> None:
        """Erase your games, stats and settings. It asks first."""
        async with self.answering(interaction) as reply:
            await self._ask_to_forget(reply, Press(Action.ASK_TO_FORGET))

    async def _change(self, reply: Reply, press: Press) -> None:
        view = await preferences.change(
            reply.call,
            _CHANGES[press.action](press.value),
            for_server=bool(press.target),
            reset=press.action is Action.RESET_SETTINGS,
        )
        await reply.privately(settings_screen(view), in_place=press.action is not Action.SETTINGS)

    async def _next_theme(self, reply: Reply, press: Press) -> None:
        await self.presenter.redraw(reply, await preferences.next_theme(reply.call, press.target))

    async def _ask_to_forget(self, reply: Reply, _: Press) -> None:
        await reply.privately(forget_question(), in_place=True)

    async def _forget(self, reply: Reply, press: Press) -> None:
        if not press.value:
            await reply.update(notice("Nothing was erased."))
            return
        await preferences.forget(reply.call)
        await reply.update(notice("Erased. Messages already posted stay until they are deleted."))
