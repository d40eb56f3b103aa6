"""Every kind of screen at its fullest."""

from collections import Counter
from dataclasses import replace

from bot.cogs.peg_art import images
from bot.engine.board import Board
from bot.engine.contest import Card, Contest, Entrant, Stage
from bot.engine.daily import Streak
from bot.engine.draft import Draft
from bot.engine.game import Ending, Game, Row
from bot.engine.languages import ENGLISH
from bot.engine.modes import DAILY, DUEL, HOST, Sequel
from bot.engine.phrases import Names
from bot.engine.preferences import Preferences, PreferencesView
from bot.engine.scoring import Feedback
from bot.engine.settings import Wish
from bot.engine.standings import Finish, Ladder, Leaderboard, Place, Stats, Tally, Today
from bot.engine.themes import own_theme, themes
from bot.engine.view import Pad, View
from bot.render import forms
from bot.render.board import board as draw
from bot.render.board import give_up_question, more, own_board, second_tap
from bot.render.daily import shared_daily, today_screen
from bot.render.duels import challenge_form, duel_card
from bot.render.help import COMMANDS, RULES, help_page
from bot.render.pad import pad_screen
from bot.render.preferences import settings_screen
from bot.render.standings import leaderboard_screen, stats_screen
from bot.render.voice import Voice
from bot.render.ways import ways_screen
from tests.render import fullest_coaching

ID = 2**63 - 1
LARGEST = Board(6, 10)
NAMES = Names({ID: "Wilhelmina_Mombasa-Worthington*", ID - 1: "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"})


def voices(language=ENGLISH):
    """One for each theme. No id of Discord's is longer than these."""
    own = own_theme({name: f"<:{name}:{ID}>" for name in images()})
    return {theme.name: Voice(language, theme, ID) for theme in (own, *themes().values())}


def contest(board, mode, stage):
    return Contest(mode, board, (Entrant(ID, 1), Entrant(ID - 1, 2)), 1, 2e9, stage, ID)


def view(board, mode, say, tries, ending=None, names=NAMES):
    wish = Wish(mode, board.pegs, board.colors, board.duplicates, tries, take_turns=mode.shared)
    settings = wish.settings(board)
    code = tuple((board.colors - 1 - slot) % board.colors for slot in range(board.pegs))
    # Every peg is drawn, and for the audit every answer is wrong.
    rows = (Row(code, Feedback(0, board.pegs), ID, 10**6, True),) * (settings.last_row - 1)
    if ending:
        rows += rows[:1]
    elif mode.bot_guesses:
        rows += (replace(rows[0], feedback=None),)
    game = Game(settings, ID, code, rows, ending, 10**6, 9, mode.hints, id=ID, server=1)
    within = None
    if mode.sequel is Sequel.CONTEST:
        game = replace(game, duel=ID)
        within = contest(board, mode, Stage.WON if ending else Stage.PLAYING)
    if mode is DAILY:
        game = replace(game, day=20_817)
    draft = replace(Draft.of(code), answer=Feedback(1, board.pegs - 1))
    return View(
        game.visible(), 1, draft, say.theme, say.theme, 1000 * (mode is DAILY), within, names, True
    )


def boards(board, mode, say):
    running = view(board, mode, say, tries=0)
    ended = view(board, mode, say, 0, Ending.WRONG_ANSWERS if mode.bot_guesses else Ending.CRACKED)
    yield draw(running, say)
    yield own_board(running, say, 16)
    yield give_up_question(running, say)
    yield draw(ended, say, 16)
    yield more(running, say)
    if mode.bot_guesses:
        yield second_tap(running, 0, say)


def others(say):
    duel = view(LARGEST, DUEL, say, None, Ending.OUT_OF_TRIES)
    for stage in Stage:
        yield duel_card(Card.of(contest(LARGEST, DUEL, stage), [duel.game] * 2, NAMES), say)
    yield from fullest_coaching.screens(duel, say)
    yield shared_daily(view(Board(), DAILY, say, None, Ending.CRACKED), say)
    tally = Tally(999, 999, 0, 1e5, 10**6, 999, 999, True, lengths=Counter(range(1, 201)))
    yield stats_screen(Stats(ID, dict.fromkeys(Ladder, tally), Streak(999, 999), NAMES), say)
    yield leaderboard_screen(
        Leaderboard(Ladder.DUELS, True, [Place(999, ID, tally)] * 11, NAMES), say
    )
    yield today_screen(
        Today(20000, 10**5, [Finish(999, ID, 10)] * 11, Streak(999, 999), NAMES), say
    )
    yield ways_screen(say, ID, in_company=True)
    yield settings_screen(PreferencesView(Preferences(), True, True), say.theme, say)
    yield pad_screen(Pad(Wish(HOST).settings(LARGEST), 10**13, ID, (9,) * 6), say)
    yield from (help_page(say, page) for page in (RULES, COMMANDS))


def typed_forms(board, say):
    game = view(board, HOST, say, 30).game
    yield from (form(game, say) for form in (forms.guess_form, forms.answer_form))
    yield forms.secret_form(Pad(game.settings, ID, ID), say)
    yield challenge_form(say)
