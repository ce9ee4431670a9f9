"""The HTTP server, on a thread of its own. It never touches the table.

It passes each message to the table's thread through `inbox`, and serves what that thread publishes.
A phone follows its snapshot by long polling, which needs nothing but plain HTTP.
"""

import asyncio
import logging
import secrets
import socket
import threading
import time
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

import msgspec
from aiohttp import web

from game.paths import ART, ASSETS
from game.phones import limits
from game.phones.kit import Kit, page_words
from game.phones.listening import LOOPBACK
from game.phones.messages import Join, Message
from game.phones.record import digest

PAGE = ASSETS / "phone"
POLL_S = 20.0
"""Shorter than any router's patience with a silent connection."""
AWAY_S = 3.0
READ_S = 5.0

_LOOPBACK_NAMES = ("localhost", "table.test")
"""Nobody can register these, so they cannot be pointed here from outside."""
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# The page evaluates nothing, but a browser test that waits on an expression does.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self' 'unsafe-eval'; "
    "style-src 'self'; connect-src 'self'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "Saltdeck",
}

# aiohttp logs a traceback for each malformed request, which anyone on the network could send.
_unheard = logging.Logger("aiohttp", logging.CRITICAL + 1)


@dataclass(frozen=True)
class Request:
    phone: str
    """The digest of its token."""
    message: Join | Message
    refusal: Future[str] = field(default_factory=Future)
    """Set once it has been read: empty if it was obeyed."""


@dataclass
class _Channel:
    body: bytes = b""
    version: str = ""
    polls: list[asyncio.Event] = field(default_factory=list)
    last_heard: float = field(default_factory=time.monotonic)

    def wake(self) -> None:
        for poll in self.polls:
            poll.set()


