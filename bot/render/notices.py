"""Refusals and other short messages, each with its way forward as a button."""

from typing import NamedTuple

from ..engine.contest import ContestCard
from ..engine.game import VisibleGame
from ..engine.refusals import NoGame, NotYourBoard, Refusal
from ..engine.view import AlreadyEntered, AlreadyOpen, AlreadyPlaying
from ..engine.which_game import Purpose, WhichGame
from . import links
from .controls import Look
from .entering import Secret
from .links import Coach, Go
from .races import Race
from .screen import Action, Button, Press, Screen, Tone, even_rows
from .voice import Voice


def notice(text: str, *buttons: Button) -> Screen:
    return Screen([text], [buttons])


def worded(refusal: Refusal, say: Voice) -> str:
    """The refusal's sentences as one text, in the reader's language."""
    return " ".join(map(say.fact, refusal.sentences))


def refused(refusal: Refusal, say: Voice, form: Press | None = None) -> Screen:
    """The message for a refusal, with buttons that lead on. `form` gets one that reopens it."""
    cause = worded(refusal, say)
    match refusal:
        case WhichGame():
            return which_game(refusal, say)
        case AlreadyPlaying():
            return _already_playing(refusal, cause, say)
        case AlreadyOpen():
            return notice(cause, Button(say("Show it"), Press(Go.CARD, refusal.contest)))
        case AlreadyEntered():
            mine = Button(say("My board"), Press(Go.MY_BOARD, refusal.contest), Tone.MAIN)
            return notice(cause, mine, Button(say("Leave"), Press(Race.LEAVE, refusal.contest)))
        case NoGame() | NotYourBoard():
            return notice(cause, links.new_game(say))
    return notice(cause, *_try_again(form, say))


def not_saved(say: Voice, form: Press | None, *, busy: bool) -> Screen:
    if busy:
        text = say("That was not saved: my database is busy. It cost no try, so try again.")
    else:
        text = say("That was not saved: my database can't be written to. It cost no try.")
    return notice(text, *_try_again(form, say))


def kept_private(say: Voice) -> Screen:
    return notice(
        say(
            "This server keeps my replies private, so nobody else could see that game. "
            "A manager can add me to the server, or allow Use External Apps."
        ),
        links.new_game(say),
    )


def not_shown(say: Voice, *, by_automod: bool) -> Screen:
    """It names nobody, since a name may be what Discord refused."""
    lines = [say("Discord refused to show my reply. Any move that you made is saved.")]
    if by_automod:
        lines.append(say("This server's AutoMod blocks a word in it, perhaps in a name."))
    return Screen(lines)


def broke(say: Voice) -> Screen:
    return notice(say("Something broke on my side. Your game is safe: {board_command} shows it."))


def _try_again(form: Press | None, say: Voice) -> list[Button]:
    if form and form.wish:  # a pad's form: as a button, its action would not reopen it
        form = form._replace(action=Secret.TYPE)
    return [Button(say("Try again"), form, Tone.MAIN)] if form else []


def _already_playing(refusal: AlreadyPlaying, cause: str, say: Voice) -> Screen:
    game = refusal.running
    resume = Button(say("Resume it"), Press.on(game, Go.RESUME), Tone.MAIN)
    if not refusal.may_end:
        way = say("Join in, or ask its starter or a moderator to end it.")
        return notice(f"{cause} {way}", resume._replace(label=say("Show it")))
    way = say("Resume it, or give it up and start the new one?")
    replace = Press(Go.NEW, game.id, wish=refusal.wish)
    return notice(f"{cause} {way}", resume, Button(say("Give up and start new"), replace, Tone.BAD))


MOST_GAMES, MOST_CONTESTS = 12, 8  # offered when the bot asks which game is meant
NAME_ROOM = 60  # pixels, for each of two names on a button


class Which(Action):
    GUESS = "guess-in"


class NotedGuess(NamedTuple):
    """A press that sends a typed guess to one game."""

    game: int
    note: int  # the id under which the typed text is stored

    def encode(self) -> Press:
        return Press(Which.GUESS, self.game, self.note)

    @classmethod
    def decode(cls, press: Press) -> "NotedGuess":
        return cls(press.target, press.revision)


_ACTIONS = {Purpose.HINT: Coach.ASK_TO_HINT, Purpose.END: Look.ASK_TO_GIVE_UP}


def which_game(question: WhichGame, say: Voice) -> Screen:
    """Ask which game a typed command meant, with a button for each."""
    games = question.running[:MOST_GAMES]
    labels = [say(game.mode.label) for game in games]

    def button(game: VisibleGame, label: str) -> Button:
        if labels.count(label) > 1 and (rival := question.rivals.get(game.id)):
            label = f"{label}: {say.label(rival, NAME_ROOM)}"
        elif labels.count(label) > 1:
            label = say("{game}, row {row}", game=label, row=game.played + 1)
        if question.purpose is Purpose.GUESS:
            named = label if game.private else say("{game} (public)", game=label)
            return Button(named, NotedGuess(game.id, question.note).encode())
        return Button(label, Press.on(game, _ACTIONS.get(question.purpose, Go.RESUME)))

    def end(card: ContestCard) -> Button:
        whose = ", ".join(say.label(card.names[one], NAME_ROOM) for one in card.contest.players[:2])
        label = say("End {game}: {players}", game=card.contest.mode.label, players=whose)
        return Button(label, Press(Go.ASK_TO_END, card.contest.id))

    lines, buttons = list(map(say.fact, question.sentences)), list(map(button, games, labels))
    ends = [[end(card)] for card in question.contests[:MOST_CONTESTS]]
    if not buttons and not ends:
        return Screen(lines, [[links.new_game(say, private=question.after_private)]])
    return Screen(lines, [*even_rows(buttons, 2), *ends])


def sent_to(game: VisibleGame, say: Voice) -> Screen:
    return Screen([say("Played in: {game}", game=game.mode.label)])
