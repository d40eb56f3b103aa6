"""The rules of the design that no import check can hold."""

import pkgutil
import re
from pathlib import Path

import bot.engine

ROOT = Path(__file__).parent.parent
API = (ROOT / "docs/api.md").read_text("utf-8")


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
