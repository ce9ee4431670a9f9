"""A room of phones with no server, and a server with its table turning on another thread."""

import json
import threading
from contextlib import contextmanager

from game.bots.worker import InlineThinker
from game.phones import messages as said
from game.phones.record import PhoneRecord, new_code
from game.phones.room import Room
from game.phones.service import PhoneService
from game.table.table import Table
from tests.phones.wire import some_option
from tests.scenario_helpers import play
from tests.table.helpers import seated

SEA = {"game": "seas", "players": 3, "preset": "quick", "options": {"hands": "hidden"}}


def table_for(pattern, **scenario):
    return Table(play(**scenario), seated(pattern), InlineThinker())


class Couch:
    """Each person has a phone, whose key is its seat. There is also one called `guest`."""

    def __init__(self, table, language="en", seats=None):
        self.table, self.room = table, Room(table, {})
        self.seats = table.people if seats is None else seats
        for key in *self.seats, "guest":
            self.room.obey(key, said.Join("", language))
            self.room.obey(key, said.Watch() if key == "guest" else said.Sit(key))
        self.room.members.started = True
        self.settle()

    def settle(self):
        for _ in range(2):
            self.room.update(0)

    def look(self, key):
        return json.loads(self.room.snapshot(key))

    def say(self, key, message):
        self.room.obey(key, message)
        self.settle()

    def press(self, key, *options):
        for option in options:
            self.say(key, said.Press(option, self.look(key)["play"]["question"]))

    def play_out(self, rng):
        """Yields after each press or bot's move."""
        while self.table.to_act is not None:
            asked = [seat for seat in self.seats if self.look(seat)["state"] == "ask"]
            if asked:
                seat = rng.choice(asked)
                self.press(seat, some_option(self.look(seat), rng))
            else:
                self.table.update(1)
                self.room.update(30)
            yield


@contextmanager
def serving(table, started=False):
    service = PhoneService(table, PhoneRecord(new_code()), "127.0.0.1")
    service.room.members.started = started
    done = threading.Event()

    def turn():
        while not done.wait(0.002):
            service.update(0.002)
            if not service.room.members.started and table.seating.on_phones == table.people:
                service.start()

    thread = threading.Thread(target=turn)
    thread.start()
    try:
        yield service
        assert thread.is_alive()
    finally:
        done.set()
        thread.join()
        service.close()
