import discord
import pytest

from bot.engine.text.themes import themes
from tests.support.world import DAY, HOUR, MINUTE, NOON

MIDNIGHT = int(NOON + 12 * HOUR)


async def play(player, guesses=1):
    return await player.crack(await player.run("daily"), guesses)


def shows_a_code(card):
    """Other than the row that everyone starts from."""
    (start,) = card.rows
    return bool(set(card.text.replace(start, "")) & set(themes()["classic"].pegs))


def posts(world):
    sent = (r for r in world.requests() if r.method == "POST")
    return sum(request.path.endswith("/messages") for request in sent)


@pytest.fixture(autouse=True)
def in_classic(world):
    world.sql(
        "INSERT INTO preferences (for_server, id, theme) VALUES (1, ?, 'classic')", world.server.id
    )


async def test_the_first_player_brings_up_one_card_that_follows_the_finishers(world):
    board = await world.alice.run("daily")
    (card,) = world.public()
    assert world.messages()[0].id == board.id
    board = await world.alice.crack(board, 2)
    await world.bob.crack(await world.bob.press(card, "Play"))
    assert card.text.splitlines()[3:5] == [
        "🥇 bob · **2** · ⭐100",
        f"🥈 alice · **3** · ⭐{board.points}",
    ]
    assert "Server streak: 1 day" in card.text and not shows_a_code(card)
    assert len(world.public()) == 1


async def test_a_finisher_in_another_channel_updates_it_after_a_restart(world):
    await world.alice.run("daily")
    await world.restart()
    await play(world.bob.at(world.another_channel()))
    (card,) = world.public()
    assert "bob" in card.text


async def test_a_card_that_cannot_be_edited_comes_back_seldom_and_its_standings_are_current(world):
    await world.alice.run("daily")
    await world.restart()
    world.refuse("*", "/channels/*", 403, 50001)
    await play(world.alice)
    (first,) = world.public()
    assert "alice" not in first.text
    world.now += 3 * HOUR
    await play(world.bob)
    await world.restart()
    await play(world.carol)
    _, second = world.public()
    assert "bob" in second.text and "carol" not in second.text
    assert "carol" in (await world.moderator.press(second, "Standings")).text


@pytest.mark.parametrize("finishes", [True, False])
async def test_yesterdays_winners_include_the_last_attempt_and_no_code_is_shown(world, finishes):
    await play(world.alice, 2)
    late = await world.bob.run("daily")
    world.now = MIDNIGHT + MINUTE
    await play(world.carol)
    card = world.public()[-1]
    assert "3 guesses: alice" in card.text
    await (world.bob.crack(late) if finishes else world.idle(HOUR))
    assert not shows_a_code(card) and "Server streak: 2 days" in card.text
    assert ("2 guesses: bob" if finishes else "3 guesses: alice") in card.text


async def test_only_mondays_card_names_the_weeks_top_three(world):
    boards = []
    for day in range(5):  # Wednesday to Sunday
        boards.append(await play(world.bob, 2))
        for player, days in ((world.alice, 2), (world.carol, 3), (world.moderator, 1)):
            if day < days:
                await play(player)
        world.now += DAY
    await world.alice.run("daily")
    *others, mondays = world.public()
    assert [line for line in mondays.text.split("last week**")[1].splitlines() if "**" in line] == [
        f"🥇 bob **{sum(board.points for board in boards) / 5:.1f}**",
        "🥈 carol **100.0**",
        "🥉 alice **100.0**",
    ]
    assert not any("last week" in card.text for card in others)


async def test_a_barred_or_forgotten_member_is_left_out(world):
    await play(world.alice)
    await play(world.bob)
    world.sql("INSERT INTO unranked VALUES (?, ?)", world.server.id, world.alice.id)
    await world.bob.press(await world.bob.run("forget-me"), "Erase everything")
    standings = await world.carol.press(await play(world.carol, 2), "Standings")
    for text in (standings.text, world.public()[0].text):
        assert "🥇 carol" in text and "alice" not in text and "bob" not in text


async def test_only_a_manager_changes_the_daily_and_can_turn_the_card_off(world):
    assert "Manage Server" in (await world.alice.run("settings", timezone="paris")).text
    page = await world.moderator.run("settings")
    await world.moderator.press(
        page, "Server defaults", "Daily", "Post here daily", "Turn card off"
    )
    await world.idle(DAY)
    await play(world.alice)
    assert world.public() == []
    await world.moderator.press(page, "Turn card on")
    assert "I post the card" in page.text
    await world.idle(DAY)
    assert "alice" in world.public()[0].text


