"""A database's folder of backups: the copies that are made by themselves, and by hand."""

import logging
import re
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from sqlite_utils import Database

from ..engine.daily import DAY
from . import wal
from .copies import copy_and_check, publish, refuse_to_replace, scratch_file
from .files import Damaged, UnusableDatabase, cause_of, reading, side_folder, sqlite3
from .history import History

log = logging.getLogger(__name__)

DAILIES_KEPT = 7
OTHERS_KEPT_FOR = 30 * DAY
LEAST_ROOM = 50_000_000  # bytes that a copy must leave free, or half the database's size if more


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    RESCUE = "rescued"
    MANUAL = "manual"


_NAME = re.compile(
    rf"(.+)-([0-9a-f]{{8}})-(\d{{4}}-\d\d-\d\dT\d{{6}}Z)-({'|'.join(Occasion)})(?:-\d+)?\.db"
)


class Copy(NamedTuple):
    """A file in the folder, and what its name says."""

    made_at: float
    path: Path
    stem: str
    identity: str
    occasion: Occasion

    @classmethod
    def at(cls, path: Path) -> "Copy | None":
        """Parse a backup's file name. None if the name is not a backup's."""
        if not (name := _NAME.fullmatch(path.name)):
            return None
        stem, identity, when, occasion = name.groups()
        return cls(
            datetime.fromisoformat(when).timestamp(), path, stem, identity, Occasion(occasion)
        )


