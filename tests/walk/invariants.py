"""What must hold after every step. Each function yields what it finds wrong."""

import math
import traceback

from tests.support import limits

from . import pegs, tables, truth
from .recount import possible_points, recount

UPDATE, FORM = 7, 9  # types of an interaction's response


def within_limits(walk, step):
    """Judged on the requests, so that one which Discord would reject is seen too."""
    for request in step.requests:
        body = request.json if isinstance(request.json, dict) else {}
        payload = body.get("data") or body
        try:
            if body.get("type") == FORM:
                limits.check_modal(payload)
            elif payload.get("components"):
                limits.check_message(payload["components"])
        except (AssertionError, KeyError) as error:
            yield f"{traceback.extract_tb(error.__traceback__)[-1].line} fails for {payload}"


def answered_once(walk, step):
    tried = [r.json["type"] for r in step.requests if r.path.endswith("/callback")]
    # Discord refuses to update a message that is gone, and still waits for an answer.
    answers = len(tried) - tried.count(UPDATE) * walk.stage.pressed_is_gone
    if answers != len(step.results):
        yield f"{answers} first responses to {len(step.results)} interactions"
    for _, result in step.results:
        if not result.acknowledged or not (result.modal or step.shown):
            yield "the player was shown nothing"
        elif result.response and result.response.flags.loading:
            yield "the bot is left thinking"


def nothing_crashed(walk, step):
    yield from step.errors


def nothing_shown_early(walk, step):
    drafts = tables.drafts(walk.world)
    screens = [(shown.components, shown.reader) for shown in step.shown]
    screens += [(result.modal, seat.id) for seat, result in step.results if result.modal]
    for payload, reader in screens:
        codes = pegs.codes_in("\n".join(_strings(payload)))
        entered = [*tables.notes(walk.world), *tables.codes(walk.world)]
        codes -= {text for player, text in entered if player == reader}
        codes -= {guess for *_, guess in tables.backers(walk.world)}
        codes -= tables.daily_starts(walk.world)
        for leak in walk.secrecy.leaks(codes, reader, walk.games, drafts):
            yield f"{leak}, was shown to {reader or 'the channel'} in {payload}"


def cracked_codes_are_read(walk, step):
    """Otherwise a new look for pegs would blind the check above, and nobody would know."""
    seen = pegs.codes_in("\n".join(shown.text for shown in step.shown))
    for game in step.ended:
        if game.ending == "cracked" and game.secret not in seen:
            yield f"{game.secret} was cracked but not shown, or pegs.py cannot read it"


def points_are_possible(walk, step):
    for game in walk.games.values():
        if game.points not in possible_points(game):
            yield f"{game} should have points in {possible_points(game)}"


def standings_add_up(walk, step):
    stored, counted = tables.standings(walk.world), recount(list(walk.games.values()))
    for key in sorted(stored.keys() | counted.keys()):
        one, other = stored.get(key), counted.get(key)
        if not (one and other and all(map(math.isclose, one, other))):
            yield f"{key} is stored as {one}, and recounts to {other}"


INVARIANTS = (
    within_limits,
    answered_once,
    nothing_crashed,
    nothing_shown_early,
    cracked_codes_are_read,
    points_are_possible,
    standings_add_up,
    truth.posts_are_for_those_who_may_write,
    truth.offered_moves_can_be_made,
    truth.endings_are_as_stored,
    truth.the_daily_is_as_promised,
)


def _strings(payload):
    """Texts, labels and custom ids alike."""
    if isinstance(payload, str):
        yield payload
    elif isinstance(payload, dict | list):
        for part in payload.values() if isinstance(payload, dict) else payload:
            yield from _strings(part)
