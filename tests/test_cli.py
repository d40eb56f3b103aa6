import os
import socket
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest
from click.testing import CliRunner

from bot.cli import NEEDS_A_PERSON, main
from bot.demo import demo
from bot.engine.board import Board
from bot.store.files import UnusableDatabase, sqlite3
from bot.store.opening import open_database

NOBODY = 65534


def mastermind(*arguments, typed=None):
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)


def test_run_without_a_token_says_how_to_get_one():
    result = mastermind("run")
    assert result.exit_code == NEEDS_A_PERSON
    (line,) = result.output.splitlines()
    assert "DISCORD_TOKEN" in line


def test_a_path_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path / "file" / "games.db", tmp_path):
        with pytest.raises(UnusableDatabase, match=f"Cannot write the database {path}"):
            open_database(path)


@pytest.mark.parametrize("name", ["games.db", "new.db", "new/games.db"])
def test_a_read_only_folder_is_named(name):
    with tempfile.TemporaryDirectory() as folder:  # tmp_path is closed to other users
        open_database(Path(folder, "games.db")).close()
        Path(folder, "games.db").chmod(0o666)
        Path(folder).chmod(0o555)
        me = os.getresuid()
        os.setresuid(me[0] or NOBODY, me[1] or NOBODY, me[2])  # root may write anywhere
        try:
            with pytest.raises(UnusableDatabase, match=f"write to the folder {folder}:"):
                open_database(Path(folder, name))
        finally:
            os.setresuid(*me)


def test_another_programs_database_is_left_alone(tmp_path):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE notes (text)")
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="another program"):
        open_database(path)
    assert path.read_bytes() == before


def test_a_piped_solo_game_goes_on_after_a_bad_line(monkeypatch):
    monkeypatch.setattr(Board, "random_code", lambda *_: (0, 2, 1, 0))
    result = mastermind("play", typed=b"\xef\xbb\xbfYYBB\r\n\r\npink\rYRGG\nrygr\n")
    assert "2 🟡🔴🟢🟢 🔳🔲🔲 1·2" in result.stdout
    assert "cracked it in 3 guesses" in result.stdout
    assert "can't read pink" in result.stderr
    assert not Path(os.environ["MASTERMIND_DB"]).exists()


def test_a_piped_bot_game_with_an_undo_and_an_audit():
    options = ("--mode", "bot", "--level", "knuth", "--tries", "2")
    result = mastermind("play", *options, typed="1 1\nundo\n0\n0\nRGPP\n")
    assert "1 🔴🔴🟢🟢 0·0\n❌ Row 1 should be 1·1" in result.stdout


def test_the_terminal_calls_the_eighth_color_blank():
    colors = mastermind("play", "--colors", "8", typed="quit\n").stdout.splitlines()[0]
    assert "blank" in colors and "none" not in colors


def test_piped_input_is_never_told_to_slow_down():
    result = mastermind("play", "--tries", "0", typed="xx\n" * 200 + "quit\n")
    assert "Given up" in result.stdout


def test_a_terminal_game_can_be_given_up_or_cut_short():
    assert "Given up" in mastermind("play", typed="quit\n").stdout
    assert "input ended" in mastermind("play", typed="").stdout


def test_bulls_and_cows_in_the_terminal():
    played = mastermind("play", "--digits", "--mode", "bot", typed="4B\n").stdout
    assert "4 digits · 0–9 · no duplicates" in played and "4B0C" in played
    assert "cracked your code in 1" in played and "color" not in played.lower()
    assert "duplicates on" in mastermind("play", "--digits", "--duplicates", typed="").stdout


async def test_the_demo_serves_a_posted_board_on_loopback_without_the_real_database():
    async with demo() as preview, aiohttp.ClientSession() as session:
        assert preview.url.startswith("http://127.0.0.1:")
        async with session.get(preview.url) as page:
            assert page.status == 200
        assert "10 tries left" in str(await preview.snapshot())
    assert not Path(os.environ["MASTERMIND_DB"]).exists()


@pytest.mark.parametrize("ids", ["4", "2-1", "0,x", "", "-1"])
def test_shard_ids_outside_the_count_are_refused(ids):
    assert "takes 0 to 3" in mastermind("run", "--shard-count", "4", "--shard-ids", ids).output
    assert "needs --shard-count" in mastermind("run", "--shard-ids", ids).output


@pytest.mark.parametrize(
    "command", ["play <&-", "play >&-", "play >/dev/full", "--help >/dev/full"]
)
def test_input_or_output_that_cannot_be_used_is_one_line(command):
    result = subprocess.run(
        ["sh", "-c", f'"$0" -c "from bot.cli import main; main()" {command}', sys.executable],
        env={"PYTHONPATH": str(Path(__file__).parent.parent)},
        input="",
        capture_output=True,
        text=True,
    )
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1 and line.startswith("Error: Cannot")


def test_a_demo_on_a_busy_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = mastermind("demo", "--port", str(taken.getsockname()[1]))
    assert result.exit_code == 1
    assert "Cannot serve the demo" in result.output
    assert "could not bind port" in result.output


def test_a_level_in_the_terminal_needs_the_bot_to_guess():
    assert "--level needs --mode bot" in mastermind("play", "--level", "knuth").output
