"""The public messages that one evening leaves standing: python -m benchmarks.evening

To count another release's, copy this file into its checkout.
"""

import itertools

from tests.support.world import MINUTE
from tests.support.world import running as simulating

from . import running

RELEASED = 36  # what 1.1.0 leaves
# By their places among the nine members. A pair that meets again presses Rematch.
DUELS = ((0, 1), (0, 1), (2, 3), (2, 3), (4, 5), (4, 5), (6, 7), (8, 0))
SOLO_GAMES = (3, 2, 2, 2, 2, 1, 1, 1, 1)  # each after the first is by Play again


async def crack(world, player, board, guesses):
    """By buttons, so that there is never a doubt which game is meant."""
    secret = board.secret
    rows = [row for row in ("RRGG", "YYBB", "PPOO", "RGYB") if row != secret][: guesses - 1]
    for row in (*rows, secret):
        await world.idle(10)
        board = await player.press(board, *row, "Submit")
    return board


def newest(world, label):
    return next(message for message in reversed(world.public()) if message.button(label))


async def races(world, racers):
    starter = racers[0]
    card = await starter.run("race", minutes=10)
    for racer in racers[1:]:
        await racer.press(card, "Join")
    for number in range(3):
        card = await starter.press(newest(world, "Next round"), "Next round") if number else card
        await starter.press(card, "Start")
        for racer, guesses in zip(racers, itertools.cycle((2, 3))):
            await crack(world, racer, await racer.press(card, "My board"), guesses)


async def channel_games(world, members):
    secret = (await members[0].run("new", mode="coop", votes=2)).secret
    for row in ("RRGG", "YYBB", secret):
        await world.idle(MINUTE)
        if newest(world, "More").button("Make a guess"):
            await members[1].type(newest(world, "Type"), "OPOP" if row != "OPOP" else "POPO")
            picker = await members[2].press(newest(world, "Type"), "Make a guess")
            await members[2].press(picker, *row, "Submit")
            await members[3].press(newest(world, "Type"), row)
    await members[4].host("OPOP")
    for guesser, row in zip(members[5:], ("RRGG", "YYBB", "OPOP"), strict=False):
        await world.idle(MINUTE)
        await guesser.run("guess", code=row)


async def duels(world, members):
    met = set()
    for pair in DUELS:
        challenger, opponent = (members[place] for place in pair)
        if pair in met:
            await challenger.press(newest(world, "Rematch"), "Rematch")
        else:
            await challenger.run("duel", opponent=opponent)
        met.add(pair)
        card = newest(world, "Accept")
        await opponent.press(card, "Accept")
        for player in (challenger, opponent):
            await crack(world, player, await player.press(card, "My board"), 2)


async def solo_games(world, members):
    for member, games in zip(members, SOLO_GAMES, strict=True):
        board = await crack(world, member, await member.run("new"), 3)
        for _ in range(games - 1):
            board = await crack(world, member, await member.press(board, "Play again"), 3)


async def evening(folder):
    async with simulating(folder / "games.db") as world:
        members, counts = [world.join(f"member{number}") for number in range(9)], {}
        for part in (races, channel_games, duels, solo_games):
            await part(world, members)
            await world.idle(MINUTE)
            counts[part.__name__] = len(world.public()) - sum(counts.values())
    left = sum(counts.values())
    yield f"{left} messages stand, against {RELEASED} in 1.1.0: {counts}", left <= RELEASED / 2


if __name__ == "__main__":
    running.main(evening)
