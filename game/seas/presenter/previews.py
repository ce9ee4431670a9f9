"""What the table says about a card, a ship or a move that is pointed at."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.engine.seats import Seat
from game.seas.rules.cards import Card
from game.seas.rules.chase import Finisher, about_to_win
from game.seas.rules.edition import Edition
from game.seas.rules.encounters import duel_chance, find_encounter
from game.seas.rules.pieces import Auction, Docking, Encounter
from game.seas.rules.view import SeasView
from game.seas.words.narrator import Narrator
from game.seas.words.traits import traits
from game.words.catalogue import Catalogue

LAST_ROUNDS = 15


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

    @cached_property
    def finishers(self) -> dict[Card, Finisher]:
        """The merchants that are about to win, the likeliest first."""
        found = sorted(about_to_win(self.rules, self.view), key=lambda each: -each.chance)
        return {finisher.ship: finisher for finisher in found}

    def chase(self, key: str, finisher: Finisher) -> str:
        return self.words(
            f"seas_table.chase.{key}.{'sure' if finisher.needs <= 2 else 'roll'}",
            name=self.say.names[finisher.owner],
            ship=self.say.card(finisher.ship),
            total=finisher.needs,
            chance=f"{min(0.99, finisher.chance):.0%}",
        )

    def chase_title(self, finishers: Sequence[Finisher]) -> str:
        names = list(dict.fromkeys(self.say.names[each.owner] for each in finishers))
        likely = len(names) == 1 and finishers[0].chance >= 0.5
        key = "seas_table.chase.likely" if likely else "seas_table.chase.possible"
        return self.words(key, name=self.words.join(names))

    def round(self) -> str:
        """The limit is named only once it is near, or it would pass for the game's length."""
        limit = self.rules.options.round_limit
        number = min(limit, self.view.rounds + 1)
        key = "seas.round" if limit - number < LAST_ROUNDS else "seas_table.round"
        return self.words(key, number=number, limit=limit)

    def goal(self, seat: Seat) -> str:
        """What the seat still has to do in order to win."""
        options = self.rules.options
        short = max(0, options.target - self.view.cash[seat])
        if not options.dock_to_win:
            return self.words("seas.recap.goal", target=options.target, count=short)
        key = "seas_table.goal.short" if short else "seas_table.goal.dock"
        return self.words(key, target=options.target, count=short)

    def card(self, card: Card, *more: str) -> str:
        return "\n".join([self.say.card(card), self.other_half(card), *more])

    def other_half(self, card: Card) -> str:
        partner = self.rules.partner[card]
        half, holders = self.say.card(partner), self.holders
        if holder := holders.get(partner):
            asked = self.view.question
            for_sale = isinstance(asked, Auction) and asked.card == card
            if holder == holders.get(card) and not for_sale:
                return self.words("seas.half.paired", card=half)
            return self.words("seas.half.held", card=half, name=self.say.names[holder])
        if any(partner in pile for pile in self.view.yard):
            return self.words("seas.half.yard", card=half)
        if partner in self.view.discard:
            return self.words("seas.half.discard", card=half)
        if self.rules.options.hands == "open":
            return self.words("seas.half.deck", card=half)
        return self.words("seas.half.unseen", card=half)

    def whereabouts(self, ship: Card) -> str:
        berth, card = self.view.ships[ship], self.rules.ship_of[ship]
        names, asked = self.say.names, self.view.question
        docking = isinstance(asked, Docking) and asked.ship == ship
        lines = [self.words("seas.ship.owned", name=names[berth.owner], ship=self.say.card(ship))]
        if berth.captured:
            lines.append(self.words("seas.ship.loot", name=names[berth.at]))
        elif card.kind == "merchant" and not docking:
            lines.append(self.words("seas.ship.home", count=steps_home(self.view, ship)))
            if finisher := self.finishers.get(ship):
                lines.append(self.chase("odds", finisher))
        return "\n".join(lines)

    def ship(self, ship: Card, *more: str) -> str:
        lines = [self.whereabouts(ship)]
        lines += [trait.phrase for trait in traits(self.rules.ship_of[ship], self.words)[1:]]
        return "\n".join([*lines, *self.promises_about(ship), *more])

    def promises_about(self, ship: Card) -> list[str]:
        promised = (p.terms for p in self.view.promises if p.terms.card == ship)
        return [self.say.terms("seas_log.promised", terms) for terms in promised]

    def voyage(self, ship: Card, sea: Seat, *, at_once: bool = False) -> str:
        """The cost of sailing there, and what could follow."""
        card = self.rules.ship_of[ship]
        heading = "seas_table.press_to_sail" if at_once else "seas.course.to"
        lines = [self.words(heading, name=self.say.names[sea])]
        if card.burns_fuel:
            lines.append(self.words("seas.course.fuel", chance=f"{card.fuel_chance:.0%}"))
        elif not at_once:
            lines.append(self.words("seas.course.free"))
        if self._docks(ship, sea):
            lines.append(self.words("seas.course.docks"))
            lines += [] if self.view.yard else [self.words("seas_table.no_reward_due")]
        elif encounter := self._encounter(ship, sea):
            lines += [self.attack(encounter, target) for target in encounter.targets]
        else:
            lines += self.dangers(ship, self.view.ships[ship].owner, sea)
        return "\n".join(lines)

    def usual_course(self, ship: Card) -> int:
        """In steps: a merchant's longest that is safe and does not pass its home."""
        berth, card = self.view.ships[ship], self.rules.ship_of[ship]
        longest = min(card.reach, steps_home(self.view, ship)) if card.kind == "merchant" else 1
        seas = {n: self.rules.seat_after(berth.at, n) for n in range(longest, 0, -1)}
        safe = (n for n, sea in seas.items() if not self.hunters(ship, berth.owner, sea))
        return next(safe, longest)

    def raid(self, encounter: Encounter, victim: Card, *, at_once: bool) -> str:
        """What pressing a rival's ship would do."""
        raider = self.rules.ship_of[encounter.ship]
        press = "seas_table.press_to_attack" if at_once else "seas_table.press_to_aim"
        lines = [
            self.whereabouts(victim),
            *self.promises_about(victim),
            self.attack(encounter, victim),
            self.words(press, ship=self.say.card(raider.id)),
        ]
        if raider.burns_fuel:
            lines.append(self.words("seas.course.fuel", chance=f"{raider.fuel_chance:.0%}"))
        return "\n".join(lines)

    def voyage_tag(self, ship: Card, sea: Seat, steps: int) -> str:
        if self._docks(ship, sea):
            wins = ship in self.finishers
            return self.words("seas_table.dock_to_win" if wins else "seas.tag.dock")
        return self.words("seas.tag.steps", count=steps)

    def attack(self, encounter: Encounter, target: Card) -> str:
        bounty = self.rules.options.bounty * (encounter.verb == "fire")
        attack = self.words(
            f"seas.attack.{encounter.verb}",
            name=self.say.names[self.view.ships[target].owner],
            ship=self.say.card(target),
            chance=f"{self._odds(encounter.ship, target):.0%}",
        )
        paid = self.words("seas_table.bounty", coins=self.say.coins(bounty))
        return f"{attack}\n{paid}" if bounty else attack

    def attack_tag(self, encounter: Encounter, target: Card) -> str:
        chance = f"{self._odds(encounter.ship, target):.0%}"
        return self.words(f"seas.tag.{encounter.verb}", chance=chance)

    def hunters(self, ship: Card, owner: Seat, sea: Seat) -> list[Card]:
        """The pirates that could take a merchant in that sea.

        The warship would keep them all off, and each of the owner's pirates one of them.
        """
        rules = self.rules
        afloat = {each: berth for each, berth in self.view.ships.items() if not berth.captured}
        here = [(rules.ship_of[each].kind, b.owner) for each, b in afloat.items() if b.at == sea]
        guarded = any(kind == "warship" for kind, _ in here)
        if rules.ship_of[ship].kind != "merchant" or sea == owner or guarded:
            return []
        hunters = [
            each
            for each, berth in afloat.items()
            if rules.ship_of[each].kind == "pirate"
            and berth.owner != owner
            and (sea - berth.at - 1) % rules.players < rules.ship_of[each].reach
        ]
        return hunters if len(hunters) > here.count(("pirate", owner)) else []

    def dangers(self, ship: Card, owner: Seat, sea: Seat) -> list[str]:
        """One line for all the raiders that could reach it there, or no line."""
        names, ships, words = self.say.names, self.view.ships, self.words
        raiders = [
            words("seas.course.raider", name=names[ships[by].owner], ship=self.say.card(by))
            for by in self.hunters(ship, owner, sea)
        ]
        if not raiders:
            return []
        return [words("seas.course.danger", raiders=words.join(raiders), count=len(raiders))]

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
