import itertools
import random
import re
from collections import Counter

import pytest

from bot.engine.board import Board
from bot.engine.code import Clue, Feedback, score
from bot.engine.code import from_letters as code
from bot.engine.draft import Draft
from bot.engine.game import Ending, Game
from bot.engine.modes import BOT, MODES, PUZZLE
from bot.engine.refusals import BadSettings, IllegalMove, Refusal, WrongAnswer
from bot.engine.settings import Wish
from bot.engine.solver.levels import Level


def solo(**options):
    return Game(Wish(**options).settings(Board()), 1, code("RGYB"))


def test_the_last_try_can_win():
    game = solo(tries=2).play(code("RRRR"), 1)
    assert game.play(code("RGYB"), 1).ending is Ending.CRACKED
    assert game.play(code("RGBY"), 1).ending is Ending.OUT_OF_TRIES


def test_unlimited_tries_end_at_row_200():
    game, misses = solo(tries=0), itertools.product(range(1, 6), repeat=4)
    while not game.ending:
        game = game.play(next(misses), 1)
    assert (len(game.rows), game.ending) == (200, Ending.OUT_OF_TRIES)


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if not mode.bot_guesses])
def test_no_mode_takes_a_row_that_is_on_the_board(mode):
    clue = Clue(code("RRRR"), Feedback(1, 0))
    game = Game.from_position(Wish(MODES[mode]).settings(Board()), 1, code("RGYB"), [clue])
    with pytest.raises(IllegalMove, match="in row 1"):
        game.play(clue.guess, 2)


def test_a_wrong_answer_to_a_puzzle_names_the_row_that_rules_it_out():
    clues = [Clue(guess, score(code("RGYB"), guess)) for guess in map(code, ("RRRR", "GGGG"))]
    puzzle = Game.from_position(Wish(PUZZLE).settings(Board()), 1, code("RGYB"), clues)
    with pytest.raises(WrongAnswer, match="row 2"):
        puzzle.play(code("RBBB"), 1)


def test_a_win_cannot_be_given_up():
    with pytest.raises(IllegalMove):
        solo().play(code("RGYB"), 1).give_up(1)


@pytest.mark.parametrize("color", [-1, 6, 10, 99])
def test_a_color_that_the_board_lacks_is_refused_in_words(color):
    with pytest.raises(Refusal) as refused:
        solo().play((0, 1, 2, color), 1)
    assert re.search("no cyan|color", str(refused.value), re.I)


def test_the_secret_is_hidden_until_the_end_even_from_a_log():
    assert solo().visible().secret is None
    assert "secret" not in repr(solo())
    assert solo().end(Ending.GAVE_UP).visible().secret == code("RGYB")


def test_default_tries_follow_the_board_as_raised():
    assert Wish().settings(Board()).tries == 10
    raised = Wish(pegs=6, colors=4, duplicates=False).settings(Board())
    assert (raised.board, raised.tries) == (Board(6, 6, False), 11)


@pytest.mark.parametrize(
    "options",
    [{"pegs": 7}, {"colors": 3}, {"tries": 31}, {"take_turns": True}, {"level": Level.KNUTH}],
)
def test_settings_that_no_game_can_have_are_refused_by_name(options):
    with pytest.raises(BadSettings, match=next(iter(options))):
        Wish(**options).settings(Board())


@pytest.mark.parametrize("board", [Board(2, 4), Board(3, 4, False)])
def test_secrets_are_uniform(board):
    source = random.Random(1)
    drawn = Counter(board.random_code(source) for _ in range(board.size * 500))
    assert len(drawn) == board.size
    assert all(400 < times < 600 for times in drawn.values())


def test_a_false_all_black_does_not_end_the_game():
    game = Game(Wish(BOT).settings(Board()), 1).bot_moves()
    while not game.rows[-1].probe:  # only a probe can be falsely called the secret
        secret = Board().random_code(random.Random(game.owner))
        game = game.answer(score(secret, game.rows[-1].guess))
        if game.ending:
            game = Game(game.settings, game.owner + 1).bot_moves()
    assert game.answer(Feedback(4, 0)).awaits_secret


def test_colors_fill_the_first_hole_and_a_tap_too_many_changes_nothing():
    draft = Draft.empty(3)
    for color in (0, 1, 2, 3, 4):
        draft = draft.fill(color)
    assert draft.slots == (0, 1, 2)


def test_take_back_restores_a_slot_that_was_recolored():
    draft = Draft.of((0, 1, 2)).pick(1).fill(5).pick(0).fill(4)
    assert draft.slots == (4, 5, 2)
    assert draft.take_back().slots == (0, 5, 2)
    assert draft.take_back().take_back().slots == (0, 1, 2)


def test_take_back_removes_the_peg_placed_last_wherever_it_is():
    draft = Draft.empty(3).pick(2).fill(5).fill(1)
    assert draft.slots == (1, None, 5)
    assert draft.take_back().slots == (None, None, 5)
    assert draft.take_back().take_back().take_back() == Draft.empty(3)
