"""Discord's gateway: a session per shard, heartbeats, and resuming with replay."""

import asyncio
import contextlib
import json
import secrets
from collections import deque

from aiohttp import WSMsgType, web

from . import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
CLEAN_CLOSE, UNKNOWN_ERROR, AUTHENTICATION_FAILED, INVALID_SHARD = 1000, 4000, 4004, 4010


def shard_of(server, count):
    """DMs, which have no server, arrive on shard 0."""
    return ((server or 0) >> 22) % count


class Link:
    """One connection. Frames queue here, so that sending never waits and keeps its order."""

    def __init__(self, socket, transport):
        self.socket, self.transport = socket, transport
        self.outbox = asyncio.Queue()

    def send(self, op, data=None):
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self):
        with contextlib.suppress(ConnectionError):
            while not self.socket.closed:
                await self.socket.send_str(await self.outbox.get())


class Session:
    def __init__(self, identify, link):
        self.id = secrets.token_hex(8)
        self.shard, self.count = identify.get("shard", (0, 1))
        self.link = link
        self._sequence = 0
        self._history = deque(maxlen=1000)

    def dispatch(self, event, data):
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._history.append((self._sequence, frame))
        if self.link:
            self.link.outbox.put_nowait(frame)

    def resume(self, link, last_seen):
        self.link = link
        for sequence, frame in self._history:
            if sequence > last_seen:
                link.outbox.put_nowait(frame)
        self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, token, servers):
        self.url = None
        self.token, self.servers = token, servers
        self.sessions = {}  # by shard
        self.identified = []
        self.logins_left = 1000
        self.connections = self.resumed = 0
        self.closes_with = None  # a code with which to answer every login and resume
        self.open = asyncio.Event()  # while it is clear, new connections are kept waiting
        self.open.set()

    def connected(self):
        return {shard for shard, session in self.sessions.items() if session.link}

    def dispatch(self, server, event, data):
        """An event for a shard that has no session is lost."""
        for session in self.sessions.values():
            if shard_of(server, session.count) == session.shard:
                session.dispatch(event, data)

    def drop(self):
        """Cut every connection, as a network would. The sessions can be resumed."""
        for session in self.sessions.values():
            if link := session.link:
                session.link = None
                link.transport.abort()

    async def close(self, code):
        for session in list(self.sessions.values()):
            if session.link:
                await session.link.socket.close(code=code)

    async def serve(self, request):
        self.connections += 1
        await self.open.wait()
        socket = web.WebSocketResponse()
        with contextlib.suppress(ConnectionError):
            await socket.prepare(request)
            await self._converse(Link(socket, request.transport))
            return socket
        return web.Response()  # the bot died while it was connecting

    async def _converse(self, link):
        writer = asyncio.create_task(link.write())
        link.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in link.socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(link, **frame.json())
        finally:
            writer.cancel()
            for session in list(self.sessions.values()):
                if session.link is link:
                    session.link = None
                    if link.socket.close_code == CLEAN_CLOSE:
                        del self.sessions[session.shard]

    async def _receive(self, link, op, d):
        if op == HEARTBEAT:
            link.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and d["token"] != self.token:
            await link.socket.close(code=AUTHENTICATION_FAILED)
        elif op in (IDENTIFY, RESUME) and self.closes_with:
            await link.socket.close(code=self.closes_with)
        elif op == IDENTIFY:
            self._identify(link, d)
        elif op == RESUME:
            self._resume(link, d)

    def _identify(self, link, identify):
        self.identified.append(identify)
        self.logins_left -= 1
        session = Session(identify, link)
        self.sessions[session.shard] = session
        servers = [s for s in self.servers if shard_of(s, session.count) == session.shard]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.count],
        }
        session.dispatch("READY", ready)
        channels = {server: number for number, server in enumerate(self.servers, 1)}
        for server in servers:
            session.dispatch("GUILD_CREATE", payloads.server(server, channels[server]))

    def _resume(self, link, resume):
        for session in self.sessions.values():
            if session.id == resume["session_id"]:
                self.resumed += 1
                session.resume(link, resume["seq"])
                return
        link.send(INVALID_SESSION, False)