class Server:
    def __init__(self, host: str, port: int, code: str, kit: Kit, phones: Iterable[str]) -> None:
        """It listens from now until `close`, and knows `phones` from the start. Raises OSError."""
        self.code, self.kit = code, kit
        self.inbox: SimpleQueue[Request] = SimpleQueue()
        files = *PAGE.iterdir(), ART / "title" / "icon.svg"
        self._files = {path.name: path.read_bytes() for path in files if path.suffix in _TYPES}
        self._words = page_words()
        self._zipped_kit: Future[bytes] | None = None
        self._channels = {phone: _Channel() for phone in phones}
        self._requests = limits.Allowance(limits.REQUESTS)
        self._messages = limits.Allowance(limits.MESSAGES)
        self._joins = limits.Allowance(limits.JOINS)
        self._wrong_codes = limits.Allowance(limits.WRONG_CODES)
        self._all_wrong_codes = limits.Allowance(limits.ALL_WRONG_CODES)
        listener = socket.create_server((host, port))
        self.host: str = host
        self.port: int = listener.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()

    # For the table's thread

    def publish(self, phone: str, snapshot: bytes | None) -> None:
        """None shuts the phone out. The same bytes again wake nobody."""
        self._loop.call_soon_threadsafe(self._publish, phone, snapshot)

    def is_present(self, phone: str) -> bool:
        channel = self._channels.get(phone)
        if channel is None:
            return False
        return bool(channel.polls) or time.monotonic() - channel.last_heard < AWAY_S

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    # On the server's thread

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=limits.MOST_BYTES)
        app.router.add_get("/api/words", self._get_words)
        app.router.add_get("/api/kit", self._get_kit)
        app.router.add_get("/api/state", self._get_state)
        app.router.add_post("/api/join", self._join)
        app.router.add_post("/api/do", self._do)
        app.router.add_get("/page/{file}", self._get_file)
        app.router.add_get("/{code:[A-Za-z]*}", self._get_file)
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_unheard,
            handler_cancellation=True,
            shutdown_timeout=0.05,
            keepalive_timeout=2 * POLL_S,
            lingering_time=0,
            auto_decompress=False,
        )
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._closing.wait()
        for channel in self._channels.values():
            channel.wake()
        await runner.cleanup()

    def _publish(self, phone: str, snapshot: bytes | None) -> None:
        if snapshot is None:
            self._channels.pop(phone, _Channel()).wake()
            return
        channel = self._channels.setdefault(phone, _Channel())
        if snapshot != channel.body:
            # A digest and not a count, which could tell how many secret things have happened.
            channel.body, channel.version = snapshot, digest(snapshot.decode())[:16]
            channel.wake()

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        names = (self.host, *_LOOPBACK_NAMES) if self.host == LOOPBACK else (self.host,)
        port = "" if self.port == 80 else f":{self.port}"
        host = request.headers.get("Host", "").lower()
        if not self._requests.spend(request.remote or ""):
            raise web.HTTPTooManyRequests
        if host not in [name + port for name in names]:
            raise web.HTTPForbidden
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden
        response = await handler(request)
        response.headers.update(_HEADERS)
        return response

    async def _get_file(self, request: web.Request) -> web.Response:
        """The page is the same for any code, so asking for it tests no guess."""
        name = request.match_info.get("file", "index.html")
        if name not in self._files:
            raise web.HTTPNotFound
        kind = _TYPES[(PAGE / name).suffix]
        return web.Response(body=self._files[name], content_type=kind, charset="utf-8")

    async def _get_words(self, request: web.Request) -> web.Response:
        return _json(self._words)

    async def _get_kit(self, request: web.Request) -> web.Response:
        self._phone_of(request)
        if self._zipped_kit is None:
            self._zipped_kit = _in_background(lambda: self.kit.zipped)
        response = _json(await asyncio.wrap_future(self._zipped_kit))
        response.headers["Content-Encoding"] = "gzip"
        return response

    async def _get_state(self, request: web.Request) -> web.Response:
        channel, since = self._channels[self._phone_of(request)], request.query.get("since", "")
        poll = asyncio.Event()
        channel.polls.append(poll)
        try:
            if len(channel.polls) > limits.MOST_POLLS:
                channel.polls[-limits.MOST_POLLS - 1].set()  # Likely from before the phone slept.
            if channel.version in (since, ""):
                await asyncio.wait_for(poll.wait(), POLL_S)
        except TimeoutError:
            pass
        finally:
            channel.polls.remove(poll)
            channel.last_heard = time.monotonic()
        if self._closing.is_set():
            raise web.HTTPGone
        self._phone_of(request)
        if channel.version in (since, ""):
            return web.Response(status=204)
        response = _json(channel.body)
        response.headers["X-Version"] = channel.version
        return response

    async def _join(self, request: web.Request) -> web.Response:
        join: Join = await _read(request, Join)
        sender = request.remote or ""
        # Past the limit even the right code is refused, or guessing could simply go on.
        if not (self._wrong_codes.has_room(sender) and self._all_wrong_codes.has_room("")):
            raise web.HTTPTooManyRequests
        if not secrets.compare_digest(digest(join.code.strip().upper()), digest(self.code)):
            self._wrong_codes.spend(sender)
            self._all_wrong_codes.spend("")
            raise web.HTTPForbidden
        if not self._joins.spend(sender):
            raise web.HTTPTooManyRequests
        token = secrets.token_urlsafe(24)
        await self._hand_over(Request(digest(token), join))
        return _json(msgspec.json.encode({"token": token}))

    async def _do(self, request: web.Request) -> web.Response:
        phone = self._phone_of(request)
        if not self._messages.spend(phone):
            raise web.HTTPTooManyRequests
        refusal = await self._hand_over(Request(phone, await _read(request, Message)))
        return _json(msgspec.json.encode({"refusal": refusal}), 409 if refusal else 200)

    async def _hand_over(self, request: Request) -> str:
        if self.inbox.qsize() >= limits.MOST_WAITING:
            raise web.HTTPTooManyRequests
        request.refusal.set_running_or_notify_cancel()  # It counts even if the phone hangs up.
        self.inbox.put(request)
        return await asyncio.wrap_future(request.refusal)

    def _phone_of(self, request: web.Request) -> str:
        phone = digest(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if phone not in self._channels:
            raise web.HTTPUnauthorized
        return phone


def _in_background(make: Callable[[], bytes]) -> Future[bytes]:
    """Not on the loop's executor, which closing would wait for."""
    future: Future[bytes] = Future()
    future.set_running_or_notify_cancel()  # A phone that hangs up must not cancel it for the rest.

    def run() -> None:
        try:
            future.set_result(make())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


async def _read(request: web.Request, kind: Any) -> Any:
    if (request.content_length or 0) > limits.MOST_BYTES:
        raise web.HTTPRequestEntityTooLarge(limits.MOST_BYTES, request.content_length or 0)
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType
    try:
        return msgspec.json.decode(await asyncio.wait_for(request.read(), READ_S), type=kind)
    except (ValueError, RecursionError, TimeoutError, msgspec.MsgspecError):
        raise web.HTTPBadRequest from None


def _json(body: bytes, status: int = 200) -> web.Response:
    return web.Response(body=body, status=status, content_type="application/json")
