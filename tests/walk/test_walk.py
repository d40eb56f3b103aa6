"""The short walk, and proof that each of its invariants can fail."""

from dataclasses import replace
from unittest import mock

import pytest

from bot.delivery.internals import Token
from bot.delivery.publisher import Publisher
from bot.delivery.reply import Reply
from bot.engine.coach.review import GameReview
from bot.engine.game import Game
from bot.engine.standings import Tally
from bot.engine.text.phrases import phrase
from bot.render.board import Screens
from bot.service import daily_cards
from tests.support.world import emoji_row
from tests.walk import coverage, pegs, steps, tables
from tests.walk.secrecy import PRIVATE_MODES
from tests.walk.walk import WalkFailed, walk

STEPS = 300
FEWEST_WALKS, MOST_WALKS = 2, 8
SEND = Token.send


async def test_the_bot_survives_a_random_walk(tmp_path):
    """Any change to the bot changes where a seed leads, so it walks on until all is reached."""
    walks = []
    for seed in range(1, MOST_WALKS + 1):
        walks.append(await walk(tmp_path / f"{seed}.db", seed, STEPS))
        if seed >= FEWEST_WALKS and not coverage.missed(walks):
            break
    assert coverage.missed(walks) == []


async def test_a_seed_repeats_its_steps_and_secrets(tmp_path):
    one, other = [await walk(tmp_path / name, 1, 60) for name in ("one.db", "other.db")]
    assert one.log == other.log
    assert [g.secret for g in one.games.values()] == [g.secret for g in other.games.values()]
    assert any(game.secret for game in one.games.values())


@pytest.fixture
def fails(tmp_path):
    async def fails(fault, prepare=None):
        with pytest.raises(WalkFailed, match=rf"(?s)^{fault}.*Seed 1 .*\n +\d+ \w+"):
            await walk(tmp_path / "games.db", 1, STEPS, prepare=prepare)

    return fails


def add_to_messages(monkeypatch, text):
    """`text(user, private)` gives a line for the end of each new message."""

    send = Reply.send

    async def with_a_line(reply, screen, *, private):
        if line := text(reply.call.caller.player, private):
            screen = replace(screen, lines=[*screen.lines, line])
        return await send(reply, screen, private=private)

    monkeypatch.setattr(Reply, "send", with_a_line)


async def test_it_notices_no_answer(fails, monkeypatch):
    async def dropped(*arguments):
        pass

    monkeypatch.setattr(Token, "update", dropped)
    await fails("answered_once: 0 first responses")


async def test_it_notices_two_answers(fails, monkeypatch):
    async def twice(*arguments):
        await SEND(*arguments)
        return await SEND(*arguments)

    monkeypatch.setattr(Token, "send", twice)
    await fails("answered_once: [2-9] first responses")


async def test_it_notices_a_message_past_the_limits(fails, monkeypatch):
    add_to_messages(monkeypatch, lambda user, private: "🎲" * 200)
    await fails("within_limits")


async def test_it_notices_a_crash(fails, monkeypatch, caplog):
    monkeypatch.setattr(Game, "play", lambda *args, **kwargs: 1 / 0)
    await fails("nothing_crashed.*ZeroDivisionError")
    caplog.clear()


async def test_it_notices_a_live_secret(fails, monkeypatch):
    monkeypatch.setattr(Game, "visible", lambda game, **_: game)
    await fails(r"nothing_shown_early: \w+, the secret")


@pytest.mark.parametrize("privately", [False, True], ids=["in public", "to another player"])
async def test_it_notices_a_private_row(fails, monkeypatch, privately):
    async def plant(world):
        def rows_of_others(user, private):
            games = [g for g in tables.games(world).values() if g.mode in PRIVATE_MODES]
            hidden = [g for g in games if g.owner != user and (g.day or not g.ending)]
            rows = [row for g in hidden for row in g.rows[g.given :] if row.guess != g.secret]
            return rows and private == privately and emoji_row(rows[-1].guess)

        add_to_messages(monkeypatch, rows_of_others)

    reader = r"\d+" if privately else "the channel"
    await fails(rf"nothing_shown_early: \w+, a row of \w+ game \d+, was shown to {reader}", plant)


async def test_it_notices_pegs_that_it_cannot_read(fails, monkeypatch):
    monkeypatch.setattr(pegs, "codes_in", lambda text: set())
    await fails("cracked_codes_are_read")


async def test_it_notices_impossible_points(fails, monkeypatch):
    monkeypatch.setattr(GameReview, "points", lambda *_: 101)
    await fails("points_are_possible")


async def test_it_notices_wrong_standings(fails, monkeypatch):
    add = Tally.add
    monkeypatch.setattr(Tally, "add", lambda *args, **kw: replace(add(*args, **kw), points=1))
    await fails("standings_add_up")


async def test_it_notices_a_post_for_a_member_who_cannot_write(fails, monkeypatch):
    monkeypatch.setattr("bot.delivery.reply.may_write", lambda *_: True)
    await fails("posts_are_for_those_who_may_write")


async def test_it_notices_a_dead_board(fails, monkeypatch):
    async def left_standing(*arguments):
        pass

    monkeypatch.setattr(Publisher, "_delete", left_standing)
    await fails("offered_moves_can_be_made")


async def test_it_notices_a_false_ending(fails, monkeypatch):
    monkeypatch.setattr(Screens, "outcome", lambda *_: [phrase("**Ended early.**")])
    await fails("endings_are_as_stored")


@pytest.mark.parametrize("fault", ["did not come", "came elsewhere"])
async def test_it_notices_a_broken_promise(fails, monkeypatch, fault):
    claim = daily_cards.claim_card_to_post
    if fault == "did not come":
        monkeypatch.setattr(daily_cards, "Post", lambda *_: None)
    else:
        monkeypatch.setattr(daily_cards, "claim_card_to_post", lambda tx, _: claim(tx, False))
    with mock.patch.dict(steps.STEPS, {steps.play_dailies_for_days: 50}):
        await fails(f"the_daily_is_as_promised.*{fault}")
