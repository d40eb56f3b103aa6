import random

import pytest
from hypothesis import given, settings

from bot.engine.board import Board
from bot.engine.coach import techniques
from bot.engine.coach.known import Count, InSlot, Known, statements
from bot.engine.coach.puzzles import ROWS, Difficulty, make_puzzle
from bot.engine.coach.solving import Link, follow, solve
from bot.engine.code import Clue, Feedback, first_broken, from_letters, score
from tests.support.reasoning import check_step, check_steps, fitting, positions

R, G, Y, B, P, O = range(6)  # noqa: E741


def said(step):
    return " ".join(map(str, [step.because, *statements(step.facts)])).replace("\u00a0", " ")


def clue(text):
    guess, black, white = text.split()
    return Clue(from_letters(guess), Feedback(int(black), int(white)))


def absent(*colors):
    return [Count(color, 0, 0) for color in colors]


@settings(max_examples=150)
@given(positions(largest=1300, rows=7))
def test_every_step_on_offer_follows_from_the_marks_and_the_rows_that_it_names(position):
    board, clues = position
    links = follow(board, tuple(clues)).links
    check_steps(board, clues, links)
    check_steps(board, clues, solve(board, tuple(clues)))
    numbered = list(enumerate(clues, 1))
    for known in {link.after for link in links} | {Known.nothing(board)}:
        steps = [
            *techniques.from_marks(known),
            *techniques.from_pair(board.colors, numbered[0], numbered[-1]),
        ]
        steps += [step for row in numbered for step in techniques.from_row(known, *row)]
        for step in steps:
            check_step(clues, Link(known, step, known.after(step.facts)))


@pytest.mark.parametrize(
    ("facts", "row", "sentence"),
    [
        (
            [],
            "RGYB 0 2",
            "Row 1 scored 0 black, so none of its pegs is in the right slot. Slot 1 is not R.",
        ),
        (
            [InSlot(0, R)],
            "RGYB 1 1",
            "for: R in slot 1. So none of its other pegs is in the right slot. Slot 2 is not G.",
        ),
        (
            absent(R, Y),
            "RGYB 2 0",
            "only G in slot 2 and B in slot 4 can still be right. Slot 2 is G. Slot 4 is B.",
        ),
        ([], "RRGG 0 0", "none of its pegs is in the code. The code has no R or G."),
        (
            [Count(R, 1)],
            "RRGG 0 1",
            "for: R. So the rest of it, RGG, earned nothing. The code has exactly 1×R. "
            "The code has no G.",
        ),
        (
            absent(B),
            "RGYB 0 3",
            "of its pegs only RGY can still score. The code has at least 1×R, 1×G and 1×Y.",
        ),
        ([], "GGGG 2 0", "of its pegs only G can score. The code has exactly 2×G."),
        (
            [],
            "RRGG 1 2",
            "GG can earn 2 at most, and only R can earn the rest. The code has at least 1×R.",
        ),
        (
            [Count(G, 1)],
            "RRRG 1 1",
            "We know that G earned 1, and only R can earn the rest. The code has exactly 1×R.",
        ),
        (
            [],
            "RGGB 2 2",
            "the code is its pegs in some order. The code has exactly 1×R, 2×G and 1×B. "
            "The code has no Y, P or O.",
        ),
        (
            [*absent(Y, B, P), Count(R, 0, 1), Count(G, 0, 1)],
            "RGYY 1 1",
            "missed 2 of the code's pegs, which can only be O. The code has exactly 2×O.",
        ),
        ([Count(R, 1)], "RGYB 2 0", "So the row has that in the right slot. Slot 1 is R."),
        (
            [InSlot(0, R, False)],
            "RGYB 2 0",
            "would score a white, but it scored none. The code has no R.",
        ),
        (
            [Count(R, 1), *(InSlot(n, R, False) for n in range(3))],
            "",
            "the only room for that is R in slot 4. Slot 4 is R.",
        ),
        (
            [Count(R, 1, 1), InSlot(0, R)],
            "",
            "no more than 1×R, and we have found R in slot 1. Slot 2 is not R.",
        ),
        (
            [Count(R, 2), Count(G, 2)],
            "",
            "no room for another peg. The code has exactly 2×R and 2×G. "
            "The code has no Y, B, P or O.",
        ),
    ],
)
def test_each_technique_has_its_sentence(facts, row, sentence):
    known = Known.nothing(Board()).after(facts)
    steps = list(techniques.from_row(known, 1, clue(row)) if row else techniques.from_marks(known))
    assert any(sentence in said(step) for step in steps), list(map(said, steps))


@pytest.mark.parametrize(
    ("one", "other", "sentence"),
    [
        (
            "RGYB 1 1",
            "RGYP 2 1",
            "Row 2 differs from row 1 only in slot 4, and scored one more black. Slot 4 is P.",
        ),
        (
            "RGYB 1 1",
            "RGYP 1 1",
            "it would have scored one more. Slot 4 is not B. Slot 4 is not P.",
        ),
        (
            "RGYB 0 2",
            "GYPR 1 2",
            "both have GYR. Row 2 adds P, and row 1 adds B. Row 2 scored one more in all, so the "
            "added P counts and the added B does not. The code has at least 1×P. "
            "The code has no B.",
        ),
        ("RRGG 1 1", "YYBB 0 2", "so it has nothing that they lack. The code has no P or O."),
    ],
)
def test_two_rows_are_compared(one, other, sentence):
    steps = list(techniques.from_pair(6, (1, clue(one)), (2, clue(other))))
    assert any(sentence in said(step) for step in steps), list(map(said, steps))
    for step in steps:
        known = Known.nothing(Board())
        check_step([clue(one), clue(other)], Link(known, step, known.after(step.facts)))


def test_a_long_game_on_the_largest_board_is_followed_to_its_code():
    board, source = Board(6, 10), random.Random(5)
    secret, *guesses = (board.random_code(source) for _ in range(200))
    clues = tuple(Clue(guess, score(secret, guess)) for guess in guesses)
    assert follow(board, clues).known.code == secret
    assert follow(board, clues).links[:5] == follow(board, clues[:20]).links[:5]


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("seed", range(4))
def test_a_puzzle_has_one_answer_no_row_to_spare_and_its_grade(difficulty, seed):
    puzzle = make_puzzle(difficulty, random.Random(seed))
    board, clues = puzzle.board, puzzle.clues
    assert puzzle == make_puzzle(difficulty, random.Random(seed))
    assert len(clues) in ROWS
    assert puzzle.secret not in [clue.guess for clue in clues]
    broken = {code: first_broken(clues, code) for code in fitting(board, [])}
    assert [code for code, row in broken.items() if row is None] == [puzzle.secret]
    for row in range(1, len(clues) + 1):
        # Some wrong answer breaks this row and no other.
        assert any(
            first == row and first_broken(clues[row:], code) is None
            for code, first in broken.items()
        )
    links = solve(board, clues)
    check_steps(board, clues, links)
    assert links[-1].after.code == puzzle.secret
    assert len(links) <= {"easy": 5, "medium": 8, "hard": 12}[difficulty]
    assert sum(link.supposes for link in links) == (difficulty == "hard")
