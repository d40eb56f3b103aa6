"""`mastermind doctor`, as a process beside the loopback Discord."""

import re
import shutil
from collections import Counter
from pathlib import Path

import click
import pytest

from bot.cli import main
from bot.store.files import side_folder
from bot.store.opening import open_database
from tests.support import limits
from tests.support.damage import spoil_an_index
from tests.support.loopback import channels, payloads
from tests.support.loopback.faults import HANG_UP
from tests.support.loopback.games import begin
from tests.support.loopback.server import SERVERS, TOKEN
from tests.support.loopback.waiting import until

READS = {"log_in", "application", "list_servers", "get_commands", "list_emoji", "get_channel"}
BOTH_INSTALLS = (payloads.SERVER_INSTALL, payloads.USER_INSTALL)
SILENT = 1 << 12


class Visit:
    def __init__(self, output, requests):
        self.output, self.requests = output, requests
        self.lines = re.findall(r"^(ok|todo|warn|FAIL) +(\S.*?)  +(.*)$", output, re.M)

    def marked(self, mark):
        return {subject: text for found, subject, text in self.lines if found == mark}

    @property
    def failed(self):
        return self.marked("FAIL")

    def samples(self, mark):
        return [text for *head, text in self.lines if head == [mark, "Sample"]]


async def doctor(stage, *arguments, **settings):
    """Every visit only reads, stays off the gateway, and fails exactly if a line does."""
    requests, logins = Counter(stage.discord.requests), len(stage.gateway.identified)
    process = await stage.launch("doctor", *arguments, **settings)
    code = await process.exited()
    visit = Visit(process.log, stage.discord.requests - requests)
    assert visit.lines and code == bool(visit.failed), visit.output
    assert set(visit.requests) <= READS | ({"post_sample"} if arguments else set())
    assert len(stage.gateway.identified) == logins
    return visit


def impatient():
    """The entry point, with less time for Discord to answer."""
    from bot.host import doctor

    doctor.PATIENCE = 1
    main()


@pytest.fixture
async def has_run(stage, bot):
    await bot.stop()


async def test_beside_a_running_bot_all_passes_and_play_goes_on(stage, alice):
    board, guesses = await begin(stage, alice)
    await until(lambda: "Backed up" in stage.processes[0].log)
    visit = await doctor(stage)
    assert [mark for mark, *_ in visit.lines] == ["ok"] * 12
    passed = visit.marked("ok")
    assert passed["Servers"].startswith(f"In {len(SERVERS)}:")
    assert str(stage.database) in passed["Database"]
    assert f"client_id={payloads.APPLICATION}&scope=bot" in visit.output
    assert "integration_type" not in visit.output
    await alice.run("guess", code=guesses[0])
    assert stage.stored(board.game) == guesses[:1]


async def test_before_the_first_run_nothing_fails_and_nothing_is_made(stage):
    stage.discord.emoji.have_none()
    visit = await doctor(stage, MASTERMIND_DB=stage.folder / "new" / "games.db")
    assert not visit.failed
    assert set(visit.marked("todo")) == {
        "Database",
        "Backups",
        "Commands",
        "Peg art",
    }
    assert not list(stage.folder.iterdir())


async def test_it_says_where_each_setting_came_from(stage):
    (stage.folder / "secret").write_text(TOKEN)
    (stage.folder / ".env").write_text(
        "DISCORD_TOKEN_FILE=secret\nMASTERMIND_DB=other.db\nMASTERMIND_HEALTH_PORT=8123\n"
    )
    passed = (await doctor(stage, DISCORD_TOKEN=None)).marked("ok")
    assert "DISCORD_TOKEN_FILE, from .env" in passed["DISCORD_TOKEN"]
    assert "the environment" in passed["MASTERMIND_DB"]
    assert passed["MASTERMIND_HEALTH_PORT"] == "From .env."


async def test_every_slip_in_the_settings_is_named_in_one_visit(stage):
    (stage.folder / ".env").write_text(f"TOKEN={TOKEN}\n")
    visit = await doctor(stage, DISCORD_TOKEN=None, MASTERMIND_DB="a\b", MASTERMIND_HEALTH_PORT="x")
    assert "make it DISCORD_TOKEN" in visit.failed["DISCORD_TOKEN"]
    assert "control character" in visit.failed["MASTERMIND_DB"]
    assert "port number" in visit.failed["MASTERMIND_HEALTH_PORT"]
    assert not visit.requests


