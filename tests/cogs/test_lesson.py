import itertools

from bot.engine.coach.lesson import BLUE, BOARD, CLUES, GREEN, RED, SECRET, STEPS
from bot.engine.solver.codes import remaining
from tests.support import limits
from tests.support.reasoning import holds


def codes_after(rows):
    codes = remaining(BOARD, CLUES[:rows])
    return [codes.code(index) for index in range(len(codes))]


def test_the_rows_score_as_the_lesson_says():
    assert [tuple(clue.feedback) for clue in CLUES] == [(1, 0), (0, 1), (0, 1), (3, 0)]
    assert all(code.count(RED) == 1 for code in codes_after(1))
    assert all(code[0] != RED for code in codes_after(2))
    assert set(range(BOARD.colors)) - set(itertools.chain(*codes_after(2))) == {GREEN}
    assert codes_after(3) == [SECRET] == [(BLUE, RED, BLUE)]
    assert [step.answer for step in STEPS if step.question] == [GREEN, RED, BLUE]
    assert not any(BLUE in clue.guess for clue in CLUES[:3])


def test_each_conclusion_follows_from_the_rows_on_show_and_not_from_fewer():
    for step in STEPS:
        for fact in step.proves:
            assert all(holds([fact], code) for code in codes_after(step.played))
            assert not all(holds([fact], code) for code in codes_after(step.played - 1))


async def test_the_lesson_is_tapped_through_and_leads_to_a_guided_game(world):
    lesson = await world.alice.press(await world.alice.run("help"), "Lesson")
    assert lesson.private and "one of 🔴🟢🟡🔵" in lesson.text
    for step in STEPS[:-1]:
        assert len(lesson.rows) == step.played
        if step.question:
            await tap(world, lesson, (step.answer + 1) % BOARD.colors)
            assert "❌" in lesson.text
        await tap(world, lesson, step.answer or 0)
        assert "❌" not in lesson.text
        if step is STEPS[2]:
            await world.restart()
    assert "Cracked" in lesson.text
    assert world.sql("SELECT count(*) FROM games") == [(0,)]
    guided = await world.alice.press(lesson, "Guided game")
    assert guided.private and "Guided" in guided.text


async def tap(world, lesson, index):
    button = list(limits.buttons(lesson.components))[index]
    await world.alice.press_as_drawn(lesson, lesson.components, button["custom_id"])


async def test_only_a_new_player_s_empty_board_offers_it(world):
    board = await world.alice.run("new")
    assert (await world.alice.press(board, "Lesson")).private
    assert "Submit" in board.labels
    assert "Lesson" not in (await world.alice.miss(board)).labels
    await world.alice.give_up()
    assert "Lesson" not in (await world.alice.run("new")).labels
