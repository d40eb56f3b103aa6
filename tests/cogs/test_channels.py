"""A server with real channels: one is read-only, and channels and roles get deleted."""

import re

import pytest

from tests.support.world import DAY, HOUR, NOON

NINE = NOON + 21 * HOUR  # tomorrow


@pytest.fixture
def news(world):
    """A channel in which only the bot and the moderator may write."""
    return world.read_only_channel("daily")


def cards(world, channel):
    return [one for one in world.public(channel) if one.button("Standings") and one.button("Play")]


async def test_a_member_who_cannot_write_posts_nothing_and_plays_in_private(world, news):
    await world.moderator.at(news).run("daily")
    (card,) = world.public(news)
    alice = world.alice.at(news)
    won = await alice.crack(await alice.press(card, "Play"), 2)
    refusals = [
        await alice.press(won, "Share"),
        await alice.press(await alice.run("leaderboard"), "Post"),
        await alice.press(await alice.press(won, "All games"), "Co-op"),
        await alice.run("race"),
        await alice.run("duel", opponent=world.bob),
    ]
    assert all(one.private and "where you can write" in one.text for one in refusals)
    solo = await alice.run("new")
    assert solo.private and "where you can write" in solo.text
    assert (await alice.crack(solo)).private
    assert [one.id for one in world.public(news)] == [card.id]
    assert not (await world.alice.press(await world.alice.run("daily"), "Share")).private


async def test_nor_do_they_join_what_another_has_begun_there(world, news):
    host, alice = world.moderator.at(news), world.alice.at(news)
    race, coop = await host.run("race"), await host.run("new", mode="coop")
    duel = await host.run("duel", opponent=alice)
    refusals = [
        await alice.press(race, "Join"),
        await alice.press(coop, "Type"),
        await alice.run("guess", code="RGBY"),
        await alice.press(duel, "Accept"),
    ]
    assert all(one.private and "where you can write" in one.text for one in refusals)
    assert "alice" not in race.text + coop.text and "Accept" in duel.labels
    await alice.press(duel, "Decline")
    assert "declined" in duel.text


@pytest.mark.parametrize("in_threads", [False, True])
async def test_a_thread_goes_by_send_messages_in_threads(world, in_threads):
    thread = await world.thread()
    await world.allow(
        world.channel, send_messages=not in_threads, send_messages_in_threads=in_threads
    )
    assert (await world.alice.at(thread).run("new")).private is not in_threads
    assert (await world.alice.run("new")).private is in_threads


async def test_a_public_board_goes_private_when_its_player_can_write_no_more(world):
    board = await world.alice.miss(await world.alice.run("new"))
    await world.allow(world.channel, send_messages=False)
    own = await world.alice.press(board, "R")
    assert own.private and own.guesses == board.guesses and world.public() == []


async def test_a_barred_members_undo_reopens_nothing_in_public(world):
    await world.alice.run("new", mode="bot")
    cracked = await world.alice.run("feedback", pegs="4 0")
    await world.bar(world.alice)
    reopened = await world.alice.press(cracked, "Undo")
    assert reopened.private and "My guess" in reopened.text and world.public() == []


@pytest.mark.parametrize(
    "way",
    [
        ("More", "Help", "New game"),
        ("More", "Help", "Commands", "All games", "Devious"),
        ("All games", "Help", "New game"),
        ("Bot guesses",),
    ],
)
async def test_a_game_begun_from_a_private_board_is_private(world, way):
    screen = await world.alice.run("new", private=True)
    for label in way:
        screen = await world.alice.press(screen, label)
    assert screen.game_id and screen.private and world.public() == []


async def test_so_is_one_begun_from_the_daily(world):
    won = await world.alice.crack(await world.alice.run("daily"))
    assert (await world.alice.press(await world.alice.press(won, "All games"), "Solo")).private


async def test_forced_privacy_lasts_for_one_game(world):
    alice = world.alice.at(world.another_channel())
    panel = await world.moderator.run("settings", games_channel=world.channel)
    board = await alice.run("new")
    await world.moderator.press(panel, "Play anywhere")
    won = await alice.crack(board, 2)
    assert won.private and not (await alice.press(won, "Play again")).private


async def test_the_card_comes_at_its_hour_in_its_channel_whoever_plays_first(world, news):
    await world.idle(12 * HOUR + 1)
    page = await world.moderator.run("settings", daily_channel=news, daily_hour=9)
    assert f"I post the card in <#{news.id}> at 9:00" in page.text
    assert f"The next is posted <t:{NINE:.0f}:R>" in page.text
    for day in range(8):
        await world.alice.crack(await world.alice.run("daily"), 3)
        await world.idle(NINE + day * DAY - 1 - world.now)
        assert len(world.public(news)) == day
        await world.idle(1)
        assert "alice · **4**" in world.public(news)[day].text
        await world.idle(16 * HOUR)
    assert world.public() == []


async def test_a_card_that_was_brought_up_earlier_moves_home(world, news):
    await world.alice.run("daily")
    await world.moderator.run("settings", daily_channel=news, daily_hour=13)
    await world.idle(HOUR)
    assert (len(cards(world, world.channel)), len(cards(world, news))) == (0, 1)


