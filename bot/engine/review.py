"""A finished game, row by row: what each guess cost, apart from how lucky it was."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from .board import Board
from .code import Code
from .reasons import first_broken
from .scoring import Clue, Feedback, score
from .solver.codes import Codes, all_codes, answer_number
from .solver.judge import Chance, Judge, Verdict, parts

ROWS_PER_PAGE = 8
LISTED = 8  # codes left, at most, for a row to list them
SLIGHT = 0.005  # a cost that shows as 0.00


@dataclass(frozen=True, slots=True)
class RowReview:
    number: int
    clue: Clue
    before: int  # codes left
    after: int
    contradicts: int | None  # the first earlier row that had ruled the guess out
    choice: float  # 1 for best play, 0 for a wasted guess
    luck: float | None  # the share of secrets that would have left more; None if it played no part
    pick: Code  # a best guess: the one played, if none was better
    cost: float | None = None  # guesses lost on average against best play
    chance: Chance | None = None  # instead of a cost, where the tries were running out
    exact: bool = False  # otherwise the cost or the chance is an estimate
    left: tuple[Code, ...] = ()  # the codes after the row, if they are few and it did not win
    right_answer: Feedback | None = None  # only if the row was answered wrongly


@dataclass(frozen=True, slots=True)
class GameReview:
    rows: tuple[RowReview, ...]

    def page(self, page: int) -> list[RowReview]:
        return list(self.rows[page * ROWS_PER_PAGE : (page + 1) * ROWS_PER_PAGE])

    @property
    def cost(self) -> float | None:
        """The sum over the rows that have a cost, if any has."""
        costs = [row.cost for row in self.rows if row.cost is not None]
        return sum(costs) if costs else None

    @property
    def exact(self) -> bool:
        """Whether that sum is."""
        return all(row.exact for row in self.rows if row.cost is not None)

    @property
    def costliest(self) -> RowReview | None:
        """The worst choice, among the positions that true answers led to. None if all were best."""
        wrong = next((row.number for row in self.rows if row.right_answer), None)
        faulty = (row for row in self.rows[:wrong] if row.choice <= 1 - SLIGHT)
        return min(faulty, key=lambda row: row.choice, default=None)


def review(
    board: Board,
    clues: Sequence[Clue],
    page: int,
    tries: int | None = None,
    secret: Code | None = None,
) -> list[RowReview]:
    """One page of `review_game`."""
    return review_game(board, clues, tries, secret).page(page)


def review_game(
    board: Board, clues: Sequence[Clue], tries: int | None = None, secret: Code | None = None
) -> GameReview:
    """Stops early if wrong answers left no code. With the secret, it marks those answers."""
    return _review_game(board, tuple(clues), tries, secret)


# Every page needs the whole game for its total, so turning a page finds it here.
@lru_cache(maxsize=32)
def _review_game(
    board: Board, clues: tuple[Clue, ...], tries: int | None, secret: Code | None
) -> GameReview:
    judge, secrets, honest = Judge(board), all_codes(board), True
    rows: list[RowReview] = []
    for index, clue in enumerate(clues):
        if not secrets:
            break
        earlier = clues[:index]
        verdict = judge.verdict(earlier, secrets, clue.guess, tries - index if tries else None)
        after = secrets.fitting(clue)
        answer = score(secret, clue.guess) if secret else clue.feedback
        honest = honest and answer == clue.feedback
        listed = len(after) <= LISTED and clue.feedback.black < board.pegs
        rows.append(
            RowReview(
                index + 1,
                clue,
                len(secrets),
                len(after),
                first_broken(earlier, clue.guess),
                _choice(verdict),
                _luck(board, secrets, clue) if after and honest else None,
                verdict.pick,
                verdict.cost,
                verdict.chance,
                verdict.exact,
                tuple(map(after.code, range(len(after)))) if listed else (),
                None if answer == clue.feedback else answer,
            )
        )
        secrets = after
    return GameReview(tuple(rows))


def _choice(verdict: Verdict) -> float:
    if verdict.chance:
        return verdict.chance.played / verdict.chance.best
    return 1 - (verdict.cost or 0)


def _luck(board: Board, secrets: Codes, clue: Clue) -> float | None:
    sizes = parts(board, secrets, clue.guess)
    left = sizes.copy()
    left[answer_number(score(clue.guess, clue.guess))] = 0  # a win leaves nothing to find
    got = left[answer_number(clue.feedback)]
    worse, same = int(sizes[left > got].sum()), int(sizes[left == got].sum())
    return None if same == len(secrets) else (worse + same / 2) / len(secrets)
