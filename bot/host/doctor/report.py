"""What the doctor found, a line at a time."""

from collections import Counter
from enum import Enum
from functools import partial
from typing import NamedTuple

import click


class Verdict(Enum):
    OK = click.style("ok  ", fg="green")
    TODO = click.style("todo", fg="yellow")  # `mastermind run` will do it
    WARN = click.style("warn", fg="yellow")  # the bot works, but not all of it
    FAIL = click.style("FAIL", fg="red", bold=True)


class Finding(NamedTuple):
    verdict: Verdict
    text: str


ok = partial(Finding, Verdict.OK)
todo = partial(Finding, Verdict.TODO)
warn = partial(Finding, Verdict.WARN)
fail = partial(Finding, Verdict.FAIL)  # its text names the fix


class Report:
    """Prints each finding as it is added, and a summary on `close`."""

    def __init__(self) -> None:
        self._verdicts: Counter[Verdict] = Counter()

    @property
    def failures(self) -> int:
        return self._verdicts[Verdict.FAIL]

    def add(self, subject: str, finding: Finding) -> None:
        self._verdicts[finding.verdict] += 1
        # Strangers name servers, and a name must not steer the terminal.
        text = "".join(letter if letter.isprintable() else " " for letter in finding.text)
        click.echo(f"{finding.verdict.value}  {subject:<22}  {text}")

    def close(self, links: dict[str, str]) -> None:
        click.echo()
        for purpose, link in links.items():
            click.echo(f"{purpose}: {link}")
        if self.failures:
            click.echo(f"{self.failures} to fix.")
            return
        verdict = "Nothing stops the bot." if self._verdicts[Verdict.WARN] else "Nothing to fix."
        if self._verdicts[Verdict.TODO]:
            click.echo(f"{verdict} Next, start it with `mastermind run`.")
        else:
            click.echo(f"{verdict} While it runs, type /mastermind new in Discord.")
