"""The first lesson, which is private and stores nothing."""

from ..render.coaching import Coach
from ..render.lesson import lesson_screen
from ..render.screen import Press
from ..service import preferences
from .base import GameCog, on_click
from .reply import Reply


class Lesson(GameCog):
    @on_click(Coach.LESSON, Coach.LESSON_STEP)
    async def _step(self, reply: Reply, press: Press) -> None:
        await preferences.consult(reply.call)
        mistake = press.revision - 1 if press.revision else None
        screen = lesson_screen(press.value, mistake, reply.say)
        await reply.privately(screen, in_place=press.action == Coach.LESSON_STEP)
