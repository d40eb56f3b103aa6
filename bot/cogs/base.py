"""What every cog shares."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from discord.ext import commands

from ..engine.contest import Card
from ..engine.view import View
from ..render.screen import Action, Press
from ..service.seat import Pressed
from .boundary import Boundary
from .reply import Reply
from .routes import Intent
from .showings import Drawing, of_board, of_card

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

CLICKS, FORMS = "handles_clicks", "handles_forms"


def on_click(*actions: Action) -> Callable[[Handler], Handler]:
    """The method is called with the reply and the press."""
    return _handles(CLICKS, actions)


def on_form(*actions: Action) -> Callable[[Handler], Handler]:
    """The method is called with the reply, the press, and what was filled in."""
    return _handles(FORMS, actions)


def _handles(kind: str, actions: tuple[Action, ...]) -> Callable[[Handler], Handler]:
    def mark(handler: Handler) -> Handler:
        setattr(handler, kind, actions)
        return handler

    return mark


class GameCog(commands.Cog):
    """A family of `/mastermind` subcommands, with the buttons and forms that go with them."""

    def __init__(self, boundary: Boundary) -> None:
        self.answering = boundary.answering
        self.voices = boundary.voices
        self.keeper = boundary.keeper

    async def summon(self, reply: Reply, view: View) -> None:
        await self.keeper.show(reply, Intent.SUMMON, of_board(view))

    async def moved(self, reply: Reply, view: View) -> None:
        await self.keeper.show(reply, Intent.OPEN if view.held else Intent.MOVE, of_board(view))

    async def redraw(self, reply: Reply, view: View, scroll: int = 0) -> None:
        await self.keeper.show(reply, Intent.LOOK, of_board(view, scroll))

    async def open(self, reply: Reply, view: View, own: Drawing | None = None) -> None:
        """Show the player their own board, or another screen in its place."""
        showing = of_board(view)
        await self.keeper.show(reply, Intent.OPEN, showing._replace(own=own or showing.own))

    async def post_card(self, reply: Reply, card: Card, screen: Drawing | None = None) -> None:
        showing = of_card(card)
        await self.keeper.show(
            reply, Intent.SUMMON, showing._replace(screen=screen or showing.screen)
        )

    async def show_card(self, reply: Reply, card: Card, board: View | None = None) -> None:
        await self.keeper.show(reply, Intent.CARD, of_card(card))
        if board:
            await self.summon(reply, board)


def pressed(press: Press) -> Pressed:
    return Pressed(press.target, press.revision)


def played_from(press: Press) -> Pressed:
    """The value numbers the row being entered. On boards of 1.0 the revision counts the rows."""
    return Pressed(press.target, press.revision, press.value - 1 if press.value else press.revision)
