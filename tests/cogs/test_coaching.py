import re

import pytest

from bot.engine.code import from_letters, score
from tests.support.reading import letters
from tests.support.world import DAY, emoji_row


def retry_button(review):
    return next(label for label in review.labels if label.startswith("Retry"))


async def worked_example(world, *guesses):
    board = await world.alice.host("RYGR", tries=0)
    for guess in guesses:
        board = await world.bob.run("guess", code=guess)
    return board


async def test_a_hint_comes_in_private_steps_that_survive_a_restart(world):
    board = await worked_example(world, "YYBB", "PORB")
    hint = await world.bob.run("hint")
    assert hint.private
    assert "27 codes" in hint.text
    assert "1 hint" in board.text
    await world.bob.guess("OOOO")
    hint = await world.bob.run("hint")
    assert "Row 3 scored nothing" in hint.text and "The code has no 🟠" in hint.text
    assert "🎯" not in hint.text
    await world.restart()
    assert "Whatever it scores, at most" in (await world.bob.press(hint, "Suggest a guess")).text
    await world.bob.guess("PPPP")
    again = await world.bob.run("hint")
    assert "🎯" not in again.text and "Known so far" in again.text
    assert "Step 1 of" in (await world.bob.press(again, "All steps")).text


async def test_where_no_technique_applies_the_hint_says_what_a_guess_will_find_out(world):
    await worked_example(world, "YYBB")
    hint = await world.bob.run("hint")
    assert "no short way" in hint.text and "It tests whether the code has" in hint.text


async def test_secrets_that_give_the_same_clues_give_the_same_hint(world):
    said = set()
    for secret in ("RYGR", "OYOO"):
        await world.alice.host(secret)
        await world.bob.run("guess", code="YYBB")
        hint = await world.bob.run("hint")
        said.add(hint.text)
        await world.alice.give_up()
    assert len(said) == 1


async def test_a_hint_cannot_save_a_streak(world):
    await world.alice.crack(await world.alice.run("new"))
    await world.alice.miss(await world.alice.run("new"))
    await world.alice.press(await world.alice.run("hint"), "Give me a hint")
    await world.alice.run("reveal")
    assert "streak 0 (best 1)" in (await world.alice.run("stats")).text


@pytest.mark.parametrize("button", [None, "hint:0", "hint?:0", "more:0", "more:1", "more:2"])
async def test_every_way_to_a_hint_names_its_price_first(world, button):
    """Values 1 and 2 accepted the prices of earlier releases."""
    board = await world.alice.miss(await world.alice.run("new"))
    question = await world.alice.run("hint")
    if button:
        old = "mm1:" + button.replace(":", f":{board.game_id}:0:")
        drawn = [{"type": 1, "components": [{"type": 2, "style": 2, "custom_id": old}]}]
        question = await world.alice.press_as_drawn(question, drawn, old)
    assert question.text == "A hint costs **20 points**."
    assert world.sql("SELECT hinted FROM games") == [(0,)]
    assert "💡" in (await world.alice.press(question, "Give me a hint")).text
    assert world.sql("SELECT hinted FROM games") == [(1,)]
    assert "💡" in (await world.alice.run("hint")).text


async def strong_guess(world):
    hint = await world.bob.run("hint")
    text = (await world.bob.press(hint, "Suggest") if hint.button("Suggest") else hint).text
    return "probe" if "cannot be the secret" in text else "guess", re.search("🎯 (.*)", text)[1]


@pytest.mark.parametrize(("tries", "kind"), [(4, "guess"), (10, "probe")])
async def test_a_probe_is_called_one_and_is_never_the_last_try(world, tries, kind):
    await world.alice.host("GRPO", tries=tries)
    played = ("RYYY", "BRYO", "OBGR")
    for guess in played:
        await world.bob.run("guess", code=guess)
    called, pegs = await strong_guess(world)
    secret, advised = from_letters("GRPO"), from_letters(letters(pegs))
    fits = all(score(advised, row) == score(secret, row) for row in map(from_letters, played))
    assert (called, fits) == (kind, kind == "guess")


async def test_there_are_no_hints_in_a_daily_or_a_duel(world):
    await world.moderator.run("new", mode="coop")
    assert "Hint" not in (await world.alice.menu(await world.alice.run("daily"))).labels
    assert "no hints" in (await world.alice.run("hint")).text
    await world.carol.press(await world.bob.run("duel", opponent=world.carol), "Accept")
    assert "no hints" in (await world.carol.run("hint")).text


