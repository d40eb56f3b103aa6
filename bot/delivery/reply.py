"""Answers one interaction, once and in time."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from ..engine.contest import Contest
from ..engine.game import Game
from ..render.notices import notice
from ..render.screen import Form, Screen
from ..render.voice import Voice
from ..service.caller import DM, Caller
from ..service.service import Call, Service
from ..store.messages import Item, Kind
from .components import modal
from .errors import CONNECTION_FAILURES, Error
from .internals import Layout, Payload, Token
from .messages import ChannelAccess, in_time, send
from .permissions import may_write
from .voices import Locales, Voices

T = TypeVar("T")

# Seconds before a reply is deferred. Discord allows 3, and the network needs its share.
PATIENCE = 1.5


class Recipient(NamedTuple):
    """What it takes to send a player a message later. A whole interaction is too large to keep."""

    call: Call
    token: Token
    locales: Locales
    answered: asyncio.Event  # Discord takes no follow-up before the first response


class Reply:
    """The answer to one interaction. It is deferred if slow, and private where it must be."""

    def __init__(
        self, interaction: discord.Interaction, token: Token, service: Service, voices: Voices
    ) -> None:
        self.interaction = interaction
        self.call = Call(service, _caller(interaction))
        self.source = interaction.message  # the message whose button was pressed
        in_server = interaction.guild_locale
        self.locales = Locales(interaction.locale.value, in_server and in_server.value)
        self._made_private = False
        self.token = token
        self.old_copies: list[tuple[int, ChannelAccess | None]] = []  # to delete afterwards
        self.mistyped: str | None = None  # what a form that is tried again starts with
        self.opened_a_form = False
        self.question: tuple[int, Item] | None = None  # a private message, and what it is about
        self._voices = voices
        self._closed = asyncio.Event()
        self._begun = self._responded = False
        self._deferral: asyncio.Task[object] | None = None
        self._thinking = False  # Discord is showing a placeholder that a reply must replace
        self._source_is_gone = False
        self._alarm = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    @property
    def source_is_private(self) -> bool:
        return self.source is not None and self.source.flags.ephemeral

    @property
    def kept_private(self) -> bool:
        """Whether the channel cannot see its replies, by the bot's rules or by Discord's."""
        return self._made_private or not self.call.may_post

    @property
    def recipient(self) -> Recipient:
        return Recipient(self.call, self.token, self.locales, self._closed)

    @property
    def say(self) -> Voice:
        """The voice for what is meant for this player: their language and theme."""
        own = self._voices.of(self.call.preferences, self.locales, shared=False)
        return own.for_game(self.call.digits)

    @property
    def channel_say(self) -> Voice:
        """The voice for what the channel shares: the server's language and theme."""
        return self._voices.of(self.call.preferences, self.locales, shared=True)

    async def send(self, screen: Screen, *, private: bool) -> int:
        """Send a new message, and return its id."""
        private = private or not self.call.may_post
        if await self._is_first_response():
            respond = partial(self._draw, partial(self.token.send, private), screen)
            message, is_private = await self._respond(respond) or (0, private)
            message = message or (await in_time(self.interaction.original_response())).id
        elif not self._thinking:
            message, is_private = await self._draw(partial(self.token.follow_up, private), screen)
        else:
            self._thinking = False
            filling = screen if private else notice(self.say("Here it comes."))
            message = (await self._draw(self._fill_placeholder, filling)).id
            if not private:  # a placeholder cannot be made public, so a follow-up replaces it
                message = await self.send(screen, private=False)
                await in_time(self.token.change("@original", None))
            return message
        self._made_private |= is_private and not private
        return message

    async def update(self, screen: Screen) -> bool:
        """Redraw the pressed message. False if it has been deleted."""
        try:
            if await self._is_first_response():
                await self._respond(partial(self._draw, self.token.update, screen))
            elif not self._source_is_gone:
                await self._draw(partial(self.token.change, "@original"), screen)
        except discord.NotFound as missing:
            self._note_gone(missing)
        return not self._source_is_gone

    async def privately(
        self, screen: Screen, *, in_place: bool, about: Game | Contest | None = None
    ) -> None:
        """Show the player alone: over the pressed message if `in_place` and that is private.

        It is deleted when the game or contest that it is `about` is over.
        """
        if in_place and self.source and self.source_is_private and await self.update(screen):
            message = self.source.id
        else:
            message = await self.send(screen, private=True)
        if about:
            kind = Kind.CARD if isinstance(about, Contest) else Kind.BOARD
            self.question = message, Item(kind, about.id)

    async def ask(self, form: Form) -> None:
        """Open a form. Discord allows that only as the first response, so a late one apologizes."""
        if await self._is_first_response():
            shown = modal(form, self.mistyped)
            await self._respond(lambda: in_time(self.interaction.response.send_modal(shown)))
            self.opened_a_form = True
        else:
            late = self.say("I was too slow to open the form. Nothing changed, so try again.")
            await self.send(notice(late), private=True)

    async def acknowledge(self) -> bool:
        """Accept a press, unless it is answered already. False if its message has been deleted."""
        self._defer()
        await self._is_first_response()
        return not self._source_is_gone

    async def close(self) -> None:
        """Stop the deferral timer, and release any follow-up that waits for this reply."""
        self._alarm.cancel()
        if self._deferral:
            await asyncio.gather(self._deferral, return_exceptions=True)
        self._closed.set()

    async def _draw(self, request: Callable[[Payload], Awaitable[T]], screen: Screen) -> T:
        return await in_time(send(request, screen, self._voices.art))

    async def _fill_placeholder(self, message: Payload) -> discord.InteractionMessage:
        return await self.interaction.edit_original_response(view=Layout(message))

    def _defer(self) -> None:
        if self._begun:
            return
        self._begun = True
        self._deferral = asyncio.create_task(self._ask_for_time(thinking=self.source is None))

    async def _ask_for_time(self, *, thinking: bool) -> None:
        self._thinking = thinking
        # Private, because the outcome may yet be a refusal.
        defer = partial(self.interaction.response.defer, ephemeral=True, thinking=thinking)
        try:
            await self._respond(lambda: in_time(defer()))
        except discord.NotFound as missing:
            if thinking:
                raise
            self._note_gone(missing)  # a form can outlive the board that opened it
            await self._ask_for_time(thinking=True)

    def _note_gone(self, missing: discord.NotFound) -> None:
        if missing.code != Error.UNKNOWN_MESSAGE:
            raise missing
        self._source_is_gone = True

    async def _is_first_response(self) -> bool:
        """Stop the timer, wait for any deferral, and say whether no response has been made yet."""
        self.call.record_last_used_game()  # before the player can see the reply and act on it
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
            if failure.code != Error.ALREADY_ANSWERED:
                raise
            sent = None  # an earlier attempt got through, and only its answer was lost
        self._responded = True
        return sent


def _caller(interaction: discord.Interaction) -> Caller:
    among_people, channel = interaction.context.private_channel, interaction.channel
    return Caller(
        player=interaction.user.id,
        server=interaction.guild_id or (among_people and interaction.channel_id) or DM,
        channel=interaction.channel_id or 0,
        action=interaction.id,
        manages_messages=interaction.permissions.manage_messages,
        manages_server=interaction.permissions.manage_guild or among_people,
        name=interaction.user.display_name,
        locale=interaction.locale.value,
        parent=channel.parent_id if isinstance(channel, discord.Thread) else None,
        may_write=interaction.guild_id is None or may_write(interaction.permissions, channel),
    )
