"""What can happen next. Blind steps reach everything, and purposeful ones finish games."""

from discord import ButtonStyle

from bot.engine.code import from_letters, score
from tests.support.world import DAY, HOUR, MINUTE

from . import inputs, pegs
from .stage import channel_of

FORMS = ("mm1:guess:", "mm1:feedback:", "mm1:pad-type:")
GREEN = ButtonStyle.success.value
# By style, which needs no wording: players mostly go on, and seldom give up.
APPEAL = {GREEN: 5, ButtonStyle.primary.value: 4, ButtonStyle.secondary.value: 1}


async def any_command(walk):
    seat, command = walk.rng.choice(walk.stage.seats), walk.rng.choice(list(walk.commands))
    await walk.run(seat, command, **_options(walk, seat, command))


async def any_button_ever(walk):
    await _press_one(walk, walk.stage.shown)


async def follow_up(walk):
    """Go on from one of the last messages, for a few presses."""
    for _ in range(walk.rng.randint(1, 3)):
        await _press_one(walk, walk.stage.shown[-2:])
        if walk.open_forms and walk.rng.random() < 0.6:
            await _fill_in(walk, -1)


async def open_a_form(walk):
    """And leave it for later."""
    typing = [
        (s, b)
        for s in walk.stage.shown[-40:]
        for b in s.buttons
        if b["custom_id"].startswith(FORMS)
    ]
    if typing:
        shown, button = walk.rng.choice(typing)
        await walk.press(walk.rng.choice(walk.stage.readers(shown)), shown, button)


async def late_form(walk):
    if walk.open_forms:
        await _fill_in(walk, walk.rng.randrange(len(walk.open_forms)))


async def start_a_game(walk):
    """In any mode on offer, mostly on the usual board."""
    seat = walk.rng.choice(walk.stage.seats)
    (modes,) = (option for option in walk.commands["new"] if option["name"] == "mode")
    options = _options(walk, seat, "new") if walk.rng.random() < 0.3 else {}
    await walk.run(seat, "new", **options | {"mode": walk.rng.choice(modes["choices"])["value"]})
    if ":pad-type:" in str(_latest(walk, seat).buttons):
        await _tap(walk, seat, inputs.code(walk.rng))


async def start_the_daily(walk):
    await walk.run(walk.rng.choice(walk.stage.seats), "daily")


async def start_a_puzzle(walk):
    seat = walk.rng.choice(walk.stage.seats)
    await walk.run(seat, "puzzle", **_options(walk, seat, "puzzle"))


async def retry_a_game(walk):
    """Mostly where a game of several rows has ended, since only a fault can be retried."""
    ended = {(g.owner, g.channel) for g in walk.games.values() if g.ending and g.rows[1:]}
    seats = [seat for seat in walk.stage.seats if (seat.id, channel_of(seat)) in ended]
    seat = walk.rng.choice(seats or walk.stage.seats)
    await walk.run(seat, "review")
    review = _latest(walk, seat)
    for button in review.buttons:
        if ":retry:" in button["custom_id"]:
            await walk.press(seat, review, button)
            for game in [one for one in walk.games.values() if one.mode == "retry"][-1:]:
                await _play(walk, game, 2)


async def set_up_the_daily(walk):
    manager = walk.world.moderator
    channel = walk.rng.choice([manager.channel, walk.stage.read_only])
    await walk.run(manager, "settings", daily_channel=channel, daily_hour=walk.rng.randrange(24))


async def play_dailies_for_days(walk):
    await set_up_the_daily(walk)
    for _ in range(walk.rng.randint(2, 7)):
        await start_the_daily(walk)
        await follow_up(walk)
        await walk.wait(walk.rng.uniform(0.5, 1.2) * DAY)


async def delete_a_channel_and_a_role(walk):
    """After the server has been set up to use them."""
    channel = walk.stage.add_channel()
    role = walk.world.server.create_role("Early", mentionable=True)
    use = walk.rng.choice(["daily_channel", "games_channel"])
    await walk.run(walk.world.moderator, "settings", daily_role=role, **{use: channel})
    await walk.run(walk.rng.choice(walk.stage.seats_in(channel.id)), "new")
    await play_on(walk)
    await walk.delete(channel, role)


async def chat(walk):
    seat = walk.rng.choice(walk.stage.seats[:-1])
    if walk.stage.may_write(seat):
        await walk.chat(seat)


async def start_a_duel(walk):
    seats = walk.stage.seats_in(channel_of(walk.rng.choice(walk.stage.seats[:-1])))
    challenger, opponent = walk.rng.sample(seats, 2)
    await walk.run(challenger, "duel", opponent=opponent.actor)
    card = _latest_with(walk, ":accept:")
    if card and card.reader is None and opponent in walk.stage.readers(card):
        if walk.rng.random() < 0.4:
            await _press_each(walk, challenger, card, ":duel-ahead:")
            await play_on(walk)
        if walk.rng.random() < 0.8:
            await _press_each(walk, opponent, card, ":accept:")


