import itertools
import random
import re

import pytest

from bot.engine.board import Board
from bot.engine.coach import puzzles
from bot.engine.coach.solving import solve as solve_by_steps
from bot.engine.code import from_letters, score
from tests.support.world import emoji_row


def wrong_answer(puzzle):
    codes = map("".join, itertools.product("RGY", repeat=len(puzzle.secret)))
    return next(code for code in codes if code not in (puzzle.secret, *puzzle.guesses))


async def solve(player, puzzle):
    return await player.run("guess", code=puzzle.secret)


async def record(player):
    """Solved unaided, finished, and the streak."""
    found = re.search(r"(\d+) of (\d+) unaided\n-# streak (\d+)", (await player.run("stats")).text)
    return tuple(map(int, found.groups()))


@pytest.mark.parametrize(("difficulty", "pegs"), [("easy", 3), ("medium", 4), ("hard", 5)])
async def test_a_puzzle_is_solved_by_buttons_and_next_brings_another(world, difficulty, pegs):
    puzzle = await world.alice.run("puzzle", difficulty=difficulty)
    first, rows = puzzle.game_id, puzzle.rows
    assert puzzle.private
    await world.restart()
    await world.alice.press(puzzle, *puzzle.secret, "Submit")
    assert "unaided" in puzzle.text
    another = await world.alice.press(puzzle, "Next")
    assert (another.game_id != first, another.rows != rows) == (True, True)
    assert len(another.secret) == pegs
    await solve(world.alice, another)
    assert len((await world.alice.run("puzzle")).secret) == pegs
    assert await record(world.alice) == (2, 2, 2)
    assert world.public() == []


@pytest.mark.parametrize("typed", [True, False])
async def test_a_wrong_answer_is_told_its_row_and_costs_only_the_credit(world, typed):
    puzzle = await world.alice.run("puzzle")
    wrong, rows, secret = wrong_answer(puzzle), puzzle.rows, from_letters(puzzle.secret)
    if typed:
        told = await world.alice.run("guess", code=wrong)
    else:
        told = await world.alice.press(puzzle, *wrong, "Submit")
    row, *pegs = map(int, re.findall(r"\d+", told.text))
    guess = from_letters(puzzle.guesses[row - 1])
    assert score(secret, guess) != score(from_letters(wrong), guess) == tuple(pegs)
    assert told.private
    assert (puzzle.rows, puzzle.entered) == (rows, wrong)
    assert "practice" in puzzle.text
    assert "Solved!" in (await solve(world.alice, puzzle)).text
    assert await record(world.alice) == (0, 1, 0)


async def test_a_slip_of_the_keyboard_is_no_answer(world):
    puzzle = await world.alice.run("puzzle")
    for slip in ("R", "xyz", puzzle.guesses[0]):
        await world.alice.run("guess", code=slip)
    await solve(world.alice, puzzle)
    assert await record(world.alice) == (1, 1, 1)


async def test_explain_asks_first_and_then_goes_step_by_step_to_the_code(world):
    puzzle = await world.alice.run("puzzle", difficulty="medium")
    for question in (await world.alice.run("hint"), await world.alice.press(puzzle, "Explain")):
        assert question.labels == ["Explain it", "No, thanks"]
        assert "streak" not in question.text
    assert world.sql("SELECT hinted FROM games") == [(0,)]
    told = await world.alice.press(question, "Explain it")
    pages, steps = [told.text], int(re.search(r"Step 1 of (\d)", told.text)[1])
    for _ in range(steps - 1):
        pages.append((await world.alice.press(told, "Next step")).text)
    assert all(page.count("`") >= 2 * len(puzzle.rows) for page in pages)
    assert ["**The code**" in page for page in pages] == [False] * (steps - 1) + [True]
    assert pages[-1].endswith(f"`?` {emoji_row(puzzle.secret)}")
    assert (await world.alice.press(told, "Back")).text == pages[-2]
    await solve(world.alice, await world.alice.press(told, "Answer it"))
    assert await record(world.alice) == (0, 1, 0)


