"""Each kind of button keeps the custom id that releases have posted, and is read back the same."""

from dataclasses import replace

import pytest

from bot.delivery.components import decode, encode
from bot.engine.board import Board
from bot.engine.coach.puzzles import Difficulty
from bot.engine.code import Feedback
from bot.engine.draft import Draft
from bot.engine.game import Game
from bot.engine.modes import HOST, Ladder
from bot.engine.preferences import Preferences
from bot.engine.settings import Wish
from bot.engine.standings import Period
from bot.engine.view import Pad
from bot.render.answering import decode_score, encode_score
from bot.render.channel import decode_backing, encode_backing
from bot.render.entering import Enter, decode_pad, decode_rows_seen, encode_pad, encode_play
from bot.render.lesson import LessonPress
from bot.render.notices import NotedGuess
from bot.render.preferences import Prefer, SettingsPress
from bot.render.puzzles import PuzzlePress
from bot.render.standings import LADDERS, PERIODS, Rank, TablePress

GAME = replace(Game.begin(Wish().settings(Board()), 1), id=7, revision=3).visible()
PAD = Pad(Wish(HOST, 4, 6, True).settings(Board()), 7, 99, Draft.empty(4))


@pytest.mark.parametrize(
    ("text", "kind", "actions"),
    [
        ("mm1:guess-in:7:99:0", NotedGuess(game=7, note=99), []),
        ("mm1:lesson-step:0:0:2", LessonPress(step=2), []),
        ("mm1:lesson-step:0:1:2", LessonPress(step=2, mistake=0), []),
        ("mm1:puzzle:7:0:3", PuzzlePress(Difficulty.HARD, leaving=7), []),
        ("mm1:ranks-post:0:0:10", TablePress(Ladder.SOLO, Period.MONTH), [Rank.POST]),
        ("mm1:reset:1:0:0", SettingsPress(True), [Prefer.RESET]),
        ("mm1:theme:0:0:2", SettingsPress(False, Preferences(theme="digits")), [Prefer.THEME]),
        (
            "mm1:language:0:0:25701",
            SettingsPress(False, Preferences(language="de")),
            [Prefer.LANGUAGE],
        ),
        ("mm1:language:0:0:0", SettingsPress(False, Preferences(language="")), [Prefer.LANGUAGE]),
        ("mm1:pegs:1:0:5", SettingsPress(True, Preferences(pegs=5)), [Prefer.PEGS]),
        (
            "mm1:duplicates:1:0:0",
            SettingsPress(True, Preferences(duplicates=False)),
            [Prefer.DUPLICATES],
        ),
    ],
)
def test_a_kind_with_fields_of_its_own(text, kind, actions):
    assert encode(kind.encode(*actions)) == text
    assert type(kind).decode(decode(text)) == kind


@pytest.mark.parametrize(
    ("text", "press", "read", "meaning"),
    [
        ("mm1:score:7:3:21", encode_score(GAME, Feedback(2, 1)), decode_score, Feedback(2, 1)),
        (
            "mm1:back-row:7:3:10052",
            encode_backing(GAME, (0, 0, 5, 2)),
            decode_backing,
            (0, 0, 5, 2),
        ),
        ("mm1:submit:7:3:1", encode_play(GAME, Enter.SUBMIT), decode_rows_seen, 0),
        ("mm1:fill:7:99:2:host:4:6:1:10:0:", encode_pad(PAD, Enter.FILL, 2), decode_pad, PAD),
    ],
)
def test_a_kind_on_a_board_or_a_pad(text, press, read, meaning):
    assert encode(press) == text
    assert read(decode(text)) == meaning


def test_every_leaderboard_has_a_number_of_its_own():
    tables = [TablePress(ladder, period) for ladder in LADDERS for period in PERIODS]
    assert [TablePress.decode(table.encode(Rank.SWITCH)) for table in tables] == tables
