"""What falls due: deadlines, daily posts, and messages to redraw or to delete."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlite_utils import Database

from .messages import Item, Kind, MessageRows, SpentMessage

RETRY_AFTER = 5 * 60  # seconds, after which a redraw that a kill cut off is taken again

# Discord's own rule for which shard a server is on.
_IS_OURS = "({} >> 22) % :count IN (SELECT value FROM json_each(:ids))"
# A DM between people is its own server, and its interactions arrive on shard 0.
_SERVER_OR_DM = "iif(server = channel, 0, server)"
_OURS, _OUR_LEFTOVERS = _IS_OURS.format("server"), _IS_OURS.format(_SERVER_OR_DM)


class Shards(NamedTuple):
    """The shards that one process serves, and how many there are in all."""

    total: int
    ids: Sequence[int]


@dataclass
class Schedule:
    db: Database

    def first_game(self) -> tuple[int, float]:
        """The id and deadline of the running game that is first to expire."""
        sql = "SELECT id, expires_at FROM games WHERE ending IS NULL ORDER BY expires_at LIMIT 1"
        game, deadline = self.db.execute(sql).fetchone() or (0, math.inf)
        return game, deadline

    def first_offer(self) -> float:
        """When the first open offer of a contest lapses, or infinity if there is none."""
        sql = "SELECT min(expires_at) FROM contests WHERE stage = 'offered'"
        return self.db.execute(sql).fetchone()[0] or math.inf

    def first_message(self, shards: Shards) -> float:
        """When the next post, redraw or deletion on those shards is due."""
        sql = f"""SELECT min(at) FROM (
            SELECT min(post_at) AS at FROM daily_plans WHERE post_at IS NOT NULL AND {_OURS}
            UNION ALL SELECT min(at) FROM redraws WHERE {_OURS}
            UNION ALL SELECT min(at) FROM leftovers WHERE {_OUR_LEFTOVERS}
        )"""
        return self.db.execute(sql, _values(shards)).fetchone()[0] or math.inf

    def posts_due(self, shards: Shards, now: float, most: int) -> list[int]:
        """The servers on those shards whose daily card is due."""
        sql = f"SELECT server FROM daily_plans WHERE post_at <= :now AND {_OURS} LIMIT :most"
        return [server for (server,) in self.db.execute(sql, _values(shards, now=now, most=most))]

    def ask_to_redraw(self, item: Item, now: float) -> None:
        sql = f"""REPLACE INTO redraws (kind, id, server, at)
            SELECT ?, id, {_SERVER_OR_DM}, ? FROM {item.kind}
            WHERE id = ? AND message IS NOT NULL"""
        self.db.execute(sql, (item.kind, now, item.id))

    def take_redraws(self, shards: Shards, kind: Kind, now: float, most: int) -> list[Item]:
        """The redraws that are due. Each falls due again later, unless `redrawn` is called."""
        sql = f"""UPDATE redraws SET at = :now + {RETRY_AFTER} WHERE kind = :kind AND id IN (
            SELECT id FROM redraws WHERE kind = :kind AND at <= :now AND {_OURS} LIMIT :most
        ) RETURNING id"""
        taken = self.db.execute(sql, _values(shards, kind=kind, now=now, most=most)).fetchall()
        return [Item(kind, found["id"]) for found in taken]

    def ask_to_delete(self, item: Item, at: float, ping: int = 0, channel: int = 0) -> None:
        """Schedule the deletion of the item's message or, given `ping`, of that message."""
        sql = f"""REPLACE INTO leftovers (kind, id, ping, server, channel, at)
            SELECT ?1, id, ?3, server, iif(?3, ?4, channel), ?5 FROM {item.kind} WHERE id = ?2"""
        self.db.execute(sql, (*item, ping, channel, at))

    def delete_pings(self, item: Item, now: float) -> None:
        sql = "UPDATE leftovers SET at = ? WHERE kind = ? AND id = ? AND ping"
        self.db.execute(sql, (now, *item))

    def take_leftovers(self, shards: Shards, now: float, most: int) -> list[SpentMessage]:
        """Remove and return the deletions that are due, so that each is tried only once."""
        sql = f"""DELETE FROM leftovers WHERE (kind, id, ping) IN (
            SELECT kind, id, ping FROM leftovers WHERE at <= :now AND {_OUR_LEFTOVERS} LIMIT :most
        ) RETURNING kind, id, ping, server, channel"""
        taken = self.db.execute(sql, _values(shards, now=now, most=most)).fetchall()
        return [
            SpentMessage(message, server, channel)
            for kind, item, ping, server, channel in taken
            if (message := ping or MessageRows(self.db).detach(Item(Kind(kind), item)))
        ]

    def redrawn(self, item: Item, now: float) -> None:
        """Remove the request, unless the redraw was asked for again meanwhile."""
        self.db.execute("DELETE FROM redraws WHERE kind = ? AND id = ? AND at > ?", (*item, now))


def _values(shards: Shards, **others: object) -> dict[str, object]:
    return {"count": shards.total, "ids": json.dumps(list(shards.ids)), **others}
