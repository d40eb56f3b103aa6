"""Play for the best chance of winning, when the tries may run out first."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..code import Clue, Code
from .book import SHIPPED
from .codes import Codes, all_codes
from .search import SAMPLE, Costs, cheapest, spread
from .table import WIDEST, Group, Table, whole_table

HORIZON = 6  # with more tries than this, the quickest play is taken to be the safest too
WORK = 200_000  # for one move, in units of about a microsecond
SEEN_WORK, GUESS_WORK, RANK_WORK, RANK_WORK_EACH = 15, 30, 250, 6
WIDTHS = {3: 10, 4: 2}  # guesses tried in a later position, by its tries left; otherwise one


def at_risk(board: Board, clues: Sequence[Clue], secrets: Codes, tries_left: int) -> bool:
    """Whether the usual guess might lose a game that a search could do better with."""
    if tries_left > HORIZON or len(secrets) <= tries_left:
        return False
    if tries_left > 2 and len(secrets) > WIDEST:
        return False
    return not SHIPPED.promises(board, clues, secrets, tries_left)


class Chances:
    """How many of the secrets can be won from one position.

    Exact for one try. For more it is what some strategy really wins, and a better one may exist.
    Beyond WIDEST secrets it looks only two tries ahead.
    """

    def __init__(self, board: Board, secrets: Codes, tries_left: int) -> None:
        self._board, self._secrets, self._tries = board, secrets, tries_left
        self._spent = 0
        self._memo: dict[tuple[bytes, int], int] = {}
        if tries_left == 1 or len(secrets) > WIDEST:
            return
        codes = all_codes(board)
        if board.size <= WIDEST:
            self._guesses, self._table, self._all = codes, whole_table(board), codes.find(secrets)
        else:
            self._guesses = spread(secrets, WIDEST // 2) + spread(codes, WIDEST // 2)
            self._table = Table.of(board, secrets, self._guesses)
            self._all = np.arange(len(secrets))

    @property
    def exact(self) -> bool:
        return self._tries == 1 or (self._tries == 2 and self._board.size <= WIDEST)

    def wins(self, guess: Code) -> int:
        """How many of the secrets can be cracked in the tries left, if this guess comes next."""
        if self._tries == 1:
            return int(guess in self._secrets)
        answers = self._secrets.answers(guess)
        different = np.flatnonzero(np.bincount(answers))
        if self._tries == 2:
            return len(different)
        return sum(self._most_wins(self._all[answers == one], self._tries - 1) for one in different)

    def best(self, usual: Code, work: int = WORK) -> Code:
        """The usual guess, unless another is found to win more."""
        most = self.wins(usual)
        if most == len(self._secrets):
            return usual
        if self._tries == 1:
            return usual if most else self._secrets.code(0)
        if self._tries == 2:
            return max(usual, self._most_answers(), key=self.wins)
        best = usual
        for number in self._ranked(self._all, self._tries):
            if self._spent > work or most == len(self._secrets):
                break
            if (wins := self._after(self._all, number, self._tries)) > most:
                most, best = wins, self._guesses.code(number)
        return best

    def _most_answers(self) -> Code:
        if len(self._secrets) <= WIDEST:
            return self._guesses.code(int(np.bitwise_count(self._table.seen(self._all)).argmax()))

        def fewer_answers(parts: NDArray[np.int32]) -> Costs:
            # Nearly a count of the answers, but the 0.1 power breaks ties for the hill climb.
            costs: Costs = -(parts**0.1).sum(axis=1).round(6)
            return costs

        return cheapest(self._board, self._secrets, spread(self._secrets, SAMPLE), fewer_answers)

    def _most_wins(self, group: Group, tries: int) -> int:
        if len(group) <= tries:
            return len(group)
        key = group.tobytes(), tries
        if key not in self._memo:
            self._memo[key] = self._search(group, tries)
        return self._memo[key]

    def _search(self, group: Group, tries: int) -> int:
        self._spent += SEEN_WORK + len(group) // 4
        # Two tries win one secret for each answer that the first can get.
        most = int(np.bitwise_count(self._table.seen(group)).max())
        if tries == 2 or most == len(group):
            return most
        for number in self._ranked(group, tries)[: WIDTHS.get(tries, 1)]:
            most = max(most, self._after(group, number, tries))
            if most == len(group):
                break
        return most

    def _after(self, group: Group, number: int, tries: int) -> int:
        self._spent += GUESS_WORK
        parts = self._table.parts(group, number)
        won = len(group) - sum(map(len, parts))
        return won + sum(self._most_wins(part, tries - 1) for part in parts)

    def _ranked(self, group: Group, tries: int) -> list[int]:
        """The likeliest guesses first, and those that only repeat another's sizes last."""
        self._spent += RANK_WORK + RANK_WORK_EACH * len(group)
        sizes = self._table.sizes(group)
        # A part yields all its secrets while it is small, and never more than its capacity.
        capacity = 0.9 * self._table.win ** (tries - 2)
        yields = capacity * np.tanh(np.arange(len(group) + 1) / capacity)
        likely = np.rint(yields * 2**20).astype(np.int64)[sizes].sum(axis=1)
        order = np.argsort(-likely, kind="stable")
        repeats = np.diff(likely[order], prepend=0) == 0
        ranked: list[int] = order[repeats.argsort(kind="stable")].tolist()
        return ranked