async def start_a_duel_with_own_codes(walk):
    seats = walk.stage.seats_in(channel_of(walk.rng.choice(walk.stage.seats[:-1])))
    pair = walk.rng.sample(seats, 2)
    await walk.run(pair[0], "duel", opponent=pair[1].actor, own_codes=True, pegs=4, colors=6)
    card = _latest_with(walk, ":duel-code:")
    for seat in pair if card and pair[0] in walk.stage.readers(card) else ():
        await _press_each(walk, seat, card, ":duel-code:")
        await _tap(walk, seat, inputs.code(walk.rng))


async def finish_a_series(walk):
    if card := _latest_with(walk, ":finish:"):
        await _press_each(walk, walk.stage.readers(card)[-1], card, ":finish:", ":finish:")


async def start_a_race(walk):
    seats = walk.stage.seats_in(channel_of(walk.rng.choice(walk.stage.seats[:-1])))
    starter, *others = walk.rng.sample(seats, walk.rng.randint(2, len(seats)))
    await walk.run(starter, "race")
    card = _latest(walk, starter)
    for seat, action in (*((other, ":join:") for other in others), (starter, ":start:")):
        for button in card.buttons:
            if action in button["custom_id"]:
                await walk.press(seat, card, button)


async def vote(walk):
    """A few members back whatever is proposed in a channel."""
    seat = walk.rng.choice(walk.stage.seats[:-1])
    await walk.run(seat, "new", mode="coop", votes=2)
    await walk.run(seat, "guess", code=inputs.code(walk.rng))
    board = _latest(walk, seat)
    for button in [button for button in board.buttons if ":back-row:" in button["custom_id"]][-1:]:
        for backer in walk.rng.sample(walk.stage.readers(board), 1 + (board.reader is None)):
            await walk.press(backer, board, button)


async def play_on(walk):
    """A few moves in a running game, which are often the winning ones."""
    running = [game for game in walk.games.values() if not game.ending]
    if not running:
        return
    mode = walk.rng.choice(sorted({game.mode for game in running}))
    game = walk.rng.choice([game for game in running if game.mode == mode])
    await _play(walk, game, walk.rng.randint(1, 8 if game.mode == "bot" else 3))
    for rival in running:
        if game.contest and rival.contest == game.contest and walk.rng.random() < 0.5:
            await _play(walk, rival, 3)


async def give_up(walk):
    games = [game for game in walk.games.values() if not game.ending and game.rows]
    if games:
        game = walk.rng.choice(games)
        for seat in [seat for seat in walk.stage.seats_in(game.channel) if seat.id == game.owner]:
            await walk.run(seat, "reveal")
            actions = f":quit?:{game.id}:", f":quit:{game.id}:"
            await _press_each(walk, seat, _latest(walk, seat), *actions)


async def end_a_contest(walk):
    """From its card. Mostly a moderator tries."""
    cards = [s for s in walk.stage.shown[-30:] if ":end?:" in str(s.buttons) and not s.reader]
    if cards:
        readers = walk.stage.readers(cards[-1])
        seat = readers[-1] if walk.rng.random() < 0.6 else walk.rng.choice(readers)
        await _press_each(walk, seat, cards[-1], ":end?:", ":end:")


async def forfeit_a_duel(walk):
    """Often after cracking its code."""
    await start_a_duel(walk)
    card = _latest_with(walk, ":end?:")
    duels = [game for game in walk.games.values() if game.mode == "duel" and not game.ending]
    if card and duels:
        await _play(walk, duels[-1], 3)
        for seat in walk.stage.readers(card):
            if seat.id == duels[-1].owner:
                await _press_each(walk, seat, card, ":end?:", ":end:")


async def bar_for_a_while(walk):
    moderator, member = walk.world.moderator, walk.rng.choice(walk.stage.seats[:3])
    await walk.run(moderator, "stats", player=member.actor)
    await _press_each(walk, moderator, _latest(walk, moderator), ":bar:", ":bar!:")
    stats = _latest(walk, moderator)
    for step in walk.rng.sample([play_on, start_a_game, start_a_race, start_the_daily], 2):
        await step(walk)
    await _press_each(walk, moderator, stats, ":bar:")


async def keep_to_one_channel_for_a_while(walk):
    manager = walk.world.moderator
    await walk.run(manager, "settings", games_channel=manager.channel)
    panel = _latest(walk, manager)
    for step in (start_a_game, play_on):
        await step(walk)
    await _press_each(walk, manager, panel, ":anywhere:")


