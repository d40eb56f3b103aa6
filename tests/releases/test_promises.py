"""Whatever a release offered still works, and the check notices when it does not."""

import json
from pathlib import Path

import pytest

from tests.releases import promises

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
    old, new = (released(FOLDERS[0]) for _ in range(2))
    new[part][command].setdefault(option, {}).update(change)
    assert len(promises.broken(old, new)) == breaks


def test_what_is_gone_is_a_break():
    old, new = released(FOLDERS[0]), released(FOLDERS[0])
    del new["commands"]["/mastermind hint"], new["cli"]["mastermind run"]["--shard-ids"]
    new["environment"].remove("MASTERMIND_DB")
    lines = "\n".join(promises.broken(old, new))
    for name in ("/mastermind hint", "--shard-ids", "MASTERMIND_DB"):
        assert name in lines
