"""What a win earns, and that its board and its review tell the same story."""

import random
import re
import threading

import pytest

from bot.engine import Board, to_letters
from bot.engine.coach.review import review_game
from bot.engine.solver.judge import Judge
from tests.support.reasoning import clues_for, fitting

ONLY_ONE_LEFT = ("RRGY", "BBPO", "POPO")  # for the secret OPOP


async def pages_of_review(player, board):
    review = await player.press(board, "Review")
    pages = [review.text]
    while "Later" in review.labels:
        pages.append((await player.press(review, "Later")).text)
    return pages


def losses(page):
    """By row. The hints' is under 0."""
    parts = ["0", *re.split(r"^` *(\d+)` ", page, flags=re.M)]
    lost = (sum(map(int, re.findall(r"−(\d+) point", notes))) for notes in parts[1::2])
    return dict(zip(map(int, parts[::2]), lost, strict=True))


async def take_a_hint(player):
    question = await player.run("hint")
    assert question.text == "A hint costs **20 points**."
    return await player.press(question, "Give me a hint")


@pytest.mark.parametrize(("opening", "points"), [("RRRR", 89), ("RRGG", 99), ("RRGY", 100)])
async def test_an_opening_loses_the_same_however_lucky_it_is(world, opening, points):
    for secret in ("OPOP", "RRGB", "GGRR"):
        won = await world.alice.solo(opening, secret, secret=secret)
        assert won.points == points
        assert won.text.index("Congratulations") < won.text.index("points")


async def test_a_miss_with_one_code_left_loses_20_and_a_win_keeps_10(world):
    assert len(fitting(Board(), clues_for("OPOP", *ONLY_ONE_LEFT))) == 1
    misses = ["RRRR", "GGGG", "YYYY", "BBBB", "PPPP"]
    boards = [
        await world.alice.solo(*ONLY_ONE_LEFT, *misses[:count], "OPOP", tries=0)
        for count in (0, 1, 2, 5)
    ]
    clean = boards[0].points
    assert [board.points for board in boards] == [clean, clean - 20, clean - 40, 10]
    reviews = [await world.alice.press(board, "Review") for board in boards]
    assert ["keeps at least 10" in review.text for review in reviews] == [False] * 3 + [True]


async def test_as_tries_run_out_a_row_loses_the_share_of_the_best_chance_that_it_threw_away(world):
    dawdling = ["RRRR", "GGGG", "RRRG", "RRGR", "RGRR", "GRRR", "RRGG", "GGRR"]
    won = await world.alice.solo(*dawdling, "YYYY", "OPOP")
    *_, page = await pages_of_review(world.alice, won)
    # Of 256 codes, YYYY wins with one for each of its 5 answers, and the best guess has 14.
    assert losses(page)[9] == round(20 * (1 - 5 / 14))
    assert "Chance to win with it" in page


async def test_a_hint_costs_20_in_each_position_for_one_step_or_both(world):
    await world.alice.solo()
    await take_a_hint(world.alice)
    await world.alice.run("guess", code="RRGY")
    hint = await take_a_hint(world.alice)
    assert "🎯" not in hint.text
    await world.restart()
    assert "🎯" in (await world.alice.press(hint, "Suggest a guess")).text
    assert "💡" in (await world.alice.run("hint")).text
    won = await world.alice.run("guess", code="OPOP")
    assert won.points == 60 and "2 hints" in won.text
    assert "**−40 points** · 2 hints" in (await world.alice.press(won, "Review")).text
    assert "**Solo** won 1 of 1" in (await world.alice.run("stats")).text


async def test_the_second_step_of_an_earlier_positions_hint_asks_again(world):
    await world.alice.solo("RRGY")
    hint = await take_a_hint(world.alice)
    await world.alice.run("guess", code="BBPO")
    assert "costs **20 points**" in (await world.alice.press(hint, "Suggest a guess")).text


@pytest.mark.parametrize("seed", range(8))
async def test_a_reviews_rows_and_hints_add_up_to_the_boards_points(world, seed):
    source, alice = random.Random(seed), world.alice
    is_daily = seed % 4 == 3
    board = await (alice.run("daily") if is_daily else alice.run("new", tries=10 * (seed % 2)))
    secret, played, hints = board.secret, board.guesses, 0
    while secret not in played:
        if not is_daily and source.random() < 0.15:
            await take_a_hint(alice)
            hints += 1
        remembered = played[1:] if len(played) < 4 and source.random() < 0.4 else played
        codes = map(to_letters, fitting(Board(), clues_for(secret, *remembered)))
        played.append(source.choice([code for code in codes if code not in played]))
        board = await alice.run("guess", code=played[-1])
    (page,) = await pages_of_review(alice, board)
    lost = losses(page)
    assert list(lost) == list(range(len(played) + 1))
    assert lost[0] == 20 * hints and not (is_daily and lost[1]) and not lost[len(played)]
    assert board.points == 100 - sum(lost.values())
    assert f"**{board.points} points** of 100" in page


async def test_a_review_adds_up_across_its_pages(world):
    slowly = ["RRRR", "GGGG", "YYYY", "BBBB", "OOOO", "OOPP", "PPOO", "POOP", "RRRO"]
    won = await world.alice.solo(*slowly, "OPOP", tries=0)
    pages = await pages_of_review(world.alice, won)
    first, second = (sum(losses(page).values()) for page in pages)
    assert second and won.points == 100 - first - second > 10
    assert all(f"**{won.points} points** of 100" in page for page in pages)


@pytest.mark.parametrize("options", [{}, {"tries": 10}, {"tries": 30}, {"tries": 0}], ids=str)
async def test_a_classic_game_with_the_usual_tries_or_more_has_points(world, options):
    assert (await world.alice.solo("RRGG", "OPOP", **options)).points == 99


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"tries": 9}, "fewer than 10 tries"),
        ({"pegs": 3, "colors": 10}, "not the classic board"),
        ({"pegs": 5, "colors": 8}, "not the classic board"),
        ({"colors": 7}, "not the classic board"),
        ({"duplicates": False}, "not the classic board"),
        ({"mode": "guided"}, "it is practice"),
        ({"mode": "coop"}, "a team game"),
    ],
    ids=str,
)
async def test_any_other_game_has_free_hints_and_is_not_graded(world, options, why):
    board = await world.alice.run("new", **options)
    assert "costs" not in (await world.alice.run("hint")).text
    won = await world.alice.crack(board)
    assert f"Unranked: {why}" in won.text and "point" not in won.text
    assert "of 100" not in (await world.alice.press(won, "Review")).text
    assert world.sql("SELECT period, wins, scored, points FROM tallies") == [(0, 1, 0, 0)]


async def test_points_are_worked_out_once_on_a_search_thread(world, monkeypatch):
    threads, verdict = [], Judge.verdict

    def watched(*arguments):
        threads.append(threading.current_thread())
        return verdict(*arguments)

    monkeypatch.setattr(Judge, "verdict", watched)
    review_game.cache_clear()
    await world.alice.solo("RRRR", "OPOP")
    await world.bob.crack(await world.bob.run("daily"), 2)
    databases = await world.service.database.run(lambda _: threading.current_thread(), writes=False)
    assert len(threads) == 2 and not {databases, threading.current_thread()} & set(threads)

    review_game.cache_clear()
    await world.restart()
    assert (await world.alice.run("board")).points == 89 and len(threads) == 2
