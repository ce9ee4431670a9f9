"""Opening and closing the server as tables come and go. It is imported only if it is needed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from game.engine.errors import SaltdeckError
from game.phones.listening import Listening
from game.phones.record import PhoneRecord, new_code, read_record
from game.table.table import Table
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.widgets.dialog import Dialog

if TYPE_CHECKING:
    from scenes.phones.host import PhoneHost


def host_at(app: App, table: Table) -> PhoneHost | None:
    host = cast("PhoneHost | None", app.service)
    return host if host is not None and host.table is table else None


def open_host(app: App, table: Table, listening: Listening) -> PhoneHost:
    """Phones that sat at this game before have their seats again. Raises SaltdeckError."""
    from scenes.phones.host import PhoneHost

    if table.game.phone is None:
        raise SaltdeckError(f"{table.game.id} cannot be played on phones")
    app.end_service()
    app.service = host = PhoneHost(
        app, table, _record_of(table) or PhoneRecord(new_code()), listening
    )
    return host


def follow_table(app: App, table: Table, listening: Listening) -> str:
    """Serve this table's phones, if it has any, and no other's. Returns any trouble, in words."""
    if host := host_at(app, table):
        host.service.start()
        return ""
    app.end_service()
    record = _record_of(table)
    if record and table.to_act and any(phone.has_place for phone in record.phones.values()):
        try:
            open_host(app, table, listening).service.start()
        except SaltdeckError as error:
            return app.words("phones.lobby.cannot_resume", cause=error)
    return ""


def lobby(app: App, table: Table, listening: Listening, start: Callable[[], None] | None) -> Scene:
    """With no `start`, the game is under way."""
    from scenes.phones.lobby import Lobby

    try:
        host = host_at(app, table) or open_host(app, table, listening)
    except SaltdeckError as error:
        return Dialog(app, app.words("phones.lobby.cannot"), str(error))
    if start is None:
        host.service.start()
    return Lobby(app, host, start)


def _record_of(table: Table) -> PhoneRecord | None:
    return read_record(table.file.id) if table.file else None
