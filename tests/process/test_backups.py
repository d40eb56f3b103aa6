import shutil

from tests.support.loopback.crowd import Crowd
from tests.support.loopback.games import begin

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
    await bot.stop()

    shutil.copy(stage.folder / "copy.db", stage.database)
    await stage.start()
    assert shown <= set(stage.sql(MOVES))
    assert stage.sql(TORN) == []
    assert stage.sql("PRAGMA integrity_check") == [("ok",)]
    await alice.enter(board, later)
    assert (await alice.press(board, "Submit")).guesses == [before, later]