async def test_a_review_goes_row_by_row(world):
    assert "no finished game" in (await world.bob.run("review")).text
    await worked_example(world, "YYBB", "PORB", "YYBG", "YRGG", "RYGR")
    review = await world.carol.run("review")
    assert review.private
    assert "Row 1 left 256 codes of 1,296" in review.text
    assert "Row 2 left 27 codes of 256" in review.text
    assert re.findall(r"[Rr]ow (\d) had ruled", review.text) == ["1", "3"]
    assert re.findall(r"−(\d+) point", review.text)[0] == "1" and "of 100" not in review.text
    assert "🎉 Cracked, with 1 chance in 3." in review.text.split("`5`")[1]
    assert "≈" not in review.text


async def test_a_review_lists_the_codes_left_when_they_are_few(world):
    await worked_example(world, "YYBB", "PORB", "YRGG", "RYGR")
    review = await world.bob.run("review")
    listed = re.search(r"5 codes of 27.*\n((?:-# .*\n)+)", review.text)[1].split()
    codes = set(map(letters, listed)) - {""}
    assert len(codes) == 5
    assert "RYGR" in codes


async def test_a_large_board_s_costs_are_marked_as_estimates(world):
    await world.alice.lose(await world.alice.run("new", pegs=5, colors=8))
    assert "≈**−" in (await world.alice.run("review")).text


async def test_a_last_try_that_cannot_win_is_said_to_have_no_chance(world):
    await world.alice.host("GRPO", tries=4)
    for guess in ("RYYY", "BRYO", "OBGR", "GPRO"):
        await world.bob.run("guess", code=guess)
    last = (await world.bob.run("review")).text.split("`4`")[1]
    assert "Chance to win with it: **0%**" in last


async def test_a_review_marks_the_wrong_answer_and_blames_no_other_row(world):
    board = await world.alice.run("new", mode="bot")
    board = await world.alice.run("feedback", pegs="0")
    while "Tell my code" not in board.labels:
        board = await world.alice.answer_honestly(board, "RGYB")
    await world.alice.run("secret", code="RGYB")
    review = await world.alice.run("review")
    assert re.findall(r"❌ Row (\d)", review.text) == ["1"]
    assert "had ruled" not in review.text


async def test_anyone_can_retry_the_costliest_position_in_private(world):
    await worked_example(world, "RRGY", "RRGB", "OOOO", "RYGR")
    solo = await world.carol.miss(await world.carol.run("new"))
    review = await world.carol.press(world.public()[0], "Review")
    public = [message.raw for message in world.public()]
    await world.carol.miss(await world.carol.press(review, "Retry from row 3"))
    retry = await world.carol.press(review, "Retry from row 3")
    assert retry.private
    assert retry.guesses == ["RRGY", "RRGB"]
    for row in map(from_letters, retry.guesses):
        assert score(from_letters(retry.secret), row) == score(from_letters("RYGR"), row)
    done = await world.carol.run("guess", code=retry.secret)
    assert done.private
    assert "Play again" not in done.labels
    *given, played = re.split(r"`\d` .*", (await world.carol.press(done, "Review")).text)[1:]
    assert [notes.strip() for notes in given] == ["", ""] and "Cracked" in played
    assert [message.raw for message in world.public()] == public
    assert world.sql("SELECT ending FROM games WHERE id = ?", solo.game_id) == [(None,)]
    assert not world.sql("SELECT 1 FROM tallies WHERE points")


async def test_a_daily_is_retried_by_its_player_alone_on_another_secret(world):
    daily = await world.alice.run("daily")
    await world.alice.run("guess", code="RRRR" if daily.secret != "RRRR" else "GGGG")
    daily = await world.alice.give_up()
    world.now += DAY
    review = await world.alice.press(daily, "Review")
    drawn = {(await world.alice.press(review, retry_button(review))).secret for _ in range(4)}
    assert len(drawn) > 1
    assert not any("Retry" in message.text for message in world.public())
    pressed = review.custom_id(retry_button(review))
    refusal = await world.bob.press_as_drawn(
        await world.bob.run("help"), review.components, pressed
    )
    assert "alice's" in refusal.text
    assert not refusal.rows


async def test_a_long_review_turns_pages(world):
    board = await world.alice.crack(await world.alice.run("new", tries=0), 11)
    review = await world.bob.press(board, "Review")
    first = review.rows
    await world.bob.press(review, "Later")
    assert [int(row.split("`")[1]) for row in (*first, *review.rows)] == list(range(1, 12))
    assert review.labels == ["Earlier", retry_button(review)]


