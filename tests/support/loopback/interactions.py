"""One interaction, and what the bot has done about it."""

import asyncio
import secrets
import time

from .waiting import PATIENCE

SEND, THINK, DEFER, UPDATE, ASK = 4, 5, 6, 7, 9
# Every token starts with this, so that one search of a log finds any of them.
TOKEN_MARK = "interaction-token-"
# What the bot puts in a private placeholder on the way to a public answer.
INTERIM = "Here it comes."


class Unanswered(Exception):
    """The member saw "This interaction failed"."""


class Interaction:
    """Await it for the first message that it draws, or the form that it opens."""

    def __init__(self, interaction_id, player, source):
        self.id, self.player, self.source = interaction_id, player, source
        self.token = TOKEN_MARK + secrets.token_hex(12)
        self.payload = None
        self._pressed_on = source and source.components
        self.sent_at = time.perf_counter()
        self.callback = None  # the type of its first response
        self.acknowledged_after = self.answered_after = None  # in seconds
        self.original = None  # the message that "@original" names
        self.form = None
        self.drawn = []
        self._settled = asyncio.Event()

    def __await__(self):
        return self._answer().__await__()

    @property
    def told(self):
        """The text of the private messages that it brought."""
        return "\n".join(m.text for m in self.drawn if m.private and m is not self.source)

    def acknowledge(self, callback):
        self.callback = callback
        self.acknowledged_after = time.perf_counter() - self.sent_at
        if callback == DEFER and self.source.components is not self._pressed_on:
            self.show(self.source)  # another's edit has drawn it

    def show(self, message):
        if self.callback != THINK or message.text != INTERIM:
            self.drawn.append(message)
            self._answered()

    def ask(self, form):
        self.form = form
        self._answered()

    def give_up(self):
        self._settled.set()

    def _answered(self):
        if self.answered_after is None:
            self.answered_after = time.perf_counter() - self.sent_at
        self._settled.set()

    async def _answer(self):
        async with asyncio.timeout(PATIENCE):
            await self._settled.wait()
        if not self.drawn and not self.form:
            raise Unanswered
        return self.form or self.drawn[0]
