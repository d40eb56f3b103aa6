"""The rules of the design that no import check can hold."""

import ast
import pkgutil
import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

import pytest

import bot.engine
from bot.engine import modes
from bot.engine.board import Board
from bot.engine.game import Ending
from bot.engine.modes import MODES
from tests.render import fullest

ROOT = Path(__file__).parent.parent
API = (ROOT / "docs/api.md").read_text("utf-8")
OUTSIDE_THE_ENGINE = ("cogs", "delivery", "render", "service", "store")
OWN_FILES = {
    "bot": "/answering",
    "daily": "/daily",
    "puzzle": "/puzzles",
    "own-codes": "/duels",
    "guided": "/guided",
}
# These only look as if they asked for a mode.
INNOCENT = {
    "wish.level",  # an option, which is stored and shown if it is set
    "chosen.level",
    "board.ladder is Ladder.DUELS",  # a leaderboard's, not a game's
}


def sources(*packages):
    for package in packages:
        for path in (ROOT / "bot" / package).rglob("*.py"):
            yield path.relative_to(ROOT / "bot").as_posix(), path.read_text("utf-8")


def lines_matching(pattern, *packages):
    return [
        f"{name}: {line.strip()}"
        for name, source in sources(*packages)
        for line in source.splitlines()
        if re.search(pattern, line)
    ]


def conditions(source):
    """Whatever the code branches on, with each `and`, `or` and `not` taken apart."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.If() | ast.IfExp() | ast.While():
                yield node.test
            case ast.comprehension():
                yield from node.ifs
            case ast.BoolOp():
                yield from node.values
            case ast.UnaryOp(op=ast.Not()):
                yield node.operand
            case ast.Compare():
                yield node


class Names(dict):
    """The engine's classes and constants. Any other name stands for the thing."""

    def __init__(self, thing):
        known = vars(modes) | vars(bot.engine)
        super().__init__({name: known[name] for name in known if name[0].isupper()})
        self.thing = thing

    def __missing__(self, name):
        return self.thing


def sample(mode, ending):
    """Without what games of several modes may have or lack: a hint, given rows and par."""
    view = fullest.view(Board(), mode, 10, ending)
    return replace(view, game=replace(view.game, hinted=False, given=0, par=9))


def readings():
    """Ways to read a condition. Each has one view, game, settings or mode for every mode."""
    for ending in (None, Ending.CRACKED):
        views = {name: sample(mode, ending) for name, mode in MODES.items()}
        yield {name: Names(view) for name, view in views.items()}
        for part in map(attrgetter, ("game", "game.settings", "game.mode")):
            yield {name: Names(part(view)) for name, view in views.items()}


READINGS = list(readings())


def modes_singled_out(source):
    """The conditions that come out differently for one mode than for all the others."""
    for condition in dict.fromkeys(conditions(source)):
        text = ast.unparse(condition)
        for reading in READINGS:
            with suppress(AttributeError, KeyError, SyntaxError, TypeError):  # not that reading
                results = {mode: bool(eval(text, {}, names)) for mode, names in reading.items()}
                counts = Counter(results.values())
                yield from ((mode, text) for mode in MODES if counts[results[mode]] == 1)


@pytest.mark.parametrize(
    ("condition", "mode"),
    [
        ("game.mode is not DAILY", "daily"),
        ("mode.name == 'bot'", "bot"),
        ("view.game.day", "daily"),
        ("ready and not after.mode.one_answer", "puzzle"),
        ("rules.maker is Maker.HOST", "host"),
        ("game.ladder is Ladder.COOP", "coop"),
        ("game.mode.slot == 'retry'", "retry"),
        ("game.mode.codemaker.committed", "devious"),
    ],
)
def test_a_mode_is_recognized_under_any_name(condition, mode):
    assert {name for name, _ in modes_singled_out(f"if {condition}: pass")} == {mode}


def test_nothing_outside_the_engine_asks_which_mode_it_has():
    asked = {
        condition: f"{name}: it means {mode}"
        for name, source in sources(*OUTSIDE_THE_ENGINE)
        for mode, condition in modes_singled_out(source)
        if name != "render/samples.py"  # which makes up a game of each mode
        and OWN_FILES.get(mode, "none") not in name
    }
    assert asked.keys() == INNOCENT, asked


def test_one_file_uses_the_private_parts_of_discord_py():
    private = r"discord\.(http|webhook|shard|gateway|state)\b|\.http\.|(?<!self)(?<!cls)\._[a-z]"
    documented = r"\._(replace|asdict|fields|srcfile)\b"
    found = lines_matching(private, "cogs", "delivery", "host")
    files = {line.partition(":")[0] for line in found if not re.search(documented, line)}
    assert files == {"delivery/internals.py"}


def test_the_engine_and_the_store_name_no_slash_command():
    assert lines_matching(r"/mastermind|\{\w+_command\}\W*[.\"]$", "service")
    names_one = r"/mastermind|\".*\{\w+_command\}.*\"[,)]*$"
    found = lines_matching(names_one, "engine", "store")
    assert [line for line in found if '"""' not in line] == []


def test_the_example_in_the_docs_runs_on_the_declared_api_alone(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", API, re.S)
    assert set(re.findall(r"^from (\S+)", example, re.M)) == {"bot.engine"}
    exec(example, {})
    assert capsys.readouterr().out.splitlines()[-1] == "cracked in 4"


def test_the_docs_show_the_declared_api_and_each_name_is_there():
    rows = re.findall(r"^\| (`\w+`(?:, `\w+`)*) \|", API, re.M)
    assert sorted(re.findall(r"\w+", " ".join(rows))) == sorted(bot.engine.__all__)
    assert all(hasattr(bot.engine, name) for name in bot.engine.__all__)
    hosting = re.findall(r"^\| `(bot\.[\w.]+)", API, re.M)
    assert len(hosting) == 4 and all(callable(pkgutil.resolve_name(name)) for name in hosting)
