from bot.engine.daily import daily_code
from bot.engine.text.themes import themes
from tests.support.world import DAY, HOUR, MINUTE, NOON, running


async def test_it_is_played_on_a_private_board_that_reopens(world):
    await world.alice.miss(await world.alice.run("daily"))
    await world.restart()
    await world.bob.run("daily")
    elsewhere = world.alice.at(world.another_channel())
    reopened = await elsewhere.run("daily")
    assert len(reopened.rows) == 1
    assert "cracked it in 2" in (await elsewhere.crack(reopened)).text
    after = await world.alice.run("daily")
    assert "cracked it in 2" in after.text
    assert "Submit" not in after.labels
    assert (await world.alice.run("board")).private
    assert (await world.alice.run("review")).private
    assert (await world.bob.run("reveal")).private
    assert [card.labels for card in world.public()] == [["Play today's", "Standings"]]


async def test_a_daily_does_not_take_the_solo_slot_or_show_in_anothers_board(world):
    await world.alice.crack(await world.alice.run("daily"))
    await world.bob.run("daily")
    assert "Solo" in (await world.bob.run("new")).text
    assert "haven't played" in (await world.carol.run("board")).text


def test_the_code_depends_on_the_key_the_server_and_the_day():
    def month(key, server):
        return [daily_code(key, server, day) for day in range(30)]

    assert len(set(month(b"a", 1))) > 25
    assert month(b"b", 1) != month(b"a", 1) != month(b"a", 2)


async def test_each_database_makes_its_own_key(tmp_path):
    keys = set()
    for name in ("one.db", "two.db"):
        async with running(tmp_path / name) as world:
            keys.add(world.sql("SELECT value FROM kept WHERE name = 'daily'")[0][0])
    assert [len(key) for key in keys] == [32, 32]


async def test_share_posts_feedback_pegs_only(world):
    board = await world.alice.crack(await world.alice.run("daily"), 3)
    shared = await world.alice.press(board, "Share")
    assert not shared.private
    assert "3/10" in shared.text
    assert shared.text.splitlines()[1] == "`4·0`"
    assert not set(shared.text) & set(themes()["classic"].pegs)
    assert (await world.bob.press(shared, "Play today's")).private


async def test_todays_standings_rank_by_guesses_and_stay_with_their_day(world):
    for player, guesses in ((world.alice, 3), (world.bob, 2), (world.carol, 3)):
        board = await player.crack(await player.run("daily"), guesses)
    await world.moderator.lose(await world.moderator.run("daily"))
    assert (await world.carol.press(board, "Standings")).text.splitlines()[1:5] == [
        f"🥇 {world.bob.name} · 2 guesses",
        f"🥈 {world.alice.name} · 3 guesses",
        f"🥈 {world.carol.name} · 3 guesses",
        f"`X` {world.moderator.name} · not cracked",
    ]
    world.now += 12 * HOUR
    shared = await world.carol.press(board, "Share")
    for old in (board, shared):
        assert "Jan 6** · 4 players" in (await world.carol.press(old, "Standings")).text
    todays = await world.carol.press(
        await world.carol.lose(await world.carol.run("daily")), "Standings"
    )
    assert "Jan 7** · 1 player" in todays.text


async def test_a_daily_begun_before_midnight_can_be_finished_after_it(world):
    world.now += 12 * HOUR - MINUTE
    yesterdays = await world.alice.run("daily")
    too_late = await world.bob.miss(await world.bob.run("daily"))
    world.now += 2 * MINUTE
    await world.alice.press(yesterdays, *yesterdays.secret, "Submit")
    assert "Jan 6" in yesterdays.text
    todays = await world.alice.run("daily")
    assert "Jan 7" in todays.text
    assert "Streak: 2 days" in (await world.alice.crack(todays)).text
    world.now += HOUR
    assert "over" in (await world.bob.press(too_late, "R")).text
    assert "won 0 of 1" in (await world.bob.run("stats")).text