async def test_a_later_hour_posts_no_second_card_and_says_when_the_next_is(world, news):
    await world.moderator.run("settings", daily_channel=news, daily_hour=13)
    await world.idle(HOUR)
    page = await world.moderator.run("settings", daily_hour=15)
    due = int(re.search(r"next is posted <t:(\d+)", page.text)[1])
    (first,) = world.public(news)
    await world.idle(due - 1 - world.now)
    assert [one.id for one in world.public(news)] == [first.id]
    await world.idle(1)
    assert len(world.public(news)) == 2 and due == NOON + DAY + 3 * HOUR


async def test_share_and_post_work_beside_the_card_whatever_the_games_channel(world):
    daily = world.another_channel()
    await world.moderator.run("settings", daily_channel=daily, games_channel=world.channel)
    alice = world.alice.at(daily)
    won = await alice.crack(await alice.run("daily"), 2)
    assert not (await alice.press(won, "Share")).private
    assert not (await alice.press(await alice.run("leaderboard"), "Post")).private
    assert (await alice.run("new")).private and len(world.public(daily)) == 2


async def test_turning_the_card_off_keeps_its_schedule_and_an_hour_does_not_turn_it_on(world):
    page = await world.moderator.run("settings", daily_channel=world.channel, daily_hour=9)
    await world.moderator.press(page, "Turn card off")
    page = await world.moderator.run("settings", daily_hour=14)
    await world.idle(DAY)
    assert "The card is off" in page.text and world.public() == []
    await world.moderator.press(page, "Turn card on")
    await world.idle(2 * HOUR)
    assert "at 14:00" in page.text and len(cards(world, world.channel)) == 1


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_games_channel_lifts_the_restriction(world, while_down):
    games = world.another_channel()
    await world.moderator.run("settings", games_channel=games)
    if while_down:
        async with world.down():
            await world.delete_channel(games)
    else:
        await world.delete_channel(games)
    assert not (await world.alice.run("new", mode="coop")).private
    panel = await world.moderator.run("settings", server=True)
    assert "**Games channel:** any" in panel.text


async def test_a_forum_can_be_the_games_channel(world):
    (settings,) = (one for one in world.commands()["options"] if one["name"] == "settings")
    types = {one["name"]: one.get("channel_types") for one in settings["options"]}
    assert 15 in types["games_channel"] and 15 not in types["daily_channel"]


@pytest.mark.parametrize(
    ("mishap", "cause", "posted"),
    [
        ("role deleted", "role was deleted", True),
        ("role unmentionable", "I may not ping", True),
        ("channel deleted", "channel was deleted", False),
        ("channel closed", "I may not post", False),
    ],
)
async def test_settings_name_what_has_stopped_working(world, mishap, cause, posted):
    role, daily = world.server.create_role("Early", mentionable=True), world.another_channel()
    await world.allow(daily, mention_everyone=False)
    page = await world.moderator.run("settings", daily_channel=daily, daily_role=role)
    assert "It pings" in page.text
    if mishap.startswith("role"):
        await world.change_role(role, None if "deleted" in mishap else {"mentionable": False})
    elif "deleted" in mishap:
        await world.delete_channel(daily)
    else:
        await world.allow(daily, send_messages=False)
    panel = await world.moderator.run("settings", server=True)
    assert cause in panel.text and cause not in (await world.alice.run("settings")).text
    page = await world.moderator.press(panel, "Daily")
    assert cause in page.text and "It pings" not in page.text
    assert ("I post the card" in page.text) is posted
    await world.idle(DAY)
    await world.alice.run("daily")
    assert world.pings() == [] and len(cards(world, world.channel)) == (not posted)
    assert not posted or len(cards(world, daily)) == 1


async def test_posting_goes_on_by_itself_once_the_permission_is_back(world):
    await world.moderator.run("settings", daily_channel=world.channel)
    await world.allow(world.channel, send_messages=False)
    await world.idle(DAY)
    await world.allow(world.channel, send_messages=True)
    await world.idle(DAY)
    assert len(world.public()) == 1


async def test_the_hash_of_an_attempt_is_kept_for_two_days_in_any_zone(world):
    await world.moderator.run("settings", timezone="Pacific/Auckland")
    await world.alice.run("daily")
    assert world.sql("SELECT max(expires_at) FROM marks") == [(world.now + 2 * DAY,)]


async def test_share_and_post_name_the_command_that_works_in_the_games_channel(world, news):
    await world.moderator.run("settings", daily_channel=news, games_channel=world.channel)
    reader = world.alice.at(news)
    result = await reader.crack(await reader.run("daily"), 2)
    for shown, button in ((result, "Share"), (await reader.run("leaderboard"), "Post")):
        refusal = await reader.press(shown, button)
        (command,) = re.findall(rf"Use /mastermind (\w+) in <#{world.channel.id}>", refusal.text)
        assert not (await world.alice.press(await world.alice.run(command), button)).private


async def test_a_manager_is_told_if_members_cannot_write_in_the_games_channel(world, news):
    warning = "can play only in private"
    assert warning in (await world.moderator.run("settings", games_channel=news)).text
    assert (await world.alice.run("new")).private and (await world.bob.at(news).run("new")).private
    assert warning not in (await world.moderator.run("settings", games_channel=world.channel)).text


async def test_an_hour_given_with_a_games_channel_posts_there(world):
    games = world.another_channel()
    page = await world.moderator.run("settings", daily_hour=9, games_channel=games)
    assert f"I post the card in <#{games.id}>" in page.text


async def test_a_barred_member_is_not_told_that_games_are_public_elsewhere(world):
    await world.moderator.run("settings", games_channel=world.another_channel())
    await world.bar(world.alice)
    assert "Games are public" not in (await world.alice.run("new")).text
