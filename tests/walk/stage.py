"""The walk's players and places, and a record of all that the bot shows them."""

from contextlib import contextmanager, nullcontext
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from simcord.results import ResponseMessage

from tests.support import limits

EPHEMERAL = 1 << 6


class Shown(NamedTuple):
    """A message as it stood when it was sent, or after one edit."""

    stored: Any
    components: list
    reader: int | None  # None if it is public
    is_new: bool  # and not an edit

    @property
    def is_a_reply(self):
        return bool(self.stored.interaction_metadata)

    @property
    def text(self):
        return "\n".join([self.stored.content or "", *limits.texts(self.components)]).strip()

    @property
    def buttons(self):
        every = limits.buttons(self.components)
        return [button for button in every if "custom_id" in button and not button.get("disabled")]


class Stage:
    def __init__(self, world):
        self.world, self._backend = world, world.env.backend
        self.shown, self.results = [], []
        self._opened_from = {}
        self.pressed_is_gone = False
        self.tokens_from = 0  # the bot has no token for a message shown before this one
        # simcord looks for the bot to be done every 50 ms, which would be most of each step.
        world.env._settle_internal = partial(world.env._settle_internal, idle=0.001)
        members = [world.alice, world.bob, world.carol, world.moderator]
        side, self.read_only = world.another_channel(), world.read_only_channel("daily")
        abroad = world.in_another_server(world.alice)
        guest = abroad.actor.guild.add_member(world.bob.actor.user)
        self.seats = [
            *members,
            *(member.at(channel) for channel in (side, self.read_only) for member in members),
            abroad,
            type(abroad)(world, guest, abroad.channel),
            world.alice.in_dm(),
        ]
        self.robot = world.join("robot", bot=True)
        self._backend.commit_message = self._recording(self._backend.commit_message, True)
        self._backend.edit_message = self._recording(self._backend.edit_message, False)

    def may_write(self, seat):
        return seat.channel is not self.read_only or seat.id == self.world.moderator.id

    def server_of(self, shown):
        return self._backend.channels[shown.stored.channel_id].guild_id

    def within_reach(self):
        """The bot's messages as they stand, but for private ones whose token may be gone."""
        newest = {shown.stored.id: (place, shown) for place, shown in enumerate(self.shown)}
        for place, shown in newest.values():
            if self.exists(shown) and (not shown.reader or place >= self.tokens_from):
                yield shown

    def add_channel(self):
        channel = self.world.another_channel()
        self.seats[-3:-3] = [seat.at(channel) for seat in self.seats[:4]]
        return channel

    def leave(self, channel):
        """Forget a channel that is about to be deleted."""
        self.seats[:] = [seat for seat in self.seats if seat.channel is not channel]
        self.shown[:] = [shown for shown in self.shown if shown.stored.channel_id != channel.id]

    def seats_in(self, channel):
        return [seat for seat in self.seats if channel_of(seat) == channel]

    def readers(self, shown):
        seats = self.seats_in(shown.stored.channel_id)
        return [seat for seat in seats if shown.reader in (None, seat.id)]

    def exists(self, shown):
        return shown.stored.id in self._backend.messages[shown.stored.channel_id]

    async def run(self, seat, command, options):
        where = [seat.channel] if seat.channel else []
        self.results.append((seat, await seat.actor.slash(*where, command, **options)))

    async def fill_in(self, seat, form, values):
        source = self._opened_from.pop(form, None)
        with self._as_it_was(source) if source else nullcontext():
            self.results.append((seat, await seat.actor.submit_modal(form, values)))

    async def press(self, seat, shown, button):
        with self._as_it_was(shown):
            message = ResponseMessage(self.world.env, shown.stored)
            result = await seat.actor.click(message, custom_id=button["custom_id"])
        self.results.append((seat, result))
        if result.modal:
            self._opened_from[result] = shown

    @contextmanager
    def _as_it_was(self, shown):
        """The player's client is behind: it shows this version, even of a deleted message."""
        stored, existed, current = shown.stored, self.exists(shown), shown.stored.components
        channel = self._backend.messages[stored.channel_id]
        channel[stored.id], stored.components = stored, shown.components

        self.pressed_is_gone = not existed

        def catch_up(event, _):
            if event == "INTERACTION_CREATE":
                stored.components = current
                if self.pressed_is_gone:
                    del channel[stored.id]

        self._backend.subscribers.append(catch_up)
        yield
        self._backend.subscribers.remove(catch_up)
        if not existed:
            channel.pop(stored.id, None)

    def _recording(self, change, is_new):
        def recorded(*args, **kwargs):
            stored = change(*args, **kwargs)
            if stored.author_id == self.world.env.bot.user.id and (
                stored.components or stored.content
            ):
                private = stored.flags & EPHEMERAL
                reader = int(stored.interaction_metadata["user"]["id"]) if private else None
                self.shown.append(Shown(stored, deepcopy(stored.components), reader, is_new))
            return stored

        return recorded


def channel_of(seat):
    return (seat.channel or seat.actor.dm_channel).id
