from bot.service import limits
from tests.support.world import HOUR, MINUTE


async def test_a_flood_is_slowed_politely_and_costs_nothing(world):
    board = await world.alice.run("new")
    await world.alice.press(board, *["R"] * (limits.ACTIONS_AT_ONCE - 1))
    refusal = await world.alice.press(board, "Submit")
    assert refusal.private
    assert "give me 1 s" in refusal.text
    assert "Solo" in (await world.bob.run("new")).text
    world.now += 1
    assert len((await world.alice.press(board, "Submit")).rows) == 1


async def test_large_searches_have_a_smaller_allowance_that_leaves_play_alone(world):
    await world.alice.crack(await world.alice.run("new", pegs=5, colors=6))
    reviews = [(await world.alice.run("review")).text for _ in range(13)]
    assert ["a lot at once" in text for text in reviews] == [False] * 12 + [True]
    assert "Solo" in (await world.alice.run("new")).text


async def test_a_clock_that_steps_back_slows_nobody_and_stops_no_sweep(world):
    await world.alice.run("new")
    world.now -= HOUR
    assert "give me" not in (await world.alice.run("help")).text
    world.sql("UPDATE games SET expires_at = 1")
    await world.idle(MINUTE)
    assert world.sql("SELECT ending FROM games") == [("abandoned",)]
