"""Hints, reviews, puzzles and the lesson. All are private."""

from discord import app_commands
from discord.app_commands import Choice, locale_str

from ..delivery.reply import Reply
from ..engine.coach.puzzles import Difficulty, difficulty_of
from ..engine.modes import PUZZLE
from ..render.hints import Wanted, hint_question, hint_screen
from ..render.lesson import LessonPress, lesson_screen
from ..render.links import Coach
from ..render.puzzles import PuzzlePress, explain_question, explanation, switch_question
from ..render.review import review_screen
from ..render.screen import Press
from ..render.steps import step_screen
from ..service import coaching, puzzles
from .base import GameCog, command, on_click, seen_in


class Coaching(GameCog):
    @command(locale_str("A private hint with its reason. It costs a ranked game 20 points."))
    async def hint(self, reply: Reply) -> None:
        await self._hint(reply, Press(Coach.HINT))

    @command(locale_str("Go over the last finished game here, row by row."))
    async def review(self, reply: Reply) -> None:
        await self._review(reply, Press(Coach.REVIEW))

    @on_click(Coach.ASK_TO_HINT, Coach.HINT, Coach.MORE_HINT, Coach.HINT_STEP)
    async def _hint(self, reply: Reply, press: Press) -> None:
        game = await coaching.game_to_hint(reply.call, seen_in(press) if press.target else None)
        if game.mode is PUZZLE:
            await _explain(reply, game.id)
            return
        wanted = press.value if press.action == Coach.MORE_HINT else None
        accepted = wanted in (Wanted.HINT_AT_ITS_PRICE, Wanted.GUESS_AT_ITS_PRICE)
        guess = wanted in (Wanted.GUESS, Wanted.GUESS_AT_ITS_PRICE)
        game, hint = await coaching.hint(reply.call, game.id, accepted=accepted, with_guess=guess)
        screen = hint_question(game, reply.say, with_guess=guess)
        if hint:
            page = press.value if press.action == Coach.HINT_STEP else 1
            screen = hint_screen(game, hint, page, reply.say)
        in_place = press.action in (Coach.MORE_HINT, Coach.HINT_STEP)
        await reply.privately(screen, in_place=in_place, about=game)

    @on_click(Coach.WHY, Coach.WHY_STEP)
    async def _why(self, reply: Reply, press: Press) -> None:
        game, steps = await coaching.steps(reply.call, press.target)
        screen = hint_question(game, reply.say)
        if steps is not None:
            screen = step_screen(game, steps, press.value, Coach.WHY_STEP, reply.say)
        await reply.privately(screen, in_place=press.action == Coach.WHY_STEP)

    @on_click(Coach.REVIEW, Coach.REVIEW_PAGE)
    async def _review(self, reply: Reply, press: Press) -> None:
        game, may_retry = await coaching.game_to_review(reply.call, press.target or None)
        if game.mode is PUZZLE:
            await _explain(reply, game.id)
            return
        review = await coaching.review(reply.call, game)
        screen = review_screen(game, review, press.value, reply.say, may_retry=may_retry)
        await reply.privately(screen, in_place=press.action == Coach.REVIEW_PAGE)

    @on_click(Coach.RETRY)
    async def _retry(self, reply: Reply, press: Press) -> None:
        await self.summon(reply, await coaching.retry(reply.call, press.target))

    @command(locale_str("Work out the one code that fits the given rows."))
    @app_commands.describe(difficulty=locale_str("Default: the same as your last, or easy"))
    @app_commands.choices(
        difficulty=[
            Choice(name=locale_str("easy: 3 pegs, up to 5 steps"), value=Difficulty.EASY.value),
            Choice(name=locale_str("medium: 4 pegs, up to 8 steps"), value=Difficulty.MEDIUM.value),
            Choice(
                name=locale_str("hard: 5 pegs, with a supposition"), value=Difficulty.HARD.value
            ),
        ]
    )
    async def puzzle(self, reply: Reply, difficulty: str | None = None) -> None:
        asked = Difficulty(difficulty) if difficulty else None
        await self._puzzle(reply, asked)

    @on_click(Coach.PUZZLE)
    async def _open_puzzle(self, reply: Reply, press: Press) -> None:
        asked = PuzzlePress.decode(press)
        await self._puzzle(reply, asked.difficulty, asked.leaving)

    async def _puzzle(self, reply: Reply, asked: Difficulty | None, leaving: int = 0) -> None:
        view = await puzzles.open_puzzle(reply.call, asked, leaving)
        if asked and asked is not difficulty_of(view.game.board):
            await reply.send(switch_question(view.game, asked, reply.say), private=True)
        else:
            await self.summon(reply, view)

    @on_click(Coach.EXPLAIN, Coach.EXPLAIN_STEP)
    async def _explain(self, reply: Reply, press: Press) -> None:
        await _explain(reply, press.target, press.value)

    @on_click(Coach.LESSON, Coach.LESSON_STEP)
    async def _lesson(self, reply: Reply, press: Press) -> None:
        screen = lesson_screen(LessonPress.decode(press), reply.say)
        await reply.privately(screen, in_place=press.action == Coach.LESSON_STEP)


async def _explain(reply: Reply, game_id: int, step: int = 0) -> None:
    """Show a step of a puzzle's solution. Step 0 opens it, and asks first if that has a price."""
    game, solution = await puzzles.explain(reply.call, game_id, accepted=step > 0)
    if isinstance(solution, puzzles.StreakAtStake):
        screen = explain_question(game, solution.streak, reply.say)
    else:
        screen = explanation(game, solution, step or 1, reply.say)
    await reply.privately(screen, in_place=step > 0)
