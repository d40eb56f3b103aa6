import re

from tests.support.damage import overwrite_a_table, spoil_an_index
from tests.support.loopback.crowd import Crowd
from tests.support.loopback.games import begin
from tests.support.loopback.process import complaint
from tests.support.loopback.waiting import until

MOVES = "SELECT owner, guess FROM games JOIN moves ON game = id"
# A copy taken in the middle of a commit would hold a game without its move, or the reverse.
TORN = "SELECT id FROM games WHERE revision != (SELECT count(*) FROM moves WHERE game = id)"


async def test_a_backup_taken_under_load_restores_and_play_goes_on(stage, bot, alice):
    board, (before, after, later, *_) = await begin(stage, alice)
    board = await alice.run("guess", code=before)
    async with Crowd(stage).playing(seats=12) as crowd:
        await crowd.play(40)
        shown = {(regular.player.id, code) for regular in crowd.regulars for code in regular.shown}
        backup = await stage.launch("backup", "copy.db", DISCORD_TOKEN=None)
        assert await backup.exited() == 0, backup.log
        await crowd.play(12)
    assert crowd.audit() == crowd.moves
    await alice.run("guess", code=after)
    assert "Stop it first" in await complaint(await stage.launch("restore", "copy.db"), 1)
    await bot.kill()

    assert await (await stage.launch("restore", "copy.db")).exited() == 0
    await stage.start()
    assert shown <= set(stage.sql(MOVES))
    assert stage.sql(TORN) == []
    assert stage.sql("PRAGMA integrity_check") == [("ok",)]
    await alice.enter(board, later)
    assert (await alice.press(board, "Submit")).guesses == [before, later]


async def test_damage_that_the_daily_copy_finds_stops_the_bot_until_it_is_restored(stage, bot):
    await until(lambda: "Backed up" in bot.log)
    await bot.stop()
    (copy,) = stage.folder.glob("games.db-backups/*")
    copy.rename(copy.with_name(re.sub(r"-\d{4}(?=-\d\d-)", "-2020", copy.name)))
    spoil_an_index(stage.database)
    assert "mastermind restore" in await complaint(await stage.launch("run"))

    before = stage.database.read_bytes(), stage.discord.requests["log_in"]
    assert "mastermind restore" in await complaint(await stage.launch("run"))
    assert (stage.database.read_bytes(), stage.discord.requests["log_in"]) == before

    assert await (await stage.launch("restore")).exited() == 0
    await stage.start()
    assert (await stage.player().run("new")).entered == ""


async def test_damage_that_play_meets_stops_the_bot(stage, bot):
    await until(lambda: "Backed up" in bot.log)
    await bot.stop()
    overwrite_a_table(stage.database, "names")
    bot = await stage.start()
    assert "not saved" in (await stage.player().run("new")).text
    assert "mastermind restore" in await complaint(bot)
