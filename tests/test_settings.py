"""A setting that is almost right works, or gets one line that names the slip."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot import config
from bot.cli import main

TOKEN = f"{'M' * 26}.G1a2b3.{'secret' * 6}"


@pytest.fixture(autouse=True)
def nothing_set(monkeypatch):
    monkeypatch.setattr(os, "environ", {})


def refusal(read):
    with pytest.raises(config.CannotStart) as refused:
        read()
    (line,) = str(refused.value).splitlines()
    assert "secret" not in line
    return line


@pytest.mark.parametrize(
    "content",
    [
        "DISCORD_TOKEN={}\n",
        "\ufeffDISCORD_TOKEN = '{}'\r\n",
        "export DISCORD_TOKEN={} # x",
        "DISCORD_TOKEN=Bot {}",
        "DISCORD_TOKEN=“{}”",
        "My settings\nTOKEN=another\nDISCORD_TOKEN={}",
    ],
)
def test_the_token_comes_from_dotenv_unless_the_environment_has_one(content, caplog):
    Path(".env").write_text(content.format(TOKEN), "utf-8")
    assert config.token() == TOKEN
    assert config.setting("DISCORD_TOKEN").source == ".env"
    os.environ["DISCORD_TOKEN"] = ' "xyz"\n'
    assert config.token() == "xyz"
    assert config.setting("DISCORD_TOKEN").source == "the environment"
    assert not caplog.records


@pytest.mark.parametrize(
    ("file", "content", "slip"),
    [
        (".env.txt", "DISCORD_TOKEN={}", "'.env.txt'"),
        ("env", "DISCORD_TOKEN={}", "'env'"),
        ("token.txt", "{}", "'token.txt'"),
        (".env", "TOKEN={}", "line 1 of .env sets TOKEN"),
        (".env", "# mine\n\n\ndiscord_token={}", "line 4 of .env sets discord_token"),
        (".env", "DISCORD_TOEKN={}", "sets DISCORD_TOEKN"),
        (".env", "TOKEN_FILE=x", "name it DISCORD_TOKEN_FILE"),
        (".env", "{}", "line 1 of .env was not used"),
        (".env", "KEY={}", "line 1 of .env was not used"),
        (".env", "DISCORD_TOKEN=\n{}", "line 2 of .env was not used"),
        (".env", "DISCORD_TOKEN: {}", "line 1 of .env was not used"),
        (".env", "set DISCORD_TOKEN={}", "line 1 of .env was not used"),
        (".env", '$env:DISCORD_TOKEN="{}"', "line 1 of .env was not used"),
        (".env", 'DISCORD_TOKEN="{}', "line 1 of .env was not used"),
        (".env", "MASTERMIND_DB=x.dbDISCORD_TOKEN={}", "line 1 of .env was not used"),
        (".env", "DISCORD_TOKEN=<{}>", "bracket"),
        (".env", "DISCORD_TOKEN={}\u200b", "invisible"),
        (".env", "DISCORD_TOKEN_FILE={}", "holds a token"),
    ],
)
def test_a_token_that_is_not_used_is_named(file, content, slip):
    Path(file).write_text(content.format(TOKEN), "utf-8")
    assert slip in refusal(config.token)


def test_a_misnamed_token_does_not_start_the_demo(monkeypatch):
    monkeypatch.setattr("bot.demo.demo", None)
    os.environ["DISCORD_BOT_TOKEN"] = TOKEN
    result = CliRunner().invoke(main, ["auto"], catch_exceptions=False)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert "the environment has DISCORD_BOT_TOKEN" in line


def test_what_belongs_to_other_programs_is_no_slip():
    Path(".env").write_text("# DISCORD_TOKEN=old\nDISCORD_TOKEN=\nDATABASE_URL=x\nNPM_TOKEN=y\n")
    Path(".env.example").write_text("DISCORD_TOKEN=\nMASTERMIND_DB=x.db\n")
    Path("env").mkdir()
    os.environ.update(GITHUB_TOKEN="x", MASTERMIND_PORT="tcp://service", MASTERMIND_DB='""')
    assert (config.token(), config.health_port()) == (None, None)
    assert config.database_path().name == "mastermind.db"


@pytest.mark.parametrize("content", ["{}\r\n", "\ufeff{}", "Bot {}", '"{}" \n'])
def test_a_token_file_is_read_as_people_save_it(content):
    Path("mine").write_text(content.format(TOKEN), "utf-8")
    os.environ["DISCORD_TOKEN_FILE"] = '"mine"'
    assert config.token() == TOKEN


@pytest.mark.parametrize(
    ("content", "encoding", "slip"),
    [
        ("", "utf-8", "empty"),
        ("{}\nmore", "utf-8", "more than one line"),
        ("DISCORD_TOKEN={}", "utf-8", "NAME="),
        ("{}", "utf-16", "UTF-8"),
        ("{}", "utf-16-le", "UTF-8"),
    ],
)
def test_a_token_file_that_cannot_be_used_says_why(content, encoding, slip):
    Path("mine").write_text(content.format(TOKEN), encoding)
    os.environ["DISCORD_TOKEN_FILE"] = "mine"
    assert slip in refusal(config.token)


@pytest.mark.parametrize(
    ("line", "slip"),
    [
        (r'MASTERMIND_DB="data\bot\x.db"', "double quotes"),
        (r"MASTERMIND_DB=data\games.db", "Windows path"),
        ("MASTERMIND_DB=sqlite:///x.db", "URL"),
        ("MASTERMIND_DB=:memory:", "URL"),
        ("MASTERMIND_DB=$HOME/x.db", "not expanded"),
        ("MASTERMIND_DB=${NOT_SET}/x.db", "not set"),
        ("MASTERMIND_DB=%APPDATA%/x.db", "not expanded"),
        ("MASTERMIND_DB=~nobody-at-all/x.db", "not expanded"),
        ("MASTERMIND_DB=data/", "folder"),
        ('MASTERMIND_DB=x.db"', "stray quote"),
        ("MASTERMIND_DB=x.db;", "punctuation"),
        (f"MASTERMIND_DB={TOKEN}", "holds a token"),
        ("MASTERMIND_DB=x.db DISCORD_TOKEN=secret", "another setting"),
        ("MASTERMIND_DB: x.db", "line 1"),
        ("MASTERMIND_DATABASE=x.db", "name it MASTERMIND_DB"),
    ],
)
def test_a_garbled_database_setting_starts_no_new_database(line, slip):
    Path(".env").write_text(line)
    assert slip in refusal(config.database_path)


def test_a_database_named_in_a_file_that_is_not_read_is_not_replaced_by_the_default():
    Path(".env.txt").write_text("MASTERMIND_DB=x.db", "utf-16")
    assert "'.env.txt'" in refusal(config.database_path)


def test_quotes_kept_in_the_environment_are_dropped_unless_the_file_has_them():
    os.environ.update(MASTERMIND_DB='"Ann\'s games.db"', MASTERMIND_HEALTH_PORT="'8080'")
    assert (config.database_path(), config.health_port()) == (Path("Ann's games.db"), 8080)
    Path(os.environ["MASTERMIND_DB"]).touch()
    assert config.database_path() == Path(os.environ["MASTERMIND_DB"])


@pytest.mark.parametrize("port", ["0", "65536", "9" * 5000, TOKEN])
def test_a_bad_port_is_not_repeated(port):
    os.environ["MASTERMIND_HEALTH_PORT"] = port
    assert "in the environment must be a port" in refusal(config.health_port)
