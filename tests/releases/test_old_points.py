"""What 1.2.0 scored by par stays whole, and what it left open loses nothing."""

import math
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bot.engine.board import BOARDS
from bot.service.service import Service
from bot.store.files import sqlite3
from tests.releases.replay import games, live_secret, press, upgrade
from tests.support.world import DAY

FOLDER = Path(__file__).parent / "1.2.0"
OPEN_SOLO = "mode = 'solo' AND ending IS NULL"  # alice's, in which she has played RRRR
FINISHED_SOLO = "mode = 'solo' AND ending IS NOT NULL"  # hers too: 18 guesses, at par 4
SOLO_OF_ALL_TIME = (
    "SELECT games, wins, total, scored, points FROM tallies WHERE ladder = 'solo' AND period = 0"
)


async def finish_solo(world):
    form = await press(world, FOLDER, "solo", "Type")
    return await world.alice.fill_in(form, live_secret(world, world.alice, "solo"))


def upgraded(folder, solo_games):
    """(for points, old points) of each: a game cracked at par, but for the given columns."""
    path = Path(shutil.copy(FOLDER / "games.db", folder))
    with closing(sqlite3.connect(path)) as db, db:
        db.row_factory = sqlite3.Row
        model = dict(db.execute(f"SELECT * FROM games WHERE {FINISHED_SOLO}").fetchone())
        for number, changes in enumerate(solo_games, 1):
            game = model | {"id": number, "slot": number, "message": None, "guesses": 4} | changes
            moves = [(number, seq + 1) for seq in range(game.pop("guesses"))]
            values = ", ".join("?" * len(game))
            db.execute(f"INSERT INTO games VALUES ({values})", [*game.values()])
            db.executemany("INSERT INTO moves VALUES (?, ?, 'RRRR', 0, 0, NULL, NULL, 0)", moves)
    Service(path).close()
    with closing(sqlite3.connect(path)) as db:
        sql = "SELECT for_points, old_points FROM games WHERE id <= ? ORDER BY id"
        return db.execute(sql, [len(solo_games)]).fetchall()


def test_the_boards_that_were_ranked_are_those_of_1296_codes_or_more(tmp_path):
    assert len(BOARDS) == 67
    sizes = [{"pegs": b.pegs, "colors": b.colors, "duplicates": b.duplicates} for b in BOARDS]
    assert upgraded(tmp_path, sizes) == [(1, 100) if b.size >= 1296 else (0, 0) for b in BOARDS]


def test_old_points_are_what_the_boards_showed(tmp_path):
    cases = [(par, guesses) for par in range(1, 10) for guesses in range(1, 25)]
    found = upgraded(tmp_path, [{"par": par, "guesses": guesses} for par, guesses in cases])
    assert found == [(1, min(math.floor(100 * par / n + 0.5), 150)) for par, n in cases]


def test_a_game_that_earned_nothing_gets_no_old_points(tmp_path):
    ranked = [{"ending": "gave_up"}, {"hinted": 1, "pointless": 1}, {"par": None}]
    unranked = [{"hinted": 1}, {"mode": "guided"}, {"mode": "coop"}]
    assert upgraded(tmp_path, ranked + unranked) == [(1, 0)] * 3 + [(0, 0)] * 3


async def test_old_boards_keep_their_points_and_their_reviews_give_no_total(world):
    await upgrade(world, FOLDER)
    await press(world, FOLDER, "finished", "mm1:submit:1798581003520:0:0")  # which redraws it
    (solo,) = (message for message in world.messages() if message.rows)
    for board, points in ((solo, 22), (await world.alice.run("daily"), 150)):
        assert f"**+{points} points**" in board.text and "Unranked" not in board.text
        review = (await world.alice.press(board, "Review")).text
        assert "−11 points" in review and "of 100" not in review


async def test_averages_use_only_new_games_and_wins_and_streaks_carry_on(world):
    await upgrade(world, FOLDER)
    won = await finish_solo(world)
    assert won.points == 89 and "average 89.0\n-# Win 4 more" in won.text
    table = (await world.bob.run("leaderboard", kind="solo")).text
    assert "🥇 alice **89.0**\n-# 2 games · 2 wins · needs 4 more" in table
    assert "old points count for no rank by average" in table

    world.now += DAY
    daily = await world.alice.run("daily")
    assert "Streak: 2 days" in (await world.alice.type(daily, daily.secret)).text
    stats = (await world.alice.run("stats")).text
    assert "**Solo** won 2 of 2\n-# streak 2 (best 2)\n-# ⭐ 89.0 this month" in stats
    assert "**Daily** won 2 of 2\n-# streak 2 (best 2)\n-# ⭐ 100.0 this month" in stats


