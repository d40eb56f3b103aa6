"""Every kind of screen at its fullest, to be measured. A new kind gets a row in SCREENS."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from bot.engine.board import Board
from bot.engine.coach.hints import Hint, Suggestion, guide
from bot.engine.coach.known import Count, InSlot, Known, placed
from bot.engine.coach.lesson import STEPS as LESSON
from bot.engine.coach.puzzles import Difficulty, make_puzzle
from bot.engine.coach.review import LISTED, GameReview, RowReview
from bot.engine.coach.solving import Link, solve
from bot.engine.coach.techniques import Step, Technique
from bot.engine.code import Feedback
from bot.engine.contest import RACERS, Contest, ContestCard, Entrant, Stage
from bot.engine.daily import Streak
from bot.engine.daily_card import CardPost, DailyCard, PlanView, Yesterday
from bot.engine.draft import Draft
from bot.engine.game import Ending, Game, Row, VisibleGame
from bot.engine.modes import (
    BOT,
    DAILY,
    DUEL,
    HOST,
    MODES,
    OWN_CODES,
    PUZZLE,
    RACE,
    SOLO,
    Ladder,
    Mode,
)
from bot.engine.preferences import DailyPlan, Preferences, PreferencesView, ServerSettings
from bot.engine.settings import Wish
from bot.engine.solver.judge import Chance
from bot.engine.standings import Finish, Leaderboard, Period, Place, Stats, Tally, Today
from bot.engine.text.phrases import MARKS, Names, Role, phrase
from bot.engine.text.themes import themes
from bot.engine.view import Pad, View
from bot.engine.which_game import Purpose, WhichGame
from bot.render import notices
from bot.render.answering import BotScreens
from bot.render.daily import shared_daily, today_screen
from bot.render.daily_card import daily_card, plan_screen
from bot.render.entering import pad_screen
from bot.render.help import COMMANDS, RULES, help_page, ways_screen
from bot.render.hints import hint_question, hint_screen
from bot.render.lesson import LessonPress, lesson_screen
from bot.render.modes import contest_screens_of, screens_of
from bot.render.preferences import (
    board_screen,
    forget_question,
    languages_screen,
    settings_screen,
    themes_screen,
)
from bot.render.puzzles import explanation
from bot.render.races import finish_question, race_card
from bot.render.review import review_screen
from bot.render.samples import ID, LARGEST, NAMES, at_its_last_row, voting
from bot.render.screen import Press, Screen
from bot.render.standings import leaderboard_screen
from bot.render.stats import bar_question, stats_screen
from bot.render.voice import Voice


def contest(board: Board, mode: Mode, stage: Stage) -> Contest:
    return Contest(
        mode, board, (Entrant(ID, 1, 99), Entrant(ID - 1, 2)), 1, 2e9, stage, ID, round=99
    )


def view(
    board: Board,
    mode: Mode,
    tries: int | None = 0,
    ending: Ending | None = None,
    names: Names = NAMES,
) -> View:
    """A sample game at its last row. `tries` is 0 for unlimited, or None for the usual number."""
    running = at_its_last_row(board, mode, tries)
    game = replace(running.game, secret=running.draft.colors, ending=ending)
    if ending:  # every peg is drawn, and for the audit every answer is wrong
        last = Row(game.secret, Feedback(0, board.pegs), ID, 10**6, True)
        game = replace(game, rows=(last,) * game.settings.last_row)
    if mode.ladder in (Ladder.SOLO, Ladder.DAILY):
        game = replace(game, for_points=True, points=100 if ending else 0)
    within, streak = None, 0
    if mode in (DUEL, OWN_CODES, RACE):
        game = replace(game, contest=ID)
        within = contest(board, mode, Stage.WON if ending else Stage.PLAYING)
    if within and mode is RACE:
        within = replace(within, entrants=within.entrants * 3, minutes=60)
        game = replace(game, moved_at=within.expires_at)
    if mode is PUZZLE:
        game = replace(game, given=game.played)
    if mode is DAILY:
        game, streak = replace(game, day=20_817), 1000
    shown = replace(running, game=game.visible(), contest=within, names=names)
    if mode.guides:
        shown = replace(shown, guide=guide(board, game.clues[:1]))
    if within and ending:
        shown = replace(
            shown, card=ContestCard.of(within, [game, replace(game, owner=ID - 1)], names)
        )
    return replace(shown, for_beginner=True, streak=streak, place=Place(9999, ID, tally(), 4))


def finished(board: Board, mode: Mode) -> View:
    return view(board, mode, 0, Ending.WRONG_ANSWERS if mode.bot_guesses else Ending.CRACKED)


def tally() -> Tally:
    return Tally(999, 999, 0, 1e5, 999, 99_800, 999, 999, Counter(range(1, 201)))


def _longest_step() -> Link:
    """A step of reasoning on the largest board, with every line at its longest."""
    facts = [
        InSlot(slot, color, holds=False) for slot in range(6) for color in range(slot, slot + 4)
    ]
    counts = [Count(color, color < 4, 2) for color in range(LARGEST.colors)]
    known = Known.nothing(LARGEST).after([*facts, *counts])
    because = phrase("Row {row} scored {blacks} {black}, and only {found} can still be right.")
    because = because.given(row=100, blacks=6, found=placed(facts[::4]), **MARKS)
    step = Step(Technique.PLACES_NEEDED, because, tuple(counts[:6]), (1, 2))
    return Link(known, step, known, facts[0])


def _game() -> VisibleGame:
    return view(LARGEST, SOLO, None, Ending.OUT_OF_TRIES).game


def _review(page: int, say: Voice, *, listing: bool = False, wrong: bool = False) -> Screen:
    game = _game()
    clue = game.clues[0]
    row = RowReview(16, clue, 10**6, 10**5, 15, 0.1, clue.guess[::-1])
    if listing:
        row = replace(row, chance=Chance(0.0123, 0.0456), left=(clue.guess,) * LISTED)
    if wrong:
        row = replace(row, right_answer=Feedback(1, 1))
    return review_screen(game, GameReview((row,) * 24), page, say)


def _hint(say: Voice) -> Screen:
    game = _game()
    link, suggestion = _longest_step(), Suggestion((9,) * 6, True, tuple(range(6)), 10**5)
    return hint_screen(game, Hint(10**6, link.before, [link], True, suggestion), 1, say)


def _failed_supposition(say: Voice) -> Screen:
    link = _longest_step()
    links = [link._replace(sure=link.before, step=link.step._replace(rows=(1,)))] * 99
    return hint_screen(_game(), Hint(1, link.before, links, False, None), 99, say)


@cache
def _hard_puzzle() -> Game:
    puzzle = make_puzzle(Difficulty.HARD, random.Random(1))
    return Game.from_position(Wish(PUZZLE).settings(puzzle.board), 1, puzzle.secret, puzzle.clues)


def _explanation(say: Voice) -> Screen:
    game = _hard_puzzle()
    return explanation(game.visible(), solve(game.board, game.clues), 99, say)


def _puzzle(ending: Ending | None, say: Voice) -> Screen:
    game = _hard_puzzle()
    shown, draft = replace(game, ending=ending).visible(), Draft.of(game.secret or ()).pick(0)
    return screens_of(PUZZLE).board(replace(view(LARGEST, SOLO), game=shown, draft=draft), say)


_COACHING: dict[str, Callable[[Voice], Screen]] = {
    "Hint?": lambda say: hint_question(_game(), say),
    "Hint": _hint,
    "Hint, a supposition fails": _failed_supposition,
    "Review": partial(_review, 0),
    "Review, codes left": partial(_review, 1, listing=True),
    "Review, wrong answers": partial(_review, 99, wrong=True),
    "Puzzle": partial(_puzzle, None),
    "Puzzle, solved": partial(_puzzle, Ending.CRACKED),
    "Explanation": _explanation,
    **{
        f"Lesson, step {n + 1}": partial(lesson_screen, LessonPress(n, 0))
        for n in range(len(LESSON))
    },
}


def boards(size: Board, mode: Mode, say: Voice) -> dict[str, Screen]:
    """Each screen that draws a game's rows."""
    running, drawn = view(size, mode), screens_of(mode)
    screens = {
        "Board": drawn.board(running, say),
        "Own board, scrolled": drawn.own_board(running, say, 16),
        "Give up?": drawn.give_up_question(running, say),
        "Finished board": drawn.board(finished(size, mode), say, 16),
        "More": drawn.more(running, say),
    }
    if isinstance(drawn, BotScreens):
        screens["Second tap of an answer"] = drawn.second_tap(running, 0, say)
    return screens


