import itertools
import random
from collections import Counter

import pytest

from bot.engine import BOARDS, MODES, Board, Ending, Game, Wish, from_letters, next_guess, score
from bot.engine.code import to_letters
from bot.engine.solver.codes import remaining
from tests.support.world import DAY


def begin(board, **options):
    return Game.begin(Wish(MODES["devious"], **options).settings(board), 1)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_it_never_lies_and_concedes_only_the_last_code(board):
    game = begin(board)
    while not game.ending:
        pick = next_guess(board, game.clues)
        game = game.play(pick.code, 1)
        assert all(score(game.secret, guess) == feedback for guess, feedback in game.clues)
        assert (game.ending is Ending.CRACKED) == (pick.left == 1)
    assert game.ending is Ending.CRACKED


@pytest.mark.parametrize("seed", range(5))
def test_each_answer_keeps_the_most_codes(seed):
    board, source = Board(3, 5), random.Random(seed)
    game, left = begin(board, tries=4), list(itertools.product(range(5), repeat=3))
    while not game.ending:
        guess = board.random_code(source)
        game = game.play(guess, 1)
        most = max(Counter(score(code, guess) for code in left).values())
        left = [code for code in left if score(code, guess) == game.rows[-1].feedback]
        assert len(left) == most == len(remaining(board, game.clues))


def test_ties_are_broken_at_random():
    answers = {begin(Board()).play(from_letters("RRGG"), 1).rows[0].feedback for _ in range(100)}
    assert answers == {(0, 0), (0, 1), (1, 0)}  # 256 codes each


async def test_a_game_by_buttons_with_a_hint_and_a_review_is_unranked(world):
    board = await world.alice.run("new", mode="devious")
    await world.alice.press(board, *"RRRR", "Submit")
    assert "625 codes" in (await world.alice.run("hint")).text
    await world.restart()
    stored = "SELECT guess, black, white FROM moves ORDER BY seq"
    while "Play again" not in board.labels:
        clues = [(from_letters(guess), tuple(pegs)) for guess, *pegs in world.sql(stored)]
        fits = (
            code
            for code in itertools.product(range(6), repeat=4)
            if all(score(code, guess) == pegs for guess, pegs in clues)
        )
        board = await world.alice.run("guess", code=to_letters(next(fits)))
    assert "625 codes of 1,296" in (await world.alice.run("review")).text
    assert world.sql("SELECT ladder, games FROM tallies") == [("devious", 1)]


@pytest.mark.parametrize("ending", ["gave_up", "abandoned", "out_of_tries"])
async def test_the_code_shown_after_any_ending_fits_every_row(world, ending):
    await world.alice.run("new", mode="devious", pegs=6, colors=10, tries=2)
    await world.alice.run("guess", code="RGYBPO")
    if ending == "abandoned":
        await world.idle(7 * DAY)
    else:
        await (
            world.alice.run("reveal")
            if ending == "gave_up"
            else world.alice.run("guess", code="CNAWRG")
        )
    ((stored, secret),) = world.sql("SELECT ending, secret FROM games")
    assert stored == ending
    for guess, *pegs in world.sql("SELECT guess, black, white FROM moves"):
        assert score(from_letters(secret), from_letters(guess)) == tuple(pegs)


async def test_it_shares_the_solo_slot(world):
    await world.alice.miss(await world.alice.run("new"))
    assert "Resume it" in (await world.alice.run("new", mode="devious")).labels
