"""The migration to seasons counts stored games as the bot counts them while they are played."""

from bot.store import recount
from bot.store.files import connect
from tests.support.world import DAY

TALLIES = """SELECT player, ladder, period, games, wins, draws,
    (SELECT sum((value ->> 0) * (value ->> 1)) FROM json_each(lengths))
    FROM tallies ORDER BY 1, 2, 3"""
AS_IN_1_1 = """
    UPDATE games SET par = 4;
    ALTER TABLE tallies RENAME TO todays;
    CREATE TABLE tallies AS SELECT server, ladder, period, player, games, wins, draws, 0 AS points,
        0 AS par, streak, best_streak, lengths, 0 AS regular, 0 AS rating FROM todays;
    DELETE FROM tallies WHERE period < 0;
    UPDATE contests SET unranked = NULL;
    CREATE TEMP TABLE lumped AS SELECT server, player, sum(games) AS games FROM tallies
        WHERE ladder IN ('unranked', 'friendlies', 'hosted', 'hosting', 'bot', 'devious')
        GROUP BY server, player;
    DELETE FROM tallies
        WHERE ladder IN ('unranked', 'friendlies', 'hosted', 'hosting', 'bot', 'devious');
    INSERT INTO tallies
        SELECT server, 'unranked', 0, player, games, 0, 0, 0, 0, 0, 0, '[]', 0, 0 FROM lumped;
"""


async def play_a_bit_of_everything(world):
    alice, bob = world.alice, world.bob
    for options in ({}, {}, {"pegs": 3}):
        await alice.crack(await alice.run("new", **options), 5)
    await alice.lose(await alice.run("new"))
    await alice.lose(await alice.run("new", mode="devious"))
    await bob.crack(await bob.run("daily"))
    await alice.host("RGYB", tries=1)
    await bob.guess("OOOO")
    await bob.run("new", mode="bot")
    await bob.run("feedback", pegs="4 0")
    for alices, bobs in ((2, 2), (1, 2)):
        card = await alice.run("duel", opponent=bob)
        await bob.crack(await bob.press(card, "Accept"), bobs)
        await alice.crack(await alice.press(card, "My board"), alices)


async def test_it_agrees_with_live_counting_and_reports_its_progress(world, monkeypatch, caplog):
    await world.moderator.run("settings", timezone="Asia/Tokyo")
    for days in (25.25, 3):  # it is still January in UTC, but February in Tokyo
        await play_a_bit_of_everything(world)
        world.now += days * DAY
    live, reasons = world.sql(TALLIES), world.sql("SELECT unranked FROM contests")
    assert {period for _, _, period, *_ in live if period < 0} == {-24325, -24326}

    monkeypatch.setattr(recount, "BATCH", 10)
    caplog.set_level("INFO")
    with connect(world.path, "rw") as db:
        db.executescript(AS_IN_1_1)
        with db.atomic():
            recount.recount(db)
    assert world.sql(TALLIES) == live
    points = "SELECT DISTINCT ladder, points, par FROM tallies WHERE period < 0 ORDER BY 1"
    assert world.sql(points) == [("daily", 150, 4), ("duels", 50, 4), ("solo", 160, 8)]  # by par
    assert world.sql("SELECT unranked FROM contests") == reasons == [(None,), ("repeat",)] * 2
    assert "Counted 20 of 24 games" in caplog.text
