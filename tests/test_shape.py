"""The rules of the design that no import check can hold."""

import re
from pathlib import Path

import bot.engine
from bot.engine.modes import MODES

ROOT = Path(__file__).parent.parent


def lines_matching(pattern, *packages):
    return [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for package in packages
        for path in (ROOT / "bot" / package).rglob("*.py")
        for line in path.read_text("utf-8").splitlines()
        if re.search(pattern, line)
    ]


def test_nothing_outside_the_engine_asks_which_mode_it_has():
    named = "|".join(name.upper() for name in MODES)
    asks = rf"\bMaker\b|mode(\.name)? (is|==|!=|in) (not )?[(\"']?({named}|{'|'.join(MODES)})\b"
    assert re.search(asks, "if game.mode is not DAILY") and re.search(asks, 'mode.name == "bot"')
    assert lines_matching(asks, "cogs", "render", "service") == []


def test_the_engine_and_the_store_name_no_slash_command():
    assert lines_matching(r"/mastermind|\{\w+_command\}\W*[.\"]$", "service")
    names_one = r"/mastermind|\".*\{\w+_command\}.*\"[,)]*$"
    found = lines_matching(names_one, "engine", "store")
    assert [line for line in found if '"""' not in line] == []


def test_the_example_in_the_docs_runs_on_the_declared_api_alone(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    assert set(re.findall(r"^from (\S+)", example, re.M)) == {"bot.engine"}
    exec(example, {})
    assert capsys.readouterr().out.splitlines()[-1] == "cracked in 4"
    for name in bot.engine.__all__:
        assert f"`{name}" in (ROOT / "docs/api.md").read_text("utf-8")
        assert hasattr(bot.engine, name)
