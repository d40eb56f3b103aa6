"""Plays every secret through a book: to count its guesses, or to write out its whole tree."""

from typing import NamedTuple, TypedDict

import numpy as np

from ..engine.board import Board
from ..engine.code import Feedback, from_letters, score, to_letters
from ..engine.solver.book_format import OBVIOUS, Book, DamagedBook
from ..engine.solver.codes import ANSWERS, STRIDE, Codes, all_codes, answer_number, feedback_of
from ..engine.solver.search import best_guess


class Tally(NamedTuple):
    total: int  # guesses summed over every secret, the winning guess included
    worst: int  # guesses in the longest game


def tally(book: Book) -> Tally:
    """Count the book's guesses over every secret. Raises DamagedBook if it is incomplete."""
    guesses = Codes.of(map(book.guess, range(len(book))))
    # A sentinel edge that matches nothing keeps `searchsorted` inside the array.
    edges = np.append(book.edges(), len(book) * ANSWERS)
    win = answer_number(Feedback(book.board.pegs, 0))
    secrets = all_codes(book.board)
    nodes = np.zeros(len(secrets), dtype=np.intp)
    total = worst = turn = 0
    while secrets:
        turn += 1
        total += len(secrets)
        answers = np.bitwise_count(secrets.places & guesses.places[nodes]) * STRIDE
        answers += np.bitwise_count(secrets.counts & guesses.counts[nodes])
        taken = nodes * ANSWERS + answers
        found = np.searchsorted(edges, taken)
        unsolved, in_book = answers != win, edges[found] == taken

        # Secrets that took the same edge out of the book are guessed one after the other.
        _, left = np.unique(taken[unsolved & ~in_book], return_counts=True)
        most = int(left.max(initial=0))
        if most > OBVIOUS:
            raise DamagedBook(f"it is incomplete: it ends with {most} codes left")
        total += int((left * (left + 1) // 2).sum())
        worst = max(worst, turn + most)

        playing = np.flatnonzero(unsolved & in_book)
        secrets, nodes = secrets.take(playing), found[playing] + 1
    return Tally(total, worst)


class Tree(TypedDict):
    guess: str
    replies: dict[str, "Tree"]  # by "black,white"; a win has no entry


def played_tree(board: Board, book: Book | None) -> Tree:
    """The whole tree that the bot plays: from the book, and by live search beyond it."""

    def grow(secrets: Codes, node: int | None) -> Tree:
        # With one or two codes left the live search plays the lowest, as the book would.
        guess = book.guess(node) if book and node is not None else best_guess(board, secrets)
        tree = Tree(guess=to_letters(guess), replies={})
        if node is None and len(secrets) == 1:
            return tree
        answers = secrets.answers(guess)
        for answer in sorted(set(answers.tolist())):
            black, white = feedback_of(answer)
            if black < board.pegs:
                child = book.child(node, answer) if book and node is not None else None
                part = secrets.take(np.flatnonzero(answers == answer))
                tree["replies"][f"{black},{white}"] = grow(part, child)
        return tree

    return grow(all_codes(board), 0 if book else None)


def tally_tree(board: Board, tree: Tree) -> Tally:
    """Count a tree's guesses by playing each secret. Far slower than `tally`, but needs no book."""
    secrets = all_codes(board)
    lengths = []
    for secret in map(secrets.code, range(len(secrets))):
        node, length = tree, 1
        while (guess := from_letters(node["guess"])) != secret:
            black, white = score(secret, guess)
            node, length = node["replies"][f"{black},{white}"], length + 1
        lengths.append(length)
    return Tally(sum(lengths), max(lengths))
