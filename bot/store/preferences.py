"""Players' preferences and servers' settings. A field is kept in the column of its name."""

from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

from sqlite_utils import Database

from ..engine.daily import Calendar
from ..engine.preferences import NOTHING_SET, AllPreferences, DailyPlan, Preferences, ServerSettings
from ..engine.text.phrases import Role
from .files import sqlite3

T = TypeVar("T", Preferences, ServerSettings, DailyPlan)

# It is one statement because every action runs it. So the two tables must share no column name.
_SELECT = """
    SELECT wanted.for_server, preferences.*, plan.*
    FROM (SELECT 0 AS for_server, ? AS id UNION ALL SELECT 1, ?) AS wanted
    LEFT JOIN preferences USING (for_server, id)
    LEFT JOIN daily_plans AS plan ON wanted.for_server AND plan.server = wanted.id
    WHERE preferences.id IS NOT NULL OR plan.server IS NOT NULL
"""


@dataclass
class PreferenceRows:
    db: Database

    def get(self, player: int, server: int) -> AllPreferences:
        """What the player and the server have set. Player 0 stands for nobody."""
        found = NOTHING_SET
        for row in self.db.execute(_SELECT, (player, server)):
            if row["for_server"]:
                parts = {"defaults": _read(Preferences, row), "daily": _plan(row)}
                found = replace(found, server=_read(ServerSettings, row, **parts))
            else:
                found = replace(found, player=_read(Preferences, row))
        return found

    def of_server(self, server: int) -> ServerSettings:
        return self.get(0, server).server

    def put_player(self, player: int, preferences: Preferences) -> None:
        self._put("preferences", for_server=False, id=player, **vars(preferences))

    def change_server(self, server: int, **changes: Any) -> None:  # noqa: ANN401
        """Set those fields of its ServerSettings, and leave the others as they are."""
        if plan := changes.pop("daily", None):
            columns = vars(plan) | {"role": plan.role and plan.role.id}
            calendar = columns.pop("calendar")._asdict()
            self._put("daily_plans", server=server, **calendar, **columns)
        if defaults := changes.pop("defaults", None):
            changes |= vars(defaults)
        if changes:
            self._put("preferences", for_server=True, id=server, **changes)

    def _put(self, table: str, **columns: object) -> None:
        names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        sql = f"""INSERT INTO {table} ({names}) VALUES ({values})
            ON CONFLICT DO UPDATE SET ({names}) = ({values})"""
        self.db.execute(sql, columns)


def _plan(row: sqlite3.Row) -> DailyPlan:
    if row["server"] is None:
        return DailyPlan()
    calendar = Calendar(**{name: row[name] for name in Calendar._fields})
    role = row["role"] and Role(row["role"], everyone=row["role"] == row["server"])
    return _read(DailyPlan, row, calendar=calendar, role=role)


def _read(kind: type[T], row: sqlite3.Row, **values: Any) -> T:  # noqa: ANN401
    """Fill each field that is not given from its column. NULL leaves the field's default."""
    for field in fields(kind):
        if field.name not in values and (value := row[field.name]) is not None:
            values[field.name] = bool(value) if field.type in (bool, bool | None) else value
    return kind(**values)
