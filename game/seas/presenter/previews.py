"""What the table says about a card, a ship or a move that is pointed at."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.engine.seats import Seat
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.encounters import duel_chance, find_encounter
from game.seas.rules.pieces import Docking, Encounter
from game.seas.rules.view import SeasView
from game.seas.words.narrator import Narrator
from game.seas.words.traits import traits
from game.words.catalogue import Catalogue


def steps_home(view: SeasView, ship: Card) -> int:
    berth = view.ships[ship]
    return (berth.owner - berth.at - 1) % len(view.cash) + 1


@dataclass(frozen=True)
class Previews:
    view: SeasView
    say: Narrator

    @property
    def words(self) -> Catalogue:
        return self.say.words

    @property
    def rules(self) -> Edition:
        return self.say.rules

    @cached_property
    def holders(self) -> dict[Card, Seat]:
        """Whose hand each card is in, as far as the viewer knows."""
        return {
            card: seat
            for seat, hand in self.view.hands.items()
            for card in (hand.known if hand.cards is None else hand.cards)
        }

    def card(self, card: Card, *more: str) -> str:
        return "\n".join([self.say.card(card), self.other_half(card), *more])

    def other_half(self, card: Card) -> str:
        partner = self.rules.partner[card]
        half, holders = self.say.card(partner), self.holders
        if holder := holders.get(partner):
            if holder == holders.get(card):
                return self.words("seas.half.paired", card=half)
            return self.words("seas.half.held", card=half, name=self.say.names[holder])
        if any(partner in pile for pile in self.view.yard):
            return self.words("seas.half.yard", card=half)
        if partner in self.view.discard:
            return self.words("seas.half.discard", card=half)
        if self.rules.options.hands == "open":
            return self.words("seas.half.deck", card=half)
        return self.words("seas.half.unseen", card=half)

    def ship(self, ship: Card, *more: str) -> str:
        berth, card = self.view.ships[ship], self.rules.ship_of[ship]
        names, asked = self.say.names, self.view.question
        docking = isinstance(asked, Docking) and asked.ship == ship
        lines = [self.words("seas.ship.owned", name=names[berth.owner], ship=self.say.card(ship))]
        if berth.captured:
            lines.append(self.words("seas.ship.loot", name=names[berth.at]))
        elif card.kind == "merchant" and not docking:
            lines.append(self.words("seas.ship.home", count=steps_home(self.view, ship)))
        lines += [trait.phrase for trait in traits(card, self.words)[1:]]
        promised = (p.terms for p in self.view.promises if p.terms.card == ship)
        lines += [self.say.terms("seas_log.promised", terms) for terms in promised]
        return "\n".join([*lines, *more])

    def voyage(self, ship: Card, sea: Seat) -> str:
        """The cost of sailing there, and what could follow."""
        card = self.rules.ship_of[ship]
        lines = [self.words("seas.course.to", name=self.say.names[sea])]
        if card.burns_fuel:
            lines.append(self.words("seas.course.fuel", chance=f"{card.fuel_chance:.0%}"))
        else:
            lines.append(self.words("seas.course.free"))
        if self._docks(ship, sea):
            lines.append(self.words("seas.course.docks"))
        elif encounter := self._encounter(ship, sea):
            lines += [self.attack(encounter, target) for target in encounter.targets]
        elif card.kind == "merchant":
            lines += self._dangers(ship, sea)
        return "\n".join(lines)

    def voyage_tag(self, ship: Card, sea: Seat, steps: int) -> str:
        if self._docks(ship, sea):
            return self.words("seas.tag.dock")
        if encounter := self._encounter(ship, sea):
            best = max(encounter.targets, key=lambda target: self._odds(ship, target))
            return self.attack_tag(encounter, best)
        return self.words("seas.tag.steps", count=steps)

    def attack(self, encounter: Encounter, target: Card) -> str:
        return self.words(
            f"seas.attack.{encounter.verb}",
            name=self.say.names[self.view.ships[target].owner],
            ship=self.say.card(target),
            chance=f"{self._odds(encounter.ship, target):.0%}",
        )

    def attack_tag(self, encounter: Encounter, target: Card) -> str:
        chance = f"{self._odds(encounter.ship, target):.0%}"
        return self.words(f"seas.tag.{encounter.verb}", chance=chance)

    def record(self, seat: Seat) -> tuple[int, int]:
        """How many promises the seat has kept, and how many broken."""
        outcomes = [s.outcome for s in self.view.settled if s.promise.terms.promiser == seat]
        return outcomes.count("kept"), outcomes.count("broken")

    def _odds(self, ship: Card, target: Card) -> float:
        ships = self.rules.ship_of
        return duel_chance(ships[ship].number, ships[target].number)

    def _docks(self, ship: Card, sea: Seat) -> bool:
        merchant = self.rules.ship_of[ship].kind == "merchant"
        return merchant and sea == self.view.ships[ship].owner

    def _encounter(self, ship: Card, sea: Seat) -> Encounter | None:
        return find_encounter(self.rules, self.view.ships, ship, sea)

    def _dangers(self, ship: Card, sea: Seat) -> Iterator[str]:
        rules, owner = self.rules, self.view.ships[ship].owner
        for other, berth in self.view.ships.items():
            card = rules.ship_of[other]
            hunts = card.kind == "pirate" and berth.owner != owner and not berth.captured
            if hunts and (sea - berth.at - 1) % rules.players < card.reach:
                name = self.say.names[berth.owner]
                yield self.words("seas.course.danger", name=name, ship=self.say.card(other))
