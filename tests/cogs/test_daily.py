import pytest

from bot.engine import Board, next_guess
from bot.engine.code import to_letters
from bot.engine.text.themes import themes
from tests.support.reasoning import clues_for, fitting
from tests.support.world import DAY, HOUR, MINUTE, NOON, running


async def test_it_is_played_on_a_private_board_that_reopens(world):
    await world.alice.miss(await world.alice.run("daily"))
    await world.restart()
    await world.bob.run("daily")
    elsewhere = world.alice.at(world.another_channel())
    reopened = await elsewhere.run("daily")
    assert len(reopened.rows) == 2
    assert "cracked it in 3" in (await elsewhere.crack(reopened)).text
    after = await world.alice.run("daily")
    assert "cracked it in 3" in after.text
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


async def test_each_database_makes_its_own_key(tmp_path):
    keys = set()
    for name in ("one.db", "two.db"):
        async with running(tmp_path / name) as world:
            keys.add(world.sql("SELECT value FROM kept WHERE name = 'daily'")[0][0])
    assert [len(key) for key in keys] == [32, 32]


async def test_share_posts_guesses_points_and_feedback_but_no_colors(world):
    board = await world.alice.crack(await world.alice.run("daily"), 3)
    shared = await world.alice.press(board, "Share")
    assert not shared.private
    title, points, *answers = shared.text.splitlines()
    assert title.endswith(" 4/10") and points == f"⭐ {board.points} points"
    assert answers[:4] == [row.split()[2] for row in board.rows] and answers[0] == "`4·0`"
    assert not set(shared.text) & set(themes()["classic"].pegs)
    assert (await world.bob.press(shared, "Play today's")).private


async def play(world, player, *choices):
    """Crack the daily, on the same secret for all, after these rows: "best" or "poor"."""
    board = await player.run("daily")
    start = clues_for(board.secret, *board.guesses)
    rows = {"best": to_letters(next_guess(Board(), start).code), "poor": "RRRR"}
    secret = next(c for c in map(to_letters, fitting(Board(), start)) if c not in rows.values())
    world.sql("UPDATE games SET secret = ? WHERE id = ?", secret, board.game_id)
    for code in (*map(rows.get, choices), secret):
        board = await player.run("guess", code=code)
    return board


async def test_a_days_standings_rank_by_guesses_and_then_points(world):
    await play(world, world.moderator, "best", "poor")
    poor = await play(world, world.alice, "poor")
    world.sql("UPDATE games SET points = 100 WHERE owner = ?", world.moderator.id)
    for player in (world.bob, world.carol):
        best = await play(world, player, "best")
    assert best.points > poor.points
    for shown in (await world.alice.press(poor, "Standings"), world.public()[0]):
        assert [line for line in shown.text.splitlines() if " · **" in line] == [
            f"🥇 bob · **3** · ⭐{best.points}",
            f"🥇 carol · **3** · ⭐{best.points}",
            f"🥉 alice · **3** · ⭐{poor.points}",
            "`4` moderator · **4** · ⭐100",
        ]
    world.now += DAY
    await world.alice.run("daily")
    assert "3 guesses: bob and carol\n" in world.public()[-1].text


async def test_a_finisher_below_the_top_ten_sees_their_place_by_points_too(world):
    for number in range(11):
        await play(world, world.join(f"member{number}"), "best")
    for player in (world.alice, world.bob):
        board = await play(world, player, "poor")
    standings = await world.bob.press(board, "Standings")
    assert f"`12` bob · **3** · ⭐{board.points}" in standings.text


async def test_todays_standings_rank_by_guesses_and_stay_with_their_day(world):
    await play(world, world.alice, "poor")
    await play(world, world.bob)
    board = await play(world, world.carol, "poor")
    await world.moderator.lose(await world.moderator.run("daily"))
    assert (await world.carol.press(board, "Standings")).text.splitlines()[1:5] == [
        f"🥇 {world.bob.name} · **2** · ⭐100",
        f"🥈 {world.alice.name} · **3** · ⭐{board.points}",
        f"🥈 {world.carol.name} · **3** · ⭐{board.points}",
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
    assert "Jan 6" in board.text and len(board.rows) == 2
    assert f"Closes <t:{midnight + HOUR}:R>" in board.text
    assert "A new code is ready" in (await world.alice.crack(board)).text
    board = await world.alice.crack(await world.alice.run("daily"))
    assert "Jan 7" in board.text and f"Next code <t:{midnight + DAY}:R>" in board.text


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
    assert "🥇 alice · **4**" in standings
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


async def test_everyone_starts_from_the_cards_row_with_a_secret_of_their_own(world):
    boards = [await world.join(f"m{number}").run("daily") for number in range(6)]
    await world.restart()
    boards.append(await world.alice.run("daily"))
    (card,) = world.public()
    (row,) = card.rows
    for board in boards:
        assert board.rows == [row] and "one attempt" in board.text
        ((_, (black, white)),) = clues_for(board.secret, *card.guesses)
        assert row.endswith(f"`{black}·{white}`")
    assert len({board.secret for board in boards}) > 4

    assert (await world.in_another_server(world.alice).run("daily")).rows != [row]
    world.now += DAY
    assert (await world.alice.run("daily")).rows == world.public()[-1].rows != [row]


async def test_a_daily_given_up_before_a_guess_is_spent_but_in_no_table(world):
    board = await world.alice.run("daily")
    question = await world.alice.run("reveal")
    assert "only attempt" in question.text
    board = await world.alice.press(question, "Yes, give up")
    assert "in no table" in board.text and not {"Share", "Review"} & set(board.labels)
    board = await world.alice.run("daily")
    assert "Submit" not in board.labels
    assert (
        "alice" not in world.public()[0].text + (await world.alice.press(board, "Standings")).text
    )
    assert world.sql("SELECT * FROM tallies") == []


@pytest.mark.parametrize(("zone", "later"), [(None, 0), ("UTC-8", 8 * HOUR)])
async def test_there_is_no_retry_while_anyone_can_still_play_that_daily(world, zone, later):
    board = await play(world, world.alice, "poor")
    others = await world.bob.run("daily")
    if zone:
        await world.moderator.run("settings", timezone=zone)
    closes = int(NOON + 13 * HOUR + later)
    retry = f"mm1:retry:{board.game_id}:0:0"
    drawn = [{"type": 1, "components": [{"type": 2, "style": 2, "custom_id": retry}]}]

    world.now = closes - 1
    assert "cracked it" in (await world.bob.crack(others)).text
    review = await world.alice.press(board, "Review")
    assert not review.button("Retry")
    refusal = await world.alice.press_as_drawn(review, drawn, retry)
    assert f"once it closes, <t:{closes}:R>" in refusal.text

    world.now = closes
    review = await world.alice.press(board, "Review")
    assert (await world.alice.press(review, "Retry from row 2")).guesses == board.guesses[:1]
