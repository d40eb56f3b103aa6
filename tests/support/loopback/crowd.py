"""Members who keep playing through anything, and note which moves they were shown."""

import asyncio
import contextlib
import random
from contextlib import asynccontextmanager

from bot.engine.code import to_letters

from .interactions import Unanswered
from .parties import Party
from .server import SERVERS
from .waiting import until

PEGS, COLORS = 5, 8
MOST_TURNS = 100_000
# A member is replaced by a new one well before the bot's limit on actions would slow them.
TURNS_EACH = 10


class Regular:
    """One member. No two of their guesses are alike, so each can be found in the database."""

    def __init__(self, stage, server, rng):
        self.player, self._random = stage.player(server), rng
        self.sent, self.shown = [], []
        self.board = self.last = None

    async def take_turn(self):
        board, self.board = self.board, None  # if the turn fails, the board is asked for again
        if board is None:
            board = await self._do(self.player.run("board"))
        if board.entered is None:
            board = await self._do(self.player.run("new", pegs=PEGS, colors=COLORS, tries=6))
        if board.button("Resume it"):  # a start that was cut off went through after all
            board = await self._do(self.player.press(board, "Resume it"))
        code = self._new_code()
        if self._random.random() < 0.7:
            self.sent.append(code)
            board = await self._do(self.player.run("guess", code=code))
        else:
            for label in ["Back"] * len(board.entered) + list(code):
                board = await self._do(self.player.press(board, label))
            assert board.entered == code, board
            self.sent.append(code)
            board = await self._do(self.player.press(board, "Submit"))
        assert board.guesses[-1:] == [code], board
        self.shown.append(code)
        self.board = board

    async def _do(self, interaction):
        self.last = interaction
        answer = await interaction
        # A `new` that is delivered late takes the place of a game without a guess.
        # Had that game held a move, the audit would report it lost.
        if "no longer stored" in answer.text:
            raise Unanswered
        return answer

    def _new_code(self):
        codes = (to_letters(self._random.choices(range(COLORS), k=PEGS)) for _ in range(100))
        return next(code for code in codes if code not in self.sent)


class Crowd:
    def __init__(self, stage, seed=0, *, with_parties=False):
        self._with_parties, self.parties = with_parties, []
        self._stage, self._random = stage, random.Random(seed)
        self.regulars = []
        self.moves = 0  # those that were shown
        self.cut_off = 0  # interactions that a dead bot left unanswered
        self._going = True
        self._up = asyncio.Event()
        self._up.set()
        self._seats = []

    @asynccontextmanager
    async def playing(self, seats):
        """Spread over every server. On the way out, each finishes their turn."""
        servers = (SERVERS[seat % len(SERVERS)] for seat in range(seats))
        self._seats = [asyncio.create_task(self._fill_seat(server)) for server in servers]
        if self._with_parties:
            self._seats += [asyncio.create_task(self._party(server)) for server in SERVERS]
        try:
            yield self
            self._going = False
            await asyncio.gather(*self._seats)
        finally:
            for seat in self._seats:
                seat.cancel()

    async def play(self, moves):
        """Wait until that many more moves have been shown."""
        goal = self.moves + moves
        await until(lambda: self.moves >= goal or any(seat.done() for seat in self._seats))
        for seat in self._seats:
            if seat.done():
                seat.result()

    @asynccontextmanager
    async def outage(self):
        """Around a restart. Then whatever went unanswered is delivered to the new process too."""
        self._up.clear()
        yield
        everyone = [*self.regulars, *self.parties]
        lost = [r.last for r in everyone if r.last and r.last.answered_after is None]
        for interaction in lost:
            self._stage.discord.deliver(interaction)
            interaction.give_up()
        for one in everyone:
            one.last = None
        self.cut_off += len(lost)
        self._up.set()

    def audit(self):
        """Each move shown is stored, once and in order, and nothing is stored that was not sent."""
        stored = {regular.player.id: [] for regular in self.regulars}
        moves = "SELECT owner, guess FROM games JOIN moves ON game = id ORDER BY id, seq"
        for owner, guess in self._stage.sql(moves):
            stored.get(owner, []).append(guess)
        for regular in self.regulars:
            kept = stored[regular.player.id]
            assert kept == [code for code in regular.sent if code in kept], (kept, regular.sent)
            assert set(regular.shown) <= set(kept), (regular.shown, kept)
        assert self._stage.sql("PRAGMA integrity_check") == [("ok",)]
        return sum(map(len, stored.values()))

    async def _party(self, server):
        for _ in range(MOST_TURNS):
            await self._up.wait()
            if not self._going:
                return
            self.parties.append(Party(self._stage, server, self._random))
            await self.parties[-1].play()

    async def _fill_seat(self, server):
        for turn in range(MOST_TURNS):
            await self._up.wait()
            if not self._going:
                return
            if turn % TURNS_EACH == 0:
                regular = Regular(self._stage, server, self._random)
                self.regulars.append(regular)
            with contextlib.suppress(Unanswered):
                await regular.take_turn()
                self.moves += 1
