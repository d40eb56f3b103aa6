"""Rebuilds a damaged database from its own tables, so that damage elsewhere costs no move."""

from pathlib import Path

from sqlite_utils import Database

from .files import check_integrity, connect, sqlite3

# These refer to each other, so none can be taken from another day's copy.
_PLAY = ("games", "moves", "contests", "entrants")
_SCHEMA = """SELECT type, name, sql FROM damaged.sqlite_master
    WHERE name NOT GLOB 'sqlite_*' ORDER BY type DESC"""


def mend(damaged: Path, spare: Path | None) -> list[str]:
    """Rebuild the file in place. Returns the unreadable tables, which were taken from `spare`.

    Raises sqlite3.DatabaseError, with nothing changed, if games or moves cannot be read.
    """
    (fresh := damaged.with_name("mended")).touch(0o600)
    with connect(fresh, "rw") as db:
        db.execute("PRAGMA synchronous = OFF")
        for name, file in (("damaged", damaged), ("spare", spare)):
            if file:
                db.execute(f"ATTACH ? AS {name}", (f"{file.resolve().as_uri()}?immutable=1",))
        schema = db.execute(_SCHEMA).fetchall()
        for _, _, statement in schema:
            db.execute(statement)
        borrowed = []
        for table in [*(name for kind, name, _ in schema if kind == "table"), "sqlite_sequence"]:
            try:
                _fill(db, table, "damaged")
            except sqlite3.OperationalError:
                raise  # a full disk is not damage
            except sqlite3.DatabaseError:
                if table in _PLAY or not _has_alike(db, table, spare):
                    raise
                _fill(db, table, "spare")
                borrowed.append(table)
        for field in ("user_version", "application_id"):
            (value,) = db.execute(f"PRAGMA damaged.{field}").fetchone()
            db.execute(f"PRAGMA {field} = {value}")
        if db.execute("PRAGMA foreign_key_check(moves)").fetchone():
            raise sqlite3.DatabaseError("games are missing")
    with connect(fresh, "ro") as db:
        check_integrity(db)
    fresh.replace(damaged)
    return borrowed


def _fill(db: Database, table: str, source: str) -> None:
    db.execute(f'DELETE FROM main."{table}"')
    # Without a WHERE, SQLite would copy the indexes as they are, damage included.
    db.execute(f'INSERT INTO main."{table}" SELECT * FROM {source}."{table}" NOT INDEXED WHERE 1')


def _has_alike(db: Database, table: str, spare: Path | None) -> bool:
    """A copy from before an upgrade may have other columns."""
    sql = """SELECT 1 FROM spare.sqlite_master JOIN main.sqlite_master USING (name, sql)
        WHERE name = ?"""
    return bool(spare and db.execute(sql, (table,)).fetchone())
