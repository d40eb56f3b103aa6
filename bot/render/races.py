"""A race's public card. It holds no clue until the round is over."""

from collections.abc import Sequence

from ..engine.contest import FORFEITS, RACERS, Contest, ContestCard, Entrant, Progress, Stage
from ..engine.game import Ending, VisibleGame
from ..engine.text.phrases import Member, Moment, Phrase, phrase, plural
from .board import END, ContestScreens
from .links import Go, decline
from .rows import Columns, secret_row
from .screen import Action, Button, Buttons, Press, Screen, Tone
from .standings import first_few, medal
from .voice import Voice, describe, dotted, small

# Pixels for a name, beside what else each stage shows.
IN_THE_LOBBY, WHILE_PLAYING, IN_THE_RESULT = 160, 130, 90
PLACES_ON_A_BOARD = 5  # and the player's own; the card has them all


class Race(Action):
    OPEN = "race"
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    NEXT_ROUND = "next-round"
    FINISH = "finish"  # it asks first, and the value is 1 for yes


class RaceScreens(ContestScreens):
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

    def scores(self, card: ContestCard, player: int | None, say: Voice) -> list[str]:
        shown = [
            entrant
            for number, entrant in enumerate(_placed(card.contest))
            if number < PLACES_ON_A_BOARD or entrant.player == player
        ]
        return _table(card, shown, say)

    def again(self, contest: Contest, say: Voice) -> Buttons:
        onward = Button(say("Next round"), Press(Race.NEXT_ROUND, contest.id), Tone.MAIN)
        return [onward, _finish_button(contest, say)]

    def end_warning(self, card: ContestCard, player: int) -> Phrase:
        return phrase("**End this race?** A round that has begun is scored as it stands.")


def begun_ping(race: Contest, racers: Sequence[int], say: Voice) -> Screen:
    members = [Member(racer) for racer in racers]
    text = say(
        "{racers} Round {round} has begun.",
        racers=" ".join(map(say.fact, members)),
        round=race.round,
    )
    mine = Button(say("My board"), Press(Go.MY_BOARD, race.id, race.revision), Tone.MAIN)
    return Screen([text], [[mine]], pings=members)


def finish_question(race: int, say: Voice) -> Screen:
    finish = Button(say("Yes, end it"), Press(Race.FINISH, race, value=1), Tone.BAD)
    question = say("**Finish this series** and post its final table?")
    return Screen([question], [[finish, decline(say)]], Tone.BAD)


def _finish_button(race: Contest, say: Voice) -> Button:
    # Translators: a button that ends a series of races with its final table. One of three in a row.
    return Button(say("Finish"), Press(Race.FINISH, race.id, race.revision))


def race_card(card: ContestCard, say: Voice) -> Screen:
    race = card.contest
    if race.stage is Stage.FINISHED:
        return _final_table(card, say)
    number = say("round {round}", round=race.round) if race.round > 1 else ""
    lines = [dotted(f"🏁 **{say(race.mode.label)}**", number), small(describe(race.board, say))]

    def button(label: str, action: Action, tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, Press(action, race.id, race.revision), tone)

    end = button(say(END), Go.ASK_TO_END)
    if race.stage is Stage.OFFERED:
        racers = [button(say("Join"), Race.JOIN, Tone.GOOD), button(say("Leave"), Race.LEAVE)]
        close = end if race.round == 1 else _finish_button(race, say)
        buttons = [racers, [button(say("Start"), Race.START), close]]
        return Screen([*lines, *_lobby(card, say), *_lead(card, say)], buttons, Tone.MAIN)
    if race.stage is Stage.PLAYING:
        lines.append(say("**Go!** Time is up {when}.", when=Moment(race.expires_at)))
        lines += [_progress(card, progress, say) for progress in card.progress]
        mine = button(say("My board"), Go.MY_BOARD, Tone.MAIN)
        return Screen(lines, [[mine, button(say("Join"), Race.JOIN), end]], Tone.MAIN)
    if not card.boards:
        lines.append(say("It never started."))
        return Screen(lines, [[button(say("Try again"), Race.NEXT_ROUND)]])
    onward, finish = RaceScreens().again(race, say)
    after = [onward, button(say("My board"), Go.MY_BOARD), finish]
    return Screen([*lines, *_result(card, say), *_lead(card, say)], [after], Tone.GOOD)


def _lead(card: ContestCard, say: Voice) -> list[str]:
    if not card.leaders:
        return []
    players = first_few([one.player for one in card.leaders], len(card.leaders), card.names)
    points = _score(card.leaders[0], say)
    return [say("**Overall lead:** {players} {points}", players=players, points=points)]


def _final_table(card: ContestCard, say: Voice) -> Screen:
    race = card.contest
    rounds = plural("final table, {count} round", "final table, {count} rounds", race.round)
    lines = [dotted(f"🏁 **{say(race.mode.label)}**", say(rounds))]
    winners = [one.player for one in race.entrants if one.place == 1 and one.score]
    if len(winners) > 1:
        lines.append(
            say("🏆 **A tie:** {players}", players=first_few(winners, len(winners), card.names))
        )
    elif winners:
        lines.append(say("🏆 **{winner} wins!**", winner=card.names[winners[0]]))
    for one in race.entrants[: RACERS[-1]]:
        place = medal(one.place) if one.place and one.score else "`X`"
        name = say.member(card.names[one.player], IN_THE_LOBBY)
        lines.append(f"{place} {dotted(name, _score(one, say))}")
    again = Button(say("Play again"), Press(Race.NEXT_ROUND, race.id), Tone.MAIN)
    return Screen(lines, [[again]], Tone.GOOD)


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
    sign = "❌" if progress.ending in FORFEITS else "🏁" if progress.ending else "⏳"
    return f"{sign} {dotted(say.member(card.names[progress.player], WHILE_PLAYING), guesses)}"


def _result(card: ContestCard, say: Voice) -> list[str]:
    race, pegs = card.contest, card.contest.board.pegs
    lines = [secret_row(card.boards[0].secret, pegs, Columns.of(pegs, 1, say), say)]
    if any(game.ending is Ending.STOPPED for game in card.boards):
        lines.append(say("**Ended early.**"))
    if race.stage is Stage.DESERTED:
        lines.append(say("**No winner.**"))
    return [*lines, *_table(card, _placed(race), say)]


def _placed(race: Contest) -> list[Entrant]:
    return sorted(race.entrants, key=lambda one: (one.place or len(race.entrants) + 1, -one.score))


def _table(card: ContestCard, entrants: Sequence[Entrant], say: Voice) -> list[str]:
    race, games, lines = card.contest, {game.owner: game for game in card.boards}, []
    for entrant in entrants:
        # One who has had their data erased keeps their line, so that the points still add up.
        game, took = games.get(entrant.player), ""
        if game and entrant.place:
            minutes, seconds = divmod(round(game.moved_at - race.started_at), 60)
            took = f"**{len(game.rows)}** · {minutes}:{seconds:02}"
        name = say.member(card.names[entrant.player], IN_THE_RESULT)
        place = medal(entrant.place) if entrant.place else "`X`"
        lines.append(f"{place} {dotted(name, took, _score(entrant, say))}")
    return [*lines, small(say("**Guesses** · time · ⭐ total points"))]


def _score(entrant: Entrant, say: Voice) -> str:
    return f"⭐{say.fact(entrant.score)}"
