"""The code to scan and who has come: before a game, and from its pause menu."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.engine.errors import SaltdeckError
from game.files.players import emblems_of
from game.phones.limits import MOST_GUESTS
from game.phones.listening import LOOPBACK
from game.phones.snapshot import Place
from scenes.phones.host import PhoneHost
from scenes.phones.qr import draw_qr
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import seat_emblem
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Callback
from scenes.stage.layout import (
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    stacked,
)
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.dialog import Dialog
from scenes.widgets.page import Page

LONELY_S = 45.0
"""With no phone after so long, help is offered."""


class Lobby(Page):
    pauses = True

    def __init__(
        self, app: App, host: PhoneHost, start: Callback | None = None, *, hurried: bool = False
    ) -> None:
        """With no `start` the game is under way. A `hurried` one starts once everyone is in."""
        super().__init__(app)
        self.host = host
        self.emblems = emblems_of(host.table.players.values())
        self._start, self._hurried = start, hurried
        self._starting = False
        self._lonely = 0.0
        self._present: list[bool] = []

    def heading(self) -> str:
        return self.words("phones.lobby.heading")

    def update(self, dt: float) -> None:
        host = self.host
        self._lonely = 0.0 if host.members.phones else self._lonely + dt
        present = [*map(host.service.server.is_present, host.members.phones)]
        present.append(self._lonely > LONELY_S)
        if present != self._present:
            self._present = present
            self.app.redraw()
        if self._hurried and not self._starting and not self._without_phones():
            self._go()

    def on_close(self) -> None:
        """Nothing listens for a table that no phone came to. One never started leaves no save."""
        members = self.host.members
        unused = not members.started or (self._start is None and not members.phones)
        if unused and not self._starting and self.app.service is self.host:
            self.app.end_service()
            if self._start and not self._hurried and (file := self.host.table.file):
                with suppress(OSError):
                    file.path.unlink()

    def body(self, ui: Canvas, box: Box) -> None:
        code, seats = columns(box, (8, 11), 32)
        ui.panel(code, PAPER)
        ui.panel(seats)
        self._draw_code(ui, inset(code, 40, 30))
        foot, rest = cut_bottom(inset(seats, 36, 28), 88, 14)
        guests, rest = cut_bottom(rest, 164, 12)
        places = self.host.members.places
        for place, spot in zip(places, stacked(rest, len(places), 92, 10), strict=True):
            self._draw_place(ui, spot, place)
        self._draw_guests(ui, guests)
        self._draw_start(ui, foot)

    def _draw_code(self, ui: Canvas, box: Box) -> None:
        host, words = self.host, self.words
        head, rest = cut_top(box, 56, 8)
        ui.text(words("phones.lobby.scan"), head, theme.LARGE, theme.INK, bold=True)
        foot, rest = cut_bottom(rest, HEIGHT, 12)
        note, rest = cut_bottom(rest, 56)
        address, rest = cut_bottom(rest, 64)
        typed, rest = cut_bottom(rest, 40, 10)
        square = around(rest.center, min(rest.size))
        draw_qr(ui, host.service.url, square)
        ui.box(inset(square, -4), None, radius=8, edge=theme.BRASS_DARK, pen=5)
        ui.text(words("phones.lobby.or_type"), typed, theme.SMALL, theme.INK_SOFT)
        short = host.service.url.removeprefix("http://")
        ui.text(short, address, theme.HEADING, theme.INK, bold=True, wrap=False)
        if host.listening.host is None and host.addresses == [LOOPBACK]:
            ui.text(words("phones.lobby.no_network"), note, theme.SMALL, theme.WAX, bold=True)
        elif self._lonely > LONELY_S:
            ui.text(words("phones.lobby.lonely"), note, theme.SMALL, theme.WAX, bold=True)
        else:
            ui.text(words("phones.lobby.same_network"), note, theme.SMALL, theme.INK_SOFT)
        actions = {"trouble": self._explain, "new_code": self._action_for(host.service.change_code)}
        if len(host.addresses) > 1:
            actions["next_address"] = self._action_for(self._next_address)
        for (id, action), spot in zip(
            actions.items(), columns(foot, len(actions), 12), strict=True
        ):
            button(ui, f"lobby.{id}", spot, words(f"phones.lobby.{id}"), action, size=theme.SMALL)

    def _draw_place(self, ui: Canvas, box: Box, place: Place) -> None:
        table, members, words, seat = self.host.table, self.host.members, self.words, place.seat
        phone, minded = members.holder_of(seat), seat in table.seating.stand_ins
        present = phone is not None and self.host.service.server.is_present(phone)
        edge = theme.BRASS if present else theme.NAVY
        ui.box(box, theme.faded(theme.NIGHT, 0.6), edge=edge)
        emblem, rest = cut_left(inset(box, 14, 8), 64, 16)
        ui.art(seat_emblem(seat), around(emblem.center, min(emblem.size)))
        remove, rest = cut_right(rest, 196, 10)
        bot, rest = cut_right(rest, 196 * members.started, 10)
        name, status = columns(rest, 2, 10)
        ui.text(place.name, name, theme.LARGE, theme.FOAM, align="left", bold=True, ellipsis=True)
        holder = "minded" if minded else "away" if phone and not present else place.holder
        colour = (
            theme.LANTERN if holder == "phone" else theme.DAWN if holder == "away" else theme.MIST
        )
        said = words(f"phones.lobby.holder.{holder}")
        ui.text(said, status, theme.SMALL, colour, align="left", ellipsis=True)
        if phone is not None:
            label, action = words("phones.lobby.remove"), self._action_for(members.remove, phone)
            button(ui, f"lobby.remove.{seat}", remove, label, action, size=theme.SMALL)
        if members.started and place.holder != "bot":
            label = words("phones.lobby.from_bot" if minded else "phones.lobby.to_bot")
            action = self._action_for(table.hand_back if minded else table.hand_to_bot, seat)
            button(ui, f"lobby.bot.{seat}", bot, label, action, size=theme.SMALL)

    def _draw_guests(self, ui: Canvas, box: Box) -> None:
        members, words = self.host.members, self.words
        guests, (head, rest) = members.guests, cut_top(box, 44, 6)
        title = words("phones.lobby.guests", count=len(guests), most=MOST_GUESTS)
        ui.text(title, head, theme.BODY, theme.BRASS_LIGHT, align="left", bold=True)
        if not guests:
            note = words("phones.lobby.no_guests")
            ui.text(note, rest, theme.SMALL, theme.MIST, align="left", valign="top")
        spots = [spot for row in rows(rest, 2, 8) for spot in columns(row, MOST_GUESTS // 2, 8)]
        for number, (key, phone) in enumerate(guests.items()):
            button(
                ui,
                f"lobby.guest.{number}",
                spots[number],
                phone.guest,
                self._action_for(members.remove, key),
                icon="common/icons/cross",
                size=theme.SMALL,
                tooltip=words("phones.lobby.remove_guest", name=phone.guest),
                ellipsis=True,
            )

    def _draw_start(self, ui: Canvas, box: Box) -> None:
        words, left = self.words, self._without_phones()
        go, note = cut_right(box, 380, 20)
        said = words("phones.lobby.rest", count=left) if left else words("phones.lobby.all_in")
        if away := self.host.away:
            said = words("phones.lobby.away", count=len(away))
        ui.text(said, note, theme.SMALL, theme.FOAM, align="left")
        label = words("phones.lobby.start" if self._start else "phones.lobby.resume")
        button(ui, "lobby.start", go, label, self._go, kind="primary", size=36, default=True)

    def _without_phones(self) -> int:
        table = self.host.table
        return len(set(table.people) - set(table.seating.on_phones))

    def _go(self) -> None:
        if self._start is None:
            self.close()
        else:
            self._starting = True
            self._start()

    def _action_for(self, change: Callable[..., object], *arguments: object) -> Callback:
        return partial(self._apply_and_publish, partial(change, *arguments))

    def _apply_and_publish(self, change: Callback) -> None:
        try:
            change()
        except SaltdeckError as error:
            self.app.push(Dialog(self.app, self.words("phones.lobby.cannot"), str(error)))
        self.host.follow_changes()

    def _next_address(self) -> None:
        """One that cannot be used goes to the back too, so that the next press tries another."""
        addresses, service = self.host.addresses, self.host.service
        wanted = next(address for address in addresses if address != service.server.host)
        for address in service.server.host, wanted:
            addresses.append(addresses.pop(addresses.index(address)))
        service.listen_on(wanted)

    def _explain(self) -> None:
        text = self.words("phones.trouble.text", port=self.host.service.server.port)
        self.app.push(Dialog(self.app, self.words("phones.trouble.title"), text))
