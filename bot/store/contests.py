"""Contests and their entrants. Each entrant's board is an ordinary game."""

from dataclasses import dataclass, replace

from sqlite_utils import Database

from ..engine.board import Board
from ..engine.contest import Contest, Entrant, Stage
from ..engine.modes import MODES, Mode
from .games import fresh_id


@dataclass
class Contests:
    db: Database

    def get(self, contest_id: int) -> Contest | None:
        found = self.db.execute("SELECT * FROM contests WHERE id = ?", (contest_id,)).fetchone()
        if found is None:
            return None
        sql = f"SELECT {', '.join(Entrant._fields)} FROM entrants WHERE contest = ? ORDER BY seq"
        return Contest(
            MODES[found["mode"]],
            Board(found["pegs"], found["colors"], bool(found["duplicates"])),
            tuple(map(Entrant._make, self.db.execute(sql, (contest_id,)))),
            stage=Stage(found["stage"]),
            **{name: found[name] for name in _AS_THEY_ARE},
        )

    def open_for(self, player: int) -> list[Contest]:
        """The contests that the player has entered and that are not over."""
        sql = """SELECT id FROM entrants JOIN contests ON id = contest
            WHERE player = ? AND stage IN ('offered', 'playing')"""
        return self._all(sql, player)

    def open_between(self, mode: Mode, server: int, one: int, other: int) -> int | None:
        for contest in self.open_for(one):
            if contest.mode == mode and contest.server == server and other in contest.players:
                return contest.id
        return None

    def open_in(self, channel: int) -> list[Contest]:
        sql = "SELECT id FROM contests WHERE channel = ? AND stage IN ('offered', 'playing')"
        return self._all(sql, channel)

    def before(self, contest: Contest) -> Contest | None:
        """The round or duel that it follows."""
        return next(iter(self._all("SELECT id FROM contests WHERE next = ?", contest.id)), None)

    def score_of(self, player: int, contest: Contest) -> int:
        """Their total after the last round that they entered, if this round is of that series."""
        sql = """WITH RECURSIVE rounds (id, score) AS (
                SELECT * FROM (
                    SELECT id, score FROM entrants JOIN contests ON id = contest
                    WHERE player = ?1 AND channel = ?2 AND mode = ?3 ORDER BY id DESC LIMIT 1
                )
                UNION SELECT next, score FROM rounds JOIN contests USING (id)
            ) SELECT score FROM rounds WHERE id = ?4"""
        values = (player, contest.channel, contest.mode.name, contest.id)
        found = self.db.execute(sql, values).fetchone()
        return found["score"] if found else 0

    def add(self, contest: Contest) -> Contest:
        added = replace(contest, id=fresh_id(self.db, "contests"))
        board = added.board
        self.db.table("contests").insert(
            {
                "mode": added.mode.name,
                "pegs": board.pegs,
                "colors": board.colors,
                "duplicates": board.duplicates,
                "stage": added.stage,
                **{name: getattr(added, name) for name in _AS_THEY_ARE},
            }
        )
        self._enter(added)
        return added

    def save(self, contest: Contest) -> Contest:
        """Its stage, deadline, next round and entrants, as a new revision."""
        saved = replace(contest, revision=contest.revision + 1)
        self.db.execute(
            "UPDATE contests SET stage = ?, expires_at = ?, next = ?, revision = ? WHERE id = ?",
            (saved.stage, saved.expires_at, saved.next, saved.revision, saved.id),
        )
        self._enter(saved)
        return saved

    def revise(self, contest_id: int) -> None:
        self.db.execute("UPDATE contests SET revision = revision + 1 WHERE id = ?", (contest_id,))

    def expire_offers(self, now: float) -> list[int]:
        sql = """UPDATE contests SET stage = 'expired'
            WHERE stage = 'offered' AND expires_at <= ? RETURNING id"""
        return [contest for (contest,) in self.db.execute(sql, (now,)).fetchall()]

    def _all(self, sql_for_ids: str, value: int) -> list[Contest]:
        ids = self.db.execute(sql_for_ids, (value,)).fetchall()
        return [contest for (found,) in ids if (contest := self.get(found))]

    def _enter(self, contest: Contest) -> None:
        self.db.execute("DELETE FROM entrants WHERE contest = ?", (contest.id,))
        self.db.conn.executemany(
            f"INSERT INTO entrants (contest, seq, {', '.join(Entrant._fields)})"
            f" VALUES (?, ?{', ?' * len(Entrant._fields)})",
            [(contest.id, seq, *entrant) for seq, entrant in enumerate(contest.entrants)],
        )


_AS_THEY_ARE = (
    "id",
    "server",
    "channel",
    "message",
    "revision",
    "expires_at",
    "minutes",
    "round",
    "next",
)
