import lzma
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.board import Board
from bot.engine.code import Clue, Feedback, score
from bot.engine.solver.book import SHIPPED, book_guess
from bot.engine.solver.book_format import HEADER, Book, DamagedBook, decode, encode
from bot.engine.solver.codes import remaining

CLASSIC = Board()
FEEDBACKS = [Feedback(black, white) for black in range(5) for white in range(5 - black)]
codes = st.tuples(*[st.integers(0, 5)] * 4)


def game(secret):
    """Every clue of the book's game against the secret, the winning one included."""
    clues = []
    while not clues or clues[-1].guess != secret:
        guess = book_guess(CLASSIC, clues)
        clues.append(Clue(guess, score(secret, guess)))
    return clues


@given(codes)
def test_a_won_game_has_no_next_guess(secret):
    assert book_guess(CLASSIC, game(secret)) is None


@given(codes, codes)
def test_any_other_guess_leaves_the_book_for_good(secret, other):
    clues = game(secret)
    for turn, clue in enumerate(clues):
        if other != clue.guess:
            strayed = [*clues[:turn], Clue(other, score(secret, other))]
            assert book_guess(CLASSIC, strayed) is None
            assert book_guess(CLASSIC, strayed + clues[turn:-1]) is None


@given(codes)
def test_the_book_answers_exactly_when_some_code_still_fits(secret):
    clues = game(secret)
    for turn, clue in enumerate(clues):
        for feedback in FEEDBACKS[:-1]:
            answered = [*clues[:turn], Clue(clue.guess, feedback)]
            fits = bool(remaining(CLASSIC, answered))
            assert (book_guess(CLASSIC, answered) is not None) == fits


def repacked(change):
    """Damage from before the checksum was taken, as a faulty writer would leave."""
    return lambda packed: lzma.compress(change(lzma.decompress(packed)))


DAMAGE = {
    "empty": lambda packed: b"",
    "text": lambda packed: b"this is not a strategy book\n",
    "cut short": lambda packed: packed[:-1],
    "overlong": lambda packed: packed + b"more",
    "another board": lambda packed: SHIPPED.path(Board(4, 5)).read_bytes(),
    "another rule": lambda packed: SHIPPED.path(Board(4, 6, duplicates=False)).read_bytes(),
    "a later version": repacked(lambda body: body[:6] + b"\2" + body[7:]),
    "half a header": repacked(lambda body: body[:9]),
    "no nodes": repacked(lambda body: body[: HEADER.size - 4] + bytes(4)),
    "a peg short": repacked(lambda body: body[:-1]),
    "a seventh color": repacked(lambda body: body[:-1] + b"\6"),
    "far too large": repacked(lambda body: body + bytes(1_000_000)),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_book_gives_no_guess_and_one_warning(shelf, caplog, damage):
    path = shelf.path(CLASSIC)
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert [shelf.guess(CLASSIC, []), shelf.guess(CLASSIC, [])] == [None, None]
    [warning] = caplog.records
    assert warning.levelname == "WARNING"
    assert "4x6" in warning.getMessage()


def test_a_missing_book_warns_once_across_threads_and_spares_the_others(shelf, caplog):
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: shelf.guess(Board(5, 8), []), range(64))) == {None}
    assert shelf.guess(CLASSIC, []) == book_guess(CLASSIC, [])
    assert len(caplog.records) == 1


def test_no_flipped_bit_changes_a_book_unnoticed():
    packed = SHIPPED.path(CLASSIC).read_bytes()
    for bit in range(len(packed) * 8):
        damaged = bytearray(packed)
        damaged[bit // 8] ^= 1 << bit % 8
        try:
            survivor = decode(CLASSIC, bytes(damaged))
        except DamagedBook:
            continue
        assert encode(survivor) == encode(SHIPPED.read(CLASSIC))


@pytest.mark.parametrize(
    ("answers", "branches"),
    [
        pytest.param([0, 1, 2], [3, 0, 0], id="a child too many"),
        pytest.param([0, 1, 2], [0, 1, 1], id="its own child"),
        pytest.param([0, 1, 1], [2, 0, 0], id="one answer twice"),
        pytest.param([0, 1, 200], [2, 0, 0], id="no such answer"),
    ],
)
def test_nodes_must_form_a_tree(answers, branches):
    book = Book.of(CLASSIC, bytes(answers), bytes(branches), bytes(12))
    with pytest.raises(DamagedBook, match="tree"):
        decode(CLASSIC, encode(book))


def test_a_book_without_duplicates_may_not_repeat_a_color():
    board = Board(4, 6, duplicates=False)
    with pytest.raises(DamagedBook, match="cannot be played"):
        decode(board, encode(Book.of(board, b"\0", b"\0", bytes([0, 1, 2, 0]))))
