"""Discord's own word on languages, which the simulator never varies."""

from bot.engine.text.languages import language
from tests.support.loopback.waiting import until


def submit_in(tag):
    return language(tag).catalog.gettext("Submit")


async def test_a_player_gets_their_language_and_a_channel_the_servers(stage, bot, alice):
    bob = stage.beside(alice)
    alice.locale, bob.locale, stage.discord.server_locale = "es-419", "nl", "fr"
    assert (await alice.run("new")).button(submit_in("es"))
    assert (await bob.run("new")).button("Submit")
    board = await alice.run("new", mode="coop", pegs=5)
    make_a_guess = language("fr").catalog.gettext("Make a guess")
    picker = await alice.press(board, make_a_guess)
    await alice.enter(picker, "RGBYO")
    await alice.press(picker, submit_in("es"))
    await until(lambda: board.guesses)
    assert (await alice.run("guess", code="rojo rojo azul azul verde")).guesses[-1] == "RRBBG"
    assert board.button(make_a_guess)
