"""Half-entered rows, each with its player's last touch of that game.

Kept in buttons instead, they would lose pegs when clicks outrun edits.
"""

from dataclasses import dataclass

import orjson
from sqlite_utils import Database

from ..engine.aiming import LINGERS
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.scoring import Feedback


@dataclass
class Drafts:
    db: Database

    def get(self, game: Game, player: int) -> Draft:
        sql = "SELECT draft FROM drafts WHERE game = ? AND player = ?"
        found = self.db.execute(sql, (game.id, player)).fetchone()
        if found is None:
            return Draft.empty(game.board.pegs)
        slots, order, picked, _, answer, revision, *replaced = orjson.loads(found["draft"])
        pairs = tuple(map(tuple, replaced))
        return Draft(tuple(slots), tuple(order), picked, 0, Feedback(*answer), revision, pairs)

    def put(self, game: Game, player: int, draft: Draft, action: int) -> None:
        fields = draft.slots, draft.order, draft.picked, 0, tuple(draft.answer), draft.revision
        self.db.execute(
            "REPLACE INTO drafts (game, player, draft, action, expires_at) VALUES (?, ?, ?, ?, ?)",
            (
                game.id,
                player,
                orjson.dumps((*fields, *draft.replaced)).decode(),
                action,
                game.moved_at + LINGERS if game.ending else None,
            ),
        )

    def touches(self, games: list[Game], player: int) -> list[int]:
        sql = "SELECT action FROM drafts WHERE game = ? AND player = ?"
        return [(self.db.execute(sql, (game.id, player)).fetchone() or [0])[0] for game in games]

    def close(self, game: Game) -> None:
        """A private game's last touch is needed for a little longer."""
        if game.mode.private:
            sql = "UPDATE drafts SET expires_at = ? WHERE game = ?"
            self.db.execute(sql, (game.moved_at + LINGERS, game.id))
        else:
            self.db.execute("DELETE FROM drafts WHERE game = ?", (game.id,))
