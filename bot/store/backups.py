"""A database's folder of backups: the copies that are made by themselves, and by hand."""

import logging
import os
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

from ..engine.daily import DAY
from . import wal
from .copies import History, copy_and_check, publish, refuse_to_replace, scratch_file
from .files import Damaged, UnusableDatabase, cause_of, is_new, side_folder

log = logging.getLogger(__name__)

DAILIES_KEPT = 7
OTHERS_KEPT_FOR = 30 * DAY
LEAST_ROOM = 50_000_000  # bytes that a copy must leave free to play on, or half its size if more


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    MANUAL = "manual"


_NAME = re.compile(
    rf"(.+)-([0-9a-f]{{8}})-(\d{{4}}-\d\d-\d\dT\d{{6}}Z)-({'|'.join(Occasion)})(?:-\d+)?\.db"
)


class Copy(NamedTuple):
    made_at: float
    path: Path
    identity: str
    occasion: Occasion


@dataclass(frozen=True)
class Backups:
    database: Path
    folder: Path

    @classmethod
    def of(cls, database: Path, folder: Path | None = None) -> "Backups":
        return cls(database, folder or Path(f"{os.path.realpath(database)}-backups"))

    def copies(self, *occasions: Occasion, identity: str | None = None) -> list[Copy]:
        """Those named after this database's file, oldest first."""
        try:
            names = [(path, _NAME.fullmatch(path.name)) for path in self.folder.iterdir()]
        except OSError:
            return []
        return sorted(
            Copy(datetime.fromisoformat(name[3]).timestamp(), path, name[2], Occasion(name[4]))
            for path, name in names
            if name
            and name[1] == self.database.resolve().stem
            and name[4] in (occasions or tuple(Occasion))
            and identity in (None, name[2])
        )

    def automatic(self, identity: str | None = None) -> list[Copy]:
        return self.copies(Occasion.DAILY, Occasion.UPGRADE, identity=identity)

    def refuse_to_start_anew(self) -> None:
        """An empty database in the place of a lost one would look like a healthy bot."""
        if is_new(self.database) and self.copies():
            raise UnusableDatabase(
                f"The database {self.database} is missing, but {self.folder} has backups of it. "
                "Run `mastermind restore` to bring it back, or `mastermind init` to start empty."
            )

    def make_daily(self, now: float) -> None:
        """Make today's copy, unless a process has. Raises Damaged, and notes any other failure."""
        try:
            with FileLock(side_folder(self.database) / "copying", blocking=False):
                identity = History.of(self.database).identity
                dailies = self.copies(Occasion.DAILY, identity=identity)
                if any(copy.made_at // DAY == now // DAY for copy in dailies):
                    return
                log.info("Backed up to %s", self._make(Occasion.DAILY, now))
                self._drop_old(identity, now)
                self._failure_note.unlink(missing_ok=True)
        except Timeout:
            return
        except Damaged:
            raise
        except (OSError, UnusableDatabase) as error:
            log.warning("Skipped today's backup: %s. %s", cause_of(error), self.age(now))
            with suppress(OSError):
                self._failure_note.write_text(cause_of(error), "utf-8")

    def make_before_upgrade(self) -> Path:
        """An upgrade that fails and is tried again has its copy already."""
        history = History.of(self.database)
        try:
            for copy in self.copies(Occasion.UPGRADE, identity=history.identity):
                with suppress(UnusableDatabase):
                    if History.of(copy.path) == history:
                        return copy.path
            return self._make(Occasion.UPGRADE, time.time())
        except OSError as error:
            raise UnusableDatabase(
                f"The database needs an upgrade, but cannot be copied to {self.folder} first: "
                f"{cause_of(error)}. Mend that, or set MASTERMIND_BACKUPS to another folder."
            ) from error

    def make_by_hand(self, target: Path) -> Path:
        """Copy to the file `target`, or under a dated name if it is a folder. Returns the file."""
        source = self.database
        if is_new(source):
            raise UnusableDatabase(f"There is no database at {source}. Check MASTERMIND_DB.")
        if str(target.resolve()) in (f"{source.resolve()}{end}" for end in ("", "-wal", "-shm")):
            raise UnusableDatabase(f"{target} is the live database. Name another file.")
        if _NAME.fullmatch(target.name):
            raise UnusableDatabase(f"{target.name} is a name for dated copies. Name its folder.")
        wal.refuse_foreign_wal(source)
        history = History.of(source)
        try:
            if target.is_dir():
                target = Backups(source, target).name(history.identity, Occasion.MANUAL)
            refuse_to_replace(target, history)
            with scratch_file(target.parent, f"{history.identity}-manual") as copy:
                copy_and_check(source, copy)
                publish(copy, target, like=source)
        except OSError as error:
            raise UnusableDatabase(f"Cannot back up to {target}: {cause_of(error)}.") from error
        return target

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
        """Whoever may read the database may enter it."""
        mode = self.database.stat().st_mode & 0o666
        self.folder.mkdir(mode | (mode & 0o444) >> 2 | 0o700, parents=True, exist_ok=True)

    def age(self, now: float) -> str:
        """A sentence for the host."""
        newest = self.newest()
        if newest is None:
            return f"There is no daily copy in {self.folder} yet."
        hours = max(0, now - newest.made_at) // 3600
        age = f"{hours // 24:.0f} days" if hours >= 48 else f"{hours:.0f} h"
        return f"The newest copy is {age} old: {newest.path}"

    def newest(self) -> Copy | None:
        with suppress(UnusableDatabase):
            return max(self.automatic(History.of(self.database).identity), default=None)
        return max(self.automatic(), default=None)

    def failure(self) -> str | None:
        """Why the last daily copy was skipped, if it was."""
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

    def _make(self, occasion: Occasion, now: float) -> Path:
        identity = History.of(self.database).identity
        self.create_folder()
        target = self.name(identity, occasion, now)
        with scratch_file(self.folder, f"{identity}-{occasion}") as copy:
            if lack := self._lack_of_room():
                raise OSError(lack)
            copy_and_check(self.database, copy)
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
        # Copies dated in the future, by a wrong clock, must not push out the real ones.
        old = [copy for copy in dailies if copy.made_at <= now][:-DAILIES_KEPT]
        others = self.copies(Occasion.UPGRADE, Occasion.RESTORE, identity=identity)
        old += [copy for copy in others if now - copy.made_at >= OTHERS_KEPT_FOR]
        for copy in old:
            for end in ("-wal", "-shm", ""):
                Path(f"{copy.path}{end}").unlink(missing_ok=True)
