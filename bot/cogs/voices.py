"""Chooses the language and theme that a message is worded in."""

from typing import NamedTuple

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from ..engine.languages import language
from ..engine.preferences import Tastes
from ..render.voice import Voice

_DESCRIPTIONS = (
    Location.group_description,
    Location.command_description,
    Location.parameter_description,
    Location.choice_name,
)


class Locales(NamedTuple):
    """As Discord gives them with an interaction."""

    player: str
    server: str | None


class Voices:
    def of(self, tastes: Tastes, locales: Locales, *, shared: bool) -> Voice:
        """What a channel shares follows the server, and all else the player."""
        if shared:
            return Voice(language(locales.server or locales.player), tastes.server.theme)
        return Voice(language(locales.player), tastes.own.theme)


class Descriptions(app_commands.Translator):
    """Commands and options have the same names in every language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _DESCRIPTIONS:
            return None
        translated = language(locale.value).catalog.gettext(string.message)
        return None if translated == string.message else translated
