"""Every event of The Moral Boat as a plain sentence."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.boat.rules import events as ev
from game.boat.rules.edition import Edition
from game.boat.words.speech import short_form, speech
from game.engine.events import Event, PrivateEvent
from game.engine.seats import PUBLIC, Seat
from game.words.catalogue import Catalogue
from game.words.refusals import Refusal


@dataclass(frozen=True, slots=True)
class Narrator:
    words: Catalogue
    rules: Edition
    names: Mapping[Seat, str]
    reader: Seat = PUBLIC
    """The reader's own secrets are told as "you"."""

    def card(self, card: str) -> str:
        """The name of a card, or of a token such as the disciple's."""
        if card not in self.rules.card:
            return self.words(f"boat_faces.{card}.name")
        return self.words.printed(self.rules.card[card].name)

    def card_text(self, card: str) -> str:
        if card not in self.rules.card:
            return self.words(f"boat_faces.{card}.text")
        return self.words.printed(self.rules.card[card].text)

    def why_not(self, refusal: Refusal | None) -> str:
        return refusal.worded(self.words, self.names.__getitem__, self.card) if refusal else ""

    def cards(self, cards: Iterable[str | None]) -> str:
        return self.words.join([self.card(card) for card in cards if card])

    def people(self, seats: Iterable[Seat]) -> str:
        return self.words.join([self.names[seat] for seat in seats])

    def speech(self, said: ev.Said) -> str:
        return speech(self.words, self.rules.cards, self.names, said)

    def claim(self, said: ev.Said) -> str:
        return short_form(self.words, self.rules.cards, self.names, said)

    def lines(self, events: Iterable[Event]) -> list[str]:
        return [line for event in events if (line := self.tell(event))]

    def tell(self, event: Event) -> str | None:
        """None for an event that only keeps the order of play."""
        if not isinstance(event, PrivateEvent):
            return self._of_the_boat(event) or self._of_a_person(event)
        key, values = self._night_secret(event) or self._island_secret(event)
        if event.seat == self.reader:
            return self.words(f"boat.you.{key}", **values)
        return self.words(f"boat.they.{key}", name=self.names[event.seat], **values)

    def _of_the_boat(self, event: Event) -> str | None:
        words = self.words
        match event:
            case ev.StepBegan(step) if step not in ("pick", "last_act"):
                return words(f"boat.step.{step}")
            case ev.DayBegan(day):
                return words("boat.tell.day", count=day)
            case ev.Dawned():
                return self._dawn(event)
            case ev.VotesCounted(tally, by_count, by_default):
                how = "mixed" if by_count and by_default else "count" if by_count else "default"
                most, rest = self.people(by_count), self.people(by_default)
                return words(
                    f"boat.tell.chosen.{how}", tally=self.tally(tally), most=most, rest=rest
                )
            case ev.SidesFixed(sides, pair):
                return words(f"boat.tell.sides.{sides}", pair=self.people(pair))
            case ev.Judged(ending):
                return words(f"boat.ending.{ending}", days=self.rules.options.island_days)
            case ev.GameEnded(winners):
                return words("boat.tell.won", names=self.people(winners), count=len(winners))
        return None

    def _of_a_person(self, event: Event) -> str | None:
        words, names = self.words, self.names
        match event:
            case ev.Boarded(seat):
                return words("boat.tell.boarded", name=names[seat])
            case ev.Said(seat):
                return words("boat.tell.said", name=names[seat], speech=self.speech(event))
            case ev.LotDrawn(seat):
                return words("boat.tell.lot", name=names[seat])
            case ev.OldManMoved(seat):
                return words("boat.tell.old_man_moved", name=names[seat])
            case ev.LastActEnded(seat):
                return words("boat.tell.last_act", name=names[seat])
            case ev.AmnesiaUsed(seat):
                return words("boat.tell.amnesia", name=names[seat])
            case ev.Attacked(seat, item, target, died):
                how = "oneself" if seat == target else item
                result = "died" if died else "lived"
                return words(f"boat.tell.{how}.{result}", name=names[seat], target=names[target])
        return None

    def dawn_news(self, dawn: ev.Dawned) -> str:
        """Who died, and never why someone did not."""
        if not dawn.dead:
            return self.words("boat.tell.peaceful")
        return self.words("boat.tell.lost", names=self.people(dawn.dead), count=len(dawn.dead))

    def tally(self, tally: tuple[int, ...]) -> str:
        counts = [
            self.words("boat.tell.votes", name=self.names[seat], count=votes)
            for seat, votes in enumerate(tally, 1)
            if votes
        ]
        return self.words("list.comma").join(counts) or self.words("boat.tell.no_votes")

    def _dawn(self, dawn: ev.Dawned) -> str:
        news = self.words(f"boat.tell.dawn{dawn.number}", news=self.dawn_news(dawn))
        if dawn.tally is None:
            return news
        return self.words("boat.tell.with_tally", news=news, tally=self.tally(dawn.tally))

    def _night_secret(self, event: PrivateEvent) -> tuple[str, dict[str, str]] | None:
        names = self.names
        match event:
            case ev.CardsDealt(_, identity, relation, plot, fate, spouse):
                dealt = {"cards": self.cards((identity, relation, plot, fate))}
                return ("married", dealt | {"other": names[spouse]}) if spouse else ("dealt", dealt)
            case ev.Inspected(_, target, _, identity, relation, plot, disciple):
                seen = self.cards((identity, relation, plot, "disciple" if disciple else None))
                key = "inspected_no_disciple" if disciple is False else "inspected"
                return key, {"other": names[target], "cards": seen}
            case ev.ClueFound(_, target):
                return f"clue.{event.sleep}", {"other": names[target]}
            case ev.SearchDenied(_, cause):
                return f"search_denied.{cause}", {}
            case ev.Voted(_, targets):
                return "voted" if targets else "abstained", {"other": self.people(targets)}
            case ev.ChosenTold(seat, chosen):
                return "told_self" if chosen == seat else "told", {"other": names[chosen]}
            case ev.RescueTried(_, target):
                return "rescue_tried", {"other": names[target]}
            case ev.Converted(_, disciple):
                return "converted", {"other": names[disciple]}
            case ev.Saved(_, by):
                return "saved", {"other": names[by]}
            case ev.EscapeSpent():
                return "escaped", {}
            case ev.Searched(_, targets, found):
                return "found" if found else "missed", {"other": self.people(targets)}
            case ev.Swapped(_, target):
                return "swapped", {"other": names[target]}
            case ev.IdentityChanged(_, identity):
                return "became", {"cards": self.card(identity)}
        return None

    def _island_secret(self, event: PrivateEvent) -> tuple[str, dict[str, str]]:
        match event:
            case ev.ItemsDealt(_, items):
                return "offered", {"cards": self.cards(items)}
            case ev.ItemsKept(_, items):
                return "kept", {"cards": self.cards(items)}
            case ev.TheftPlanned(_, target):
                return "theft_planned", {"other": self.names[target]}
            case ev.Stole(_, target, item):
                return "stole", {"other": self.names[target], "cards": self.card(item)}
            case ev.Robbed(_, item):
                return "robbed", {"cards": self.card(item)}
            case ev.VestHeld():
                return "vest_held", {}
        raise TypeError(f"no words for {type(event).__name__}")
