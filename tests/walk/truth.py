"""Invariants that compare what the bot says and does with what happened in the server."""

import re

from tests.support.world import DAY, HOUR

from . import tables
from .stage import channel_of

MOVES = ("submit", "score", "blacks", "quit", "back-row")
FINISHED_BOARDS = ("review", "switch", "follow")
ENDINGS = {
    "You cracked it in": {"cracked"},
    "Cracked in": {"cracked"},
    "I cracked your code": {"cracked"},
    "Solved": {"cracked"},
    "Not cracked": {"out_of_tries"},
    "Out of tries": {"out_of_tries"},
    "your code held": {"out_of_tries"},
    "Your opponent forfeited": {"walkover"},
    "Your opponent needed fewer": {"outrun"},
    "Ended early": {"stopped"},
    "Time is up.": {"abandoned"},
    "Ended after going idle": {"abandoned"},
    "Forfeited": {"gave_up"},
    "Given up": {"gave_up"},
    "Ended by": {"gave_up"},
}
STAGES = {
    "was declined": "declined",
    "was taken back": "withdrawn",
    "challenge expired": "expired",
    "challenge was closed": "closed",
    "**A draw.**": "drawn",
    "Both walked away": "deserted",
    "Called off": "called_off",
}


def posts_are_for_those_who_may_write(walk, step):
    for seat, _ in step.results:
        if walk.stage.may_write(seat):
            continue
        for shown in step.shown:
            if shown.is_new and shown.is_a_reply and not shown.reader:
                yield f"{seat.name} cannot write there, and was answered in public: {shown.text}"
        for game in step.moved:
            if game.mode in ("coop", "host") and game.channel == channel_of(seat):
                yield f"{seat.name} cannot write there, and played in game {game.id}"


def offered_moves_can_be_made(walk, step):
    """On every message that the bot is able to edit or delete."""
    running = {game.id for game in walk.games.values() if not (game.ending or game.erased)}
    # Between waits the bot's timer does not fire, so a deadline's redraw is still to come.
    waited = not step.results and "pass" in walk.log[-1]
    due = {game.id for game in walk.games.values() if game.ending == "abandoned" and not waited}
    for shown in walk.stage.within_reach():
        for game in _targets(shown, MOVES) - running - due:
            yield f"game {game} is not running, and this offers a move in it: {shown.text}"


def endings_are_as_stored(walk, step):
    stages = tables.stages(walk.world)
    for shown in {one.stored.id: one for one in step.shown}.values():
        for game in filter(None, map(walk.games.get, _targets(shown, FINISHED_BOARDS))):
            for words, endings in ENDINGS.items():
                if words in shown.text and not game.erased and game.ending not in endings:
                    yield f"game {game.id} ended by {game.ending}, and says: {shown.text}"
        for duel in _targets(shown, ["rematch"]) & stages.keys() if not shown.reader else ():
            for words, stage in STAGES.items():
                if words in shown.text and stages[duel] != stage:
                    yield f"duel {duel} is {stages[duel]}, and says: {shown.text}"


class DailyPromise:
    """What the daily's settings last said of its post, in any language. The walk keeps UTC."""

    def __init__(self):
        self.channel = self.hour = self.made_at = self.posted_on = None

    def faults(self, walk, step):
        now, server = walk.world.now, walk.world.server.id
        here = [shown for shown in step.shown if walk.stage.server_of(shown) == server]
        for shown in here:
            if _targets(shown, ["daily-zone"]):
                self._read(shown.text, now)
            elif shown.is_new and not shown.reader and _targets(shown, ["daily-play"]):
                if not shown.is_a_reply:
                    self.posted_on = now // DAY
                if self.channel and (shown.is_a_reply or shown.stored.channel_id != self.channel):
                    yield f"the card was promised in {self.channel}, and came elsewhere or unasked"
                elif self.channel and now % DAY < self.hour * HOUR:
                    yield f"the card came before {self.hour}:00"
        if self.channel and not step.results and "pass" in walk.log[-1]:
            due = now // DAY * DAY + self.hour * HOUR
            if self.made_at < due <= now and self.posted_on != now // DAY:
                yield f"the card was promised at {self.hour}:00, and did not come"

    def _read(self, text, now):
        lines = [line for line in text.splitlines() if "<#" in line and ":00" in line]
        self.channel = int(re.search(r"<#(\d+)>", lines[0])[1]) if lines else None
        self.hour = int(re.search(r"(\d+):00", lines[0])[1]) if lines else None
        self.made_at = now


def the_daily_is_as_promised(walk, step):
    if walk.promise.channel not in map(channel_of, walk.stage.seats):
        walk.promise.channel = None
    yield from walk.promise.faults(walk, step)


def _targets(shown, actions):
    """The games or contests that its buttons of those actions name."""
    parts = (button["custom_id"].split(":") for button in shown.buttons)
    return {int(target) for _, action, target, *_ in parts if action in actions}
