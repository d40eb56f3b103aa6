"""The schema, step by step. A released step is never edited: add another."""

from sqlite_utils import Database, Migrations

migrations = Migrations("mastermind")


@migrations(name="001_games")
def games(db: Database) -> None:
    db.executescript("""
        CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons name it
            server INTEGER NOT NULL,               -- 0 in a DM
            channel INTEGER NOT NULL,
            slot INTEGER NOT NULL,                 -- the player, or 0 for a channel game
            owner INTEGER,
            mode TEXT NOT NULL,
            pegs INTEGER NOT NULL,
            colors INTEGER NOT NULL,
            duplicates INTEGER NOT NULL,
            tries INTEGER NOT NULL,
            asked_colors INTEGER NOT NULL,
            take_turns INTEGER NOT NULL,
            level TEXT,
            secret TEXT,
            ending TEXT,                           -- NULL while it runs
            revision INTEGER NOT NULL,
            message INTEGER,                       -- the newest copy of its board
            moved_at REAL NOT NULL
        );
        CREATE UNIQUE INDEX games_one_per_slot ON games (channel, slot)
            WHERE ending IS NULL AND mode IN ('solo', 'bot', 'coop', 'host');
        CREATE INDEX games_running ON games (channel, slot) WHERE ending IS NULL;
        CREATE INDEX games_finished ON games (channel, slot, moved_at) WHERE ending IS NOT NULL;

        CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            guess TEXT NOT NULL,
            black INTEGER,
            white INTEGER,
            player INTEGER,
            codes_left INTEGER,
            probe INTEGER NOT NULL,
            PRIMARY KEY (game, seq)
        ) WITHOUT ROWID;

        CREATE TABLE drafts (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            player INTEGER NOT NULL,
            draft TEXT NOT NULL,
            action INTEGER NOT NULL,               -- the player's last, to order their games
            PRIMARY KEY (game, player)
        ) WITHOUT ROWID;

        CREATE TABLE actions (id INTEGER PRIMARY KEY, at REAL NOT NULL);
    """)
