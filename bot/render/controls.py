"""The buttons under a board."""

from ..engine.code import LETTERS
from ..engine.contest import Stage
from ..engine.draft import NO_PEGS, Draft
from ..engine.game import VisibleGame
from ..engine.modes import Ladder, Sequel
from ..engine.view import View
from . import links
from .coaching import Coach
from .daily import share_button
from .duels import rematch_button
from .links import Go
from .rows import HOLE, VISIBLE_ROWS, window
from .screen import Action, Button, Buttons, Press, Tone, even_rows
from .voice import Voice


class Look(Action):
    OPEN = "open"
    FOLLOW = "follow"
    SCROLL = "scroll"
    NEXT_THEME = "next-theme"
    ASK_TO_GIVE_UP = "quit?"
    GIVE_UP = "quit"


class Enter(Action):
    FILL = "fill"
    PICK = "pick"
    TAKE_BACK = "back"
    REUSE = "reuse"
    SUBMIT = "submit"
    TYPE = "guess"


class Answer(Action):
    BLACK = "black"
    WHITE = "white"
    CLEAR = "clear"
    SUBMIT = "answer"
    UNDO = "undo"
    TYPE = "feedback"
    TYPE_SECRET = "secret"


# Discord may reject a whole message over an emoji newer than 2020 in a button's emoji field.
_LABEL_ONLY = "🩵🩶"
_SLOTS_ACROSS, _COLORS_ACROSS = 5, 4  # what fits on a phone


def slots(game: VisibleGame, say: Voice, draft: Draft) -> list[Buttons]:
    buttons = []
    for slot, color in enumerate(draft.slots):
        press = Press.on(game, Enter.PICK, slot)
        tone = Tone.MAIN if slot == draft.picked else Tone.PLAIN
        if color is None:
            buttons.append(Button(HOLE, press, tone))
        else:
            buttons.append(_peg(say.theme.pegs[color], "", press, tone))
    return even_rows(buttons, _SLOTS_ACROSS)


def entry(game: VisibleGame, say: Voice, draft: Draft, scroll: int) -> list[Buttons]:
    colors = [
        _peg(say.theme.pegs[color], LETTERS[color], Press.on(game, Enter.FILL, color))
        for color in range(game.board.colors)
    ]
    # Submit and Back are never disabled: a fast player reaches them before the board catches up.
    ready = Tone.PLAIN if None in draft.slots else Tone.GOOD
    back = say("Back") if draft.picked is None else say("Clear")
    row = [
        Button(say("Submit"), Press.on(game, Enter.SUBMIT), ready),
        Button(back, Press.on(game, Enter.TAKE_BACK)),
        Button(say("Reuse"), Press.on(game, Enter.REUSE), disabled=not game.rows),
        Button(say("Type"), Press.on(game, Enter.TYPE)),
    ]
    hint = [_hint(game, say)] if game.mode.hints else []
    # A picker cannot be edited when others move, so it has Refresh in the place of Help.
    first = _refresh(game, say) if game.mode.shared else links.guide(say)
    aside = [*hint, _theme(game, say), first, _give_up(game, say)]
    return [*even_rows(colors, _COLORS_ACROSS), row, scrolling(game, say, scroll), aside]


def channel(game: VisibleGame, say: Voice, scroll: int) -> list[Buttons]:
    return [
        [
            Button(say("Make a guess"), Press.on(game, Look.OPEN), Tone.MAIN),
            Button(say("Type"), Press.on(game, Enter.TYPE)),
        ],
        scrolling(game, say, scroll),
        [_my_theme(game, say), links.guide(say), _give_up(game, say)],
    ]


def watching(game: VisibleGame, say: Voice, scroll: int) -> list[Buttons]:
    aside = [_theme(game, say), _refresh(game, say), _give_up(game, say)]
    return [scrolling(game, say, scroll), aside]


