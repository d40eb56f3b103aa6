from discord import app_commands

from bot.delivery.registration import register_commands


class German(app_commands.Translator):
    word = "Spielen"

    async def translate(self, string, locale, context):
        return self.word if (str(locale), string.message) == ("de", "Play Mastermind") else None


async def test_a_changed_translation_is_registered_and_the_root_commands_id_returned(world, caplog):
    caplog.set_level("INFO", "bot.delivery.registration")
    bot, german = world.env.bot, German()
    await bot.tree.set_translator(german)
    for german.word, registrations in (("Spielen", 1), ("Spielen", 1), ("Raten", 2)):
        root = await register_commands(bot, world.service)
        assert caplog.messages.count("Registered the commands") == registrations
        assert [command.id for command in await bot.tree.fetch_commands()] == [root]
