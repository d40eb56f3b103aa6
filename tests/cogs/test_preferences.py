from pathlib import Path

from bot.service import forgetting
from tests.support.world import emoji_row


async def test_a_players_settings_are_remembered_everywhere_and_options_beat_them(world):
    await world.alice.run("settings", theme="shapes", pegs=5, duplicates=False)
    await world.restart()
    away = world.in_another_server(world.alice)
    board = await away.run("new", colors=8)
    assert "5 pegs · 8 colors · no duplicates" in board.text
    assert (await away.press(board, "R")).active_row.startswith("🍎")


async def test_the_panel_changes_settings_by_buttons(world):
    panel = await world.alice.run("settings")
    assert "Reset" not in panel.labels
    await world.alice.press(panel, "Theme", "Digits", "Back", "Board size")
    await world.alice.press(panel, "+ Pegs", "− Range", "No duplicates")
    await world.alice.press(panel, "Back")
    assert "**Theme:** Digits" in panel.text
    assert "5 digits · 1–5 · no duplicates" in panel.text
    assert "Server defaults" not in panel.labels
    await world.alice.press(panel, "Reset")
    assert "4 pegs · 6 colors · duplicates on" in panel.text


async def test_the_language_is_chosen_by_buttons_and_can_follow_discord_again(world):
    panel = await world.alice.run("settings")
    await world.alice.press(panel, "Language", "Deutsch")
    assert "**Sprache:** Deutsch" in panel.text
    await world.alice.press(panel, "Sprache", "English", "Language", "The same as Discord")
    assert "**Language:** as in Discord" in panel.text


async def test_all_of_a_servers_settings_can_be_set_by_buttons(world):
    manager, role = world.moderator, world.server.create_role("players", mentionable=True)
    panel = await manager.press(await manager.run("settings"), "Server defaults", "Play only here")
    assert f"**Games channel:** <#{world.channel.id}>" in panel.text
    await manager.press(panel, "Daily")
    await manager.type(panel, "tokyo", "Time zone")
    assert "whole hour" in (await manager.type(panel, "8:30", "Hour")).text
    assert "at 20:00" in (await manager.type(panel, "8 PM", "Hour")).text
    await manager.type(panel, " 08:00", "Hour")
    await manager.type(panel, [role], "Role")
    await manager.press(panel, "Stop posting", "Post here daily")
    assert all(fact in panel.text for fact in ("Asia/Tokyo", "at 8:00", f"<@&{role.id}>"))


async def test_play_again_and_an_unplayed_board_follow_the_usual_board(world):
    alice = world.alice
    board = await alice.miss(await alice.run("new"))
    await alice.run("settings", pegs=5)
    board = await alice.crack(board)
    assert "5 pegs" in (await alice.press(board, "Play again")).text
    await alice.run("settings", colors=8)
    assert "5 pegs · 8 colors" in board.text and "13 tries left" in board.text
    assert "cracked it in 1" in (await alice.press(board, *board.secret, "Submit")).text

    own_size = await alice.run("new", pegs=3)
    await alice.run("settings", pegs=6)
    assert "3 pegs" in (await alice.press(await alice.crack(own_size), "Play again")).text


async def test_a_new_usual_board_leaves_alone_a_game_whose_board_was_not_the_players_choice(world):
    alice, bob = world.alice, world.bob
    duel, race = await alice.run("duel", opponent=bob), await alice.run("race")
    await bob.press(duel, "Accept")
    await bob.press(race, "Join")
    boards = [
        await alice.run("daily"),
        await alice.run("puzzle"),
        await alice.press(duel, "My board"),
        await alice.press(race, "Start"),
    ]
    secrets = [board.secret for board in boards]
    await alice.run("settings", pegs=6)
    assert [board.secret for board in boards] == secrets
    assert "cracked it in 2" in (await alice.press(boards[0], *secrets[0], "Submit")).text


async def test_only_a_manager_sets_the_servers_defaults_and_players_beat_them(world):
    assert "Manage Server" in (await world.alice.run("settings", pegs=3, server=True)).text
    panel = await world.moderator.run("settings")
    await world.moderator.press(panel, "Server defaults", "Board size", "− Pegs", "+ Colors")
    await world.bob.run("settings", pegs=6)
    assert "3 pegs · 7 colors" in (await world.alice.run("new")).text
    assert "6 pegs · 7 colors" in (await world.bob.run("new")).text
    assert "4 pegs · 6 colors" in (await world.carol.run("daily")).text


