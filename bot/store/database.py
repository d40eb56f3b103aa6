"""Runs jobs on the one thread that owns the connection, in order and all-or-nothing."""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from . import wal
from .backups import Backups
from .files import Damaged, UnusableDatabase, is_locked, sqlite3
from .history import count_commit
from .opening import close_database, open_database
from .store import Store

T = TypeVar("T")
log = logging.getLogger(__name__)

# Seconds. Every move is in the file itself within 10, even if a few tries find it busy.
CHECKPOINT_EVERY = 2

_SQLITE_ERROR, _DAMAGE = 1, (11, 26)  # SQLITE_CORRUPT and SQLITE_NOTADB


class NotSaved(Exception):
    """A job failed: the database is locked by another program (`busy`), or is unwritable."""

    def __init__(self, *, busy: bool) -> None:
        super().__init__("The database is busy" if busy else "The database cannot be written to")
        self.busy = busy


def is_trouble_with_the_file(error: Exception) -> bool:
    """Whether the error is about the database file, and not one job's fault, such as bad SQL."""
    cannot_write = isinstance(error, sqlite3.OperationalError) and _code(error) != _SQLITE_ERROR
    return cannot_write or _code(error) in _DAMAGE


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", _SQLITE_ERROR) & 0xFF


class _Job(NamedTuple):
    work: Callable[[Store], Any]
    writes: bool
    outcome: asyncio.Future[Any]


class Database:
    """The open database. A job is a function of the Store, and `run` is the only way to it.

    Raises UnusableDatabase if the file cannot be opened. If it goes bad later, `unusable` is set.
    """

    def __init__(self, path: Path, backups: Path | None = None) -> None:
        self._path, self._db = path.absolute(), open_database(path, backups)
        self._file, self._backups = path.stat(), Backups.of(self._path, backups)
        self.unusable: Future[UnusableDatabase] = Future()  # once set, no job is run
        self._store = Store(self._db)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._waiting: list[_Job] = []
        self._worker: asyncio.Task[None] | None = None
        self._closing = threading.Event()
        threading.Thread(target=self._checkpoint_regularly, daemon=True).start()

    def run(self, work: Callable[[Store], T], *, writes: bool) -> asyncio.Future[T]:
        """Queue a job. It resolves once on disk; if it raises, it has changed nothing."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, writes, outcome))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return outcome

    async def scrub(self) -> None:
        """Empty the write-ahead log, which holds what was just erased, unless it is in use."""
        await asyncio.get_running_loop().run_in_executor(self._thread, self._checkpoint)

    def give_up(self, problem: UnusableDatabase) -> None:
        """Mark the database unusable, so that every later job fails with NotSaved."""
        with suppress(InvalidStateError):  # only the first problem is reported
            self.unusable.set_result(problem)

    def close(self) -> None:
        """Finish the running job. A file that was taken away is first copied to the backups."""
        self._closing.set()
        self._thread.shutdown()
        if self._is_taken_away():
            self._backups.rescue(self._db)
            wal.checkpoint(self._db)  # a file that was only moved gets its last moves
            self._db.close()
        elif self.unusable.done():
            self._db.close()
        else:
            close_database(self._db, self._path)

    def _checkpoint_regularly(self) -> None:
        with suppress(RuntimeError):  # raised once the database's thread takes no more work
            while not self._closing.wait(CHECKPOINT_EVERY):
                self._thread.submit(self._checkpoint)

    def _checkpoint(self) -> None:
        if self.unusable.done():
            return
        try:
            self._check_may_write()
            wal.checkpoint(self._db)
        except UnusableDatabase as problem:
            self.give_up(problem)

    def _check_may_write(self) -> None:
        wal.refuse_litestream(self._db)
        if self._is_taken_away():
            what, fix = "deleted or moved", "Put it back, or run `mastermind restore`."
            if self._path.exists():
                what, fix = "replaced", "Start the bot again."
            raise UnusableDatabase(f"The database {self._path} was {what} while in use. {fix}")

    def _is_taken_away(self) -> bool:
        """Whether the file was deleted, moved or replaced. SQLite would go on writing to it."""
        try:
            return not os.path.samestat(self._file, self._path.stat())
        except OSError as error:
            return isinstance(error, FileNotFoundError)

    async def _work(self) -> None:
        # Jobs that arrive during a commit share the next one, and its one flush to disk.
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            loop = asyncio.get_running_loop()
            results: list[object] = [NotSaved(busy=False) for _ in jobs]
            if not self._closing.is_set():  # the gateway's last events may come after the close
                results = await loop.run_in_executor(self._thread, self._commit, jobs)
            for job, result in zip(jobs, results, strict=True):
                if job.outcome.cancelled():
                    continue
                if isinstance(result, Exception):
                    job.outcome.set_exception(result)
                else:
                    job.outcome.set_result(result)

    def _commit(self, jobs: list[_Job]) -> list[object]:
        db, writes = self._db, any(job.writes for job in jobs)
        if self.unusable.done():
            return [NotSaved(busy=False) for _ in jobs]
        try:
            try:
                # A deferred transaction fails at once if another process writes after it has read.
                db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                changes = db.conn.total_changes
                results = [self._attempt(job) for job in jobs]
                if db.conn.total_changes != changes:
                    self._check_may_write()
                    count_commit(db)
                db.commit()
            finally:
                db.rollback()
        except UnusableDatabase as problem:
            self.give_up(problem)
            return self._commit(jobs)
        except sqlite3.Error as error:
            if _code(error) in _DAMAGE:
                self.give_up(Damaged(self._path, error))
            return self._salvage(jobs, error)
        return results

    def _salvage(self, jobs: list[_Job], error: sqlite3.Error) -> list[object]:
        """The writes are lost, but the reads that shared their transaction can still be served."""
        reads = [job for job in jobs if not job.writes]
        if reads == jobs:
            reads = []  # the reads themselves failed, so do not retry them
        lost = len(jobs) - len(reads)
        log.warning("The database failed; %d actions were not saved: %s", lost, error)
        served = dict(zip(reads, self._commit(reads), strict=True)) if reads else {}
        return [served.get(job, NotSaved(busy=is_locked(error))) for job in jobs]

    def _attempt(self, job: _Job) -> object:
        # Not atomic(): it names each savepoint anew, which defeats the statement cache.
        execute, changes = self._db.conn.execute, self._db.conn.total_changes
        if job.writes:
            execute("SAVEPOINT job")
        try:
            result = job.work(self._store)
        except Exception as error:
            if is_trouble_with_the_file(error):
                raise  # SQLite may have dropped the whole transaction
            result = error
        if not job.writes:
            if self._db.conn.total_changes != changes:
                raise sqlite3.ProgrammingError("A job that only reads has written")
            return result
        if isinstance(result, Exception):
            execute("ROLLBACK TO job")
        execute("RELEASE job")
        return result
