"""The schema, step by step. A released step is never edited: add another."""

import secrets

from sqlite_utils import Database, Migrations

from .recount import recount

migrations = Migrations("mastermind")


@migrations(name="001_games")
def games(db: Database) -> None:
    db.executescript("""
        CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons name it
            server INTEGER NOT NULL,               -- 0 in a DM
            channel INTEGER NOT NULL,
            slot INTEGER NOT NULL,                 -- the player, or 0 for a channel game
            owner INTEGER,
            mode TEXT NOT NULL,
            pegs INTEGER NOT NULL,
            colors INTEGER NOT NULL,
            duplicates INTEGER NOT NULL,
            tries INTEGER NOT NULL,
            asked_colors INTEGER NOT NULL,
            take_turns INTEGER NOT NULL,
            level TEXT,
            secret TEXT,
            ending TEXT,                           -- NULL while it runs
            revision INTEGER NOT NULL,
            message INTEGER,                       -- the newest copy of its board
            moved_at REAL NOT NULL
        );
        CREATE UNIQUE INDEX games_one_per_slot ON games (channel, slot)
            WHERE ending IS NULL AND mode IN ('solo', 'bot', 'coop', 'host');
        CREATE INDEX games_running ON games (channel, slot) WHERE ending IS NULL;
        CREATE INDEX games_finished ON games (channel, slot, moved_at) WHERE ending IS NOT NULL;

        CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            guess TEXT NOT NULL,
            black INTEGER,
            white INTEGER,
            player INTEGER,
            codes_left INTEGER,
            probe INTEGER NOT NULL,
            PRIMARY KEY (game, seq)
        ) WITHOUT ROWID;

        CREATE TABLE drafts (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            player INTEGER NOT NULL,
            draft TEXT NOT NULL,
            action INTEGER NOT NULL,               -- the player's last, to order their games
            PRIMARY KEY (game, player)
        ) WITHOUT ROWID;

        CREATE TABLE actions (id INTEGER PRIMARY KEY, at REAL NOT NULL);
    """)


@migrations(name="002_standings")
def standings(db: Database) -> None:
    db.executescript("""
        ALTER TABLE games ADD COLUMN par INTEGER;
        ALTER TABLE games ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN hint_step INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN day INTEGER;
        ALTER TABLE games ADD COLUMN duel INTEGER;
        ALTER TABLE games ADD COLUMN expires_at REAL NOT NULL DEFAULT 0;
        UPDATE games SET expires_at = moved_at + 7 * 86400;
        CREATE INDEX games_due ON games (expires_at) WHERE ending IS NULL;
        CREATE INDEX games_of_player ON games (owner, server, day);
        CREATE INDEX games_of_server ON games (server, day);
        CREATE INDEX games_of_duel ON games (duel) WHERE duel IS NOT NULL;
        CREATE INDEX moves_of_player ON moves (player) WHERE player IS NOT NULL;

        CREATE TABLE duels (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            server INTEGER NOT NULL,
            challenger INTEGER,
            opponent INTEGER,
            pegs INTEGER NOT NULL,
            colors INTEGER NOT NULL,
            duplicates INTEGER NOT NULL,
            stage TEXT NOT NULL,
            winner INTEGER,
            message INTEGER,
            expires_at REAL NOT NULL
        );
        CREATE INDEX duels_due ON duels (expires_at) WHERE stage = 'offered';
        CREATE INDEX duels_of_challenger ON duels (challenger, opponent);
        CREATE INDEX duels_of_opponent ON duels (opponent);
        CREATE INDEX duels_of_server ON duels (server);

        CREATE TABLE tallies (
            server INTEGER NOT NULL,
            ladder TEXT NOT NULL,
            period INTEGER NOT NULL,               -- the week, or 0 for all time
            player INTEGER NOT NULL,
            games INTEGER NOT NULL,
            wins INTEGER NOT NULL,
            draws INTEGER NOT NULL,
            points REAL NOT NULL,
            par INTEGER NOT NULL,
            streak INTEGER NOT NULL,
            best_streak INTEGER NOT NULL,
            lengths TEXT NOT NULL,
            regular INTEGER NOT NULL,              -- derived, like rating, for the index
            rating REAL NOT NULL,
            PRIMARY KEY (player, server, ladder, period)
        ) WITHOUT ROWID;
        CREATE INDEX tallies_ranked ON tallies (server, ladder, period, regular, rating);

        CREATE TABLE preferences (
            for_server INTEGER NOT NULL,
            id INTEGER NOT NULL,
            theme TEXT,
            pegs INTEGER,
            colors INTEGER,
            duplicates INTEGER,
            PRIMARY KEY (for_server, id)
        ) WITHOUT ROWID;

        CREATE TABLE attempts (mark BLOB PRIMARY KEY, day INTEGER NOT NULL) WITHOUT ROWID;
        CREATE INDEX attempts_by_day ON attempts (day);
        CREATE INDEX actions_by_time ON actions (at);

        CREATE TABLE kept (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    """)
    db.execute("INSERT INTO kept (name, value) VALUES ('daily', ?)", (secrets.token_bytes(32),))


