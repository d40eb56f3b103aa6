"""Whatever a release offered still works, and the check notices when it does not."""

import json
from pathlib import Path

import pytest

from tests.releases import promises, signatures

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/release.json"))


def released(folder):
    return json.loads((folder / "promises.json").read_text("utf-8"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
async def test_everything_that_it_offered_still_works(world, folder):
    assert promises.broken(released(folder), promises.offered(world.commands())) == []


@pytest.mark.parametrize(
    ("part", "command", "option", "change", "breaks"),
    [
        ("commands", "/mastermind new", "pegs", {"max_value": 5}, True),
        ("commands", "/mastermind new", "pegs", {"min_value": 3}, True),
        ("commands", "/mastermind new", "pegs", {"min_value": 1, "max_value": 8}, False),
        ("commands", "/mastermind new", "pegs", {"type": "string"}, True),
        ("commands", "/mastermind new", "pegs", {"required": True}, True),
        ("commands", "/mastermind new", "pegs", {"choices": [4]}, True),
        ("commands", "/mastermind new", "level", {"choices": ["perfect", "knuth"]}, True),
        ("commands", "/mastermind new", "speed", {"required": True}, True),
        ("commands", "/mastermind new", "speed", {"required": False}, False),
        ("commands", "/mastermind guess", "code", {"required": False}, False),
        ("commands", "/mastermind guess", "code", {"max_length": 6}, True),
        ("cli", "mastermind play", "--tries", {"max_value": 20}, True),
        ("cli", "mastermind play", "--mode", {"choices": ["solo", "bot", "other"]}, False),
        ("cli", "mastermind demo", "--open", {"type": "text"}, True),
    ],
)
def test_only_a_narrower_option_is_a_break(part, command, option, change, breaks):
    old, new = (released(FOLDERS[0]) | {"python": {}} for _ in range(2))
    new[part][command].setdefault(option, {}).update(change)
    assert len(promises.broken(old, new)) == breaks


def test_what_is_gone_is_a_break(monkeypatch):
    old, new = released(FOLDERS[0]), released(FOLDERS[0])
    del new["commands"]["/mastermind hint"], new["cli"]["mastermind run"]["--shard-ids"]
    new["environment"].remove("MASTERMIND_DB")
    monkeypatch.delattr("bot.engine.game.Game.undo")
    monkeypatch.setattr("bot.engine.scoring.score", lambda secret, guess, board: None)
    lines = "\n".join(promises.broken(old, new))
    for name in ("/mastermind hint", "--shard-ids", "MASTERMIND_DB", "Game.undo", "scoring:score"):
        assert name in lines


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ("def(a, b=...)", "def(a, b=..., c=..., *, d=...)", True),
        ("def(a, b)", "def(a, b=...)", True),
        ("def(a, /)", "def(b)", True),
        ("def(a, *, b)", "def(a, b)", True),
        ("def(a, b=...)", "def(a, b)", False),
        ("def(a, b)", "def(b, a)", False),
        ("def(a, b=...)", "def(a, c=..., b=...)", False),
        ("def(a)", "def(b)", False),
        ("def(a)", "def(*, a)", False),
        ("def(a)", "def(a, *, b)", False),
        ("def(*args)", "def(a=...)", False),
        ("def(a)", "async(a)", False),
        ("def(self)", "value", False),
        ("value", "def(self)", False),
        ("class Exception(*args)", "class Refusal Exception(*sentences)", True),
        ("class Refusal Exception(*args)", "class Exception(*args)", False),
        ("equal to 'solo'", "equal to 'alone'", False),
    ],
)
def test_a_signature_fits_if_every_old_call_binds(old, new, fits):
    assert signatures.compatible(old, new) == fits
