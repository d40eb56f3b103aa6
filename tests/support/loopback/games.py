"""Games in a known state."""

import itertools

from bot.engine.code import LETTERS


async def begin(stage, player, **options):
    """A new game's board, and wrong guesses to play on it, all different."""
    board = await player.run("new", **options)
    ((secret, colors),) = stage.sql("SELECT secret, colors FROM games WHERE id = ?", board.game)
    codes = map("".join, itertools.product(LETTERS[:colors], repeat=len(secret)))
    return board, list(itertools.islice((code for code in codes if code != secret), 200))


def boards(stage, player):
    """The rows on each public message in the player's channel."""
    return [message.guesses for message in stage.discord.public(player.channel)]
