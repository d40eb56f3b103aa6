"""Puzzles. Their answers are guesses like any other."""

from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str

from ..engine.puzzles import Difficulty
from ..render.coaching import Coach
from ..render.puzzles import DIFFICULTIES, explain_question, explanation
from ..render.screen import Press
from ..service import puzzles
from .base import GameCog, on_click
from .reply import Reply


class Puzzles(GameCog):
    @app_commands.command(description=locale_str("Work out the one code that fits the given rows."))
    @app_commands.describe(difficulty=locale_str("Default: the same as your last, or easy"))
    @app_commands.choices(
        difficulty=[
            Choice(name=locale_str("easy: 3 pegs, a row at a time"), value=Difficulty.EASY.value),
            Choice(name=locale_str("medium: 4 pegs, two rows"), value=Difficulty.MEDIUM.value),
            Choice(name=locale_str("hard: 5 pegs, three rows"), value=Difficulty.HARD.value),
        ]
    )
    async def puzzle(self, interaction: Interaction, difficulty: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            asked = Difficulty(difficulty) if difficulty else None
            await self.summon(reply, await puzzles.open_puzzle(reply.call, asked))

    @on_click(Coach.PUZZLE)
    async def _open(self, reply: Reply, press: Press) -> None:
        await self.summon(reply, await puzzles.open_puzzle(reply.call, DIFFICULTIES[press.value]))

    @on_click(Coach.EXPLAIN, Coach.EXPLAIN_STEP)
    async def _explain(self, reply: Reply, press: Press) -> None:
        await explain(reply, press.target, press.value)


async def explain(reply: Reply, game_id: int, step: int = 0) -> None:
    """Step 0 opens the explanation, or asks first."""
    view, reasons = await puzzles.explain(reply.call, game_id, accepted=step > 0)
    if reasons:
        screen = explanation(view.game, reasons, step or 1, reply.say)
    else:
        screen = explain_question(view.game, reply.say)
    await reply.privately(screen, in_place=step > 0)
