"""The board as a new player meets it: its pegs, its names, and the ways to play that it offers."""

import re

import pytest

from tests.support import limits
from tests.support.world import DAY, HOUR, running


async def test_everyone_who_has_chosen_no_theme_gets_our_own_pegs_in_rows_of_one_width(world):
    board = await world.alice.miss(await world.alice.run("new", tries=0), 11)
    rows = re.findall(r"^`[ \d]\d` .*", board.raw, re.M)
    assert len(set(rows)) == 11
    assert all(re.fullmatch(r"`..` (<:p.:\d+>){4} <:b\d:\d+><:w\d:\d+>", row) for row in rows)


async def test_without_the_images_it_plays_in_classic(tmp_path):
    def refuse(env):
        env.inject_error("GET", "/applications/*/emojis", status=403, code=50001, times=None)

    async with running(tmp_path / "games.db", refuse) as world:
        await world.bob.host("RGYB")
        board = await world.alice.run("guess", code="RYGP")
        assert "`1` 🔴🟡🟢🟣 `1·2` alice" in board.raw


@pytest.mark.parametrize("theme", ["letters", "classic", "shapes", "digits", "words"])
async def test_a_row_pasted_from_a_board_is_a_code_and_an_answer(world, theme):
    await world.moderator.run("settings", theme=theme, server=True)
    await world.bob.host("123480", pegs=6, colors=10)
    board = await world.alice.run("guess", code="182779")
    (row,) = (line for line in board.raw.splitlines() if re.match("`1`|Row 1: [a-z]", line))
    away = world.carol.at(world.another_channel())
    await away.run("new", pegs=6, colors=10)
    await away.run("guess", code=row)
    assert world.sql("SELECT DISTINCT guess FROM moves") == [("RNGCCA",)]
    away = world.bob.at(away.channel)
    await away.run("new", mode="bot", pegs=6, colors=10)
    await away.run("feedback", pegs=row)
    answered = "SELECT black, white FROM moves WHERE codes_left AND black IS NOT NULL"
    assert world.sql(answered) == [(1, 2)]


async def test_the_words_theme_is_sentences_without_a_peg_emoji(world):
    await world.alice.run("settings", theme="words")
    board = await world.alice.run("new")
    world.sql("UPDATE games SET secret = 'RBYG'")
    await world.alice.press(board, *"RRGB", "Submit", "Y")
    assert "Row 1: red, red, green, blue; 1 exact, 2 misplaced" in board.raw
    assert "Now: yellow, unfilled, unfilled, unfilled" in board.raw
    assert not any("emoji" in button for button in limits.buttons(board.components))


@pytest.mark.parametrize(("theme", "named"), [("shapes", "🍎\u00a0apple is"), ("digits", "1️⃣ is")])
async def test_a_theme_names_pegs_its_own_way(world, theme, named):
    await world.alice.run("settings", theme=theme)
    await world.alice.run("new", duplicates=False)
    refusals = [(await world.alice.run("guess", code=code)).raw for code in ("1123", "1237", "xx")]
    assert named in refusals[0]
    assert not any(re.search(r"\bred\b", text) for text in refusals)


async def test_a_theme_chosen_in_settings_redraws_the_running_board(world):
    board = await world.alice.run("new")
    await world.alice.press(board, "R")
    await world.alice.run("settings", theme="shapes")
    assert board.active_row.startswith("🍎")


@pytest.mark.parametrize(
    "name",
    ["**bold** _x_", "<@1> @everyone", "`a`[b](http://c)", "# big\n-# x", "\u202eabc", "﷽" * 9],
)
async def test_a_name_stays_text_on_one_line(world, name):
    member = world.join("member", shown_as=name)
    await world.bob.host("OPOP")
    board = await member.run("guess", code="RRRR")
    shown = board.rows[0].split("`0·0`")[1]
    assert not re.search(r"[*_`<>@\[\]#:\u202e﷽]", re.sub(r"\\.", "", shown))
    assert not re.search("^# ", board.raw, re.M)


async def test_a_new_name_shows_on_old_rows_and_in_the_standings(world):
    await world.alice.crack(await world.alice.run("new"))
    world.sql("UPDATE names SET name = 'old'")
    await world.alice.run("daily")
    assert "alice **" in (await world.bob.run("leaderboard", kind="solo")).raw


@pytest.mark.parametrize(("label", "mode"), [("Bot guesses", "bot"), ("Co-op", "coop")])
async def test_an_unplayed_board_turns_into_another_game_in_one_tap(world, label, mode):
    board = await world.alice.run("new")
    await world.alice.press(board, label)
    assert world.sql("SELECT mode, message FROM games") == [(mode, board.id)]
    assert [message.id for message in world.messages()] == [board.id]
    assert label in board.text


async def test_those_offers_never_cost_a_game_that_has_a_row_or_is_anothers(world):
    board = await world.alice.run("new")
    drawn, switch = board.components, board.custom_id("Bot guesses")
    await world.bob.press(board, "Bot guesses")
    await world.alice.press(board, *"RRRR", "Back", "G", "Submit")
    assert "Co-op" not in board.labels
    world.sql("UPDATE games SET ending = NULL")
    assert "Resume it" in (await world.alice.press_as_drawn(board, drawn, switch)).labels
    assert world.sql("SELECT mode, ending FROM games") == [("solo", None), ("bot", None)]


async def test_a_game_left_before_its_first_guess_counts_for_nothing(world):
    await world.alice.run("new")
    await world.alice.run("new", pegs=5)
    assert len(world.public()) == 1
    await world.alice.give_up()
    await world.alice.run("daily")
    await world.alice.give_up()
    assert "Submit" not in (await world.alice.run("daily")).labels  # its code was shown
    await world.bob.run("new")
    await world.idle(7 * DAY + HOUR)
    assert world.sql("SELECT * FROM tallies") == []


async def test_only_a_players_first_row_is_explained(world):
    def explained(board):
        return "counts don't say which pegs" in board.text

    board = await world.alice.miss(await world.alice.run("new"))
    assert explained(board)
    assert not explained(await world.alice.miss(board))
    await world.alice.crack(board)
    board = await world.alice.miss(await world.alice.run("new", mode="coop"))
    assert not explained(board)
    world.now += 5
    assert explained(await world.bob.miss(board))


async def test_a_row_played_before_costs_no_try(world):
    board = await world.alice.miss(await world.alice.run("new"))
    assert "Same as row 1" in (await world.alice.menu(board, "Reuse")).text
    assert "in row 1" in (await world.alice.press(board, "Submit")).text
    assert len(board.rows) == 1


async def test_a_channel_game_takes_the_servers_board_not_its_starters(world):
    await world.moderator.run("settings", pegs=5, server=True)
    await world.alice.run("settings", pegs=3)
    assert "5 pegs" in (await world.alice.run("new", mode="coop")).text


async def test_commands_in_messages_are_tappable(world):
    (root,) = await world.env.bot.tree.fetch_commands()
    assert f"</mastermind new:{root.id}>" in (await world.alice.run("board")).raw
