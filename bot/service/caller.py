"""Who is acting, where, and what the transactions of their one action share."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.preferences import NOTHING_SET
from ..store.store import Store

DM = 0  # the server of a DM with the bot; a DM between people is a server of its own
ANY_REVISION = -1  # for a press that does not depend on what the board showed


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is acting, and where."""

    player: int
    server: int
    channel: int
    action: int  # the interaction's id: unique, and growing with time
    manages_messages: bool = False
    manages_server: bool = False
    name: str | None = None
    locale: str | None = None
    parent: int | None = None  # in a thread, its channel
    may_write: bool = True  # Discord lets them send a message here themselves


class SeenBoard(NamedTuple):
    """The board that a button was on, as it was when drawn."""

    game: int
    revision: int
    rows: int | None = None  # how many rows it showed, if the press plays one


class CallState:
    """What the transactions of one action share. It outlasts a rollback."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.preferences = NOTHING_SET
        self.barred = self.loaded = False
        self.shares_a_result = False  # which may go beside the daily's card too
        self.game: int | None = None  # for the log
        self.digits = False  # that game is in digits, and so is any reply about it
        self.pending_last_used_game: int | None = None  # a game to record as the last used
        self.typed_target: SeenBoard | None = None  # the game that a typed command went to
        self.searched: dict[Hashable, Any] = {}

    def load(self, store: Store) -> None:
        """Read the player's preferences, their server's settings, and whether they are barred."""
        self.preferences = store.preferences.get(self.caller.player, self.caller.server)
        self.barred = store.bars.has(self.caller.server, self.caller.player)
        self.loaded = True

    def is_about(self, game: Game) -> None:
        """Note the game that the log names, and in whose pegs the reply is worded."""
        self.game, self.digits = game.id, game.settings.digits

    @property
    def outside_games_channel(self) -> bool:
        """Whether the server keeps play to another channel."""
        here, server = (self.caller.channel, self.caller.parent), self.preferences.server
        if self.shares_a_result and server.daily.home and server.daily.home in here:
            return False
        return server.games_channel not in (None, *here)

    @property
    def may_join(self) -> bool:
        """Whether the player may be seen in what others have begun here."""
        return self.caller.may_write and not self.barred

    @property
    def may_post(self) -> bool:
        """The one rule for whether this action may put a new message in the channel."""
        return self.may_join and not self.outside_games_channel
