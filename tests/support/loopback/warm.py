"""What every bot's process would load first. Tests fork theirs from one that has done it."""

import discord

import bot.cli
import bot.host.doctor
import bot.host.running  # noqa: F401
from bot.engine.text.languages import language

from . import launch  # noqa: F401

for locale in discord.Locale:
    language(locale.value)
