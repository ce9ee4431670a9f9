"""One secret decision, made by pointing at people and cards and then confirming.

On a shared screen the others can count presses. So there every choice of a step takes the same
number of picks, and picks that the move does not need are spent on noting whom one suspects.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from game.boat.cards import SEATS, Item
from game.boat.view import BoatView
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.words.boat import Narrator
from scenes.boat.asking import CONFIRM, NOBODY, Ask, Option, item_id, seat_id

_ITEM_USED = {"shoot": "pistol", "poison": "poison", "amnesia": "amnesia"}


def vote_places(view: BoatView) -> int:
    """How many seats a ballot names in the vote that is next, or under way."""
    return 2 if view.dawns and not view.dawns[0].dead else 1


def picks_in_step(view: BoatView) -> int:
    """The most that any role might need, which everyone can work out."""
    if view.step == "last_act" and not view.amnesia:
        return 3 if view.day else len(view.dawns)
    return vote_places(view) if view.step == "vote2" and not view.again else 1


class Choice:
    def __init__(self, view: BoatView, legal: Sequence[Move], *, padded: bool) -> None:
        assert view.own is not None
        self.view = view
        self.own = view.own
        self.items: tuple[Item, ...] = self.own.offered or self.own.items
        self.is_decoy = list(legal) == [PASS]
        self.routes = {frozenset(route): move for move in legal for route in self._routes(move)}
        self.picks: list[str] = []
        self.hunches: list[str] = []
        self._verb = legal[0].verb
        self.fewest_picks = picks_in_step(view) if padded else 0

    @property
    def move(self) -> Move | None:
        return self.routes.get(frozenset(self.picks))

    @property
    def suspects(self) -> list[Seat]:
        return [seat for seat in SEATS if seat_id(seat) in self.hunches]

    @property
    def hunches_wanted(self) -> int:
        return 0 if self.move is None else max(0, self.fewest_picks - len(self.picks))

    @property
    def ready(self) -> bool:
        return self.move is not None and len(self.hunches) == self.hunches_wanted

    def press(self, thing: str) -> None:
        if thing in self.picks:
            self.picks.remove(thing)
            self.hunches.clear()
        elif thing in self.hunches:
            self.hunches.remove(thing)
        elif self.hunches_wanted:
            self.hunches = [*self.hunches, thing][-self.hunches_wanted :]
        else:
            self.picks = next(
                [*kept, thing]
                for size in range(len(self.picks), -1, -1)
                for kept in reversed(list(combinations(self.picks, size)))
                if self._leads_somewhere({*kept, thing})
            )

    def ask(self, narrator: Narrator, confirm: Callable[[], object]) -> Ask:
        words, topic = narrator.words, self._topic()
        values = {
            "name": narrator.names[self.view.viewer],
            "other": narrator.names.get(self.own.told_chosen or 0, ""),
            "count": self.hunches_wanted or picks_in_step(self.view),
        }
        ask = Ask(words(f"boat.ask.{topic}.line", **values), self._note(narrator, topic))
        ask.seat = self.view.viewer
        for index, item in enumerate(self.items):
            usable = self._leads_somewhere({item_id(index)})
            self._offer(ask, item_id(index), "" if usable else self._why_not_item(narrator, item))
        for seat in SEATS:
            self._offer(ask, seat_id(seat), self._why_not_seat(narrator, seat))
        self._place_focus(ask.things)
        if PASS in self.routes.values():
            label = words(f"boat.ask.{self._first_topic()}.nobody")
            picked = NOBODY in self.picks + self.hunches
            why_not = "" if picked or self.is_decoy or not self.hunches_wanted else ask.line
            ask.buttons.append(Option(NOBODY, partial(self.press, NOBODY), label, why_not, picked))
        label = self._summary(narrator) if self.ready else words("boat.ask.confirm")
        why_not = "" if self.ready else words("boat.ask.choose_first")
        ask.buttons.append(Option(CONFIRM, confirm, label, why_not, kind="primary", default=True))
        return ask

    def _routes(self, move: Move) -> Iterator[list[str]]:
        """Each set of picks that stands for the move."""
        seats = [seat_id(seat) for seat in move.numbers]
        if move == PASS:
            yield [] if self.is_decoy else [NOBODY]
        elif move.verb == "rescue":
            yield [seat_id(self.own.told_chosen or 0)]
        elif move.verb == "keep":
            yield from ([item_id(i)] for i in range(len(self.items)) if self._keeps(i, move))
        elif used := _ITEM_USED.get(move.verb):
            yield from ([item_id(i), *seats] for i, item in enumerate(self.items) if item == used)
        else:
            yield seats

    def _keeps(self, index: int, move: Move) -> bool:
        """One pick always does: the item to keep, the one to leave, or either of a pair."""
        if len(move.names) == 1:
            return self.items[index] == move.names[0]
        rest = self.items[:index] + self.items[index + 1 :]
        return len(self.items) == 2 or tuple(sorted(rest)) == move.names

    def _leads_somewhere(self, picks: set[str]) -> bool:
        return any(picks <= route for route in self.routes)

    def _offer(self, ask: Ask, thing: str, why_not: str) -> None:
        picked = thing in self.picks + self.hunches
        ask.things[thing] = Option(thing, partial(self.press, thing), "", why_not, picked)

    def _place_focus(self, things: dict[str, Option]) -> None:
        """On the first thing left to pick, though on a poor choice only for want of another."""
        view = self.view
        poor = [seat_id(seat) for seat in SEATS if seat not in view.alive]
        if view.step in ("night1", "night2"):
            poor.append(seat_id(view.old_man))  # an inspection would show what everyone knows
        left = [id for id, option in things.items() if not option.picked and not option.why_not]
        left = [id for id in left if id != seat_id(view.viewer)]
        if left and not self.ready:
            first = min(left, key=poor.__contains__)
            things[first] = replace(things[first], default=True)

    def _first_topic(self) -> str:
        if self.is_decoy:
            return "suspect"
        if self._verb == "keep" and len(next(iter(self.routes.values())).names) == 2:
            return "keep_both" if len(self.items) == 2 else "leave"
        return "use" if self._verb in _ITEM_USED else self._verb

    def _topic(self) -> str:
        if self.hunches_wanted:
            return "suspect"
        if self._verb in _ITEM_USED and self.picks and self.move is None:
            return "aim" if self.picks[0].startswith("item") else "arm"
        return self._first_topic()

    def _note(self, narrator: Narrator, topic: str) -> str:
        if topic in ("inspect", "vote"):
            return narrator.words(f"boat.ask.{topic}.{self.view.step}")
        return narrator.words(f"boat.ask.{topic}.note")

    def _summary(self, narrator: Narrator) -> str:
        move = self.move
        if move is None or move == PASS:
            return narrator.words("boat.ask.confirm")
        people = narrator.people(move.numbers or filter(None, [self.own.told_chosen]))
        return narrator.words(
            f"boat.do.{move.verb}", other=people, cards=narrator.cards(move.names)
        )

    def _why_not_seat(self, narrator: Narrator, seat: Seat) -> str:
        view, thing = self.view, seat_id(seat)
        if self.hunches_wanted and thing not in self.picks:
            cause = "yourself" if seat == view.viewer else ""
        elif self._leads_somewhere({thing}):
            cause = ""
        elif self._verb in ("keep", "amnesia"):
            cause = "pick_item"
        elif seat == view.viewer:
            cause = "yourself"
        elif seat not in view.alive:
            cause = "dead"
        else:
            cause = "nanny" if self._verb == "vote" else "not_chosen"
        return cause and narrator.words(f"boat.why.{cause}", name=narrator.names[seat])

    def _why_not_item(self, narrator: Narrator, item: Item) -> str:
        if self._verb == "steal":
            return narrator.words("boat.why.steal_first")
        return narrator.words(
            "boat.why.not_yet" if item in _ITEM_USED.values() else "boat.why.held"
        )
