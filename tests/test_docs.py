"""Nothing that a player or a host can use goes undocumented."""

import re
from pathlib import Path

from bot.cli import main
from bot.render.screen import Action

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
DOCS = "\n".join(page.read_text("utf-8") for page in PAGES)


async def test_every_slash_command_is_in_the_docs_with_its_options_and_in_help(world):
    listing = await world.alice.press(await world.alice.run("help"), "Commands")
    for command in world.commands()["options"]:
        options = (o["name"] if o["required"] else f"[{o['name']}]" for o in command["options"])
        assert f"`{' '.join(['/mastermind', command['name'], *options])}`" in DOCS
        assert re.search(rf"^/mastermind {command['name']}\s", listing.text, re.M)


def test_every_cli_command_and_environment_variable_is_in_the_docs():
    for name, command in main.commands.items():
        assert command.hidden or f"mastermind {name}" in DOCS
    variables = re.findall(r'setting\("(\w+)"\)', (ROOT / "bot/config.py").read_text("utf-8"))
    assert variables
    for variable in variables:
        assert f"`{variable}`" in DOCS


async def test_every_action_has_a_value_of_its_own_and_a_handler(world):
    declared = [action for family in Action.__subclasses__() for action in family]
    router = world.env.bot.cogs["Router"]
    assert sorted({*router.clicks, *router.forms}) == sorted(declared)


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")([\w./]+\.(?:md|png))', page.read_text("utf-8")):
            assert (page.parent / link).exists(), link