@migrations(name="003_servers")
def servers(db: Database) -> None:
    db.executescript("""
        CREATE TABLE servers (id INTEGER PRIMARY KEY, left_at REAL);
        CREATE INDEX servers_left ON servers (left_at) WHERE left_at IS NOT NULL;
    """)


@migrations(name="004_contests")
def contests(db: Database) -> None:
    db.executescript("""
        ALTER TABLE games ADD COLUMN holds TEXT;   -- the kind of slot, if its mode takes one
        UPDATE games SET holds = 'board'
            WHERE ending IS NULL AND mode IN ('solo', 'bot', 'coop', 'host');
        DROP INDEX games_one_per_slot;
        DROP INDEX games_running;
        CREATE UNIQUE INDEX games_running ON games (channel, slot, holds) WHERE ending IS NULL;
        ALTER TABLE games RENAME COLUMN duel TO contest;

        CREATE TABLE contests (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            mode TEXT NOT NULL,
            server INTEGER NOT NULL,
            channel INTEGER,                       -- of its card, where that is known
            pegs INTEGER NOT NULL,
            colors INTEGER NOT NULL,
            duplicates INTEGER NOT NULL,
            stage TEXT NOT NULL,
            message INTEGER,
            revision INTEGER NOT NULL,
            expires_at REAL NOT NULL
        );
        CREATE INDEX contests_due ON contests (expires_at) WHERE stage = 'offered';
        CREATE INDEX contests_of_server ON contests (server);

        CREATE TABLE entrants (
            contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
            seq INTEGER NOT NULL,                  -- 0 opened it
            player INTEGER,
            place INTEGER,
            PRIMARY KEY (contest, seq)
        ) WITHOUT ROWID;
        CREATE INDEX entrants_by_player ON entrants (player) WHERE player IS NOT NULL;

        INSERT INTO contests SELECT
            id, 'duel', server, (SELECT channel FROM games WHERE contest = duels.id),
            pegs, colors, duplicates, stage, message, 0, expires_at
        FROM duels;
        INSERT INTO entrants SELECT id, seq, player, CASE stage
            WHEN 'drawn' THEN 1 WHEN 'won' THEN 2 - (player IS winner) END
        FROM (
            SELECT *, 0 AS seq, challenger AS player FROM duels
            UNION ALL SELECT *, 1, opponent FROM duels
        );
        DROP TABLE duels;
    """)


