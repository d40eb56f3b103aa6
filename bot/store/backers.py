"""Who backs which row, in a channel game that votes."""

from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.code import Code, from_letters, to_letters
from ..engine.game import Game
from ..engine.votes import Proposal


@dataclass
class Backers:
    db: Database

    def proposals(self, game: Game) -> tuple[Proposal, ...]:
        """For the next row, oldest first."""
        sql = "SELECT guess, player FROM backers WHERE game = ? AND seq = ? ORDER BY action"
        backers: dict[str, list[int]] = {}
        for guess, player in self.db.execute(sql, (game.id, game.played + 1)):
            backers.setdefault(guess, []).append(player)
        return tuple(Proposal(from_letters(guess), tuple(by)) for guess, by in backers.items())

    def back(self, game: Game, player: int, guess: Code, action: int) -> None:
        """In the place of whatever they backed before."""
        self.db.execute(
            """INSERT INTO backers (game, seq, player, guess, action) VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET guess = ?4, action = ?5 WHERE guess != ?4""",
            (game.id, game.played + 1, player, to_letters(guess), action),
        )

    def everyone(self, game: Game) -> set[int]:
        sql = "SELECT player FROM backers WHERE game = ?"
        return {found["player"] for found in self.db.execute(sql, (game.id,))}

    def clear(self, game: Game) -> None:
        self.db.execute("DELETE FROM backers WHERE game = ?", (game.id,))