async def test_a_finished_period_shows_its_old_points_by_total(world):
    many_poor_games = f"""INSERT INTO tallies SELECT server, ladder, period, {world.bob.id},
        9, 4, 0, 160, 16, 0, 1, '[[10, 4]]', 0, 160.0 / 14 FROM tallies WHERE ladder = 'daily'"""
    await upgrade(world, FOLDER, many_poor_games)
    for days, period in ((7, "last-week"), (25, "last-month")):
        world.now += days * DAY
        table = await world.alice.run("leaderboard", kind="daily", period=period)
        assert table.text.splitlines()[1:5] == [
            "🥇 bob · 160 points",
            "-# 9 games · 4 wins",
            "🥈 alice · 150 points",
            "-# 1 game · 1 win",
        ]


async def test_in_the_week_of_the_upgrade_a_new_win_comes_first_and_old_points_still_show(world):
    await upgrade(world, FOLDER)
    await world.bob.crack(await world.bob.run("daily"))
    table = (await world.bob.run("leaderboard", kind="daily")).text
    assert table.splitlines()[1:5:2] == ["🥇 bob **100.0**", "🥈 alice · 150 points"]
    await finish_solo(world)
    world.now += 7 * DAY
    table = (await world.bob.run("leaderboard", kind="solo", period="last-week")).text
    assert "alice **89.0**\n-# 2 games · 2 wins · 22 old points" in table


@pytest.mark.parametrize(
    ("change", "points"),
    [
        ("colors = 8", range(70, 100)),
        ("tries = 5", range(10, 100)),
        ("hinted = 1, pointless = 1", [69]),
    ],
    ids=["large board", "few tries", "late hint"],
)
async def test_an_open_ranked_game_is_still_a_ranked_win(world, change, points):
    await upgrade(world, FOLDER, f"UPDATE games SET {change} WHERE {OPEN_SOLO}")
    won = await finish_solo(world)
    assert won.points in points and "Unranked" not in won.text
    assert f"**{won.points} points** of 100" in (await world.alice.press(won, "Review")).text
    assert world.sql(SOLO_OF_ALL_TIME) == [(2, 2, 22, 1, won.points)]


async def test_an_open_game_with_an_early_hint_is_still_practice_with_free_hints(world):
    await upgrade(world, FOLDER, f"UPDATE games SET hinted = 1 WHERE {OPEN_SOLO}")
    assert "💡" in (await press(world, FOLDER, "hint", "Give me a hint")).text
    won = await finish_solo(world)
    assert "Unranked" in won.text and "point" not in won.text
    assert world.sql(SOLO_OF_ALL_TIME) == [(1, 1, 22, 0, 0)]
    assert "**Practice** won 1 of 1" in (await world.alice.run("stats")).text


async def test_a_posted_question_about_a_hint_is_asked_again_at_todays_price(world):
    await upgrade(world, FOLDER)
    assert "costs **20 points**" in (await press(world, FOLDER, "hint", "Give me a hint")).text


async def test_an_open_daily_keeps_its_code_and_all_its_tries(world):
    bobs = f"""UPDATE games SET mode = 'daily', holds = NULL, day = 20824, message = NULL,
        owner = {world.bob.id}, slot = {world.bob.id}, expires_at = 1799283600 WHERE {OPEN_SOLO}"""
    await upgrade(world, FOLDER, bobs)
    board = await world.bob.run("daily")
    assert board.guesses == ["RRRR"] and "Everyone starts" not in board.text
    won = await world.bob.type(board, "BYRG")
    assert won.points == 89 and "Streak: 1 day" in won.text
    standings = (await world.bob.press(won, "Standings")).text
    assert "bob · **2** · ⭐89" in standings and "alice · **2**\n" in standings


async def test_an_open_ranked_duel_earns_what_it_promised(world):
    await upgrade(world, FOLDER)
    board = await press(world, FOLDER, "duel", "My board")
    assert "**+100 points**" in (await world.alice.type(board, board.secret)).text
    assert games(world, world.alice, "duel") == [("cracked", 1)]
    assert "🥇 alice · 100 points" in (await world.bob.run("leaderboard", kind="duels")).text
