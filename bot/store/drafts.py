"""Half-entered rows. Kept in buttons instead, they would lose pegs when clicks outrun edits."""

import json
from dataclasses import dataclass

from sqlite_utils import Database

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
        slots, order, picked, cursor, answer, revision = json.loads(found["draft"])
        return Draft(tuple(slots), tuple(order), picked, cursor, Feedback(*answer), revision)

    def put(self, game: Game, player: int, draft: Draft, action: int) -> None:
        fields = draft.slots, draft.order, draft.picked, draft.cursor, draft.answer, draft.revision
        self.db.execute(
            "INSERT OR REPLACE INTO drafts (game, player, draft, action) VALUES (?, ?, ?, ?)",
            (game.id, player, json.dumps(fields), action),
        )

    def clear(self, game: Game) -> None:
        self.db.execute("DELETE FROM drafts WHERE game = ?", (game.id,))
