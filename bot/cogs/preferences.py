"""Settings, and being forgotten."""

from collections.abc import Callable

from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str

from ..engine.languages import own_names
from ..engine.preferences import Preferences
from ..render.controls import Look
from ..render.links import Go
from ..render.notices import notice
from ..render.preferences import THEMES, Prefer, forget_question, settings_screen
from ..render.screen import Press
from ..service import preferences
from .base import GameCog, on_click
from .options import BOARD_OPTIONS, Colors, Pegs
from .reply import Reply

AUTOMATIC = "auto"
_CHANGES: dict[str, Callable[[int], Preferences]] = {
    Prefer.THEME: lambda value: Preferences(list(THEMES)[value]),
    Prefer.PEGS: lambda value: Preferences(pegs=value),
    Prefer.COLORS: lambda value: Preferences(colors=value),
    Prefer.DUPLICATES: lambda value: Preferences(duplicates=bool(value)),
}


class Preferring(GameCog):
    @app_commands.command(description=locale_str("Your theme, language and usual board."))
    @app_commands.describe(
        theme=locale_str("How pegs look. Words is for screen readers"),
        language=locale_str("The language that I answer in"),
        server=locale_str("Set the server's defaults instead of yours (needs Manage Server)"),
        **BOARD_OPTIONS,
    )
    @app_commands.choices(
        theme=[Choice(name=t.text, value=name) for name, t in THEMES.items()],
        language=[
            Choice(name=locale_str("The same as Discord"), value=AUTOMATIC),
            *(Choice(name=name, value=tag) for tag, name in own_names().items()),
        ],
    )
    async def settings(
        self,
        interaction: Interaction,
        theme: str | None = None,
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
        server: bool = False,
        language: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            changes = Preferences(
                theme, pegs, colors, duplicates, "" if language == AUTOMATIC else language
            )
            view = await preferences.change(reply.call, changes, for_server=server)
            await reply.send(settings_screen(view, self.voices.own_pegs, reply.say), private=True)

    @app_commands.command(
        name="forget-me",
        description=locale_str("Erase your games, stats and settings. It asks first."),
    )
    async def forget_me(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._ask_to_forget(reply, Press(Prefer.ASK_TO_FORGET))

    @on_click(Go.SETTINGS, Prefer.SWITCH, Prefer.RESET)
    async def _open(self, reply: Reply, press: Press) -> None:
        await self._show(reply, press, Preferences())

    @on_click(Prefer.THEME, Prefer.PEGS, Prefer.COLORS, Prefer.DUPLICATES)
    async def _change(self, reply: Reply, press: Press) -> None:
        await self._show(reply, press, _CHANGES[press.action](press.value))

    @on_click(Look.NEXT_THEME)
    async def _next_theme(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await preferences.next_theme(reply.call, press.target))

    @on_click(Prefer.ASK_TO_FORGET)
    async def _ask_to_forget(self, reply: Reply, _: Press) -> None:
        await preferences.consult(reply.call)
        await reply.privately(forget_question(reply.say), in_place=True)

    @on_click(Prefer.FORGET)
    async def _forget(self, reply: Reply, press: Press) -> None:
        if press.value:
            await preferences.forget(reply.call)
            outcome = reply.say("Erased. Messages already posted stay until they are deleted.")
        else:
            await preferences.consult(reply.call)
            outcome = reply.say("Nothing was erased.")
        await reply.update(notice(outcome))

    async def _show(self, reply: Reply, press: Press, changes: Preferences) -> None:
        view = await preferences.change(
            reply.call, changes, for_server=bool(press.target), reset=press.action == Prefer.RESET
        )
        screen = settings_screen(view, self.voices.own_pegs, reply.say)
        await reply.privately(screen, in_place=press.action != Go.SETTINGS)
