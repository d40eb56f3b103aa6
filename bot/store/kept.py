"""The few single values that the bot keeps for itself."""

from dataclasses import dataclass

from sqlite_utils import Database


@dataclass
class Kept:
    db: Database

    def get(self, name: str) -> bytes:
        found = self.db.execute("SELECT value FROM kept WHERE name = ?", (name,)).fetchone()
        return found["value"] if found else b""

    def put(self, name: str, value: bytes) -> None:
        self.db.execute("REPLACE INTO kept (name, value) VALUES (?, ?)", (name, value))