def answering(game: VisibleGame, say: Voice, draft: Draft, scroll: int) -> list[Buttons]:
    undo = Button(say("Undo"), Press.on(game, Answer.UNDO), disabled=not game.clues)
    rest = [
        scrolling(game, say, scroll),
        [_theme(game, say), links.guide(say), _give_up(game, say)],
    ]
    if game.awaits_secret:
        tell = Button(say("Tell my code"), Press.on(game, Answer.TYPE_SECRET), Tone.MAIN)
        return [[tell, undo], *rest]
    black, white = draft.answer
    if draft.answer == NO_PEGS:
        submit = say("Submit: no pegs")
    else:
        submit = say("Submit {blacks}·{whites}", blacks=black, whites=white)
    return [
        [
            _peg(say.theme.black, say("Black"), Press.on(game, Answer.BLACK)),
            _peg(say.theme.white, say("White"), Press.on(game, Answer.WHITE)),
            Button(say("Clear"), Press.on(game, Answer.CLEAR)),
        ],
        [
            Button(submit, Press.on(game, Answer.SUBMIT), Tone.GOOD),
            Button(say("Type"), Press.on(game, Answer.TYPE)),
            undo,
        ],
        *rest,
    ]


def finished(view: View, say: Voice, scroll: int, *, for_everyone: bool) -> list[Buttons]:
    game = view.game
    review = Button(say("Review"), Press.on(game, Coach.REVIEW), disabled=not game.clues)
    if game.mode.sequel is Sequel.SHARE:
        today = Button(say("Standings"), Press(Go.TODAY))
        return [[share_button(game, say), review, today], [links.new_game(say)]]
    if view.contest and view.contest.stage is Stage.PLAYING:
        return [[_refresh(game, say), review]]
    if view.contest:
        return [[rematch_button(view.contest, say), review, links.stats(say)]]
    again = Button(say("Play again"), Press(Go.NEW, wish=game.settings.again()), Tone.MAIN)
    if game.mode.shared:
        theme = _my_theme(game, say) if for_everyone else _theme(game, say)
        return [[again, review, theme], scrolling(game, say, scroll)]
    more = [links.daily(say), links.duel(say)] if game.server else []
    return [[again, review], scrolling(game, say, scroll), [links.stats(say), *more]]


def give_up_or_not(game: VisibleGame, say: Voice) -> list[Buttons]:
    return [
        [
            Button(say("Keep playing"), Press.on(game, Look.OPEN), Tone.MAIN),
            Button(say("Yes, give up"), Press.on(game, Look.GIVE_UP), Tone.BAD),
        ]
    ]


def scrolling(game: VisibleGame, say: Voice, scroll: int) -> Buttons:
    if game.played <= VISIBLE_ROWS:
        return []
    shown = window(game, scroll)
    newer = game.played - shown.start
    up, down = max(newer - VISIBLE_ROWS, 0), newer + VISIBLE_ROWS
    return [
        Button(say("▲ Newer"), Press.on(game, Look.SCROLL, up), disabled=not newer),
        Button(say("▼ Older"), Press.on(game, Look.SCROLL, down), disabled=not shown.stop),
    ]


def _hint(game: VisibleGame, say: Voice) -> Button:
    # It sits under Submit, so in a ranked game a slip of the thumb must not be enough.
    ranked = game.ladder is not Ladder.UNRANKED
    return Button(say("Hint"), Press.on(game, Coach.ASK_TO_HINT if ranked else Coach.HINT))


def _theme(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Theme"), Press.on(game, Look.NEXT_THEME))


def _my_theme(game: VisibleGame, say: Voice) -> Button:
    return Button(say("My theme"), Press.on(game, Look.FOLLOW))


def _refresh(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Refresh"), Press.on(game, Look.FOLLOW))


def _give_up(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Give up"), Press.on(game, Look.ASK_TO_GIVE_UP))


def _peg(emoji: str, label: str, press: Press, tone: Tone = Tone.PLAIN) -> Button:
    if emoji in _LABEL_ONLY:
        return Button(f"{emoji} {label}".rstrip(), press, tone)
    return Button(label, press, tone, emoji)
