"""The daily's public card, and the page on which a manager sets it up."""

from ..engine.daily import date_of
from ..engine.daily_card import DailyCard, PlanView, Yesterday
from ..engine.text.phrases import Channel, Moment, Names, Phrase, Role, phrase, plural
from . import links
from .daily import finish_lines
from .links import Go
from .preferences import Prefer, SettingsPress
from .rows import played_rows
from .screen import Action, Button, Field, Form, Press, Screen, Tone
from .standings import first_few, place_line
from .voice import Voice, small


class DailyAction(Action):
    PLAY = "daily-play"
    SHOW = "daily-card"
    POST_HERE = "daily-post"
    STOP_PINGING = "daily-quiet"
    # Each opens a form, and is also that form's own action.
    ZONE = "daily-zone"
    HOUR = "daily-hour"
    ROLE = "daily-role"


# The label and help of each form, and an example or a prompt.
_FORMS = {
    DailyAction.ZONE: (
        phrase("Time zone"),
        phrase("Where the server's daily turns at midnight: a city, or like UTC+2"),
        "UTC+2",
    ),
    DailyAction.HOUR: (phrase("Hour"), phrase("When I post the card, from 0 to 23."), "8"),
    DailyAction.ROLE: (
        phrase("Role"),
        phrase("A role that I ping when I post the daily's card"),
        "@",
    ),
}


def plan_form(action: DailyAction, say: Voice) -> Form:
    label, explained, example = _FORMS[action]
    field = Field.ROLE if action is DailyAction.ROLE else Field.TEXT
    return Form(Press(action), say(label), say(label), say(explained), example, field)


def daily_card(card: DailyCard, say: Voice) -> Screen:
    day, finishes = card.post.day, card.best
    lines = [say("**Daily · {day}**", day=date_of(day))]
    if card.next_code_at:
        lines += played_rows([card.start], say)
        lines.append(small(say("Everyone starts from this row, with a secret of their own.")))
    lines += finish_lines(finishes, card.names, say)
    if more := card.finishers - len(finishes):
        lines.append(
            small(say(plural("and {count} more player", "and {count} more players", more)))
        )
    if card.yesterday:
        lines += ["", *_yesterday(card.yesterday, card.names, say)]
    if card.champions:
        champions = first_few(card.champions, len(card.champions), card.names)
        lines.append(say("👑 **Champion of last month:** {players}", players=champions))
    streak = plural("🔥 Server streak: {count} day", "🔥 Server streak: {count} days", card.streak)
    lines += [small(say(streak))] * bool(card.streak)
    play = Button(say("Play today's"), Press(DailyAction.PLAY, day), Tone.MAIN)
    return Screen(lines, [[play, Button(say("Standings"), Press(Go.TODAY, day))]], Tone.MAIN)


def daily_ping(role: Role, say: Voice) -> Screen:
    text = say("{role} Today's Mastermind code is ready.", role=role)
    return Screen([text], [[links.play_daily(say)]], pings=[role])


def plan_screen(view: PlanView, say: Voice) -> Screen:
    plan = view.plan
    lines = [
        say("**This server's daily**"),
        say("Time zone: `{zone}`", zone=plan.calendar.zone),
        say("Next code {when}.", when=Moment(view.next_code_at)),
    ]
    if view.zone_pending:
        lines.append(small(say("A change of zone never cuts today's daily short.")))
    if not plan.card:
        lines.append(say("The card is off: I post only the results that are shared."))
    elif plan.channel is None:
        lines.append(say("The day's first player who may post brings up the card."))
    elif view.why_no_post:
        lines.append(warning(view.why_no_post, say))
    else:
        channel = Channel(plan.channel)
        hour = f"{plan.hour}:00"
        lines.append(say("I post the card in {channel} at {time}.", channel=channel, time=hour))
        lines.append(small(say("The next is posted {when}.", when=Moment(plan.post_at or 0))))
        if view.why_no_ping:
            lines.append(warning(view.why_no_ping, say))
        elif plan.role:
            lines.append(say("It pings {role}.", role=plan.role))
    asked = [Button(say(label), Press(action)) for action, (label, *_) in _FORMS.items()]
    posting = []
    if plan.card and (plan.channel is None or view.why_no_post):
        posting.append(Button(say("Post here daily"), Press(DailyAction.POST_HERE, value=1)))
    if plan.home:
        posting.append(Button(say("Stop posting"), Press(DailyAction.POST_HERE)))
    if plan.home and plan.role:
        posting.append(Button(say("Stop pinging"), Press(DailyAction.STOP_PINGING)))
    switch = say("Turn card off") if plan.card else say("Turn card on")
    last = [
        Button(switch, Press(DailyAction.SHOW, value=not plan.card)),
        Button(say("Back"), SettingsPress(for_server=True).encode(Prefer.SWITCH)),
    ]
    return Screen(lines, [asked, posting, last])


def warning(obstacle: Phrase, say: Voice) -> str:
    return f"⚠️ {say(obstacle)}"


def _yesterday(yesterday: Yesterday, names: Names, say: Voice) -> list[str]:
    lines = [say("**Yesterday**")]
    if winners := yesterday.winners:
        best = plural(
            "🏅 Best, in {count} guess: {players}",
            "🏅 Best, in {count} guesses: {players}",
            winners[0].guesses or 0,
        )
        players = [one.player for one in winners]
        lines.append(say(best, players=first_few(players, yesterday.tied, names)))
    else:
        lines.append(say("Nobody cracked it."))
    if places := yesterday.weeks_best:
        lines.append(say("**Best of last week**"))
        lines += [place_line(place, names[place.player], say) for place in places]
    return lines
