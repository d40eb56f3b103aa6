"""The buttons under a board."""

from ..engine.code import LETTERS
from ..engine.draft import NO_PEGS, Draft
from ..engine.duel import Stage
from ..engine.game import VisibleGame
from ..engine.modes import DAILY
from ..engine.themes import Theme
from ..engine.view import View
from .notices import DAILY_CODE, DUEL_SOMEONE, NEW_GAME
from .rows import HOLE, VISIBLE_ROWS, window
from .screen import Action, Button, Buttons, Press, Tone, even_rows

# Discord may reject a whole message over an emoji newer than 2020 in a button's emoji field.
_LABEL_ONLY = "🩵🩶"
_SLOTS_ACROSS, _COLORS_ACROSS = 5, 4  # what fits on a phone
_HELP = Button("Help", Press(Action.HELP))


def slots(game: VisibleGame, theme: Theme, draft: Draft) -> list[Buttons]:
    buttons = []
    for slot, color in enumerate(draft.slots):
        press = Press.on(game, Action.PICK, slot)
        tone = Tone.MAIN if slot == draft.picked else Tone.PLAIN
        if color is None:
            buttons.append(Button(HOLE, press, tone))
        else:
            buttons.append(_peg(theme.pegs[color], "", press, tone))
    return even_rows(buttons, _SLOTS_ACROSS)


def entry(game: VisibleGame, theme: Theme, draft: Draft, scroll: int) -> list[Buttons]:
    colors = [
        _peg(theme.pegs[color], LETTERS[color], Press.on(game, Action.FILL, color))
        for color in range(game.board.colors)
    ]
    # Submit and Back are never disabled: a fast player reaches them before the board catches up.
    ready = Tone.PLAIN if None in draft.slots else Tone.GOOD
    row = [
        Button("Submit", Press.on(game, Action.SUBMIT), ready),
        Button("Back" if draft.picked is None else "Clear", Press.on(game, Action.TAKE_BACK)),
        Button("Reuse", Press.on(game, Action.REUSE), disabled=not game.rows),
        Button("Type", Press.on(game, Action.TYPE_GUESS)),
    ]
    hint = [] if game.mode.private else [_hint(game)]
    # A picker cannot be edited when others move, so it has Refresh in the place of Help.
    first = _refresh(game) if game.mode.shared else _HELP
    aside = [*hint, _theme(game), first, _give_up(game)]
    return [*even_rows(colors, _COLORS_ACROSS), row, scrolling(game, scroll), aside]


def channel(game: VisibleGame, scroll: int) -> list[Buttons]:
    return [
        [
            Button("Make a guess", Press.on(game, Action.OPEN), Tone.MAIN),
            Button("Type", Press.on(game, Action.TYPE_GUESS)),
        ],
        scrolling(game, scroll),
        [_my_theme(game), _HELP, _give_up(game)],
    ]


def watching(game: VisibleGame, scroll: int) -> list[Buttons]:
    return [scrolling(game, scroll), [_theme(game), _refresh(game), _give_up(game)]]


def answering(game: VisibleGame, theme: Theme, draft: Draft, scroll: int) -> list[Buttons]:
    undo = Button("Undo", Press.on(game, Action.UNDO), disabled=not game.clues)
    aside = [_theme(game), _HELP, _give_up(game)]
    if game.awaits_secret:
        return [
            [Button("Tell my code", Press.on(game, Action.TYPE_SECRET), Tone.MAIN), undo],
            scrolling(game, scroll),
            aside,
        ]
    black, white = draft.answer
    submit = "Submit: no pegs" if draft.answer == NO_PEGS else f"Submit {black}·{white}"
    return [
        [
            _peg(theme.black, "Black", Press.on(game, Action.BLACK)),
            _peg(theme.white, "White", Press.on(game, Action.WHITE)),
            Button("Clear", Press.on(game, Action.CLEAR)),
        ],
        [
            Button(submit, Press.on(game, Action.ANSWER), Tone.GOOD),
            Button("Type", Press.on(game, Action.TYPE_ANSWER)),
            undo,
        ],
        scrolling(game, scroll),
        aside,
    ]


def finished(view: View, scroll: int, *, for_everyone: bool) -> list[Buttons]:
    game = view.game
    again = Button("Play again", Press(Action.NEW, wish=game.settings.again()), Tone.MAIN)
    review = Button("Review", Press.on(game, Action.REVIEW), disabled=not game.clues)
    stats = Button("Stats", Press(Action.STATS))
    if game.mode is DAILY:
        share = Button("Share", Press.on(game, Action.SHARE), Tone.MAIN)
        return [[share, review, Button("Standings", Press(Action.TODAY))], [NEW_GAME]]
    if view.duel and view.duel.stage is Stage.PLAYING:
        return [[_refresh(game), review]]
    if game.duel:
        return [[Button("Rematch", Press(Action.REMATCH, game.duel), Tone.MAIN), review, stats]]
    if game.mode.shared:
        theme = _my_theme(game) if for_everyone else _theme(game)
        return [[again, review, theme], scrolling(game, scroll)]
    more = [stats, DAILY_CODE, DUEL_SOMEONE] if game.server else [stats]
    return [[again, review], scrolling(game, scroll), more]


def give_up_or_not(game: VisibleGame) -> list[Buttons]:
    return [
        [
            Button("Keep playing", Press.on(game, Action.OPEN), Tone.MAIN),
            Button("Yes, give up", Press.on(game, Action.GIVE_UP), Tone.BAD),
        ]
    ]


def scrolling(game: VisibleGame, scroll: int) -> Buttons:
    if game.played <= VISIBLE_ROWS:
        return []
    shown = window(game, scroll)
    newer = game.played - shown.start
    up, down = max(newer - VISIBLE_ROWS, 0), newer + VISIBLE_ROWS
    return [
        Button("▲ Newer", Press.on(game, Action.SCROLL, up), disabled=not newer),
        Button("▼ Older", Press.on(game, Action.SCROLL, down), disabled=not shown.stop),
    ]


def _hint(game: VisibleGame) -> Button:
    # It sits under Submit, so in a ranked game a slip of the thumb must not be enough.
    ranked = not game.hinted and not game.mode.shared
    return Button("Hint", Press.on(game, Action.ASK_TO_HINT if ranked else Action.HINT))


def _theme(game: VisibleGame) -> Button:
    return Button("Theme", Press.on(game, Action.NEXT_THEME))


def _my_theme(game: VisibleGame) -> Button:
    return Button("My theme", Press.on(game, Action.FOLLOW))


def _refresh(game: VisibleGame) -> Button:
    return Button("Refresh", Press.on(game, Action.FOLLOW))


def _give_up(game: VisibleGame) -> Button:
    return Button("Give up", Press.on(game, Action.ASK_TO_GIVE_UP))


def _peg(emoji: str, label: str, press: Press, tone: Tone = Tone.PLAIN) -> Button:
    if emoji in _LABEL_ONLY:
        return Button(f"{emoji} {label}".rstrip(), press, tone)
    return Button(label, press, tone, emoji)
