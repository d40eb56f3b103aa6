"""The one message that is kept up to date for each board and card."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sqlite_utils import Database


class Kind(StrEnum):
    """What a message shows. Each value is a table with id, channel, message and revision."""

    BOARD = "games"
    CARD = "contests"
    DAILY = "daily_cards"


class Item(NamedTuple):
    """A board or a card."""

    kind: Kind
    id: int


class SpentMessage(NamedTuple):
    """A message to delete."""

    message: int
    server: int
    channel: int | None  # None if it is private, so that only an interaction's token reaches it


class Posted(NamedTuple):
    """What is left to do after a newly sent message has been recorded."""

    spare: int | None  # the id of the message that is no longer needed
    spare_in: int | None  # its channel
    behind: bool  # the board or card changed while this copy was being sent


@dataclass
class MessageRows:
    db: Database

    def offer(self, item: Item, revision: int, channel: int, message: int) -> Posted:
        """Record a message as the one that shows the item, unless a newer message does."""
        sql = f"SELECT channel, message, revision FROM {item.kind} WHERE id = ?"
        found = self.db.execute(sql, (item.id,)).fetchone()
        was_in, other, newest = found or (channel, None, 0)
        if not found or (other is not None and other > message):
            return Posted(message, channel, behind=False)
        # SQLite rewrites every index on a column that is set, even to the value it had.
        moved = "" if channel == was_in else ", channel = :channel"
        sql = f"UPDATE {item.kind} SET message = :message{moved} WHERE id = :id"
        self.db.execute(sql, {"message": message, "channel": channel, "id": item.id})
        return Posted(other, was_in, behind=newest > revision)

    def detach(self, item: Item) -> int | None:
        """Stop keeping the item's message up to date. Returns its id, if there was one."""
        found = self.db.execute(f"SELECT message FROM {item.kind} WHERE id = ?", (item.id,))
        message: int | None = (found.fetchone() or [None])[0]
        self.db.execute(f"UPDATE {item.kind} SET message = NULL WHERE id = ?", (item.id,))
        return message
