"""Phones for the checks: one that speaks HTTP over loopback, and a table full of pretended ones."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from game.files.games import GAMES
from game.phones.messages import Join, Message, Sit, Watch
from game.phones.server import PAGE
from scenes.phones.host import PhoneHost
from scenes.stage.app.input_driver import DriverError, InputDriver

_SEATED = 3
_GUESTS = 2


def open_lobby(driver: InputDriver, game: str, people: int = 1) -> None:
    """By way of the title and the set-up screen, whose choices are then forgotten."""
    app, tables = driver.app, driver.app.settings.tables
    app.change_settings(tables={}, hand_off="pass")
    app.navigator.to_title()
    driver.press("title.new")
    driver.press(f"game.{game}")
    for _ in range(2):
        driver.press("setup.secrets.more")
    for seat in range(2, people + 1):
        driver.press(f"seat.{seat}.kind.less")
        driver.press(f"seat.{seat}.kind.less")
    driver.press("setup.start")
    app.change_settings(tables=tables, hand_off="pass")


def pretend(driver: InputDriver, phone: str, message: Message) -> None:
    """As if a phone had joined and said this."""
    host = _host(driver)
    for said in Join("", driver.app.words.language), message:
        host.service.room.obey(phone, said)
    host.follow_changes()
    driver.send()


def pretend_company(driver: InputDriver) -> None:
    for seat in _host(driver).table.people[:_SEATED]:
        pretend(driver, f"seat {seat}", Sit(seat))
    for guest in range(_GUESTS):
        pretend(driver, f"guest {guest}", Watch())


def check_the_page(driver: InputDriver, game: str) -> None:
    """A phone fetches every file, takes a seat and is shown the game. Then nothing listens."""
    if GAMES[game].phone is None:
        return
    open_lobby(driver, game)
    driver.app.paint()
    host = _host(driver)
    code, seat = host.service.record.code, host.table.people[0]
    phone = _Phone(driver, host.service.server.port)
    if b"/page/main.js" not in phone.fetch(f"/{code}"):
        raise DriverError("the page is not served")
    for path in *PAGE.glob("*.js"), *PAGE.glob("*.css"):
        phone.fetch(f"/page/{path.name}")
    phone.token = json.loads(phone.fetch("/api/join", {"code": code}))["token"]
    pictures = json.loads(gzip.decompress(phone.fetch("/api/kit")))["pictures"]
    if blank := [name for name, (_, content) in pictures.items() if not content]:
        raise DriverError(f"pictures are missing: {blank}")
    phone.fetch("/api/do", {"do": "sit", "seat": seat})
    driver.press("lobby.start")
    driver.until(lambda: "play" in json.loads(phone.fetch("/api/state")))
    driver.app.paint()
    driver.app.navigator.to_title()
    if driver.app.service is not None:
        raise DriverError("the server outlives its table")
    if host.table.file is not None:
        host.table.file.path.unlink()  # The other checks expect every save to be finished.


def _host(driver: InputDriver) -> PhoneHost:
    if not isinstance(driver.app.service, PhoneHost):
        raise DriverError("phones are not being served")
    return driver.app.service


class _Phone:
    def __init__(self, driver: InputDriver, port: int) -> None:
        self._driver, self._port = driver, port
        self.token = ""

    def fetch(self, path: str, message: object = None) -> bytes:
        """From another thread, since the window must go on turning to answer."""
        with ThreadPoolExecutor(1) as pool:
            reply = pool.submit(self._request, path, message)
            self._driver.until(reply.done)
            return reply.result()

    def _request(self, path: str, message: object) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        body = None if message is None else json.dumps(message)
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=50)) as connection:
            connection.request("POST" if body else "GET", path, body, headers)
            reply = connection.getresponse()
            if reply.status != 200:
                raise DriverError(f"{path} gave {reply.status}")
            return reply.read()
