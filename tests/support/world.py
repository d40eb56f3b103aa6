"""The real bot on a real SQLite file, inside simcord. Every call into simcord is here."""

import asyncio
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime

import discord
import simcord
from simcord.backend.models.channel import Overwrite
from simcord.backend.serializers import guild_create_payload
from simcord.enums import OverwriteType
from simcord.results import ResponseMessage

from bot.client import MastermindBot
from bot.engine.code import from_letters, score, to_letters
from bot.engine.text.themes import themes
from bot.service.service import Service
from bot.store.files import sqlite3

from . import limits
from .reading import Reading

NOON = datetime(2027, 1, 6, 12, tzinfo=UTC).timestamp()  # a Wednesday
MINUTE, HOUR, DAY = 60, 3600, 86400


def emoji_row(letters, theme="classic"):
    return "".join(themes()[theme].pegs[color] for color in from_letters(letters))


class Message(Reading):
    """A message of the bot's, as it stands now."""

    def __init__(self, world, sent):
        self._world, self.sent, self.id = world, sent, sent.id

    @property
    def exists(self):
        return self.id in self._world.env.backend.messages[self.sent.channel_id]

    @property
    def private(self):
        return self.sent.ephemeral

    @property
    def components(self):
        return self.sent.components

    @property
    def content(self):
        return self.sent.content

    @property
    def secret(self):
        return self._world.sql("SELECT secret FROM games WHERE id = ?", self.game_id)[0][0]

    @property
    def is_by_the_way(self):
        """A ping, news of a duel, the daily's card or a result's: not what a player came for."""
        is_a_result = not self.private and self.button("My board") and not self.button("End")
        is_a_result = is_a_result and not self.button("Accept")
        is_news = self.text.startswith("<@")
        return self.content or is_news or is_a_result or ":daily-play:" in str(self.components)

    def custom_id(self, label):
        custom_id = self.button(label)
        assert custom_id, f"No button {label!r} among {self.labels}"
        return custom_id

    def delete(self):
        self._world.env.backend.delete_message(self.sent.channel_id, self.id)


class Form:
    def __init__(self, shown):
        self.shown = shown
        limits.check_modal(shown.modal)

    @property
    def text(self):
        """What its field starts with."""
        return self.shown.modal["components"][-1]["component"].get("value")


