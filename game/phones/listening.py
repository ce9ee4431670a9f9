"""Where phones are to be served in this run."""

import json
from dataclasses import dataclass

from game.engine.errors import SaltdeckError

LOOPBACK = "127.0.0.1"
USUAL_PORTS = (7258, 7259, 7260, 0)
"""The same from game to game, so that a firewall is asked once."""


@dataclass
class Listening:
    """As it stands it keeps to this machine, so that no test or check is seen on a network."""

    host: str | None = LOOPBACK
    """None is the likeliest of the computer's own addresses."""
    port: int = 0
    code: str = ""
    """For every table, in place of one of its own."""
    announces: bool = False
    announced: str = ""

    def ports(self, last: int) -> list[int]:
        """In the order to try them. Phones come back by themselves only to the `last` one."""
        others = USUAL_PORTS if self.host is None else (0,)
        return [self.port] if self.port else [*filter(None, [last]), *others]

    def announce(self, url: str) -> None:
        if self.announces and url != self.announced:
            self.announced = url
            print(json.dumps({"join": url}), flush=True)

    def settle(self, code: str) -> None:
        """Fix the address and say it, before there is a table to listen for."""
        import socket  # This module is on the way to the title screen.

        with socket.socket() as probe:
            try:
                probe.bind((self.host, self.port))
            except OSError as error:
                raise cannot_listen(self.host or "", self.port, error) from error
            self.port, self.code = probe.getsockname()[1], code
        self.announce(join_url(self.host or "", self.port, code))


def join_url(host: str, port: int, code: str) -> str:
    return f"http://{host}:{port}/{code}"


def cannot_listen(host: str, port: int, error: OSError) -> SaltdeckError:
    return SaltdeckError(f"cannot listen on {host}:{port}: {error.strerror or error}")
