"""The ways to play. A mode is one row of rules, which the engine applies."""

from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, StrEnum, auto

from .codemakers import Codemaker, Devious
from .text.phrases import Phrase, phrase

HOUR = 60 * 60
WEEK = 7 * 24 * HOUR


class Maker(Enum):
    """Where the secret comes from."""

    COMPUTER = auto()
    HEAD = auto()  # the player keeps it to themselves and answers each guess
    HOST = auto()
    RIVAL = auto()  # each of two players sets the other's


class Audience(Enum):
    OWNER = auto()  # one player, on a board that the channel can watch
    ALONE = auto()  # one player, on a board that only they see
    CHANNEL = auto()


class Ladder(StrEnum):
    """A kind of game whose results are totalled together. The ranked ones have leaderboards."""

    DAILY = "daily"
    SOLO = "solo"
    DUELS = "duels"
    FRIENDLIES = "friendlies"  # the duels that were not ranked
    RACES = "races"
    COOP = "coop"
    HOSTED = "hosted"
    HOSTING = "hosting"  # the same games, for the one who set the code
    BOT = "bot"
    DEVIOUS = "devious"
    PUZZLES = "puzzles"
    UNRANKED = "unranked"

    @property
    def ranked(self) -> bool:
        """Whether it has a leaderboard. The others are only counted, for `stats`."""
        return self in (Ladder.DAILY, Ladder.SOLO, Ladder.DUELS)

    @property
    def unranked(self) -> "Ladder":
        """Where a game is counted if something keeps it from being ranked."""
        if self is Ladder.DUELS:
            return Ladder.FRIENDLIES
        return Ladder.UNRANKED if self.ranked else self


@dataclass(frozen=True, slots=True)
class Mode:
    """The rules of one way to play. By default, it is unranked practice for one player."""

    name: str  # stored, and in custom ids: it never changes
    maker: Maker = Maker.COMPUTER
    shared: bool = False  # the whole channel guesses
    private: bool = False  # only its player ever sees the board
    _: KW_ONLY
    codemaker: Codemaker = field(default_factory=Codemaker, compare=False)
    ladder: Ladder = Ladder.UNRANKED
    # A mode on a ladder that is not ranked is called practice, unless it gives another reason.
    why_unranked: Phrase | None = field(default=None, compare=False)
    hints: bool = True
    # A puzzle: its given rows leave one code. A wrong guess adds no row, but counts as help.
    one_answer: bool = False
    guides: bool = False  # a guess that cannot be the secret gets a warning before it is played
    # Modes with the same slot exclude each other: in one channel, a player (or the channel, if
    # the mode is shared) runs only one such game at a time. None excludes nothing.
    slot: str | None = "board"
    # Seconds without a move that end it. None: its deadline is fixed when it begins.
    idle: float | None = WEEK
    # In a contest, the earlier finish breaks a tie. Otherwise it is a draw, and progress is hidden.
    against_the_clock: bool = False
    label: Phrase = field(default=phrase("Mastermind"), compare=False)
    # Follows the label in a heading, in place of the owner. It may name {owner}, {rival} and {day}.
    title: Phrase | None = field(default=None, compare=False)
    # Its line in the list of new games. None: it is not listed, and begins some other way.
    pitch: Phrase | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if not (self.ladder.ranked or self.why_unranked):
            object.__setattr__(self, "why_unranked", phrase("Unranked: it is practice."))

    def __hash__(self) -> int:
        return hash(self.name)

    def shares_a_slot(self, other: "Mode") -> bool:
        return bool(self.slot) and (self.slot, self.shared) == (other.slot, other.shared)

    @property
    def timed(self) -> bool:
        """Whether its boards show their deadline: it is fixed, or at most a day after a move."""
        return self.idle is None or self.idle <= 24 * HOUR

    @property
    def bot_guesses(self) -> bool:
        return self.maker is Maker.HEAD

    @property
    def hosted(self) -> bool:
        return self.maker is Maker.HOST


_TEAM = phrase("Unranked: a team game.")

SOLO = Mode(
    "solo",
    ladder=Ladder.SOLO,
    label=phrase("Solo"),
    pitch=phrase("Solo: you break my code"),
)
BOT = Mode(
    "bot",
    Maker.HEAD,
    ladder=Ladder.BOT,
    why_unranked=phrase("Unranked: I do the guessing."),
    hints=False,
    label=phrase("Bot guesses"),
    title=phrase("{owner}'s code"),
    pitch=phrase("Bot guesses: I break your code"),
)
COOP = Mode(
    "coop",
    shared=True,
    ladder=Ladder.COOP,
    why_unranked=_TEAM,
    label=phrase("Co-op"),
    title=phrase("started by {owner}"),
    pitch=phrase("Co-op: the channel breaks my code"),
)
HOST = Mode(
    "host",
    Maker.HOST,
    shared=True,
    ladder=Ladder.HOSTED,
    why_unranked=_TEAM,
    label=phrase("Hosted"),
    title=phrase("{owner}'s code"),
    pitch=phrase("Hosted: others break your code"),
)
DEVIOUS = Mode(
    "devious",
    codemaker=Devious(),
    ladder=Ladder.DEVIOUS,
    label=phrase("Devious"),
    pitch=phrase("Devious: my code dodges you"),
)
GUIDED = Mode(
    "guided",
    private=True,
    guides=True,
    slot="guided",
    label=phrase("Guided"),
    pitch=phrase("Guided: I explain each row"),
)
DAILY = Mode(
    "daily",
    private=True,
    ladder=Ladder.DAILY,
    hints=False,
    slot=None,
    idle=None,
    label=phrase("Daily"),
    title=phrase("{day} · {owner}"),
)
DUEL = Mode(
    "duel",
    private=True,
    ladder=Ladder.DUELS,
    hints=False,
    slot=None,
    idle=None,
    label=phrase("Duel"),
    title=phrase("{owner} vs {rival}"),
)
OWN_CODES = replace(
    DUEL,
    name="own-codes",
    maker=Maker.RIVAL,
    ladder=Ladder.FRIENDLIES,
    why_unranked=phrase("Unranked: the players set the codes."),
)
RACE = Mode(
    "race",
    private=True,
    ladder=Ladder.RACES,
    why_unranked=phrase("Unranked: a race has its own points."),
    hints=False,
    slot=None,
    idle=None,
    against_the_clock=True,
    label=phrase("Race"),
)
PUZZLE = Mode(
    "puzzle",
    private=True,
    ladder=Ladder.PUZZLES,
    hints=False,
    one_answer=True,
    slot="puzzle",
    label=phrase("Puzzle"),
)
RETRY = Mode(
    "retry",
    private=True,
    slot="retry",
    # Translators: a noun, the name of a practice game that replays a position from a review.
    label=phrase("Retry"),
)

MODES = {
    mode.name: mode
    for mode in (
        SOLO,
        BOT,
        COOP,
        HOST,
        DEVIOUS,
        GUIDED,
        DAILY,
        DUEL,
        OWN_CODES,
        RACE,
        PUZZLE,
        RETRY,
    )
}
