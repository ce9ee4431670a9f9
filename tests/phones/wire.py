"""A phone without a browser, which speaks to a server on loopback."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit


class Wire:
    def __init__(self, url):
        parts = urlsplit(url)
        assert parts.hostname == "127.0.0.1"
        self.port, self.code = parts.port, parts.path[1:]
        self.token = self.version = ""

    def request(self, path, body=None, **headers):
        """The status, the headers and the bytes."""
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        usual = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", path, body, usual | headers)
            reply = connection.getresponse()
            return reply.status, dict(reply.headers), reply.read()
        finally:
            connection.close()

    def join(self, language="en"):
        status, _, body = self.request("/api/join", {"code": self.code, "language": language})
        assert status == 200
        self.token = json.loads(body)["token"]
        return self

    def send(self, **message):
        return self.request("/api/do", message)[0]

    def look(self, since=""):
        """The snapshot, once it is not the one with the version `since`."""
        status = 204
        while status == 204:
            status, headers, body = self.request(f"/api/state?since={since}")
        assert status == 200
        self.version = headers["X-Version"]
        return json.loads(body)

    def until(self, wanted):
        snapshot = self.look()
        while not wanted(snapshot):
            snapshot = self.look(self.version)
        return snapshot


def choices(snapshot):
    """The options that the page would offer."""
    play = snapshot["play"]
    display = play["display"]
    rows = [*display["rows"], *display["answers"], {"tiles": display["tools"]}]
    options = [tile["option"] for row in rows for tile in row["tiles"] if "option" in tile]
    return {o["id"]: o for o in [*options, *play.get("steps", ())] if not o["why_not"]}


def some_option(snapshot, rng):
    """At random, with a lean towards finishing whatever has been begun."""
    offered, lean = choices(snapshot), rng.random()
    moves = [id for id in offered if id not in ("gift", "deal")]
    primary = [id for id in moves if offered[id]["style"] == "primary"]
    return rng.choice(primary if primary and lean < 0.7 else moves if lean < 0.96 else [*offered])
