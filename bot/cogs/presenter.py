"""Puts boards on Discord, and keeps the one in the channel up to date."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from ..engine.duel import Card
from ..engine.view import View
from ..render.board import board, own_board
from ..render.duels import duel_card
from ..render.screen import Screen
from ..service import boards, duels
from ..service.seat import Pressed
from ..store.database import NotSaved
from .messages import DISCORD_FAILURES, UNKNOWN_MESSAGE, Messages
from .reply import Reply


@dataclass
class _Line:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    joined: int = 0


class Presenter:
    def __init__(self) -> None:
        self._messages = Messages()
        self._lines: WeakValueDictionary[Hashable, _Line] = WeakValueDictionary()
        self._posting: WeakValueDictionary[int, set[Reply]] = WeakValueDictionary()

    async def post(self, reply: Reply, view: View) -> None:
        """Send the board as a new message, and remove its older copy."""
        async with self._or_catch_up(reply, view):
            behind = await self._send(reply, view)
        if behind:
            await self.refresh(reply, view.game.id)
        await self._refresh_card(reply, view.game.duel)

    async def redraw(self, reply: Reply, view: View, scroll: int = 0) -> None:
        """Redraw the board that was pressed."""
        draw = own_board if reply.source_is_private else board
        await self.update(reply, view, draw(view, scroll))

    async def moved(self, reply: Reply, view: View) -> None:
        """Show a move that was made by a button or a form."""
        game = view.game
        pressed_the_board = reply.source is not None and reply.source.id == game.message
        if pressed_the_board and not game.mode.shared:
            await self.redraw(reply, view)
            await self._refresh_card(reply, game.duel)
        elif game.mode.shared and reply.source_is_private:
            await self.redraw(reply, view)
            await self.refresh(reply, game.id)
        elif game.mode.shared or reply.source_is_private:
            await self.post(reply, view)
        else:
            await self.redraw(reply, view)
            await self.refresh(reply, game.id)

    async def open(self, reply: Reply, view: View, screen: Screen) -> None:
        """Show what is for the player alone, without taking over a channel's board."""
        if view.game.mode.shared and not reply.source_is_private:
            await reply.send(screen, private=True)
        else:
            await self.update(reply, view, screen)

    async def update(self, reply: Reply, view: View, screen: Screen) -> None:
        async with self._or_catch_up(reply, view):
            try:
                await self._update(reply, screen)
            except discord.NotFound as missing:
                if missing.code != UNKNOWN_MESSAGE:
                    raise
                await self.post(reply, view)

    async def refresh(self, reply: Reply, game_id: int) -> None:
        """Bring the game's own message up to date, or post another if it cannot be edited."""
        async with self._in_line(("game", game_id)) as last:
            while last:
                view = await boards.look(reply.call, game_id)
                game = view.game
                if await self._edit(reply, game.message, board(view), private=game.mode.private):
                    return
                last = game.mode.shared and await self._send(reply, view)

    async def post_card(self, reply: Reply, card: Card) -> None:
        message = await reply.send(duel_card(card), private=False)
        self._messages.remember(message, reply.interaction)
        with suppress(NotSaved):  # the duel itself is safe, and its buttons work
            if older_copy := await duels.posted(reply.call, card.duel.id, message):
                await self._messages.delete(reply.interaction, older_copy)

    async def redraw_card(self, reply: Reply, card: Card) -> None:
        if reply.source_is_private:
            await self.post_card(reply, card)
        else:
            await self._update(reply, duel_card(card))

    async def _refresh_card(self, reply: Reply, duel_id: int | None) -> None:
        """Progress is best effort, but the channel must get the result."""
        if duel_id is None:
            return
        async with self._in_line(("duel", duel_id)) as last:
            if not last:
                return
            card = await duels.card(reply.call, duel_id)
            edited = await self._edit(reply, card.duel.message, duel_card(card), private=False)
            if not card.boards:
                return
            if not edited:
                await self.post_card(reply, card)
            if rival := await duels.rivals_board(reply.call, duel_id):
                await self._edit(reply, rival.game.message, board(rival), private=True)

    async def _send(self, reply: Reply, view: View) -> bool:
        """True if the copy that stays needs bringing up to date."""
        game = view.game
        on_their_way = self._posting.setdefault(game.id, set())
        on_their_way.add(reply)
        try:
            message = await reply.send(board(view), private=game.mode.private)
            self._messages.remember(message, reply.interaction)
            posted = await boards.posted(reply.call, Pressed(game.id, game.revision), message)
        except NotSaved:
            return False  # the move itself is safe, and both copies work
        finally:
            on_their_way.remove(reply)
        # Of copies sent together, the last to arrive sees to whichever one stays.
        behind = not on_their_way and (posted.behind or posted.older_copy == message)
        if posted.older_copy:
            await self._messages.delete(
                reply.interaction, posted.older_copy, private=game.mode.private
            )
        return behind

    async def _update(self, reply: Reply, screen: Screen) -> None:
        assert reply.source is not None
        async with self._in_line(reply.source.id) as last:
            if last:
                await reply.update(screen)
        if not last:
            await reply.acknowledge()

    async def _edit(
        self, reply: Reply, message: int | None, screen: Screen, *, private: bool
    ) -> bool:
        if message is None:
            return False
        # It queues behind presses on that message but displaces none, since it may be refused.
        line = self._lines.setdefault(message, _Line())
        async with line.lock:
            return await self._messages.edit(reply.interaction, message, screen, private=private)

    @asynccontextmanager
    async def _or_catch_up(self, reply: Reply, view: View) -> AsyncIterator[None]:
        """If the answer fails, the move is saved all the same: show it, lest it be played again."""
        try:
            yield
        except DISCORD_FAILURES:
            await self.refresh(reply, view.game.id)
            await self._refresh_card(reply, view.game.duel)
            raise

    @asynccontextmanager
    async def _in_line(self, key: Hashable) -> AsyncIterator[bool]:
        """Edits sent together can land in any order, so they queue, and only the last is drawn."""
        line = self._lines.setdefault(key, _Line())
        line.joined += 1
        place = line.joined
        async with line.lock:
            yield place == line.joined
