"""Honest strong play outranks each trick, in a seeded simulation through the real service."""

import itertools
from contextlib import closing

import pytest

from bot.engine import Board, Wish, next_guess, to_letters
from bot.engine.modes import DUEL, Ladder
from bot.engine.standings import Period
from bot.engine.text.phrases import Member
from bot.service import boards, coaching, duels, guessing, standings, starting
from bot.service.caller import Caller, SeenBoard
from bot.service.service import Call, Service

HONEST, TRICKSTER, FRIEND = 1, 2, 3


class Server:
    def __init__(self, service):
        self._service, self._actions = service, itertools.count(1)

    def call(self, player):
        return Call(self._service, Caller(player, 1, 1, next(self._actions)))

    async def play(self, player, view, hint_after=None):
        """As well as the bot does."""
        while not view.game.ending:
            game = view.game
            here = SeenBoard(game.id, game.revision)
            if game.played == hint_after:
                await take_a_hint(self.call(player), here)
            code = to_letters(next_guess(game.board, game.clues).code)
            view = await guessing.guess(self.call(player), code, here)

    async def solo(self, player, games, board=Board(), hint_after=None):  # noqa: B008
        for _ in range(games):
            started = await starting.start(
                self.call(player), Wish(pegs=board.pegs, colors=board.colors)
            )
            await self.play(player, started.view, hint_after)

    async def duel(self, challenger, opponent):
        rival = Member(opponent, "rival")
        card, _ = await duels.challenge(self.call(challenger), rival, Wish(DUEL), is_bot=False)
        theirs = (await duels.accept(self.call(opponent), card.contest.id)).board
        return await boards.current(self.call(challenger)), theirs

    async def secret_of(self, view):
        game = await self._service.database.run(
            lambda store: store.games.get(view.game.id), writes=False
        )
        return to_letters(game.secret)

    async def table(self, ladder):
        board = await standings.leaderboard(self.call(HONEST), ladder, Period.ALL)
        return {place.player: place for place in board.places}


async def take_a_hint(call, pressed):
    game = await coaching.game_to_hint(call, pressed)
    await coaching.hint(call, game.id, accepted=True, with_guess=False)


@pytest.fixture
def server(tmp_path):
    with closing(Service(tmp_path / "games.db", rationed=False)) as service:
        yield Server(service)


@pytest.mark.parametrize(
    ("board", "misses"), [(Board(2, 4), 2), (Board(), 4), (Board(), 3)], ids=str
)
async def test_a_hint_whenever_a_game_goes_badly_ranks_below_25_games_of_strong_play(
    server, board, misses
):
    await server.solo(HONEST, 25)
    await server.solo(TRICKSTER, 120, board, hint_after=misses)
    table = await server.table(Ladder.SOLO)
    assert (table[HONEST].rank, table[HONEST].tally.average) == (1, 100)
    assert TRICKSTER not in table or table[TRICKSTER].rank == 2


@pytest.mark.parametrize("friend_guesses", [False, True])
async def test_a_friend_who_throws_20_duels_is_worth_less_than_eight_played_wins(
    server, friend_guesses
):
    for rival in range(10, 18):
        own, theirs = await server.duel(HONEST, rival)
        await server.play(HONEST, own)
        for color in itertools.product("RG", repeat=4):
            if not theirs.game.ending:
                theirs = await guessing.guess(server.call(rival), "".join(color))
    for _ in range(20):
        own, theirs = await server.duel(TRICKSTER, FRIEND)
        await guessing.guess(server.call(TRICKSTER), "OOOO", SeenBoard(own.game.id, 0))
        if friend_guesses:
            await guessing.guess(server.call(FRIEND), "RRRR", SeenBoard(theirs.game.id, 0))
        await boards.give_up(server.call(FRIEND), SeenBoard(theirs.game.id, 0))
        await server.play(TRICKSTER, await boards.look(server.call(TRICKSTER), own.game.id))
    totals = {who: place.tally.total for who, place in (await server.table(Ladder.DUELS)).items()}
    assert (totals[HONEST], totals.get(TRICKSTER, 0)) == (800, 100 * friend_guesses)


async def test_a_win_over_a_friend_who_gives_up_is_worth_half_unless_the_code_is_cracked(server):
    own, theirs = await server.duel(TRICKSTER, FRIEND)
    misses = [color * 2 + other * 2 for color in "RGY" for other in "RGYB"]
    misses = [code for code in misses if code != await server.secret_of(own)]
    await guessing.guess(server.call(FRIEND), misses[0])
    await boards.give_up(server.call(FRIEND), SeenBoard(theirs.game.id, 0))
    for code in misses[:10]:
        await guessing.guess(server.call(TRICKSTER), code)
    assert (await server.table(Ladder.DUELS))[TRICKSTER].tally.total == 50
