"""Settings, and being forgotten."""

import time
from collections.abc import Callable

import discord
from discord import ChannelType, Interaction, app_commands
from discord.app_commands import Choice, Range, Transform, locale_str

from ..delivery.reply import Reply
from ..engine.daily_card import Channel
from ..engine.reading.zones import LONGEST_NAME, suggest_zones
from ..engine.settings import Preferences
from ..engine.text.languages import language as language_of
from ..engine.text.languages import own_names
from ..engine.text.phrases import phrase
from ..render.controls import Look
from ..render.daily_card import DailyAction, plan_screen
from ..render.links import Go
from ..render.notices import notice
from ..render.preferences import THEMES, Prefer, board_screen, forget_question, settings_screen
from ..render.screen import Press
from ..service import daily_cards, forgetting, preferences
from ..service.daily_cards import CardChannel
from .base import BOARD_OPTIONS, Colors, GameCog, Pegs, on_click

_TEXT_CHANNELS = [ChannelType.text, ChannelType.news]


class TextChannelId(app_commands.Transformer):
    """discord.py's own fails for a channel of a server that the bot is not in."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return _TEXT_CHANNELS

    async def transform(self, _: Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


def _card_channel(interaction: Interaction, channel: int) -> CardChannel:
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if guild is None:
        return CardChannel(
            channel, phrase("I can post by myself only in a server that has added me.")
        )
    if channel == interaction.channel_id:
        if interaction.channel and interaction.channel.type not in _TEXT_CHANNELS:
            return CardChannel(channel, phrase("I can post the card only in a text channel."))
        may = interaction.app_permissions
    else:
        known = guild.get_channel(channel)
        may = known.permissions_for(guild.me) if known else discord.Permissions.none()
    if may.view_channel and may.send_messages:
        return CardChannel(channel)
    # Translators: View Channel and Send Messages are permissions, as Discord names them.
    obstacle = phrase(
        "I may not post in {channel}. Give me View Channel and Send Messages there, and try again.",
        channel=Channel(channel),
    )
    return CardChannel(channel, obstacle)


AUTOMATIC = "auto"
MOST_CHOICES = 25
_OF_THE_BOARD = (Prefer.BOARD, Prefer.PEGS, Prefer.COLORS, Prefer.DUPLICATES)
_CHANGES: dict[str, Callable[[int], Preferences]] = {
    Prefer.THEME: lambda value: Preferences(list(THEMES)[value]),
    Prefer.PEGS: lambda value: Preferences(pegs=value),
    Prefer.COLORS: lambda value: Preferences(colors=value),
    Prefer.DUPLICATES: lambda value: Preferences(duplicates=bool(value)),
}


class PreferenceCommands(GameCog):
    @app_commands.command(description=locale_str("Your theme, language and usual board."))
    @app_commands.describe(
        theme=locale_str("How pegs look. Words is for screen readers"),
        language=locale_str("The language that I answer in"),
        server=locale_str("Set the server's defaults instead of yours (needs Manage Server)"),
        timezone=locale_str("Where the server's daily turns at midnight: a city, or like UTC+2"),
        daily_channel=locale_str("Where I post the server's daily card each day"),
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
        timezone: Range[str, 1, LONGEST_NAME] | None = None,
        daily_channel: Transform[int, TextChannelId] | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            changes = Preferences(
                theme, pegs, colors, duplicates, "" if language == AUTOMATIC else language
            )
            plan = None
            if timezone or daily_channel:
                place = _card_channel(interaction, daily_channel) if daily_channel else None
                plan = await daily_cards.change_plan(reply.call, zone=timezone, place=place)
            if not plan or changes != Preferences():
                view = await preferences.change(reply.call, changes, for_server=server)
                panel = settings_screen(view, self.voices.own_pegs, reply.say)
                await reply.send(panel, private=True)
            if plan:
                await reply.send(plan_screen(plan, reply.say), private=True)

    @settings.autocomplete("timezone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        """It cannot be deferred, so it never waits for the database."""
        locale = language_of(interaction.locale.value).locale
        zones = suggest_zones(typed[:LONGEST_NAME], locale, time.time())[:MOST_CHOICES]
        return [Choice(name=zone.replace("_", " "), value=zone) for zone in zones]

    @app_commands.command(
        name="forget-me",
        description=locale_str("Erase your games, stats and settings. It asks first."),
    )
    async def forget_me(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._ask_to_forget(reply, Press(Prefer.ASK_TO_FORGET))

    @on_click(Go.SETTINGS, Prefer.SWITCH, Prefer.RESET, Prefer.BOARD)
    async def _open(self, reply: Reply, press: Press) -> None:
        await self._show(reply, press, Preferences())

    @on_click(Prefer.THEME, Prefer.PEGS, Prefer.COLORS, Prefer.DUPLICATES)
    async def _change(self, reply: Reply, press: Press) -> None:
        await self._show(reply, press, _CHANGES[press.action](press.value))

    @on_click(Prefer.DAILY, DailyAction.SHOW, DailyAction.POST_HERE)
    async def _plan(self, reply: Reply, press: Press) -> None:
        call, wanted = reply.call, bool(press.value)
        if press.action == DailyAction.SHOW:
            plan = await daily_cards.change_plan(call, card=wanted)
        elif press.action == DailyAction.POST_HERE:
            here = _card_channel(reply.interaction, call.caller.channel) if wanted else None
            plan = await daily_cards.change_plan(call, place=here, stop_posting=not wanted)
        else:
            plan = await daily_cards.change_plan(call)
        await reply.privately(plan_screen(plan, reply.say), in_place=True)

    @on_click(Look.NEXT_THEME)
    async def _next_theme(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await preferences.next_theme(reply.call, press.target))

    @on_click(Prefer.ASK_TO_FORGET)
    async def _ask_to_forget(self, reply: Reply, _: Press) -> None:
        await reply.privately(forget_question(reply.say), in_place=True)

    @on_click(Prefer.FORGET)
    async def _forget(self, reply: Reply, press: Press) -> None:
        if press.value:
            await forgetting.forget(reply.call)
            outcome = reply.say("Erased. Messages already posted stay until they are deleted.")
        else:
            outcome = reply.say("Nothing was erased.")
        await reply.update(notice(outcome))

    async def _show(self, reply: Reply, press: Press, changes: Preferences) -> None:
        view = await preferences.change(
            reply.call, changes, for_server=bool(press.target), reset=press.action == Prefer.RESET
        )
        if press.action in _OF_THE_BOARD:
            screen = board_screen(view, reply.say)
        else:
            screen = settings_screen(view, self.voices.own_pegs, reply.say)
        await reply.privately(screen, in_place=press.action != Go.SETTINGS)