@pytest.mark.parametrize(
    ("token", "subject", "asked"), [(None, "DISCORD_TOKEN", 0), ("a-mistyped-one", "Token", 1)]
)
async def test_without_a_good_token_it_says_how_to_get_one(stage, token, subject, asked):
    visit = await doctor(stage, DISCORD_TOKEN=token)
    assert list(visit.failed) == [subject] and "Reset Token" in visit.failed[subject]
    assert visit.requests.total() == asked and "a-mistyped-one" not in visit.output


async def test_an_outage_is_named_once(stage):
    stage.faults.fail(HANG_UP, "list_servers", "get_commands", "list_emoji")
    (fix,) = (await doctor(stage, "--channel", channels.TEXT)).failed.values()
    assert "Could not reach Discord" in fix


async def test_a_discord_that_never_answers_is_given_up_on(stage):
    stage.faults.hold("log_in")
    visit = await doctor(stage, entry_point="tests.process.test_doctor:impatient")
    assert "Could not reach Discord" in visit.failed["Token"]


async def test_one_refused_request_does_not_hide_the_other_checks(stage):
    stage.faults.fail(50001, "get_commands")
    visit = await doctor(stage)
    assert list(visit.failed) == ["Commands"] and "50001" in visit.failed["Commands"]
    assert "Peg art" in visit.marked("ok")


async def test_each_fault_at_discord_gets_its_fix(stage, monkeypatch):
    open_database(stage.database).close()
    portal = {"interactions_endpoint_url": "https://a.invalid/k3y", "bot_require_code_grant": True}
    monkeypatch.setattr(payloads, "PORTAL", portal)
    stage.gateway.servers = []
    stage.discord.emoji.ids.popitem()
    visit = await doctor(stage)
    assert "Code Grant" in visit.failed["Install types"]
    assert "Interactions Endpoint URL" in visit.failed["Interactions endpoint"]
    assert "invite link" in visit.failed["Servers"] and "scope=bot" in visit.output
    assert "not registered" in visit.failed["Commands"]
    assert "lacks 1 of" in visit.failed["Peg art"]
    assert "5 to fix" in visit.output and "k3y" not in visit.output


async def test_stale_commands_are_named_and_a_restart_mends_them(stage, has_run, monkeypatch):
    (root,) = stage.discord.commands
    commands = {command["name"]: command for command in root["options"]}
    commands["new"]["options"].pop()
    commands["hint"]["name"] = "clue"
    monkeypatch.setattr(payloads, "INSTALL_TYPES", BOTH_INSTALLS)
    assert "clue, hint, new, install types." in (await doctor(stage)).failed["Commands"]
    await (await stage.start()).stop()
    visit = await doctor(stage)
    assert not visit.failed and "integration_type=1" in visit.output


async def test_a_bot_for_accounts_alone_needs_no_server(stage, monkeypatch):
    monkeypatch.setattr(payloads, "INSTALL_TYPES", (payloads.USER_INSTALL,))
    stage.gateway.servers = []
    visit = await doctor(stage)
    assert not visit.failed and "scope=bot" not in visit.output


async def test_any_name_of_a_server_stays_text_on_any_terminal(stage, monkeypatch):
    monkeypatch.setattr(payloads, "SERVER_NAME", "さくら\x07\nFAIL  Token  x")
    stage.forks = False
    visit = await doctor(stage, PYTHONIOENCODING="cp1252")
    assert not visit.failed and "\x07" not in visit.output


async def test_an_older_database_is_not_migrated(stage):
    shutil.copy(Path(__file__).parents[1] / "releases/1.0.0/games.db", stage.database)
    before = stage.database.read_bytes()
    assert "upgrades" in (await doctor(stage)).marked("todo")["Database"]
    assert stage.database.read_bytes() == before and not side_folder(stage.database).exists()


async def test_an_index_that_disagrees_with_its_table_is_damage(stage):
    open_database(stage.database).close()
    spoil_an_index(stage.database)
    assert "mastermind restore" in (await doctor(stage)).failed["Database"]


