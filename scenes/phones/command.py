"""`saltdeck --phones HOST:PORT`."""

from functools import partial

from game.phones.listening import Listening
from game.phones.record import new_code
from game.table.table import Table
from scenes.phones.lobby import Lobby
from scenes.phones.opening import open_host
from scenes.stage.app.app import App


def serve(app: App, listening: Listening, table: Table | None) -> None:
    """Without a table, nothing listens until a lobby is opened. Raises SaltdeckError."""
    if table is None:
        listening.settle(new_code())
        return
    if table.resumed:
        table.save()  # A save from outside the library is copied into it.
    host = open_host(app, table, listening)
    app.push(Lobby(app, host, partial(app.navigator.sit_down, table), hurried=True))
