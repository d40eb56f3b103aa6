"""Cards, reviews and standings at their fullest fit Discord's limits."""

from collections import Counter

import pytest

from bot.cogs.components import Layout
from bot.engine.board import Board
from bot.engine.daily import Streak
from bot.engine.draft import Draft
from bot.engine.duel import Card, Duel, Stage
from bot.engine.game import Ending, Game, Row
from bot.engine.modes import DUEL
from bot.engine.review import ROWS_PER_PAGE, RowReview
from bot.engine.scoring import Feedback
from bot.engine.settings import Wish
from bot.engine.standings import Finish, Ladder, Leaderboard, Place, Stats, Tally, Today
from bot.engine.themes import themes
from bot.engine.view import View
from bot.render.coaching import review_screen
from bot.render.duels import duel_card
from bot.render.standings import leaderboard_screen, stats_screen, today_screen
from bot.render.words import bar
from tests.support import limits

ID = 2**63 - 1


def check(screen):
    limits.check_message(Layout(screen).to_components())


@pytest.mark.parametrize("theme", themes().values(), ids=themes())
def test_the_longest_duel_and_its_review_fit(theme):
    board, code = Board(6, 10), (9, 8, 7, 6, 5, 4)
    rows = (Row(code, Feedback(0, 6)),) * board.default_tries
    game = Game(Wish(DUEL).settings(board), ID, code, rows, Ending.OUT_OF_TRIES, par=9)
    check(duel_card(Card.of(Duel(ID, ID, board, 1, 0, Stage.DRAWN, id=ID), [game, game], theme)))
    row = RowReview(16, game.clues[0], 10**6, 10**5, 15, 1, 0.5, code[::-1])
    view = View(game.visible(), ID, Draft.empty(6), theme, theme)
    check(review_screen(view, [row] * ROWS_PER_PAGE, 1))


def test_the_fullest_standings_fit():
    tally = Tally(10**6, 10**5, 10**5, 1e8, 10**6, 999, 999, lengths=Counter(range(1, 201)))
    check(stats_screen(Stats(ID, dict.fromkeys(Ladder, tally), Streak(999, 999))))
    check(leaderboard_screen(Leaderboard(Ladder.DUELS, True, [Place(10**5, ID, tally)] * 11)))
    check(today_screen(Today(20000, 10**5, [Finish(10**5, ID, 10)] * 11, Streak(999, 999))))


def test_a_bar_is_empty_or_full_only_at_the_very_ends():
    assert [bar(share).count("▰") for share in (0, 0.01, 0.5, 0.97, 1)] == [0, 1, 4, 7, 8]
