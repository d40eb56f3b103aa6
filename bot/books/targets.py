"""The limits that each shipped book must keep to."""

import csv
from functools import cache
from typing import NamedTuple

from ..engine.board import Board
from ..engine.data import data_folder


class Target(NamedTuple):
    total: int | None  # guesses over all secrets; None where there is no figure to beat
    worst: int  # guesses in the longest game


@cache
def targets() -> dict[Board, Target]:
    with (data_folder() / "books" / "targets.csv").open(encoding="utf-8", newline="") as file:
        return {
            Board(int(row["pegs"]), int(row["colors"]), row["duplicates"] == "true"): Target(
                int(row["max_total"]) if row["max_total"] else None, int(row["max_worst"])
            )
            for row in csv.DictReader(file)
        }
