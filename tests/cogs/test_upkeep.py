import pytest

from bot.service import upkeep
from tests.support.world import DAY

TABLES = ("games", "moves", "drafts", "contests", "entrants", "tallies", "preferences", "names")


async def leave_traces(world):
    await world.moderator.run("settings", pegs=5, server=True)
    for _ in range(3):
        await world.alice.crack(await world.alice.run("new"))
    await world.bob.press(await world.alice.run("duel", opponent=world.bob), "Accept")


def rows(world):
    return sum(world.sql(f"SELECT count(*) FROM {table}")[0][0] for table in TABLES)


async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(world, monkeypatch):
    monkeypatch.setattr(upkeep, "BATCH", 2)
    await leave_traces(world)
    await world.remove_the_bot()
    await world.idle(29 * DAY)
    assert world.sql("SELECT count(*) FROM games") == [(5,)]
    await world.idle(29 * DAY)
    assert rows(world) == 0


async def test_an_outage_is_not_a_removal(world):
    await leave_traces(world)
    await world.gateway_says("GUILD_DELETE", {"id": str(world.server.id), "unavailable": True})
    await world.idle(60 * DAY)
    assert world.sql("SELECT count(*) FROM games") == [(5,)]


async def test_coming_back_in_time_keeps_the_data(world):
    await leave_traces(world)
    await upkeep.set_membership(world.service, world.server.id, member=False)
    await world.restart()
    await world.idle(60 * DAY)
    assert "won 3 of 3" in (await world.alice.run("stats")).text


@pytest.mark.parametrize("mode", ["solo", "coop"])
async def test_an_idle_game_is_closed_on_its_board_even_after_a_restart(world, mode):
    await world.alice.miss(await world.alice.run("new", mode=mode))
    await world.restart()
    await world.idle(8 * DAY)
    (board,) = world.public()
    assert "going idle" in board.text and "Play again" in board.labels
    assert world.sql("SELECT * FROM redraws") == []


async def test_an_idle_game_that_cannot_be_edited_still_frees_its_slot(world):
    board = await world.alice.run("new", mode="coop")
    await world.restart()
    world.refuse("PATCH", "/channels/*", 403, 50001)
    await world.idle(7 * DAY)
    assert world.sql("SELECT ending FROM games") == [("abandoned",)]
    assert "Make a guess" in board.labels
    assert "10 tries left" in (await world.bob.run("new", mode="coop")).text
    await world.bob.press(board, "Make a guess")
    assert "going idle" in board.text


async def test_a_game_that_cannot_be_read_is_logged_and_holds_up_no_other(world, caplog):
    for player in (world.alice, world.bob):
        await player.miss(await player.run("new"))
        world.now += 1
    world.sql("UPDATE games SET secret = '????' WHERE owner = ?", world.alice.id)
    await world.idle(8 * DAY)
    assert "could not be read" in caplog.text
    caplog.clear()
    assert "won 0 of 1" in (await world.bob.run("stats")).text
    assert "10 tries left" in (await world.alice.run("new")).text