class Player:
    """Each action returns the form that it opened, or else the last message that it drew."""

    def __init__(self, world, actor, channel):
        self._world, self.actor, self.channel = world, actor, channel
        self.id, self.name, self.mention = actor.id, actor.name, f"<@{actor.id}>"

    def at(self, channel):
        return Player(self._world, self.actor, channel)

    def in_dm(self):
        return Player(self._world, self.actor.user, None)

    async def run(self, command, **options):
        options = {k: v.actor if isinstance(v, Player) else v for k, v in options.items()}
        where = [self.channel] if self.channel else []
        return self._seen(await self.actor.slash(*where, f"mastermind {command}", **options))

    async def press(self, message, *labels):
        for label in labels:
            seen = self._seen(
                await self.actor.click(message.sent, custom_id=message.custom_id(label))
            )
        return seen

    async def press_as_drawn(self, message, components, custom_id):
        """Press on a client that has not yet received the message's newest edit."""
        stored = self._world.env.backend.get_message(message.sent.channel_id, message.id)
        stored.components = components
        return self._seen(await self.actor.click(message.sent, custom_id=custom_id))

    async def fill_in(self, form, text):
        return self._seen(await self.actor.submit_modal(form.shown, {"text": text}))

    async def menu(self, message, *labels):
        """Press what is behind More, and go on from each screen that it leads to."""
        for label in ("More", *labels):
            message = await self.press(message, label)
        return message

    async def type(self, message, text, button="Type"):
        opening = self.press if message.button(button) else self.menu
        return await self.fill_in(await opening(message, button), text)

    async def host(self, secret, **options):
        return await self.type(await self.run("new", mode="host", **options), secret)

    async def guess(self, code):
        """Type a row for a channel game, after time enough to read the board and to rest."""
        self._world.now += 20
        return await self.run("guess", code=code)

    async def miss(self, board, times=1):
        """Type guesses that are wrong, legal on any board with duplicates, and all different."""
        ((pegs, colors),) = self._world.sql(
            "SELECT pegs, colors FROM games WHERE id = ?", board.game_id
        )
        secret = board.secret
        played = self._world.sql("SELECT guess FROM moves WHERE game = ?", board.game_id)
        codes = (
            to_letters(tuple(number // colors**slot % colors for slot in range(pegs)))
            for number in range(colors**pegs)
        )
        fresh = (code for code in codes if code != secret and (code,) not in played)
        for _ in range(times):
            board = await self.run("guess", code=next(fresh))
        return board

    async def crack(self, board, guesses=1):
        """With so many guesses of the player's own, after any that the game began with."""
        secret = board.secret
        await self.miss(board, guesses - 1)
        return await self.run("guess", code=secret)

    async def solo(self, *guesses, secret="OPOP", **options):
        """Begin a game with that secret, and type the guesses."""
        board = await self.run("new", **options)
        self._world.sql("UPDATE games SET secret = ? WHERE id = ?", secret, board.game_id)
        for guess in guesses:
            board = await self.run("guess", code=guess)
        return board

    async def give_up(self):
        seen = await self.run("reveal")
        return await self.press(seen, "Yes, give up") if seen.button("Yes, give up") else seen

    async def end(self, card):
        """A player of a duel only forfeits."""
        return await self.press(await self.press(card, "End"), "Yes, end it")

    async def lose(self, board):
        await self.miss(board)
        return await self.give_up()

    async def answer_honestly(self, board, secret):
        black, white = score(from_letters(secret), from_letters(board.entered))
        return await self.run("feedback", pegs=f"{black} {white}")

    def _seen(self, result):
        assert result.acknowledged, "The interaction went unanswered"
        if result.modal:
            return Form(result)
        drawn = [sent for sent in (result.response, *result.followups) if sent]
        assert drawn, "The interaction was met with silence"
        for sent in drawn:
            limits.check_message(sent.components)
        first, *later = (Message(self._world, sent) for sent in drawn)
        return [first, *(message for message in later if not message.is_by_the_way)][-1]


class World:
    def __init__(self, path):
        self.path, self.now = path, NOON
        self.service = None
        self.sessions = []  # simcord never closes a bot

    def new_bot(self):
        self.service = Service(self.path, clock=lambda: self.now)
        bot = MastermindBot(self.service, shard_count=1)
        self.sessions.append(bot.boundary.session)
        bot.scheduler.sleep = self._sleep
        return bot

    async def _sleep(self, seconds):
        """Only `idle` ends it. simcord would sit out a wait that is not declared."""
        await self.env.external_wait(asyncio.sleep(seconds), reason="scheduler")

    def furnish(self, env):
        self.server = env.create_guild("Server")
        self.channel = self.server.create_text_channel("games")
        self.alice, self.bob, self.carol = map(self.join, ("alice", "bob", "carol"))
        self.moderator = self.join("moderator", manage_messages=True, manage_guild=True)

    def join(self, name, *, bot=False, shown_as=None, **permissions):
        rights = discord.Permissions(**permissions)
        roles = [self.server.create_role(name, permissions=rights)] if permissions else []
        member = self.server.add_member(
            self.env.create_user(name, bot=bot, global_name=shown_as), roles=roles
        )
        return Player(self, member, self.channel)

    async def bar(self, member):
        """Returns the member's stats, as the moderator then sees them."""
        stats = await self.moderator.run("stats", player=member)
        return await self.moderator.press(stats, "Bar from games", "Bar from games")

    def in_another_server(self, player):
        server = self.env.create_guild("Elsewhere")
        member = server.add_member(player.actor.user)
        return Player(self, member, server.create_text_channel("games"))

    def another_channel(self):
        return self.server.create_text_channel("elsewhere")

    def read_only_channel(self, name):
        """Only the bot and the moderator may write there."""
        channel = self.server.create_text_channel(name)
        self._overwrite(channel, None, send_messages=False)
        for writer in (self.env.bot.user, self.moderator):
            self._overwrite(channel, writer, send_messages=True)
        return channel

    async def allow(self, channel, to=None, **rights):
        """Set the rights of one member in a channel, or else of everyone, the bot included."""
        self._overwrite(channel, to, **rights)
        await self.env.settle()

    def _overwrite(self, channel, member, **rights):
        allowed, denied = discord.PermissionOverwrite(**rights).pair()
        kind = OverwriteType.MEMBER if member else OverwriteType.ROLE
        overwrite = Overwrite((member or self.server).id, kind, allowed.value, denied.value)
        self.env.backend.set_overwrite(channel.id, overwrite)

    async def delete_channel(self, channel):
        self.env.backend.delete_channel(channel.id)
        await self.env.settle()

    async def change_role(self, role, changes):
        """Without changes, it is deleted."""
        if changes:
            self.env.backend.edit_role(self.server.id, role.id, changes)
        else:
            self.env.backend.delete_role(self.server.id, role.id)
        await self.env.settle()

    @asynccontextmanager
    async def down(self):
        """The bot hears nothing meanwhile, and then starts again."""
        backend = self.env.backend
        deaf, backend.subscribers[:] = backend.subscribers[:], []
        yield
        backend.subscribers[:] = deaf
        await self.restart()
        # Unlike Discord, simcord announces no server to a bot that has just started.
        server = guild_create_payload(backend, backend.get_guild(self.server.id))
        await self.gateway_says("GUILD_CREATE", server)

    async def thread(self):
        with self.env.time_context():
            channel = self.env.bot.get_channel(self.channel.id)
            await channel.create_thread(name="thread", type=discord.ChannelType.public_thread)
        return self.channel.threads[-1]

    async def restart(self):
        old = self.service
        await self.env.restart_bot(self.new_bot())
        old.close()

    async def gateway_says(self, event, data):
        self.env.backend.emit(event, data)
        await self.env.settle()

    async def idle(self, seconds):
        """Let time pass with nobody playing, and the bot's own timer fire."""
        self.now += seconds
        # Timers run for less: an hour for the check that erases servers, and else a few rounds.
        await self.env.advance_time(MINUTE + HOUR * (seconds >= 29 * DAY))

    async def remove_the_bot(self):
        with self.env.time_context():
            await self.env.bot.get_guild(self.server.id).leave()
        await self.env.settle()

    def refuse(self, method, path, status, code):
        self.env.inject_error(method, path, status=status, code=code, times=None)

    def messages(self, channel=None):
        """All that the bot has in the channel, private messages too, oldest first."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        return [Message(self, ResponseMessage(self.env, message)) for message in stored]

    def pings(self):
        """Whom each request so far was allowed to notify, if anyone."""
        bodies = (request.json for request in self.requests() if isinstance(request.json, dict))
        allowed = [(body.get("data") or body).get("allowed_mentions", {}) for body in bodies]
        kinds = ("parse", "users", "roles")
        pinged = (whom for one in allowed for kind in kinds for whom in one.get(kind, []))
        return [whom if whom == "everyone" else int(whom) for whom in pinged]

    def public(self, channel=None):
        return [message for message in self.messages(channel) if not message.private]

    def card(self):
        """The newest card of a race or duel. A result may have taken the place of an older one."""
        ((message,),) = self.sql("SELECT max(message) FROM contests")
        return next(one for one in self.public() if one.id == message)

    def requests(self):
        return self.env.http_requests

    def commands(self):
        (group,) = self.env.bot.tree.get_commands()
        return group.to_dict(self.env.bot.tree)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()


class Simulation(simcord.Env):
    async def _settle_internal(self, **options):
        """It looks every 50 ms whether the bot has come to rest, which is most of a test's time."""
        await super()._settle_internal(**options | {"idle": 0.002})


@asynccontextmanager
async def running(path, before_start=None):
    world = World(path)
    # Not simcord.run: pytest-asyncio sets a fixture up and tears it down in different contexts.
    env = world.env = Simulation(world.new_bot(), settle_timeout=30)
    if before_start:
        before_start(env)
    await env.start()
    try:
        world.furnish(env)
        yield world
    finally:
        await env.shutdown()
        world.service.close()
        for session in world.sessions:
            await session.close()
    env.raise_errors()
