"""A game as a screen. A mode that looks different overrides parts of `Screens`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.contest import Contest, ContestCard
from ..engine.draft import Slots
from ..engine.game import Ending, VisibleGame
from ..engine.reading.pasted import EXPLAINED
from ..engine.solver.levels import Level
from ..engine.text.phrases import Channel, Colors, Moment, Pegs, Phrase, phrase, plural, term
from ..engine.view import View
from . import controls, entering, links
from .controls import Look
from .entering import Enter
from .grid import MOST_ROWS, grid
from .links import Coach, Go
from .rows import played_rows
from .screen import MOST_TEXT, Button, Buttons, Press, Screen, Tone, length
from .standings import earned_lines
from .voice import Voice, describe, dotted, small

# Translators: a button that ends a race or a duel early. It is one of three in a row on a phone.
END = term("contest", "End")
IN_SIGHT, SPOKEN_LINES = 8, 3  # lines that fit a phone above the buttons, and in a spoken row
BESIDE_A_RESULT = 6  # rows
_LEVELS = {Level.KNUTH: phrase("knuth level"), Level.CASUAL: phrase("casual level")}


class Panel(NamedTuple):
    """What is below the grid."""

    lines: list[str]
    buttons: Sequence[Buttons]
    inset: Sequence[Buttons] = ()
    tone: Tone = Tone.MAIN


class Screens:
    """Draws a game in which one player breaks the bot's code. Other modes override its parts."""

    shows_tries = True

    def board(self, view: View, say: Voice, scroll: int = 0) -> Screen:
        """The game's own message."""
        return self.own_board(view, say, scroll)

    def own_board(self, view: View, say: Voice, scroll: int = 0) -> Screen:
        """The board with the viewer's half-entered row."""
        if not view.game.ending:
            return self.framed(view, say, self.playing(view, say), self.active_row(view), scroll)
        game, lines = view.game, self.result(view, say)
        if game.secret and game.ending is not Ending.CRACKED and self._is_long(view, lines, say):
            lines.insert(1, say("Secret: {code}", code=Pegs(game.secret)))
        tone = Tone.GOOD if game.ending is Ending.CRACKED else Tone.PLAIN
        panel = Panel(lines, self.afterwards(view, say), tone=tone)
        return self.framed(view, say, panel, None, scroll)

    def more(self, view: View, say: Voice) -> Screen:
        """The board with the menu that the More button opens."""
        game = view.game
        give_up = [Button(say("Give up"), Press.on(game, Look.ASK_TO_GIVE_UP))] * view.may_end
        back = Button(say("Back to the game"), Press.on(game, Look.OPEN), Tone.MAIN)
        buttons = [[*self.aids(view, say), *give_up], self.options(view, say), [back]]
        return self.framed(view, say, Panel([], buttons), self.active_row(view))

    def give_up_question(self, view: View, say: Voice) -> Screen:
        game = view.game
        keep = Button(say("Keep playing"), Press.on(game, Look.OPEN), Tone.MAIN)
        give_up = Button(say("Yes, give up"), Press.on(game, Look.GIVE_UP), Tone.BAD)
        panel = Panel([say(self.give_up_warning(game))], [[keep, give_up]], tone=Tone.BAD)
        return self.framed(view, say, panel, self.active_row(view))

    def framed(
        self, view: View, say: Voice, panel: Panel, active: Slots | None, scroll: int = 0
    ) -> Screen:
        """Assemble a board: the heading, as many rows as fit, and the panel below them."""
        game, above = view.game, self.heading(view, say)
        room = MOST_TEXT - length(above) - length(panel.lines)
        most, tries = self.most_rows(view), self.shows_tries
        rows = grid(game, view.names, say, active, scroll, room, with_tries=tries, most_rows=most)
        buttons = [*panel.buttons, controls.scrolling(game, rows, most, say)]
        return Screen([*above, *rows.lines, *panel.lines], buttons, panel.tone, panel.inset)

    def _is_long(self, view: View, below: list[str], say: Voice) -> bool:
        """Whether its rows and the lines below them push the top of the grid off a phone."""
        rows = min(view.game.played, self.most_rows(view))
        return rows * (SPOKEN_LINES if say.theme.spoken else 1) + len(below) > IN_SIGHT

    # The parts that a mode may override.

    def most_rows(self, view: View) -> int:
        return MOST_ROWS

    def heading(self, view: View, say: Voice) -> list[str]:
        lines = [self.title(view, say), *settings_lines(view.game, say)]
        if view.why_unranked and not view.game.ending:
            lines.append(small(say(view.why_unranked)))
        chosen = view.game.settings
        if view.barred:
            return lines
        if view.outside_games_channel and (chosen.private or chosen.kept_private):
            there = Channel(view.server.games_channel or 0)
            lines.append(small(say("Games are public in {channel}.", channel=there)))
        elif chosen.kept_private:
            lines.append(small(say("Games are public where you can write.")))
        return lines

    def title(self, view: View, say: Voice, **facts: object) -> str:
        mode, owner = view.game.mode, view.names[view.game.owner]
        whose = say(mode.title, owner=owner, **facts) if mode.title else say.member(owner)
        return dotted(f"**{say(mode.label)}**", whose)

    def active_row(self, view: View) -> Slots | None:
        return view.draft.slots

    def playing(self, view: View, say: Voice) -> Panel:
        """The prompt and buttons of a running game."""
        game, draft = view.game, view.draft
        prompt = say(self.why_held(view)) if view.held else entering.prompt(view, say)
        prompt = prompt or say(self.invitation(game), colors=Colors(game.board.pegs))
        extras = [self.shortcuts(view, say), controls.other_ways(game, say)]
        lines = self.notes(view, say)
        # The first try is at the bottom, so a long board's newest row is far from the buttons.
        if game.rows and self._is_long(view, lines, say):
            lines += [small(say("Newest row")), played_rows(game.clues, say)[0]]
        buttons = [*entering.buttons(view, say), *extras]
        return Panel([*lines, prompt], buttons, entering.slots(game, say, draft))

    def why_held(self, view: View) -> Phrase:
        """The prompt when a submitted row was held instead of played."""
        return phrase("✋ **Not played:** a new row came in. Check yours against it.")

    def invitation(self, game: VisibleGame) -> Phrase:
        """The prompt while nothing else needs saying. It may name {colors}."""
        if game.rows:
            return phrase("Tap {colors}, then **Submit**.")
        return phrase("Guess my code: tap {colors}.")

    def notes(self, view: View, say: Voice) -> list[str]:
        """What stands above the prompt: for a new player, what their first pegs mean."""
        if not view.for_beginner or not view.game.clues:
            return []
        blacks, whites = view.game.clues[-1].feedback
        return [say(EXPLAINED, row=view.game.played, blacks=blacks, whites=whites)]

    def shortcuts(self, view: View, say: Voice) -> Buttons:
        """A row of buttons below Submit."""
        chosen = view.game.settings
        first_aid = links.guide if chosen.digits else links.lesson  # the lesson is in colors
        is_new = view.for_beginner and view.game.unplayed
        return [first_aid(say, private=chosen.meant_private)] * is_new

    def aids(self, view: View, say: Voice) -> Buttons:
        """The first buttons behind More."""
        game = view.game
        hint = [Button(say("Hint"), Press.on(game, Coach.HINT))] if game.mode.hints else []
        # Translators: a button that copies the last guess into the row.
        reuse = [Button(say("Reuse"), Press.on(game, Enter.REUSE))] if game.rows else []
        return [*hint, *reuse]

    def options(self, view: View, say: Voice) -> Buttons:
        return [links.settings(say), links.guide(say, private=view.game.settings.meant_private)]

    def give_up_warning(self, game: VisibleGame) -> Phrase:
        return phrase("**{game}: give up?**", game=game.mode.label)

    def result(self, view: View, say: Voice) -> list[str]:
        """The lines below a finished board: its `outcome`, and then what it has earned."""
        lines = list(map(say, self.outcome(view)))
        if view.why_unranked:
            return [*lines, small(say(view.why_unranked))]
        return [*lines, *earned_lines(view, say)]

    def outcome(self, view: View) -> list[Phrase]:
        game = view.game
        match game.ending:
            case Ending.CRACKED:
                verdict = plural(
                    "🎉 **Congratulations!** You cracked it in {count} guess.",
                    "🎉 **Congratulations!** You cracked it in {count} guesses.",
                    len(game.rows),
                )
            case Ending.OUT_OF_TRIES:
                verdict = phrase("**Out of tries.**")
            case Ending.WALKOVER:
                verdict = phrase("Your opponent forfeited.")
            case Ending.STOPPED:
                verdict = phrase("**Ended early.**")
            case Ending.OUTRUN:
                verdict = phrase("Your opponent needed fewer guesses.")
            case Ending.ABANDONED if game.mode.timed:
                verdict = phrase("**Time is up.**")
            case Ending.ABANDONED:
                verdict = phrase("**Ended after going idle.**")
            case _ if game.contest:  # by giving up, by End, or by being barred
                verdict = phrase("**Forfeited.**")
            case _:
                verdict = phrase("**Given up.**")
        return [verdict]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        """The buttons of a finished board."""
        game = view.game
        again = Press(Go.SWITCH, game.id, wish=game.settings.next_wish())
        first = [Button(say("Play again"), again, Tone.MAIN), *links.review(game, say)]
        return [first, [links.ways(say, private=game.settings.meant_private)]]