def _duel_card(mode: Mode, stage: Stage, say: Voice) -> Screen:
    game = view(LARGEST, mode, None, Ending.OUT_OF_TRIES).game
    other = replace(game, secret=(9,) * 6) if mode is OWN_CODES else game
    card = ContestCard.of(contest(LARGEST, mode, stage), [game, other], NAMES)
    return contest_screens_of(mode).card(card, say)


def _race_card(stage: Stage, say: Voice) -> Screen:
    entrants = tuple(Entrant(ID - n % 2, n + 1, 125) for n in range(RACERS[-1]))
    race = replace(contest(LARGEST, RACE, stage), entrants=entrants, minutes=60, round=12)
    game = replace(view(LARGEST, RACE, None, Ending.CRACKED).game, moved_at=race.expires_at)
    if stage is Stage.PLAYING:
        game = replace(game, ending=None)
    games = [replace(game, owner=entrant.player) for entrant in entrants]
    return race_card(replace(ContestCard.of(race, games, NAMES), leaders=entrants), say)


def _to_end() -> ContestCard:
    return ContestCard.of(contest(LARGEST, DUEL, Stage.PLAYING), [], NAMES)


def _which_game(say: Voice) -> Screen:
    question = WhichGame(Purpose.END, [_game()], contests=[_to_end()])
    return notices.which_game(question, say)


def _proposals(draw: Callable[[View, Voice], Screen], say: Voice) -> Screen:
    return draw(replace(voting(), for_beginner=True), say)


