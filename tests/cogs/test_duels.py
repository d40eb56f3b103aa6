import pytest

from bot.engine.text.themes import themes
from tests.support.world import DAY, HOUR, MINUTE, emoji_row


async def begin(world, **options):
    card = await world.alice.run("duel", opponent=world.bob, **options)
    bobs = await world.bob.press(card, "Accept")
    return card, await world.alice.press(card, "My board"), bobs


async def record(player):
    return (await player.run("stats")).text.split("**Duels** ")[1].splitlines()[0]


async def test_fewer_guesses_wins_and_the_card_gives_nothing_away_before(world):
    card, alices, bobs = await begin(world, pegs=5, colors=5)
    secret = alices.secret
    assert (bobs.secret, alices.private, bobs.private) == (secret, True, True)
    alices = await world.alice.crack(alices, 3)
    assert "Waiting for your opponent" in alices.text
    assert "3 guesses" not in card.text  # or Bob could dodge a loss by never guessing
    bobs = await world.bob.miss(bobs)
    assert f"{world.alice.name} finished after 3 guesses" in card.text
    assert not set(card.text) & {*themes()["classic"].pegs, "🔳", "🔲"}
    await world.restart()
    await world.bob.press(bobs, *secret, "Submit")
    assert f"{world.bob.name} wins" in card.text
    assert f"`?` {emoji_row(secret)}" in card.text
    assert len(card.rows) == 5
    assert "you win the duel" in bobs.text
    assert "You lose the duel" in (await world.alice.press(alices, "Refresh")).text
    assert [message.id for message in world.public() if message.rows] == [card.id]
    assert await record(world.bob) == "1 won · 0 drawn · 0 lost"
    assert await record(world.alice) == "0 won · 0 drawn · 1 lost"
    assert "5 pegs · 5 colors" in (await world.bob.press(card, "Rematch")).text


@pytest.mark.parametrize("cracked", [True, False])
async def test_equal_results_are_a_draw(world, cracked):
    card, *boards = await begin(world)
    for player, board in zip((world.alice, world.bob), boards, strict=True):
        await (player.crack(board, 2) if cracked else player.miss(board, 10))
    assert "A draw" in card.text
    assert await record(world.alice) == "0 won · 1 drawn · 0 lost"


async def test_giving_up_forfeits_at_once(world):
    card, alices, _ = await begin(world)
    await world.bob.give_up()
    assert f"{world.alice.name} wins" in card.text
    assert "Your opponent forfeited" in alices.text


async def test_the_player_who_waits_sees_the_result_on_their_own_board_in_their_theme(world):
    await world.alice.run("settings", theme="shapes")
    _, alices, bobs = await begin(world)
    assert f"{world.bob.name} vs {world.alice.name}" in bobs.text
    alices = await world.alice.crack(alices, 1)
    await world.bob.crack(bobs, 2)
    assert f"{world.alice.name} vs {world.bob.name}" in alices.text
    assert "you win the duel" in alices.text
    assert alices.rows == [f"`1` {emoji_row(alices.secret, 'shapes')} ✅✅✅✅ `4·0`"]


async def test_whoever_walks_away_first_forfeits(world):
    card, alices, bobs = await begin(world)
    await world.bob.miss(bobs)
    world.now += 30 * MINUTE
    await world.alice.miss(alices)
    world.now += 5 * HOUR
    await world.carol.press(card, "Refresh")
    assert f"{world.alice.name} wins" in card.text
    assert f"{world.bob.name} forfeited" in card.text


async def test_if_both_walk_away_both_lose(world):
    _, alices, bobs = await begin(world)
    await world.alice.miss(alices)
    await world.bob.miss(bobs)
    world.now += HOUR
    assert await record(world.alice) == await record(world.bob) == "0 won · 0 drawn · 1 lost"


