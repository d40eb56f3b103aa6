"""Answering the bot's guess: one tap on a small board, and at most two on a large one."""

import itertools

from ..engine.answers import possible_answers
from ..engine.code import Feedback
from ..engine.draft import Slots
from ..engine.game import Ending, VisibleGame
from ..engine.text.phrases import Colors, Mark, Pegs, Phrase, phrase, plural
from ..engine.view import View
from . import controls
from .board import Panel, Screens
from .controls import Look
from .entering import Type
from .grid import wrong_rows
from .rows import counts
from .screen import Action, Button, Buttons, Form, Press, Screen, Tone, even_rows
from .voice import Voice, small

ONE_TAP_PEGS = 4


class Answer(Action):
    SCORE = "score"
    BLACKS = "blacks"
    TELL_SECRET = "tell"


def encode_score(game: VisibleGame, answer: Feedback) -> Press:
    """An answer to the bot's guess: ten times the blacks, plus the whites."""
    return Press.on(game, Answer.SCORE, 10 * answer.black + answer.white)


def decode_score(press: Press) -> Feedback:
    return Feedback(*divmod(press.value, 10))


class BotScreens(Screens):
    """The screens of a game in which the bot guesses and the player answers."""

    def second_tap(self, view: View, blacks: int, say: Voice) -> Screen:
        """The screen that asks for the whites of a two-tap answer, once the blacks are chosen."""
        game = view.game
        question = say(
            "{blacks} in the right place. **How many in the wrong place?**", blacks=blacks
        )
        seconds = [
            _count_button(answer.white, Mark.WHITE, encode_score(game, answer), say)
            for answer in _by_blacks(game).get(blacks, [])
        ]
        buttons = [
            *even_rows(seconds, _buttons_per_row(say)),
            [Button(say("Back"), Press.on(game, Look.OPEN))],
        ]
        return self.framed(view, say, Panel([*_my_guess(game, say), question], buttons), None)

    def active_row(self, view: View) -> Slots | None:
        """None, since the bot's guess is shown beside the question instead."""
        return None

    def playing(self, view: View, say: Voice) -> Panel:
        return Panel(_prompt(view.game, say), _buttons(view.game, say))

    def aids(self, view: View, say: Voice) -> Buttons:
        typing = Button(say("Type"), Press.on(view.game, Type.ANSWER))
        return [typing] if view.game.awaits_answer else []

    def result(self, view: View, say: Voice) -> list[str]:
        return list(map(say, self.outcome(view)))

    def outcome(self, view: View) -> list[Phrase]:
        match view.game.ending:
            case Ending.CRACKED:
                verdict = plural(
                    "🤖 **I cracked your code in {count} guess.** Good game!",
                    "🤖 **I cracked your code in {count} guesses.** Good game!",
                    len(view.game.rows),
                )
            case Ending.OUT_OF_TRIES:
                verdict = phrase(
                    "🎉 **Congratulations, you win!** Every answer was right, and your code held."
                )
            case Ending.WRONG_ANSWERS:
                wrong = len(wrong_rows(view.game))
                verdict = plural(
                    "**{count} answer was wrong.**", "**{count} answers were wrong.**", wrong
                )
            case _:
                return super().outcome(view)
        return [verdict]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        first, last = super().afterwards(view, say)
        return [first, [*last, _undo(view.game, say)] if view.game.can_be_reopened else last]


def answer_form(game: VisibleGame, say: Voice) -> Form:
    return Form(
        Press.on(game, Type.ANSWER),
        say("Score my guess"),
        say("Right place, then wrong place"),
        say("How many are in the right place, and how many more in the wrong place."),
        say("1 2, or 0 for no pegs"),
        above=_my_guess(game, say),
    )


def _my_guess(game: VisibleGame, say: Voice) -> list[str]:
    if not game.awaits_answer:
        return []
    return [say("**My guess:** {guess}", guess=Pegs(game.rows[-1].guess))]


def _is_one_tap(game: VisibleGame, say: Voice) -> bool:
    """Whether each answer gets its own button. Spoken ones are too long to fit side by side."""
    return game.board.pegs <= ONE_TAP_PEGS and not say.theme.spoken


def _prompt(game: VisibleGame, say: Voice) -> list[str]:
    if game.awaits_secret:
        return [
            stuck(game, say),
            say("Tell me your code and I'll check each row, or undo an answer."),
        ]
    lines = []
    if len(game.rows) == 1:
        lines.append(say("Think of {colors} from these:", colors=Colors(game.board.pegs)))
        lines.append(say.pegs(say.in_order(range(game.board.colors))))
    lines += [codes_left(game, say), *_my_guess(game, say)]
    if _is_one_tap(game, say):
        lines.append(say("**Score it:** right place · wrong place"))
    else:
        lines.append(say("**How many are in the right place?**"))
    return lines


def stuck(game: VisibleGame, say: Voice) -> str:
    """Why the bot has stopped guessing: no code fits the answers, or it is out of tries."""
    claimed_a_win = game.clues[-1].feedback.black == game.board.pegs
    if game.tries_left or claimed_a_win:
        return say("**No code fits all of those answers.**")
    return say("**I'm out of tries.**")


def codes_left(game: VisibleGame, say: Voice) -> str:
    row = game.rows[-1]
    sentences = [plural("{count} code left.", "{count} codes left.", row.left or 0)]
    if row.probe:
        sentences.append(
            phrase("This guess is a probe: it can't be your code, but it tells me more.")
        )
    return small(" ".join(map(say, sentences)))


def _buttons(game: VisibleGame, say: Voice) -> list[Buttons]:
    last = [_undo(game, say)] if game.played else []
    last.append(controls.more_button(game, say))
    if game.awaits_secret:
        return [[Button(say("Tell my code"), Press.on(game, Answer.TELL_SECRET), Tone.MAIN), *last]]
    groups = _by_blacks(game)
    if not _is_one_tap(game, say):
        firsts = [
            _count_button(blacks, Mark.BLACK, encode_score(game, options[0]), say)
            if len(options) == 1
            else _count_button(blacks, Mark.BLACK, Press.on(game, Answer.BLACKS, blacks), say)
            for blacks, options in groups.items()
        ]
        return [*even_rows(firsts, _buttons_per_row(say)), last]
    # A row for each count of blacks. Counts with only one possible answer share a row.
    several = [options for options in groups.values() if len(options) > 1]
    lone = [options[0] for options in groups.values() if len(options) == 1]
    rows = (
        even_rows([_answer_button(game, one, say) for one in options], 4 if say.in_digits else 5)
        for options in sorted(filter(None, [*several, lone]))
    )
    return [*itertools.chain.from_iterable(rows), last]


def _undo(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Undo"), Press.on(game, Look.UNDO))


def _by_blacks(game: VisibleGame) -> dict[int, list[Feedback]]:
    answers = sorted(possible_answers(game.board, game.rows[-1].guess))
    return {blacks: list(same) for blacks, same in itertools.groupby(answers, lambda a: a.black)}


def _buttons_per_row(say: Voice) -> int:
    return 2 if say.theme.spoken else 4


def _answer_button(game: VisibleGame, answer: Feedback, say: Voice) -> Button:
    tone = Tone.GOOD if answer.black == game.board.pegs else Tone.PLAIN
    return Button(counts(answer, say), encode_score(game, answer), tone)


def _count_button(count: int, mark: Mark, press: Press, say: Voice) -> Button:
    if say.theme.tiles:
        return Button("", press, emoji=say.theme.tiles[mark is Mark.WHITE][count])
    return Button(f"{count} {say.fact(mark)}", press)