async def test_the_time_zone_completes_as_it_is_typed(world):
    typing = world.moderator.actor.autocomplete
    choices = await typing(world.channel, "mastermind settings", "timezone", "par")
    assert "Europe/Paris" in [choice["value"] for choice in choices]
    assert len(await typing(world.channel, "mastermind settings", "timezone", "")) == 25


async def test_moving_east_brings_no_code_sooner_and_costs_no_streak(world):
    await play(world.alice)
    page = await world.moderator.run("settings", timezone="UTC+14")  # where it is tomorrow
    assert f"<t:{MIDNIGHT}:R>" in page.text
    await world.restart()
    assert "Submit" not in (await world.alice.run("daily")).labels
    world.now += DAY  # at her usual hour she has missed the short day
    board = await play(world.alice)
    assert "Jan 8" in board.text and "Streak: 2 days" in board.text


async def test_moving_west_grants_no_second_attempt_even_to_the_forgotten(world):
    await play(world.alice)
    running = await world.bob.run("daily")
    await world.moderator.run("settings", timezone="los angeles")
    await world.alice.press(await world.alice.run("forget-me"), "Erase everything")
    await world.idle(16 * HOUR)
    assert "had your attempt" in (await world.alice.run("daily")).text
    assert "cracked it" in (await world.bob.crack(running)).text


async def test_the_card_is_posted_once_when_the_servers_day_turns(world):
    await world.moderator.run("settings", timezone="new york", daily_channel=world.channel)
    elsewhere = world.alice.at(world.another_channel())
    await world.idle(16 * HOUR)
    assert world.public() == []
    world.now += HOUR
    board = await elsewhere.run("daily")  # just ahead of the post
    await world.idle(1)
    await world.restart()
    await world.idle(HOUR)
    await elsewhere.crack(board)
    (card,) = world.public()
    assert "Jan 7" in card.text and "alice" in card.text and posts(world) == 1


async def test_without_the_bot_the_first_player_brings_up_a_scheduled_card(world):
    await world.moderator.run("settings", daily_channel=world.channel)
    await world.gateway_says("GUILD_DELETE", {"id": str(world.server.id)})
    await world.idle(DAY)
    await world.alice.run("daily")
    (card,) = world.public()
    assert "Jan 7" in card.text and posts(world) == 0


async def test_the_card_is_redrawn_when_it_is_turned_back_on(world):
    board = await world.alice.run("daily")
    (card,) = world.public()
    page = await world.moderator.run("settings", timezone="new york")
    await world.moderator.press(page, "Turn card off")
    await world.alice.crack(board)
    assert "alice" not in card.text
    await world.moderator.press(page, "Turn card on")
    assert "alice" in card.text


async def test_a_channel_that_the_bot_may_not_post_in_is_refused_at_once(world):
    closed = {world.server.default_role: discord.PermissionOverwrite(send_messages=False)}
    channel = world.server.create_text_channel("news", overwrites=closed)
    for manager in (world.moderator, world.moderator.at(channel)):
        refusal = await manager.run("settings", timezone="paris", daily_channel=channel)
        assert f"may not post in <#{channel.id}>" in refusal.text
    assert world.sql("SELECT * FROM daily_plans") == []


async def test_a_refused_post_is_not_retried_and_managers_are_told(world):
    await world.moderator.run("settings", daily_channel=world.channel)
    world.refuse("POST", "/channels/*/messages", 403, 50013)
    for _ in range(2):
        await world.idle(DAY)
    assert posts(world) == 1
    await world.alice.run("daily")
    assert len(world.public()) == 1
    assert not any("I have stopped" in message.text for message in world.messages())
    await world.moderator.run("daily")
    assert "I have stopped" in world.messages()[-1].text
    assert "I have stopped" in (await world.moderator.run("settings")).text
    again = await world.moderator.run("settings", daily_channel=world.channel)
    assert "I post the card" in again.text


async def test_a_servers_removal_erases_its_daily(world):
    await play(world.alice)
    await world.moderator.run("settings", timezone="tokyo", daily_channel=world.channel)
    tables = [f"SELECT * FROM {name}" for name in ("daily_cards", "daily_plans", "short_days")]
    assert all(map(world.sql, tables))
    await world.remove_the_bot()
    await world.idle(31 * DAY)
    assert not any(map(world.sql, tables)) and posts(world) == 0


async def test_the_card_loses_a_member_who_is_barred_or_forgotten(world):
    for player in (world.alice, world.bob):
        await player.crack(await player.run("daily"))
    (card,) = world.public()
    assert "alice" in card.text and "bob" in card.text
    await world.bar(world.alice)
    await world.bob.press(await world.bob.run("forget-me"), "Erase everything")
    assert "alice" not in card.text and "bob" not in card.text