async def test_the_largest_board_s_review_has_every_row_on_some_page(world):
    await world.alice.host("RGYBPO", pegs=6, colors=10)
    played = ["RRGGYY", "BBPPOO", "RGYCCC", "CCCBPO", "RGYBOP", "RGYPBO", "GRYBPO", "RGYBPO"]
    for guess in played:
        await world.bob.run("guess", code=guess)
    review = await world.bob.run("review")
    seen = review.guesses[::-1]
    while "Later" in review.labels:
        seen += (await world.bob.press(review, "Later")).guesses[::-1]
    assert seen == played


async def test_a_review_stops_where_wrong_answers_left_no_code(world):
    board = await world.alice.run("new", mode="bot")
    while "Tell my code" not in board.labels:
        board = await world.alice.run("feedback", pegs="0")
    await world.alice.give_up()
    assert "left 0 codes" in (await world.alice.run("review")).text


async def test_a_lucky_win_is_not_faulted_and_a_known_code_is_not_retried(world):
    await worked_example(world, "RRGY", "RYGR")
    review = await world.bob.run("review")
    assert "−" not in review.text.split("`2`")[1]
    assert "Retry from row 2" not in review.labels

    await worked_example(world, "RRGY", "RYRG", "RYYR", "OOOO", "RYGR")
    review = await world.carol.run("review")
    ruled_out, better = review.text.split("`4`")[1].splitlines()[1:3]
    assert (ruled_out, better) == (
        "-# Row 1 had ruled this guess out.",
        f"-# **−20 points** · {emoji_row('RYGR')} was better.",
    )
    assert "Retry from row 4" not in review.labels


async def test_a_declined_hint_costs_nothing(world):
    board = await world.alice.run("new")
    await world.alice.press(await world.alice.run("hint"), "No, thanks")
    won = await world.alice.crack(board)
    assert won.points == 100 and "hint" not in won.text


async def stuck_on_one_code(world):
    await world.alice.run("new")
    world.sql("UPDATE games SET secret = 'BGYY'")
    for guess in ("GGOB", "OBYB", "OGPY"):
        await world.alice.run("guess", code=guess)
    return await world.alice.press(await world.alice.run("hint"), "Give me a hint")


async def test_with_one_code_left_a_hint_leads_to_it_for_one_price(world):
    hint, pages = await stuck_on_one_code(world), []
    steps = int(re.search(r"Step 1 of (\d+)", hint.text)[1])
    for _ in range(steps - 1):
        pages.append(hint.text)
        await world.alice.press(hint, "Next step")
    assert hint.text.endswith(emoji_row("BGYY")) and "1 code" in hint.text
    assert (await world.alice.press(hint, "Back")).text == pages[-1]
    assert world.sql("SELECT hinted FROM games") == [(1,)]

    def marks(text):
        return re.findall("^(?:Slot .:|In the code|Not in the code|At most).*", text, re.M)

    for number, page in enumerate(pages):
        if "what follows" in page:
            sure = marks(page)
        if "we supposed is false" in page:
            assert marks(page.partition("is false")[2]) == sure, number


@pytest.mark.parametrize("label", ["Next step", "Suggest a guess"])
async def test_an_old_hint_asks_the_new_positions_price_and_then_does_what_it_says(world, label):
    hint = await stuck_on_one_code(world)
    await world.alice.run("guess", code="RRRR")
    assert "costs" in (await world.alice.press(hint, label)).text
    await world.alice.press(hint, "Give me a hint")
    assert ("🎯" in hint.text) == (label == "Suggest a guess")
    assert world.sql("SELECT hinted FROM games") == [(2,)]


async def test_earlier_steps_give_no_later_position_away(world):
    await world.alice.run("new")
    world.sql("UPDATE games SET secret = 'BGYY'")
    for guess in ("RRRR", "PPPP"):
        await world.alice.run("guess", code=guess)
    hint = await world.alice.press(await world.alice.run("hint"), "Give me a hint")
    await world.alice.run("guess", code="OOOO")
    assert "costs" in (await world.alice.press(hint, "All steps")).text


async def test_on_the_last_try_a_suggestion_gives_its_chance_and_tests_nothing(world):
    await world.alice.run("new", tries=2)
    world.sql("UPDATE games SET secret = 'BGYY'")
    await world.alice.run("guess", code="RRPP")
    hint = await world.alice.press(await world.alice.run("hint"), "Suggest a guess")
    assert f"1 chance in {4**4}" in hint.text and "tests" not in hint.text