def _answers(say: Voice) -> Screen:
    """The answer buttons, for a guess that can get every answer."""
    asking = view(Board(), BOT, 2)
    rows = (*asking.game.rows[:-1], Row((0, 1, 2, 3), None, left=100))
    return screens_of(BOT).board(
        replace(asking, game=replace(asking.game, rows=rows).visible()), say
    )


def _daily_card(say: Voice) -> Screen:
    finishes, post = [Finish(1, ID, 10, 100)] * 10, CardPost(1, ID, 20000, ID, ID, 0)
    yesterday = Yesterday(finishes, 99, [Place(1, ID, tally())] * 5)
    start = view(Board(), DAILY, None).game.clues[0]
    return daily_card(
        DailyCard(post, start, 2e9, finishes, 99, 999, yesterday, NAMES, [ID] * 10), say
    )


def _shared_daily(say: Voice) -> Screen:
    return shared_daily(view(Board(), DAILY, None, Ending.CRACKED), say)


def _today(say: Voice) -> Screen:
    finishes = [Finish(999, ID, 10, 100)] * 11
    return today_screen(Today(20000, 10**5, finishes, Streak(999, 999), NAMES), say)


def _stats(say: Voice) -> Screen:
    stats = Stats(ID, dict.fromkeys(Ladder, tally()), Streak(999, 999), NAMES, True, False, True)
    return stats_screen(
        stats._replace(best_devious=_game(), averages={Ladder.SOLO: [100.0, 100.0]}), say
    )


def _leaderboard(say: Voice) -> Screen:
    places = [Place(999, ID, tally(), 14)] * 11
    return leaderboard_screen(Leaderboard(Ladder.DAILY, Period.LAST_MONTH, places, NAMES), say)


_WORDS, _SERVER = Preferences(theme="words"), ServerSettings(games_channel=ID)
_PREFERENCES = PreferencesView(_WORDS, _WORDS, _SERVER, for_server=True, manages_server=True)


def _settings(say: Voice) -> Screen:
    return settings_screen(_PREFERENCES, say)


def _pad(say: Voice) -> Screen:
    settings = replace(Wish(HOST).settings(LARGEST), digits=say.is_for_a_digit_game)
    return pad_screen(Pad(settings, 10**13, ID, Draft.of((9,) * 6)), say)


SCREENS: dict[str, Callable[[Voice], Screen]] = {
    **{
        f"Card ({mode.name}), {stage.name.lower()}": partial(_duel_card, mode, stage)
        for mode in (DUEL, OWN_CODES)
        for stage in (Stage.OFFERED, Stage.PLAYING, Stage.WON, Stage.EXPIRED)
    },
    **{
        f"Race card, {stage.name.lower()}": partial(_race_card, stage)
        for stage in (Stage.OFFERED, Stage.PLAYING, Stage.WON, Stage.FINISHED)
    },
    "End it?": lambda say: contest_screens_of(DUEL).end_question(_to_end(), 1, say),
    "Finish?": partial(finish_question, ID),
    "Which game?": _which_game,
    "Bar?": lambda say: bar_question(ID, say),
    "Proposals": partial(_proposals, screens_of(HOST).board),
    "First board": lambda say: screens_of(SOLO).board(
        replace(view(Board(), SOLO, 1), draft=Draft.empty(4)), say
    ),
    "Answers": _answers,
    "Held row": partial(_proposals, screens_of(HOST).own_board),
    **_COACHING,
    "Daily card": _daily_card,
    "Daily settings": lambda say: plan_screen(
        PlanView(DailyPlan(channel=ID, post_at=2e9, role=Role(ID)), 2e9, True), say
    ),
    "Board settings": partial(board_screen, _PREFERENCES),
    "Shared daily": _shared_daily,
    "Today's standings": _today,
    "Stats": _stats,
    "Leaderboard": _leaderboard,
    "All games": lambda say: ways_screen(say, ID, in_company=True),
    "Settings": _settings,
    "Themes": lambda say: themes_screen(_PREFERENCES, say.theme, say),
    "Languages": partial(languages_screen, _PREFERENCES),
    "Forget me?": forget_question,
    "Pad for a secret": _pad,
    "Help, rules": lambda say: help_page(say, RULES),
    "Help, commands": lambda say: help_page(say, COMMANDS),
    "Notice": lambda say: notices.not_saved(say, Press("sample"), busy=True),
}


def samples(say: Voice) -> Iterator[tuple[str, Screen]]:
    """One of each kind, by name."""
    yield "Classic board", screens_of(SOLO).board(view(Board(), SOLO, None), say)
    for mode in MODES.values():
        for kind, screen in boards(LARGEST, mode, say).items():
            # Between them, these two have every kind of prompt and button.
            if kind == "Board" or mode.hosted or mode.bot_guesses:
                yield f"{kind} ({mode.name})", screen
    for theme in themes().values():
        if theme != say.theme:  # each has other emoji on its buttons
            themed = replace(say, theme=theme)
            yield f"Board in {theme.name}", screens_of(SOLO).board(view(LARGEST, SOLO), themed)
    for name, draw in SCREENS.items():
        yield name, draw(say)
