"""A race's public card. It holds no clue until the round is over."""

from ..engine.contest import Contest, ContestCard, Entrant, Progress, Stage
from ..engine.game import Ending, VisibleGame
from ..engine.text.phrases import Moment, Phrase, phrase, plural
from .board import END, ContestScreens
from .links import Go
from .rows import Columns, secret_row
from .screen import Action, Button, Press, Screen, Tone
from .standings import medal
from .voice import Voice, describe, dotted, small

# Pixels for a name, beside what else each stage shows.
IN_THE_LOBBY, WHILE_PLAYING, IN_THE_RESULT = 160, 130, 90


class Race(Action):
    OPEN = "race"
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    NEXT_ROUND = "next-round"


class RaceScreens(ContestScreens):
    not_entered = phrase("You are not in this round. While it runs, Join gets you a board.")
    not_yours_to_end = phrase(
        "Only a moderator can end it now. Once a round is a minute old, its starter can too, "
        "if everyone who has guessed is finished."
    )

    def card(self, card: ContestCard, say: Voice) -> Screen:
        return race_card(card, say)

    def standing(self, game: VisibleGame, contest: Contest) -> Phrase:
        if contest.stage is Stage.PLAYING:
            ends = Moment(contest.expires_at)
            return phrase("⏳ Waiting for the others. Time is up {when}.", when=ends)
        if place := contest.place_of(game.owner):
            racers = len(contest.entrants)
            return phrase("🏁 **Place {place} of {racers}.**", place=place, racers=racers)
        return phrase("🏁 The round is over.")

    def again(self, contest: Contest, say: Voice) -> Button:
        return Button(say("Next round"), Press(Race.NEXT_ROUND, contest.id), Tone.MAIN)

    def end_warning(self, card: ContestCard, player: int) -> Phrase:
        if card.contest.stage is Stage.OFFERED:
            return phrase("**Close this race** before it starts?")
        return phrase("**End this round** for everyone? It is scored as it stands.")


def race_card(card: ContestCard, say: Voice) -> Screen:
    race = card.contest
    number = say("round {round}", round=race.round) if race.round > 1 else ""
    lines = [dotted(f"🏁 **{say(race.mode.label)}**", number), small(describe(race.board, say))]

    def button(label: str, action: Action, tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, Press(action, race.id, race.revision), tone)

    end = button(say(END), Go.ASK_TO_END)
    if race.stage is Stage.OFFERED:
        join, start = button(say("Join"), Race.JOIN, Tone.GOOD), button(say("Start"), Race.START)
        return Screen([*lines, *_lobby(card, say)], [[join, start, end]], Tone.MAIN)
    if race.stage is Stage.PLAYING:
        lines.append(say("**Go!** Time is up {when}.", when=Moment(race.expires_at)))
        lines += [_progress(card, progress, say) for progress in card.progress]
        mine = button(say("My board"), Go.MY_BOARD, Tone.MAIN)
        return Screen(lines, [[mine, button(say("Join"), Race.JOIN), end]], Tone.MAIN)
    if not card.boards:
        lines.append(say("It never started."))
        return Screen(lines, [[button(say("Try again"), Race.NEXT_ROUND)]])
    after = [RaceScreens().again(race, say), button(say("My board"), Go.MY_BOARD)]
    return Screen([*lines, *_result(card, say)], [after], Tone.GOOD)


def _lobby(card: ContestCard, say: Voice) -> list[str]:
    race = card.contest
    rules = plural(
        "One secret, {count} minute. Fewest guesses wins, then the quickest.",
        "One secret, {count} minutes. Fewest guesses wins, then the quickest.",
        race.minutes or 0,
    )
    by_score = sorted(race.entrants, key=lambda entrant: -entrant.score)
    racers = [
        dotted(
            say.member(card.names[one.player], IN_THE_LOBBY), _score(one, say) if one.score else ""
        )
        for one in by_score
    ]
    starter = say("{starter} starts it.", starter=card.names[race.players[0]])
    return [say(rules), *(f"`{n}` {racer}" for n, racer in enumerate(racers, 1)), small(starter)]


def _progress(card: ContestCard, progress: Progress, say: Voice) -> str:
    guesses = say(plural("{count} guess", "{count} guesses", progress.guesses))
    sign = "❌" if progress.player in card.left else "🏁" if progress.finished else "⏳"
    return f"{sign} {dotted(say.member(card.names[progress.player], WHILE_PLAYING), guesses)}"


def _result(card: ContestCard, say: Voice) -> list[str]:
    race, games = card.contest, {game.owner: game for game in card.boards}
    pegs = race.board.pegs
    lines = [secret_row(card.boards[0].secret, pegs, Columns.of(pegs, 1, say), say)]
    if any(game.ending is Ending.STOPPED for game in card.boards):
        lines.append(say("**Ended early.**"))
    if race.stage is Stage.DESERTED:
        lines.append(say("**Nobody cracked it.**"))
    placed = sorted(
        race.entrants, key=lambda one: (one.place or len(race.entrants) + 1, -one.score)
    )
    for entrant in placed:
        if game := games.get(entrant.player):
            name = say.member(card.names[entrant.player], IN_THE_RESULT)
            points = _score(entrant, say)
            if entrant.place and game.ending is Ending.CRACKED:
                minutes, seconds = divmod(round(game.moved_at - race.started_at), 60)
                took = f"**{len(game.rows)}** · {minutes}:{seconds:02}"
                lines.append(f"{medal(entrant.place)} {dotted(name, took, points)}")
            else:
                lines.append(f"`X` {dotted(name, points)}")
    return [*lines, small(say("**Guesses** · time · ⭐ total points"))]


def _score(entrant: Entrant, say: Voice) -> str:
    return f"⭐{say.fact(entrant.score)}"