async def test_the_card_and_its_ping_come_at_the_servers_hour(world):
    role = world.server.create_role("Daily", mentionable=True)
    plan = await world.moderator.run("settings", timezone="UTC+2", daily_hour=18, daily_role=role)
    assert f"<#{world.channel.id}> at 18:00" in plan.text and world.pings() == []
    await world.idle(4 * HOUR - 1)
    assert world.public() == []
    await world.idle(1)
    card, ping = world.public()
    assert ping.content == f"<@&{role.id}> Today's Mastermind code is ready."
    assert "Daily" in card.text and (await world.alice.press(ping, "Play today's")).private
    await world.moderator.run("settings", daily_hour=19)
    await world.idle(HOUR)
    assert world.pings() == [role.id]

    await world.idle(12 * HOUR)
    await world.alice.run("daily")
    await world.restart()
    await world.idle(12 * HOUR)
    assert (world.pings(), len(world.public())) == ([role.id] * 2, 3)
    assert not ping.exists
    await world.moderator.press(
        await world.moderator.run("settings", daily_hour=19), "Stop pinging"
    )
    await world.idle(DAY)
    assert (world.pings(), len(world.public())) == ([role.id] * 2, 3)


@pytest.mark.parametrize("restarted", [True, False])
async def test_each_day_has_its_card_and_ping_after_the_clock_was_days_ahead(world, restarted):
    role = world.server.create_role("Daily", mentionable=True)
    await world.moderator.run("settings", daily_hour=18, daily_role=role)
    await world.idle(3 * DAY + 6 * HOUR)
    world.now = NOON
    if restarted:
        await world.restart()
    await world.idle(1)
    for day in range(5):
        await world.idle(DAY if day else 6 * HOUR)
        assert f"Jan {6 + day}" in world.public()[-2].text and len(world.pings()) == 2 + day


async def test_a_clock_set_back_across_the_hour_repeats_no_post(world):
    await world.moderator.run("settings", daily_channel=world.channel)
    await world.idle(12 * HOUR)
    await world.idle(-5)
    await world.alice.run("daily")
    await world.idle(10)
    assert posts(world) == 1


async def test_a_post_that_was_missed_until_the_next_day_waits_for_its_hour(world):
    await world.moderator.run("settings", daily_hour=18)
    await world.idle(14 * HOUR)
    assert world.public() == []
    await world.idle(16 * HOUR)
    assert len(world.public()) == 1


@pytest.mark.parametrize("everyone", [False, True])
async def test_a_role_that_cannot_be_pinged_is_refused(world, everyone):
    role = world.server.default_role if everyone else world.server.create_role("Quiet")
    closed = world.server.create_text_channel(
        "closed",
        overwrites={world.server.default_role: discord.PermissionOverwrite(mention_everyone=False)},
    )
    refusal = await world.moderator.run("settings", daily_channel=closed, daily_role=role)
    assert "may not ping" in refusal.text and world.sql("SELECT * FROM daily_plans") == []
    await world.moderator.run("settings", daily_role=role)
    await world.idle(DAY)
    assert "may not ping" in (await world.moderator.run("settings", daily_channel=closed)).text
    await world.idle(DAY)
    assert world.pings() == ["everyone" if everyone else role.id]


async def test_the_board_needs_no_follow_up(world):
    world.refuse("POST", "/webhooks/*", 403, 50001)
    assert "Submit" in (await world.alice.run("daily")).labels


async def test_with_the_card_off_a_press_on_the_old_one_publishes_nothing(world):
    await world.alice.run("daily")
    (card,) = world.public()
    panel = await world.moderator.run("settings", timezone="UTC")
    await world.moderator.press(panel, "Turn card off")
    await play(world.alice)
    await world.alice.press(card, "Play")
    assert "alice" not in card.text


async def test_a_change_of_zone_says_when_today_keeps_its_deadline(world):
    assert "never cuts" in (await world.moderator.run("settings", timezone="tokyo")).text
    assert "never cuts" not in (await world.moderator.run("settings", timezone="new york")).text


async def test_opening_a_shortened_day_without_a_guess_breaks_no_streak(world):
    await play(world.alice)
    await world.moderator.run("settings", timezone="tokyo")
    await world.idle(13 * HOUR)
    await world.alice.run("daily")
    await world.idle(16 * HOUR)
    assert "Streak: 2 days" in (await play(world.alice)).text


async def test_forget_me_breaks_no_servers_streak(world):
    for player in (world.alice, world.bob, world.alice):
        await world.idle(DAY)
        await play(player)
    await world.bob.press(await world.bob.run("forget-me"), "Erase everything")
    assert "Server streak: 3 days" in world.public()[-1].text