@migrations(name="005_names")
def names(db: Database) -> None:
    db.executescript("""
        ALTER TABLE games ADD COLUMN began INTEGER NOT NULL DEFAULT 0;  -- the action that did it
        ALTER TABLE games ADD COLUMN ended_by INTEGER;                  -- in a channel game
        CREATE INDEX games_ended_by ON games (ended_by) WHERE ended_by IS NOT NULL;

        ALTER TABLE drafts ADD COLUMN expires_at REAL;                  -- once its game has ended
        CREATE INDEX drafts_due ON drafts (expires_at) WHERE expires_at IS NOT NULL;

        CREATE TABLE names (
            player INTEGER NOT NULL,
            server INTEGER NOT NULL,
            name TEXT NOT NULL,
            PRIMARY KEY (player, server)
        ) WITHOUT ROWID;
        CREATE INDEX names_of_server ON names (server);

        CREATE TABLE notes (
            id INTEGER PRIMARY KEY,                -- the action that began it
            player INTEGER NOT NULL,
            text TEXT NOT NULL,
            expires_at REAL NOT NULL
        );
    """)


@migrations(name="006_game_night")
def game_night(db: Database) -> None:
    db.executescript("""
        ALTER TABLE games ADD COLUMN pointless INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN given INTEGER NOT NULL DEFAULT 0;  -- rows that it began with
        ALTER TABLE games ADD COLUMN votes INTEGER NOT NULL DEFAULT 1;
        ALTER TABLE preferences ADD COLUMN language TEXT;

        ALTER TABLE contests ADD COLUMN minutes INTEGER;
        ALTER TABLE contests ADD COLUMN round INTEGER NOT NULL DEFAULT 1;
        ALTER TABLE contests ADD COLUMN next INTEGER;                   -- the following round
        ALTER TABLE entrants ADD COLUMN score INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX contests_open ON contests (channel) WHERE stage IN ('offered', 'playing');

        CREATE TABLE backers (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            seq INTEGER NOT NULL,                  -- of the row that is being voted on
            player INTEGER NOT NULL,
            guess TEXT NOT NULL,
            action INTEGER NOT NULL,
            PRIMARY KEY (game, seq, player)
        ) WITHOUT ROWID;

        CREATE TABLE barred (
            server INTEGER NOT NULL,
            player INTEGER NOT NULL,
            PRIMARY KEY (server, player)
        ) WITHOUT ROWID;

        CREATE TABLE marks (mark BLOB PRIMARY KEY, expires_at REAL NOT NULL) WITHOUT ROWID;
        CREATE INDEX marks_due ON marks (expires_at);
    """)


@migrations(name="007_daily_cards")
def daily_cards(db: Database) -> None:
    db.executescript("""
        ALTER TABLE games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;  -- a daily's result

        CREATE TABLE daily_plans (
            server INTEGER PRIMARY KEY,
            zone TEXT NOT NULL,
            changed_on INTEGER NOT NULL,           -- the day on which the zone was set
            turns_at REAL NOT NULL,                -- when that day ends
            card INTEGER NOT NULL,
            channel INTEGER,
            post_at REAL                           -- NULL without a channel, or once refused
        );
        CREATE INDEX daily_plans_due ON daily_plans (post_at) WHERE post_at IS NOT NULL;

        CREATE TABLE short_days (                  -- by a change of zone: a streak may miss them
            server INTEGER NOT NULL,
            day INTEGER NOT NULL,
            PRIMARY KEY (server, day)
        ) WITHOUT ROWID;

        CREATE TABLE daily_cards (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            server INTEGER NOT NULL,
            day INTEGER NOT NULL,
            channel INTEGER,
            message INTEGER,
            revision INTEGER NOT NULL DEFAULT 0,
            posted_at REAL NOT NULL,               -- when a post was last tried
            UNIQUE (server, day)
        );
    """)


