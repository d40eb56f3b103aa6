"""The one message that is kept up to date for each board and card."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sqlite_utils import Database


class Kind(StrEnum):
    """Each names a table with the columns id, channel, message and revision."""

    BOARD = "games"
    CARD = "contests"
    DAILY = "daily_cards"


class Item(NamedTuple):
    """A board or a card."""

    kind: Kind
    id: int


class Posted(NamedTuple):
    spare: int | None  # the copy that is no longer needed
    behind: bool  # the board or card changed while this copy was being sent


@dataclass
class MessageRows:
    db: Database

    def offer(self, item: Item, revision: int, channel: int, message: int) -> Posted:
        """Of two copies, the newer message stays."""
        sql = f"SELECT channel, message, revision FROM {item.kind} WHERE id = ?"
        found = self.db.execute(sql, (item.id,)).fetchone()
        was_in, other, newest = found or (channel, None, 0)
        if not found or (other is not None and other > message):
            return Posted(message, behind=False)
        # SQLite rewrites every index on a column that is set, even to the value it had.
        moved = "" if channel == was_in else ", channel = :channel"
        sql = f"UPDATE {item.kind} SET message = :message{moved} WHERE id = :id"
        self.db.execute(sql, {"message": message, "channel": channel, "id": item.id})
        return Posted(other, behind=newest > revision)

    def detach(self, item: Item) -> int | None:
        """Take its message away from it. Returns that, if it had one."""
        found = self.db.execute(f"SELECT message FROM {item.kind} WHERE id = ?", (item.id,))
        message: int | None = (found.fetchone() or [None])[0]
        self.db.execute(f"UPDATE {item.kind} SET message = NULL WHERE id = ?", (item.id,))
        return message