async def wait(walk):
    spans = [20 * MINUTE, HOUR + MINUTE, DAY - walk.world.now % DAY - 20, DAY, 8 * DAY]
    await walk.wait(max(walk.rng.choices(spans, [3, 2, 4, 2, 1])[0], MINUTE))


async def restart(walk):
    await walk.restart()


STEPS = {
    any_command: 20,
    any_button_ever: 16,
    follow_up: 16,
    open_a_form: 3,
    late_form: 3,
    start_a_game: 8,
    start_the_daily: 4,
    set_up_the_daily: 1,
    play_dailies_for_days: 0.5,
    delete_a_channel_and_a_role: 1,
    chat: 2,
    start_a_duel: 4,
    start_a_duel_with_own_codes: 1,
    start_a_race: 3,
    finish_a_series: 1,
    start_a_puzzle: 2,
    retry_a_game: 3,
    vote: 2,
    play_on: 22,
    give_up: 4,
    end_a_contest: 2,
    forfeit_a_duel: 1,
    bar_for_a_while: 1,
    keep_to_one_channel_for_a_while: 2,
    wait: 3,
    restart: 2,
}


async def _play(walk, game, moves):
    seats = walk.stage.seats_in(game.channel)
    if game.mode not in ("coop", "host"):
        seats = [seat for seat in seats if seat.id == game.owner]
    for _ in range(moves):
        if seats and not walk.games[game.id].ending:
            await _move(walk, walk.rng.choice(seats), walk.games[game.id])


async def _move(walk, seat, game):
    guess = inputs.code(walk.rng, game.pegs, game.colors, game.duplicates)
    if game.mode == "bot":
        in_mind = tuple(slot % game.colors for slot in range(game.pegs))
        if game.rows and game.rows[-1].black is None:
            black, white = score(in_mind, from_letters(game.rows[-1].guess))
            await walk.run(seat, "feedback", pegs=f"{black} {white}")
        else:
            await walk.run(seat, "secret", code=guess)
        return
    if game.secret and walk.rng.random() < 0.45:
        guess = game.secret
    if walk.rng.random() < 0.12:
        await _tap_in(walk, seat, guess)
    else:
        await walk.run(seat, "guess", code=guess)
        await _press_each(walk, seat, _latest(walk, seat), f":guess-in:{game.id}:")
        if game.mode in ("coop", "host", "guided"):  # the row may have been held
            await _press_each(walk, seat, _latest(walk, seat), f":submit:{game.id}:")


async def _tap_in(walk, seat, guess):
    await walk.run(seat, "board")
    await _tap(walk, seat, guess)


async def _tap(walk, seat, guess):
    for letter in guess:
        shown = _latest(walk, seat)
        if not (button := shown and pegs.color_button(shown.buttons, letter)):
            return
        await walk.press(seat, shown, button)
    await _press_green(walk, seat)


async def _press_each(walk, seat, shown, *actions):
    """Each action that is on offer, going on from the screen that it leads to."""
    for action in actions:
        if button := next((b for b in shown.buttons if action in b["custom_id"]), None):
            await walk.press(seat, shown, button)
            shown = _latest(walk, seat)


def _latest(walk, seat):
    return next((s for s in reversed(walk.stage.shown) if seat in walk.stage.readers(s)), None)


def _latest_with(walk, action):
    return next((s for s in walk.stage.shown[:-30:-1] if action in str(s.buttons)), None)


async def _press_green(walk, seat):
    shown = _latest(walk, seat)
    if green := shown and [button for button in shown.buttons if button["style"] == GREEN]:
        await walk.press(seat, shown, green[0])


async def _press_one(walk, among):
    among = [shown for shown in among if shown.buttons]
    if among:
        shown = walk.rng.choice(among)
        readers, last = walk.stage.readers(shown), walk.stage.results[-1][0]
        seat = last if last in readers and walk.rng.random() < 0.7 else walk.rng.choice(readers)
        appeal = [APPEAL.get(button["style"], 0.7) for button in shown.buttons]
        await walk.press(seat, shown, *walk.rng.choices(shown.buttons, appeal))


async def _fill_in(walk, index):
    seat, form = walk.open_forms.pop(index)
    await walk.fill_in(seat, form, inputs.form(walk.rng, form.modal, _members(walk, seat)))


def _options(walk, seat, command):
    return inputs.options(walk.rng, walk.commands[command], seat, _members(walk, seat))


def _members(walk, seat):
    here = [other.actor for other in walk.stage.seats_in(channel_of(seat))]
    robot = walk.stage.robot
    return [*here, robot.actor] if seat.channel is robot.channel else here