@migrations(name="008_backups")
def backups(db: Database) -> None:
    db.executescript("""
        CREATE TABLE starts (at REAL NOT NULL, commits INTEGER NOT NULL);

        -- From here on left_at is never before the last play, and every place has a row.
        UPDATE servers SET left_at = max(
            left_at, coalesce((SELECT max(moved_at) FROM games WHERE server = servers.id), 0)
        ) WHERE left_at IS NOT NULL;
        INSERT OR IGNORE INTO servers (id) SELECT server FROM (
            SELECT server FROM games UNION SELECT server FROM contests
            UNION SELECT server FROM names UNION SELECT server FROM daily_plans
            UNION SELECT id FROM preferences WHERE for_server
        ) WHERE server != 0;
    """)


@migrations(name="009_schedule")
def schedule(db: Database) -> None:
    db.executescript("""
        CREATE TABLE redraws (
            kind TEXT NOT NULL,                    -- the table of the board or card
            id INTEGER NOT NULL,
            server INTEGER NOT NULL,
            at REAL NOT NULL,
            PRIMARY KEY (kind, id)
        ) WITHOUT ROWID;

        INSERT INTO marks (mark, expires_at) SELECT mark, (day + 1) * 86400 FROM attempts;
        DROP TABLE attempts;

        ALTER TABLE games ADD COLUMN finish INTEGER;  -- a daily's guesses, or 1000 if not cracked
        UPDATE games SET finish = iif(
            ending = 'cracked', (SELECT count(*) FROM moves WHERE game = games.id), 1000
        ) WHERE day IS NOT NULL AND ending IS NOT NULL AND id IN (SELECT game FROM moves);
        CREATE INDEX games_by_finish ON games (server, day, finish, moved_at)
            WHERE finish IS NOT NULL;
        CREATE INDEX games_open_dailies ON games (server, day, expires_at)
            WHERE ending IS NULL AND day IS NOT NULL;
    """)


@migrations(name="010_moderation")
def moderation(db: Database) -> None:
    db.executescript("""
        ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE preferences ADD COLUMN games_channel INTEGER;
        ALTER TABLE daily_plans ADD COLUMN hour INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE daily_plans ADD COLUMN role INTEGER;
        DROP INDEX games_open_dailies;
        CREATE INDEX contests_by_next ON contests (next) WHERE next IS NOT NULL;

        ALTER TABLE barred RENAME TO unranked;
        CREATE TABLE bars (
            server INTEGER NOT NULL,
            mark BLOB NOT NULL,                    -- a keyed hash of the server and the player
            PRIMARY KEY (server, mark)
        ) WITHOUT ROWID;

        CREATE TABLE cracked_days (                -- on which anyone cracked the server's daily
            server INTEGER NOT NULL,
            day INTEGER NOT NULL,
            PRIMARY KEY (server, day)
        ) WITHOUT ROWID;
        INSERT INTO cracked_days SELECT DISTINCT server, day FROM games WHERE finish < 1000;

        CREATE TABLE visits (                      -- where a private game was open before it moved
            game INTEGER NOT NULL,
            player INTEGER NOT NULL,
            channel INTEGER NOT NULL,
            PRIMARY KEY (game, player, channel),
            FOREIGN KEY (game, player) REFERENCES drafts ON DELETE CASCADE
        ) WITHOUT ROWID;
        CREATE INDEX visits_by_channel ON visits (channel, player);

        CREATE TABLE leftovers (                   -- messages to delete
            kind TEXT NOT NULL,                    -- the table of the board or card
            id INTEGER NOT NULL,
            ping INTEGER NOT NULL,                 -- a message about it, or 0 for its own
            server INTEGER NOT NULL,
            channel INTEGER,
            at REAL NOT NULL,
            PRIMARY KEY (kind, id, ping)
        ) WITHOUT ROWID;
        CREATE INDEX leftovers_due ON leftovers (at);
    """)


