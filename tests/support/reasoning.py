"""Holds reasoning to plain enumeration. A conclusion is read back from its English sentence."""

import itertools
import re

from hypothesis import strategies as st

from bot.engine.coach.known import Known, statements
from bot.engine.code import LETTERS, Clue, from_letters, score
from tests.support.strategies import boards, codes


def clues_for(secret, *guesses):
    secret = from_letters(secret)
    return tuple(Clue(guess, score(secret, guess)) for guess in map(from_letters, guesses))


@st.composite
def positions(draw, largest, rows=4):
    board = draw(boards(largest))
    secret = draw(codes(board))
    guesses = draw(st.lists(codes(board), min_size=1, max_size=rows))
    return board, [Clue(guess, score(secret, guess)) for guess in guesses]


def fitting(board, clues):
    return [
        code
        for code in itertools.product(range(board.colors), repeat=board.pegs)
        if (board.duplicates or len(set(code)) == board.pegs)
        and all(score(code, guess) == feedback for guess, feedback in clues)
    ]


def holds(facts, code):
    return all(_reads_true(str(sentence), code) for sentence in statements(facts))


def _reads_true(sentence, code):
    words = re.findall(r"\w+", sentence)
    colors = {LETTERS.index(word) for word in words if len(word) == 1 and word in LETTERS}
    if "no" in words:
        return not colors & set(code)
    if words[0] == "Slot":
        return (code[int(words[1]) - 1] in colors) != ("not" in words)
    compare = {"least": int.__ge__, "most": int.__le__, "exactly": int.__eq__}
    if not set(words) & set(compare):  # "The code has R and G."
        return colors <= set(code)
    (holds_for,) = (compare[word] for word in words if word in compare)
    counts = re.findall(r"(\d)×(\w)", sentence)
    return all(holds_for(code.count(LETTERS.index(color)), int(n)) for n, color in counts)


def allows(known, code):
    counts = zip(known.least, map(code.count, range(len(known.most))), known.most, strict=True)
    in_place = all(color in colors for color, colors in zip(code, known.slots, strict=True))
    return in_place and all(least <= count <= most for least, count, most in counts)


def check_step(clues, link):
    """It is true of every code that fits just its marks and the rows that it names."""
    named = [clues[row - 1] for row in link.step.rows]
    assert len(named) <= 2 and all(f" {row}" in str(link.step.because) for row in link.step.rows)
    for code in itertools.product(*link.before.slots):
        if allows(link.before, code) and all(score(code, guess) == pegs for guess, pegs in named):
            assert holds(link.step.facts, code) and allows(link.after, code), (link, code)


def check_steps(board, clues, links, known=None):
    """Each goes on from the one before, and a supposition is taken back by its failure."""
    known, sure = known or Known.nothing(board), None
    for number, link in enumerate(links):
        assert link.before == known
        if link.supposes:
            assert sure is None
            sure, (supposed,), began = known, link.step.facts, number
        elif link.sure:
            # No code fits both the supposed marks and the one row that it names.
            ((guess, pegs),) = (clues[row - 1] for row in link.step.rows)
            fit = [code for code in itertools.product(*known.slots) if allows(known, code)]
            assert all(score(code, guess) != pegs for code in fit), link
            for code in itertools.product(*sure.slots):
                assert holds(link.step.facts, code) != holds([supposed], code)
            assert (link.sure, link.after) == (sure, sure.after(link.step.facts))
            assert number - began <= 4
            sure = None
        else:
            check_step(clues, link)
        assert link.supposing == (supposed if link.sure or (sure and not link.supposes) else None)
        known = link.after
    assert sure is None and all(allows(known, code) for code in fitting(board, clues))
