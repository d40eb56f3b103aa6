"""Private pickers, menus, hints and questions. None outlives its game or contest on screen."""

import time
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cachetools import TTLCache

from ..engine.contest import ContestCard
from ..engine.view import View
from ..service import messages
from ..service.caller import Caller
from ..service.service import Service
from ..store.database import NotSaved
from ..store.messages import Item
from .edit_queue import EditQueue
from .messages import TOKEN_LIFE, TOKENS_KEPT, Messages
from .reply import Reply
from .routes import Display, display_of
from .voices import Voices


class _Copy(NamedTuple):
    viewer: Caller
    awaits_votes: bool = False  # it says that its viewer's row does
    is_a_question: bool = False  # it draws no board


class Copies:
    """Remembers them in memory alone, since nothing can edit one once its token has died."""

    def __init__(self, service: Service, voices: Voices, sent: Messages, edits: EditQueue) -> None:
        self._service, self._voices, self._messages, self._edits = service, voices, sent, edits
        self._of: TTLCache[Item, dict[int, _Copy]] = TTLCache(
            TOKENS_KEPT, TOKEN_LIFE, time.monotonic
        )

    def exist_of(self, item: Item) -> bool:
        return bool(self._of.get(item))

    def drawn(self, reply: Reply, display: Display, message: int, *, pressed: bool) -> None:
        """Note that the reply has drawn the item on a private message that is not its own."""
        item, view = display.item, display.view
        if view and not view.game.ending:
            self._keep(reply, item, message, _Copy(reply.call.caller, view.awaits_votes), pressed)
        else:
            self.forget(item, message)

    def note_questions(self, reply: Reply) -> None:
        """Keep the question that the reply has asked, and let go of any that it has answered."""
        pressed = reply.source.id if reply.source else 0
        for item in reply.call.changed:
            if (copy := self._of.get(item, {}).get(pressed)) and copy.is_a_question:
                self.forget(item, pressed)
        if reply.question:
            message, item = reply.question
            copy = _Copy(reply.call.caller, is_a_question=True)
            self._keep(reply, item, message, copy, message == pressed)

    def forget(self, item: Item, message: int) -> bool:
        """Stop looking after the message. False if it was no copy of the item."""
        return self._of.get(item, {}).pop(message, None) is not None

    async def refresh(self, item: Item) -> None:
        """Mend those that have become false. A picker is redrawn, and any other copy goes.

        A picker is not redrawn for a new row, which would move its buttons under a tap.
        """
        if not self.exist_of(item):
            return
        with suppress(NotSaved):
            found = await messages.read(self._service, item, None)
            shown = found and found.shown
            if isinstance(shown, ContestCard) and shown.contest.is_open:
                return
            view = shown if isinstance(shown, View) else None
            backers = {one for row in view.proposals for one in row.backers} if view else set()
            for message, (viewer, awaited_votes, is_a_question) in list(
                self._of.get(item, {}).items()
            ):
                if view and not view.game.ending:
                    if awaited_votes and viewer.player not in backers:
                        await self._redraw(item, message, viewer)
                elif self.forget(item, message):
                    if view and view.game.mode.shared and not is_a_question:
                        await self._redraw(item, message, viewer)
                    else:
                        await self._messages.change(message, None, None)

    def _keep(self, reply: Reply, item: Item, message: int, copy: _Copy, pressed: bool) -> None:
        self._of[item] = self._of.get(item, {}) | {message: copy}
        self._messages.remember(message, reply.token, reply.locales, pressed=pressed)

    async def _redraw(self, item: Item, message: int, viewer: Caller) -> None:
        if message in (copies := self._of.get(item, {})):
            copies[message] = _Copy(viewer)
        found = await messages.read(self._service, item, None, viewer)
        if found and (locales := self._messages.locales(message)):
            say = self._voices.of(found.preferences, locales, shared=False)
            edit = partial(self._messages.change, message, None)
            await self._edits.draw(message, display_of(found.shown).own(say), edit, paced=False)