async def test_nobody_loses_a_duel_whose_board_they_never_opened(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.bob.crack(await world.bob.press(card, "Accept"), 3)
    await world.idle(HOUR)
    assert "Called off" in card.text
    assert world.sql("SELECT * FROM tallies") == []


async def test_a_duel_ends_as_soon_as_one_cannot_catch_up(world):
    card, alices, bobs = await begin(world)
    await world.alice.crack(alices, 2)
    await world.bob.miss(bobs)
    assert "wins" not in card.text
    assert "You lose the duel" in (await world.bob.miss(bobs)).text
    assert "alice wins" in card.text

    card, alices, bobs = await begin(world)
    bobs = await world.bob.miss(bobs, 5)
    await world.alice.crack(alices, 2)
    assert "You lose the duel" in bobs.text


async def test_a_duel_counts_only_if_both_have_guessed_and_once_a_day_for_a_pair(world):
    async def duel(*, bob_guesses):
        _, alices, bobs = await begin(world)
        await world.alice.miss(alices)
        await (world.bob.lose(bobs) if bob_guesses else world.bob.give_up())
        sql = "SELECT wins FROM tallies WHERE ladder = 'duels' AND period = 0 AND player = ?"
        return world.sql(sql, world.alice.id)

    assert await duel(bob_guesses=False) == []
    assert await duel(bob_guesses=True) == await duel(bob_guesses=True) == [(1,)]
    world.now += DAY
    assert await duel(bob_guesses=True) == [(2,)]


async def test_a_challenge_pings_the_opponent_accepting_the_challenger_and_nothing_else(world):
    card = await world.alice.run("duel", opponent=world.bob)
    assert world.pings() == [world.bob.id]
    assert world.public()[-1].content == f"{world.bob.mention}, alice challenges you to Mastermind."
    bobs = await world.bob.press(card, "Accept")
    notice = world.public()[-1]
    assert world.alice.mention in notice.content
    await world.alice.crack(await world.alice.press(notice, "My board"))
    await world.bob.crack(bobs)
    assert world.pings() == [world.bob.id, world.alice.id]
    await world.alice.press(card, "Rematch")
    assert world.pings()[2:] == [world.bob.id]


async def test_challenges_cannot_be_used_to_pester(world):
    for _ in range(3):
        await world.alice.press(await world.alice.run("duel", opponent=world.bob), "Decline")
        await world.alice.press(await world.alice.run("forget-me"), "Erase everything")
    assert world.pings() == [world.bob.id]
    for number in range(5):
        await world.join(f"member{number}").run("duel", opponent=world.bob)
    assert len(world.pings()) == 3
    world.now += DAY
    await world.alice.run("duel", opponent=world.bob)
    assert len(world.pings()) == 4


async def test_the_result_reaches_the_channel_even_if_the_card_cannot_be_edited(world):
    _, alices, bobs = await begin(world)
    world.refuse("PATCH", "*", 403, 50001)
    await world.alice.crack(alices, 1)
    await world.bob.crack(bobs, 2)
    assert f"{world.alice.name} wins" in world.public()[-1].text


async def test_only_the_opponent_accepts_and_either_can_call_it_off(world):
    card = await world.alice.run("duel", opponent=world.bob)
    assert "between two others" in (await world.carol.press(card, "Accept")).text
    assert "between two others" in (await world.carol.press(card, "Decline")).text
    assert f"up to {world.bob.name}" in (await world.alice.press(card, "Accept")).text
    assert "declined" in (await world.bob.press(card, "Decline")).text
    assert "Give them an hour" in (await world.alice.run("duel", opponent=world.bob)).text
    world.now += HOUR
    card = await world.alice.run("duel", opponent=world.bob)
    assert "taken back" in (await world.alice.press(card, "Decline")).text


async def test_a_challenge_expires(world):
    card = await world.alice.run("duel", opponent=world.bob)
    world.now += 15 * MINUTE
    assert "expired" in (await world.bob.press(card, "Accept")).text
    assert world.sql("SELECT * FROM games") == []


async def test_accepting_twice_starts_one_duel(world):
    card = await world.alice.run("duel", opponent=world.bob)
    drawn, accept = card.components, card.custom_id("Accept")
    for _ in range(2):
        await world.bob.press_as_drawn(card, drawn, accept)
    assert world.sql("SELECT count(*) FROM games") == [(2,)]


async def test_a_pair_has_one_duel_at_a_time(world):
    card = await world.alice.run("duel", opponent=world.bob)
    refusal = await world.bob.run("duel", opponent=world.alice)
    assert "Accept" in (await world.bob.press(refusal, "Show it")).labels
    assert not card.exists


async def test_no_duels_with_bots_or_oneself(world):
    robot = world.join("robot", bot=True)
    assert "Bots don't duel" in (await world.alice.run("duel", opponent=robot)).text
    assert "yourself" in (await world.alice.run("duel", opponent=world.alice)).text
    assert world.public() == []


async def test_a_duel_can_be_started_by_a_button(world):
    form = await world.alice.press(
        await world.alice.press(await world.alice.run("help"), "All games"), "Duel"
    )
    refusal = await world.alice.fill_in(form, [world.join("robot", bot=True).actor])
    assert "Bots don't duel" in refusal.text
    card = await world.alice.type(refusal, [world.bob.actor], "Try again")
    assert "bob, do you accept?" in card.text


async def test_a_timeout_shows_on_the_card_and_the_rivals_board_without_a_press(world):
    card, alices, bobs = await begin(world)
    await world.bob.miss(bobs)
    world.now += HOUR - MINUTE
    alices = await world.alice.miss(alices)
    await world.idle(2 * MINUTE)
    assert f"{world.alice.name} wins" in card.text
    assert "you win the duel" in alices.text


async def test_forget_me_elsewhere_shows_on_the_card_and_the_rivals_board(world):
    card, alices, _ = await begin(world)
    away = world.in_another_server(world.bob)
    await away.press(await away.run("forget-me"), "Erase everything")
    assert f"{world.alice.name} wins" in card.text
    assert "you win the duel" in alices.text


async def test_a_board_that_is_pressed_stays_reachable_past_its_first_token(world):
    _, alices, bobs = await begin(world)
    for _ in range(2):
        await world.alice.press(alices, "R")
        await world.idle(10 * MINUTE)
    await world.bob.menu(bobs, "Give up", "Yes, give up")
    assert "you win the duel" in alices.text
