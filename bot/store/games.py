"""Games: a header row each, a log of moves, and the votes for a channel game's next row."""

import time
from dataclasses import dataclass, replace

import orjson
from sqlite_utils import Database

from ..engine.board import Board
from ..engine.code import Code, Feedback, from_letters, to_letters
from ..engine.game import Ending, Game, Proposal, Row
from ..engine.modes import MODES, Mode
from ..engine.settings import Settings
from ..engine.solver.levels import Level
from .files import sqlite3

CHANNEL_SLOT = 0  # the `slot` column holds the owner's id, or this for a game the channel shares

# One statement for header and moves: each trip into SQLite waits its turn for the GIL.
_SELECT = """
    SELECT games.*, (
        SELECT json_group_array(json_array(seq, guess, black, white, player, codes_left, probe))
        FROM moves WHERE game = games.id
    ) AS moves FROM games
"""
_HERE = f"channel = ?1 AND slot IN (?2, {CHANNEL_SLOT})"
_RUNNING = f"{_HERE} AND ending IS NULL"
_OF_MODE = "owner = ? AND server = ? AND mode = ?"


@dataclass
class Games:
    db: Database

    def get(self, game_id: int) -> Game | None:
        return self._first("id = ?", game_id)

    def daily(self, server: int, player: int, day: int) -> Game | None:
        return self._first("owner = ? AND server = ? AND day = ?", player, server, day)

    def running_anywhere(self, server: int, player: int, mode: Mode) -> Game | None:
        return self._first(f"{_OF_MODE} AND +ending IS NULL", player, server, mode.name)

    def finished(self, server: int, player: int, mode: Mode) -> tuple[int, Game | None]:
        """How many games of the mode the player has finished, and the last."""
        sql = f"SELECT count(*), max(id) FROM games WHERE {_OF_MODE} AND +ending IS NOT NULL"
        count, last = self.db.execute(sql, (player, server, mode.name)).fetchone()
        return count, self.get(last) if last else None

    def best(self, server: int, player: int, mode: Mode) -> Game | None:
        """The player's shortest win without a hint, on the largest board that has one."""
        order = """pegs DESC, colors DESC, duplicates DESC,
            (SELECT count(*) FROM moves WHERE game = games.id)"""
        cracked = f"{_OF_MODE} AND +ending = 'cracked' AND NOT hinted ORDER BY {order}"
        return self._first(cracked, player, server, mode.name)

    def of_contest(self, contest: int) -> list[Game]:
        return self._where("contest = ? ORDER BY id", contest)

    def first_of(self, contest: int) -> Game | None:
        return self._first("contest = ?", contest)

    def untold(self, server: int, player: int) -> Game | None:
        """One of the player's duel boards whose news they have yet to hear."""
        sql = (
            "SELECT id FROM games INDEXED BY games_untold WHERE owner = ? AND server = ? AND untold"
        )
        found = self.db.execute(sql, (player, server)).fetchone()
        return self.get(found["id"]) if found else None

    def mark_told(self, contest: int, player: int) -> None:
        sql = "UPDATE games SET untold = 0 WHERE contest = ? AND +owner = ? AND +untold"
        self.db.execute(sql, (contest, player))

    def running_alone(self, player: int) -> list[Game]:
        """The player's own running games, in every server."""
        return self._where("owner = ?1 AND +slot = ?1 AND +ending IS NULL", player)

    def retire(self, game_id: int) -> None:
        """End a game that cannot be read, so that it holds no slot and is not due again."""
        self.db.execute("UPDATE games SET ending = ? WHERE id = ?", (Ending.ABANDONED, game_id))

    def running(self, channel: int, player: int) -> list[Game]:
        """The player's games here, and the channel's."""
        return self._where(_RUNNING, channel, player)

    def here(self, channel: int, player: int, ended_since: float) -> list[Game]:
        """The games that a command typed here may mean, running or just ended, even if moved."""
        ended = f"{_HERE} AND ending IS NOT NULL AND moved_at > ?3"
        moved_away = """id IN (SELECT game FROM visits WHERE channel = ?1 AND player = ?2)
            AND +channel != ?1 AND (+ending IS NULL OR moved_at > ?3)"""
        any_of_them = f" UNION ALL {_SELECT} WHERE ".join((_RUNNING, ended, moved_away))
        return self._where(any_of_them, channel, player, ended_since)

    def last_finished(self, channel: int, player: int) -> Game | None:
        latest = "channel = ? AND slot = ? AND ending IS NOT NULL ORDER BY moved_at DESC, id DESC"
        games = (self._first(latest, channel, slot) for slot in (player, CHANNEL_SLOT))
        return max(filter(None, games), key=lambda game: (game.moved_at, game.id), default=None)

    def add(self, game: Game) -> Game:
        """Store a new game, and return it with its id."""
        settings = game.settings
        columns = {
            "id": fresh_id(self.db, "games"),
            "slot": CHANNEL_SLOT if game.mode.shared else game.owner,
            "holds": game.mode.slot,  # `Mode.slot` is not the `slot` column
            "mode": game.mode.name,
            "pegs": game.board.pegs,
            "colors": game.board.colors,
            "duplicates": game.board.duplicates,
            "tries": settings.tries,
            "asked_colors": settings.asked_colors,
            "take_turns": settings.take_turns,
            "level": settings.level,
            "private": settings.private,
            "usual": settings.follows_default_board,
            "asked_tries": settings.asked_tries,
            "digits": settings.digits,
            **{name: getattr(game, name) for name in _FIXED},
            **_mutable_columns(game),
        }
        sql = f"INSERT INTO games ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
        added = replace(game, id=self.db.execute(sql, columns).lastrowid or 0)
        self._insert_moves(added, 0)
        return added

    def remove(self, game: Game) -> None:
        self.db.execute("DELETE FROM games WHERE id = ?", (game.id,))

    def save(self, before: Game, after: Game) -> None:
        """Write what differs between two states of a game."""
        # SQLite rewrites every index on a column that is set, even to the value it had.
        was = _mutable_columns(before)
        if columns := {
            name: new for name, new in _mutable_columns(after).items() if new != was[name]
        }:
            changes = ", ".join(f"{name} = ?" for name in columns)
            sql = f"UPDATE games SET {changes} WHERE id = ?"
            self.db.execute(sql, (*columns.values(), after.id))
        kept = sum(old == new for old, new in zip(before.rows, after.rows, strict=False))
        if kept < len(before.rows):
            self.db.execute("DELETE FROM moves WHERE game = ? AND seq > ?", (after.id, kept))
        self._insert_moves(after, kept)

    def _insert_moves(self, game: Game, kept: int) -> None:
        for seq, row in enumerate(game.rows[kept:], kept + 1):
            black, white = row.feedback or (None, None)
            guess = to_letters(row.guess)
            self.db.execute(
                "INSERT INTO moves (game, seq, guess, black, white, player, codes_left, probe)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (game.id, seq, guess, black, white, row.player, row.left, row.probe),
            )

    def _first(self, condition: str, *values: object) -> Game | None:
        return next(iter(self._where(f"{condition} LIMIT 1", *values)), None)

    def _where(self, condition: str, *values: object) -> list[Game]:
        return [_game(found) for found in self.db.execute(f"{_SELECT} WHERE {condition}", values)]


