"""Contests and their entrants. Each entrant's board is an ordinary game."""

from dataclasses import dataclass, fields, replace

from sqlite_utils import Database

from ..engine.board import Board
from ..engine.code import Code, from_letters, to_letters
from ..engine.contest import Contest, Entrant, Stage, Unranked
from ..engine.modes import MODES
from .games import fresh_id

# The contest with id ?1 and the rounds before it, back to where the previous series finished.
_SERIES = """WITH RECURSIVE series (id, round) AS (
    SELECT id, round FROM contests WHERE id = ?1 AND stage != 'finished'
    UNION SELECT contests.id, contests.round FROM series JOIN contests ON next = series.id
    WHERE stage != 'finished'
)"""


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
            unranked=found["unranked"] and Unranked(found["unranked"]),
            **{name: found[name] for name in _PLAIN_COLUMNS},
        )

    def open_for(self, player: int) -> list[Contest]:
        """The contests that the player has entered and that are not over."""
        sql = """SELECT id FROM entrants JOIN contests ON id = contest
            WHERE player = ? AND stage IN ('offered', 'playing')"""
        return self._all(sql, player)

    def open_in(self, channel: int) -> list[Contest]:
        sql = "SELECT id FROM contests WHERE channel = ? AND stage IN ('offered', 'playing')"
        return self._all(sql, channel)

    def before(self, contest: Contest) -> Contest | None:
        """The round or duel that it follows."""
        return next(iter(self._all("SELECT id FROM contests WHERE next = ?", contest.id)), None)

    def series(self, contest: Contest) -> list[int]:
        """The ids of its series so far, from the first round that was played."""
        sql = f"""{_SERIES} SELECT id FROM series
            WHERE id >= (SELECT max(id) FROM series WHERE round = 1) ORDER BY id"""
        return [found for (found,) in self.db.execute(sql, (contest.id,))]

    def totals(self, contest: Contest) -> dict[int, int]:
        """The score of everyone who has entered a round of its series."""
        sql = f"""{_SERIES} SELECT player, max(score)
            FROM series CROSS JOIN entrants ON contest = id
            WHERE player IS NOT NULL GROUP BY player"""
        return dict(map(tuple, self.db.execute(sql, (contest.id,))))

    def put_code(self, contest: Contest, player: int, code: Code) -> None:
        """Store the secret that a player set, apart from the Contest, which is shown in public."""
        sql = "REPLACE INTO codes (contest, player, code) VALUES (?, ?, ?)"
        self.db.execute(sql, (contest.id, player, to_letters(code)))

    def codes(self, contest: Contest) -> dict[int, Code]:
        """The secrets set so far, by who set them. They are deleted when the offer ends."""
        found = self.db.execute("SELECT player, code FROM codes WHERE contest = ?", (contest.id,))
        return {player: from_letters(code) for player, code in found}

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
                "unranked": added.unranked,
                **{name: getattr(added, name) for name in _PLAIN_COLUMNS},
            }
        )
        self._write_entrants(added)
        return added

    def save(self, contest: Contest) -> Contest:
        """Write the fields that can change, and return the contest with its new revision."""
        saved = replace(contest, revision=contest.revision + 1)
        self.db.execute(
            """UPDATE contests SET stage = ?, expires_at = ?, next = ?, unranked = ?, revision = ?
            WHERE id = ?""",
            (saved.stage, saved.expires_at, saved.next, saved.unranked, saved.revision, saved.id),
        )
        if saved.stage is not Stage.OFFERED:
            self.db.execute("DELETE FROM codes WHERE contest = ?", (saved.id,))
        self._write_entrants(saved)
        return saved

    def revise(self, contest_id: int) -> None:
        """Raise its revision, which marks its posted card as out of date."""
        self.db.execute("UPDATE contests SET revision = revision + 1 WHERE id = ?", (contest_id,))

    def lapsed(self, now: float) -> list[Contest]:
        """The offers whose time has run out."""
        return self._all("SELECT id FROM contests WHERE stage = 'offered' AND expires_at <= ?", now)

    def _all(self, sql_for_ids: str, value: float) -> list[Contest]:
        ids = self.db.execute(sql_for_ids, (value,)).fetchall()
        return [contest for (found,) in ids if (contest := self.get(found))]

    def _write_entrants(self, contest: Contest) -> None:
        self.db.execute("DELETE FROM entrants WHERE contest = ?", (contest.id,))
        self.db.conn.executemany(
            f"INSERT INTO entrants (contest, seq, {', '.join(Entrant._fields)})"
            f" VALUES (?, ?{', ?' * len(Entrant._fields)})",
            [(contest.id, seq, *entrant) for seq, entrant in enumerate(contest.entrants)],
        )


# Any other field is kept as it is, in the column of its name.
_CONVERTED = ("mode", "board", "entrants", "stage", "unranked")
_PLAIN_COLUMNS = [field.name for field in fields(Contest) if field.name not in _CONVERTED]
