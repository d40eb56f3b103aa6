"""What a player has entered and not yet played.

Kept in buttons instead, it would lose pegs when clicks outrun edits, and a secret would be public.
"""

from dataclasses import dataclass

import orjson
from sqlite_utils import Database

from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.which_game import LINGERS


@dataclass
class Drafts:
    """Each player's half-entered row in each game, and when they last used that game."""

    db: Database

    def get(self, game: Game, player: int) -> Draft:
        sql = "SELECT draft FROM drafts WHERE game = ? AND player = ?"
        found = self.db.execute(sql, (game.id, player)).fetchone()
        if found is None:
            return Draft.empty(game.board.pegs)
        slots, _, picked, _, _, revision, *more = orjson.loads(found["draft"])
        earlier = more[0]["earlier"] if more and isinstance(more[0], dict) else ()
        return Draft(tuple(slots), picked, revision, tuple(map(tuple, earlier)))

    def put(self, game: Game, player: int, draft: Draft, action: int) -> None:
        # The zeros are unused. They keep each field where released versions stored it.
        fields = draft.slots, 0, draft.picked, 0, (0, 0), draft.revision
        self.db.execute(
            """INSERT INTO drafts (game, player, draft, action, expires_at)
            VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET draft = ?3, action = ?4, expires_at = ?5""",
            (
                game.id,
                player,
                orjson.dumps((*fields, {"earlier": draft.earlier})).decode(),
                action,
                game.moved_at + LINGERS if game.ending else None,
            ),
        )

    def last_used(self, games: list[Game], player: int) -> list[int]:
        """For each game, the id of the player's last interaction with it, or 0."""
        sql = "SELECT action FROM drafts WHERE game = ? AND player = ?"
        return [(self.db.execute(sql, (game.id, player)).fetchone() or [0])[0] for game in games]

    def leave(self, game: Game, player: int) -> None:
        """Remember the channel that a game is leaving, as commands typed there may mean it."""
        sql = """INSERT OR IGNORE INTO visits (game, player, channel)
            SELECT game, player, ? FROM drafts WHERE game = ? AND player = ?"""
        self.db.execute(sql, (game.channel, game.id, player))

    def close(self, game: Game) -> None:
        """Let an ended game's drafts expire after a while, as typed commands may still mean it."""
        sql = "UPDATE drafts SET expires_at = ? WHERE game = ?"
        self.db.execute(sql, (game.moved_at + LINGERS, game.id))


KEPT_FOR = 60 * 60


@dataclass
class Notes:
    """Text kept for a player between interactions: a typed guess, or a half-entered secret."""

    db: Database

    def get(self, note: int, player: int) -> str | None:
        sql = "SELECT text FROM notes WHERE id = ? AND player = ?"
        found = self.db.execute(sql, (note, player)).fetchone()
        return found["text"] if found else None

    def written_at(self, note: int) -> float:
        sql = "SELECT expires_at FROM notes WHERE id = ?"
        return float(self.db.execute(sql, (note,)).fetchone()[0]) - KEPT_FOR

    def put(self, note: int, player: int, text: str, now: float) -> None:
        sql = "REPLACE INTO notes (id, player, text, expires_at) VALUES (?, ?, ?, ?)"
        self.db.execute(sql, (note, player, text, now + KEPT_FOR))

    def remove(self, note: int) -> None:
        self.db.execute("DELETE FROM notes WHERE id = ?", (note,))
