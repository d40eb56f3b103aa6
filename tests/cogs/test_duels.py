import pytest

from tests.support.world import DAY, HOUR, MINUTE, emoji_row


async def begin(world, **options):
    card = await world.alice.run("duel", opponent=world.bob, **options)
    bobs = await world.bob.press(card, "Accept")
    return card, await world.alice.press(card, "My board"), bobs


async def record(player, kind="Duels"):
    return (await player.run("stats")).text.split(f"**{kind}** ")[1].splitlines()[0]


async def play_out(world, card, alices_guesses, bobs_guesses):
    """Returns both boards."""
    boards = []
    for player, guesses in ((world.alice, alices_guesses), (world.bob, bobs_guesses)):
        boards.append(await player.crack(await player.press(card, "My board"), guesses))
    return boards


async def test_fewer_guesses_wins_and_the_card_gives_nothing_away_before(world):
    card, alices, bobs = await begin(world, pegs=5, colors=5)
    secret = alices.secret
    assert (bobs.secret, alices.private, bobs.private) == (secret, True, True)
    before = card.components
    alices = await world.alice.crack(alices, 3)
    assert "Waiting for your opponent" in alices.text
    bobs = await world.bob.miss(bobs)
    assert card.components == before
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


async def test_the_opponent_of_one_who_gives_up_plays_on_and_wins_in_full(world):
    card, alices, bobs = await begin(world)
    await world.bob.lose(bobs)
    assert "wins" not in card.text
    await world.alice.press(alices, "R", "Back")
    assert "+100 points" in (await world.alice.crack(alices, 7)).text
    assert "alice wins" in card.text and "bob forfeited" in card.text


