"""A table's phones: what their messages do, and what each is shown. It knows nothing of HTTP."""

import msgspec

from game.asking.guessing import Rank, ranking
from game.engine.seats import PUBLIC
from game.phones import messages as said
from game.phones.hints import Hints
from game.phones.members import Members
from game.phones.messages import RefusedError
from game.phones.phone_screen import PhoneScreen
from game.phones.record import Phone
from game.phones.snapshot import Guessing, Snapshot
from game.table.table import Table
from game.words.catalogue import FALLBACK_LANGUAGE, languages, load_catalogue

COMPOSING_S = 20.0
"""How long after a press the bots wait for a half-made deal or interjection."""
STAGING_S = 8.0
"""The longest that phones keep back news which the big screen is still leading up to."""
ENDING_S = 40.0
"""The same for an ending, which holds nobody's move up and may be told seat by seat."""


class Room:
    def __init__(self, table: Table, phones: dict[str, Phone], kit_id: str = "") -> None:
        self.table = table
        self._languages = languages()
        for phone in phones.values():
            phone.language = self._known(phone.language)
        self.members = Members(table, phones)
        self.paused = False
        self._kit_id = kit_id
        self._screens: dict[str, tuple[int, PhoneScreen]] = {}
        self._hints = Hints(table)
        self._composing: dict[str, float] = {}
        self._followed = len(table.timeline.events)
        self._kept_back = 0.0
        self._last_fingerprint: object = None

    def obey(self, key: str, message: said.Join | said.Message) -> None:
        """Raises RefusedError."""
        members = self.members
        if isinstance(message, said.Join):
            members.admit(key, self._known(message.language))
            return
        if key not in members.phones:
            raise RefusedError("removed")
        match message:
            case said.Sit(seat, name):
                members.sit(key, seat, name)
            case said.Watch(name):
                members.watch(key, name)
            case said.Rename(name):
                members.rename(key, name)
            case said.Stand():
                members.stand(key)
            case said.Withdraw():
                members.withdraw(key)
            case said.Speak(language):
                members.phones[key].language = self._known(language)
                if screen := self._screen(key):
                    screen.speak(load_catalogue(members.phones[key].language))
            case _:
                self._obey_in_play(key, message)

    def update(self, seconds: float, staged: int | None = None) -> bool:
        """True if any phone may have something new to show.

        `staged` is how far into the timeline the big screen has played, while it is playing.
        """
        table = self.table
        if not self._keeps_back(seconds, staged):
            self._followed = len(table.timeline.events)
        self._composing = {k: left - seconds for k, left in self._composing.items() if left > 0}
        table.seating.composing = bool(self._composing)
        hinted = self._hints.update(seconds)
        if (fingerprint := self._fingerprint()) == self._last_fingerprint:
            return hinted
        self._last_fingerprint = fingerprint
        for screen in filter(None, map(self._screen, list(self.members.phones))):
            if self._followed == len(table.timeline.events):
                screen.catch_up()
                screen.make_forced_move()
        return True

    def snapshot(self, key: str) -> bytes:
        members, phone, screen = self.members, self.members.phones[key], self._screen(key)
        claim = members.claims.get(key)
        snapshot = Snapshot(
            "wait" if phone.has_place else "join",
            phone.language,
            self._kit_id,
            load_catalogue(phone.language)(f"game.{self.table.game.id}"),
            members.places,
            members.started,
            phone.seat,
            members.name_of(phone),
            wants=claim.seat if claim else 0,
            refused=key in members.refused,
        )
        if screen is not None:
            snapshot.state, snapshot.play = screen.state, screen.play_view()
            if not screen.is_composing:  # Noticed here, where its question is at hand.
                self._composing.pop(key, None)
            snapshot.audience, snapshot.paused = screen.is_audience, self.paused
            snapshot.minded = phone.seat in self.table.seating.stand_ins
            if snapshot.state == "over":
                snapshot.ranking = self.ranking()
            elif screen.is_audience:
                snapshot.guessing = [
                    Guessing(each.id, each.label, each.count, phone.guesses.get(each.id, ()))
                    for each in screen.presenter.riddles()
                ]
        return msgspec.json.encode(snapshot)

    def ranking(self) -> list[Rank]:
        """Raises SaltdeckError until the game is over."""
        table, members = self.table, self.members
        assert table.game.phone is not None
        presenter = table.game.phone(load_catalogue(FALLBACK_LANGUAGE), table.rules, {})
        events, guessers = table.story().events, []
        solutions = presenter.solutions(events)
        for phone in members.phones.values():
            known = presenter.given_away(phone.seat, events) if phone.seat else ()
            counted = {riddle: seats for riddle, seats in solutions.items() if riddle not in known}
            guessers.append((members.name_of(phone), phone.guesses, counted))
        return ranking(guessers)

    def close(self) -> None:
        self._hints.close()
        self.table.seating.composing, self.table.seating.on_phones = False, ()

    def _obey_in_play(self, key: str, message: said.Message) -> None:
        phone, screen = self.members.phones[key], self._screen(key)
        words = load_catalogue(phone.language)
        if screen is None:
            raise RefusedError(words("table.refused"))
        match message:
            case said.Press(option, question):
                screen.press(option, question)
                self._composing.pop(key, None)
                if screen.is_composing:
                    self._composing[key] = COMPOSING_S
            case said.Open(sheet):
                screen.open_sheet = sheet
            case said.Note(note, value):
                screen.note(note, value)
            case said.Hint(wanted=True):
                self._hints.ask(screen, words)
            case said.Hint():
                screen.advice = None
            case said.Resume() if phone.seat in self.table.seating.stand_ins:
                self.table.hand_back(phone.seat)
            case said.Guess(riddle, seats):
                counts = {each.id: each.count for each in screen.presenter.riddles()}
                fits = (
                    len(seats) <= counts.get(riddle, -1) and {*seats} <= self.table.players.keys()
                )
                if not (fits and screen.is_audience and self.table.to_act is not None):
                    raise RefusedError(words("table.refused"))
                phone.guesses[riddle] = seats

    def _screen(self, key: str) -> PhoneScreen | None:
        """None in the lobby, where seats are free for the taking and so show no cards."""
        phone = self.members.phones.get(key)
        if phone is None or not phone.has_place or not self.members.started:
            self._screens.pop(key, None)
            return None
        if key not in self._screens or self._screens[key][0] != phone.seat:
            screen = PhoneScreen(self.table, phone.seat, load_catalogue(phone.language))
            self._screens = {k: v for k, v in self._screens.items() if k in self.members.phones}
            self._screens[key] = phone.seat, screen
        return self._screens[key][1]

    def _keeps_back(self, seconds: float, staged: int | None) -> bool:
        """A roll, a death or the ending is the big screen's to show first."""
        events = self.table.timeline.events
        unstaged = () if staged is None else events[max(staged, self._followed) :]
        public = [event for event in unstaged if event.seen_by(PUBLIC)]
        spoils = any(event.discloses for event in public) or (public and not self.table.to_act)
        self._kept_back = self._kept_back + seconds if spoils else 0.0
        if self._kept_back > (STAGING_S if self.table.to_act else ENDING_S):
            self._kept_back, spoils = 0.0, False
        return bool(spoils)

    def _fingerprint(self) -> object:
        """Cheap to compare on every frame. It counts secrets, and never leaves this class."""
        table, seating = self.table, self.table.seating
        return (
            (len(table.timeline.events), len(table.timeline.cuts), self._followed),
            [table.sealed.of(seat) for seat in table.players],
            (seating.stand_ins, seating.on_phones, seating.table_talk, self.members.started),
            (table.awaited, self.paused),
        )

    def _known(self, language: str) -> str:
        return language if language in self._languages else FALLBACK_LANGUAGE
