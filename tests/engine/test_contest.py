from dataclasses import replace

import pytest

from bot.engine import Board, Ending, Game, Wish, from_letters
from bot.engine.contest import Contest, ContestCard, Entrant, Stage
from bot.engine.modes import DUEL

SECRET, MISSES = from_letters("RGYB"), [(color,) * 4 for color in range(6)]


def played(player, how):
    """A number of guesses that cracks it, an ending, or None for one still playing."""
    game = Game(Wish(DUEL).settings(Board()), player, SECRET).play(MISSES[0], player)
    if not isinstance(how, int):
        return game.end(how) if how else game
    for guess in (*MISSES[1 : how - 1], SECRET):
        game = game.play(guess, player)
    return game


@pytest.mark.parametrize(
    ("results", "stage", "places"),
    [
        ([4, 2, 4, Ending.OUT_OF_TRIES, Ending.GAVE_UP], Stage.WON, [2, 1, 2, 4, 5]),
        ([3, 3, 5], Stage.DRAWN, [1, 1, 3]),
        ([3, None, Ending.GAVE_UP], Stage.PLAYING, [None] * 3),
        ([Ending.GAVE_UP, Ending.WALKOVER, Ending.ABANDONED], Stage.WON, [2, 1, 2]),
        ([Ending.ABANDONED] * 3, Stage.DESERTED, [None] * 3),
    ],
)
def test_any_number_of_entrants_are_placed(results, stage, places):
    games = [played(player, how) for player, how in enumerate(results, 1)]
    entrants = tuple(Entrant(game.owner) for game in games)
    judged = Contest(DUEL, Board(), entrants, 1, 0, Stage.PLAYING).judged(games)
    assert (judged.stage, [entrant.place for entrant in judged.entrants]) == (stage, places)
    assert bool(ContestCard.of(judged, games).boards) == (stage is not Stage.PLAYING)


def test_a_duel_is_the_case_of_two():
    games = [played(1, 4), played(2, 3)]
    duel = Contest(DUEL, Board(), (Entrant(1), Entrant(2)), 1, 0, Stage.PLAYING)
    assert duel.judged(games).winner == 2
    assert duel.judged([games[0], replace(games[0], owner=2)]).stage is Stage.DRAWN
    card = ContestCard.of(duel, games)
    assert (card.progress, card.boards, duel.rival_of(2)) == ((), (), 1)
