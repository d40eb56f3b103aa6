"""Challenges and their outcomes. The two boards of a duel are ordinary games."""

from dataclasses import dataclass, replace

from sqlite_utils import Database

from ..engine.board import Board
from ..engine.duel import Duel, Stage


@dataclass
class Duels:
    db: Database

    def get(self, duel_id: int) -> Duel | None:
        found = self.db.execute("SELECT * FROM duels WHERE id = ?", (duel_id,)).fetchone()
        if found is None:
            return None
        return Duel(
            found["challenger"],
            found["opponent"],
            Board(found["pegs"], found["colors"], bool(found["duplicates"])),
            found["server"],
            found["expires_at"],
            Stage(found["stage"]),
            found["winner"],
            found["id"],
            found["message"],
        )

    def open_between(self, server: int, one: int, other: int) -> int | None:
        sql = """SELECT id FROM duels WHERE challenger IN (?1, ?2) AND opponent IN (?1, ?2)
            AND +server = ?3 AND stage IN ('offered', 'playing')"""
        found = self.db.execute(sql, (one, other, server)).fetchone()
        return found["id"] if found else None

    def add(self, duel: Duel) -> Duel:
        board = duel.board.pegs, duel.board.colors, duel.board.duplicates
        added = self.db.execute(
            """INSERT INTO duels
            (server, challenger, opponent, pegs, colors, duplicates, stage, expires_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            (duel.server, duel.challenger, duel.opponent, *board, duel.stage, duel.expires_at),
        )
        return replace(duel, id=added.lastrowid or 0)

    def save(self, duel: Duel) -> None:
        sql = "UPDATE duels SET stage = ?, winner = ?, message = ? WHERE id = ?"
        self.db.execute(sql, (duel.stage, duel.winner, duel.message, duel.id))

    def expire(self, now: float) -> None:
        sql = "UPDATE duels SET stage = 'expired' WHERE stage = 'offered' AND expires_at <= ?"
        self.db.execute(sql, (now,))
