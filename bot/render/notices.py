"""Refusals and other short messages, each with its way forward as a button."""

from ..engine.refusals import NoGame, NotYourBoard, Refusal
from ..engine.settings import Wish
from ..engine.view import AlreadyDueling, AlreadyPlaying
from .screen import Action, Button, Press, Screen, Tone

NEW_GAME = Button("New game", Press(Action.NEW, wish=Wish()), Tone.MAIN)
DAILY_CODE = Button("Daily", Press(Action.DAILY))
DUEL_SOMEONE = Button("Duel", Press(Action.CHALLENGE))


def notice(text: str) -> Screen:
    return Screen([text])


def refused(refusal: Refusal, form: Press | None = None) -> Screen:
    """`form` is the form that was refused, if any: Discord cannot reopen one by itself."""
    if isinstance(refusal, AlreadyPlaying):
        return _already_playing(refusal)
    if isinstance(refusal, AlreadyDueling):
        return Screen([str(refusal)], [[Button("Show it", Press(Action.CARD, refusal.duel))]])
    if isinstance(refusal, NoGame | NotYourBoard):
        return Screen([str(refusal)], [[NEW_GAME]])
    return Screen([str(refusal)], [[Button("Try again", form, Tone.MAIN)] if form else []])


def _already_playing(refusal: AlreadyPlaying) -> Screen:
    game = refusal.running
    buttons = [Button("Resume it", Press.on(game, Action.RESUME), Tone.MAIN)]
    if refusal.may_end:
        choice = "Resume it, or give it up and start the new one?"
        replace = Press(Action.NEW, game.id, wish=refusal.wish)
        buttons.append(Button("Give up and start new", replace, Tone.BAD))
    else:
        choice = "Join in, or ask its starter or a moderator to end it."
    return Screen([f"{refusal} {choice}"], [buttons])
