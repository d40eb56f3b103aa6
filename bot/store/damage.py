"""The check of a whole database, and a note that outlives the process when it fails."""

from contextlib import suppress
from pathlib import Path

from .opening import Damaged, is_new, reading, side_folder, verify


def check(path: Path) -> None:
    """Reads every page, which takes a while on a large file. Safe beside a running bot."""
    try:
        if not is_new(path):
            with reading(path) as db:
                verify(db)
    except Damaged:
        with suppress(OSError):  # the damage is the news, not a full disk
            _note(path).touch()
        raise
    with suppress(OSError):
        _note(path).unlink()


def was_found(path: Path) -> bool:
    """Whether the last check failed. The file may have been restored since."""
    return _note(path).exists()


def _note(path: Path) -> Path:
    return side_folder(path) / "damaged"
