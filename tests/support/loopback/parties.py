"""Members who race and vote through anything, and note what they were shown."""

import contextlib

from bot.engine.code import to_letters

from .interactions import Unanswered
from .waiting import until

PEGS, COLORS = 5, 8


class Party:
    """Three members in a channel of their own. A turn that is cut off ends the party."""

    def __init__(self, stage, server, rng):
        self._stage, self._random = stage, rng
        first = stage.player(server)
        self.members = [first, stage.beside(first), stage.beside(first)]
        self.last = None
        self.entered, self.backed, self.played = [], [], []  # as they were shown

    async def play(self):
        with contextlib.suppress(Unanswered):
            await self._random.choice([self._race, self._vote])()

    def audit(self):
        sql, channel = self._stage.sql, self.members[0].channel
        entrants = "SELECT player FROM entrants JOIN contests ON id = contest WHERE channel = ?"
        assert set(self.entered) <= {player for (player,) in sql(entrants, channel)}
        backers = "SELECT player, guess FROM backers JOIN games ON id = game WHERE channel = ?"
        assert set(self.backed) <= set(sql(backers, channel))
        moves = """SELECT coalesce(player, owner), guess FROM moves JOIN games ON id = game
            WHERE channel = ?"""
        stored = sql(moves, channel)
        assert set(self.played) <= set(stored) and len(set(stored)) == len(stored)
        boards = "SELECT count(*) FROM games WHERE channel = ? AND contest IS NOT NULL"
        assert sql(boards, channel)[0][0] in (0, len(self.members))  # dealt to all, or to none
        return len(self.entered) + len(self.backed) + len(self.played)

    async def _race(self):
        starter, *others = self.members
        card = await self._do(starter.run("race", pegs=PEGS, colors=COLORS))
        for other in others:
            await self._do(other.press(card, "Join"))
            self.entered.append(other.id)
        await self._do(starter.press(card, "Start"))
        # An outage clears `last`. A card whose edit it cut off waits for the next press.
        await until(lambda: card.button("My board") or self.last is None)
        if not card.button("My board"):
            raise Unanswered
        for member in self.members:
            code = self._code()
            assert (await self._do(member.run("guess", code=code))).guesses == [code]
            self.played.append((member.id, code))

    async def _vote(self):
        starter, *others = self.members
        await self._do(starter.run("new", mode="coop", pegs=PEGS, colors=COLORS, votes=3))
        code = self._code()
        if [(code,)] == self._stage.sql(
            "SELECT secret FROM games WHERE channel = ?", starter.channel
        ):
            return  # a win clears the backers
        for member in (starter, *others):
            board = await self._do(member.run("guess", code=code))
            self.backed.append((member.id, code))
        assert board.guesses == [code], board
        self.played.append((starter.id, code))

    def _do(self, interaction):
        self.last = interaction
        return interaction

    def _code(self):
        return to_letters(self._random.choices(range(COLORS), k=PEGS))