@dataclass(frozen=True)
class Backups:
    """A database's path, and the folder of its copies."""

    database: Path
    folder: Path

    @classmethod
    def of(cls, database: Path, folder: Path | None = None) -> "Backups":
        return cls(database, folder or wal.beside(database, "-backups"))

    def copies(self, *occasions: Occasion, identity: str | None = None) -> list[Copy]:
        """The copies named after this database's file, oldest first.

        Raises UnusableDatabase if the folder is there but cannot be read.
        """
        return [
            copy
            for copy in self._listing()
            if copy.stem == self.database.resolve().stem
            and copy.occasion in (occasions or Occasion)
            and identity in (None, copy.identity)
        ]

    def readable(self, copies: list[Copy] | None = None) -> dict[Copy, History]:
        """The history of each readable copy (default: the whole folder), most play first."""
        if copies is None:
            with suppress(UnusableDatabase):
                copies = self._listing()
        found, now = {}, time.time()
        for copy in copies or ():
            with suppress(UnusableDatabase):
                found[copy] = History.of(copy.path, without_wal=True)
        order = sorted(found, key=lambda copy: (found[copy].progress, _by_date(copy, now)))
        return {copy: found[copy] for copy in reversed(order)}

    def to_restore(self, identity: str | None) -> list[Copy]:
        """The copies that a restore may choose: all but the databases that a restore replaced."""
        return [c for c in self.copies(identity=identity) if c.occasion is not Occasion.RESTORE]

    def newest(self, identity: str | None) -> Copy | None:
        """The readable copy that is furthest on in play, whatever the clock said."""
        with suppress(UnusableDatabase):
            return next(iter(self.readable(self.to_restore(identity))), None)
        return None

    def make_daily(self, now: float) -> None:
        """Make today's copy, unless a process has. Raises Damaged, and notes any other failure."""
        identity = None
        try:
            with FileLock(side_folder(self.database) / "copying", blocking=False):
                live = History.of(self.database)
                identity = live.identity
                dailies = self.readable(self.copies(Occasion.DAILY, identity=identity))
                last = next((copy for copy in dailies if live.holds(dailies[copy])), None)
                if last and last.made_at // DAY == now // DAY:
                    return
                log.info("Backed up to %s", self._make(Occasion.DAILY, now))
                self._drop_old(identity, now)
                self._failure_note.unlink(missing_ok=True)
        except Timeout:
            return
        except Damaged:
            raise
        except (OSError, UnusableDatabase) as error:
            log.warning("Skipped today's backup: %s. %s", cause_of(error), self.age(identity, now))
            with suppress(OSError):
                self._failure_note.write_text(cause_of(error), "utf-8")

    def make_before_upgrade(self) -> Path:
        """Copy the database and return the path. A retried upgrade reuses its earlier copy."""
        history = History.of(self.database)
        try:
            for copy, earlier in self.readable().items():
                if copy.occasion is Occasion.UPGRADE and earlier == history:
                    return copy.path
            return self._make(Occasion.UPGRADE, time.time())
        except OSError as error:
            raise UnusableDatabase(
                f"The database needs an upgrade, but cannot be copied to {self.folder} first: "
                f"{cause_of(error)}. Mend that, or set MASTERMIND_BACKUPS to another folder."
            ) from error

    def make_by_hand(self, target: Path, *, without_wal: bool = False) -> Path:
        """Copy to the file `target`, or under a dated name if it is a folder. Returns the file."""
        source = self.database
        if str(target.resolve()) in (f"{source.resolve()}{end}" for end in ("", "-wal", "-shm")):
            raise UnusableDatabase(f"{target} is the live database. Name another file.")
        if _NAME.fullmatch(target.name):
            raise UnusableDatabase(f"{target.name} is a name for dated copies. Name its folder.")
        history = History.of(source, without_wal=without_wal)
        try:
            if target.is_dir():
                target = Backups(source, target).name(history.identity, Occasion.MANUAL)
            refuse_to_replace(target, history)
            with scratch_file(target.parent, f"{history.identity}-manual") as copy:
                with reading(source, without_wal=without_wal) as db:
                    copy_and_check(db, copy)
                publish(copy, target, like=source)
        except OSError as error:
            raise UnusableDatabase(f"Cannot back up to {target}: {cause_of(error)}.") from error
        return target

    def rescue(self, db: Database) -> None:
        """Copy a database whose file was deleted or moved, through its open connection."""
        try:
            identity = History.read(db).identity
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            with scratch_file(self.folder, f"{identity}-{Occasion.RESCUE}") as copy:
                copy_and_check(db, copy)
                publish(copy, target := self.name(identity, Occasion.RESCUE), like=None)
            log.info("Kept all that the database held as %s", target)
        except (OSError, sqlite3.Error) as error:
            log.warning("Could not keep what the database held: %s", cause_of(error))

    def name(self, identity: str, occasion: Occasion, now: float | None = None) -> Path:
        """A path for a new copy, which no file has."""
        when = datetime.fromtimestamp(now or time.time(), UTC)
        stem = f"{self.database.resolve().stem}-{identity}-{when:%Y-%m-%dT%H%M%SZ}-{occasion}"
        path, number = self.folder / f"{stem}.db", 1
        while path.exists():
            number += 1
            path = self.folder / f"{stem}-{number}.db"
        return path

    def create_folder(self) -> None:
        """Create the folder, open to whoever may read the database."""
        mode = self.database.stat().st_mode & 0o666
        self.folder.mkdir(mode | (mode & 0o444) >> 2 | 0o700, parents=True, exist_ok=True)

    def age(self, identity: str | None, now: float) -> str:
        """A sentence for the host that says how old the newest copy is."""
        with suppress(UnusableDatabase):
            if not self.to_restore(identity):
                return f"There is no daily copy in {self.folder} yet."
        if (newest := self.newest(identity)) is None:
            return f"No copy in {self.folder} can be read."
        hours = max(0, now - newest.made_at) // 3600
        age = f"{hours // 24:.0f} days" if hours >= 48 else f"{hours:.0f} h"
        return f"The newest copy is {age} old: {newest.path}"

    def failure(self) -> str | None:
        """Why the last daily copy was skipped, or the next will be."""
        try:
            self._listing()
        except UnusableDatabase as problem:
            return cause_of(problem)
        with suppress(OSError):
            # The note is empty or missing if the disk was too full to write it.
            if cause := self._failure_note.read_text("utf-8"):
                return cause
        with suppress(OSError):
            return self._lack_of_room()
        return None

    @property
    def _failure_note(self) -> Path:
        return side_folder(self.database) / "backup-failed"

    def _listing(self) -> list[Copy]:
        try:
            paths = list(self.folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise UnusableDatabase(
                f"Cannot read the backups in {self.folder}: {cause_of(error)}. "
                "Let this user read and write that folder."
            ) from error
        return sorted(filter(None, map(Copy.at, paths)))

    def _make(self, occasion: Occasion, now: float) -> Path:
        identity = History.of(self.database).identity
        self.create_folder()
        target = self.name(identity, occasion, now)
        with scratch_file(self.folder, f"{identity}-{occasion}") as copy:
            if lack := self._lack_of_room():
                raise OSError(lack)
            with reading(self.database) as db:
                copy_and_check(db, copy)
            publish(copy, target, like=self.database)
        return target

    def _lack_of_room(self) -> str | None:
        file = self.database.stat()
        needed = file.st_size
        if self.folder.stat().st_dev == file.st_dev:
            needed += max(LEAST_ROOM, file.st_size // 2)
        free = shutil.disk_usage(self.folder).free
        if free >= needed:
            return None
        return f"{self.folder} has {free // 10**6} MB free, and needs {needed // 10**6 + 1}"

    def _drop_old(self, identity: str, now: float) -> None:
        dailies = self.copies(Occasion.DAILY, identity=identity)
        old = sorted(dailies, key=lambda copy: _by_date(copy, now))[:-DAILIES_KEPT]
        old += [  # under any name that the file once had, since they may hold erased data
            copy
            for copy in self._listing()
            if copy.identity == identity and copy.occasion is not Occasion.MANUAL
            if copy not in dailies and now - copy.made_at >= OTHERS_KEPT_FOR
        ]
        for copy in old:
            for end in ("-wal", "-shm", ""):
                Path(f"{copy.path}{end}").unlink(missing_ok=True)
        wal.drop_set_aside(self.database, before=now - OTHERS_KEPT_FOR)


def _by_date(copy: Copy, now: float) -> tuple[bool, float]:
    """A sort key. A copy that a wrong clock dated in the future comes before all the real ones."""
    return copy.made_at <= now, copy.made_at