async def test_a_solved_puzzle_is_explained_for_nothing(world):
    solved = await solve(world.alice, await world.alice.run("puzzle"))
    for told in (await world.alice.press(solved, "Explain"), await world.alice.run("review")):
        assert "Step 1" in told.text
    assert await record(world.alice) == (1, 1, 1)


async def test_a_puzzle_leaves_the_solo_game_running(world):
    solo = await world.alice.miss(await world.alice.run("new"))
    await solve(world.alice, await world.alice.run("puzzle"))
    await world.alice.press(solo, *solo.secret, "Submit")
    assert "cracked it in 2" in solo.text


@pytest.mark.parametrize("way_out", ["give up", "another difficulty", "another channel", "wait"])
async def test_leaving_a_missed_puzzle_does_not_save_the_streak(world, way_out):
    alice = world.alice
    await solve(alice, await alice.run("puzzle"))
    await alice.run("guess", code=wrong_answer(await alice.run("puzzle")))
    if way_out == "give up":
        await alice.give_up()
    elif way_out == "wait":
        await world.idle(8 * 86400)
    else:
        there = alice.at(world.another_channel()) if way_out == "another channel" else alice
        question = await there.run("puzzle", difficulty="medium")
        assert await record(alice) == (1, 1, 1)
        assert "Medium" in (await there.press(question, "Leave it")).text
    assert await record(alice) == (1, 2, 0)


async def test_asking_again_finds_no_other_puzzle_and_giving_up_is_a_miss(world):
    alice = world.alice
    await solve(alice, await alice.run("puzzle"))
    rows = (await alice.run("puzzle")).rows
    assert (await alice.at(world.another_channel()).run("puzzle")).rows == rows
    await alice.run("puzzle", difficulty="hard")
    assert (await alice.run("puzzle", difficulty="easy")).rows == rows
    assert await record(alice) == (1, 1, 1)
    await alice.give_up()
    assert await record(alice) == (1, 2, 0)
    assert (await alice.run("puzzle")).rows != rows


async def test_help_and_all_games_lead_to_a_puzzle(world):
    helped = await world.alice.run("help")
    for screen in (helped, await world.alice.press(helped, "All games")):
        assert "Explain" in (await world.alice.press(screen, "Puzzle")).labels


async def test_help_names_the_streak_that_it_would_end_and_can_be_declined(world):
    await solve(world.alice, await world.alice.run("puzzle"))
    puzzle = await world.alice.run("puzzle")
    question = await world.alice.press(puzzle, "Explain")
    assert "ends your streak of 1" in question.text
    assert (await world.alice.press(question, "No, thanks")).labels == []
    await solve(world.alice, puzzle)
    assert await record(world.alice) == (2, 2, 2)


async def test_the_board_shows_the_newest_of_two_wrong_answers(world):
    puzzle = await world.alice.run("puzzle")
    wrong = [
        code
        for code in ("RRR", "GGG", "YYY", "BBB", "PPP", "RRG", "GGR", "YYR")
        if code not in (puzzle.secret, *puzzle.guesses)
    ]
    for code in wrong[:2]:
        await world.alice.run("guess", code=code)
        assert puzzle.entered == code


async def test_a_puzzle_that_outlasts_the_techniques_is_explained_as_far_as_they_go(
    world, monkeypatch
):
    """As those of older releases may."""
    board, draws = Board(4, 6), random.Random(1)
    drawn = (puzzles._draw(board, draws) for _ in itertools.count())
    old = next(
        one
        for one in drawn
        if (steps := solve_by_steps(board, one.clues)) and not steps[-1].after.code
    )
    monkeypatch.setattr("bot.service.puzzles.make_puzzle", lambda *_: old)
    puzzle = await world.alice.run("puzzle", difficulty="medium")
    told = await world.alice.press(await world.alice.press(puzzle, "Explain"), "Explain it")
    await world.alice.press(told, *["Next step"] * len(steps))
    assert told.text.endswith("I found no short way to settle more.")
    assert "Solved!" in (await solve(world.alice, puzzle)).text
