"""Buttons that lead from one part of the game to another."""

from ..engine.settings import Wish
from .screen import Action, Button, Press, Tone
from .voice import Voice


class Go(Action):
    NEW = "new"
    SWITCH = "switch"  # a new game, in the place of one that has no row yet
    WAYS = "ways"
    RESUME = "resume"
    HELP = "help"
    DAILY = "daily"
    TODAY = "today"
    CHALLENGE = "challenge"
    CARD = "card"
    MY_BOARD = "duel-board"
    STATS = "stats"
    LEADERBOARD = "ranks"
    SETTINGS = "settings"


def new_game(say: Voice) -> Button:
    return Button(say("New game"), Press(Go.NEW, wish=Wish()), Tone.MAIN)


def ways(say: Voice) -> Button:
    return Button(say("All games"), Press(Go.WAYS))


def daily(say: Voice) -> Button:
    return Button(say("Daily"), Press(Go.DAILY))


def play_daily(say: Voice) -> Button:
    return Button(say("Play today's"), Press(Go.DAILY), Tone.MAIN)


def duel(say: Voice) -> Button:
    return Button(say("Duel"), Press(Go.CHALLENGE))


def guide(say: Voice) -> Button:
    return Button(say("Help"), Press(Go.HELP))


def stats(say: Voice) -> Button:
    return Button(say("Stats"), Press(Go.STATS))


def leaderboard(say: Voice) -> Button:
    return Button(say("Leaderboard"), Press(Go.LEADERBOARD))


def settings(say: Voice) -> Button:
    return Button(say("Settings"), Press(Go.SETTINGS))