@migrations(name="011_seasons")
def seasons(db: Database) -> None:
    db.executescript("""
        ALTER TABLE contests ADD COLUMN unranked TEXT;  -- why, if its mode and board do not say
        ALTER TABLE contests ADD COLUMN offered_on INTEGER;  -- the day of a duel's challenge
        ALTER TABLE games ADD COLUMN usual INTEGER NOT NULL DEFAULT 0;  -- no size was asked for
        ALTER TABLE daily_cards ADD COLUMN opens_month INTEGER NOT NULL DEFAULT 0;

        CREATE TABLE codes (                       -- that a duel's players have set for each other
            contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
            player INTEGER NOT NULL,
            code TEXT NOT NULL,
            PRIMARY KEY (contest, player)
        ) WITHOUT ROWID;

        -- A move no longer puts off a duel's deadline, so those that are running get their day.
        UPDATE contests SET expires_at = 86400 + (
            SELECT max(moved_at) FROM games WHERE contest = contests.id
        ) WHERE mode = 'duel' AND stage = 'playing' AND id IN (SELECT contest FROM games);
        UPDATE games SET expires_at = (SELECT expires_at FROM contests WHERE id = contest)
            WHERE mode = 'duel' AND ending IS NULL;

        -- A duel's score is now the number won.
        UPDATE entrants SET score = place IS 1 AND stage = 'won'
            FROM contests WHERE id = contest AND mode = 'duel';
    """)
    recount(db)


@migrations(name="012_channels")
def channels(db: Database) -> None:
    db.executescript("""
        ALTER TABLE games ADD COLUMN kept_private INTEGER NOT NULL DEFAULT 0;  -- not by choice
        ALTER TABLE games ADD COLUMN asked_tries INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN untold INTEGER NOT NULL DEFAULT 0;  -- of its duel's news
        CREATE INDEX games_untold ON games (owner, server) WHERE untold;
        ALTER TABLE contests ADD COLUMN follows_default_board INTEGER NOT NULL DEFAULT 0;
    """)


@migrations(name="013_points")
def points(db: Database) -> None:
    """The games' columns `par` and `pointless` are no longer written, and `hinted` is a count."""
    db.executescript("""
        ALTER TABLE games ADD COLUMN for_points INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN old_points INTEGER NOT NULL DEFAULT 0;

        -- What was ranked stays so: boards of 1,296 codes or more, unless a hint came first.
        UPDATE games SET for_points = 1, old_points = iif(ending = 'cracked' AND NOT pointless, (
            SELECT coalesce(min((200 * par / count(*) + 1) / 2, 150), 0)
            FROM moves WHERE game = games.id
        ), 0) WHERE mode IN ('solo', 'daily') AND (pointless OR NOT hinted) AND colors >= CASE pegs
            WHEN 4 THEN iif(duplicates, 6, 8) WHEN 5 THEN iif(duplicates, 5, 7)
            WHEN 6 THEN iif(duplicates, 4, 7) END;

        DROP INDEX games_by_finish;
        CREATE INDEX games_by_finish ON games (server, day, finish, points DESC, moved_at)
            WHERE finish IS NOT NULL;

        DROP INDEX tallies_ranked;
        ALTER TABLE tallies DROP COLUMN par;
        ALTER TABLE tallies RENAME COLUMN points TO total;
        ALTER TABLE tallies ADD COLUMN scored INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE tallies ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
        -- These three are derived, for the index.
        ALTER TABLE tallies RENAME COLUMN regular TO tier;
        ALTER TABLE tallies RENAME COLUMN rating TO merit;
        ALTER TABLE tallies ADD COLUMN tiebreak REAL NOT NULL DEFAULT 0;
        UPDATE tallies SET tier = 0, merit = total;
        CREATE INDEX tallies_ranked ON tallies (server, ladder, period, tier, merit, tiebreak);
    """)


@migrations(name="014_digits")
def digits(db: Database) -> None:
    db.executescript("""
        ALTER TABLE games ADD COLUMN digits INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE contests ADD COLUMN digits INTEGER NOT NULL DEFAULT 0;
    """)
