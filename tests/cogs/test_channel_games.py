import json
import logging

import pytest

from tests.support.reading import as_classic
from tests.support.world import DAY, emoji_row


async def test_players_compose_in_private_and_each_row_names_its_player(world):
    board = await world.alice.host("OPOP")
    bobs = await world.bob.press(board, "Make a guess")
    carols = await world.carol.press(board, "Make a guess")
    await world.bob.press(bobs, "R", "R")
    await world.carol.press(carols, *"OPOP")
    await world.bob.press(bobs, "P", "P")
    assert (bobs.private, board.active_row) == (True, None)
    await world.bob.press(bobs, "Submit")
    await world.carol.press(carols, "Submit", "Play anyway")
    assert board.rows == [
        f"`2` 🟠🟣🟠🟣 `4·0` {world.carol.name}",
        f"`1` 🔴🔴🟣🟣 `1·1` {world.bob.name}",
    ]
    assert f"{world.carol.name} cracked it" in board.text
    assert f"{world.carol.name} cracked it" in bobs.text and "Submit" not in bobs.labels


async def test_a_whole_coop_game_by_typing_leaves_one_board(world):
    board = await world.bob.miss(await world.alice.run("new", mode="coop"))
    board = await world.alice.type(board, board.secret)
    assert f"{world.alice.name} cracked it in 2" in board.text
    assert [message.id for message in world.public()] == [board.id]


async def test_the_host_cannot_guess_and_wins_if_the_code_holds(world):
    board = await world.alice.host("OPOP", tries=1)
    assert "You set this secret" in (await world.alice.run("guess", code="OPOP")).text
    assert "Submit" not in (await world.alice.press(board, "Make a guess")).labels
    assert "your code held" in (await world.bob.run("guess", code="RRRR")).text


async def test_a_bad_secret_starts_nothing_and_can_be_typed_again(world):
    refusal = await world.alice.host("OPOP", duplicates=False)
    assert (refusal.private, world.public()) == (True, [])
    assert "no duplicates" in (await world.alice.type(refusal, "OPRG", "Try again")).text


async def test_a_guess_already_on_the_board_costs_nothing(world):
    await world.alice.host("OPOP")
    await world.bob.run("guess", code="RRGG")
    assert "in row 1" in (await world.carol.guess("r r g g")).text
    assert "9 tries left" in (await world.carol.run("board")).text


async def test_taking_turns(world):
    await world.alice.host("OPOP", take_turns=True)
    await world.bob.run("guess", code="RRGG")
    assert "Wait for someone else" in (await world.bob.run("guess", code="RRYY")).text
    await world.carol.guess("RRBB")
    assert len((await world.bob.guess("RRYY")).rows) == 3


async def test_who_may_end_a_channel_game(world):
    board = await world.alice.run("new", mode="coop")
    assert "Manage Messages" in (await world.bob.run("reveal")).text
    assert "Give up" not in (await world.bob.menu(board)).labels
    assert (await world.bob.run("new", mode="host")).labels == ["Show it"]
    question = await world.moderator.menu(board, "Give up")
    assert question.private
    await world.moderator.press(question, "Yes, give up")
    assert "Ended by moderator" in board.text
    await world.alice.run("new", mode="coop")
    world.now += DAY
    assert "Ended by bob" in (await world.bob.give_up()).text


async def test_a_running_game_survives_a_host_form_that_is_never_sent(world):
    await world.alice.run("new", mode="coop")
    form = await world.alice.press(await world.alice.run("new", mode="host"), "Give")
    assert "Co-op" in (await world.bob.run("board")).text
    assert "Hosted" in (await world.alice.type(form, "OPOP")).text


async def test_channel_games_need_a_server(world):
    assert "needs a server" in (await world.alice.in_dm().run("new", mode="coop")).text


async def test_typing_goes_to_the_game_last_touched_that_can_take_it(world):
    shared = await world.bob.run("new", mode="coop", pegs=6)
    await world.alice.run("new", pegs=6)
    assert "Solo" in (await world.alice.run("guess", code="RRRRRG")).text
    await world.alice.press(shared, "Make a guess")
    assert "Co-op" in (await world.alice.run("guess", code="RRRRRG")).text
    await world.carol.run("new", mode="bot")
    assert "Co-op" in (await world.carol.run("guess", code="RRRRGG")).text


async def test_a_live_secret_is_in_no_request_and_no_log_line(world, caplog):
    caplog.set_level(logging.DEBUG, logger="bot")
    board = await world.alice.host("WCANOP", pegs=6, colors=10)
    entered = len(world.requests())  # the host's private pad has shown it to them
    picker = await world.bob.press(board, "Make a guess")
    await world.bob.press(picker, *"RRGGYY", "Submit")
    await world.alice.press(await world.alice.menu(board, "Give up"), "Keep playing")
    for command in ("board", "help"):
        await world.alice.run(command)
    await world.alice.run("new", mode="host")

    def traces():
        seen = json.dumps(
            [request.json for request in world.requests()[entered:]], ensure_ascii=False
        )
        seen = as_classic(seen) + caplog.text
        forms = ("WCANOP", "wcanop", emoji_row("WCANOP"), "9, 6, 8, 7, 5, 4", "968754", "079865")
        return [form for form in forms if form in seen]

    assert traces() == []
    await world.alice.give_up()
    assert traces() == [emoji_row("WCANOP")]


async def test_nothing_a_player_types_can_ping(world):
    await world.alice.run("new", mode="coop")
    await world.bob.run("new", mode="bot")
    refusal = await world.bob.run("feedback", pegs="@**1** @`2`<3>")
    assert "@*" not in refusal.text
    sent = [request.json["data"] for request in world.requests() if "callback" in request.path]
    assert all(message["allowed_mentions"]["parse"] == [] for message in sent)


@pytest.mark.parametrize("way", ["Co-op", "Hosted"])
async def test_a_channel_game_takes_the_place_of_the_unplayed_board_that_offered_it(world, way):
    ways = await world.alice.press(await world.alice.run("new"), "All games")
    seen = await world.alice.press(ways, way)
    if way == "Hosted":
        await world.alice.type(seen, "RGBY")
    (board,) = world.public()
    assert way in board.text and len(world.sql("SELECT * FROM games")) == 1
