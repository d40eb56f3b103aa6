import pytest

REFUSAL = (
    "Letters stand for colors, not shapes, so `g` is not 🍇\u00a0grapes. Type 4 colors, like "
    "`apple clover star blue`: apple, clover, star, blue, grapes, carrot."
)


def placeholder(form):
    return form.shown.modal["components"][-1]["component"]["placeholder"]


async def test_in_shapes_a_misleading_letter_costs_no_try(world):
    alice = world.alice
    await alice.run("settings", theme="shapes")
    board = await alice.run("new")
    for refusal in (await alice.run("guess", code="GGBB"), await alice.type(board, "GGBB")):
        assert refusal.private and REFUSAL in refusal.text
    assert world.sql("SELECT guess FROM moves") == []
    await alice.run("guess", code="grapes grapes blue blue")
    assert world.sql("SELECT guess FROM moves") == [("PPBB",)]


async def test_in_shapes_a_secret_is_held_to_the_same_rule(world):
    await world.alice.run("settings", theme="shapes")
    refusal = await world.alice.host("GGBB")
    assert refusal.private and REFUSAL in refusal.text
    assert world.sql("SELECT id FROM games") == []
    await world.alice.run("new", mode="bot")
    refusal = await world.alice.run("secret", code="GGBB")
    assert refusal.private and REFUSAL in refusal.text


async def test_the_servers_theme_counts_unless_the_player_has_their_own(world):
    panel = await world.moderator.run("settings")
    await world.moderator.press(panel, "Server defaults", "Theme", "Shapes")
    await world.bob.run("settings", theme="classic")
    for player in (world.alice, world.bob):
        await player.run("new")
    assert REFUSAL in (await world.alice.run("guess", code="GGBB")).text
    assert (await world.bob.run("guess", code="GGBB")).guesses == ["GGBB"]


@pytest.mark.parametrize(
    ("theme", "in_forms", "in_help"),
    [
        ("shapes", "apple clover star blue", "as `apple clover star blue` or emoji."),
        ("classic", "RGYB", "as `RGBY`,"),
    ],
)
async def test_forms_and_help_suggest_what_the_player_sees(world, theme, in_forms, in_help):
    alice = world.alice
    await alice.run("settings", theme=theme)
    for screen in (await alice.run("new"), await alice.run("new", mode="host")):
        assert placeholder(await alice.press(screen, "Type")) == in_forms
    assert in_help in (await alice.press(await alice.run("help"), "Commands")).text


async def test_an_unknown_zone_suggests_a_country_and_the_hour_is_read_in_german(world):
    manager = world.moderator
    refusal = await manager.run("settings", timezone="Osaka")
    assert refusal.private and "Give your country, such as `Japan`" in refusal.text
    assert "Asia/Tokyo" in (await manager.run("settings", timezone="Japan")).text
    panel = await manager.run("settings", daily_hour=3)
    form = await manager.press(panel, "Hour")
    await manager.run("settings", language="de")
    assert "21:00" in (await manager.fill_in(form, "21 Uhr")).text
