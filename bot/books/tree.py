"""The whole strategy that the bot plays: the book, and the live search wherever it has none."""

from typing import TypedDict

import numpy as np

from ..engine.board import Board
from ..engine.code import from_letters, to_letters
from ..engine.scoring import score
from ..engine.solver.book_format import Book
from ..engine.solver.codes import Codes, all_codes, feedback_of
from ..engine.solver.search import best_guess
from .tally import Tally


class Tree(TypedDict):
    guess: str
    replies: dict[str, "Tree"]  # by "black,white"; a win has no entry


def played_tree(board: Board, book: Book | None) -> Tree:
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
    """Play each secret in turn. Far slower than the tally of a book, but needs none."""
    secrets = all_codes(board)
    lengths = []
    for secret in map(secrets.code, range(len(secrets))):
        node, length = tree, 1
        while (guess := from_letters(node["guess"])) != secret:
            black, white = score(secret, guess)
            node, length = node["replies"][f"{black},{white}"], length + 1
        lengths.append(length)
    return Tally(sum(lengths), max(lengths))
