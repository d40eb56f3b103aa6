"""A voice for every theme, and the fullest forms."""

from dataclasses import replace

from bot.delivery.peg_art import images
from bot.engine.draft import Draft
from bot.engine.modes import HOST
from bot.engine.text.languages import ENGLISH
from bot.engine.text.themes import own_theme, themes
from bot.engine.view import Pad
from bot.render import entering
from bot.render.answering import answer_form
from bot.render.daily_card import DailyAction, plan_form
from bot.render.duels import challenge_form
from bot.render.samples import ID
from bot.render.stats import member_form
from bot.render.voice import Voice
from tests.render.samples import SCREENS, view


def voices(language=ENGLISH):
    """One for each way to draw pegs. No id of Discord's is longer than these."""
    own = own_theme({name: f"<:{name}:{ID}>" for name in images()})
    made = {theme.name: Voice(language, theme, ID) for theme in (own, *themes().values())}
    return made | {"spoken digits": made["words"].for_game(True)}


def others(say):
    return [draw(say) for draw in SCREENS.values()]


def typed_forms(board, say):
    game = view(board, HOST, 30).game
    yield from (form(game, say) for form in (entering.guess_form, answer_form))
    settings = replace(game.settings, digits=say.is_for_a_digit_game)
    yield entering.secret_form(Pad(settings, ID, ID, Draft.empty(board.pegs)), say)
    yield from (challenge_form(say), member_form(say))
    yield from (
        plan_form(action, say) for action in (DailyAction.ZONE, DailyAction.HOUR, DailyAction.ROLE)
    )