async def test_a_default_install_without_the_bot_user_is_named(stage, monkeypatch):
    default = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    monkeypatch.setattr(payloads, "PORTAL", {"integration_types_config": {"0": default}})
    assert "add `bot`" in (await doctor(stage)).marked("warn")["Install types"]


async def test_a_database_that_the_bot_would_refuse_fails(stage):
    stage.sql("CREATE TABLE recipes (name)")
    assert "another program's" in (await doctor(stage)).failed["Database"]
    beneath_a_file = await doctor(stage, MASTERMIND_DB=stage.database / "games.db")
    assert "is a file, not a folder" in beneath_a_file.failed["Database"]


async def test_samples_are_posted_quietly_in_the_bots_own_pegs_and_are_inert(stage, alice):
    await begin(stage, alice)
    stage.faults.fail(429, "post_sample", times=1)
    visit = await doctor(stage, "--channel", f"<#{channels.TEXT}>")
    names, posted = visit.samples("ok"), stage.discord.public(channels.TEXT)
    assert not visit.failed and len(set(names)) == len(posted)
    assert len(names) == 9, "docs/hosting.md says how many"
    assert f"<:pB:{stage.discord.emoji.ids['pB']}>" in str(posted[0].components)
    assert all(message.flags & SILENT for message in posted)

    buttons = [(sent, button) for sent in posted for button in limits.buttons(sent.components)]
    assert all(button["disabled"] for _, button in buttons)
    games = stage.sql("SELECT * FROM games")
    by_action = {each["custom_id"].split(":")[1]: (sent, each) for sent, each in buttons}
    for message, button in by_action.values():
        data = {"custom_id": button["custom_id"], "component_type": limits.BUTTON}
        press = stage.discord.interact(alice, payloads.COMPONENT, data, message)
        assert "don't know that button" in (await until(lambda p=press: p.original)).text
    assert stage.sql("SELECT * FROM games") == games


async def test_a_rejected_sample_is_named_with_the_reason_and_the_rest_are_posted(stage):
    stage.discord.emoji.have_none()
    stage.faults.fail(50035, "post_sample", times=1)
    link = f"https://discord.com/channels/{SERVERS[0]}/{channels.THREAD}"
    visit = await doctor(stage, "--channel", link)
    (rejected,) = visit.samples("FAIL")
    assert rejected.startswith("Classic board") and channels.REASON in rejected
    posted = stage.discord.public(channels.THREAD)
    assert len(posted) == len(visit.samples("ok")) == 8
    assert not any("<:" in str(message.components) for message in posted)


@pytest.mark.parametrize(
    ("channel", "fault", "fix", "posts"),
    [
        (channels.TEXT, (50013, "post_sample"), "Send Messages", 1),
        (channels.TEXT, (50001, "get_channel"), "View Channel", 0),
        (channels.THREAD, (50083, "post_sample"), "archived", 1),
        (channels.TEXT, (403, "post_sample"), "HTTP 403", 1),
        (channels.UNKNOWN, None, "no such channel", 0),
        (channels.FORUM, None, "text channel", 0),
        (channels.DIRECTORY, None, "text channel", 0),
    ],
)
async def test_what_is_wrong_with_the_channel_is_named_once(stage, channel, fault, fix, posts):
    if fault:
        stage.faults.fail(*fault)
    visit = await doctor(stage, "--channel", channel)
    assert visit.output.count("FAIL") == 1 and fix in visit.failed["Channel"]
    assert visit.requests["post_sample"] == posts


def channel_of(text):
    return main.commands["doctor"].make_context("doctor", ["--channel", text]).params["channel"]


@pytest.mark.parametrize(
    "text",
    [
        *("123", " 123 ", "<#123>", "#123", "'<#123>'", "discord.com/channels/9/123"),
        *("https://ptb.discord.com/channels/9/123/", "<https://discordapp.com/channels/9/123/7>"),
    ],
)
def test_a_channel_can_be_pasted_in_any_of_its_forms(text):
    assert channel_of(text) == 123


@pytest.mark.parametrize("text", ["", "0", "#games", "<@123>", "9" * 20, "discord.com/channels/9"])
def test_what_is_no_channel_is_refused(text):
    with pytest.raises(click.BadParameter, match="Copy Link"):
        channel_of(text)
