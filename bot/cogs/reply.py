"""Answers one interaction, once and in time."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from ..render.notices import notice
from ..render.screen import Form, Screen
from ..render.voice import Voice
from ..service.seat import DM, Seat
from ..service.service import Call, Service
from . import callbacks
from .components import modal
from .messages import ALREADY_ANSWERED, CONNECTION_FAILURES, in_time, send
from .reach import Reach, from_within
from .voices import Locales, Voices

T = TypeVar("T")

# Discord allows 3 s, and the network needs its share.
PATIENCE = 1.5


class Reply:
    def __init__(self, interaction: discord.Interaction, service: Service, voices: Voices) -> None:
        self.interaction = interaction
        self.call = Call(service, _seat(interaction))
        self.source = interaction.message  # the message whose button was pressed
        in_server = interaction.guild_locale
        self.locales = Locales(interaction.locale.value, in_server and in_server.value)
        self.kept_private = False  # the server has made a public reply private
        self._voices = voices
        self._begun = self._responded = False
        self._deferral: asyncio.Task[object] | None = None
        self._thinking = False  # Discord is showing a placeholder that a reply must replace
        self._alarm = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    @property
    def source_is_private(self) -> bool:
        return self.source is not None and self.source.flags.ephemeral

    @property
    def reach(self) -> Reach | None:
        return from_within(self.interaction, self.locales)

    @property
    def say(self) -> Voice:
        """The player's voice. It knows their tastes once the action has reached the store."""
        return self._voices.of(self.call.tastes, self.locales, shared=False)

    @property
    def channel_say(self) -> Voice:
        return self._voices.of(self.call.tastes, self.locales, shared=True)

    async def send(self, screen: Screen, *, private: bool) -> int:
        """Send a new message, and return its id."""
        interaction = self.interaction
        if await self._first():
            respond = partial(callbacks.send, interaction, private=private)
            if sent := await self._respond(partial(self._draw, respond, screen)):
                self.kept_private |= sent.private and not private
            return (sent and sent.id) or (await in_time(interaction.original_response)).id
        if not self._thinking:
            pinged = [discord.Object(screen.pings)] if screen.pings else False
            mentions = discord.AllowedMentions(
                everyone=False, users=pinged, roles=False, replied_user=False
            )
            follow_up = partial(
                interaction.followup.send, ephemeral=private, allowed_mentions=mentions, wait=True
            )
            followed = await self._draw(follow_up, screen)
            self.kept_private |= followed.flags.ephemeral and not private
            return followed.id
        self._thinking = False
        if private:
            return (await self._draw(interaction.edit_original_response, screen)).id
        # The placeholder is private for good, so it is completed, followed up, and removed.
        await self._draw(interaction.edit_original_response, notice(self.say("Here it comes.")))
        message = await self.send(screen, private=False)
        await in_time(interaction.delete_original_response)
        return message

    async def update(self, screen: Screen) -> bool:
        """Redraw the message whose button was pressed. It raises rather than return False."""
        if await self._first():
            respond = partial(callbacks.update, self.interaction)
            await self._respond(partial(self._draw, respond, screen))
        else:
            await self._draw(self.interaction.edit_original_response, screen)
        return True

    async def privately(self, screen: Screen, *, in_place: bool) -> None:
        """Show the player alone, over the message they pressed if asked and if it is private."""
        if in_place and self.source_is_private:
            await self.update(screen)
        else:
            await self.send(screen, private=True)

    async def ask(self, form: Form) -> None:
        if await self._first():
            await self._respond(
                partial(in_time, partial(self.interaction.response.send_modal, modal(form)))
            )
        else:
            late = self.say("I was too slow to open the form. Nothing changed, so try again.")
            await self.send(notice(late), private=True)

    async def acknowledge(self) -> None:
        """Accept a press without drawing anything, unless it is answered already."""
        self._defer()
        await self._first()

    async def close(self) -> None:
        self._alarm.cancel()
        if self._deferral:
            await asyncio.gather(self._deferral, return_exceptions=True)

    async def _draw(self, request: Callable[..., Awaitable[T]], screen: Screen) -> T:
        return await send(request, screen, self._voices.art)

    def _defer(self) -> None:
        if self._begun:
            return
        self._begun = True
        # Private, because the outcome may yet be a refusal.
        self._thinking = self.source is None
        defer = partial(self.interaction.response.defer, ephemeral=True, thinking=self._thinking)
        self._deferral = asyncio.create_task(self._respond(partial(in_time, defer)))

    async def _first(self) -> bool:
        """Whether the caller's message is the interaction's first response."""
        self._alarm.cancel()
        self._begun = True
        if self._deferral:
            await self._deferral
        return not self._responded

    async def _respond(self, respond: Callable[[], Awaitable[T]]) -> T | None:
        """Make the first response, and return what Discord says of it, if that is known."""
        sent: T | None
        try:
            try:
                sent = await respond()
            except CONNECTION_FAILURES:
                sent = await respond()  # safe to repeat: Discord takes only one
        except discord.HTTPException as failure:
            if failure.code != ALREADY_ANSWERED:
                raise
            sent = None  # an earlier attempt got through, and only its answer was lost
        self._responded = True
        return sent


def _seat(interaction: discord.Interaction) -> Seat:
    among_people = interaction.context.private_channel
    return Seat(
        player=interaction.user.id,
        server=interaction.guild_id or (among_people and interaction.channel_id) or DM,
        channel=interaction.channel_id or 0,
        action=interaction.id,
        manages_messages=interaction.permissions.manage_messages,
        manages_server=interaction.permissions.manage_guild or among_people,
        name=interaction.user.display_name,
        locale=interaction.locale.value,
    )