async def test_a_color_blind_player_follows_a_shared_board_in_their_own_theme(world):
    await world.alice.host("OPOP")
    board = await world.bob.run("guess", code="RGYP")
    await world.carol.run("settings", theme="shapes")
    own = await world.carol.press(board, "Make a guess")
    assert own.private
    assert own.rows[0].startswith("`1` 🍎🍀⭐🍇 ")
    board = await world.carol.guess("RRRR")
    assert emoji_row("RGYP") in board.text
    assert len((await world.carol.press(own, "R")).rows) == 2


async def test_forget_me_asks_first(world):
    await world.alice.crack(await world.alice.run("new"))
    await world.alice.press(await world.alice.run("forget-me"), "Keep my data")
    assert "won 1 of 1" in (await world.alice.run("stats")).text


async def test_forget_me_leaves_no_trace_in_any_server_and_harms_nobody_else(world):
    alice, bob = world.alice, world.bob
    away = world.in_another_server(alice)
    await away.crack(await away.run("new"))
    await alice.run("settings", theme="shapes")
    await alice.crack(await alice.run("daily"))
    await bob.crack(await bob.run("daily"))
    won = await alice.run("duel", opponent=world.moderator)
    await world.moderator.press(won, "Accept")
    await world.moderator.give_up()
    offered = await alice.run("duel", opponent=world.carol)
    duel = await alice.run("duel", opponent=bob)
    await bob.press(duel, "Accept")
    await alice.run("new")
    shared = await alice.miss(await alice.run("new", mode="coop"))
    await alice.press(await alice.press(shared, "Make a guess"), "R")

    await alice.press(await alice.run("forget-me"), "Erase everything")

    for (table,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert str(alice.id) not in str(world.sql(f"SELECT * FROM {table}"))
    assert f"{bob.name} wins" in duel.text
    assert "was closed" in offered.text
    world.now += 5
    assert (await world.carol.miss(shared)).rows[1].endswith("someone")
    assert "won 1 of 1" in (await bob.run("stats")).text
    assert "No finished games" in (await alice.run("stats")).text
    assert "had your attempt" in (await alice.run("daily")).text


async def test_forget_me_forfeits_a_duel_even_with_ones_own_board_finished(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.bob.crack(await world.bob.press(card, "Accept"))
    await world.bob.press(await world.bob.run("forget-me"), "Erase everything")
    assert "Your opponent forfeited" in (await world.alice.press(card, "My board")).text


async def test_forget_me_goes_in_batches_and_leaves_the_id_in_no_file(world, monkeypatch):
    monkeypatch.setattr(forgetting, "BATCH", 2)
    for _ in range(5):
        await world.alice.crack(await world.alice.run("new"))
    await world.alice.miss(await world.bob.run("new", mode="coop"), 3)

    def files_with_her_id():
        files = filter(Path.is_file, world.path.parent.rglob("*"))
        return [file.name for file in files if world.alice.id.to_bytes(8) in file.read_bytes()]

    assert "games.db-wal" in files_with_her_id()
    await world.alice.press(await world.alice.run("forget-me"), "Erase everything")
    assert files_with_her_id() == []


async def test_a_host_who_is_forgotten_cannot_go_on_to_guess_their_own_secret(world):
    board = await world.alice.host("OPOP", take_turns=True)
    await world.alice.press(await world.alice.run("forget-me"), "Erase everything")
    assert "starter left" in board.text
    assert "no game running" in (await world.alice.run("guess", code="OPOP")).text


async def test_a_forgotten_member_is_not_waited_for_in_turns(world):
    board = await world.alice.miss(await world.bob.run("new", mode="coop", take_turns=True))
    await world.alice.press(await world.alice.run("forget-me"), "Erase everything")
    assert "Anyone here" in (await world.bob.run("board")).text
    assert not board.exists


async def test_forget_me_takes_the_name_off_a_running_channel_board(world):
    board = await world.alice.miss(await world.bob.run("new", mode="coop"))
    away = world.in_another_server(world.alice)
    await away.press(await away.run("forget-me"), "Erase everything")
    assert board.rows[0].endswith("someone")


async def test_a_move_that_does_not_wait_for_the_preferences_is_still_drawn_in_them(world):
    board = await world.alice.miss(await world.alice.run("new"))
    await world.alice.run("settings", theme="shapes")
    for label in ("R", "slot 1", "Back", "More", "Reuse", "slot 1", "G", "Submit"):
        await world.alice.press(board, "Clear" if label == "Back" else label)
        assert not set(board.text) & set(emoji_row("RGY")), label
    assert "🍎" in (await world.alice.run("guess", code="RYYR")).text
