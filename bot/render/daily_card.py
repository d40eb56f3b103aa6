"""The daily's public card, and the page on which a manager sets it up."""

from collections.abc import Sequence

from ..engine.daily import date_of
from ..engine.daily_card import Channel, DailyCard, PlanView, Yesterday
from ..engine.text.phrases import Listed, Moment, Names, Pegs, plural
from .daily import finish_line
from .links import Go
from .preferences import Prefer, refused_line
from .screen import Action, Button, Press, Screen, Tone
from .voice import Voice, small

WINNERS = 3  # how many of yesterday's are named


class DailyAction(Action):
    PLAY = "daily-play"  # the target is the card's day
    SHOW = "daily-card"
    POST_HERE = "daily-post"


def daily_card(card: DailyCard, say: Voice) -> Screen:
    day, finishes = card.post.day, card.best
    lines = [say("**Daily · {day}**", day=date_of(day))]
    lines += [finish_line(finish, card.names, say) for finish in finishes]
    if more := card.finishers - len(finishes):
        lines.append(
            small(say(plural("and {count} more player", "and {count} more players", more)))
        )
    if not finishes:
        lines.append(say("One code for everyone, one attempt each."))
    if card.reveal_at:
        lines += ["", say("Yesterday's code shows {when}.", when=Moment(card.reveal_at))]
    elif card.yesterday:
        lines += ["", *_yesterday(card.yesterday, card.names, say)]
    streak = plural("🔥 Server streak: {count} day", "🔥 Server streak: {count} days", card.streak)
    notes = [say(streak)] if card.streak else []
    if card.next_code_at:
        notes.append(say("Next code {when}.", when=Moment(card.next_code_at)))
    play = Button(
        say("Play") if card.next_code_at else say("Play today's"), Press(DailyAction.PLAY, day)
    )
    buttons = [play._replace(tone=Tone.MAIN)]
    if more:
        buttons.append(Button(say("Standings"), Press(Go.TODAY, day)))
    return Screen([*lines, *map(small, notes)], [buttons], Tone.MAIN)


def plan_screen(view: PlanView, say: Voice) -> Screen:
    plan = view.plan
    lines = [
        say("**This server's daily**"),
        say("Time zone: `{zone}`", zone=plan.calendar.zone),
        say("Next code {when}.", when=Moment(view.next_code_at)),
        # Translators: `timezone` is an option's name, and stays as it is.
        small(say("To change the zone, give {settings_command} a `timezone`.")),
    ]
    if not plan.card:
        lines.append(say("The card is off: only shared results are public."))
    elif plan.channel is None:
        lines.append(say("The day's first player brings up the card."))
    elif plan.refused:
        lines.append(refused_line(plan.channel, say))
    else:
        channel = Channel(plan.channel)
        lines.append(say("I post the card in {channel} with each new code.", channel=channel))
    posting = []
    if plan.card and plan.post_at is None:
        posting.append(Button(say("Post here daily"), Press(DailyAction.POST_HERE, value=1)))
    if plan.channel:
        posting.append(Button(say("Stop posting"), Press(DailyAction.POST_HERE)))
    switch = say("Turn card off") if plan.card else say("Turn card on")
    last = [
        Button(switch, Press(DailyAction.SHOW, value=not plan.card)),
        Button(say("Back"), Press(Prefer.SWITCH, 1)),
    ]
    return Screen(lines, [posting, last])


def _yesterday(yesterday: Yesterday, names: Names, say: Voice) -> list[str]:
    lines = [say("**Yesterday** {code}", code=Pegs(yesterday.code))]
    if winners := yesterday.winners:
        best = plural(
            "🏅 Best, in {count} guess: {players}",
            "🏅 Best, in {count} guesses: {players}",
            winners[0].guesses or 0,
        )
        players = [one.player for one in winners]
        lines.append(say(best, players=_some(players, yesterday.tied, names)))
    else:
        lines.append(say("Nobody cracked it."))
    if champions := yesterday.champions:
        best_ones = _some(champions, len(champions), names)
        lines.append(say("🏆 **Best of last week:** {players}", players=best_ones))
    return lines


def _some(players: Sequence[int], total: int, names: Names) -> Listed:
    named: list[object] = [names[player] for player in players[:WINNERS]]
    if others := total - len(named):
        # Translators: ends a list of names, as in "Ann, Bo, Cy and 2 others".
        named.append(plural("{count} other", "{count} others", others))
    return Listed(tuple(named))