# A Game's fields that are stored as they are, in columns of their names.
_FIXED = ("server", "owner", "given", "for_points", "old_points", "message", "day", "contest")
_CHANGING = (
    "channel",
    "ended_by",
    "revision",
    "points",
    "untold",
    "began",
    "moved_at",
    "expires_at",
)


def _mutable_columns(game: Game) -> dict[str, object]:
    return {
        "secret": to_letters(game.secret) if game.secret else None,
        "ending": game.ending,
        "hinted": game.hints,
        "hint_step": game.hinted_here,
        "votes": game.settings.votes,
        "kept_private": game.settings.kept_private,
        **{name: getattr(game, name) for name in _CHANGING},
    }


def _game(found: sqlite3.Row) -> Game:
    settings = Settings(
        MODES[found["mode"]],
        Board(found["pegs"], found["colors"], bool(found["duplicates"])),
        found["tries"],
        found["asked_colors"],
        bool(found["take_turns"]),
        found["level"] and Level(found["level"]),
        found["votes"],
        bool(found["private"]),
        bool(found["usual"]),
        bool(found["asked_tries"]),
        bool(found["kept_private"]),
        bool(found["digits"]),
    )
    rows = tuple(
        Row(from_letters(guess), None if black is None else Feedback(black, white), by, left, probe)
        for _, guess, black, white, by, left, probe in sorted(orjson.loads(found["moves"]))
    )
    return Game(
        settings,
        secret=found["secret"] and from_letters(found["secret"]),
        rows=rows,
        ending=found["ending"] and Ending(found["ending"]),
        hints=found["hinted"],
        hinted_here=bool(found["hint_step"]),
        **{name: found[name] for name in ("id", *_FIXED, *_CHANGING)},
    )


@dataclass
class Backers:
    """The votes for the next row of each channel game."""

    db: Database

    def proposals(self, game: Game) -> tuple[Proposal, ...]:
        """The rows proposed for the next turn, oldest first."""
        sql = "SELECT guess, player FROM backers WHERE game = ? AND seq = ? ORDER BY action"
        backers: dict[str, list[int]] = {}
        for guess, player in self.db.execute(sql, (game.id, game.played + 1)):
            backers.setdefault(guess, []).append(player)
        return tuple(Proposal(from_letters(guess), tuple(by)) for guess, by in backers.items())

    def back(self, game: Game, player: int, guess: Code, action: int) -> None:
        """Record a vote, which replaces the player's earlier one."""
        self.db.execute(
            """INSERT INTO backers (game, seq, player, guess, action) VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET guess = ?4, action = ?5 WHERE guess != ?4""",
            (game.id, game.played + 1, player, to_letters(guess), action),
        )

    def everyone(self, game: Game) -> set[int]:
        sql = "SELECT player FROM backers WHERE game = ?"
        return {found["player"] for found in self.db.execute(sql, (game.id,))}

    def withdraw(self, server: int, player: int) -> list[int]:
        """Take back a member's votes in a server. Returns the games that had any."""
        sql = """DELETE FROM backers WHERE player = ?
            AND (SELECT server FROM games WHERE id = game) = ? RETURNING game"""
        return [game for (game,) in self.db.execute(sql, (player, server)).fetchall()]

    def clear(self, game: Game) -> None:
        self.db.execute("DELETE FROM backers WHERE game = ?", (game.id,))


def fresh_id(db: Database, table: str) -> int:
    """An id for a game or contest, never below the time in milliseconds.

    A restored backup has forgotten the ids given out since, but their buttons are still posted.
    """
    found = db.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)).fetchone()
    return max(time.time_ns() // 1_000_000, found["seq"] + 1 if found else 0)