async def test_a_streak_lasts_until_a_day_is_missed_or_lost(world):
    async def streak():
        return (await world.alice.run("stats")).text.split("streak ")[1].splitlines()[0]

    for _ in range(2):
        await world.alice.crack(await world.alice.run("daily"))
        world.now += DAY
    assert await streak() == "2 (best 2)"
    world.now += DAY
    assert await streak() == "0 (best 2)"
    await world.alice.crack(await world.alice.run("daily"))
    assert await streak() == "1 (best 2)"
    world.now += DAY
    await world.alice.lose(await world.alice.run("daily"))
    assert await streak() == "0 (best 2)"


async def test_after_midnight_the_open_attempt_comes_first(world):
    midnight = int(NOON + 12 * HOUR)
    world.now = midnight - 2 * MINUTE
    board = await world.alice.miss(await world.alice.run("daily"))
    assert f"Closes <t:{midnight + HOUR}:R>" in board.text
    world.now += 5 * MINUTE
    board = await world.alice.run("daily")
    assert "Jan 6" in board.text and len(board.rows) == 1
    assert f"Closes <t:{midnight + HOUR}:R>" in board.text
    assert "A new code is ready" in (await world.alice.crack(board)).text
    board = await world.alice.crack(await world.alice.run("daily"))
    assert "Jan 7" in board.text and f"Next code <t:{midnight + DAY}:R>" in board.text


async def test_no_attempt_begins_at_a_day_that_ended_during_its_search(world, monkeypatch):
    search = world.service.limits.search

    async def slowly(*args, **kwargs):
        world.now = NOON + 12 * HOUR
        return await search(*args, **kwargs)

    monkeypatch.setattr(world.service.limits, "search", slowly)
    assert "Jan 7" in (await world.alice.run("daily")).text


async def test_a_result_is_shared_once_but_a_failed_post_does_not_count(world):
    board = await world.alice.crack(await world.alice.run("daily"))
    world.env.inject_error("POST", "*/callback", status=404, code=10062, times=1)
    await world.alice.actor.click(board.sent, custom_id=board.custom_id("Share"))
    assert not (await world.alice.press(board, "Share")).private
    await world.restart()
    again = await world.alice.press(board, "Share")
    assert again.private and "already" in again.text


async def test_in_a_dm_the_daily_has_a_streak_but_no_card_and_nobody_else(world):
    alice, bob = world.alice.in_dm(), world.bob.in_dm()
    for _ in range(2):
        world.now += DAY
        await bob.crack(await bob.run("daily"))
        board = await alice.crack(await alice.run("daily"), 3)
    assert "Streak: 2 days" in board.text
    standings = (await alice.press(board, "Standings")).text
    assert "🥇 alice · 3 guesses" in standings
    assert "bob" not in standings and "player" not in standings
    assert world.sql("SELECT * FROM daily_cards") == []


async def test_opening_the_dailys_form_sends_typing_back_to_the_daily(world):
    daily = await world.alice.run("daily")
    await world.alice.run("new", mode="coop")
    await world.alice.press(daily, "Type")
    assert (await world.alice.crack(daily)).private


async def test_a_press_on_a_copy_in_another_channel_brings_typing_along(world):
    await world.bob.run("new", mode="coop")
    daily = await world.alice.run("daily")
    await world.restart()  # so that this copy cannot be removed
    await world.alice.at(world.another_channel()).run("daily")
    await world.alice.press(daily, "R")
    assert (await world.alice.crack(daily)).private


async def test_everyone_has_the_days_pattern_and_par_in_a_code_of_their_own(world):
    members = [world.join(f"m{number}") for number in range(12)]
    secrets = [(await member.run("daily")).secret for member in members]
    assert len({tuple(sorted(map(code.count, code))) for code in secrets}) == 1
    assert len(set(secrets)) > 1
    assert len(world.sql("SELECT DISTINCT par FROM games")) == 1
    assert "Copying won't help" in world.public()[0].text
