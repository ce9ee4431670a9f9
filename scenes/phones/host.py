"""Serving a table's phones beneath whatever scene is showing."""

from game.asking.prompts import Decision, Invited
from game.engine.seats import Seat
from game.phones.addresses import own_addresses
from game.phones.listening import Listening
from game.phones.members import Members
from game.phones.record import PhoneRecord
from game.phones.service import PhoneService
from game.table.table import Table
from scenes.phones.claim_dialog import ClaimDialog
from scenes.stage.app.app import App
from scenes.table.call_back import CallBack
from scenes.table.pause import PauseMenu
from scenes.table.table_scene import TableScene
from scenes.widgets.dialog import Dialog
from scenes.widgets.page import Page

RESULT_S = 5.0
"""The result has the screen to itself for so long, before the audience is ranked."""
MISSED_S = 5.0
"""How long play waits on an absent phone before the room is told."""
REMIND_S = 15.0


class PhoneHost:
    def __init__(self, app: App, table: Table, record: PhoneRecord, listening: Listening) -> None:
        """Raises SaltdeckError."""
        self._app, self.listening = app, listening
        self.addresses = [listening.host] if listening.host else own_addresses()
        host = record.host if record.host in self.addresses else self.addresses[0]
        record.code = listening.code or record.code
        self._seats = table.seating.on_phones
        self.service = PhoneService(table, record, host, listening.ports(record.port))
        self._asking: ClaimDialog | None = None
        self._until_ranking: float | None = RESULT_S
        self._until_reminder = MISSED_S
        listening.announce(self.service.url)

    @property
    def table(self) -> Table:
        return self.service.room.table

    @property
    def members(self) -> Members:
        return self.service.room.members

    @property
    def away(self) -> list[Seat]:
        """The seats whose phones are asleep or gone, and that no bot is minding."""
        present, minded = self.service.is_present, self.table.seating.stand_ins
        absent = (phone.seat for key, phone in self.members.phones.items() if not present(key))
        return sorted(seat for seat in absent if seat and seat not in minded)

    def move_to(self, table: Table) -> None:
        self.service.move_to(table)
        self._until_ranking = RESULT_S

    def follow_changes(self) -> None:
        """Call it after changing who sits where, or the address."""
        self.service.refresh()
        self.listening.announce(self.service.url)
        seating = self.table.seating
        if seating.on_phones != self._seats and (scene := self._table_scene()):
            self._reseat(scene)
        self._seats = seating.on_phones
        self._app.redraw()

    def update(self, dt: float) -> None:
        scene, staged = self._table_scene(), None
        top = self._app.scene
        if scene and (scene is top or isinstance(top, CallBack) or scene.screen.holds_table):
            staged = scene.screen.shown - (scene.beat is not None)
        self.service.room.paused = any(isinstance(each, PauseMenu) for each in self._app.scenes)
        if self.service.update(dt, staged):
            self.follow_changes()
        if scene is None or not scene.screen.is_private:
            self._ask_about_claims()
        if scene is self._app.scene:
            self._tell_of_absence(dt)
        if scene is None and self.members.started and self.table.to_act is None:
            self._rank_audience(dt)

    def close(self) -> None:
        self.service.close()

    def _table_scene(self) -> TableScene | None:
        tables = (scene for scene in self._app.scenes if isinstance(scene, TableScene))
        return next((scene for scene in tables if scene.table is self.table), None)

    def _reseat(self, scene: TableScene) -> None:
        """Whatever lies on the table may be the question, or the secrets, of a seat that left."""
        scenes = self._app.scenes
        for above in scenes[scenes.index(scene) + 1 :]:
            if not isinstance(above, PauseMenu | ClaimDialog | CallBack | Page):
                above.close()
        scene.screen.follow_seating()
        scene.reread()

    def _ask_about_claims(self) -> None:
        """One at a time, and only while the phone is still asking."""
        claims = self.members.claims
        if self._asking is not None and self._asking in self._app.scenes:
            if self._asking.claim not in claims.values():
                self._asking.close()
        elif claim := next(iter(claims.values()), None):

            def answer(yes: bool) -> None:
                self.members.answer(claim, yes)
                self.follow_changes()

            self._asking = ClaimDialog(
                self._app, claim, self.table.players[claim.seat].name, answer
            )
            self._app.push(self._asking)

    def _tell_of_absence(self, dt: float) -> None:
        table, words, away = self.table, self._app.words, self.away
        if not any(isinstance(table.prompt_for(seat), Decision | Invited) for seat in away):
            self._until_reminder = MISSED_S
            return
        self._until_reminder -= dt
        if self._until_reminder <= 0:
            self._until_reminder = REMIND_S
            # All who are away, since who still owes an answer may be a secret.
            names = words.join([table.players[seat].name for seat in away])
            self._app.toast(words("phones.away", names=names, count=len(away)))

    def _rank_audience(self, dt: float) -> None:
        if self._until_ranking is None or len(self._app.scenes) > 1:
            return
        self._until_ranking -= dt
        if self._until_ranking <= 0:
            self._until_ranking, words = None, self._app.words
            lines = [
                words(
                    "phones.ranking.line",
                    place=r.place,
                    name=r.name,
                    right=r.right,
                    out_of=r.out_of,
                )
                for r in self.service.room.ranking()
            ]
            if lines:
                self._app.push(Dialog(self._app, words("phones.ranking.title"), "\n".join(lines)))
