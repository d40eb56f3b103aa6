"""Chooses the language and theme that a message is worded in."""

from functools import cache
from typing import NamedTuple

from discord import Guild, Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from ..engine.preferences import AllPreferences
from ..engine.text.languages import language
from ..engine.text.themes import DEFAULT_THEME, OWN_THEME, themes
from ..render.voice import Voice
from .peg_art import PegArt

_DESCRIPTIONS = (
    Location.group_description,
    Location.command_description,
    Location.parameter_description,
    Location.choice_name,
)


class Locales(NamedTuple):
    """The Discord locales of a player and of their server."""

    player: str
    server: str | None

    @classmethod
    def of(cls, server: Guild) -> "Locales":
        """The server's locale for both, for a message that no player has asked for."""
        return cls(server.preferred_locale.value, server.preferred_locale.value)


class Voices:
    """Picks the Voice for each message, and caches one for each language and theme."""

    def __init__(self, art: PegArt) -> None:
        self.art = art
        self.root: int | None = None  # known once the commands are registered
        self._voice = cache(Voice)

    def of(self, preferences: AllPreferences, locales: Locales, *, shared: bool) -> Voice:
        """The voice by the server's settings if `shared`, and otherwise by the player's."""
        defaults = preferences.server.defaults
        of_the_channel = shared and (defaults.language or locales.server)
        spoken = language(of_the_channel or preferences.player.language or locales.player)
        name = (defaults if shared else preferences.own).theme or OWN_THEME
        theme = self.art.theme if name == OWN_THEME else themes().get(name)
        return self._voice(spoken, theme or themes()[DEFAULT_THEME], self.root)


class Descriptions(app_commands.Translator):
    """Translates the commands' descriptions and choices. Their names stay in English."""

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
