"""Settings, and being forgotten."""

import time
from typing import Any

import discord
from discord import ChannelType, Interaction, app_commands
from discord.app_commands import Choice, Range, Transform, locale_str

from ..delivery.permissions import TEXT_CHANNELS, why_no_play
from ..delivery.reply import Reply
from ..engine.daily import HOURS
from ..engine.preferences import NO_PREFERENCES, Preferences, PreferencesView
from ..engine.reading.zones import LONGEST_NAME, suggest_zones
from ..engine.refusals import BadSettings
from ..engine.text.languages import language as language_of
from ..engine.text.languages import own_names
from ..engine.text.phrases import Role, phrase
from ..render.daily_card import warning
from ..render.links import Go
from ..render.notices import notice
from ..render.preferences import (
    THEMES,
    Prefer,
    SettingsPress,
    board_screen,
    forget_question,
    languages_screen,
    settings_screen,
    themes_screen,
)
from ..render.screen import Press, Screen
from ..service import forgetting, preferences
from .base import BOARD_OPTIONS, Colors, GameCog, Pegs, command, on_click
from .daily_settings import checked_plan_screen, set_up_the_daily, warnings


class TextChannelId(app_commands.Transformer):
    """A channel option as its id. discord.py's own type fails in a server without the bot."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return TEXT_CHANNELS

    async def transform(self, _: Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


class GamesChannelId(TextChannelId):
    """Play works in a forum's posts too."""

    @property
    def channel_types(self) -> list[ChannelType]:
        return [*TEXT_CHANNELS, ChannelType.forum, ChannelType.media, ChannelType.voice]


Hour = Range[int, HOURS[0], HOURS[-1]]
AUTOMATIC = "auto"
MOST_CHOICES = 25
_THEME_ACTIONS = (Prefer.THEMES, Prefer.THEME)
_BOARD_ACTIONS = (Prefer.BOARD, Prefer.PEGS, Prefer.COLORS, Prefer.DUPLICATES)


class PreferenceCommands(GameCog):
    @command(locale_str("Your theme, language and usual board."))
    @app_commands.describe(
        theme=locale_str("How pegs look. Words is for screen readers"),
        language=locale_str("The language that I answer in"),
        server=locale_str("Set the server's defaults instead of yours (needs Manage Server)"),
        timezone=locale_str("Where the server's daily turns at midnight: a city, or like UTC+2"),
        daily_channel=locale_str("Where I post the server's daily card each day"),
        daily_hour=locale_str(
            "The hour at which I post the daily's card, in the server's time zone (default: 0)"
        ),
        daily_role=locale_str("A role that I ping when I post the daily's card"),
        games_channel=locale_str(
            "Keep the server's games to this channel. Elsewhere, boards are private"
        ),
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
        reply: Reply,
        theme: str | None = None,
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
        server: bool | None = None,
        language: str | None = None,
        timezone: Range[str, 1, LONGEST_NAME] | None = None,
        daily_channel: Transform[int, TextChannelId] | None = None,
        daily_hour: Hour | None = None,
        daily_role: discord.Role | None = None,
        games_channel: Transform[int, GamesChannelId] | None = None,
    ) -> None:
        language = "" if language == AUTOMATIC else language
        changes = Preferences(
            theme=theme, pegs=pegs, colors=colors, duplicates=duplicates, language=language
        )
        role = Role(daily_role.id, daily_role.is_default()) if daily_role else None
        daily = _given(zone=timezone, channel=daily_channel, hour=daily_hour, role=role)
        of_the_server = _given(games_channel=games_channel)
        changed = changes != NO_PREFERENCES
        if (daily or of_the_server) and changed and server is None:
            raise BadSettings(
                phrase(
                    "Some of those are the server's, and some could be yours, so nothing was "
                    "changed. Add `server:True` for the server, or `server:False` for yourself."
                )
            )
        plan = await set_up_the_daily(reply, games_channel, **daily) if daily else None
        panel = None
        if of_the_server:
            panel = await preferences.change_server(reply.call, **of_the_server)
        if changed or not (plan or panel):
            panel = await preferences.change(reply.call, changes, for_server=bool(server))
        if panel:
            await reply.send(_settings_screen(reply, panel), private=True)
        if plan:
            await reply.send(checked_plan_screen(reply, plan), private=True)

    @settings.autocomplete("timezone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        """Suggest time zones. Autocomplete cannot be deferred, so this uses no database."""
        locale = language_of(interaction.locale.value).locale
        zones = suggest_zones(typed[:LONGEST_NAME], locale, time.time())[:MOST_CHOICES]
        return [Choice(name=zone.replace("_", " "), value=zone) for zone in zones]

    @command(locale_str("Erase your games, stats and settings. It asks first."), name="forget-me")
    async def forget_me(self, reply: Reply) -> None:
        await reply.send(forget_question(reply.say), private=True)

    @on_click(Prefer.PLAY_HERE, Prefer.PLAY_ANYWHERE)
    async def _set_games_channel(self, reply: Reply, press: Press) -> None:
        caller = reply.call.caller
        channel = (caller.parent or caller.channel) if press.action == Prefer.PLAY_HERE else None
        view = await preferences.change_server(reply.call, games_channel=channel)
        await reply.privately(_settings_screen(reply, view), in_place=True)

    @on_click(Prefer.FORGET)
    async def _forget(self, reply: Reply, press: Press) -> None:
        if press.value:
            await forgetting.forget(reply.call)
            outcome = reply.say("Erased. Messages already posted stay until they are deleted.")
        else:
            outcome = reply.say("Nothing was erased.")
        await reply.privately(notice(outcome), in_place=True)

    @on_click(
        Go.SETTINGS,
        Prefer.SWITCH,
        Prefer.RESET,
        Prefer.LANGUAGES,
        Prefer.LANGUAGE,
        *_THEME_ACTIONS,
        *_BOARD_ACTIONS,
    )
    async def _panel(self, reply: Reply, press: Press) -> None:
        asked = SettingsPress.decode(press)
        view = await preferences.change(
            reply.call,
            asked.change,
            for_server=asked.for_server,
            reset=press.action == Prefer.RESET,
        )
        if press.action in _BOARD_ACTIONS:
            screen = board_screen(view, reply.say)
        elif press.action in _THEME_ACTIONS:
            screen = themes_screen(view, self.boundary.voices.art.theme, reply.say)
        elif press.action == Prefer.LANGUAGES:
            screen = languages_screen(view, reply.say)
        else:
            screen = _settings_screen(reply, view)
        await reply.privately(screen, in_place=press.action != Go.SETTINGS)


def _settings_screen(reply: Reply, view: PreferencesView) -> Screen:
    lines = warnings(reply, view.server.daily)
    if view.for_server and (why := why_no_play(reply.interaction.guild, view.server.games_channel)):
        lines.append(warning(why, reply.say))
    return settings_screen(view, reply.say, lines)


def _given(**options: object) -> dict[str, Any]:
    """The options that the player filled in."""
    return {name: value for name, value in options.items() if value is not None}