class DeviousScreens(Screens):
    def invitation(self, game: VisibleGame) -> Phrase:
        return super().invitation(game) if game.rows else phrase("My code dodges, but I never lie.")


class ContestScreens(Screens, ABC):
    """An entrant's board, and the contest's public card."""

    @abstractmethod
    def card(self, card: ContestCard, say: Voice) -> Screen: ...

    @abstractmethod
    def standing(self, game: VisibleGame, contest: Contest) -> Phrase:
        """How the contest stands, for the board of an entrant who has finished."""

    @abstractmethod
    def scores(self, card: ContestCard, player: int | None, say: Voice) -> list[str]:
        """How each entrant did, for that player's board once the contest is judged."""

    @abstractmethod
    def again(self, contest: Contest, say: Voice) -> Buttons:
        """The ways on from a contest that is over."""

    @abstractmethod
    def end_warning(self, card: ContestCard, player: int) -> Phrase: ...

    def end_question(self, card: ContestCard, player: int, say: Voice) -> Screen:
        end = Button(say("Yes, end it"), Press(Go.END, card.contest.id), Tone.BAD)
        return Screen([say(self.end_warning(card, player))], [[end, links.decline(say)]], Tone.BAD)

    def most_rows(self, view: View) -> int:
        """Older rows give their room to the result, since clients cut a long message off."""
        return BESIDE_A_RESULT if view.card and view.card.contest.is_judged else MOST_ROWS

    def result(self, view: View, say: Voice) -> list[str]:
        lines, card = super().result(view, say), view.card
        if card and card.contest.is_judged:
            below = len(self.outcome(view))
            lines[below:below] = self.scores(card, view.game.owner, say)
        return lines

    def outcome(self, view: View) -> list[Phrase]:
        assert view.contest
        game, standing = view.game, self.standing(view.game, view.contest)
        if not (view.contest.is_open or view.contest.stage.is_decided):
            return [standing]
        if not game.secret:
            hidden = phrase("The secret shows when all have finished.")
            return [*super().outcome(view), hidden, standing]
        if game.ending is not Ending.CRACKED:
            return [*super().outcome(view), standing]
        cracked = plural(
            "You cracked it in {count} guess.", "You cracked it in {count} guesses.", len(game.rows)
        )
        return [cracked, standing]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        assert view.contest
        waiting = view.contest.is_open
        first = [controls.refresh(view.game, say)] if waiting else self.again(view.contest, say)
        return [[*first, *links.review(view.game, say)]]


def settings_lines(game: VisibleGame, say: Voice) -> list[str]:
    chosen = game.settings
    facts = []
    if chosen.take_turns:
        facts.append(say("take turns"))
    if level := _LEVELS.get(chosen.level or Level.PERFECT):
        facts.append(say(level))
    if game.hints:
        facts.append(say(plural("{count} hint", "{count} hints", game.hints)))
    lines = [describe(game.board, say), *filter(None, [dotted(*facts)])]
    if game.mode.timed and not game.ending:
        lines.append(say("Closes {when}.", when=Moment(game.expires_at)))
    if chosen.asked_colors < (colors := game.board.colors):
        lines.append(say("Choice raised to {colors}, so none need repeat.", colors=Colors(colors)))
    return list(map(small, lines))
