"""Part of migration 011, and so never edited: it fills new tallies from the stored games.

It adds the months, and gives each mode that was counted as "unranked" a ladder of its own. The
rules are written out as they were when those games were played.
"""

import logging
import math
from datetime import date, datetime

from sqlite_utils import Database

from ..engine.daily import date_of
from ..engine.reading.zones import UTC, zone_named

log = logging.getLogger(__name__)

BATCH = 100_000

_PREPARE = """
    CREATE TEMP TABLE duels (
        id INTEGER PRIMARY KEY, server, one, other, day, guessed, large, unranked
    );
    INSERT INTO duels SELECT
        contests.id, contests.server, min(owner), max(owner),
        day_in(contests.server, max(moved_at)),
        min(EXISTS (SELECT 1 FROM moves WHERE game = games.id)),
        codes(contests.pegs, contests.colors, contests.duplicates) >= 1296, NULL
    FROM contests JOIN games ON contest = contests.id
    WHERE contests.mode = 'duel' AND stage IN ('won', 'drawn', 'deserted') GROUP BY contests.id;

    UPDATE duels SET unranked = 'unplayed' WHERE large AND NOT guessed;
    UPDATE duels SET unranked = 'repeat' WHERE large AND guessed AND one != other AND id NOT IN (
        SELECT min(id) FROM duels WHERE large AND guessed GROUP BY server, one, other, day
    );
    UPDATE contests SET unranked = duels.unranked
        FROM duels WHERE duels.id = contests.id AND duels.unranked IS NOT NULL;

    CREATE TEMP TABLE results (server, ladder, period, player, won, drawn, points, par, guesses);
"""
_COUNT = """
    WITH batch AS MATERIALIZED (
        SELECT *, ending = 'cracked' AS cracked,
            (SELECT count(black) FROM moves WHERE game = games.id) AS played
        FROM games WHERE id > :after AND id <= :last AND ending IS NOT NULL
    ), counted AS (
        SELECT *, cracked AND NOT pointless AND par IS NOT NULL AS earns,
            mode IN ('solo', 'daily') AND codes(pegs, colors, duplicates) >= 1296
                AND (pointless OR NOT hinted) AS ranked
        FROM batch WHERE played > given OR given AND hinted
    ), sides AS (
        SELECT counted.*, duels.day AS decided_on, large AND duels.unranked IS NULL AS is_ranked,
            place IS 1 AND stage = 'won' AS won, stage = 'drawn' AS drawn
        FROM counted JOIN duels ON duels.id = counted.contest
        JOIN contests ON contests.id = duels.id
        JOIN entrants ON entrants.contest = duels.id AND player = owner
    )
    INSERT INTO results
    SELECT server, mode, month_of(coalesce(day, day_in(server, moved_at))), owner, earns, 0,
        iif(earns, min(100.0 * par / played, 150), 0), iif(earns, par, 0), earns * played
    FROM counted WHERE ranked AND moved_at > :since
    UNION ALL SELECT server, 'duels', month_of(decided_on), owner, won, drawn,
        iif(ending = 'walkover', 50, 100) * won + 50 * drawn, iif(earns, par, 0), earns * played
    FROM sides WHERE is_ranked AND moved_at > :since
    UNION ALL SELECT server, 'friendlies', 0, owner, won, drawn, 0, 0, 0
    FROM sides WHERE NOT is_ranked
    UNION ALL SELECT server, 'unranked', 0, owner, cracked, 0, 0, 0, 0
    FROM counted WHERE mode IN ('solo', 'retry') AND NOT ranked
    UNION ALL SELECT server, 'devious', 0, owner, cracked, 0, 0, 0, 0
    FROM counted WHERE mode = 'devious'
    UNION ALL SELECT server, iif(mode = 'bot', 'bot', 'hosting'), 0, owner,
        ending = 'out_of_tries', 0, 0, 0, 0
    FROM counted WHERE mode IN ('bot', 'host')
    UNION ALL SELECT server, 'hosted', 0, player, cracked, 0, 0, 0, 0
    FROM counted JOIN moves ON game = id WHERE mode = 'host' GROUP BY id, player
"""
_SAVE = """
    DELETE FROM results WHERE player IS NULL;

    INSERT INTO tallies SELECT
        server, ladder, period, player, sum(games), sum(wins), sum(draws), sum(points), sum(par),
        0, 0, json_group_array(json_array(guesses, games)) FILTER (WHERE guesses),
        sum(points) > 0 AND 3 <= coalesce((
            SELECT games FROM tallies WHERE (player, server, ladder, period)
                = (sums.player, sums.server, sums.ladder, 0)
        ), 0),
        total(points) / (sum(games) + 5)
    FROM (
        SELECT server, ladder, period, player, guesses, count(*) AS games, sum(won) AS wins,
            sum(drawn) AS draws, sum(points) AS points, sum(par) AS par
        FROM results WHERE ladder != 'unranked' GROUP BY player, server, ladder, period, guesses
    ) AS sums GROUP BY player, server, ladder, period;

    -- Whatever the stored games cannot account for stays where it was.
    UPDATE tallies SET games = games - moved, wins = min(cracked, games - moved) FROM (
        SELECT server AS place, player AS who, sum(ladder != 'unranked') AS moved,
            sum(won AND ladder = 'unranked') AS cracked
        FROM results WHERE period = 0 GROUP BY player, server
    ) WHERE (player, server, ladder, period) = (who, place, 'unranked', 0);
    DELETE FROM tallies WHERE games <= 0;

    DROP TABLE temp.results;
    DROP TABLE temp.duels;
"""


def recount(db: Database) -> None:
    zones = dict(map(tuple, db.execute("SELECT server, zone FROM daily_plans")))

    def day_in(server: int, time: float) -> int:
        local = datetime.fromtimestamp(time, zone_named(zones.get(server, UTC)))
        return (local.date() - date(1970, 1, 1)).days

    db.conn.create_function("day_in", 2, day_in)
    db.conn.create_function("month_of", 1, lambda day: -12 * date_of(day).year - date_of(day).month)
    db.conn.create_function("codes", 3, lambda n, k, repeats: k**n if repeats else math.perm(k, n))
    db.executescript(_PREPARE)
    total, newest = db.execute("SELECT count(*), max(moved_at) FROM games").fetchone()
    since = (newest or 0) - 66 * 86400  # no leaderboard goes back further than last month
    after = 0
    for done in range(0, total, BATCH):
        sql = "SELECT max(id) FROM (SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?)"
        (last,) = db.execute(sql, (after, BATCH)).fetchone()
        db.execute(_COUNT, {"after": after, "last": last, "since": since})
        log.info("Counted %s of %s games", f"{min(done + BATCH, total):,}", f"{total:,}")
        after = last
    db.executescript(_SAVE)
