"""Who may see which code.

A message does not say which game it is about, and two games can hold the same code. So a code
has leaked if it is hidden from the reader in one game and nothing that they may see explains it.
"""

from functools import cache

from bot.engine.board import Board
from bot.engine.coach.review import review_game
from bot.engine.coach.solving import follow, solve
from bot.engine.code import Clue, Feedback, from_letters, to_letters
from bot.engine.solver.levels import Level, next_guess
from bot.engine.text.phrases import Pegs

from .pegs import LETTERS

PRIVATE_MODES = {"daily", "duel", "own-codes", "race", "puzzle", "retry", "guided"}
EXAMPLES = ("RGBY", "RGYB", "RGYBP", "RGYBPO")  # in help and in forms
SHORTEST = 4  # shorter codes are too few to tell a leak from chance


class Secrecy:
    def __init__(self):
        self._harmless = set(EXAMPLES)  # and any shown while no game held it

    def leaks(self, codes, reader, games, drafts):
        """The reader of a public message is None. `games` are by id."""
        codes = {code for code in codes if len(code) >= SHORTEST} - self._harmless
        if not codes:
            return []
        known, hidden, readable = set(), {}, []
        for game in games.values():
            rows_show, secret_shows = _rights(game, reader, games.values())
            readable += [game] * rows_show
            on_the_card = game.given if game.mode == "daily" else 0
            known.update(row.guess for row in game.rows[:on_the_card])
            parts = [(row.guess, "a row", rows_show) for row in game.rows[on_the_card:]]
            for code, what, shows in (*parts, (game.secret, "the secret", secret_shows)):
                if shows:
                    known.add(code)
                else:
                    hidden[code] = f"{code}, {what} of {game.mode} game {game.id}"
        for game, player, slots in drafts:
            if player == reader or not is_private(games[game]):
                known.update("".join(" " if c is None else LETTERS[c] for c in slots).split())
        unexplained = codes - known
        self._harmless |= unexplained - set(hidden)
        suspects = sorted(unexplained & set(hidden))
        return [hidden[code] for code in suspects if not (reader and _advised(code, readable))]


def is_private(game):
    return game.private or game.mode in PRIVATE_MODES


def _rights(game, reader, games):
    """Whether the reader may see the game's rows, and whether its secret."""
    own = reader is not None and reader == game.owner
    if not is_private(game):
        return True, bool(game.ending) or (own and game.mode == "host")
    if not game.contest:
        return own, own and bool(game.ending)
    over = not game.contested
    set_it = game.mode == "own-codes" and not own and _is_in(reader, game.contest, games)
    return own or over, (own and game.ending == "cracked") or over or set_it


def _is_in(player, contest, games):
    return any(game.contest == contest and game.owner == player for game in games)


def _advised(code, games):
    """Hints, reviews and guided boards show codes that follow from the clues alone."""
    advised = (game for game in games if game.hinted or game.ending or game.mode == "guided")
    return any(code in _advice(game) for game in advised)


@cache
def _advice(game):
    board = Board(game.pegs, game.colors, bool(game.duplicates))
    rows = (row for row in game.rows if row.black is not None)
    clues = [Clue(from_letters(row.guess), Feedback(row.black, row.white)) for row in rows]
    codes = set()
    for tries in (None, game.tries or 200):
        pick = next_guess(board, clues, Level.PERFECT, tries and (tries - len(clues) or None))
        codes.add(pick and pick.code)
        for row in review_game(board, tuple(clues), tries).rows:
            codes.update([row.pick, *row.left])
    for link in (*follow(board, tuple(clues)).links, *(solve(board, tuple(clues[: game.given])))):
        absent = [color for color, most in enumerate(link.after.most) if not most]
        codes.update(map(tuple, [link.after.pegs, absent, *map(sorted, link.after.slots)]))
        codes.update(
            fact.code for fact in link.step.because.facts.values() if isinstance(fact, Pegs)
        )
    return {to_letters(code) for code in codes if code}
