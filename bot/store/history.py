"""How far a database has come, and whether one copy of it holds all that another does.

A run lasts from one start of a bot to the next, and is a row in `starts`. Two copies that were
played on apart have different runs from there on.
"""

import hashlib
import time
import zlib
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from .files import check_is_ours, reading

COMMITS_WRAP_AT = 2**31  # the count is kept in user_version, which has 32 bits
_TAGS = 2**15  # application_id has room for two

# The key to the daily is drawn when a database is created, so it tells databases apart.
_FACTS = """SELECT
    (SELECT value FROM kept WHERE name = 'daily'),
    (SELECT value FROM kept WHERE name = 'restored'),
    (SELECT seq FROM sqlite_sequence WHERE name = 'games'),
    (SELECT max(id) FROM actions)
"""
_STARTS = "SELECT at, commits FROM starts ORDER BY rowid"


class Stamp(NamedTuple):
    """What each commit writes in the file's header, where it can be read from a -wal alone."""

    commits: int
    run: int  # a short hash of the run's start time; 0 in a file written by 1.2.0
    run_before: int

    @classmethod
    def in_header(cls, header: bytes) -> "Stamp":
        run_before, run = divmod(int.from_bytes(header[68:72]), _TAGS)
        return cls(int.from_bytes(header[60:64]), run, run_before)

    def follows(self, earlier: "Stamp") -> bool:
        """Whether this is the next commit after `earlier`. Other programs' commits add no count."""
        step = (self.commits - earlier.commits) % COMMITS_WRAP_AT
        return step <= 1 and earlier.run in (self.run, self.run_before)


class Run(NamedTuple):
    after: int  # the header's count of commits when it began
    commits: int


class History(NamedTuple):
    """Which database a file is, and what has happened to it."""

    identity: str
    restored: int  # grows with each restore, and is 0 before the first
    runs: dict[float, Run]  # by the time of their start
    last_ids: tuple[int, int]  # the newest game and action, since 1.1.0 counts no commits

    @classmethod
    def of(cls, path: Path, *, without_wal: bool = False) -> "History":
        """Read the history of the file at `path`. Raises UnusableDatabase."""
        with reading(path, without_wal=without_wal) as db:
            check_is_ours(db, path)
            return cls.read(db)

    @classmethod
    def read(cls, db: Database) -> "History":
        key, restored, game, action = db.execute(_FACTS).fetchone()
        starts = db.execute(_STARTS).fetchall() if db["starts"].exists() else []
        ends = [*(after for _, after in starts), _commits(db)][1:]
        runs = {
            at: Run(after, (end - after) % COMMITS_WRAP_AT)
            for (at, after), end in zip(starts, ends, strict=True)
        }
        identity = hashlib.sha256(key or b"").hexdigest()[:8]
        return cls(identity, restored or 0, runs, (game or 0, action or 0))

    @property
    def commits(self) -> int:
        return sum(run.commits for run in self.runs.values())

    @property
    def chosen(self) -> float:
        """When a host last chose to go on from it, by a restore or by starting the bot on it."""
        return max([self.restored, *self.runs])

    @property
    def progress(self) -> tuple[float, ...]:
        """A sort key for how far play has come. Of two that went apart, the later choice leads."""
        return self.chosen, self.commits, *self.last_ids

    def holds(self, other: "History") -> bool:
        """Whether all of the other's play is in this one."""
        return (
            self.identity == other.identity
            and self.last_ids[0] >= other.last_ids[0]
            and all(at in self.runs and self.runs[at] >= run for at, run in other.runs.items())
        )

    def continues(self, other: "History") -> bool:
        """Whether this is the other with more play, and no later restore has chosen the other."""
        further = self.commits > other.commits and self.restored >= other.restored
        return further and self.holds(other)

    def has_commit(self, stamp: Stamp) -> bool:
        return any(
            stamp.run in (0, _tag(at))
            and 0 < (stamp.commits - run.after) % COMMITS_WRAP_AT <= run.commits
            for at, run in self.runs.items()
        )


def count_commit(db: Database) -> None:
    """Add one to the header's count of commits. Call it in each transaction that writes."""
    db.execute(f"PRAGMA user_version = {(_commits(db) + 1) % COMMITS_WRAP_AT}")


def begin_run(db: Database) -> None:
    """Record a start of the bot, in `starts` and in the file's header."""
    now, (tags,) = time.time(), db.execute("PRAGMA application_id").fetchone()
    db.execute("INSERT INTO starts (at, commits) VALUES (?, ?)", (now, _commits(db)))
    db.execute(f"PRAGMA application_id = {tags % _TAGS * _TAGS + _tag(now)}")
    count_commit(db)


def record_restore(db: Database, last: float) -> None:
    """Number a restore above `last`, the latest `chosen` of any known copy.

    The number is at least the time, so that it also outranks copies that are kept elsewhere.
    """
    number = int(max(time.time(), last + 1))
    db.execute("REPLACE INTO kept (name, value) VALUES ('restored', ?)", (number,))


def _commits(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _tag(start: float) -> int:
    return 1 + zlib.crc32(start.hex().encode()) % (_TAGS - 1)
