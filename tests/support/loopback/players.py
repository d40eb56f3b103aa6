"""A member. Each action is sent at once and returns its interaction, to await or not."""

from .payloads import COMMAND, COMPONENT, EVERYONE, FORM
from .registration import invocation

BUTTON, TEXT_INPUT, LABEL = 2, 4, 18


class Player:
    def __init__(self, discord, server, channel):
        self._discord = discord
        self.id, self.server, self.channel = discord.snowflake(), server, channel
        self.locale, self.permissions = "en-US", EVERYONE

    def run(self, command, **options):
        data = invocation(self._discord.commands, command, options)
        return self._discord.interact(self, COMMAND, data)

    def press(self, message, label):
        custom_id = message.button(label)
        assert custom_id, f"No button {label!r} on {message}"
        data = {"custom_id": custom_id, "component_type": BUTTON}
        return self._discord.interact(self, COMPONENT, data, message)

    def fill_in(self, opened, text):
        """Submit the form that the interaction `opened` brought up."""
        *_, label = opened.form["components"]
        field = {"type": TEXT_INPUT, "custom_id": label["component"]["custom_id"], "value": text}
        data = {
            "custom_id": opened.form["custom_id"],
            "components": [{"type": LABEL, "component": field}],
        }
        return self._discord.interact(self, FORM, data, opened.source)

    async def enter(self, board, letters):
        """Tap the colors one by one, waiting for each."""
        for letter in letters:
            await self.press(board, letter)
