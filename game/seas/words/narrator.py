"""Each event of King of the Sea as a plain sentence."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Terms
from game.words.catalogue import Catalogue
from game.words.refusals import Refusal


def plain_answer(event: ev.Explained) -> list[str]:
    """The keys of its sentences, for a speaker with no voice of its own."""
    parts = (event.reason, "final" if event.verdict == "final" else None)
    return [f"seas_talk.plain.{part}" for part in parts if part]


@dataclass(frozen=True, slots=True)
class Narrator:
    words: Catalogue
    rules: Edition
    names: Mapping[Seat, str]

    def tell(self, event: Event) -> str | None:
        """None for bookkeeping that a reader would not miss."""
        topics = (self._table, self._yard, self._voyage, self._fight, self._trade, self._deal)
        return next((said for topic in topics if (said := topic(event))), None)

    def card(self, card: Card) -> str:
        ship = self.rules.ship_of[card]
        return self.words.printed(ship.name if card == ship.id else ship.captain.name)

    def why_not(self, refusal: Refusal | None) -> str:
        return refusal.worded(self.words, self.names.__getitem__, self.card) if refusal else ""

    def cards(self, cards: Iterable[Card]) -> str:
        return self.words.join([self.card(card) for card in cards])

    def _the(self, *cards: Card) -> str:
        """For a sentence that names no owner, where a card with no number needs an article."""
        named = []
        for card in cards:
            name = self.card(card)
            article = f"seas_log.article.{name}"
            named.append(self.words(article, card=name) if article in self.words else name)
        return self.words.join(named)

    def coins(self, count: int) -> str:
        return self.words("seas_log.coins", count=count)

    def favour(self, terms: Terms) -> str:
        """What is promised, as a phrase that follows "to"."""
        return self.words(f"seas_log.favour.{terms.favour}", card=self._the(terms.card))

    def terms(self, sentence: str, terms: Terms) -> str:
        """A sentence that may name the `payer`, the `promiser`, the `coins` and the `favour`."""
        return self.words(
            sentence,
            payer=self.names[terms.payer],
            promiser=self.names[terms.promiser],
            coins=self.coins(terms.coins),
            favour=self.favour(terms),
        )

    def offer(self, proposer: Seat, terms: Terms) -> str:
        paying = proposer == terms.payer
        return self.terms("seas_log.offered" if paying else "seas_log.demanded", terms)

    def sentences(self, parts: Iterable[str]) -> str:
        return reduce(lambda a, b: self.words("seas_talk.then", first=a, second=b), parts)

    def quote(self, seat: Seat, line: str) -> str:
        return self._say("seas_talk.quote", seat, line=line)

    def _say(self, sentence: str, seat: Seat, **values: object) -> str:
        return self.words(sentence, name=self.names[seat], **values)

    def _table(self, event: Event) -> str | None:
        match event:
            case ev.TableLaid(turn=seat):
                options = self.rules.options
                sentence = "seas_log.begun_docking" if options.dock_to_win else "seas_log.begun"
                return self._say(sentence, seat, coins=self.coins(options.target))
            case ev.ShipsSetAside(cards=cards):
                return self._ships_in_play(cards)
            case ev.HandDealt(seat=seat, cards=cards) if self.rules.options.hands == "hidden":
                return self._say("seas_log.holds", seat, cards=self._the(*cards))
            case ev.HandAnnounced(seat=seat, shown=cards) if cards:
                return self._say("seas_log.holds", seat, cards=self._the(*cards))
            case ev.HandAnnounced(seat=seat, size=size):
                return self._say("seas_log.dealt", seat, count=size)
            case ev.Passed(seat=seat, on=what):
                return self._say(f"seas_log.passed.{what}", seat)
            case ev.GameEnded(winners=winners, ending=ending):
                names = self.words.join([self.names[seat] for seat in winners])
                return self.words(f"seas_log.ended.{ending}", name=names, count=len(winners))
        return None

    def _ships_in_play(self, aside: tuple[Card, ...]) -> str:
        kinds = [ship.kind for ship in self.rules.cards.ships if ship.id not in aside]
        merchants, pirates = kinds.count("merchant"), kinds.count("pirate")
        return self.words("seas_log.set_aside", merchants=merchants, pirates=pirates)

    def _yard(self, event: Event) -> str | None:
        match event:
            case ev.Reshuffled():
                return self.words("seas_log.reshuffled")
            case ev.Flipped(seat=seat, cards=cards):
                return self._say("seas_log.flipped", seat, cards=self._the(*cards))
            case ev.Restocked(cards=cards):
                return self.words("seas_log.restocked", cards=self._the(*cards))
            case ev.Split(seat=seat, left=cards):
                return self._say("seas_log.split", seat, cards=self._the(*cards))
            case ev.Taken(seat=seat, card=card, as_reward=free):
                sentence = "seas_log.rewarded" if free else "seas_log.took"
                return self._say(sentence, seat, card=self._the(card))
        return None

    def _voyage(self, event: Event) -> str | None:
        match event:
            case ev.Launched(seat=seat, ship=ship, sea=sea):
                return self._say(
                    "seas_log.launched", seat, ship=self._the(ship), sea=self.names[sea]
                )
            case ev.Sailed(seat=seat, ship=ship, sea=sea):
                docks = self.rules.ship_of[ship].kind == "merchant"
                own = "seas_log.sailed_home" if docks else "seas_log.sailed_own"
                sentence = own if sea == seat else "seas_log.sailed"
                return self._say(sentence, seat, ship=self._the(ship), sea=self.names[sea])
            case ev.Rolled(seat=seat, dice=dice, purpose=purpose):
                return self._say(f"seas_log.rolled.{purpose}", seat, total=sum(dice))
            case ev.FeePaid(seat=seat, coins=coins, reason=reason):
                return self._say(f"seas_log.fee.{reason}", seat, coins=self.coins(coins))
            case ev.BankPaid(seat=seat, coins=coins, reason=reason):
                return self._say(f"seas_log.paid.{reason}", seat, coins=self.coins(coins))
            case ev.ChaseBegan(seat=seat, ship=ship, needs=needs):
                sentence = "seas_log.chase.sure" if needs <= 2 else "seas_log.chase.roll"
                return self._say(sentence, seat, ship=self.card(ship), total=needs)
            case ev.Retired(seat=seat, ship=ship):
                return self._say("seas_log.retired", seat, ship=self.card(ship))
        return None

    def _fight(self, event: Event) -> str | None:
        match event:
            case ev.Duelled():
                return self._duel(event)
            case ev.Captured(by=how):
                return self._on_ship(f"seas_log.captured.{how}", event, event.target)
            case ev.Sunk():
                return self._on_ship("seas_log.sunk", event, event.target)
            case ev.Released():
                return self._on_ship("seas_log.released", event, event.ship)
            case ev.Refitted():
                return self._on_ship("seas_log.refitted", event, event.ship)
        return None

    def _on_ship(
        self, sentence: str, event: ev.Captured | ev.Sunk | ev.Released | ev.Refitted, ship: Card
    ) -> str:
        return self._say(sentence, event.seat, owner=self.names[event.owner], ship=self.card(ship))

    def _duel(self, event: ev.Duelled) -> str:
        ships = self.rules.ship_of
        return self._say(
            "seas_log.duelled",
            event.seat,
            ship=self.card(event.ship),
            owner=self.names[event.defender],
            target=self.card(event.target),
            attack=ships[event.ship].number + event.rolls[-1][0],
            defence=ships[event.target].number + event.rolls[-1][1],
        )

    def _trade(self, event: Event) -> str | None:
        match event:
            case ev.Gifted(seat=seat, to=to, coins=coins):
                return self._say("seas_log.gave", seat, to=self.names[to], coins=self.coins(coins))
            case ev.AuctionOpened(seat=seat, card=card):
                return self._say("seas_log.auctioned", seat, card=self._the(card))
            case ev.BidMade(seat=seat, coins=coins):
                return self._say("seas_log.bid", seat, coins=self.coins(coins))
            case ev.Sold(seat=seat, card=card, buyer=buyer, coins=coins):
                sale = {
                    "card": self._the(card),
                    "to": self.names[buyer],
                    "coins": self.coins(coins),
                }
                return self._say("seas_log.sold", seat, **sale)
            case ev.Scrapped(seat=seat, card=card):
                return self._say("seas_log.scrapped", seat, card=self._the(card))
        return None

    def _deal(self, event: Event) -> str | None:
        match event:
            case ev.Offered(offer=offer):
                return self.offer(offer.proposer, offer.terms)
            case ev.OfferClosed(offer=offer, how=how):
                names = {"by": self.names[offer.proposer], "to": self.names[offer.recipient]}
                return self.words(f"seas_log.closed.{how}", **names)
            case ev.Explained(seat=seat):
                return self.quote(seat, self.sentences(map(self.words, plain_answer(event))))
            case ev.Promised(promise=promise):
                return self.terms("seas_log.promised", promise.terms)
            case ev.PromiseSettled(promise=promise, outcome=outcome):
                return self.terms(f"seas_log.settled.{outcome}", promise.terms)
        return None
