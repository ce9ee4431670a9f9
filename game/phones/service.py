"""A room joined to a server. Whoever owns the table calls `update` as time passes."""

from collections.abc import Sequence
from copy import deepcopy

from game.phones.kit import Kit
from game.phones.listening import cannot_listen, join_url
from game.phones.messages import Hint, Note, Open, Press, RefusedError
from game.phones.record import PhoneRecord, new_code, write_record
from game.phones.room import Room
from game.phones.server import Request, Server
from game.table.table import Table

SNAPSHOTS_A_FRAME = 2
MESSAGES_A_FRAME = 16
_OWN_AFFAIRS = (Press, Open, Note, Hint)
"""They change only the sender's screen, unless the table itself changes."""


class PhoneService:
    def __init__(
        self, table: Table, record: PhoneRecord, host: str, ports: Sequence[int] = (0,)
    ) -> None:
        """It listens on the first of `ports` that is free. Raises SaltdeckError."""
        self.record = record
        self._kit = Kit(table)
        self.server = self._listen(host, ports)
        self._published: set[str] = set()
        self._stale: list[str] = []
        self._written: PhoneRecord | None = None
        self._open_room(table, started=False)

    @property
    def url(self) -> str:
        return join_url(self.server.host, self.server.port, self.record.code)

    def is_present(self, phone: str) -> bool:
        return self.server.is_present(phone)

    def start(self) -> None:
        """Leave the lobby: phones are shown their cards, and no seat is free any more."""
        self.room.members.started = True
        self.refresh()

    def move_to(self, table: Table) -> None:
        """The next game for the same seats."""
        self.room.close()
        for phone in self.record.phones.values():
            phone.guesses = {}
        self._open_room(table, started=True)

    def listen_on(self, host: str) -> None:
        """Raises SaltdeckError, and then goes on where it was."""
        old, self.server = self.server, self._listen(host, (self.server.port, 0))
        old.close()
        self.refresh()

    def change_code(self) -> None:
        """Those who have a place stay."""
        for key in [key for key, phone in self.record.phones.items() if not phone.has_place]:
            self.room.members.remove(key)
        self.record.code = self.server.code = new_code()
        self.refresh()

    def refresh(self) -> None:
        """Call it after changing the room's members."""
        phones = self.record.phones
        for gone in self._published - phones.keys():
            self.server.publish(gone, None)
        self._published = set(phones)
        self._stale = [key for key in dict.fromkeys([*self._stale, *phones]) if key in phones]
        file = self.room.table.file
        if file is not None and self.room.members.started and self.record != self._written:
            self._written = deepcopy(self.record)
            write_record(file.id, self.record)

    def update(self, seconds: float, staged: int | None = None) -> bool:
        """True if the big screen may be out of date. The work is spread over frames."""
        inbox = self.server.inbox
        answered: list[tuple[Request, str]] = []
        while not inbox.empty() and len(answered) < MESSAGES_A_FRAME:
            request = inbox.get()
            try:
                self.room.obey(request.phone, request.message)
                answered.append((request, ""))
            except RefusedError as refusal:
                answered.append((request, str(refusal)))
        concerns_all = any(not isinstance(request.message, _OWN_AFFAIRS) for request, _ in answered)
        changed = self.room.update(seconds, staged) or concerns_all
        if changed:
            self.refresh()
        senders = {request.phone for request, _ in answered}.intersection(self.record.phones)
        others = [key for key in self._stale if key not in senders]
        spare = max(1, SNAPSHOTS_A_FRAME - len(senders))
        for key in *senders, *others[:spare]:
            self.server.publish(key, self.room.snapshot(key))
        self._stale = others[spare:]
        for request, why_not in answered:
            request.refusal.set_result(why_not)
        return changed

    def close(self) -> None:
        self.server.close()
        self.room.close()

    def _open_room(self, table: Table, *, started: bool) -> None:
        self.room = Room(table, self.record.phones, self._kit.id)
        self.room.members.started = started
        self.room.members.is_present = self.is_present
        self._written = None
        self.refresh()

    def _listen(self, host: str, ports: Sequence[int]) -> Server:
        for port in ports:
            try:
                server = Server(host, port, self.record.code, self._kit, self.record.phones)
            except OSError as error:
                failure = cannot_listen(host, port, error)
            else:
                self.record.host, self.record.port = host, server.port
                return server
        raise failure
