"""Ways to damage a database file that no process has open."""

from contextlib import closing

from bot.store.files import sqlite3


def overwrite_a_table(path, name="moves"):
    with closing(sqlite3.connect(path)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,))
        ((size,),) = db.execute("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def spoil_an_index(path):
    """Every page stays well-formed, so only a comparison of index and table finds it."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO names VALUES (7, 7, 'a'), (8, 8, 'b')")
        db.execute("PRAGMA writable_schema = ON")
        db.execute("""UPDATE sqlite_master SET sql = 'CREATE INDEX names_of_server ON names (name)'
            WHERE name = 'names_of_server'""")
