"""A setting that is almost right works, or gets one line that names the slip."""

import os
from pathlib import Path

import pytest

from bot import config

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
    assert TOKEN not in caplog.text


@pytest.mark.parametrize(
    ("content", "slip"),
    [
        ("TOKEN=x", "Line 1 of .env"),
        ("# mine\n\n\ndiscord_token={}", "Line 4 of .env"),
        ("DISCORD_TOEKN={}", "Line 1 of .env"),
        ("{}", "Line 1 of .env"),
        ("DISCORD_TOKEN=\n{}", "Line 2 of .env"),
        ("DISCORD_TOKEN: {}", "Line 1 of .env"),
        ("set DISCORD_TOKEN={}", "Line 1 of .env"),
        ('DISCORD_TOKEN="{}', "Line 1 of .env"),
        ("DISCORD_TOKEN=<{}>", "is not a token"),
        ("DISCORD_TOKEN={}\u200b", "is not a token"),
        ("DISCORD_TOKEN_FILE={}", "Cannot read the file"),
    ],
)
def test_a_token_that_is_not_used_is_named(content, slip):
    Path(".env").write_text(content.format(TOKEN), "utf-8")
    assert slip in refusal(config.token)


def test_what_belongs_to_other_programs_is_no_slip():
    Path(".env").write_text(f"# DISCORD_TOKEN={TOKEN}\nDISCORD_TOKEN=\nNPM_TOKEN=y\n")
    Path(".env.example").write_text("DISCORD_TOKEN=\nMASTERMIND_DB=x.db\n")
    os.environ.update(TOKEN="x", API_TOKEN="x", MASTERMIND_PORT="tcp://service", MASTERMIND_DB='""')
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
        ("", "utf-8", "not a token"),
        ("{}\nmore", "utf-8", "not a token"),
        ("DISCORD_TOKEN={}", "utf-8", "not a token"),
        ("{}", "utf-16", "UTF-8"),
    ],
)
def test_a_token_file_that_cannot_be_used_says_why(content, encoding, slip):
    Path("mine").write_text(content.format(TOKEN), encoding)
    os.environ["DISCORD_TOKEN_FILE"] = "mine"
    assert slip in refusal(config.token)


@pytest.mark.parametrize(
    ("file", "encoding", "slip"),
    [
        (".env", "utf-8", "control character"),
        (".env", "utf-16", "UTF-8"),
        (".env.txt", None, ".txt"),
    ],
)
def test_a_database_setting_that_is_not_read_as_meant_starts_no_new_database(file, encoding, slip):
    Path(file).write_text(r'MASTERMIND_DB="data\bot.db"', encoding)
    assert slip in refusal(config.database_path)


def test_quotes_kept_in_the_environment_are_dropped():
    os.environ.update(MASTERMIND_DB='"Ann\'s games.db"', MASTERMIND_HEALTH_PORT="'8080'")
    assert (config.database_path(), config.health_port()) == (Path("Ann's games.db"), 8080)


@pytest.mark.parametrize("port", ["0", "65536", "9" * 5000, TOKEN])
def test_a_bad_port_is_not_repeated(port):
    os.environ["MASTERMIND_HEALTH_PORT"] = port
    assert "in the environment must be a port" in refusal(config.health_port)
