"""Whether the bot could start on a database, found without writing to it."""

import os
from pathlib import Path
from typing import NamedTuple

from . import damage
from .migrations import migrations
from .opening import (
    UnusableDatabase,
    is_large,
    is_new,
    obstacle,
    reading,
    recognize,
    stored_bytes,
    verify,
)


class Checkup(NamedTuple):
    size: int  # in bytes
    verified: bool  # every page was read
    outdated: bool  # it has yet to be migrated


def check_up(path: Path) -> Checkup | None:
    """None if there is no database yet, and one can be made. It reads as much as a start does."""
    fix = obstacle(path)
    if not fix and path.exists() and not os.access(path, os.W_OK):
        fix = "Let this user write to the file."
    if fix:
        raise UnusableDatabase(f"Cannot write the database {path}. {fix}")
    if is_new(path):
        return None
    whole = not is_large(path) or damage.was_found(path)
    with reading(path) as db:
        if whole:
            verify(db)
        recognize(db, path)
        return Checkup(stored_bytes(db), whole, bool(migrations.pending(db)))