async def test_ending_ones_duel_after_a_bad_board_dodges_no_loss(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.alice.crack(await world.alice.press(card, "My board"), 9)
    bobs = await world.bob.press(card, "Accept")
    assert "can still finish" in (await world.alice.end(card)).text
    assert "+100 points" in (await world.bob.crack(bobs, 10)).text
    assert await record(world.alice) == "0 won · 0 drawn · 1 lost"


async def test_a_duel_takes_the_pairs_ranked_place_in_the_week_of_its_challenge(world):
    world.now += 4 * DAY  # to Sunday
    card = await world.alice.run("duel", opponent=world.bob)
    ranked = []
    for _ in range(10):
        ranked.append("Ranked, if both guess" in card.text)
        world.now += 23 * HOUR
        await world.bob.press(card, "Accept")
        await play_out(world, card, 1, 2)
        card = await world.alice.press(card, "Rematch")
    assert ranked == [True, True, *[False] * 6, True, False]
    assert await record(world.alice) == "3 won · 0 drawn · 0 lost"


async def test_a_challenger_who_has_set_no_code_is_pinged_once_the_opponent_has(world):
    await world.alice.run("duel", opponent=world.bob, own_codes=True)
    card = world.public()[0]
    for code in ("RGYB", "OOOO"):
        pad = await world.bob.press(card, "Set my code")
        await world.bob.type(pad, code)
    assert "needs a code from alice" in pad.text
    await world.idle(1)
    _, ping = world.public()
    assert world.pings() == [world.bob.id, world.alice.id]
    board = await world.alice.type(await world.alice.press(ping, "Set my code"), "RRGG")
    assert board.secret == "OOOO"


async def test_a_duel_given_up_before_a_guess_says_that_it_is_unranked_and_is_on_record(world):
    card, alices, _ = await begin(world)
    await world.bob.give_up()
    alices = await world.alice.crack(alices)
    assert "alice wins" in card.text
    assert all("Unranked: one side never guessed" in shown.text for shown in (card, alices))
    assert await record(world.alice, "Friendlies") == "1 won · 0 drawn · 0 lost"
    assert await record(world.bob, "Friendlies") == "0 won · 0 drawn · 1 lost"


async def test_the_player_who_waits_sees_the_result_on_their_own_board_in_their_theme(world):
    await world.alice.run("settings", theme="shapes")
    _, alices, bobs = await begin(world)
    assert f"{world.bob.name} vs {world.alice.name}" in bobs.text
    alices = await world.alice.run("guess", code=emoji_row(alices.secret, "shapes"))
    await world.bob.crack(bobs, 2)
    assert f"{world.alice.name} vs {world.bob.name}" in alices.text
    assert "you win the duel" in alices.text
    assert alices.rows == [f"`1` {emoji_row(alices.secret, 'shapes')} ✅✅✅✅ `4·0`"]


async def test_each_has_a_day_and_a_timeout_shows_at_anyones_press(world):
    card, alices, bobs = await begin(world)
    await world.alice.crack(alices, 9)
    world.now += DAY - 1
    assert "Submit" in (await world.bob.miss(bobs)).labels
    world.refuse("PATCH", "*", 403, 50001)
    world.refuse("POST", "/channels/*/messages", 403, 50001)
    await world.idle(HOUR)
    assert "wins" not in card.text
    await world.carol.press(card, "My board")
    assert "alice wins" in card.text and "bob ran out of time" in card.text


async def test_if_both_walk_away_both_lose(world):
    _, alices, bobs = await begin(world)
    await world.alice.miss(alices)
    await world.bob.miss(bobs)
    world.now += DAY
    assert await record(world.alice) == await record(world.bob) == "0 won · 0 drawn · 1 lost"


async def test_nobody_loses_a_duel_whose_board_they_never_opened(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.bob.crack(await world.bob.press(card, "Accept"), 3)
    await world.idle(DAY)
    assert "Called off" in world.card().text
    assert world.sql("SELECT * FROM tallies") == []


async def test_one_who_cannot_catch_up_is_not_told_so(world):
    card, alices, bobs = await begin(world)
    await world.alice.crack(alices, 1)
    bobs = await world.bob.miss(bobs, 5)
    assert "Submit" in bobs.labels and "wins" not in card.text
    assert "You lose the duel" in (await world.bob.crack(bobs)).text


async def test_a_pair_has_one_ranked_duel_a_week_and_every_screen_says_which(world):
    first, *_ = await begin(world)
    assert "Ranked, if both guess" in first.text
    winners, losers = await play_out(world, first, 2, 3)
    assert "**+100 points**\n-# This week: place 1" in winners.text
    assert "-# This week: place 2" in losers.text and "point" not in losers.text

    why, second = (
        "Unranked: a pair has one ranked duel a week",
        await world.bob.press(first, "Rematch"),
    )
    assert why in second.text and why in (await world.alice.press(second, "Accept")).text
    assert all(why in shown.text for shown in (*await play_out(world, second, 2, 3), second))
    assert await record(world.alice, "Friendlies") == "1 won · 0 drawn · 0 lost"

    world.now += 5 * DAY
    third, *_ = await begin(world)
    await play_out(world, third, 2, 3)
    assert await record(world.alice) == "2 won · 0 drawn · 0 lost"


async def test_a_challenge_on_a_small_board_says_that_it_is_unranked(world):
    card = await world.alice.run("duel", opponent=world.bob, pegs=3)
    assert "Unranked: this board has too few codes" in card.text and "Ranked" not in card.text


async def test_the_challenger_plays_at_once_and_the_opponent_the_next_morning(world):
    card = await world.alice.run("duel", opponent=world.bob)
    offered = card.components
    assert "Press Accept first" in (await world.bob.press(card, "My board")).text
    alices = await world.alice.crack(await world.alice.press(card, "My board"), 4)
    assert alices.private and card.components == offered
    assert "challenge stands" in (await world.alice.press(card, "Decline")).text
    await world.idle(20 * HOUR)
    assert len(world.public()) == 2  # the ping has not been acted on
    await world.restart()

    bobs = await world.bob.press(card, "Accept")
    assert bobs.secret == alices.secret and not card.rows
    await world.idle(20 * HOUR)
    assert world.pings() == [world.bob.id]
    await world.bob.crack(bobs, 5)
    card = world.card()
    assert "alice wins" in card.text
    assert world.pings() == [world.bob.id, world.alice.id]
    ping = world.public()[-1]
    assert ping.content == f"{world.alice.mention}, your duel with bob is over.\n🏆 **alice wins!**"
    await world.bob.press(card, "My board")
    await world.idle(1)
    assert "you win the duel" in (await world.alice.press(ping, "My board")).text
    await world.idle(1)
    assert not ping.exists


async def test_a_challenger_who_has_begun_has_a_day_from_the_answer(world):
    card = await world.alice.run("duel", opponent=world.bob)
    alices = await world.alice.miss(await world.alice.press(card, "My board"))
    world.now += DAY - MINUTE
    await world.bob.press(card, "Accept")
    assert world.pings()[-1] == world.alice.id
    world.now += DAY - MINUTE
    assert "You cracked it in 2" in (await world.alice.crack(alices)).text


async def test_a_moderator_cannot_withdraw_their_own_challenge_once_they_have_played(world):
    card = await world.moderator.run("duel", opponent=world.bob)
    await world.moderator.crack(await world.moderator.press(card, "My board"), 9)
    for refusal in (
        await world.moderator.press(card, "Decline"),
        await world.moderator.run("reveal"),
    ):
        question = refusal.button("Yes, end it") and await world.moderator.press(
            refusal, "Yes, end it"
        )
        assert "challenge stands" in (question or refusal).text


@pytest.mark.parametrize("cracks", [True, False])
@pytest.mark.parametrize("declined", [True, False])
async def test_a_challenge_that_is_never_accepted_counts_for_nothing(world, cracks, declined):
    card = await world.alice.run("duel", opponent=world.bob)
    board = await (world.alice.crack if cracks else world.alice.miss)(
        await world.alice.press(card, "My board")
    )
    await (world.bob.press(card, "Decline") if declined else world.idle(DAY))
    assert not card.rows
    assert ("declined" if declined else "expired") in (await world.alice.run("board")).text
    assert board.secret and world.sql("SELECT * FROM tallies") == []


async def test_a_member_has_at_most_three_challenges_open(world):
    rivals = [world.join(f"rival{number}") for number in range(4)]
    cards = [await world.alice.run("duel", opponent=rival) for rival in rivals]
    assert [card.private for card in cards] == [False, False, False, True]
    assert "3 challenges open" in cards[-1].text
    await rivals[0].press(cards[0], "Accept")
    assert not (await world.alice.run("duel", opponent=rivals[3])).private


async def test_a_typed_guess_asks_for_which_rival_it_is(world):
    for rival in (world.bob, world.carol):
        await rival.press(await world.alice.run("duel", opponent=rival), "Accept")
    assert (await world.alice.run("guess", code="RRGG")).labels == ["Duel: bob", "Duel: carol"]


async def test_rematches_carry_the_score_and_a_new_challenge_does_not(world):
    card, *_ = await begin(world)
    await play_out(world, card, 2, 3)
    assert "leads" not in card.text
    await world.bob.press(await world.bob.press(card, "Rematch"), "Decline")
    scores = [
        ((3, 3), "alice leads **1-0**"),
        ((3, 2), "Series tied at **1-1**"),
        ((3, 2), "bob leads **2-1**"),
    ]
    before = "alice leads **1-0**"
    for guesses, after in scores:
        card = await world.bob.press(card, "Rematch")
        assert before.replace("-", "\N{EN DASH}") in card.text
        await world.alice.press(card, "Accept")
        boards, before = await play_out(world, card, *guesses), after
        assert all(after.replace("-", "\N{EN DASH}") in shown.text for shown in (card, *boards))
    assert "leads" not in (await world.alice.run("duel", opponent=world.bob)).text


async def test_with_own_codes_each_breaks_the_others(world):
    pad = await world.alice.run("duel", opponent=world.bob, own_codes=True)
    card = world.public()[0]
    assert pad.private and "Unranked: the players set the codes" in card.text
    assert "between two others" in (await world.carol.press(card, "Set my code")).text
    await world.alice.press(pad, *"RRGG", "Submit")
    assert "alice has yet" not in card.text and "bob has yet to set a code" in card.text
    await world.restart()
    bobs = await world.bob.type(await world.bob.press(card, "Set my code"), "OPOP")
    assert world.pings() == [world.bob.id, world.alice.id]
    alices = await world.alice.press(card, "My board")
    assert (alices.secret, bobs.secret) == ("OPOP", "RRGG")
    assert world.sql("SELECT * FROM codes") == []
    await play_out(world, card, 4, 2)
    assert "bob wins" in card.text
    assert all(f"`?` {emoji_row(code)}" in card.text for code in ("OPOP", "RRGG"))
    assert await record(world.bob, "Friendlies") == "1 won · 0 drawn · 0 lost"
    assert "Set the code" in (await world.bob.press(card, "Rematch")).text
    assert "bob leads" in world.public()[-2].text


async def test_a_code_cannot_be_changed_once_the_duel_has_begun_or_kept_once_it_has_lapsed(world):
    late = await world.alice.run("duel", opponent=world.bob, own_codes=True)
    card = world.public()[0]
    for player in (world.alice, world.bob):
        await player.type(await player.press(card, "Set my code"), "RGYB")
    assert "takes no code now" in (await world.alice.type(late, "OOOO")).text

    await world.alice.type(
        await world.alice.run("duel", opponent=world.carol, own_codes=True), "RGYB"
    )
    await world.idle(DAY)
    assert world.sql("SELECT * FROM codes") == []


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
    assert "Try later" in (await world.alice.run("duel", opponent=world.bob)).text
    world.now += HOUR
    card = await world.alice.run("duel", opponent=world.bob)
    assert "taken back" in (await world.alice.press(card, "Decline")).text


async def test_a_challenge_expires(world):
    card = await world.alice.run("duel", opponent=world.bob)
    world.now += DAY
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
    _, alices, bobs = await begin(world)
    await world.bob.miss(bobs)
    world.now += DAY - MINUTE
    alices = await world.alice.crack(alices)
    await world.idle(2 * MINUTE)
    assert f"{world.alice.name} wins" in world.card().text
    assert "you win the duel" in alices.text


async def test_forget_me_elsewhere_shows_on_the_card_and_the_rivals_board(world):
    card, alices, _ = await begin(world)
    away = world.in_another_server(world.bob)
    await away.press(await away.run("forget-me"), "Erase everything")
    assert f"{world.alice.name} wins" in card.text
    assert "you win the duel" in alices.text


async def test_a_board_that_is_pressed_stays_reachable_past_its_first_token(world):
    card, alices, _ = await begin(world)
    for _ in range(2):
        await world.alice.press(alices, "R")
        await world.idle(10 * MINUTE)
    await world.moderator.end(card)
    assert "A moderator ended it" in alices.text


async def test_a_bystanders_press_on_an_old_ping_changes_nothing(world):
    card, *_ = await begin(world)
    ping = world.public()[-1]
    await play_out(world, card, 1, 2)
    assert "between two others" in (await world.carol.press(ping, "My board")).text
