"""What every cog shares."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, TypeVar

from discord import Interaction, app_commands
from discord.app_commands import Command, Range, locale_str
from discord.ext import commands

from ..delivery.boundary import Boundary
from ..delivery.errors import FAILURES
from ..delivery.reply import Reply
from ..delivery.routes import Drawing, Intent, display_of
from ..engine.board import COLORS, PEGS
from ..engine.code import Code
from ..engine.contest import Contest, ContestCard
from ..engine.daily_card import DailyCard
from ..engine.draft import Draft
from ..engine.reading import MAX_TEXT
from ..engine.settings import TRIES, VOTES, Settings
from ..engine.view import Pad, View
from ..render.entering import pad_closed, pad_screen
from ..render.modes import contest_screens_of
from ..render.notices import notice
from ..render.screen import Action, Press, Screen
from ..service.caller import SeenBoard

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

CLICKS, FORMS = "handles_clicks", "handles_forms"


def command(
    description: locale_str, *, name: str | None = None, is_move: bool = False
) -> Callable[[Callable[..., Awaitable[None]]], Command[Any, ..., None]]:
    """Make a method a subcommand. The boundary calls it with the reply and the options."""

    def declare(method: Callable[..., Awaitable[None]]) -> Command[Any, ..., None]:
        @wraps(method)  # discord.py reads the options from its signature
        async def run(cog: GameCog, interaction: Interaction, /, **options: object) -> None:
            await cog.boundary.answer(
                interaction, lambda reply: method(cog, reply, **options), is_move=is_move
            )

        return app_commands.command(name=name or method.__name__, description=description)(run)

    return declare


def on_click(*actions: Action) -> Callable[[Handler], Handler]:
    """Make a method handle those buttons. It is called with the reply and the press."""
    return _handles(CLICKS, actions)


def on_form(*actions: Action) -> Callable[[Handler], Handler]:
    """Make a method handle those forms. It is called with the reply, the press and the text."""
    return _handles(FORMS, actions)


def _handles(kind: str, actions: tuple[Action, ...]) -> Callable[[Handler], Handler]:
    def mark(handler: Handler) -> Handler:
        setattr(handler, kind, actions)
        return handler

    return mark


class GameCog(commands.Cog):
    """A family of `/mastermind` subcommands, with the buttons and forms that go with them."""

    def __init__(self, boundary: Boundary) -> None:
        self.boundary = boundary
        self.publisher = boundary.publisher

    async def summon(self, reply: Reply, shown: View | ContestCard | DailyCard) -> None:
        """Post the board or card as a new message, which replaces its earlier one."""
        await self.publisher.show(reply, Intent.SUMMON, display_of(shown))

    async def moved(self, reply: Reply, view: View) -> None:
        """Show the board after a move."""
        await self.publisher.show(reply, Intent.MOVE, display_of(view))

    async def redraw(self, reply: Reply, view: View, scroll: int = 0) -> None:
        """Show the board again when no row was played, in place if possible."""
        await self.publisher.show(reply, Intent.LOOK, display_of(view, scroll))

    async def open(self, reply: Reply, view: View, own: Drawing | None = None) -> None:
        """Show the player their own board, or another screen in its place."""
        display = display_of(view)
        await self.publisher.show(reply, Intent.OPEN, display._replace(own=own or display.own))

    async def open_pad(
        self, reply: Reply, settings: Settings, target: int | Contest, *, in_place: bool = False
    ) -> None:
        """Show an empty pad for entering a secret. `target` is the game or duel it is about."""
        duel, about = (target, target.id) if isinstance(target, Contest) else (None, target)
        pad = Pad(settings, about, reply.call.caller.action, Draft.empty(settings.board.pegs))
        await reply.privately(pad_screen(pad, reply.say), in_place=in_place, about=duel)

    async def close_pad(self, reply: Reply, secret: Code) -> None:
        """Replace the pressed pad with the secret that was entered, if that message is private."""
        if reply.source_is_private:
            await self.publisher.update(reply, pad_closed(secret, reply.say))

    async def ask_to_end(self, reply: Reply, card: ContestCard) -> None:
        screens = contest_screens_of(card.contest.mode)
        question = screens.end_question(card, reply.call.caller.player, reply.say)
        await reply.privately(question, in_place=True, about=card.contest)

    async def close_question(self, reply: Reply, answer: str) -> None:
        """Replace a private question whose answer shows in another message."""
        if reply.source_is_private:
            await self.publisher.update(reply, notice(answer))

    async def post_publicly(
        self, reply: Reply, screen: Screen, undo: Callable[[], Awaitable[None]]
    ) -> None:
        """Post what is rationed. `undo` gives the ration back if the channel did not get it."""
        try:
            await reply.send(screen, private=False)
        except FAILURES:
            await undo()
            raise
        if reply.kept_private:
            await undo()

    async def show_card(self, reply: Reply, card: ContestCard, board: View | None = None) -> None:
        """Show a contest's card, in place if possible, and then post any board that is given."""
        await self.publisher.show(reply, Intent.CARD, display_of(card))
        if board:
            await self.summon(reply, board)


def seen_in(press: Press) -> SeenBoard:
    """The game whose board was pressed, and the revision that it showed."""
    return SeenBoard(press.target, press.revision)


Pegs = Range[int, PEGS[0], PEGS[-1]]
Colors = Range[int, COLORS[0], COLORS[-1]]
Tries = Range[int, TRIES[0], TRIES[-1]]
Votes = Range[int, VOTES[0], VOTES[-1]]
TypedText = Range[str, 1, MAX_TEXT]

BOARD_OPTIONS = {
    "pegs": locale_str("Length of the code (usually 4)"),
    "colors": locale_str("How many colors (usually 6)"),
    "duplicates": locale_str("May a color repeat? (usually yes)"),
}
DIGITS_OPTION = locale_str("Bulls and Cows: play in digits (usually 4 of 10, without duplicates)")
