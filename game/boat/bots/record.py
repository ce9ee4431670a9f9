"""A game's events, sorted into what the table knows and what one seat knows besides."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from game.boat.rules import events as ev
from game.boat.rules.cards import FATE_DECKS, SEATS, Identity, Item
from game.boat.rules.castaway import Castaway
from game.boat.rules.edition import Edition
from game.boat.rules.legal import search_reach
from game.boat.rules.talk import TALK_STEPS
from game.boat.rules.view import BoatView
from game.engine.events import Event
from game.engine.seats import Seat

_MILESTONES = frozenset(
    {
        ev.Boarded,
        ev.Dawned,
        ev.DayBegan,
        ev.Attacked,
        ev.AmnesiaUsed,
        ev.OldManMoved,
        ev.LastActEnded,
    }
)


class LastAct(NamedTuple):
    """One after which the game went on, while fates were still in force."""

    seat: Seat
    reach: int
    living: tuple[Seat, ...]
    by_own_hand: bool = False


class Record:
    """Public facts only, whoever's view it is made from."""

    def __init__(
        self, rules: Edition, view: BoatView, seen: Iterable[Event], listens: bool = True
    ) -> None:
        self.rules = rules
        self.step, self.alive, self.day = view.step, view.alive, view.day
        self.dawns, self.attacks, self.amnesia = view.dawns, view.attacks, view.amnesia
        self.peaceful = bool(view.dawns) and not view.dawns[0].dead
        self.statements = view.statements if listens else ()
        self.old_man = view.old_man
        """As dealt."""
        self.last_act_of = view.to_act if view.step == "last_act" else None
        self.old_man_at_second_vote = view.old_man
        self.speech_start = view.speech_start if listens else 0
        self.had_the_floor: set[tuple[ev.Step, Seat]] = set()
        """Each speech that is over: its talk, and whose it was."""
        self.took_it_quietly: set[Seat] = set()
        """Seats accused after the first dawn that let the speech end without a word."""
        self.old_man_swap: tuple[Seat, Seat] | None = None
        """The dying seat and the living one, if a swap moved the old man's card."""
        self.last_acts: list[LastAct] = []
        self.uses: list[tuple[int, Seat, Item]] = []
        """Each item used: the day, by whom, and which."""
        self.latest_talk: list[ev.Said] = []
        self.summed_up_by: Seat | None = None
        self.milestones: list[Event] = []
        """What a statement must be read against, and the statements, in order."""
        self._said_by: dict[Seat, list[ev.Said]] = {seat: [] for seat in SEATS}
        for said in self.statements:
            self._said_by[said.seat].append(said)
        self._read(seen, listens)

    @property
    def swaps_souls(self) -> bool:
        return "soul_swap" in FATE_DECKS[self.rules.options.fates]

    @cached_property
    def silent(self) -> frozenset[Seat]:
        """Seats that have had the floor, and have never said a word."""
        return frozenset(seat for _, seat in self.had_the_floor if not self._said_by[seat])

    @property
    def quiet(self) -> bool:
        """Whether most of the table keeps silent."""
        return len(self.silent) > len(SEATS) / 2

    def said_by(self, seat: Seat) -> list[ev.Said]:
        return self._said_by[seat]

    def _read(self, seen: Iterable[Event], listens: bool) -> None:
        step: ev.Step = "night1"
        floor: tuple[ev.Step, Seat] | None = None
        accused: set[Seat] = set()
        for event in seen:
            if type(event) is ev.Asked:
                if floor:
                    self.had_the_floor.add(floor)
                    self.took_it_quietly |= accused
                    accused = set()
                floor = (step, event.seat) if listens and step in TALK_STEPS else None
            elif type(event) in _MILESTONES:
                self.milestones.append(event)
            elif type(event) is ev.Said and listens:
                self.milestones.append(event)
                self.latest_talk.append(event)
                if event.kind in ("vote", "suspect") and step != "talk1":
                    accused.update(event.seats)
                accused.discard(event.seat)
            elif type(event) is ev.LotDrawn:
                self.summed_up_by = event.seat
            elif type(event) is ev.StepBegan:
                step = event.step
                if step in ("talk2", "pick"):
                    self.latest_talk, self.summed_up_by = [], None
        self._follow_deaths()

    def _follow_deaths(self) -> None:
        living: tuple[Seat, ...] = SEATS
        dawns, day, forgotten, suicide = 0, 0, False, False
        moved_to = None
        for event in self.milestones:
            match event:
                case ev.Said():
                    pass
                case ev.Boarded():
                    self.old_man = event.old_man
                case ev.Dawned():
                    living, dawns = _without(living, event.dead), event.number
                    self.old_man_at_second_vote = moved_to or self.old_man
                case ev.DayBegan():
                    day = event.day
                case ev.Attacked():
                    self.uses.append((day, event.seat, event.item))
                    suicide = event.seat == event.target
                    living = _without(living, [event.target] if event.died else [])
                case ev.AmnesiaUsed():
                    self.uses.append((day, event.seat, "amnesia"))
                    forgotten = True
                case ev.OldManMoved():
                    moved_to = event.seat
                case ev.LastActEnded() if not forgotten:
                    reach = search_reach(self.rules.options, dawns, day, len(living))
                    self.last_acts.append(LastAct(event.seat, reach, living, suicide))
                    if moved_to and not self.old_man_swap:
                        other = self.old_man if moved_to == event.seat else moved_to
                        self.old_man_swap = event.seat, other


def _without(seats: Sequence[Seat], dead: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats if seat not in dead)


class Secrets(NamedTuple):
    seat: Seat
    own: Castaway
    dealt: Identity
    swap: tuple[Seat, Seat] | None = None
    """The dying seat and the living one, if this seat was either."""
    found_today: tuple[Item, ...] = ()

    @property
    def partner(self) -> Seat | None:
        """The other half of the church."""
        return self.own.disciple or self.own.saved_by


def secrets_of(view: BoatView, seen: Iterable[Event]) -> Secrets | None:
    own = view.own
    if own is None:
        return None
    dealt, swap, asked = own.identity, None, 0
    found: tuple[Item, ...] = ()
    for event in seen:
        if type(event) is ev.Asked:
            asked = event.seat
        elif type(event) is ev.CardsDealt:
            dealt = event.identity
        elif type(event) is ev.ItemsDealt:
            found = event.items
        elif type(event) is ev.IdentityChanged:
            swap = asked, own.swapped_with or view.viewer
    return Secrets(view.viewer, own, dealt, swap, found)
